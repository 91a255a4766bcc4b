//! No MIR file or pass log panics or hangs. Which of the two an input is follows from its content.
#![no_main]

use isa_core::function::mir::Dialect;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((machine, bytes)) = isa_fuzz::split(input) else { return };
    let dialect: &'static dyn Dialect = if machine.is_riscv { &isa_riscv::Riscv } else { &isa_amdgpu::Amdgpu };
    drop(isa_mir::verify(&String::from_utf8_lossy(bytes), dialect, &machine.target));
});
