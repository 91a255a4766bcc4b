//! Zknh: SHA-2 hashing.

use base::feature::{RV32, RV64, ZKNH};
use scalar::format::{RType, Unary};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZKNH);

    /// The Sigma0 function of SHA-256.
    #[instruction(name = "sha256sig0", opcode = 0b0001000_00010_001_0010011)]
    pub type Sha256sig0 = Row<Unary>;

    /// The Sigma1 function of SHA-256.
    #[instruction(name = "sha256sig1", opcode = 0b0001000_00011_001_0010011)]
    pub type Sha256sig1 = Row<Unary>;

    /// The Sum0 function of SHA-256.
    #[instruction(name = "sha256sum0", opcode = 0b0001000_00000_001_0010011)]
    pub type Sha256sum0 = Row<Unary>;

    /// The Sum1 function of SHA-256.
    #[instruction(name = "sha256sum1", opcode = 0b0001000_00001_001_0010011)]
    pub type Sha256sum1 = Row<Unary>;

    /// The Sigma0 function of SHA-512.
    #[instruction(name = "sha512sig0", opcode = 0b0001000_00110_001_0010011, requires = RV64)]
    pub type Sha512sig0 = Row<Unary>;

    /// The Sigma1 function of SHA-512.
    #[instruction(name = "sha512sig1", opcode = 0b0001000_00111_001_0010011, requires = RV64)]
    pub type Sha512sig1 = Row<Unary>;

    /// The Sum0 function of SHA-512.
    #[instruction(name = "sha512sum0", opcode = 0b0001000_00100_001_0010011, requires = RV64)]
    pub type Sha512sum0 = Row<Unary>;

    /// The Sum1 function of SHA-512.
    #[instruction(name = "sha512sum1", opcode = 0b0001000_00101_001_0010011, requires = RV64)]
    pub type Sha512sum1 = Row<Unary>;

    /// The high half of the Sigma0 function of SHA-512.
    #[instruction(name = "sha512sig0h", opcode = 0b0101110_000_0110011, requires = RV32)]
    pub type Sha512sig0h = Row<RType>;

    /// The low half of the Sigma0 function of SHA-512.
    #[instruction(name = "sha512sig0l", opcode = 0b0101010_000_0110011, requires = RV32)]
    pub type Sha512sig0l = Row<RType>;

    /// The high half of the Sigma1 function of SHA-512.
    #[instruction(name = "sha512sig1h", opcode = 0b0101111_000_0110011, requires = RV32)]
    pub type Sha512sig1h = Row<RType>;

    /// The low half of the Sigma1 function of SHA-512.
    #[instruction(name = "sha512sig1l", opcode = 0b0101011_000_0110011, requires = RV32)]
    pub type Sha512sig1l = Row<RType>;

    /// Either half of the Sum0 function of SHA-512.
    #[instruction(name = "sha512sum0r", opcode = 0b0101000_000_0110011, requires = RV32)]
    pub type Sha512sum0r = Row<RType>;

    /// Either half of the Sum1 function of SHA-512.
    #[instruction(name = "sha512sum1r", opcode = 0b0101001_000_0110011, requires = RV32)]
    pub type Sha512sum1r = Row<RType>;
}
