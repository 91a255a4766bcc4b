//! Zvksh: vector SM3.

use crate::format::{CryptoExpand, CryptoRound};
use crate::rules::shape::{APART_VS2, GROUPS_OF_8, ONLY_SEW_32};
use base::feature::ZVKSH;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKSH, properties(APART_VS2, ONLY_SEW_32, GROUPS_OF_8));

    /// Eight words of the message expansion.
    #[instruction(name = "vsm3me.vv", opcode = 0b100000)]
    pub type Vsm3meVv = Row<CryptoExpand>;

    /// Two rounds of compression.
    #[instruction(name = "vsm3c.vi", opcode = 0b101011)]
    pub type Vsm3cVi = Row<CryptoRound>;
}
