//! Zbs: operations on single bits.

use crate::feature::ZBS;
use crate::format::{RType, Shift};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZBS);

    /// Clears a bit.
    #[instruction(name = "bclr", opcode = 0b0100100_001_0110011)]
    pub struct Bclr(pub RType);

    /// Clears a bit at a constant index.
    #[instruction(name = "bclri", opcode = 0b010010_001_0010011, alias("bclr {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Bclri(pub Shift);

    /// Extracts a bit.
    #[instruction(name = "bext", opcode = 0b0100100_101_0110011)]
    pub struct Bext(pub RType);

    /// Extracts a bit at a constant index.
    #[instruction(name = "bexti", opcode = 0b010010_101_0010011, alias("bext {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Bexti(pub Shift);

    /// Inverts a bit.
    #[instruction(name = "binv", opcode = 0b0110100_001_0110011)]
    pub struct Binv(pub RType);

    /// Inverts a bit at a constant index.
    #[instruction(name = "binvi", opcode = 0b011010_001_0010011, alias("binv {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Binvi(pub Shift);

    /// Sets a bit.
    #[instruction(name = "bset", opcode = 0b0010100_001_0110011)]
    pub struct Bset(pub RType);

    /// Sets a bit at a constant index.
    #[instruction(name = "bseti", opcode = 0b001010_001_0010011, alias("bset {rd}, {rs1}, {shamt}", parse_only))]
    pub struct Bseti(pub Shift);
}
