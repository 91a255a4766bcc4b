//! Zvknha and Zvknhb: vector SHA-2.

use crate::format::CryptoBinary;
use crate::rules::shape::{APART, GROUPS_OF_4, SHA2_WORDS};
use base::feature::{ZVKNHA, ZVKNHB};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKNHA | ZVKNHB, properties(APART, SHA2_WORDS, GROUPS_OF_4));

    /// Four words of the message schedule.
    #[instruction(name = "vsha2ms.vv", opcode = 0b101101)]
    pub type Vsha2msVv = Row<CryptoBinary>;

    /// Two rounds of compression, on the high words of the schedule.
    #[instruction(name = "vsha2ch.vv", opcode = 0b101110)]
    pub type Vsha2chVv = Row<CryptoBinary>;

    /// Two rounds of compression, on the low words of the schedule.
    #[instruction(name = "vsha2cl.vv", opcode = 0b101111)]
    pub type Vsha2clVv = Row<CryptoBinary>;
}
