//! M and Zmmul: multiplication and division.

use crate::feature::{M, RV64, ZMMUL};
use crate::format::RType;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// Multiplies, and keeps the low half.
    #[instruction(name = "mul", opcode = 0b0000001_000_0110011, requires = ZMMUL)]
    pub struct Mul(pub RType);

    /// Multiplies with sign, and keeps the high half.
    #[instruction(name = "mulh", opcode = 0b0000001_001_0110011, requires = ZMMUL)]
    pub struct Mulh(pub RType);

    /// Multiplies a signed by an unsigned number, and keeps the high half.
    #[instruction(name = "mulhsu", opcode = 0b0000001_010_0110011, requires = ZMMUL)]
    pub struct Mulhsu(pub RType);

    /// Multiplies without sign, and keeps the high half.
    #[instruction(name = "mulhu", opcode = 0b0000001_011_0110011, requires = ZMMUL)]
    pub struct Mulhu(pub RType);

    /// Multiplies words.
    #[instruction(name = "mulw", opcode = 0b0000001_000_0111011, requires = ZMMUL & RV64)]
    pub struct Mulw(pub RType);

    /// Divides with sign.
    #[instruction(name = "div", opcode = 0b0000001_100_0110011, requires = M)]
    pub struct Div(pub RType);

    /// Divides without sign.
    #[instruction(name = "divu", opcode = 0b0000001_101_0110011, requires = M)]
    pub struct Divu(pub RType);

    /// The remainder of `div`.
    #[instruction(name = "rem", opcode = 0b0000001_110_0110011, requires = M)]
    pub struct Rem(pub RType);

    /// The remainder of `divu`.
    #[instruction(name = "remu", opcode = 0b0000001_111_0110011, requires = M)]
    pub struct Remu(pub RType);

    /// Divides words with sign.
    #[instruction(name = "divw", opcode = 0b0000001_100_0111011, requires = M & RV64)]
    pub struct Divw(pub RType);

    /// Divides words without sign.
    #[instruction(name = "divuw", opcode = 0b0000001_101_0111011, requires = M & RV64)]
    pub struct Divuw(pub RType);

    /// The remainder of `divw`.
    #[instruction(name = "remw", opcode = 0b0000001_110_0111011, requires = M & RV64)]
    pub struct Remw(pub RType);

    /// The remainder of `divuw`.
    #[instruction(name = "remuw", opcode = 0b0000001_111_0111011, requires = M & RV64)]
    pub struct Remuw(pub RType);
}
