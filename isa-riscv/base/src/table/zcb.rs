//! Zcb: further compressed integer instructions.

use crate::feature::{RV64, ZBA, ZBB, ZCB, ZMMUL};
use crate::format::{CBinary, CLoadByte, CLoadHalf, CStoreByte, CStoreHalf, CUnary};

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCB);

    /// Loads a byte, and extends it with zeros.
    #[instruction(name = "c.lbu", opcode = 0b100000)]
    pub type CLbu = Row<CLoadByte>;

    /// Loads a halfword, and extends it with zeros.
    #[instruction(name = "c.lhu", opcode = 0b100001_0)]
    pub type CLhu = Row<CLoadHalf>;

    /// Loads a halfword, and extends its sign.
    #[instruction(name = "c.lh", opcode = 0b100001_1, llvm("C_LH", "C_LH_INX"))]
    pub type CLh = Row<CLoadHalf>;

    /// Stores a byte.
    #[instruction(name = "c.sb", opcode = 0b100010)]
    pub type CSb = Row<CStoreByte>;

    /// Stores a halfword.
    #[instruction(name = "c.sh", opcode = 0b100011_0, llvm("C_SH", "C_SH_INX"))]
    pub type CSh = Row<CStoreHalf>;

    /// Extends a byte with zeros.
    #[instruction(name = "c.zext.b", opcode = 0b11000)]
    pub type CZextB = Row<CUnary>;

    /// Extends the sign of a byte.
    #[instruction(name = "c.sext.b", opcode = 0b11001, requires = ZBB)]
    pub type CSextB = Row<CUnary>;

    /// Extends a halfword with zeros.
    #[instruction(name = "c.zext.h", opcode = 0b11010, requires = ZBB)]
    pub type CZextH = Row<CUnary>;

    /// Extends the sign of a halfword.
    #[instruction(name = "c.sext.h", opcode = 0b11011, requires = ZBB)]
    pub type CSextH = Row<CUnary>;

    /// Extends a word with zeros.
    #[instruction(name = "c.zext.w", opcode = 0b11100, requires = ZBA & RV64)]
    pub type CZextW = Row<CUnary>;

    /// Inverts every bit.
    #[instruction(name = "c.not", opcode = 0b11101)]
    pub type CNot = Row<CUnary>;

    /// Multiplies.
    #[instruction(name = "c.mul", opcode = 0b100111_10, requires = ZMMUL)]
    pub type CMul = Row<CBinary>;
}
