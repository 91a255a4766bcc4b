//! No assembly file panics or hangs, whether it is verified or assembled.
#![no_main]

use isa_asm::{Dialect, Options, Program, dialect};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((setup, bytes)) = isa_fuzz::split(input) else { return };
    let dialect: &mut dyn Dialect = match setup.is_riscv {
        true => &mut dialect::Riscv::new(),
        false => &mut dialect::Amdgpu::new(setup.name),
    };
    let text = String::from_utf8_lossy(bytes);
    let Ok(program) = Program::read("fuzz.s", text, &setup.target, dialect, &Options::new()) else { return };
    program.verify(&mut |diagnostic| drop(diagnostic.to_string()));
    for section in program.object().iter().flat_map(|object| object.sections()) {
        section.relocations().take(100).for_each(drop);
    }
    let assembly = program.assemble();
    assembly.diagnostics().take(100).for_each(drop);
    assembly.listing().take(100).for_each(|listed| drop(listed.text()));
    _ = assembly.lines(&mut |_| Ok(()));
});
