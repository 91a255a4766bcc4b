//! The formats that move data between lanes and register files.

use isa_core::{Choice, Choices, Finding, Inst, OperandType, Target, Value};

use super::shape::{BEFORE_GFX8, GCN3};
use crate::rules::writelane;
use base::feature::GFX10_UP;
use base::operand::takes::{
    self, FLOAT_MARKS, INLINE, LDS_DIRECT, LITERAL, LONG_LITERAL, SCALAR, SCALAR_SOURCE, SHORT_HALVES, SOURCE_CODES,
    VGPR,
};
use base::operand::vector::dpp::{BOUND_CTRL, SWITCH};
use base::operand::vector::modifier::{Omod, OpSel, OpSelLayout};
use base::operand::{ABS, B32, DataType, F32, NEG, SReg, SSrc, Src, VReg, choices, extend_choices, operand_type};
use base::property::{PERMUTES, READS_LANE, TRANSCENDENTAL, VECTOR, WRITES_LANE};
use base::reg::{EXEC, MODE};
use base::rules::constant_bus;
use base::rules::halves::true16;
use base::{Amdgpu, Format};

/// The codes of a vector register in a source's field.
const VGPR_SOURCE: u32 = VGPR | SOURCE_CODES;

/// A copy from one lane of a vector register to a scalar one.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), reads(EXEC), encoding(0111111 sdst[7:0] opcode[7:0] src0[8:0]))]
#[format(properties(VECTOR, READS_LANE))]
#[non_exhaustive]
pub struct ReadFirstLane {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<B32, { SCALAR & !takes::M0 }>,
    /// The source.
    pub src0: Src<B32, { VGPR_SOURCE | LDS_DIRECT }>,
}

/// A copy from a chosen lane of a vector register to a scalar one. It is VOP2 before GFX8, and then VOP3.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), properties(VECTOR, READS_LANE))]
#[format(encoding(0 opcode[5:0] sdst[7:0] src1[7:0] src0[8:0], when = BEFORE_GFX8))]
#[format(encoding(110100 opcode[9:0] 00000000 sdst[7:0]; 00000 000000000 src1[8:0] src0[8:0], when = GCN3))]
#[format(encoding(110101 opcode[9:0] 00000000 sdst[7:0]; 00000 000000000 src1[8:0] src0[8:0], when = GFX10_UP))]
#[non_exhaustive]
pub struct ReadLane {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<B32, { SCALAR & !takes::M0 }>,
    /// The source.
    pub src0: Src<B32, { VGPR_SOURCE | LDS_DIRECT }>,
    /// The lane.
    pub src1: SSrc<B32, { SCALAR | INLINE }>,
}

/// What can be written to a lane. GFX8 and GFX9 have no room for a literal.
const WRITTEN: OperandType = {
    const LIST: Choices =
        extend_choices(choices(B32::DATA, SCALAR | INLINE), B32::DATA, LITERAL | LDS_DIRECT, GCN3.not());
    operand_type(B32::DATA, SCALAR | INLINE | LONG_LITERAL, LIST.as_slice())
};

/// A copy from a scalar to a chosen lane of a vector register. It is VOP2 before GFX8, and then VOP3.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), syntax = "{vdst}, {src0}, {src1}", rules(writelane))]
#[format(encoding(0 opcode[5:0] vdst[7:0] src1[7:0] src0[8:0], when = BEFORE_GFX8), properties(VECTOR, WRITES_LANE))]
#[format(encoding(110100 opcode[9:0] 00000000 vdst[7:0]; 00000 000000000 src1[8:0] src0[8:0], when = GCN3))]
#[format(encoding(110101 opcode[9:0] 00000000 vdst[7:0]; 00000 000000000 src1[8:0] src0[8:0], when = GFX10_UP))]
#[non_exhaustive]
pub struct WriteLane {
    /// The result.
    #[operand(def)]
    pub vdst: VReg,
    /// The value.
    #[operand(class = WRITTEN)]
    pub src0: SSrc<B32, { SCALAR_SOURCE | LDS_DIRECT }>,
    /// The lane.
    pub src1: SSrc<B32, { SCALAR | INLINE }>,
    /// The result's register, whose other lanes are kept.
    #[operand(tied = vdst)]
    pub old: VReg,
}

/// A copy between vector registers of one file, in VOP1 only. `FILE` is what both [take](base::operand::takes).
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), reads(EXEC), encoding(0111111 vdst[7:0] opcode[7:0] 1 src0[7:0]))]
#[format(properties(VECTOR))]
#[non_exhaustive]
pub struct VectorMove<const FILE: u32 = VGPR> {
    /// The result.
    #[operand(def)]
    pub vdst: VReg<B32, FILE>,
    /// The source.
    pub src0: VReg<B32, FILE>,
}

/// An exchange between two vector registers, in VOP1 only.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), syntax = "{vdst}, {src0}", rules(true16), properties(VECTOR))]
#[format(encoding(0111111 vdst[7:0] opcode[7:0] 1 src0[7:0]), mir(vdst, src0, old_src0, old))]
#[non_exhaustive]
pub struct Swap<T: DataType = B32> {
    /// One register.
    #[operand(def)]
    pub vdst: VReg<T, { VGPR | SHORT_HALVES }>,
    /// The other.
    #[operand(def)]
    pub src0: VReg<T, { VGPR | SHORT_HALVES }>,
    /// The first, as it is read.
    #[operand(tied = vdst)]
    pub old: VReg<T, { VGPR | SHORT_HALVES }>,
    /// The other, as it is read.
    #[operand(tied = src0)]
    pub old_src0: VReg<T, { VGPR | SHORT_HALVES }>,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "e32", suffixes("_e32", ""), syntax = "{vdst}, {src0}", reads(EXEC))]
#[format(encoding(0111111 vdst[7:0] opcode[7:0] 1 src0[7:0]), mir(vdst, src0, old, old_src0, suffix = "_e32"))]
#[format(properties(VECTOR, PERMUTES))]
struct ShortSwapLanes {
    #[operand(def)]
    vdst: VReg,
    #[operand(def)]
    src0: VReg,
    #[operand(tied = vdst)]
    old: VReg,
    #[operand(tied = src0)]
    old_src0: VReg,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "e64", suffixes("_e64", ""), syntax = "{vdst}, {src0}{? {bound_ctrl}}{? {fi}}")]
#[format(encoding(
    110100 opcode[9:0] 000 bound_ctrl fi 000 vdst[7:0]; 00000 000000000 000000000 1 src0[7:0], opcode_offset = 0x140
))]
#[format(reads(EXEC), mir(vdst, src0, old, old_src0, fi, bound_ctrl, suffix = "_e64"), properties(VECTOR, PERMUTES))]
struct LongSwapLanes {
    #[operand(def)]
    vdst: VReg,
    #[operand(def)]
    src0: VReg,
    #[operand(tied = vdst)]
    old: VReg,
    #[operand(tied = src0)]
    old_src0: VReg,
    #[operand(default, class = BOUND_CTRL)]
    bound_ctrl: bool,
    #[operand(default, class = SWITCH)]
    fi: bool,
}

/// An exchange of some lanes of one vector register with other lanes of another.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(ShortSwapLanes, LongSwapLanes))]
#[non_exhaustive]
pub struct SwapLanes {
    /// One register.
    pub vdst: VReg,
    /// The other.
    pub src0: VReg,
    /// A lane whose source is disabled reads 0.
    #[operand(default)]
    pub bound_ctrl: bool,
    /// Inactive lanes can be read too.
    #[operand(default)]
    pub fi: bool,
}

/// Takes the two bits of a permutation's `op_sel` from the modifiers of its first two sources.
fn read_permute_bits(inst: &mut Inst, _: &str, written: &[Value], _: &Target) -> Option<Finding> {
    let is_set = |at: usize| written.get(at).is_some_and(|marks| marks.int_or(0) >> 2 & 1 != 0);
    *inst.get_mut("op_sel")? = Value::from_int(i64::from(is_set(1)) | i64::from(is_set(3)) << 1);
    None
}

/// A permutation of the lanes in a row, by sixteen 4-bit lane numbers in two scalars.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e64"), syntax = "{vdst}, {src0}, {src1}, {src2}{? {op_sel}}")]
#[format(encoding(110101 opcode[9:0] 000 op_sel[1:0] 000 vdst[7:0]; 00000 src2[8:0] src1[8:0] 1 src0[7:0]))]
#[format(reads(EXEC), rules(constant_bus), properties(VECTOR, PERMUTES))]
#[format(mir(vdst, _, src0, _, src1, _, src2, old, _, suffix = "_e64", hook = read_permute_bits))]
#[non_exhaustive]
pub struct Permute {
    /// The result.
    #[operand(def)]
    pub vdst: VReg,
    /// The source.
    pub src0: VReg,
    /// The lanes that the first eight read.
    pub src1: SSrc,
    /// The lanes that the last eight read.
    pub src2: SSrc,
    /// The result's register, which disabled lanes keep.
    #[operand(tied = vdst)]
    pub old: VReg,
    /// `SRC0` lets inactive lanes be read, and `SRC1` makes those that cannot be read give 0.
    #[operand(default, class = PERMUTE_BITS)]
    pub op_sel: OpSel,
}

const PERMUTE_BITS: OperandType = OpSelLayout::new(2, false).operand_type().with_choices(&[Choice::unsigned(2)]);

/// A permutation of the lanes in a row, by a lane number in each lane of a vector register.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e64"), syntax = "{vdst}, {src0}, {src1}{? {op_sel}}", reads(EXEC))]
#[format(encoding(110101 opcode[9:0] 000 op_sel[1:0] 000 vdst[7:0]; 00000 000000000 1 src1[7:0] 1 src0[7:0]))]
#[format(mir(vdst, _, src0, _, src1, old, _, suffix = "_e64", hook = read_permute_bits), properties(VECTOR, PERMUTES))]
#[non_exhaustive]
pub struct PermuteByLane {
    /// The result.
    #[operand(def)]
    pub vdst: VReg,
    /// The source.
    pub src0: VReg,
    /// The lane that each lane reads.
    pub src1: VReg,
    /// The result's register, which disabled lanes keep.
    #[operand(tied = vdst)]
    pub old: VReg,
    /// `SRC0` lets inactive lanes be read, and `SRC1` makes those that cannot be read give 0.
    #[operand(default, class = PERMUTE_BITS)]
    pub op_sel: OpSel,
}

/// A function of one scalar float, which the vector unit computes once for the wave.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e64"), syntax = "{sdst}, {src0}{? {clamp}}{? {omod}}", reads(MODE, EXEC))]
#[format(encoding(110101 opcode[9:0] clamp 0000 00 src0.ABS sdst[7:0]; 00 src0.NEG omod[1:0] 000000000 000000000 src0[8:0]))]
#[format(mir(sdst, marks(src0), src0, clamp, omod, suffix = "_e64"), properties(VECTOR, TRANSCENDENTAL))]
#[non_exhaustive]
pub struct ScalarFunction<T: DataType = F32> {
    /// The result.
    #[operand(def)]
    pub sdst: SReg<T, { SCALAR & !takes::EXEC }>,
    /// The source.
    pub src0: SSrc<T, { SCALAR_SOURCE | FLOAT_MARKS }>,
    /// Limits the result to 0..=1.
    #[operand(default)]
    pub clamp: bool,
    /// What the result is multiplied by.
    #[operand(default)]
    pub omod: Omod,
}
