//! The immediates of scalar instructions, and their symbolic spellings.
//!
//! Each holds the number that MIR has. Where a field is just 16 bits, that may be given with a sign or without.

/// Declares an operand that is a number with a type of its own.
macro_rules! immediates {
    ($($(#[$meta:meta])* $name:ident = $ty:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub i64);

        impl $name {
            /// It as a dynamic operand.
            #[inline(always)]
            pub const fn value(self) -> isa_core::Value {
                isa_core::Value::from_int(self.0)
            }
        }

        impl isa_core::Operand for $name {
            const TYPE: &'static isa_core::OperandType = &$ty;

            #[inline(always)]
            fn into_value(self) -> isa_core::Value {
                self.value()
            }

            fn from_value(value: isa_core::Value) -> Option<Self> {
                i64::from_value(value).map(Self)
            }
        }

        impl From<i64> for $name {
            #[inline(always)]
            fn from(int: i64) -> Self {
                Self(int)
            }
        }
    )*};
}

mod counters;
mod delay;
mod hwreg;
mod message;
mod modes;
mod plain;

pub use counters::{Counters, Depctr, Waitcnt};
pub use delay::Delay;
pub use hwreg::Hwreg;
use isa_core::text::{Cursor, Parser, Printer, SyntaxError};
use isa_core::{Choice, OperandType, Rule, Style, Target, Value};
pub use message::{Message, ReturningMessage};
pub use modes::{IndexMode, Version};
pub use plain::{BranchOffset, Hex16, Imm16, Imm32, ProbeMode, Signed16, Unsigned16};

use crate::feature::{CI_INSTS, GFX6};

type Print = fn(&mut Printer<'_, '_>, Value) -> core::fmt::Result;
type Parse = fn(&mut Parser<'_, '_>) -> Result<Value, SyntaxError>;

/// Any 16 bits.
const fn bits16(print: Print, parse: Parse) -> OperandType {
    OperandType::new(const { &[Choice::unsigned(16), Choice::integers(-0x8000, -1).code(0x8000).synonym()] })
        .expected("in -32768..=65535")
        .style(Style::Custom { print, parse })
}

/// The bits of a value that has no more than 16.
fn as_bits16(value: Value) -> Option<u16> {
    value.int().filter(|int| (-0x8000..=0xffff).contains(int)).map(|int| int as u16)
}

/// The same, for a field whose meaning depends on the generation. Plain `Display` knows none.
fn as_known_bits16(value: Value, target: &Target) -> Option<u16> {
    as_bits16(value).filter(|_| target.has(GFX6) || target.has(CI_INSTS))
}

/// Whether a name and `(` are next.
fn is_call(input: &mut Cursor<'_>) -> bool {
    input.peek_word().is_some_and(|word| input.rest()[word.len()..].trim_ascii_start().starts_with('('))
}

/// Reads a constant from `min` to `max`.
fn bounded(
    input: &mut Cursor<'_>,
    (min, max): (i64, i64),
    message: &'static str,
    rule: &'static Rule,
) -> Result<i64, SyntaxError> {
    let start = input.position();
    let int = input.integer()?;
    if (min..=max).contains(&int) { Ok(int) } else { Err(input.error_from(start, message).under(rule)) }
}

/// The rules that these operands enforce as they are read from text. No descriptor lists them.
pub static RULES: &[&isa_core::Rule] = &[&counters::COUNTER_RANGE, &hwreg::HWREG, &message::SENDMSG];
