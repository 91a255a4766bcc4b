//! A small compiler, from a tiny language to a RISC-V executable. The README has the language and a map of the files.

pub mod allocate;
mod elf;
mod emit;
mod fold;
mod frame;
mod lower;
mod parse;

use std::error::Error;
use std::fmt::Write;

use isa_core::Reg;
use isa_core::function::{Passes, Verifier};
use isa_riscv::reg::T6;
use isa_riscv::{Gpr, Riscv, Subtarget};

/// Kept from the allocator, for far branches and large frames.
const SCRATCH: Gpr = T6;

/// Whether a function must give `reg` back as it found it.
fn is_callee_saved(reg: Reg) -> bool {
    isa_riscv::mir::PRESERVED.iter().any(|run| run.contains(reg))
}

/// An executable, and what it took to make it.
#[derive(Debug, Default)]
pub struct Compiled {
    /// The ELF file.
    pub elf: Vec<u8>,
    /// Each function after the last pass.
    pub listing: String,
    /// How many rewrites the folding pass made.
    pub folds: usize,
    /// The most spill slots that one function needed.
    pub spill_slots: usize,
    /// How many branches became longer sequences.
    pub relaxed_branches: usize,
}

/// Compiles `source`, with compressed instructions if `compress`.
///
/// # Errors
/// The first mistake in the program, or a report on the first pass that breaks a function, or on the finished code.
pub fn compile(source: &str, compress: bool) -> Result<Compiled, Box<dyn Error>> {
    let subtarget = if compress { "rv64imc" } else { "rv64im" }.parse::<Subtarget>()?.strict();
    let mut program = parse::parse(include_str!("prelude.tiny"))?;
    program.extend(parse::parse(source)?);
    let mut functions = lower::lower(&program, &subtarget)?;

    let (mut compiled, mut verifier) = (Compiled::default(), Verifier::new(&Riscv, &subtarget));
    let mut passes = Passes::new()
        .then("fold", |function, verifier| compiled.folds += fold::fold_constants(function, verifier))
        .then("remove dead code", |function, _| fold::remove_dead_code(function))
        .then("allocate", |function, _| compiled.spill_slots = compiled.spill_slots.max(allocate::allocate(function)))
        .then("lay out the frame", |function, _| frame::lay_out(function));
    for function in &mut functions {
        passes.run(function, &mut verifier)?;
        write!(compiled.listing, "{function}")?;
    }
    drop(passes);

    let (code, relaxed_branches) = emit::emit(&functions, &subtarget, compress)?;
    // The bytes themselves are held to the calling convention, after relaxation and compression.
    isa_riscv::flow::CHECKS.verify(&code).clean()?;
    Ok(Compiled { elf: elf::executable(&code, compress)?, relaxed_branches, ..compiled })
}
