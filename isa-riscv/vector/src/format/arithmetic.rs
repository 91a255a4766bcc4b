//! The formats of the vector instructions that compute. The opcode is `funct6` and `funct3`, unless one says otherwise.

use isa_core::Operand;

use crate::rules::shape::{MASK_VS2, SINGLE_RESULT, SINGLE_VS2};
use crate::rules::{mask_overlap, one_width, source_overlap};
use base::operand::Mask;
use base::operand::class::{ONLY_V0, SIMM5};
use base::reg::{V0, VL, VTYPE};
use base::{Gpr, Vr};

base::formats! {
    /// Two vectors.
    #[format(syntax = "{vd}, {vs2}, {vs1}{?, {vm}}", mir(vd, vs2, vs1, vm))]
    #[format(encoding(opcode[8:3] vm vs2[4:0] vs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct VectorVector {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input.
        pub vs1: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// A vector and a scalar.
    #[format(syntax = "{vd}, {vs2}, {rs1}{?, {vm}}", mir(vd, vs2, rs1, vm))]
    #[format(encoding(opcode[8:3] vm vs2[4:0] rs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct VectorScalar<S: Operand = Gpr> {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        pub rs1: S,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// A vector and a signed constant.
    #[format(syntax = "{vd}, {vs2}, {imm}{?, {vm}}", mir(vd, vs2, imm, vm))]
    #[format(encoding(opcode[8:3] vm vs2[4:0] imm[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct VectorSigned {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        #[operand(class = SIMM5)]
        pub imm: i32,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// A vector and an unsigned constant.
    #[format(syntax = "{vd}, {vs2}, {imm}{?, {vm}}", mir(vd, vs2, imm, vm))]
    #[format(encoding(opcode[8:3] vm vs2[4:0] imm[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct VectorUnsigned {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// An amount or an index.
        #[operand(range = 0..=31)]
        pub imm: u32,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// A vector and a six-bit constant.
    #[format(syntax = "{vd}, {vs2}, {imm}{?, {vm}}", mir(vd, vs2, imm, vm))]
    #[format(encoding(01010 imm[5] vm vs2[4:0] imm[4:0] 011 vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, one_width))]
    pub struct VectorRotate {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The input.
        pub vs2: Vr,
        /// The amount.
        #[operand(range = 0..=63)]
        pub imm: u32,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// One vector. The opcode has the `vs1` field too.
    #[format(syntax = "{vd}, {vs2}{?, {vm}}", mir(vd, vs2, vm))]
    #[format(encoding(opcode[13:8] vm vs2[4:0] opcode[7:3] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct VectorUnary {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The input.
        pub vs2: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Two vectors and the old result.
    #[format(syntax = "{vd}, {vs1}, {vs2}{?, {vm}}", mir(vd, old, vs1, vs2, vm))]
    #[format(encoding(opcode[8:3] vm vs2[4:0] vs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct MultiplyAddVector {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The old value of the result, which is an input too.
        #[operand(tied = vd)]
        pub old: Vr,
        /// A factor.
        pub vs1: Vr,
        /// The other factor, or the addend.
        pub vs2: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// A scalar, a vector and the old result.
    #[format(syntax = "{vd}, {rs1}, {vs2}{?, {vm}}", mir(vd, old, rs1, vs2, vm))]
    #[format(encoding(opcode[8:3] vm vs2[4:0] rs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, source_overlap, one_width))]
    pub struct MultiplyAddScalar<S: Operand = Gpr> {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The old value of the result, which is an input too.
        #[operand(tied = vd)]
        pub old: Vr,
        /// A factor, for every element.
        pub rs1: S,
        /// The other factor, or the addend.
        pub vs2: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Two vectors, and a bit of `v0` for each element.
    #[format(syntax = "{vd}, {vs2}, {vs1}, {vm}", mir(vd, vs2, vs1, vm))]
    #[format(encoding(opcode[8:3] 0 vs2[4:0] vs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, one_width))]
    pub struct CarryVector {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input.
        pub vs1: Vr,
        /// Always `v0`: the carries, or which input to choose.
        #[operand(class = ONLY_V0, default = V0, implied)]
        pub vm: Vr,
    }

    /// A vector, a scalar, and a bit of `v0` for each element.
    #[format(syntax = "{vd}, {vs2}, {rs1}, {vm}", mir(vd, vs2, rs1, vm))]
    #[format(encoding(opcode[8:3] 0 vs2[4:0] rs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, one_width))]
    pub struct CarryScalar<S: Operand = Gpr> {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        pub rs1: S,
        /// Always `v0`: the carries, or which input to choose.
        #[operand(class = ONLY_V0, default = V0, implied)]
        pub vm: Vr,
    }

    /// A vector, a constant, and a bit of `v0` for each element.
    #[format(syntax = "{vd}, {vs2}, {imm}, {vm}", mir(vd, vs2, imm, vm))]
    #[format(encoding(opcode[8:3] 0 vs2[4:0] imm[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap, one_width))]
    pub struct CarrySigned {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        #[operand(class = SIMM5)]
        pub imm: i32,
        /// Always `v0`: the carries, or which input to choose.
        #[operand(class = ONLY_V0, default = V0, implied)]
        pub vm: Vr,
    }

    /// Two vectors, and never a mask.
    #[format(mir(vd, vs2, vs1))]
    #[format(encoding(opcode[8:3] 1 vs2[4:0] vs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(source_overlap, one_width))]
    pub struct UnmaskedVector {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input.
        pub vs1: Vr,
    }

    /// A vector and a scalar, and never a mask.
    #[format(mir(vd, vs2, rs1))]
    #[format(encoding(opcode[8:3] 1 vs2[4:0] rs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE))]
    pub struct UnmaskedScalar {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        pub rs1: Gpr,
    }

    /// A vector and a constant, and never a mask.
    #[format(mir(vd, vs2, imm))]
    #[format(encoding(opcode[8:3] 1 vs2[4:0] imm[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE))]
    pub struct UnmaskedSigned {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The first input.
        pub vs2: Vr,
        /// The second input, for every element.
        #[operand(class = SIMM5)]
        pub imm: i32,
    }

    /// Copies a vector.
    #[format(mir(vd, vs1))]
    #[format(encoding(opcode[8:3] 1 00000 vs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE))]
    pub struct VectorMove {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The input.
        pub vs1: Vr,
    }

    /// Copies a scalar to every element.
    #[format(mir(vd, rs1))]
    #[format(encoding(opcode[8:3] 1 00000 rs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE))]
    pub struct SplatScalar<S: Operand = Gpr> {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The input.
        pub rs1: S,
    }

    /// Copies a constant to every element.
    #[format(mir(vd, imm))]
    #[format(encoding(opcode[8:3] 1 00000 imm[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE))]
    pub struct SplatSigned {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The constant.
        #[operand(class = SIMM5)]
        pub imm: i32,
    }

    /// Copies a scalar to the first element.
    #[format(syntax = "{vd}, {rs1}", mir(vd, old, rs1))]
    #[format(encoding(opcode[8:3] 1 00000 rs1[4:0] opcode[2:0] vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), properties(SINGLE_RESULT))]
    pub struct InsertScalar<S: Operand = Gpr> {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The old value of the result, which is an input too.
        #[operand(tied = vd)]
        pub old: Vr,
        /// The input.
        pub rs1: S,
    }

    /// Copies the first element to a scalar.
    #[format(mir(rd, vs2))]
    #[format(encoding(opcode[8:3] 1 vs2[4:0] 00000 opcode[2:0] rd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), properties(SINGLE_VS2))]
    pub struct ExtractScalar<D: Operand = Gpr> {
        /// The result.
        #[operand(def)]
        pub rd: D,
        /// The input.
        pub vs2: Vr,
    }

    /// Makes a number of a mask. The opcode has the `vs1` field too.
    #[format(syntax = "{rd}, {vs2}{?, {vm}}", mir(rd, vs2, vm))]
    #[format(encoding(opcode[13:8] vm vs2[4:0] opcode[7:3] opcode[2:0] rd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), properties(MASK_VS2))]
    pub struct MaskToScalar {
        /// The result.
        #[operand(def)]
        pub rd: Gpr,
        /// The input.
        pub vs2: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Numbers the elements.
    #[format(syntax = "{vd}{?, {vm}}", mir(vd, vm))]
    #[format(encoding(010100 vm 00000 10001 010 vd[4:0] 1010111))]
    #[format(reads(VL, VTYPE), rules(mask_overlap))]
    pub struct VectorIndex {
        /// The result.
        #[operand(def)]
        pub vd: Vr,
        /// The mask.
        #[operand(default)]
        pub vm: Mask,
    }

    /// Copies whole registers. The opcode is their number less one.
    #[format(mir(vd, vs2))]
    #[format(encoding(100111 1 vs2[4:0] opcode[4:0] 011 vd[4:0] 1010111))]
    #[format(reads(VTYPE))]
    pub struct WholeMove<G: Operand = Vr> {
        /// The result.
        #[operand(def)]
        pub vd: G,
        /// The input.
        pub vs2: G,
    }
}
