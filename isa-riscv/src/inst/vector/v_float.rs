//! V and the Zve subsets: floating point. Zvfh and Zvfhmin allow half precision in these, and add none.

use crate::feature::ZVE32F;
use crate::format::{
    CarryScalar, ExtractScalar, InsertScalar, MultiplyAddScalar, MultiplyAddVector, SplatScalar, VectorScalar,
    VectorUnary, VectorVector,
};
use crate::reg::{FRM, Fpr};
use crate::vector::shape::{APART_VS2, MASK_RESULT, REDUCTION, WIDE_RESULT, WIDE_VS2};

instructions! {
    /// The instructions of this module.
    pub static INSTRUCTIONS, each(requires = ZVE32F);

    /// Adds a vector.
    #[instruction(name = "vfadd.vv", opcode = 0b000000_001, reads(FRM))]
    pub struct VfaddVv(pub VectorVector);

    /// Adds a scalar.
    #[instruction(name = "vfadd.vf", opcode = 0b000000_101, reads(FRM))]
    pub struct VfaddVf(pub VectorScalar<Fpr>);

    /// Subtracts a vector.
    #[instruction(name = "vfsub.vv", opcode = 0b000010_001, reads(FRM))]
    pub struct VfsubVv(pub VectorVector);

    /// Subtracts a scalar.
    #[instruction(name = "vfsub.vf", opcode = 0b000010_101, reads(FRM))]
    pub struct VfsubVf(pub VectorScalar<Fpr>);

    /// Subtracts from a scalar.
    #[instruction(name = "vfrsub.vf", opcode = 0b100111_101, reads(FRM))]
    pub struct VfrsubVf(pub VectorScalar<Fpr>);

    /// Adds a vector, into wide elements.
    #[instruction(name = "vfwadd.vv", opcode = 0b110000_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwaddVv(pub VectorVector);

    /// Adds a scalar, into wide elements.
    #[instruction(name = "vfwadd.vf", opcode = 0b110000_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwaddVf(pub VectorScalar<Fpr>);

    /// Adds a vector, into wide elements. The first input is wide already.
    #[instruction(name = "vfwadd.wv", opcode = 0b110100_001, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub struct VfwaddWv(pub VectorVector);

    /// Adds a scalar, into wide elements. The first input is wide already.
    #[instruction(name = "vfwadd.wf", opcode = 0b110100_101, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub struct VfwaddWf(pub VectorScalar<Fpr>);

    /// Subtracts a vector, into wide elements.
    #[instruction(name = "vfwsub.vv", opcode = 0b110010_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwsubVv(pub VectorVector);

    /// Subtracts a scalar, into wide elements.
    #[instruction(name = "vfwsub.vf", opcode = 0b110010_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwsubVf(pub VectorScalar<Fpr>);

    /// Subtracts a vector, into wide elements. The first input is wide already.
    #[instruction(name = "vfwsub.wv", opcode = 0b110110_001, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub struct VfwsubWv(pub VectorVector);

    /// Subtracts a scalar, into wide elements. The first input is wide already.
    #[instruction(name = "vfwsub.wf", opcode = 0b110110_101, properties(WIDE_RESULT, WIDE_VS2), reads(FRM))]
    pub struct VfwsubWf(pub VectorScalar<Fpr>);

    /// Multiplies by a vector.
    #[instruction(name = "vfmul.vv", opcode = 0b100100_001, reads(FRM))]
    pub struct VfmulVv(pub VectorVector);

    /// Multiplies by a scalar.
    #[instruction(name = "vfmul.vf", opcode = 0b100100_101, reads(FRM))]
    pub struct VfmulVf(pub VectorScalar<Fpr>);

    /// Divides by a vector.
    #[instruction(name = "vfdiv.vv", opcode = 0b100000_001, reads(FRM))]
    pub struct VfdivVv(pub VectorVector);

    /// Divides by a scalar.
    #[instruction(name = "vfdiv.vf", opcode = 0b100000_101, reads(FRM))]
    pub struct VfdivVf(pub VectorScalar<Fpr>);

    /// Divides a scalar by each element.
    #[instruction(name = "vfrdiv.vf", opcode = 0b100001_101, reads(FRM))]
    pub struct VfrdivVf(pub VectorScalar<Fpr>);

    /// Multiplies by a vector, into wide elements.
    #[instruction(name = "vfwmul.vv", opcode = 0b111000_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwmulVv(pub VectorVector);

    /// Multiplies by a scalar, into wide elements.
    #[instruction(name = "vfwmul.vf", opcode = 0b111000_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwmulVf(pub VectorScalar<Fpr>);

    /// The product with a vector, plus the result.
    #[instruction(name = "vfmacc.vv", opcode = 0b101100_001, reads(FRM))]
    pub struct VfmaccVv(pub MultiplyAddVector);

    /// The product with a scalar, plus the result.
    #[instruction(name = "vfmacc.vf", opcode = 0b101100_101, reads(FRM))]
    pub struct VfmaccVf(pub MultiplyAddScalar<Fpr>);

    /// The negated product with a vector, less the result.
    #[instruction(name = "vfnmacc.vv", opcode = 0b101101_001, reads(FRM))]
    pub struct VfnmaccVv(pub MultiplyAddVector);

    /// The negated product with a scalar, less the result.
    #[instruction(name = "vfnmacc.vf", opcode = 0b101101_101, reads(FRM))]
    pub struct VfnmaccVf(pub MultiplyAddScalar<Fpr>);

    /// The product with a vector, less the result.
    #[instruction(name = "vfmsac.vv", opcode = 0b101110_001, reads(FRM))]
    pub struct VfmsacVv(pub MultiplyAddVector);

    /// The product with a scalar, less the result.
    #[instruction(name = "vfmsac.vf", opcode = 0b101110_101, reads(FRM))]
    pub struct VfmsacVf(pub MultiplyAddScalar<Fpr>);

    /// The negated product with a vector, plus the result.
    #[instruction(name = "vfnmsac.vv", opcode = 0b101111_001, reads(FRM))]
    pub struct VfnmsacVv(pub MultiplyAddVector);

    /// The negated product with a scalar, plus the result.
    #[instruction(name = "vfnmsac.vf", opcode = 0b101111_101, reads(FRM))]
    pub struct VfnmsacVf(pub MultiplyAddScalar<Fpr>);

    /// The result times a vector, plus `vs2`.
    #[instruction(name = "vfmadd.vv", opcode = 0b101000_001, reads(FRM))]
    pub struct VfmaddVv(pub MultiplyAddVector);

    /// The result times a scalar, plus `vs2`.
    #[instruction(name = "vfmadd.vf", opcode = 0b101000_101, reads(FRM))]
    pub struct VfmaddVf(pub MultiplyAddScalar<Fpr>);

    /// The negated result times a vector, less `vs2`.
    #[instruction(name = "vfnmadd.vv", opcode = 0b101001_001, reads(FRM))]
    pub struct VfnmaddVv(pub MultiplyAddVector);

    /// The negated result times a scalar, less `vs2`.
    #[instruction(name = "vfnmadd.vf", opcode = 0b101001_101, reads(FRM))]
    pub struct VfnmaddVf(pub MultiplyAddScalar<Fpr>);

    /// The result times a vector, less `vs2`.
    #[instruction(name = "vfmsub.vv", opcode = 0b101010_001, reads(FRM))]
    pub struct VfmsubVv(pub MultiplyAddVector);

    /// The result times a scalar, less `vs2`.
    #[instruction(name = "vfmsub.vf", opcode = 0b101010_101, reads(FRM))]
    pub struct VfmsubVf(pub MultiplyAddScalar<Fpr>);

    /// The negated result times a vector, plus `vs2`.
    #[instruction(name = "vfnmsub.vv", opcode = 0b101011_001, reads(FRM))]
    pub struct VfnmsubVv(pub MultiplyAddVector);

    /// The negated result times a scalar, plus `vs2`.
    #[instruction(name = "vfnmsub.vf", opcode = 0b101011_101, reads(FRM))]
    pub struct VfnmsubVf(pub MultiplyAddScalar<Fpr>);

    /// The product with a vector, plus a wide result.
    #[instruction(name = "vfwmacc.vv", opcode = 0b111100_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwmaccVv(pub MultiplyAddVector);

    /// The product with a scalar, plus a wide result.
    #[instruction(name = "vfwmacc.vf", opcode = 0b111100_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwmaccVf(pub MultiplyAddScalar<Fpr>);

    /// The negated product with a vector, less a wide result.
    #[instruction(name = "vfwnmacc.vv", opcode = 0b111101_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwnmaccVv(pub MultiplyAddVector);

    /// The negated product with a scalar, less a wide result.
    #[instruction(name = "vfwnmacc.vf", opcode = 0b111101_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwnmaccVf(pub MultiplyAddScalar<Fpr>);

    /// The product with a vector, less a wide result.
    #[instruction(name = "vfwmsac.vv", opcode = 0b111110_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwmsacVv(pub MultiplyAddVector);

    /// The product with a scalar, less a wide result.
    #[instruction(name = "vfwmsac.vf", opcode = 0b111110_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwmsacVf(pub MultiplyAddScalar<Fpr>);

    /// The negated product with a vector, plus a wide result.
    #[instruction(name = "vfwnmsac.vv", opcode = 0b111111_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwnmsacVv(pub MultiplyAddVector);

    /// The negated product with a scalar, plus a wide result.
    #[instruction(name = "vfwnmsac.vf", opcode = 0b111111_101, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwnmsacVf(pub MultiplyAddScalar<Fpr>);

    /// The minimum with a vector.
    #[instruction(name = "vfmin.vv", opcode = 0b000100_001)]
    pub struct VfminVv(pub VectorVector);

    /// The minimum with a scalar.
    #[instruction(name = "vfmin.vf", opcode = 0b000100_101)]
    pub struct VfminVf(pub VectorScalar<Fpr>);

    /// The maximum with a vector.
    #[instruction(name = "vfmax.vv", opcode = 0b000110_001)]
    pub struct VfmaxVv(pub VectorVector);

    /// The maximum with a scalar.
    #[instruction(name = "vfmax.vf", opcode = 0b000110_101)]
    pub struct VfmaxVf(pub VectorScalar<Fpr>);

    /// Takes the sign of a vector.
    #[instruction(name = "vfsgnj.vv", opcode = 0b001000_001)]
    pub struct VfsgnjVv(pub VectorVector);

    /// Takes the sign of a scalar.
    #[instruction(name = "vfsgnj.vf", opcode = 0b001000_101)]
    pub struct VfsgnjVf(pub VectorScalar<Fpr>);

    /// Takes the opposite sign of a vector.
    #[instruction(name = "vfsgnjn.vv", opcode = 0b001001_001, alias("vfneg.v {vd}, {vs2}{?, {vm}}", vs1 = vs2))]
    pub struct VfsgnjnVv(pub VectorVector);

    /// Takes the opposite sign of a scalar.
    #[instruction(name = "vfsgnjn.vf", opcode = 0b001001_101)]
    pub struct VfsgnjnVf(pub VectorScalar<Fpr>);

    /// Multiplies the sign by that of a vector.
    #[instruction(name = "vfsgnjx.vv", opcode = 0b001010_001, alias("vfabs.v {vd}, {vs2}{?, {vm}}", vs1 = vs2))]
    pub struct VfsgnjxVv(pub VectorVector);

    /// Multiplies the sign by that of a scalar.
    #[instruction(name = "vfsgnjx.vf", opcode = 0b001010_101)]
    pub struct VfsgnjxVf(pub VectorScalar<Fpr>);

    /// Compares for equal to a vector.
    #[instruction(name = "vmfeq.vv", opcode = 0b011000_001, properties(MASK_RESULT))]
    pub struct VmfeqVv(pub VectorVector);

    /// Compares for equal to a scalar.
    #[instruction(name = "vmfeq.vf", opcode = 0b011000_101, properties(MASK_RESULT))]
    pub struct VmfeqVf(pub VectorScalar<Fpr>);

    /// Compares for not equal to a vector.
    #[instruction(name = "vmfne.vv", opcode = 0b011100_001, properties(MASK_RESULT))]
    pub struct VmfneVv(pub VectorVector);

    /// Compares for not equal to a scalar.
    #[instruction(name = "vmfne.vf", opcode = 0b011100_101, properties(MASK_RESULT))]
    pub struct VmfneVf(pub VectorScalar<Fpr>);

    /// Compares for less than a vector.
    #[instruction(name = "vmflt.vv", opcode = 0b011011_001, properties(MASK_RESULT))]
    #[instruction(alias("vmfgt.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub struct VmfltVv(pub VectorVector);

    /// Compares for less than a scalar.
    #[instruction(name = "vmflt.vf", opcode = 0b011011_101, properties(MASK_RESULT))]
    pub struct VmfltVf(pub VectorScalar<Fpr>);

    /// Compares for at most a vector.
    #[instruction(name = "vmfle.vv", opcode = 0b011001_001, properties(MASK_RESULT))]
    #[instruction(alias("vmfge.vv {vd}, {vs1}, {vs2}{?, {vm}}", parse_only))]
    pub struct VmfleVv(pub VectorVector);

    /// Compares for at most a scalar.
    #[instruction(name = "vmfle.vf", opcode = 0b011001_101, properties(MASK_RESULT))]
    pub struct VmfleVf(pub VectorScalar<Fpr>);

    /// Compares for greater than a scalar.
    #[instruction(name = "vmfgt.vf", opcode = 0b011101_101, properties(MASK_RESULT))]
    pub struct VmfgtVf(pub VectorScalar<Fpr>);

    /// Compares for at least a scalar.
    #[instruction(name = "vmfge.vf", opcode = 0b011111_101, properties(MASK_RESULT))]
    pub struct VmfgeVf(pub VectorScalar<Fpr>);

    /// Takes a scalar where `v0` is set, and else `vs2`.
    #[instruction(name = "vfmerge.vfm", opcode = 0b010111_101)]
    pub struct VfmergeVfm(pub CarryScalar<Fpr>);

    /// Moves elements up by one, and brings in a scalar.
    #[instruction(name = "vfslide1up.vf", opcode = 0b001110_101, properties(APART_VS2))]
    pub struct Vfslide1upVf(pub VectorScalar<Fpr>);

    /// Moves elements down by one, and brings in a scalar.
    #[instruction(name = "vfslide1down.vf", opcode = 0b001111_101)]
    pub struct Vfslide1downVf(pub VectorScalar<Fpr>);

    /// The sum of all elements, in order.
    #[instruction(name = "vfredosum.vs", opcode = 0b000011_001, properties(REDUCTION), reads(FRM))]
    pub struct VfredosumVs(pub VectorVector);

    /// The sum of all elements, in any order.
    #[instruction(name = "vfredusum.vs", opcode = 0b000001_001, properties(REDUCTION), reads(FRM), also("vfredsum.vs"))]
    pub struct VfredusumVs(pub VectorVector);

    /// The least element.
    #[instruction(name = "vfredmin.vs", opcode = 0b000101_001, properties(REDUCTION))]
    pub struct VfredminVs(pub VectorVector);

    /// The greatest element.
    #[instruction(name = "vfredmax.vs", opcode = 0b000111_001, properties(REDUCTION))]
    pub struct VfredmaxVs(pub VectorVector);

    /// The wide sum of all elements, in order.
    #[instruction(name = "vfwredosum.vs", opcode = 0b110011_001, properties(REDUCTION, WIDE_RESULT), reads(FRM))]
    pub struct VfwredosumVs(pub VectorVector);

    /// The wide sum of all elements, in any order.
    #[instruction(name = "vfwredusum.vs", opcode = 0b110001_001, properties(REDUCTION, WIDE_RESULT), reads(FRM))]
    #[instruction(also("vfwredsum.vs"))]
    pub struct VfwredusumVs(pub VectorVector);

    /// Copies a float to every element.
    #[instruction(name = "vfmv.v.f", opcode = 0b010111_101)]
    pub struct VfmvVF(pub SplatScalar<Fpr>);

    /// Copies the first element to a floating-point register.
    #[instruction(name = "vfmv.f.s", opcode = 0b010000_001)]
    pub struct VfmvFS(pub ExtractScalar<Fpr>);

    /// Copies a floating-point register to the first element.
    #[instruction(name = "vfmv.s.f", opcode = 0b010000_101)]
    pub struct VfmvSF(pub InsertScalar<Fpr>);

    /// The square root.
    #[instruction(name = "vfsqrt.v", opcode = 0b010011_00000_001, reads(FRM))]
    pub struct VfsqrtV(pub VectorUnary);

    /// The reciprocal of the square root, to 7 bits.
    #[instruction(name = "vfrsqrt7.v", opcode = 0b010011_00100_001)]
    pub struct Vfrsqrt7V(pub VectorUnary);

    /// The reciprocal, to 7 bits.
    #[instruction(name = "vfrec7.v", opcode = 0b010011_00101_001, reads(FRM))]
    pub struct Vfrec7V(pub VectorUnary);

    /// Classifies each element.
    #[instruction(name = "vfclass.v", opcode = 0b010011_10000_001)]
    pub struct VfclassV(pub VectorUnary);

    /// Converts floats to unsigned integers.
    #[instruction(name = "vfcvt.xu.f.v", opcode = 0b010010_00000_001, reads(FRM))]
    pub struct VfcvtXuFV(pub VectorUnary);

    /// Converts floats to signed integers.
    #[instruction(name = "vfcvt.x.f.v", opcode = 0b010010_00001_001, reads(FRM))]
    pub struct VfcvtXFV(pub VectorUnary);

    /// Converts floats to unsigned integers, towards zero.
    #[instruction(name = "vfcvt.rtz.xu.f.v", opcode = 0b010010_00110_001)]
    pub struct VfcvtRtzXuFV(pub VectorUnary);

    /// Converts floats to signed integers, towards zero.
    #[instruction(name = "vfcvt.rtz.x.f.v", opcode = 0b010010_00111_001)]
    pub struct VfcvtRtzXFV(pub VectorUnary);

    /// Converts unsigned integers to floats.
    #[instruction(name = "vfcvt.f.xu.v", opcode = 0b010010_00010_001, reads(FRM))]
    pub struct VfcvtFXuV(pub VectorUnary);

    /// Converts signed integers to floats.
    #[instruction(name = "vfcvt.f.x.v", opcode = 0b010010_00011_001, reads(FRM))]
    pub struct VfcvtFXV(pub VectorUnary);

    /// Converts floats to unsigned integers of twice the width.
    #[instruction(name = "vfwcvt.xu.f.v", opcode = 0b010010_01000_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwcvtXuFV(pub VectorUnary);

    /// Converts floats to signed integers of twice the width.
    #[instruction(name = "vfwcvt.x.f.v", opcode = 0b010010_01001_001, properties(WIDE_RESULT), reads(FRM))]
    pub struct VfwcvtXFV(pub VectorUnary);

    /// Converts floats to unsigned integers of twice the width, towards zero.
    #[instruction(name = "vfwcvt.rtz.xu.f.v", opcode = 0b010010_01110_001, properties(WIDE_RESULT))]
    pub struct VfwcvtRtzXuFV(pub VectorUnary);

    /// Converts floats to signed integers of twice the width, towards zero.
    #[instruction(name = "vfwcvt.rtz.x.f.v", opcode = 0b010010_01111_001, properties(WIDE_RESULT))]
    pub struct VfwcvtRtzXFV(pub VectorUnary);

    /// Converts unsigned integers to floats of twice the width.
    #[instruction(name = "vfwcvt.f.xu.v", opcode = 0b010010_01010_001, properties(WIDE_RESULT))]
    pub struct VfwcvtFXuV(pub VectorUnary);

    /// Converts signed integers to floats of twice the width.
    #[instruction(name = "vfwcvt.f.x.v", opcode = 0b010010_01011_001, properties(WIDE_RESULT))]
    pub struct VfwcvtFXV(pub VectorUnary);

    /// Converts floats to floats of twice the width.
    #[instruction(name = "vfwcvt.f.f.v", opcode = 0b010010_01100_001, properties(WIDE_RESULT))]
    pub struct VfwcvtFFV(pub VectorUnary);

    /// Converts floats to unsigned integers of half the width.
    #[instruction(name = "vfncvt.xu.f.w", opcode = 0b010010_10000_001, properties(WIDE_VS2), reads(FRM))]
    pub struct VfncvtXuFW(pub VectorUnary);

    /// Converts floats to signed integers of half the width.
    #[instruction(name = "vfncvt.x.f.w", opcode = 0b010010_10001_001, properties(WIDE_VS2), reads(FRM))]
    pub struct VfncvtXFW(pub VectorUnary);

    /// Converts floats to unsigned integers of half the width, towards zero.
    #[instruction(name = "vfncvt.rtz.xu.f.w", opcode = 0b010010_10110_001, properties(WIDE_VS2))]
    pub struct VfncvtRtzXuFW(pub VectorUnary);

    /// Converts floats to signed integers of half the width, towards zero.
    #[instruction(name = "vfncvt.rtz.x.f.w", opcode = 0b010010_10111_001, properties(WIDE_VS2))]
    pub struct VfncvtRtzXFW(pub VectorUnary);

    /// Converts unsigned integers to floats of half the width.
    #[instruction(name = "vfncvt.f.xu.w", opcode = 0b010010_10010_001, properties(WIDE_VS2), reads(FRM))]
    pub struct VfncvtFXuW(pub VectorUnary);

    /// Converts signed integers to floats of half the width.
    #[instruction(name = "vfncvt.f.x.w", opcode = 0b010010_10011_001, properties(WIDE_VS2), reads(FRM))]
    pub struct VfncvtFXW(pub VectorUnary);

    /// Converts floats to floats of half the width.
    #[instruction(name = "vfncvt.f.f.w", opcode = 0b010010_10100_001, properties(WIDE_VS2), reads(FRM))]
    pub struct VfncvtFFW(pub VectorUnary);

    /// Converts floats to floats of half the width, rounding to odd.
    #[instruction(name = "vfncvt.rod.f.f.w", opcode = 0b010010_10101_001, properties(WIDE_VS2))]
    pub struct VfncvtRodFFW(pub VectorUnary);
}
