//! What the families of `isa-riscv` share: the architecture, its operands, and the instructions that a code buffer needs.
//!
//! Each family is a crate on top of this one, so that they compile side by side. Use them through `isa-riscv`.
#![no_std]
// Opcodes are grouped by field, as in the manual.
#![allow(clippy::unusual_byte_groupings)]
#![allow(ambiguous_glob_reexports, reason = "each table has an `INSTRUCTIONS`, and the set of them all hides those")]

mod arch;
#[cfg(feature = "alloc")]
mod buffer;
pub mod control;
pub mod csr;
mod declare;
#[doc(hidden)]
pub mod expand;
pub mod feature;
pub mod format;
pub mod mir;
pub mod operand;
pub mod precision;
pub mod property;

pub mod reg;
pub mod rules;
pub mod specifier;
pub mod subtarget;
pub mod table;

pub use arch::Riscv;
pub use declare::Format;
pub use reg::{Fpr, Gpr, GprPair, Vr};

/// A RISC-V subtarget. It parses from an ISA string, a profile or a processor's name: see [`subtarget`].
pub type Subtarget = isa_core::Subtarget<Riscv>;
