//! A verifier, an assembler and a disassembler for CHIP-8. `docs/tutorial.md` builds them step by step.

#[expect(missing_docs, reason = "each instruction's line says what its operands are")]
pub mod isa;

use isa_asm::dialect::{Conventions, Plain};
use isa_asm::{Diagnostic, Options, Program};
use isa_core::Subtarget;

use crate::isa::{Chip8, INSTRUCTIONS};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
struct Tutorial;

/// Where an interpreter loads a program.
pub const ORIGIN: usize = 0x200;

/// Verifies and assembles `text`, which diagnostics call `name`. Gives the bytes unless there is an error, and every
/// error and warning.
pub fn assemble(name: &str, text: &str, on: &Subtarget<Chip8>) -> (Option<Vec<u8>>, Vec<Diagnostic>) {
    let mut dialect = Plain::new::<Chip8>(&INSTRUCTIONS, Conventions::new().comment(";").word_bytes(2));
    match Program::read(name, text, on, &mut dialect, &Options::new()) {
        Ok(program) => {
            let assembly = program.assemble_at(ORIGIN as u64);
            (assembly.bytes().map(<[u8]>::to_vec), assembly.diagnostics().collect())
        }
        Err(diagnostic) => (None, vec![*diagnostic]),
    }
}

/// A listing that assembles to `rom` again. What is no instruction becomes data.
pub fn disassemble(rom: &[u8], on: &Subtarget<Chip8>) -> String {
    let lines = INSTRUCTIONS.disassemble(rom, on).map(|(range, inst)| {
        let bytes = || rom[range.clone()].iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(", ");
        let text = inst.map_or_else(|_| format!(".byte {}", bytes()), |inst| inst.display(on).to_string());
        format!("    {text:<20}; {:03x}\n", ORIGIN + range.start)
    });
    lines.collect()
}
