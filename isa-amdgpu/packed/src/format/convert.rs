//! The VOP3 layouts of the scaled conversions. They have no `clamp` and no output scale.

use core::marker::PhantomData;

use isa_core::{Choice, Choices, Finding, Inst, OperandType, Predicate, Target, Value};

use crate::operand::per_operand::{FOUR, PerOperand, THREE, lists_from_marks};
use base::feature::GFX950_INSTS;
use base::operand::takes::{FLOAT_MARKS, INLINE, SCALAR, SOURCE_CODES, VGPR};
use base::operand::{ABS, B32, Data, DataType, F32, NEG, OP_SEL_HI, Src, VReg, Void, choices, operand_type};
use base::property::VECTOR;
use base::reg::{EXEC, MODE};
use base::rules::constant_bus;
use base::{Amdgpu, Format};

// How the result fills its registers.

/// It fills them.
const WHOLE: u8 = 0;
/// It fills the part that `op_sel` selects, and keeps the rest.
pub(crate) const PARTIAL: u8 = 1;
/// The same, with one more bit of `op_sel` than two sources have, to select a byte.
pub(crate) const BYTE: u8 = 2;
/// As [`PARTIAL`], but MIR does not tie what is kept to the result.
pub(crate) const UNTIED: u8 = 3;
/// It fills a long tuple. There are no modifiers.
const WIDE: u8 = 4;

/// What is kept of the result's register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Kept<const FILLS: u8>;

impl<const FILLS: u8> DataType for Kept<FILLS> {
    const DATA: Data = if matches!(FILLS, PARTIAL | BYTE) { B32::DATA } else { Void::DATA };
}

/// The class of a source. A tuple is in vector registers.
struct Source<T, const WIDE: bool>(PhantomData<T>);

impl<T: DataType, const WIDE: bool> Source<T, WIDE> {
    const TAKES: u32 = match T::DATA.registers() {
        1 => VGPR | SCALAR | INLINE,
        _ => VGPR | SOURCE_CODES,
    } | if WIDE { 0 } else { FLOAT_MARKS };
    const CHOICES: &'static Choices = &choices(T::DATA, Self::TAKES);
    const CLASS: OperandType = operand_type(T::DATA, Self::TAKES, Self::CHOICES.as_slice());
}

const fn class<T: DataType>(fills: u8) -> OperandType {
    if fills == WIDE { Source::<T, true>::CLASS } else { Source::<T, false>::CLASS }
}

/// With two sources the third bit is the result's, and has the fourth place.
const TWO_AND_RESULT: OperandType = THREE.with_choices(&[Choice::integers(0, 3), Choice::integers(4, 7).code(8)]);

/// MIR keeps the result's bit of `op_sel` among the marks of the first source.
#[doc(hidden)]
pub fn op_sel_from_marks(inst: &mut Inst, name: &str, written: &[Value], target: &Target) -> Option<Finding> {
    let of_result = inst.get("src0")?.has(OP_SEL_HI);
    lists_from_marks(inst, name, written, target);
    let at = inst.descriptor().position("op_sel")?;
    let len = inst.descriptor().operands()[at].ty.tag;
    // A byte's number has a bit in the marks of a third source that is not there.
    let is_binary = inst.get("src2").is_none_or(Value::is_absent);
    let third = written.get(5).filter(|_| is_binary && len == 4).map_or(0, |marks| marks.int_or(0) & 4);
    let op_sel = &mut inst.values_mut()[at];
    *op_sel = Value::from_int(op_sel.int_or(0) | third | i64::from(of_result) << (len - 1));
    None
}

#[derive(Format, Clone, Copy)]
#[format(isa = Amdgpu, suffixes("", "_e64"), requires = GFX950_INSTS, reads(MODE, EXEC), rules(constant_bus))]
#[format(syntax = "{vdst}, {src0}, {src1}{?, {src2}}{? op_sel:{op_sel}}", properties(VECTOR))]
#[format(encoding(
    110100 opcode[9:0] 0 op_sel[3:0] src2.ABS src1.ABS src0.ABS vdst[7:0];
    src2.NEG src1.NEG src0.NEG 00 src2[8:0] src1[8:0] src0[8:0]
))]
#[format(mir(
    vdst, only(FILLS != WIDE => marks(src0)), src0, only(FILLS != WIDE => marks(src1)), src1,
    only(FILLS != WIDE => marks(src2)), src2, only(matches!(FILLS, BYTE | UNTIED) => _), kept, op_sel,
    suffix = "_e64", hook = op_sel_from_marks
))]
struct Form<D: DataType, A: DataType, B: DataType, C: DataType, const FILLS: u8> {
    #[operand(def)]
    vdst: VReg<D>,
    #[operand(class = class::<A>(FILLS))]
    src0: Src<A>,
    #[operand(class = class::<B>(FILLS))]
    src1: Src<B>,
    #[operand(class = class::<C>(FILLS))]
    src2: Src<C>,
    #[operand(tied = vdst)]
    kept: VReg<Kept<FILLS>>,
    #[operand(default, requires = Predicate::constant(FILLS != WIDE))]
    #[operand(class = if C::DATA.is_absent() && FILLS != BYTE { TWO_AND_RESULT } else { FOUR })]
    op_sel: PerOperand,
}

/// A conversion from `A` to `D` with a second source of type `B`. `FILLS` says how much of the result it writes.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Form<D, A, B, Void, FILLS>))]
#[non_exhaustive]
pub struct Convert2<D: DataType, A: DataType, B: DataType, const FILLS: u8 = WHOLE> {
    /// The result.
    pub vdst: VReg<D>,
    /// What is converted.
    pub src0: Src<A>,
    /// The scale, or the random bits.
    pub src1: Src<B>,
    /// Selects the part of the source that is read, and the part of the result that is written.
    #[operand(default)]
    pub op_sel: PerOperand,
}

/// A conversion from `A` to a part of a register, with a second source of type `B` and a scale.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Form<B32, A, B, F32, FILLS>))]
#[non_exhaustive]
pub struct Convert3<A: DataType, B: DataType, const FILLS: u8> {
    /// The result.
    pub vdst: VReg,
    /// What is converted.
    pub src0: Src<A>,
    /// A second number to convert, or the random bits.
    pub src1: Src<B>,
    /// The scale.
    pub src2: Src<F32>,
    /// Selects the part of the source that is read, and the part of the result that is written.
    #[operand(default)]
    pub op_sel: PerOperand,
}

/// A conversion of 32 numbers from `A` to `D`, with a scale.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Form<D, A, F32, Void, WIDE>))]
#[non_exhaustive]
pub struct WideConvert2<D: DataType, A: DataType> {
    /// The result.
    pub vdst: VReg<D>,
    /// What is converted.
    pub src0: VReg<A>,
    /// The scale.
    pub src1: Src<F32>,
}

/// A conversion of 32 numbers from `A` to `D`, with a second source of type `B` and a scale.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu, into, forms(Form<D, A, B, F32, WIDE>))]
#[non_exhaustive]
pub struct WideConvert3<D: DataType, A: DataType, B: DataType> {
    /// The result.
    pub vdst: VReg<D>,
    /// What is converted.
    pub src0: VReg<A>,
    /// More numbers to convert, or the random bits.
    pub src1: Src<B>,
    /// The scale.
    pub src2: Src<F32>,
}
