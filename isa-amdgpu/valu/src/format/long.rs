//! The forms that start with the two words of VOP3.

use isa_core::{Predicate, fields, includes};

use super::mir::{read_byte_sel, suffix};
use super::options::*;
use super::shape::{BEFORE_GFX8, GCN3, Profile, only};
use super::slot::{LONG, LONG_DPP, OLD, SDST, Slot, VDST};
use crate::rules::op_sel_bits;
use base::feature::GFX10_UP;
use base::operand::vector::dpp::{Dpp8Word, Dpp16Word};
use base::operand::vector::modifier::{Omod, OpSel};
use base::operand::{ABS, NEG};
use base::property::{FROM_OTHER_LANES, VECTOR};
use base::reg::{EXEC, M0, MODE};
use base::rules::halves::{infer_op_sel, read_op_sel, restore_half, true16};
use base::rules::{constant_bus, lds_direct};
use base::{Amdgpu, Format};

/// The operands of VOP3. `WRITES` says whether `vdst` is written.
#[fields]
struct Operands<P, const ENCODING: u8, const WRITES: bool = true> {
    #[operand(def = WRITES, restore(P::SHAPE.has_halves() => restore_half::<3>))]
    vdst: Slot<P, ENCODING, VDST>,
    #[operand(def)]
    sdst: Slot<P, ENCODING, SDST>,
    #[operand(restore(P::SHAPE.has_halves() => restore_half::<0>))]
    src0: Slot<P, ENCODING, 0>,
    #[operand(restore(P::SHAPE.has_halves() => restore_half::<1>))]
    src1: Slot<P, ENCODING, 1>,
    #[operand(restore(P::SHAPE.has_halves() => restore_half::<2>))]
    src2: Slot<P, ENCODING, 2>,
    #[operand(tied = vdst)]
    old: Slot<P, ENCODING, OLD>,
    #[operand(default, requires = P::SHAPE.op_sel(), infer(P::SHAPE.has_halves() => infer_op_sel))]
    #[operand(class = P::SHAPE.op_sel_type(ENCODING == LONG))]
    op_sel: OpSel,
    #[operand(default, requires = P::SHAPE.clamp())]
    clamp: bool,
    #[operand(default, requires = P::SHAPE.omod())]
    omod: Omod,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, rules(constant_bus, op_sel_bits, true16), properties(VECTOR))]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(name = "e64", requires = P::SHAPE.e64(), rules(lds_direct))]
#[format(suffixes = if P::SHAPE.bare { &["", "_e64"] } else { &["_e64", ""] })]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}{? {op_sel}}{? {clamp}}{? {omod}}")]
#[format(encoding(
    110100 opcode[8:0] ????? clamp src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] src0[8:0],
    when = only(P::SHAPE.is_vop3a(), BEFORE_GFX8), opcode_offset = P::SHAPE.vop3_offset(false)
))]
#[format(encoding(
    110100 opcode[9:0] clamp op_sel[3:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] src0[8:0],
    when = only(P::SHAPE.is_vop3a(), GCN3), opcode_offset = P::SHAPE.vop3_offset(true)
))]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] src0[8:0],
    when = only(P::SHAPE.is_vop3a(), GFX10_UP), opcode_offset = P::SHAPE.vop3_offset(false)
))]
#[format(encoding(
    110100 opcode[8:0] ?? sdst[6:0] vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] src0[8:0],
    when = only(P::SHAPE.carry_out, BEFORE_GFX8), opcode_offset = P::SHAPE.vop3_offset(false)
))]
#[format(encoding(
    110100 opcode[9:0] clamp sdst[6:0] vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] src0[8:0],
    when = only(P::SHAPE.carry_out, GCN3), opcode_offset = P::SHAPE.vop3_offset(true)
))]
#[format(encoding(
    110101 opcode[9:0] clamp sdst[6:0] vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] src0[8:0],
    when = only(P::SHAPE.carry_out, GFX10_UP), opcode_offset = P::SHAPE.vop3_offset(false)
))]
#[format(encoding(
    110100 opcode[8:0] ????? 0 0 src1.ABS src0.ABS sdst[7:0]; 0 src1.NEG src0.NEG 00 000000000 src1[8:0] src0[8:0],
    when = only(P::SHAPE.is_compare(), BEFORE_GFX8)
))]
#[format(encoding(
    110100 opcode[9:0] clamp 0000 0 src1.ABS src0.ABS sdst[7:0];
    0 src1.NEG src0.NEG 00 000000000 src1[8:0] src0[8:0],
    when = only(P::SHAPE.is_compare(), GCN3)
))]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] 0 src1.ABS src0.ABS sdst[7:0];
    0 src1.NEG src0.NEG 00 000000000 src1[8:0] src0[8:0],
    when = only(P::SHAPE.is_compare(), GFX10_UP)
))]
#[format(mir(
    vdst, sdst, only(P::SHAPE.has_marks() => marks(src0)), src0, only(P::SHAPE.has_src1_marks() => marks(src1)), src1,
    only(P::SHAPE.has_marks() && P::SHAPE.arity == 3 => marks(src2)), src2, marks(old), old,
    only(!P::SHAPE.clamps_with_op_sel() => clamp), omod, only(P::SHAPE.is_packed() => _),
    suffix = suffix!(P, "", "_e64"), when = P::SHAPE.plain_op_sel().not(),
))]
#[format(mir(
    vdst, sdst, marks(src0), src0, marks(src1), src1, marks(src2), src2,
    only(P::SHAPE.has(WRITES_BYTE) => marks(old)), old, clamp, omod, _,
    suffix = "_e64", when = P::SHAPE.plain_op_sel(), hook = read_op_sel,
))]
#[format(mir(
    vdst, sdst, only(P::SHAPE.has_fake16_marks() => marks(src0)), src0,
    only(P::SHAPE.has_fake16_marks() => marks(src1)), src1, only(P::SHAPE.arity == 3 => marks(src2)), src2,
    only(P::SHAPE.has(ACCUMULATES) => marks(old)), old,
    only(!P::SHAPE.has(OP_SEL_GFX10 | READS_BYTE_PAIR) => clamp, omod), only(P::SHAPE.has_fake16_op_sel() => _),
    suffix = suffix!(P, "_fake16", "_e64"), when = P::SHAPE.has_flavors(), hook = read_op_sel,
))]
#[format(mir(
    vdst, sdst, marks(src0), src0, marks(src1), src1, only(P::SHAPE.arity == 3 => marks(src2)), src2,
    only(P::SHAPE.has(ACCUMULATES) => marks(old)), old,
    only(!P::SHAPE.has(OP_SEL_GFX10 | READS_BYTE_PAIR) => clamp, omod), _,
    suffix = suffix!(P, "_t16", "_e64"), when = P::SHAPE.has_flavors(), hook = read_op_sel,
))]
#[format(mir(
    vdst, only(P::SHAPE.has(WRITES_BYTE) => marks(src0)), src0, marks(src1), src1, old, _,
    suffix = if P::SHAPE.has(WRITES_BYTE) { "_gfx12_e64" } else { "_OP_SEL_e64" },
    when = P::SHAPE.has_byte_sel(), hook = read_byte_sel,
))]
#[format(mir(
    vdst, sdst, src0, src1, src2, clamp, suffix = "_gfx11_e64", when = P::SHAPE.has_early_result(), early_clobber,
))]
pub struct E64<P: Profile> {
    #[operand(include)]
    operands: Operands<P, LONG, { !P::SHAPE.has(INDEXED_RESULT) }>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, rules(constant_bus, op_sel_bits, true16), properties(VECTOR, FROM_OTHER_LANES))]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(name = "e64_dpp", requires = P::SHAPE.e64_dpp(), suffixes("_e64_dpp", ""))]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}{? {op_sel}}{? {clamp}}{? {omod}}\
    {? {dpp_ctrl}}{! row_mask:{row_mask}}{! bank_mask:{bank_mask}}{? {bound_ctrl}}{? {fi}}")]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] 011111010;
    row_mask[3:0] bank_mask[3:0] ???? bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop3a()), opcode_offset = P::SHAPE.vop3_dpp_offset()
))]
#[format(encoding(
    110101 opcode[9:0] clamp sdst[6:0] vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] 011111010;
    row_mask[3:0] bank_mask[3:0] ???? bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.carry_out), opcode_offset = P::SHAPE.vop3_dpp_offset()
))]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] 0 src1.ABS src0.ABS sdst[7:0];
    0 src1.NEG src0.NEG 00 000000000 src1[8:0] 011111010;
    row_mask[3:0] bank_mask[3:0] ???? bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_compare())
))]
#[format(mir(
    vdst, sdst, only(!P::SHAPE.reads_result() => vdst), only(P::SHAPE.reads_result() => _),
    only(P::SHAPE.has_marks() => marks(src0)), src0, only(P::SHAPE.has_src1_marks() => marks(src1)), src1,
    only(P::SHAPE.has_marks() && P::SHAPE.arity == 3 => marks(src2)), src2, marks(old), old, clamp, omod,
    dpp_ctrl, row_mask, bank_mask, bound_ctrl, suffix = suffix!(P, "", "_e64_dpp"),
))]
#[format(mir(
    vdst, sdst, only(!P::SHAPE.reads_result() => vdst), only(P::SHAPE.reads_result() => _),
    only(P::SHAPE.has_fake16_marks() => marks(src0)), src0, only(P::SHAPE.has_fake16_marks() => marks(src1)), src1,
    only(P::SHAPE.arity == 3 => marks(src2)), src2, only(P::SHAPE.has(ACCUMULATES) => marks(old)), old,
    only(!P::SHAPE.has(OP_SEL_GFX10) => clamp), omod, only(P::SHAPE.has_fake16_op_sel() => _),
    dpp_ctrl, row_mask, bank_mask, bound_ctrl,
    suffix = suffix!(P, "_fake16", "_e64_dpp"), when = P::SHAPE.has_flavors(), hook = read_op_sel,
))]
#[format(mir(
    vdst, sdst, only(!P::SHAPE.reads_result() => vdst), only(P::SHAPE.reads_result() => _),
    marks(src0), src0, marks(src1), src1, only(P::SHAPE.arity == 3 => marks(src2)), src2,
    only(P::SHAPE.has(ACCUMULATES) => marks(old)), old, only(!P::SHAPE.has(OP_SEL_GFX10) => clamp), omod, _,
    dpp_ctrl, row_mask, bank_mask, bound_ctrl,
    suffix = suffix!(P, "_t16", "_e64_dpp"), when = P::SHAPE.has_flavors(), hook = read_op_sel,
))]
#[format(mir(
    vdst, only(!P::SHAPE.reads_result() => vdst), only(P::SHAPE.reads_result() => _, marks(src0)), src0,
    marks(src1), src1, old, _, dpp_ctrl, row_mask, bank_mask, bound_ctrl,
    suffix = if P::SHAPE.has(WRITES_BYTE) { "_gfx12_e64_dpp" } else { "_OP_SEL_e64_dpp" },
    when = P::SHAPE.has_byte_sel(), hook = read_byte_sel,
))]
pub struct LongDpp16<P: Profile> {
    #[operand(include)]
    operands: Operands<P, LONG_DPP>,
    #[operand(include)]
    dpp: Dpp16Word,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, rules(constant_bus, op_sel_bits, true16), properties(VECTOR, FROM_OTHER_LANES))]
#[format(reads(P::SHAPE.reads_mode() => MODE, P::SHAPE.reads_m0() => M0, EXEC))]
#[format(writes(Predicate::constant(P::SHAPE.writes_exec) => EXEC))]
#[format(name = "e64_dpp8", requires = P::SHAPE.e64_dpp(), suffixes("_e64_dpp", ""))]
#[format(syntax = "{? {vdst},}{? {sdst},}{? {src0}}{?, {src1}}{?, {src2}}{? {op_sel}}{? {clamp}}{? {omod}}\
    {? {dpp8}}{? {fi}}")]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] 0111010 fi[1:0]; dpp8[23:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_vop3a()), opcode_offset = P::SHAPE.vop3_dpp_offset()
))]
#[format(encoding(
    110101 opcode[9:0] clamp sdst[6:0] vdst[7:0];
    src2.NEG src1.NEG src0.NEG omod[1:0] src2[8:0] src1[8:0] 0111010 fi[1:0]; dpp8[23:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.carry_out), opcode_offset = P::SHAPE.vop3_dpp_offset()
))]
#[format(encoding(
    110101 opcode[9:0] clamp op_sel[3:0] 0 src1.ABS src0.ABS sdst[7:0];
    0 src1.NEG src0.NEG 00 000000000 src1[8:0] 0111010 fi[1:0]; dpp8[23:0] src0[7:0],
    when = Predicate::constant(P::SHAPE.is_compare())
))]
pub struct LongDpp8<P: Profile> {
    #[operand(include)]
    operands: Operands<P, LONG_DPP>,
    #[operand(include)]
    dpp: Dpp8Word,
}
