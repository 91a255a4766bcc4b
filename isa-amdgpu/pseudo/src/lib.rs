//! Instructions that exist only inside a compiler, as LLVM has them. They verify, and have no encoding.
//!
//! One definition stands for all of LLVM's opcodes that have the same operands and effects.
#![no_std]

mod format;
mod operand;
mod rules;
mod table;

pub use format::*;
pub use operand::Loose;
pub use table::*;

pub use base::property::EXPANDED_BY_SELECTION;
