//! The operand types and formats that the pseudo-instructions share.

use isa_core::{Choice, Choices, Finding, Format, Half, Inst, Operand, OperandType, Value};

use crate::{AGPRS, Amdgpu, SGPRS, SPECIAL, TTMPS, VGPRS, specifier};

pub(crate) const CONSTANTS: &[Choice] =
    &[Choice::signed(64), Choice::symbols(specifier::IN_LITERALS), Choice::frame_slots()];
pub(crate) const VECTORS: Choices = Choices::new().extend(&[
    VGPRS.all().width(0),
    AGPRS.all().width(0),
    VGPRS.all().half(Half::Low),
    VGPRS.all().half(Half::High),
]);
pub(crate) const REGISTERS: Choices =
    VECTORS.extend(&[SGPRS.all().width(0), TTMPS.all().width(0), SPECIAL.all().width(0)]);
const SOURCES: Choices = REGISTERS.extend(CONSTANTS);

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

/// Checks `data` against the last number in an opcode's name, of which each register holds `unit`.
pub(crate) fn sized(inst: &Inst, opcode: &str, unit: u32) -> Option<Finding> {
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
