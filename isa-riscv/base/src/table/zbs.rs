//! Zbs: operations on single bits.

use crate::feature::ZBS;
use crate::format::{RType, Shift};

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZBS);

    /// Clears a bit.
    #[instruction(name = "bclr", opcode = 0b0100100_001_0110011)]
    pub type Bclr = Row<RType>;

    /// Clears a bit at a constant index.
    #[instruction(name = "bclri", opcode = 0b010010_001_0010011, alias("bclr {rd}, {rs1}, {shamt}", parse_only))]
    pub type Bclri = Row<Shift>;

    /// Extracts a bit.
    #[instruction(name = "bext", opcode = 0b0100100_101_0110011)]
    pub type Bext = Row<RType>;

    /// Extracts a bit at a constant index.
    #[instruction(name = "bexti", opcode = 0b010010_101_0010011, alias("bext {rd}, {rs1}, {shamt}", parse_only))]
    pub type Bexti = Row<Shift>;

    /// Inverts a bit.
    #[instruction(name = "binv", opcode = 0b0110100_001_0110011)]
    pub type Binv = Row<RType>;

    /// Inverts a bit at a constant index.
    #[instruction(name = "binvi", opcode = 0b011010_001_0010011, alias("binv {rd}, {rs1}, {shamt}", parse_only))]
    pub type Binvi = Row<Shift>;

    /// Sets a bit.
    #[instruction(name = "bset", opcode = 0b0010100_001_0110011)]
    pub type Bset = Row<RType>;

    /// Sets a bit at a constant index.
    #[instruction(name = "bseti", opcode = 0b001010_001_0010011, alias("bset {rd}, {rs1}, {shamt}", parse_only))]
    pub type Bseti = Row<Shift>;
}
