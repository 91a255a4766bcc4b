//! Zvbb: vector bit manipulation, beyond Zvkb.

use crate::format::{VectorScalar, VectorUnary, VectorUnsigned, VectorVector};
use crate::rules::shape::WIDE_RESULT;
use base::feature::ZVBB;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVBB);

    /// Reverses the bits of each element.
    #[instruction(name = "vbrev.v", opcode = 0b010010_01010_010)]
    pub type VbrevV = Row<VectorUnary>;

    /// Counts leading zeros.
    #[instruction(name = "vclz.v", opcode = 0b010010_01100_010)]
    pub type VclzV = Row<VectorUnary>;

    /// Counts trailing zeros.
    #[instruction(name = "vctz.v", opcode = 0b010010_01101_010)]
    pub type VctzV = Row<VectorUnary>;

    /// Counts the set bits of each element.
    #[instruction(name = "vcpop.v", opcode = 0b010010_01110_010)]
    pub type VcpopV = Row<VectorUnary>;

    /// Shifts left by a vector, into wide elements.
    #[instruction(name = "vwsll.vv", opcode = 0b110101_000, properties(WIDE_RESULT))]
    pub type VwsllVv = Row<VectorVector>;

    /// Shifts left by a scalar, into wide elements.
    #[instruction(name = "vwsll.vx", opcode = 0b110101_100, properties(WIDE_RESULT))]
    pub type VwsllVx = Row<VectorScalar>;

    /// Shifts left by a constant, into wide elements.
    #[instruction(name = "vwsll.vi", opcode = 0b110101_011, properties(WIDE_RESULT))]
    pub type VwsllVi = Row<VectorUnsigned>;
}
