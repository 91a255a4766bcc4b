//! Zknd: AES decryption. It shares the key schedule of Zkne.

use base::feature::{RV32, RV64, ZKND};
use scalar::format::{ByteSelect, RType, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZKND);

    /// The final round of decryption, on one byte.
    #[instruction(name = "aes32dsi", opcode = 0b10101, requires = RV32)]
    pub type Aes32dsi = Row<ByteSelect>;

    /// A middle round of decryption, on one byte.
    #[instruction(name = "aes32dsmi", opcode = 0b10111, requires = RV32)]
    pub type Aes32dsmi = Row<ByteSelect>;

    /// Half of the final round of decryption.
    #[instruction(name = "aes64ds", opcode = 0b0011101_000_0110011, requires = RV64)]
    pub type Aes64ds = Row<RType>;

    /// Half of a middle round of decryption.
    #[instruction(name = "aes64dsm", opcode = 0b0011111_000_0110011, requires = RV64)]
    pub type Aes64dsm = Row<RType>;

    /// The inverse MixColumns, for the keys of decryption.
    #[instruction(name = "aes64im", opcode = 0b0011000_00000_001_0010011, requires = RV64)]
    pub type Aes64im = Row<Unary>;
}
