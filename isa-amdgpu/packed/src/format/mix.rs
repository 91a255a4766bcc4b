//! The formats of arithmetic of mixed precision.

use core::marker::PhantomData;

use isa_core::{fields, includes};

use super::vop3p::{BESIDE_DPP, Dpp, SOURCE};
use crate::operand::per_operand::{PerOperand, THREE, lists_from_marks};
use base::feature::{GFX9, GFX10_UP, GFX11_UP};
use base::operand::takes::{FLOAT_MARKS, LDS_DIRECT, SOURCE_CODES, VGPR};
use base::operand::vector::dpp::{Dpp8Word, Dpp16Word};
use base::operand::{ABS, B32, Data, DataType, F16, NEG, Src, VReg, Void};
use base::property::{FROM_OTHER_LANES, VECTOR};
use base::reg::{EXEC, MODE};
use base::rules::{constant_bus, lds_direct};
use base::{Amdgpu, Format};

pub(crate) type Source = Src<F16, { SOURCE | FLOAT_MARKS }>;

/// The rest of the result's register, which is read if a result of type `D` fills only half of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Kept<D>(PhantomData<D>);

impl<D: DataType> DataType for Kept<D> {
    const DATA: Data = if D::DATA.is_16_bit() { B32::DATA } else { Void::DATA };
}

/// What follows the sources in each form.
#[fields]
struct Modifiers<D> {
    #[operand(tied = vdst)]
    kept: VReg<Kept<D>>,
    #[operand(default, class = THREE)]
    op_sel: PerOperand,
    #[operand(default, class = THREE)]
    op_sel_hi: PerOperand,
    #[operand(default)]
    clamp: bool,
}

/// The operands beside DPP.
#[fields]
struct BesideDpp<D> {
    #[operand(def)]
    vdst: VReg,
    src0: VReg<F16, { VGPR | FLOAT_MARKS }>,
    src1: VReg<F16, { VGPR | SOURCE_CODES | FLOAT_MARKS }>,
    src2: Src<F16, { BESIDE_DPP | FLOAT_MARKS }>,
    #[operand(include)]
    modifiers: Modifiers<D>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, reads(MODE, EXEC), rules(constant_bus), properties(VECTOR))]
#[format(name = "e64", suffixes("", "_e64"), rules(lds_direct))]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? {clamp}}")]
#[format(encoding(
    110100111 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG op_sel_hi[1:0] src2[8:0] src1[8:0] src0[8:0], when = GFX9
))]
#[format(encoding(
    110011000 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG op_sel_hi[1:0] src2[8:0] src1[8:0] src0[8:0], when = GFX10_UP
))]
#[format(mir(
    vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, clamp, kept, op_sel, op_sel_hi,
    hook = lists_from_marks
))]
struct Plain<D: DataType> {
    #[operand(def)]
    vdst: VReg,
    src0: Src<F16, { SOURCE | FLOAT_MARKS | LDS_DIRECT }>,
    src1: Source,
    src2: Source,
    #[operand(include)]
    modifiers: Modifiers<D>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, reads(MODE, EXEC), rules(constant_bus), properties(VECTOR, FROM_OTHER_LANES))]
#[format(name = "dpp", suffixes("_e64_dpp", ""), requires = GFX11_UP)]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? {clamp}}\
    {? {dpp_ctrl}}{! row_mask:{row_mask}}{! bank_mask:{bank_mask}}{? {bound_ctrl}}{? {fi}}")]
#[format(encoding(
    110011000 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG op_sel_hi[1:0] src2[8:0] src1[8:0] 011111010;
    row_mask[3:0] bank_mask[3:0] 0000 bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0]
))]
#[format(mir(
    vdst, _, marks(src0), src0, marks(src1), src1, marks(src2), src2, clamp, kept, op_sel, op_sel_hi,
    dpp_ctrl, row_mask, bank_mask, bound_ctrl, suffix = "_dpp", hook = lists_from_marks
))]
struct WithDpp<D: DataType> {
    #[operand(include)]
    operands: BesideDpp<D>,
    #[operand(include)]
    dpp: Dpp16Word,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, reads(MODE, EXEC), rules(constant_bus), properties(VECTOR, FROM_OTHER_LANES))]
#[format(name = "dpp8", suffixes("_e64_dpp", ""), requires = GFX11_UP)]
#[format(syntax = "{vdst}, {src0}, {src1}, {src2}{? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? {clamp}}\
    {? {dpp8}}{? {fi}}")]
#[format(encoding(
    110011000 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG op_sel_hi[1:0] src2[8:0] src1[8:0] 0111010 fi[1:0];
    dpp8[23:0] src0[7:0]
))]
struct WithDpp8<D: DataType> {
    #[operand(include)]
    operands: BesideDpp<D>,
    #[operand(include)]
    dpp: Dpp8Word,
}

/// A multiply-add of mixed precision, with a result of type `D`. Constants are half-precision.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Plain<D>, WithDpp<D>, WithDpp8<D>))]
#[non_exhaustive]
pub struct Mix<D: DataType> {
    /// The result.
    pub vdst: VReg<D>,
    /// The first factor.
    pub src0: Src<F16>,
    /// The second factor.
    pub src1: Src<F16>,
    /// The addend.
    pub src2: Src<F16>,
    /// Which half-precision sources are in the high half.
    #[operand(default)]
    pub op_sel: PerOperand,
    /// Which sources are half-precision.
    #[operand(default)]
    pub op_sel_hi: PerOperand,
    /// Clamps the result to 0 to 1.
    #[operand(default)]
    pub clamp: bool,
    #[operand(include)]
    dpp: Dpp,
}
