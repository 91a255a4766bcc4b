//! Zksed: the SM4 block cipher.

use base::feature::ZKSED;
use scalar::format::ByteSelect;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZKSED);

    /// A round of encryption or decryption, on one byte.
    #[instruction(name = "sm4ed", opcode = 0b11000)]
    pub type Sm4ed = Row<ByteSelect>;

    /// A round of the key schedule, on one byte.
    #[instruction(name = "sm4ks", opcode = 0b11010)]
    pub type Sm4ks = Row<ByteSelect>;
}
