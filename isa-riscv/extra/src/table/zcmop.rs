//! Zcmop: compressed operations that do nothing until another extension gives them a meaning.

use base::feature::ZCMOP;
use scalar::format::CBare;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZCMOP);

    /// Compressed may-be-operation 1.
    #[instruction(name = "c.mop.1", opcode = 0x6081)]
    pub type CMop1 = Row<CBare>;

    /// Compressed may-be-operation 3.
    #[instruction(name = "c.mop.3", opcode = 0x6181)]
    pub type CMop3 = Row<CBare>;

    /// Compressed may-be-operation 5.
    #[instruction(name = "c.mop.5", opcode = 0x6281)]
    pub type CMop5 = Row<CBare>;

    /// Compressed may-be-operation 7.
    #[instruction(name = "c.mop.7", opcode = 0x6381)]
    pub type CMop7 = Row<CBare>;

    /// Compressed may-be-operation 9.
    #[instruction(name = "c.mop.9", opcode = 0x6481)]
    pub type CMop9 = Row<CBare>;

    /// Compressed may-be-operation 11.
    #[instruction(name = "c.mop.11", opcode = 0x6581)]
    pub type CMop11 = Row<CBare>;

    /// Compressed may-be-operation 13.
    #[instruction(name = "c.mop.13", opcode = 0x6681)]
    pub type CMop13 = Row<CBare>;

    /// Compressed may-be-operation 15.
    #[instruction(name = "c.mop.15", opcode = 0x6781)]
    pub type CMop15 = Row<CBare>;
}
