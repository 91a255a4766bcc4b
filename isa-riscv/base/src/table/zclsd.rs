//! Zclsd: compressed loads and stores of register pairs, in the encodings of Zcf.

use super::{CFlw, CFlwsp, CFsw, CFswsp};
use crate::feature::ZCLSD;
use crate::format::{CLoadDouble, CLoadDoubleSp, CStoreDouble, CStoreDoubleSp};
use crate::property::DOUBLEWORD;
use crate::reg::GprPair;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCLSD, properties(DOUBLEWORD));

    /// Loads a pair.
    #[instruction(name = "c.ld", opcode = 0b011, llvm = "C_LD_RV32", overrides(CFlw))]
    pub type CLdPair = Row<CLoadDouble<GprPair>>;

    /// Loads a pair from the stack.
    #[instruction(name = "c.ldsp", opcode = 0b011, llvm = "C_LDSP_RV32", overrides(CFlwsp))]
    pub type CLdspPair = Row<CLoadDoubleSp<GprPair>>;

    /// Stores a pair.
    #[instruction(name = "c.sd", opcode = 0b111, llvm = "C_SD_RV32", overrides(CFsw))]
    pub type CSdPair = Row<CStoreDouble<GprPair>>;

    /// Stores a pair on the stack.
    #[instruction(name = "c.sdsp", opcode = 0b111, llvm = "C_SDSP_RV32", overrides(CFswsp))]
    pub type CSdspPair = Row<CStoreDoubleSp<GprPair>>;
}
