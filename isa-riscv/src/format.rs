//! The formats: operands, syntax and bit layouts that instructions share. Your own instructions can use them.
//!
//! An instruction's `opcode` is all the bits that its format leaves to it, high bit first, grouped by field:
//! `0b0100000_000_0110011` is the `funct7`, `funct3` and major opcode of `sub`. Each format says which those are.

pub use scalar::format::*;
#[cfg(feature = "vector")]
pub use vector::format::*;
