//! Zvkned: vector AES.

use crate::format::{CryptoKey, CryptoRound, CryptoUnary};
use crate::rules::shape::{APART_VS2, GROUPS_OF_4, ONLY_SEW_32, SINGLE_VS2};
use base::feature::ZVKNED;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKNED, properties(ONLY_SEW_32, GROUPS_OF_4));

    /// The final round of encryption, with a key for each block.
    #[instruction(name = "vaesef.vv", opcode = 0b101000_00011)]
    pub type VaesefVv = Row<CryptoUnary>;

    /// The final round of encryption, with one key.
    #[instruction(name = "vaesef.vs", opcode = 0b101001_00011, properties(SINGLE_VS2, APART_VS2))]
    pub type VaesefVs = Row<CryptoUnary>;

    /// A middle round of encryption, with a key for each block.
    #[instruction(name = "vaesem.vv", opcode = 0b101000_00010)]
    pub type VaesemVv = Row<CryptoUnary>;

    /// A middle round of encryption, with one key.
    #[instruction(name = "vaesem.vs", opcode = 0b101001_00010, properties(SINGLE_VS2, APART_VS2))]
    pub type VaesemVs = Row<CryptoUnary>;

    /// The final round of decryption, with a key for each block.
    #[instruction(name = "vaesdf.vv", opcode = 0b101000_00001)]
    pub type VaesdfVv = Row<CryptoUnary>;

    /// The final round of decryption, with one key.
    #[instruction(name = "vaesdf.vs", opcode = 0b101001_00001, properties(SINGLE_VS2, APART_VS2))]
    pub type VaesdfVs = Row<CryptoUnary>;

    /// A middle round of decryption, with a key for each block.
    #[instruction(name = "vaesdm.vv", opcode = 0b101000_00000)]
    pub type VaesdmVv = Row<CryptoUnary>;

    /// A middle round of decryption, with one key.
    #[instruction(name = "vaesdm.vs", opcode = 0b101001_00000, properties(SINGLE_VS2, APART_VS2))]
    pub type VaesdmVs = Row<CryptoUnary>;

    /// Round zero, with one key.
    #[instruction(name = "vaesz.vs", opcode = 0b101001_00111, properties(SINGLE_VS2, APART_VS2))]
    pub type VaeszVs = Row<CryptoUnary>;

    /// The next round key of AES-128.
    #[instruction(name = "vaeskf1.vi", opcode = 0b100010)]
    pub type Vaeskf1Vi = Row<CryptoKey>;

    /// The next round key of AES-256.
    #[instruction(name = "vaeskf2.vi", opcode = 0b101010)]
    pub type Vaeskf2Vi = Row<CryptoRound>;
}
