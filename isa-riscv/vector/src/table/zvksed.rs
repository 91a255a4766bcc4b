//! Zvksed: vector SM4.

use crate::format::{CryptoKey, CryptoUnary};
use crate::rules::shape::{APART_VS2, GROUPS_OF_4, ONLY_SEW_32, SINGLE_VS2};
use base::feature::ZVKSED;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKSED, properties(ONLY_SEW_32, GROUPS_OF_4));

    /// Four rounds of the key schedule.
    #[instruction(name = "vsm4k.vi", opcode = 0b100001)]
    pub type Vsm4kVi = Row<CryptoKey>;

    /// Four rounds of the cipher, with keys for each block.
    #[instruction(name = "vsm4r.vv", opcode = 0b101000_10000)]
    pub type Vsm4rVv = Row<CryptoUnary>;

    /// Four rounds of the cipher, with one set of keys.
    #[instruction(name = "vsm4r.vs", opcode = 0b101001_10000, properties(SINGLE_VS2, APART_VS2))]
    pub type Vsm4rVs = Row<CryptoUnary>;
}
