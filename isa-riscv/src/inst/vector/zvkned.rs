//! Zvkned: vector AES.

use crate::feature::ZVKNED;
use crate::format::{CryptoKey, CryptoRound, CryptoUnary};
use crate::vector::shape::{APART_VS2, SINGLE_VS2};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKNED);

    /// The final round of encryption, with a key for each block.
    #[instruction(name = "vaesef.vv", opcode = 0b101000_00011)]
    pub struct VaesefVv(pub CryptoUnary);

    /// The final round of encryption, with one key.
    #[instruction(name = "vaesef.vs", opcode = 0b101001_00011, properties(SINGLE_VS2, APART_VS2))]
    pub struct VaesefVs(pub CryptoUnary);

    /// A middle round of encryption, with a key for each block.
    #[instruction(name = "vaesem.vv", opcode = 0b101000_00010)]
    pub struct VaesemVv(pub CryptoUnary);

    /// A middle round of encryption, with one key.
    #[instruction(name = "vaesem.vs", opcode = 0b101001_00010, properties(SINGLE_VS2, APART_VS2))]
    pub struct VaesemVs(pub CryptoUnary);

    /// The final round of decryption, with a key for each block.
    #[instruction(name = "vaesdf.vv", opcode = 0b101000_00001)]
    pub struct VaesdfVv(pub CryptoUnary);

    /// The final round of decryption, with one key.
    #[instruction(name = "vaesdf.vs", opcode = 0b101001_00001, properties(SINGLE_VS2, APART_VS2))]
    pub struct VaesdfVs(pub CryptoUnary);

    /// A middle round of decryption, with a key for each block.
    #[instruction(name = "vaesdm.vv", opcode = 0b101000_00000)]
    pub struct VaesdmVv(pub CryptoUnary);

    /// A middle round of decryption, with one key.
    #[instruction(name = "vaesdm.vs", opcode = 0b101001_00000, properties(SINGLE_VS2, APART_VS2))]
    pub struct VaesdmVs(pub CryptoUnary);

    /// Round zero, with one key.
    #[instruction(name = "vaesz.vs", opcode = 0b101001_00111, properties(SINGLE_VS2, APART_VS2))]
    pub struct VaeszVs(pub CryptoUnary);

    /// The next round key of AES-128.
    #[instruction(name = "vaeskf1.vi", opcode = 0b100010)]
    pub struct Vaeskf1Vi(pub CryptoKey);

    /// The next round key of AES-256.
    #[instruction(name = "vaeskf2.vi", opcode = 0b101010)]
    pub struct Vaeskf2Vi(pub CryptoRound);
}
