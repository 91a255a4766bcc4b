//! Zbkb: the bit manipulation for cryptography that Zbb lacks.

use crate::feature::{RV32, RV64, ZBB, ZBKB};
use crate::format::{RType, Unary};
use crate::reg::ZERO;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZBKB);

    /// Joins the low halves of two registers.
    #[instruction(name = "pack", opcode = 0b0000100_100_0110011)]
    #[instruction(alias("zext.h {rd}, {rs1}", rs2 = ZERO, when = RV32 & !ZBB))]
    pub type Pack = Row<RType>;

    /// Joins the low bytes of two registers.
    #[instruction(name = "packh", opcode = 0b0000100_111_0110011)]
    pub type Packh = Row<RType>;

    /// Joins the low halfwords of two registers.
    #[instruction(name = "packw", opcode = 0b0000100_100_0111011, requires = RV64)]
    #[instruction(alias("zext.h {rd}, {rs1}", rs2 = ZERO, when = !ZBB))]
    pub type Packw = Row<RType>;

    /// Reverses the bits of each byte.
    #[instruction(name = "brev8", opcode = 0b0110100_00111_101_0010011)]
    pub type Brev8 = Row<Unary>;

    /// Interleaves the bits of the two halves.
    #[instruction(name = "zip", opcode = 0b0000100_01111_001_0010011, requires = RV32, llvm = "ZIP_RV32")]
    pub type Zip = Row<Unary>;

    /// Gathers the even and the odd bits into halves.
    #[instruction(name = "unzip", opcode = 0b0000100_01111_101_0010011, requires = RV32, llvm = "UNZIP_RV32")]
    pub type Unzip = Row<Unary>;
}
