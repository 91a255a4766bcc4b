//! Zbb: basic bit manipulation. Zbkb shares some of it.

use super::{Pack, Packw};
use crate::feature::{RV32, RV64, ZBB, ZBKB};
use crate::format::{RType, Shift, Unary, WordShift};

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// And with the inverse.
    #[instruction(name = "andn", opcode = 0b0100000_111_0110011, requires = ZBB | ZBKB)]
    pub type Andn = Row<RType>;

    /// Or with the inverse.
    #[instruction(name = "orn", opcode = 0b0100000_110_0110011, requires = ZBB | ZBKB)]
    pub type Orn = Row<RType>;

    /// The inverse of exclusive or.
    #[instruction(name = "xnor", opcode = 0b0100000_100_0110011, requires = ZBB | ZBKB)]
    pub type Xnor = Row<RType>;

    /// Counts leading zeros.
    #[instruction(name = "clz", opcode = 0b0110000_00000_001_0010011, requires = ZBB)]
    pub type Clz = Row<Unary>;

    /// Counts trailing zeros.
    #[instruction(name = "ctz", opcode = 0b0110000_00001_001_0010011, requires = ZBB)]
    pub type Ctz = Row<Unary>;

    /// Counts set bits.
    #[instruction(name = "cpop", opcode = 0b0110000_00010_001_0010011, requires = ZBB)]
    pub type Cpop = Row<Unary>;

    /// Counts the leading zeros of a word.
    #[instruction(name = "clzw", opcode = 0b0110000_00000_001_0011011, requires = ZBB & RV64)]
    pub type Clzw = Row<Unary>;

    /// Counts the trailing zeros of a word.
    #[instruction(name = "ctzw", opcode = 0b0110000_00001_001_0011011, requires = ZBB & RV64)]
    pub type Ctzw = Row<Unary>;

    /// Counts the set bits of a word.
    #[instruction(name = "cpopw", opcode = 0b0110000_00010_001_0011011, requires = ZBB & RV64)]
    pub type Cpopw = Row<Unary>;

    /// The greater, with sign.
    #[instruction(name = "max", opcode = 0b0000101_110_0110011, requires = ZBB)]
    pub type Max = Row<RType>;

    /// The greater, without sign.
    #[instruction(name = "maxu", opcode = 0b0000101_111_0110011, requires = ZBB)]
    pub type Maxu = Row<RType>;

    /// The lesser, with sign.
    #[instruction(name = "min", opcode = 0b0000101_100_0110011, requires = ZBB)]
    pub type Min = Row<RType>;

    /// The lesser, without sign.
    #[instruction(name = "minu", opcode = 0b0000101_101_0110011, requires = ZBB)]
    pub type Minu = Row<RType>;

    /// Extends the sign of a byte.
    #[instruction(name = "sext.b", opcode = 0b0110000_00100_001_0010011, requires = ZBB)]
    pub type SextB = Row<Unary>;

    /// Extends the sign of a halfword.
    #[instruction(name = "sext.h", opcode = 0b0110000_00101_001_0010011, requires = ZBB)]
    pub type SextH = Row<Unary>;

    /// Extends a halfword with zeros.
    #[instruction(name = "zext.h", opcode = 0b0000100_00000_100_0111011, requires = ZBB & RV64, llvm = "ZEXT_H_RV64")]
    #[instruction(overrides(Packw))]
    pub type ZextH = Row<Unary>;

    /// Extends a halfword with zeros.
    #[instruction(name = "zext.h", opcode = 0b0000100_00000_100_0110011, requires = ZBB & RV32, llvm = "ZEXT_H_RV32")]
    #[instruction(overrides(Pack))]
    pub type ZextHRv32 = Row<Unary>;

    /// Rotates left.
    #[instruction(name = "rol", opcode = 0b0110000_001_0110011, requires = ZBB | ZBKB)]
    pub type Rol = Row<RType>;

    /// Rotates right.
    #[instruction(name = "ror", opcode = 0b0110000_101_0110011, requires = ZBB | ZBKB)]
    pub type Ror = Row<RType>;

    /// Rotates right by a constant.
    #[instruction(name = "rori", opcode = 0b011000_101_0010011, requires = ZBB | ZBKB)]
    #[instruction(alias("ror {rd}, {rs1}, {shamt}", parse_only))]
    pub type Rori = Row<Shift>;

    /// Rotates a word left.
    #[instruction(name = "rolw", opcode = 0b0110000_001_0111011, requires = (ZBB | ZBKB) & RV64)]
    pub type Rolw = Row<RType>;

    /// Rotates a word right.
    #[instruction(name = "rorw", opcode = 0b0110000_101_0111011, requires = (ZBB | ZBKB) & RV64)]
    pub type Rorw = Row<RType>;

    /// Rotates a word right by a constant.
    #[instruction(name = "roriw", opcode = 0b0110000_101_0011011, requires = (ZBB | ZBKB) & RV64)]
    #[instruction(alias("rorw {rd}, {rs1}, {shamt}", parse_only))]
    pub type Roriw = Row<WordShift>;

    /// Sets all the bits of each byte that has any.
    #[instruction(name = "orc.b", opcode = 0b0010100_00111_101_0010011, requires = ZBB)]
    pub type OrcB = Row<Unary>;

    /// Reverses the bytes.
    #[instruction(name = "rev8", opcode = 0b0110101_11000_101_0010011, requires = (ZBB | ZBKB) & RV64)]
    #[instruction(llvm = "REV8_RV64")]
    pub type Rev8 = Row<Unary>;

    /// Reverses the bytes.
    #[instruction(name = "rev8", opcode = 0b0110100_11000_101_0010011, requires = (ZBB | ZBKB) & RV32)]
    #[instruction(llvm = "REV8_RV32")]
    pub type Rev8Rv32 = Row<Unary>;
}
