//! Verifies LLVM's MIR files and pass logs against isa's instruction definitions.
//!
//! [`verify`] does a whole file. To use several threads, or a subtarget for each function, split the file with
//! [`Input::parse`], give each thread a [`Checker`], and put the results through one [`Sequence`] in order.
//!
//! Flags are read as written. LLVM's own reader puts a missing `early-clobber` back, and so cannot see it missing.
//!
//! ```
//! let rv64: isa_riscv::Subtarget = "rv64gc".parse()?;
//! let text = "---\nname: f\nbody: |\n  bb.0:\n    $x10 = SLLI $x0, 64\n    PseudoRET\n";
//! let checked = isa_mir::verify(text, &isa_riscv::Riscv, &rv64)?;
//! assert_eq!(checked.diagnostics[0].line, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod diagnostic;
mod flow;
mod input;
pub mod limits;
mod read;
mod sequence;
mod text;

pub use check::{Checked, Checker};
pub use diagnostic::{Diagnostic, Error, Place, RULES};
pub use input::{Format, Input, Source};
use isa_core::Target;
use isa_core::function::mir::Dialect;
pub use sequence::Sequence;

/// Verifies every function in a MIR file or pass log, on one subtarget.
///
/// # Errors
/// If the text is in neither format, or is past one of the [`limits`]. What is wrong with a function is no `Err`.
pub fn verify<'a>(text: &'a str, dialect: &'static dyn Dialect, target: &Target) -> Result<Checked<'a>, Error> {
    let input = Input::parse(text)?;
    let (mut checker, mut sequence) = (Checker::new(dialect, target), Sequence::new(&input));
    let mut all = Checked::default();
    for source in input.functions() {
        let checked = sequence.next(&source, checker.check(&source)?);
        all.verified += checked.verified;
        all.unsupported += checked.unsupported;
        all.left_out += checked.left_out;
        all.diagnostics.extend(checked.diagnostics);
    }
    Ok(all)
}
