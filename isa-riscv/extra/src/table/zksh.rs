//! Zksh: SM3 hashing.

use base::feature::ZKSH;
use scalar::format::Unary;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZKSH);

    /// The P0 function.
    #[instruction(name = "sm3p0", opcode = 0b0001000_01000_001_0010011)]
    pub type Sm3p0 = Row<Unary>;

    /// The P1 function.
    #[instruction(name = "sm3p1", opcode = 0b0001000_01001_001_0010011)]
    pub type Sm3p1 = Row<Unary>;
}
