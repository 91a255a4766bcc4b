//! Zvkg: vector GCM and GMAC.

use crate::format::{CryptoBinary, CryptoUnary};
use crate::rules::shape::{GROUPS_OF_4, ONLY_SEW_32};
use base::feature::ZVKG;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKG, properties(ONLY_SEW_32, GROUPS_OF_4));

    /// Adds and multiplies in the GHASH field.
    #[instruction(name = "vghsh.vv", opcode = 0b101100)]
    pub type VghshVv = Row<CryptoBinary>;

    /// Multiplies in the GHASH field.
    #[instruction(name = "vgmul.vv", opcode = 0b101000_10001)]
    pub type VgmulVv = Row<CryptoUnary>;
}
