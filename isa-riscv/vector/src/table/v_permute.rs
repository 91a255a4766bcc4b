//! V and the Zve subsets: moving elements about.

use crate::format::{
    ExtractScalar, InsertScalar, UnmaskedVector, VectorScalar, VectorUnsigned, VectorVector, WholeMove,
};
use crate::rules::shape::{APART, APART_VS2, MASK_VS1, SHORT_VS1};
use base::feature::ZVE32X;
use base::reg::{Vr2, Vr4, Vr8};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32X);

    /// Copies the first element to an integer register.
    #[instruction(name = "vmv.x.s", opcode = 0b010000_010)]
    pub type VmvXS = Row<ExtractScalar>;

    /// Copies an integer register to the first element.
    #[instruction(name = "vmv.s.x", opcode = 0b010000_110)]
    pub type VmvSX = Row<InsertScalar>;

    /// Moves elements up by a scalar.
    #[instruction(name = "vslideup.vx", opcode = 0b001110_100, properties(APART_VS2))]
    pub type VslideupVx = Row<VectorScalar>;

    /// Moves elements up by a constant.
    #[instruction(name = "vslideup.vi", opcode = 0b001110_011, properties(APART_VS2))]
    pub type VslideupVi = Row<VectorUnsigned>;

    /// Moves elements down by a scalar.
    #[instruction(name = "vslidedown.vx", opcode = 0b001111_100)]
    pub type VslidedownVx = Row<VectorScalar>;

    /// Moves elements down by a constant.
    #[instruction(name = "vslidedown.vi", opcode = 0b001111_011)]
    pub type VslidedownVi = Row<VectorUnsigned>;

    /// Moves elements up by one, and brings in a scalar.
    #[instruction(name = "vslide1up.vx", opcode = 0b001110_110, properties(APART_VS2))]
    pub type Vslide1upVx = Row<VectorScalar>;

    /// Moves elements down by one, and brings in a scalar.
    #[instruction(name = "vslide1down.vx", opcode = 0b001111_110)]
    pub type Vslide1downVx = Row<VectorScalar>;

    /// Picks elements, with a vector for their indices.
    #[instruction(name = "vrgather.vv", opcode = 0b001100_000, properties(APART))]
    pub type VrgatherVv = Row<VectorVector>;

    /// Picks elements, with a scalar for their indices.
    #[instruction(name = "vrgather.vx", opcode = 0b001100_100, properties(APART_VS2))]
    pub type VrgatherVx = Row<VectorScalar>;

    /// Picks elements, with a constant for their indices.
    #[instruction(name = "vrgather.vi", opcode = 0b001100_011, properties(APART_VS2))]
    pub type VrgatherVi = Row<VectorUnsigned>;

    /// Picks elements by 16-bit indices.
    #[instruction(name = "vrgatherei16.vv", opcode = 0b001110_000, properties(APART, SHORT_VS1))]
    pub type Vrgatherei16Vv = Row<VectorVector>;

    /// Packs together the elements that a mask selects.
    #[instruction(name = "vcompress.vm", opcode = 0b010111_010, properties(APART, MASK_VS1))]
    pub type VcompressVm = Row<UnmaskedVector>;

    /// Copies a whole register.
    #[instruction(name = "vmv1r.v", opcode = 0b00000)]
    pub type Vmv1rV = Row<WholeMove>;

    /// Copies 2 whole registers.
    #[instruction(name = "vmv2r.v", opcode = 0b00001)]
    pub type Vmv2rV = Row<WholeMove<Vr2>>;

    /// Copies 4 whole registers.
    #[instruction(name = "vmv4r.v", opcode = 0b00011)]
    pub type Vmv4rV = Row<WholeMove<Vr4>>;

    /// Copies 8 whole registers.
    #[instruction(name = "vmv8r.v", opcode = 0b00111)]
    pub type Vmv8rV = Row<WholeMove<Vr8>>;
}
