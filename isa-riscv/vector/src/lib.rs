//! The vector extensions. Use them through `isa-riscv`.
#![no_std]
// Opcodes are grouped by field, as in the manual.
#![allow(clippy::unusual_byte_groupings)]
#![allow(ambiguous_glob_reexports, reason = "each table has an `INSTRUCTIONS`, and the set of them all hides those")]

pub mod format;
pub mod mir;
pub mod pseudo;
pub mod rules;
pub mod table;
