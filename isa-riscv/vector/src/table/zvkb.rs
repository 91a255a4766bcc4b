//! Zvkb: the part of Zvbb that cryptography needs.

use crate::format::{VectorRotate, VectorScalar, VectorUnary, VectorVector};
use base::feature::ZVKB;

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKB);

    /// And with the inverse of a vector.
    #[instruction(name = "vandn.vv", opcode = 0b000001_000)]
    pub type VandnVv = Row<VectorVector>;

    /// And with the inverse of a scalar.
    #[instruction(name = "vandn.vx", opcode = 0b000001_100)]
    pub type VandnVx = Row<VectorScalar>;

    /// Rotates left by a vector.
    #[instruction(name = "vrol.vv", opcode = 0b010101_000)]
    pub type VrolVv = Row<VectorVector>;

    /// Rotates left by a scalar.
    #[instruction(name = "vrol.vx", opcode = 0b010101_100)]
    pub type VrolVx = Row<VectorScalar>;

    /// Rotates right by a vector.
    #[instruction(name = "vror.vv", opcode = 0b010100_000)]
    pub type VrorVv = Row<VectorVector>;

    /// Rotates right by a scalar.
    #[instruction(name = "vror.vx", opcode = 0b010100_100)]
    pub type VrorVx = Row<VectorScalar>;

    /// Rotates right by a constant.
    #[instruction(name = "vror.vi")]
    pub type VrorVi = Row<VectorRotate>;

    /// Reverses the bits of each byte.
    #[instruction(name = "vbrev8.v", opcode = 0b010010_01000_010)]
    pub type Vbrev8V = Row<VectorUnary>;

    /// Reverses the bytes of each element.
    #[instruction(name = "vrev8.v", opcode = 0b010010_01001_010)]
    pub type Vrev8V = Row<VectorUnary>;
}
