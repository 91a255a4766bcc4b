//! The checks across instructions: the Cargo feature `flow`.

use isa_core::flow::Checks;

/// All of them. [`Checks::verify`] runs them on a code buffer or a function.
pub static CHECKS: Checks = Checks::new(&crate::INSTRUCTIONS, &[]);
