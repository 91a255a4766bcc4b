//! Zcf: compressed single-precision loads and stores, which C with F has on RV32.

use crate::feature::{C, F, RV32, ZCE, ZCF};
use crate::format::{CLoadWord, CLoadWordSp, CStoreWord, CStoreWordSp};
use crate::precision::SINGLE;
use crate::reg::Fpr;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = RV32 & (ZCF | (C | ZCE) & F), properties(SINGLE));

    /// Loads a single-precision number.
    #[instruction(name = "c.flw", opcode = 0b011)]
    pub type CFlw = Row<CLoadWord<Fpr>>;

    /// Loads a single-precision number from the stack.
    #[instruction(name = "c.flwsp", opcode = 0b011)]
    pub type CFlwsp = Row<CLoadWordSp<Fpr>>;

    /// Stores a single-precision number.
    #[instruction(name = "c.fsw", opcode = 0b111)]
    pub type CFsw = Row<CStoreWord<Fpr>>;

    /// Stores a single-precision number on the stack.
    #[instruction(name = "c.fswsp", opcode = 0b111)]
    pub type CFswsp = Row<CStoreWordSp<Fpr>>;
}
