//! The operand types of the pseudo-instructions.

use isa_core::{Choice, Choices, Half, Operand, OperandType, Specifier, Value};

use base::operand::takes::{AGPR, INLINE, LONG_LITERAL, SCALAR, VGPR};
use base::operand::{B32, B64, DataType, Src, choices};
use base::{AGPRS, SGPRS, SPECIAL, TTMPS, VGPRS, specifier};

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
