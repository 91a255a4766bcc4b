//! VOP3P: the layouts of packed arithmetic and dot products.

use core::marker::PhantomData;

use isa_core::{Choices, OperandType, Predicate, fields, includes};

use crate::operand::per_operand::{ONLY_THIRD, PerOperand, THREE, TWO, TWO_HIGH, lists_from_marks};
use base::feature::{DPP_SRC1_SGPR, GFX9, GFX10_UP, GFX11_UP, GFX940_INSTS};
use base::operand::takes::{INLINE, LDS_DIRECT, LONG_LITERAL, SCALAR, SOURCE_CODES, VGPR};
use base::operand::vector::dpp::{Dpp8Word, Dpp16Word};
use base::operand::{DataType, Number, Src, VReg, Void, choices, extend_choices, operand_type};
use base::property::{FROM_OTHER_LANES, VECTOR};
use base::reg::EXEC;
use base::rules::{constant_bus, lds_direct};
use base::{Amdgpu, Format};

/// What a source of VOP3P takes.
pub(super) const SOURCE: u32 = VGPR | SCALAR | INLINE | LONG_LITERAL;
/// What a later source takes beside DPP, at most.
pub(super) const BESIDE_DPP: u32 = VGPR | SCALAR | INLINE;

const ALL_THREE: PerOperand = PerOperand::new(0b111);

/// What follows from the type `T` of the first two sources and the type `C` of the third.
struct Shape<T, C, const DOT: bool>(PhantomData<(T, C)>);

impl<T: DataType, C: DataType, const DOT: bool> Shape<T, C, DOT> {
    const BINARY: bool = C::DATA.is_absent();
    /// A dot product of four or eight small numbers, which has no halves to select.
    const SMALL: bool = DOT && matches!(T::DATA.number, Number::Int32);
    const FLOAT8: bool = Self::SMALL && C::DATA.is_float();

    const SELECTS: Predicate = match (Self::SMALL, DOT) {
        (true, _) => Predicate::NEVER,
        (_, true) => GFX940_INSTS.predicate().not(),
        _ => Predicate::ALWAYS,
    };
    const CLAMPS: Predicate = Predicate::constant(!Self::FLOAT8);
    const HAS_DPP: Predicate = GFX11_UP.and(Predicate::constant(C::DATA.is_float()));

    const LIST: OperandType = if Self::BINARY { TWO } else { THREE };
    const HIGH_LIST: OperandType = if Self::BINARY { TWO_HIGH } else { THREE };
    const HIGH_HALVES: PerOperand = if Self::BINARY { PerOperand::new(0b11) } else { ALL_THREE };
    const NEGATIONS: OperandType = if Self::FLOAT8 { ONLY_THIRD } else { Self::LIST };

    const VECTORS_ONLY: u32 = VGPR | SOURCE_CODES;
    const DPP_SECONDS: &'static Choices = &{
        let when = DPP_SRC1_SGPR.predicate().and(Predicate::constant(!Self::FLOAT8));
        extend_choices(choices(T::DATA, Self::VECTORS_ONLY), T::DATA, SCALAR | INLINE, when)
    };
    const DPP_THIRDS: &'static Choices = &choices(C::DATA, if Self::FLOAT8 { Self::VECTORS_ONLY } else { BESIDE_DPP });
    const DPP_SECOND: OperandType = operand_type(T::DATA, VGPR, Self::DPP_SECONDS.as_slice());
    const DPP_THIRD: OperandType = operand_type(C::DATA, VGPR, Self::DPP_THIRDS.as_slice());
}

/// The modifiers of a form.
#[fields]
struct Lists<T, C, const DOT: bool> {
    #[operand(default, class = Shape::<T, C, DOT>::LIST, requires = Shape::<T, C, DOT>::SELECTS)]
    op_sel: PerOperand,
    #[operand(default = Shape::<T, C, DOT>::HIGH_HALVES, class = Shape::<T, C, DOT>::HIGH_LIST)]
    #[operand(requires = Shape::<T, C, DOT>::SELECTS)]
    op_sel_hi: PerOperand,
    #[operand(default, class = Shape::<T, C, DOT>::NEGATIONS)]
    neg_lo: PerOperand,
    #[operand(default, class = Shape::<T, C, DOT>::NEGATIONS)]
    neg_hi: PerOperand,
    #[operand(default, requires = Shape::<T, C, DOT>::CLAMPS)]
    clamp: bool,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, name = "e64", suffixes("", "_e64"), reads(EXEC), rules(constant_bus, lds_direct))]
#[format(properties(VECTOR))]
#[format(syntax = "{vdst}, {src0}, {src1}{?, {src2}}\
    {? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? neg_lo:{neg_lo}}{? neg_hi:{neg_hi}}{? {clamp}}")]
#[format(encoding(
    110100111 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] neg_hi[2:0] vdst[7:0];
    neg_lo[2:0] op_sel_hi[1:0] src2[8:0] src1[8:0] src0[8:0], when = GFX9
))]
#[format(encoding(
    110011000 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] neg_hi[2:0] vdst[7:0];
    neg_lo[2:0] op_sel_hi[1:0] src2[8:0] src1[8:0] src0[8:0], when = GFX10_UP
))]
#[format(mir(
    vdst, only(!Shape::<T, C, DOT>::FLOAT8 => marks(src0)), src0, only(!Shape::<T, C, DOT>::FLOAT8 => marks(src1)), src1,
    marks(src2), src2, clamp, op_sel, op_sel_hi, neg_lo, neg_hi, hook = lists_from_marks
))]
struct Vop3p<T: DataType, C: DataType, const DOT: bool> {
    #[operand(def)]
    vdst: VReg<T>,
    src0: Src<T, { SOURCE | LDS_DIRECT }>,
    src1: Src<T, SOURCE>,
    src2: Src<C, SOURCE>,
    #[operand(include)]
    lists: Lists<T, C, DOT>,
}

/// The modifiers of a family. `ALL` has a bit for each source.
#[fields]
struct Halves<const ALL: PerOperand = ALL_THREE> {
    /// Which sources give their high half to the low result, or the first product.
    #[operand(default)]
    pub op_sel: PerOperand,
    /// Which sources give their high half to the high result, or the second product. By default, all.
    #[operand(default = ALL)]
    pub op_sel_hi: PerOperand,
    /// Which sources are negated for the low result, or the first product. In dots of integers, which are signed.
    #[operand(default)]
    pub neg_lo: PerOperand,
    /// Which sources are negated for the high result, or the second product.
    #[operand(default)]
    pub neg_hi: PerOperand,
    /// Clamps floats to 0 to 1, and saturates integers.
    #[operand(default)]
    pub clamp: bool,
}

/// Arithmetic on pairs, with two sources.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Vop3p<T, Void, false>))]
#[non_exhaustive]
pub struct Packed2<T: DataType> {
    /// The result.
    pub vdst: VReg<T>,
    /// The first source.
    pub src0: Src<T>,
    /// The second source.
    pub src1: Src<T>,
    #[operand(include)]
    modifiers: Halves<{ PerOperand::new(0b11) }>,
}

/// Arithmetic on pairs, with three sources.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Vop3p<T, T, false>))]
#[non_exhaustive]
pub struct Packed3<T: DataType> {
    /// The result.
    pub vdst: VReg<T>,
    /// The first source.
    pub src0: Src<T>,
    /// The second source.
    pub src1: Src<T>,
    /// The third source.
    pub src2: Src<T>,
    #[operand(include)]
    modifiers: Halves,
}

/// The operands of a dot product beside DPP.
#[fields]
struct DotBesideDpp<T, C> {
    #[operand(def)]
    vdst: VReg<T>,
    src0: VReg<T>,
    #[operand(class = Shape::<T, C, true>::DPP_SECOND)]
    src1: Src<T, SOURCE>,
    #[operand(class = Shape::<T, C, true>::DPP_THIRD)]
    src2: Src<C, SOURCE>,
    #[operand(include)]
    lists: Lists<T, C, true>,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("_e64_dpp", ""), requires = Shape::<T, C, true>::HAS_DPP)]
#[format(reads(EXEC), rules(constant_bus), properties(VECTOR, FROM_OTHER_LANES))]
#[format(
    name = "dpp",
    syntax = "{vdst}, {src0}, {src1}, {src2}\
    {? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? neg_lo:{neg_lo}}{? neg_hi:{neg_hi}}{? {clamp}}\
    {? {dpp_ctrl}}{! row_mask:{row_mask}}{! bank_mask:{bank_mask}}{? {bound_ctrl}}{? {fi}}"
)]
#[format(encoding(
    110011000 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] neg_hi[2:0] vdst[7:0];
    neg_lo[2:0] op_sel_hi[1:0] src2[8:0] src1[8:0] 011111010;
    row_mask[3:0] bank_mask[3:0] 0000 bound_ctrl fi 0 dpp_ctrl[8:0] src0[7:0]
))]
#[format(mir(
    vdst, vdst, marks(src0), src0, marks(src1), src1, marks(src2), src2, clamp, op_sel, op_sel_hi, neg_lo, neg_hi,
    dpp_ctrl, row_mask, bank_mask, bound_ctrl, suffix = "_dpp", hook = lists_from_marks
))]
struct DotDpp<T: DataType, C: DataType> {
    #[operand(include)]
    operands: DotBesideDpp<T, C>,
    #[operand(include)]
    dpp: Dpp16Word,
}

#[includes]
#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("_e64_dpp", ""), requires = Shape::<T, C, true>::HAS_DPP)]
#[format(reads(EXEC), rules(constant_bus), properties(VECTOR, FROM_OTHER_LANES))]
#[format(
    name = "dpp8",
    syntax = "{vdst}, {src0}, {src1}, {src2}\
    {? op_sel:{op_sel}}{? op_sel_hi:{op_sel_hi}}{? neg_lo:{neg_lo}}{? neg_hi:{neg_hi}}{? {clamp}}{? {dpp8}}{? {fi}}"
)]
#[format(encoding(
    110011000 opcode[6:0] clamp op_sel_hi[2] op_sel[2:0] neg_hi[2:0] vdst[7:0];
    neg_lo[2:0] op_sel_hi[1:0] src2[8:0] src1[8:0] 0111010 fi[1:0];
    dpp8[23:0] src0[7:0]
))]
struct DotDpp8<T: DataType, C: DataType> {
    #[operand(include)]
    operands: DotBesideDpp<T, C>,
    #[operand(include)]
    dpp: Dpp8Word,
}

/// The modifiers of DPP16 and DPP8 in a family.
#[fields]
pub(super) struct Dpp {
    /// Reads the first source from another lane, with DPP16.
    #[operand(default)]
    pub dpp_ctrl: base::operand::DppCtrl,
    /// Which rows DPP16 writes.
    #[operand(default = 15)]
    pub row_mask: u8,
    /// Which banks DPP16 writes.
    #[operand(default = 15)]
    pub bank_mask: u8,
    /// Reads 0 from a lane that is out of range.
    #[operand(default)]
    pub bound_ctrl: bool,
    /// Reads the first source from another lane, with DPP8.
    #[operand(default)]
    pub dpp8: base::operand::Dpp8,
    /// Lets DPP read inactive lanes.
    #[operand(default)]
    pub fi: bool,
}

/// A dot product of the numbers packed in two sources of type `T`, plus a third of type `C`. From GFX11, those of
/// floats have DPP forms.
#[includes]
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Vop3p<T, C, true>, DotDpp<T, C>, DotDpp8<T, C>))]
#[non_exhaustive]
pub struct Dot<T: DataType, C: DataType> {
    /// The result.
    pub vdst: VReg<C>,
    /// The first vector.
    pub src0: Src<T>,
    /// The second vector.
    pub src1: Src<T>,
    /// The addend.
    pub src2: Src<C>,
    #[operand(include)]
    modifiers: Halves,
    #[operand(include)]
    dpp: Dpp,
}
