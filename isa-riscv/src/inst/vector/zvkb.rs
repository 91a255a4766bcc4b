//! Zvkb: the part of Zvbb that cryptography needs.

use crate::feature::ZVKB;
use crate::format::{VectorRotate, VectorScalar, VectorUnary, VectorVector};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVKB);

    /// And with the inverse of a vector.
    #[instruction(name = "vandn.vv", opcode = 0b000001_000)]
    pub struct VandnVv(pub VectorVector);

    /// And with the inverse of a scalar.
    #[instruction(name = "vandn.vx", opcode = 0b000001_100)]
    pub struct VandnVx(pub VectorScalar);

    /// Rotates left by a vector.
    #[instruction(name = "vrol.vv", opcode = 0b010101_000)]
    pub struct VrolVv(pub VectorVector);

    /// Rotates left by a scalar.
    #[instruction(name = "vrol.vx", opcode = 0b010101_100)]
    pub struct VrolVx(pub VectorScalar);

    /// Rotates right by a vector.
    #[instruction(name = "vror.vv", opcode = 0b010100_000)]
    pub struct VrorVv(pub VectorVector);

    /// Rotates right by a scalar.
    #[instruction(name = "vror.vx", opcode = 0b010100_100)]
    pub struct VrorVx(pub VectorScalar);

    /// Rotates right by a constant.
    #[instruction(name = "vror.vi")]
    pub struct VrorVi(pub VectorRotate);

    /// Reverses the bits of each byte.
    #[instruction(name = "vbrev8.v", opcode = 0b010010_01000_010)]
    pub struct Vbrev8V(pub VectorUnary);

    /// Reverses the bytes of each element.
    #[instruction(name = "vrev8.v", opcode = 0b010010_01001_010)]
    pub struct Vrev8V(pub VectorUnary);
}
