//! Zclsd: compressed loads and stores of register pairs, in the encodings of Zcf.

use super::{CFlw, CFlwsp, CFsw, CFswsp};
use crate::feature::ZCLSD;
use crate::format::{CLoadDouble, CLoadDoubleSp, CStoreDouble, CStoreDoubleSp};
use crate::reg::GprPair;

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCLSD);

    /// Loads a pair.
    #[instruction(name = "c.ld", opcode = 0b011, llvm = "C_LD_RV32", overrides(CFlw))]
    pub struct CLdPair(pub CLoadDouble<GprPair>);

    /// Loads a pair from the stack.
    #[instruction(name = "c.ldsp", opcode = 0b011, llvm = "C_LDSP_RV32", overrides(CFlwsp))]
    pub struct CLdspPair(pub CLoadDoubleSp<GprPair>);

    /// Stores a pair.
    #[instruction(name = "c.sd", opcode = 0b111, llvm = "C_SD_RV32", overrides(CFsw))]
    pub struct CSdPair(pub CStoreDouble<GprPair>);

    /// Stores a pair on the stack.
    #[instruction(name = "c.sdsp", opcode = 0b111, llvm = "C_SDSP_RV32", overrides(CFswsp))]
    pub struct CSdspPair(pub CStoreDoubleSp<GprPair>);
}
