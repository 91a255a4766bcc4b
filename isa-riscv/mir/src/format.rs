//! The formats that the pseudo-instructions share.

use isa_core::Operand;

use base::{Format, Gpr, Riscv};

/// One of two values, by a comparison.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv)]
#[non_exhaustive]
pub struct Selection<T: Operand> {
    /// The result.
    #[operand(def)]
    pub rd: T,
    /// The left side.
    pub left: Gpr,
    /// The right side.
    pub right: Gpr,
    /// Equal, not equal, less, not less, and the last two without a sign.
    #[operand(range = 0..=5)]
    pub condition: u8,
    /// The result if it holds.
    pub if_true: T,
    /// The result otherwise.
    pub if_false: T,
}

/// Reads a control register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv)]
#[non_exhaustive]
pub struct Read {
    /// The result.
    #[operand(def)]
    pub rd: Gpr,
}

/// Takes one register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv)]
#[non_exhaustive]
pub struct Write {
    /// The value.
    pub rs: Gpr,
}

/// Writes a constant to a control register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Riscv)]
#[non_exhaustive]
pub struct WriteImmediate {
    /// The constant.
    #[operand(range = 0..=31)]
    pub imm: u8,
}
