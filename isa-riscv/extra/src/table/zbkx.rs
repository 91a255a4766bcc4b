//! Zbkx: crossbar permutations.

use base::feature::ZBKX;
use scalar::format::RType;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZBKX);

    /// Looks up each nibble in a register.
    #[instruction(name = "xperm4", opcode = 0b0010100_010_0110011)]
    pub type Xperm4 = Row<RType>;

    /// Looks up each byte in a register.
    #[instruction(name = "xperm8", opcode = 0b0010100_100_0110011)]
    pub type Xperm8 = Row<RType>;
}
