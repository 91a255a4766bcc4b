//! The forms that start with a word of VOP1, VOP2 or VOPC.

use isa_core::{Choice, Operand, OperandType, Predicate, includes};

use super::mir::{read_dpp8_fi, suffix};
use super::options::*;
use super::shape::{Profile, Shape, only};
use super::slot::{OLD, SDST, SHORT, SHORT_DPP, SHORT_DPP8, SHORT_SDWA, Slot, VDST};
use crate::rules::dpp_64bit;
use base::feature::{DPP8, GFX9_UP, GFX11_UP};
use base::operand::takes::{SHORT_HALVES, VECTOR_SOURCE, VGPR};
use base::operand::vector::dpp::{Dpp8Word, Dpp16Word};
use base::operand::vector::modifier::{Omod, Select, Unused};
use base::operand::{ABS, DataType, F32, NEG, SEXT, SSrc, Src, VReg, takes};
use base::property::{FROM_OTHER_LANES, VECTOR};
use base::reg::{EXEC, M0, MODE};
use base::rules::halves::{read_op_sel, true16};
use base::rules::{constant_bus, lds_direct};
use base::{Amdgpu, Format};

/// The suffixes of a form: its own first, unless LLVM prints none.
const fn suffixes(is_bare: bool, both: &'static [&'static str; 3]) -> &'static [&'static str] {
    if is_bare { both.split_at(1).1 } else { both.split_at(2).0 }
}

impl Shape {
    /// What accumulates into its result writes all of it.
    const fn dst_sel(&self) -> OperandType {
        const WHOLE: OperandType = Select::TYPE.with_choices(&[Choice::integer(Select::Dword as i64)]);
        if self.has(ACCUMULATES) { WHOLE } else { *Select::TYPE }
    }

    const fn has_bare_dpp(&self) -> bool {
        self.is_compare() || self.arity == 0
    }
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "e32", requires = P::SHAPE.e32(), rules(constant_bus, lds_direct, true16))]
#[format(suffixes = suffixes(P::SHAPE.bare || P::SHAPE.arity == 0, &["_e32", "", "_e32"]), properties(VECTOR))]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}")]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(encoding(0111111 vdst[7:0] opcode[7:0] src0[8:0], when = Predicate::constant(P::SHAPE.is_vop1())))]
#[format(encoding(0 opcode[5:0] vdst[7:0] src1[7:0] src0[8:0], when = Predicate::constant(P::SHAPE.is_vop2())))]
#[format(encoding(0111110 opcode[7:0] src1[7:0] src0[8:0], when = Predicate::constant(P::SHAPE.is_compare())))]
#[format(mir(vdst, src0, src1, old, suffix = suffix!(P, "", "_e32")))]
#[format(mir(vdst, src0, src1, old, suffix = suffix!(P, "_fake16", "_e32"), when = P::SHAPE.has_flavors()))]
#[format(mir(vdst, src0, src1, old, suffix = suffix!(P, "_t16", "_e32"), when = P::SHAPE.has_flavors()))]
pub struct E32<P: Profile> {
    // An indexed result only names the register that `m0` counts from.
    #[operand(def = !P::SHAPE.has(INDEXED_RESULT))]
    vdst: Slot<P, SHORT, VDST>,
    #[operand(def, implied)]
    sdst: Slot<P, SHORT, SDST>,
    src0: Slot<P, SHORT, 0>,
    src1: Slot<P, SHORT, 1>,
    #[operand(implied)]
    src2: Slot<P, SHORT, 2>,
    #[operand(tied = vdst)]
    old: Slot<P, SHORT, OLD>,
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "sdwa", requires = P::SHAPE.sdwa(), rules(constant_bus), properties(VECTOR))]
#[format(suffixes = suffixes(P::SHAPE.bare, &["_sdwa", "", "_sdwa"]))]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}{? {clamp}}{? {omod}}\
    {! dst_sel:{dst_sel}}{! dst_unused:{dst_unused}}{! src0_sel:{src0_sel}}{! src1_sel:{src1_sel}}")]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(encoding(
    0111111 vdst[7:0] opcode[7:0] 011111001;
    00000 ??? src0[8] 0 src0.ABS src0.NEG src0.SEXT src0_sel[2:0] omod[1:0] clamp dst_unused[1:0] dst_sel[2:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop1() && P::SHAPE.selects_result())
))]
#[format(encoding(
    0111111 vdst[7:0] opcode[7:0] 011111001;
    00000 ??? src0[8] 0000 src0_sel[2:0] omod[1:0] clamp 00 110 src0[7:0],
    when = Predicate::constant(P::SHAPE.has(READS_BYTE | READS_BYTE_PAIR))
))]
#[format(encoding(
    0111111 00000000 opcode[7:0] 011111001; ???????? ???????? ???????? ????????,
    when = Predicate::constant(P::SHAPE.arity == 0)
))]
#[format(encoding(
    0 opcode[5:0] vdst[7:0] src1[7:0] 011111001;
    src1[8] 0 src1.ABS src1.NEG src1.SEXT src1_sel[2:0] src0[8] 0 src0.ABS src0.NEG src0.SEXT src0_sel[2:0]
    omod[1:0] clamp dst_unused[1:0] dst_sel[2:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop2())
))]
#[format(encoding(
    0111110 opcode[7:0] src1[7:0] 011111001;
    00 src1.ABS src1.NEG src1.SEXT src1_sel[2:0] 00 src0.ABS src0.NEG src0.SEXT src0_sel[2:0] 00 clamp ????? src0[7:0],
    when = only(P::SHAPE.is_compare(), GFX9_UP.not())
))]
#[format(encoding(
    0111110 opcode[7:0] src1[7:0] 011111001;
    src1[8] 0 src1.ABS src1.NEG src1.SEXT src1_sel[2:0] src0[8] 0 src0.ABS src0.NEG src0.SEXT src0_sel[2:0]
    sdst[7:0] src0[7:0],
    when = only(P::SHAPE.is_compare(), GFX9_UP)
))]
#[format(mir(
    vdst, only(P::SHAPE.is_compare() => sdst), marks(src0), src0, marks(src1), src1, old,
    clamp, omod, dst_sel, dst_unused, src0_sel, src1_sel, suffix = suffix!(P, "", "_sdwa"),
))]
pub struct Sdwa<P: Profile> {
    #[operand(def)]
    vdst: Slot<P, SHORT_SDWA, VDST>,
    #[operand(def)]
    sdst: Slot<P, SHORT_SDWA, SDST>,
    src0: Slot<P, SHORT_SDWA, 0>,
    src1: Slot<P, SHORT_SDWA, 1>,
    #[operand(implied)]
    src2: Slot<P, SHORT_SDWA, 2>,
    #[operand(tied = vdst)]
    old: Slot<P, SHORT_SDWA, OLD>,
    #[operand(default, requires = P::SHAPE.sdwa_clamp())]
    clamp: bool,
    #[operand(default, requires = only(P::SHAPE.result.is_float(), GFX9_UP))]
    omod: Omod,
    #[operand(default, requires = Predicate::constant(P::SHAPE.selects_result()), class = P::SHAPE.dst_sel())]
    dst_sel: Select,
    #[operand(default, requires = Predicate::constant(P::SHAPE.selects_result()))]
    dst_unused: Unused,
    #[operand(default, requires = Predicate::constant(P::SHAPE.arity > 0))]
    src0_sel: Select,
    #[operand(default, requires = Predicate::constant(P::SHAPE.arity > 1))]
    src1_sel: Select,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "dpp", requires = P::SHAPE.dpp(), rules(constant_bus, dpp_64bit, true16))]
#[format(suffixes = suffixes(P::SHAPE.has_bare_dpp(), &["_dpp", "", "_dpp"]), properties(VECTOR, FROM_OTHER_LANES))]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}\
    {? {dpp_ctrl}}{! row_mask:{row_mask}}{! bank_mask:{bank_mask}}{? {bound_ctrl}}{? {fi}}")]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(encoding(
    0111111 vdst[7:0] opcode[7:0] 011111010;
    row_mask[3:0] bank_mask[3:0] 00 src0.ABS src0.NEG bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop1())
))]
#[format(encoding(
    0 opcode[5:0] vdst[7:0] src1[7:0] 011111010;
    row_mask[3:0] bank_mask[3:0] src1.ABS src1.NEG src0.ABS src0.NEG bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop2())
))]
#[format(encoding(
    0111110 opcode[7:0] src1[7:0] 011111010;
    row_mask[3:0] bank_mask[3:0] src1.ABS src1.NEG src0.ABS src0.NEG bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_compare())
))]
#[format(mir(
    vdst, only(!P::SHAPE.has(ACCUMULATES) => vdst), only(P::SHAPE.has_marks() => marks(src0)), src0,
    only(P::SHAPE.has_src1_marks() => marks(src1)), src1, old, dpp_ctrl, row_mask, bank_mask, bound_ctrl,
    suffix = suffix!(P, "", "_dpp", "_e32_dpp"),
))]
#[format(mir(
    vdst, only(!P::SHAPE.has(ACCUMULATES) => vdst), only(P::SHAPE.has_marks() => marks(src0)), src0,
    only(P::SHAPE.has_marks() => marks(src1)), src1, old, dpp_ctrl, row_mask, bank_mask, bound_ctrl,
    suffix = suffix!(P, "_fake16", "_dpp", "_e32_dpp"), when = P::SHAPE.has_flavors(),
))]
#[format(mir(
    vdst, only(!P::SHAPE.has(ACCUMULATES) => vdst), marks(src0), src0, marks(src1), src1, old,
    dpp_ctrl, row_mask, bank_mask, bound_ctrl,
    suffix = suffix!(P, "_t16", "_dpp", "_e32_dpp"), when = P::SHAPE.has_flavors(), hook = read_op_sel,
))]
pub struct Dpp16<P: Profile> {
    #[operand(def)]
    vdst: Slot<P, SHORT_DPP, VDST>,
    #[operand(def, implied)]
    sdst: Slot<P, SHORT_DPP, SDST>,
    src0: Slot<P, SHORT_DPP, 0>,
    src1: Slot<P, SHORT_DPP, 1>,
    #[operand(implied)]
    src2: Slot<P, SHORT_DPP, 2>,
    #[operand(tied = vdst)]
    old: Slot<P, SHORT_DPP, OLD>,
    #[operand(include)]
    dpp: Dpp16Word<DPP8>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "dpp8", requires = P::SHAPE.dpp8(), rules(constant_bus, true16))]
#[format(suffixes = suffixes(P::SHAPE.has_bare_dpp(), &["_dpp", "", "_dpp"]), properties(VECTOR, FROM_OTHER_LANES))]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}{? {dpp8}}{? {fi}}")]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(encoding(
    0111111 vdst[7:0] opcode[7:0] 0111010 fi[1:0]; dpp8[23:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop1())
))]
#[format(encoding(
    0 opcode[5:0] vdst[7:0] src1[7:0] 0111010 fi[1:0]; dpp8[23:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop2())
))]
#[format(encoding(
    0111110 opcode[7:0] src1[7:0] 0111010 fi[1:0]; dpp8[23:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_compare())
))]
#[format(mir(vdst, vdst, src0, src1, dpp8, _, suffix = "_dpp8_gfx#", hook = read_dpp8_fi))]
pub struct ShortDpp8<P: Profile> {
    #[operand(def)]
    vdst: Slot<P, SHORT, VDST>,
    #[operand(def, implied)]
    sdst: Slot<P, SHORT, SDST>,
    src0: Slot<P, SHORT_DPP8, 0>,
    src1: Slot<P, SHORT, 1>,
    #[operand(implied)]
    src2: Slot<P, SHORT, 2>,
    #[operand(tied = vdst)]
    old: Slot<P, SHORT, OLD>,
    #[operand(include)]
    dpp: Dpp8Word,
}

/// A multiply-add whose addend is a literal: `src0 * src1 + k`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), reads(MODE, EXEC), rules(constant_bus, true16), properties(VECTOR))]
#[format(encoding(0 opcode[5:0] vdst[7:0] src1[7:0] src0[8:0]))]
#[format(syntax = "{vdst}, {src0}, {src1}, {k}", mir(vdst, src0, src1, k))]
#[format(mir(vdst, src0, src1, k, suffix = "_fake16", when = only(T::DATA.is_16_bit(), GFX11_UP)))]
#[format(mir(vdst, src0, src1, k, suffix = "_t16", when = only(T::DATA.is_16_bit(), GFX11_UP)))]
#[non_exhaustive]
pub struct AddLiteral<T: DataType = F32> {
    /// The result.
    #[operand(def)]
    pub vdst: VReg<T, { VGPR | SHORT_HALVES }>,
    /// The first factor.
    pub src0: Src<T, { VECTOR_SOURCE | SHORT_HALVES }>,
    /// The second factor.
    pub src1: VReg<T, { VGPR | SHORT_HALVES }>,
    /// The addend.
    #[operand(implied)]
    pub k: SSrc<T, { takes::LITERAL }>,
}

/// A multiply-add whose second factor is a literal: `src0 * k + src1`.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, suffixes("", "_e32"), reads(MODE, EXEC), rules(constant_bus, true16), properties(VECTOR))]
#[format(encoding(0 opcode[5:0] vdst[7:0] src1[7:0] src0[8:0]))]
#[format(syntax = "{vdst}, {src0}, {k}, {src1}", mir(vdst, src0, k, src1))]
#[format(mir(vdst, src0, k, src1, suffix = "_fake16", when = only(T::DATA.is_16_bit(), GFX11_UP)))]
#[format(mir(vdst, src0, k, src1, suffix = "_t16", when = only(T::DATA.is_16_bit(), GFX11_UP)))]
#[non_exhaustive]
pub struct MulLiteral<T: DataType = F32> {
    /// The result.
    #[operand(def)]
    pub vdst: VReg<T, { VGPR | SHORT_HALVES }>,
    /// The first factor.
    pub src0: Src<T, { VECTOR_SOURCE | SHORT_HALVES }>,
    /// The second factor.
    #[operand(implied)]
    pub k: SSrc<T, { takes::LITERAL }>,
    /// The addend.
    pub src1: VReg<T, { VGPR | SHORT_HALVES }>,
}
