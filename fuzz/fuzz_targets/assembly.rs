//! No assembly file panics or hangs, whether it is verified, assembled or fixed.
#![no_main]

use isa_asm::{Dialect, Options, Program, dialect};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((setup, bytes)) = isa_fuzz::split(input) else { return };
    let read = |text: String| -> Result<Program, Box<dyn std::error::Error>> {
        let dialect: &mut dyn Dialect = match setup.is_riscv {
            true => &mut dialect::Riscv::new(),
            false => &mut dialect::Amdgpu::new(setup.name),
        };
        Ok(Program::read("fuzz.s", text, &setup.target, dialect, &Options::new())?)
    };
    let Ok(program) = read(String::from_utf8_lossy(bytes).into()) else { return };
    let mut has_cure = false;
    program.verify(&mut |diagnostic| {
        has_cure |= !diagnostic.cure.is_empty();
        drop(diagnostic.to_string());
    });
    if has_cure && let Ok(fixed) = isa_asm::fix(bytes.to_vec(), read) {
        assert!(isa_asm::fix(fixed.bytes, read).is_ok_and(|again| again.inserted == 0), "a second run changes it");
    }
    for section in program.object().iter().flat_map(|object| object.sections()) {
        section.relocations().take(100).for_each(drop);
    }
    let assembly = program.assemble();
    assembly.diagnostics().take(100).for_each(drop);
    assembly.listing().take(100).for_each(|listed| drop(listed.text()));
    _ = assembly.lines(&mut |_| Ok(()));
});
