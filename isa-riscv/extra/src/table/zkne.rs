//! Zkne: AES encryption.

use base::feature::{RV32, RV64, ZKND, ZKNE};
use scalar::format::{ByteSelect, KeySchedule, RType};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS;

    /// The final round of encryption, on one byte.
    #[instruction(name = "aes32esi", opcode = 0b10001, requires = ZKNE & RV32)]
    pub type Aes32esi = Row<ByteSelect>;

    /// A middle round of encryption, on one byte.
    #[instruction(name = "aes32esmi", opcode = 0b10011, requires = ZKNE & RV32)]
    pub type Aes32esmi = Row<ByteSelect>;

    /// Half of the final round of encryption.
    #[instruction(name = "aes64es", opcode = 0b0011001_000_0110011, requires = ZKNE & RV64)]
    pub type Aes64es = Row<RType>;

    /// Half of a middle round of encryption.
    #[instruction(name = "aes64esm", opcode = 0b0011011_000_0110011, requires = ZKNE & RV64)]
    pub type Aes64esm = Row<RType>;

    /// The first step of the key schedule.
    #[instruction(name = "aes64ks1i", requires = (ZKND | ZKNE) & RV64)]
    pub type Aes64ks1i = Row<KeySchedule>;

    /// The second step of the key schedule.
    #[instruction(name = "aes64ks2", opcode = 0b0111111_000_0110011, requires = (ZKND | ZKNE) & RV64)]
    pub type Aes64ks2 = Row<RType>;
}
