//! V and the Zve subsets: floating point. Zvfh and Zvfhmin allow half precision in these, and add none.

use crate::format::{
    CarryScalar, ExtractScalar, InsertScalar, MultiplyAddScalar, MultiplyAddVector, SplatScalar, VectorScalar,
    VectorUnary, VectorVector,
};
use crate::rules::shape::{
    APART_VS2, FLOAT_ELEMENTS, MASK_RESULT, MINIMAL_HALF, NARROW_INTEGERS, REDUCTION, WIDE_INTEGERS, WIDE_RESULT,
    WIDE_VS2,
};
use base::feature::ZVE32F;
use base::reg::{FRM, Fpr};

base::instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32F, properties(FLOAT_ELEMENTS));

    /// Adds a vector.
    #[instruction(name = "vfadd.vv", opcode = 0b000000_001, reads(FRM))]
    pub type VfaddVv = Row<VectorVector>;

    /// Adds a scalar.
    #[instruction(name = "vfadd.vf", opcode = 0b000000_101, reads(FRM))]
    pub type VfaddVf = Row<VectorScalar<Fpr>>;

    /// Subtracts a vector.
    #[instruction(name = "vfsub.vv", opcode = 0b000010_001, reads(FRM))]
    pub type VfsubVv = Row<VectorVector>;

    /// Subtracts a scalar.
    #[instruction(name = "vfsub.vf", opcode = 0b000010_101, reads(FRM))]
    pub type VfsubVf = Row<VectorScalar<Fpr>>;

    /// Subtracts from a scalar.
    #[instruction(name = "vfrsub.vf", opcode = 0b100111_101, reads(FRM))]
    pub type VfrsubVf = Row<VectorScalar<Fpr>>;

    /// Adds a vector, into wide elements.
    #[instruction(name = "vfwadd.vv", opcode = 0b110000_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwaddVv = Row<VectorVector>;

    /// Adds a scalar, into wide elements.
    #[instruction(name = "vfwadd.vf", opcode = 0b110000_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwaddVf = Row<VectorScalar<Fpr>>;

    /// Adds a vector, into wide elements. The first input is wide already.
    #[instruction(name = "vfwadd.wv", opcode = 0b110100_001, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub type VfwaddWv = Row<VectorVector>;

    /// Adds a scalar, into wide elements. The first input is wide already.
    #[instruction(name = "vfwadd.wf", opcode = 0b110100_101, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub type VfwaddWf = Row<VectorScalar<Fpr>>;

    /// Subtracts a vector, into wide elements.
    #[instruction(name = "vfwsub.vv", opcode = 0b110010_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwsubVv = Row<VectorVector>;

    /// Subtracts a scalar, into wide elements.
    #[instruction(name = "vfwsub.vf", opcode = 0b110010_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwsubVf = Row<VectorScalar<Fpr>>;

    /// Subtracts a vector, into wide elements. The first input is wide already.
    #[instruction(name = "vfwsub.wv", opcode = 0b110110_001, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub type VfwsubWv = Row<VectorVector>;

    /// Subtracts a scalar, into wide elements. The first input is wide already.
    #[instruction(name = "vfwsub.wf", opcode = 0b110110_101, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub type VfwsubWf = Row<VectorScalar<Fpr>>;

    /// Multiplies by a vector.
    #[instruction(name = "vfmul.vv", opcode = 0b100100_001, reads(FRM))]
    pub type VfmulVv = Row<VectorVector>;

    /// Multiplies by a scalar.
    #[instruction(name = "vfmul.vf", opcode = 0b100100_101, reads(FRM))]
    pub type VfmulVf = Row<VectorScalar<Fpr>>;

    /// Divides by a vector.
    #[instruction(name = "vfdiv.vv", opcode = 0b100000_001, reads(FRM))]
    pub type VfdivVv = Row<VectorVector>;

    /// Divides by a scalar.
    #[instruction(name = "vfdiv.vf", opcode = 0b100000_101, reads(FRM))]
    pub type VfdivVf = Row<VectorScalar<Fpr>>;

    /// Divides a scalar by each element.
    #[instruction(name = "vfrdiv.vf", opcode = 0b100001_101, reads(FRM))]
    pub type VfrdivVf = Row<VectorScalar<Fpr>>;

    /// Multiplies by a vector, into wide elements.
    #[instruction(name = "vfwmul.vv", opcode = 0b111000_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwmulVv = Row<VectorVector>;

    /// Multiplies by a scalar, into wide elements.
    #[instruction(name = "vfwmul.vf", opcode = 0b111000_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwmulVf = Row<VectorScalar<Fpr>>;

    /// The product with a vector, plus the result.
    #[instruction(name = "vfmacc.vv", opcode = 0b101100_001, reads(FRM))]
    pub type VfmaccVv = Row<MultiplyAddVector>;

    /// The product with a scalar, plus the result.
    #[instruction(name = "vfmacc.vf", opcode = 0b101100_101, reads(FRM))]
    pub type VfmaccVf = Row<MultiplyAddScalar<Fpr>>;

    /// The negated product with a vector, less the result.
    #[instruction(name = "vfnmacc.vv", opcode = 0b101101_001, reads(FRM))]
    pub type VfnmaccVv = Row<MultiplyAddVector>;

    /// The negated product with a scalar, less the result.
    #[instruction(name = "vfnmacc.vf", opcode = 0b101101_101, reads(FRM))]
    pub type VfnmaccVf = Row<MultiplyAddScalar<Fpr>>;

    /// The product with a vector, less the result.
    #[instruction(name = "vfmsac.vv", opcode = 0b101110_001, reads(FRM))]
    pub type VfmsacVv = Row<MultiplyAddVector>;

    /// The product with a scalar, less the result.
    #[instruction(name = "vfmsac.vf", opcode = 0b101110_101, reads(FRM))]
    pub type VfmsacVf = Row<MultiplyAddScalar<Fpr>>;

    /// The negated product with a vector, plus the result.
    #[instruction(name = "vfnmsac.vv", opcode = 0b101111_001, reads(FRM))]
    pub type VfnmsacVv = Row<MultiplyAddVector>;

    /// The negated product with a scalar, plus the result.
    #[instruction(name = "vfnmsac.vf", opcode = 0b101111_101, reads(FRM))]
    pub type VfnmsacVf = Row<MultiplyAddScalar<Fpr>>;

    /// The result times a vector, plus `vs2`.
    #[instruction(name = "vfmadd.vv", opcode = 0b101000_001, reads(FRM))]
    pub type VfmaddVv = Row<MultiplyAddVector>;

    /// The result times a scalar, plus `vs2`.
    #[instruction(name = "vfmadd.vf", opcode = 0b101000_101, reads(FRM))]
    pub type VfmaddVf = Row<MultiplyAddScalar<Fpr>>;

    /// The negated result times a vector, less `vs2`.
    #[instruction(name = "vfnmadd.vv", opcode = 0b101001_001, reads(FRM))]
    pub type VfnmaddVv = Row<MultiplyAddVector>;

    /// The negated result times a scalar, less `vs2`.
    #[instruction(name = "vfnmadd.vf", opcode = 0b101001_101, reads(FRM))]
    pub type VfnmaddVf = Row<MultiplyAddScalar<Fpr>>;

    /// The result times a vector, less `vs2`.
    #[instruction(name = "vfmsub.vv", opcode = 0b101010_001, reads(FRM))]
    pub type VfmsubVv = Row<MultiplyAddVector>;

    /// The result times a scalar, less `vs2`.
    #[instruction(name = "vfmsub.vf", opcode = 0b101010_101, reads(FRM))]
    pub type VfmsubVf = Row<MultiplyAddScalar<Fpr>>;

    /// The negated result times a vector, plus `vs2`.
    #[instruction(name = "vfnmsub.vv", opcode = 0b101011_001, reads(FRM))]
    pub type VfnmsubVv = Row<MultiplyAddVector>;

    /// The negated result times a scalar, plus `vs2`.
    #[instruction(name = "vfnmsub.vf", opcode = 0b101011_101, reads(FRM))]
    pub type VfnmsubVf = Row<MultiplyAddScalar<Fpr>>;

    /// The product with a vector, plus a wide result.
    #[instruction(name = "vfwmacc.vv", opcode = 0b111100_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwmaccVv = Row<MultiplyAddVector>;

    /// The product with a scalar, plus a wide result.
    #[instruction(name = "vfwmacc.vf", opcode = 0b111100_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwmaccVf = Row<MultiplyAddScalar<Fpr>>;

    /// The negated product with a vector, less a wide result.
    #[instruction(name = "vfwnmacc.vv", opcode = 0b111101_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwnmaccVv = Row<MultiplyAddVector>;

    /// The negated product with a scalar, less a wide result.
    #[instruction(name = "vfwnmacc.vf", opcode = 0b111101_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwnmaccVf = Row<MultiplyAddScalar<Fpr>>;

    /// The product with a vector, less a wide result.
    #[instruction(name = "vfwmsac.vv", opcode = 0b111110_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwmsacVv = Row<MultiplyAddVector>;

    /// The product with a scalar, less a wide result.
    #[instruction(name = "vfwmsac.vf", opcode = 0b111110_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwmsacVf = Row<MultiplyAddScalar<Fpr>>;

    /// The negated product with a vector, plus a wide result.
    #[instruction(name = "vfwnmsac.vv", opcode = 0b111111_001, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwnmsacVv = Row<MultiplyAddVector>;

    /// The negated product with a scalar, plus a wide result.
    #[instruction(name = "vfwnmsac.vf", opcode = 0b111111_101, properties(WIDE_RESULT), reads(FRM))]
    pub type VfwnmsacVf = Row<MultiplyAddScalar<Fpr>>;

    /// The minimum with a vector.
    #[instruction(name = "vfmin.vv", opcode = 0b000100_001)]
    pub type VfminVv = Row<VectorVector>;

    /// The minimum with a scalar.
    #[instruction(name = "vfmin.vf", opcode = 0b000100_101)]
    pub type VfminVf = Row<VectorScalar<Fpr>>;

    /// The maximum with a vector.
    #[instruction(name = "vfmax.vv", opcode = 0b000110_001)]
    pub type VfmaxVv = Row<VectorVector>;

    /// The maximum with a scalar.
    #[instruction(name = "vfmax.vf", opcode = 0b000110_101)]
    pub type VfmaxVf = Row<VectorScalar<Fpr>>;

    /// Takes the sign of a vector.
    #[instruction(name = "vfsgnj.vv", opcode = 0b001000_001)]
    pub type VfsgnjVv = Row<VectorVector>;

    /// Takes the sign of a scalar.
    #[instruction(name = "vfsgnj.vf", opcode = 0b001000_101)]
    pub type VfsgnjVf = Row<VectorScalar<Fpr>>;

    /// Takes the opposite sign of a vector.
    #[instruction(name = "vfsgnjn.vv", opcode = 0b001001_001, alias("vfneg.v {vd}, {vs2}{?, {vm}}", vs1 = vs2))]
    pub type VfsgnjnVv = Row<VectorVector>;

    /// Takes the opposite sign of a scalar.
    #[instruction(name = "vfsgnjn.vf", opcode = 0b001001_101)]
    pub type VfsgnjnVf = Row<VectorScalar<Fpr>>;

    /// Multiplies the sign by that of a vector.
    #[instruction(name = "vfsgnjx.vv", opcode = 0b001010_001, alias("vfabs.v {vd}, {vs2}{?, {vm}}", vs1 = vs2))]
    pub type VfsgnjxVv = Row<VectorVector>;

    /// Multiplies the sign by that of a scalar.
    #[instruction(name = "vfsgnjx.vf", opcode = 0b001010_101)]
    pub type VfsgnjxVf = Row<VectorScalar<Fpr>>;

    /// Compares for equal to a vector.
    #[instruction(name = "vmfeq.vv", opcode = 0b011000_001, properties(MASK_RESULT))]
    pub type VmfeqVv = Row<VectorVector>;

    /// Compares for equal to a scalar.
    #[instruction(name = "vmfeq.vf", opcode = 0b011000_101, properties(MASK_RESULT))]
    pub type VmfeqVf = Row<VectorScalar<Fpr>>;

    /// Compares for not equal to a vector.
    #[instruction(name = "vmfne.vv", opcode = 0b011100_001, properties(MASK_RESULT))]
    pub type VmfneVv = Row<VectorVector>;

    /// Compares for not equal to a scalar.
    #[instruction(name = "vmfne.vf", opcode = 0b011100_101, properties(MASK_RESULT))]
    pub type VmfneVf = Row<VectorScalar<Fpr>>;

    /// Compares for less than a vector.
    #[instruction(name = "vmflt.vv", opcode = 0b011011_001, properties(MASK_RESULT))]
    #[instruction(alias("vmfgt.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub type VmfltVv = Row<VectorVector>;

    /// Compares for less than a scalar.
    #[instruction(name = "vmflt.vf", opcode = 0b011011_101, properties(MASK_RESULT))]
    pub type VmfltVf = Row<VectorScalar<Fpr>>;

    /// Compares for at most a vector.
    #[instruction(name = "vmfle.vv", opcode = 0b011001_001, properties(MASK_RESULT))]
    #[instruction(alias("vmfge.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub type VmfleVv = Row<VectorVector>;

    /// Compares for at most a scalar.
    #[instruction(name = "vmfle.vf", opcode = 0b011001_101, properties(MASK_RESULT))]
    pub type VmfleVf = Row<VectorScalar<Fpr>>;

    /// Compares for greater than a scalar.
    #[instruction(name = "vmfgt.vf", opcode = 0b011101_101, properties(MASK_RESULT))]
    pub type VmfgtVf = Row<VectorScalar<Fpr>>;

    /// Compares for at least a scalar.
    #[instruction(name = "vmfge.vf", opcode = 0b011111_101, properties(MASK_RESULT))]
    pub type VmfgeVf = Row<VectorScalar<Fpr>>;

    /// Takes a scalar where `v0` is set, and else `vs2`.
    #[instruction(name = "vfmerge.vfm", opcode = 0b010111_101)]
    pub type VfmergeVfm = Row<CarryScalar<Fpr>>;

    /// Moves elements up by one, and brings in a scalar.
    #[instruction(name = "vfslide1up.vf", opcode = 0b001110_101, properties(APART_VS2))]
    pub type Vfslide1upVf = Row<VectorScalar<Fpr>>;

    /// Moves elements down by one, and brings in a scalar.
    #[instruction(name = "vfslide1down.vf", opcode = 0b001111_101)]
    pub type Vfslide1downVf = Row<VectorScalar<Fpr>>;

    /// The sum of all elements, in order.
    #[instruction(name = "vfredosum.vs", opcode = 0b000011_001, properties(REDUCTION), reads(FRM))]
    pub type VfredosumVs = Row<VectorVector>;

    /// The sum of all elements, in any order.
    #[instruction(name = "vfredusum.vs", opcode = 0b000001_001, properties(REDUCTION), reads(FRM), also("vfredsum.vs"))]
    pub type VfredusumVs = Row<VectorVector>;

    /// The least element.
    #[instruction(name = "vfredmin.vs", opcode = 0b000101_001, properties(REDUCTION))]
    pub type VfredminVs = Row<VectorVector>;

    /// The greatest element.
    #[instruction(name = "vfredmax.vs", opcode = 0b000111_001, properties(REDUCTION))]
    pub type VfredmaxVs = Row<VectorVector>;

    /// The wide sum of all elements, in order.
    #[instruction(name = "vfwredosum.vs", opcode = 0b110011_001, properties(REDUCTION, WIDE_RESULT), reads(FRM))]
    pub type VfwredosumVs = Row<VectorVector>;

    /// The wide sum of all elements, in any order.
    #[instruction(name = "vfwredusum.vs", opcode = 0b110001_001, properties(REDUCTION, WIDE_RESULT), reads(FRM))]
    #[instruction(also("vfwredsum.vs"))]
    pub type VfwredusumVs = Row<VectorVector>;

    /// Copies a float to every element.
    #[instruction(name = "vfmv.v.f", opcode = 0b010111_101)]
    pub type VfmvVF = Row<SplatScalar<Fpr>>;

    /// Copies the first element to a floating-point register.
    #[instruction(name = "vfmv.f.s", opcode = 0b010000_001)]
    pub type VfmvFS = Row<ExtractScalar<Fpr>>;

    /// Copies a floating-point register to the first element.
    #[instruction(name = "vfmv.s.f", opcode = 0b010000_101)]
    pub type VfmvSF = Row<InsertScalar<Fpr>>;

    /// The square root.
    #[instruction(name = "vfsqrt.v", opcode = 0b010011_00000_001, reads(FRM))]
    pub type VfsqrtV = Row<VectorUnary>;

    /// The reciprocal of the square root, to 7 bits.
    #[instruction(name = "vfrsqrt7.v", opcode = 0b010011_00100_001)]
    pub type Vfrsqrt7V = Row<VectorUnary>;

    /// The reciprocal, to 7 bits.
    #[instruction(name = "vfrec7.v", opcode = 0b010011_00101_001, reads(FRM))]
    pub type Vfrec7V = Row<VectorUnary>;

    /// Classifies each element.
    #[instruction(name = "vfclass.v", opcode = 0b010011_10000_001)]
    pub type VfclassV = Row<VectorUnary>;

    /// Converts floats to unsigned integers.
    #[instruction(name = "vfcvt.xu.f.v", opcode = 0b010010_00000_001, reads(FRM))]
    pub type VfcvtXuFV = Row<VectorUnary>;

    /// Converts floats to signed integers.
    #[instruction(name = "vfcvt.x.f.v", opcode = 0b010010_00001_001, reads(FRM))]
    pub type VfcvtXFV = Row<VectorUnary>;

    /// Converts floats to unsigned integers, towards zero.
    #[instruction(name = "vfcvt.rtz.xu.f.v", opcode = 0b010010_00110_001)]
    pub type VfcvtRtzXuFV = Row<VectorUnary>;

    /// Converts floats to signed integers, towards zero.
    #[instruction(name = "vfcvt.rtz.x.f.v", opcode = 0b010010_00111_001)]
    pub type VfcvtRtzXFV = Row<VectorUnary>;

    /// Converts unsigned integers to floats.
    #[instruction(name = "vfcvt.f.xu.v", opcode = 0b010010_00010_001, reads(FRM))]
    pub type VfcvtFXuV = Row<VectorUnary>;

    /// Converts signed integers to floats.
    #[instruction(name = "vfcvt.f.x.v", opcode = 0b010010_00011_001, reads(FRM))]
    pub type VfcvtFXV = Row<VectorUnary>;

    /// Converts floats to unsigned integers of twice the width.
    #[instruction(name = "vfwcvt.xu.f.v", opcode = 0b010010_01000_001, properties(WIDE_RESULT), reads(FRM))]
    #[instruction(properties(WIDE_INTEGERS))]
    pub type VfwcvtXuFV = Row<VectorUnary>;

    /// Converts floats to signed integers of twice the width.
    #[instruction(name = "vfwcvt.x.f.v", opcode = 0b010010_01001_001, properties(WIDE_RESULT), reads(FRM))]
    #[instruction(properties(WIDE_INTEGERS))]
    pub type VfwcvtXFV = Row<VectorUnary>;

    /// Converts floats to unsigned integers of twice the width, towards zero.
    #[instruction(name = "vfwcvt.rtz.xu.f.v", opcode = 0b010010_01110_001, properties(WIDE_RESULT, WIDE_INTEGERS))]
    pub type VfwcvtRtzXuFV = Row<VectorUnary>;

    /// Converts floats to signed integers of twice the width, towards zero.
    #[instruction(name = "vfwcvt.rtz.x.f.v", opcode = 0b010010_01111_001, properties(WIDE_RESULT, WIDE_INTEGERS))]
    pub type VfwcvtRtzXFV = Row<VectorUnary>;

    /// Converts unsigned integers to floats of twice the width.
    #[instruction(name = "vfwcvt.f.xu.v", opcode = 0b010010_01010_001, properties(WIDE_RESULT, NARROW_INTEGERS))]
    pub type VfwcvtFXuV = Row<VectorUnary>;

    /// Converts signed integers to floats of twice the width.
    #[instruction(name = "vfwcvt.f.x.v", opcode = 0b010010_01011_001, properties(WIDE_RESULT, NARROW_INTEGERS))]
    pub type VfwcvtFXV = Row<VectorUnary>;

    /// Converts floats to floats of twice the width.
    #[instruction(name = "vfwcvt.f.f.v", opcode = 0b010010_01100_001, properties(WIDE_RESULT, MINIMAL_HALF))]
    pub type VfwcvtFFV = Row<VectorUnary>;

    /// Converts floats to unsigned integers of half the width.
    #[instruction(name = "vfncvt.xu.f.w", opcode = 0b010010_10000_001, properties(WIDE_VS2), reads(FRM))]
    #[instruction(properties(NARROW_INTEGERS))]
    pub type VfncvtXuFW = Row<VectorUnary>;

    /// Converts floats to signed integers of half the width.
    #[instruction(name = "vfncvt.x.f.w", opcode = 0b010010_10001_001, properties(WIDE_VS2), reads(FRM))]
    #[instruction(properties(NARROW_INTEGERS))]
    pub type VfncvtXFW = Row<VectorUnary>;

    /// Converts floats to unsigned integers of half the width, towards zero.
    #[instruction(name = "vfncvt.rtz.xu.f.w", opcode = 0b010010_10110_001, properties(WIDE_VS2, NARROW_INTEGERS))]
    pub type VfncvtRtzXuFW = Row<VectorUnary>;

    /// Converts floats to signed integers of half the width, towards zero.
    #[instruction(name = "vfncvt.rtz.x.f.w", opcode = 0b010010_10111_001, properties(WIDE_VS2, NARROW_INTEGERS))]
    pub type VfncvtRtzXFW = Row<VectorUnary>;

    /// Converts unsigned integers to floats of half the width.
    #[instruction(name = "vfncvt.f.xu.w", opcode = 0b010010_10010_001, properties(WIDE_VS2, WIDE_INTEGERS), reads(FRM))]
    pub type VfncvtFXuW = Row<VectorUnary>;

    /// Converts signed integers to floats of half the width.
    #[instruction(name = "vfncvt.f.x.w", opcode = 0b010010_10011_001, properties(WIDE_VS2, WIDE_INTEGERS), reads(FRM))]
    pub type VfncvtFXW = Row<VectorUnary>;

    /// Converts floats to floats of half the width.
    #[instruction(name = "vfncvt.f.f.w", opcode = 0b010010_10100_001, properties(WIDE_VS2, MINIMAL_HALF), reads(FRM))]
    pub type VfncvtFFW = Row<VectorUnary>;

    /// Converts floats to floats of half the width, rounding to odd.
    #[instruction(name = "vfncvt.rod.f.f.w", opcode = 0b010010_10101_001, properties(WIDE_VS2))]
    pub type VfncvtRodFFW = Row<VectorUnary>;
}
