//! Zilsd: loads and stores of register pairs on RV32.

use crate::feature::ZILSD;
use crate::format::{Load, Store};
use crate::property::DOUBLEWORD;
use crate::reg::GprPair;

crate::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZILSD, properties(DOUBLEWORD));

    /// Loads a doubleword into a pair.
    #[instruction(name = "ld", opcode = 0b011_0000011, llvm = "LD_RV32")]
    pub type LdPair = Row<Load<GprPair>>;

    /// Stores a doubleword from a pair.
    #[instruction(name = "sd", opcode = 0b011_0100011, llvm = "SD_RV32")]
    pub type SdPair = Row<Store<GprPair>>;
}
