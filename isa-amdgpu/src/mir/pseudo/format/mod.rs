//! The operand types and formats that the pseudo-instructions share.

use isa_core::{Choice, Choices, Finding, Format, Half, Inst, Operand, OperandType, Specifier, Target, Value, rule};

use crate::operand::takes::{AGPR, INLINE, LONG_LITERAL, SCALAR, VGPR};
use crate::operand::{B32, B64, DataType, Number, Src, choices};
use crate::{AGPRS, Amdgpu, SGPRS, SPECIAL, TTMPS, VGPRS, specifier};

const CONSTANTS: &[Choice] = &[Choice::signed(64), Choice::symbols(specifier::IN_LITERALS), Choice::frame_slots()];
const VECTORS: Choices = Choices::new().extend(&[
    VGPRS.all().width(0),
    AGPRS.all().width(0),
    VGPRS.all().half(Half::Low),
    VGPRS.all().half(Half::High),
]);
const REGISTERS: Choices = VECTORS.extend(&[SGPRS.all().width(0), TTMPS.all().width(0), SPECIAL.all().width(0)]);
const SOURCES: Choices = REGISTERS.extend(CONSTANTS);

const SCALARS_32: Choices = choices(B32::DATA, SCALAR).extend(CONSTANTS);
const SCALARS_ANY: Choices =
    Choices::new().extend(&[SGPRS.all().width(0), TTMPS.all().width(0), SPECIAL.all().width(0)]).extend(CONSTANTS);
const SCALARS_64: Choices = choices(B64::DATA, SCALAR).extend(CONSTANTS);
const SOURCES_64: Choices = choices(B64::DATA, SCALAR | VGPR | AGPR).extend(CONSTANTS);
pub(crate) const SCALAR_32: OperandType =
    OperandType::new(SCALARS_32.as_slice()).expected("a scalar register or a constant");
pub(crate) const ANY_SCALAR: OperandType =
    OperandType::new(SCALARS_ANY.as_slice()).expected("scalar registers or a constant");
/// What the 64-bit encodings of the vector unit take.
pub(crate) const LONG_SOURCE_32: OperandType = *<Src<B32, { VGPR | SCALAR | INLINE | LONG_LITERAL }>>::TYPE;
pub(crate) const LONG_SOURCE_64: OperandType = *<Src<B64, { VGPR | SCALAR | INLINE | LONG_LITERAL }>>::TYPE;
pub(crate) const NO_LITERAL_32: OperandType = *<Src<B32, { VGPR | AGPR | SCALAR | INLINE }>>::TYPE;
pub(crate) const ANY_VECTOR: OperandType =
    OperandType::new(VECTORS.as_slice()).expected("vector or accumulator registers");
pub(crate) const ANY_REGISTER: OperandType = OperandType::new(REGISTERS.as_slice()).expected("a register");
pub(crate) const SCALAR_64: OperandType =
    OperandType::new(SCALARS_64.as_slice()).expected("a scalar pair or a constant");
pub(crate) const SOURCE_64: OperandType =
    OperandType::new(SOURCES_64.as_slice()).expected("a pair of registers or a constant");
pub(crate) const CONSTANT: OperandType = OperandType::new(CONSTANTS);
pub(crate) const INTEGER: OperandType = OperandType::new(&[Choice::signed(64)]);
pub(crate) const BLOCK: OperandType = OperandType::new(&[Choice::symbols(&[Specifier::NONE])]).expected("a block");
pub(crate) const SYMBOL: OperandType = OperandType::new(&[Choice::integer(0), Choice::symbols(specifier::IN_LITERALS)]);
pub(crate) const SLOT: OperandType = OperandType::new(&[Choice::frame_slots()]).expected("a frame slot");
const ANY_SOURCE: OperandType = OperandType::new(SOURCES.as_slice()).expected("a register or a constant");

/// An operand that a later pass makes legal: any register or constant, unless its class says less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loose(pub Value);

impl Loose {
    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        self.0
    }
}

impl Operand for Loose {
    const TYPE: &'static OperandType = &ANY_SOURCE;

    fn into_value(self) -> Value {
        self.0
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self(value))
    }
}

/// A 64-bit constant that may go to an accumulator pair is written as two inline constants, since an accumulator takes
/// no literal.
#[rule(name = "immediate-range")]
pub(crate) const fn inline_halves(src: Value) -> Option<Finding> {
    let (low, high) = (src.int_or(0) as i32, (src.int_or(0) >> 32) as i32);
    let is_inline = Number::Int32.is_inline(low as i64) && Number::Int32.is_inline(high as i64);
    Finding::new("each half must be an inline constant").on("src").when(!is_inline)
}

pub(crate) fn of_bits(inst: &mut Inst, opcode: &str, _: &[Value], _: &Target) -> Option<Finding> {
    sized(inst, opcode, 32)
}

pub(crate) fn of_registers(inst: &mut Inst, opcode: &str, _: &[Value], _: &Target) -> Option<Finding> {
    sized(inst, opcode, 1)
}

/// Checks `data` against the last number in an opcode's name, of which each register holds `unit`.
fn sized(inst: &Inst, opcode: &str, unit: u32) -> Option<Finding> {
    let size: u32 = opcode.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())?;
    let (due, width) = (size.div_ceil(unit), inst.get("data")?.reg()?.width());
    Finding::new("this opcode is for {} registers").with(due.into()).on("data").when(due != u32::from(width))
}

/// A result and a source.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu)]
#[non_exhaustive]
pub struct Unary<D: Operand, S: Operand> {
    /// The result.
    #[operand(def)]
    pub dst: D,
    /// The source.
    pub src: S,
}

/// A result and two sources.
#[derive(Format, Clone, Copy, Debug, PartialEq, Eq)]
#[format(isa = Amdgpu)]
#[non_exhaustive]
pub struct Binary<D: Operand, S: Operand> {
    /// The result.
    #[operand(def)]
    pub dst: D,
    /// The left side.
    pub src0: S,
    /// The right side.
    pub src1: S,
}
