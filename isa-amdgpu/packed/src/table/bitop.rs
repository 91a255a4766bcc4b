//! Any Boolean function of three sources.

use crate::format::bitop::*;
use base::operand::{B16, B32};

base::instructions! {
    /// Boolean functions by truth table.
    pub(crate) static BITOP;

    /// Applies a truth table to each bit of three halves.
    #[instruction(name = "v_bitop3_b16", opcode = 0x233)]
    pub type VBitop3B16 = Row<Bitop3<B16>>;
    /// Applies a truth table to each bit of three words.
    #[instruction(name = "v_bitop3_b32", opcode = 0x234)]
    pub type VBitop3B32 = Row<Bitop3<B32>>;
}
