//! Zvbc: vector carry-less multiplication.

use crate::format::{VectorScalar, VectorVector};
use crate::rules::shape::ONLY_SEW_64;
use base::feature::ZVBC;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVBC, properties(ONLY_SEW_64));

    /// The low halves of the carry-less product with a vector.
    #[instruction(name = "vclmul.vv", opcode = 0b001100_010)]
    pub type VclmulVv = Row<VectorVector>;

    /// The low halves of the carry-less product with a scalar.
    #[instruction(name = "vclmul.vx", opcode = 0b001100_110)]
    pub type VclmulVx = Row<VectorScalar>;

    /// The high halves of the carry-less product with a vector.
    #[instruction(name = "vclmulh.vv", opcode = 0b001101_010)]
    pub type VclmulhVv = Row<VectorVector>;

    /// The high halves of the carry-less product with a scalar.
    #[instruction(name = "vclmulh.vx", opcode = 0b001101_110)]
    pub type VclmulhVx = Row<VectorScalar>;
}
