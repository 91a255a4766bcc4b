//! Zcb: further compressed integer instructions.

use crate::feature::{RV64, ZBA, ZBB, ZCB, ZMMUL};
use crate::format::{CBinary, CLoadByte, CLoadHalf, CStoreByte, CStoreHalf, CUnary};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCB);

    /// Loads a byte, and extends it with zeros.
    #[instruction(name = "c.lbu", opcode = 0b100000)]
    pub struct CLbu(pub CLoadByte);

    /// Loads a halfword, and extends it with zeros.
    #[instruction(name = "c.lhu", opcode = 0b100001_0)]
    pub struct CLhu(pub CLoadHalf);

    /// Loads a halfword, and extends its sign.
    #[instruction(name = "c.lh", opcode = 0b100001_1, llvm("C_LH", "C_LH_INX"))]
    pub struct CLh(pub CLoadHalf);

    /// Stores a byte.
    #[instruction(name = "c.sb", opcode = 0b100010)]
    pub struct CSb(pub CStoreByte);

    /// Stores a halfword.
    #[instruction(name = "c.sh", opcode = 0b100011_0, llvm("C_SH", "C_SH_INX"))]
    pub struct CSh(pub CStoreHalf);

    /// Extends a byte with zeros.
    #[instruction(name = "c.zext.b", opcode = 0b11000)]
    pub struct CZextB(pub CUnary);

    /// Extends the sign of a byte.
    #[instruction(name = "c.sext.b", opcode = 0b11001, requires = ZBB)]
    pub struct CSextB(pub CUnary);

    /// Extends a halfword with zeros.
    #[instruction(name = "c.zext.h", opcode = 0b11010, requires = ZBB)]
    pub struct CZextH(pub CUnary);

    /// Extends the sign of a halfword.
    #[instruction(name = "c.sext.h", opcode = 0b11011, requires = ZBB)]
    pub struct CSextH(pub CUnary);

    /// Extends a word with zeros.
    #[instruction(name = "c.zext.w", opcode = 0b11100, requires = ZBA & RV64)]
    pub struct CZextW(pub CUnary);

    /// Inverts every bit.
    #[instruction(name = "c.not", opcode = 0b11101)]
    pub struct CNot(pub CUnary);

    /// Multiplies.
    #[instruction(name = "c.mul", opcode = 0b100111_10, requires = ZMMUL)]
    pub struct CMul(pub CBinary);
}
