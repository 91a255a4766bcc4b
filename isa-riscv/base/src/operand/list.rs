//! The register lists of `cm.push` and `cm.pop`, and the stack adjustment that goes with them.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Context, Operand, OperandType, Style, Value, rules};

use crate::feature::{E, RV64};
use crate::reg::{RA, X};

/// `ra` and the first few of `s0` to `s11`, by its code in the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegisterList(pub u8);

impl RegisterList {
    /// `ra` and the first `count` saved registers. There is no list of 11, nor of more than 12.
    pub const fn with_saved(count: u8) -> Option<Self> {
        match count {
            0..=10 => Some(Self(4 + count)),
            12 => Some(Self(15)),
            _ => None,
        }
    }

    /// How many saved registers follow `ra`.
    pub const fn saved(self) -> u8 {
        if self.0 == 15 { 12 } else { self.0.saturating_sub(4) }
    }

    /// The stack space that it takes with registers of `register_bytes`, which is a multiple of 16.
    pub const fn stack_bytes(self, register_bytes: u8) -> u32 {
        ((self.saved() as u32 + 1) * register_bytes as u32).next_multiple_of(16)
    }
}

super::numbered!(
    RegisterList,
    OperandType::new(&[Choice::integers(4, 6), Choice::integers(7, 15).when(E.predicate().not())])
        .style(Style::Custom { print: print_list, parse: parse_list })
        .expected("{ra}, {ra, s0} or {ra, s0-sN}, where N is not 10, and is 1 on an E base")
);

fn print_list(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match RegisterList::from_value(value).filter(|list| (4..16).contains(&list.0)).map(RegisterList::saved) {
        Some(0) => out.write_str("{ra}"),
        Some(1) => out.write_str("{ra, s0}"),
        Some(count) => write!(out, "{{ra, s0-s{}}}", count - 1),
        None => out.plain(value),
    }
}

fn parse_list(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let count = count_saved(input);
    count.and_then(RegisterList::with_saved).map(RegisterList::value).ok_or_else(|| input.mismatch())
}

/// Reads `{ra, s0-s2}` or `{x1, x8-x9, x18}`.
fn count_saved(input: &mut Parser<'_, '_>) -> Option<u8> {
    (input.eat("{") && input.register().ok()? == Some(RA.reg())).then_some(())?;
    let mut count = 0;
    while input.eat(",") {
        let numbered = matches!(input.peek(), Some(b'x' | b'X'));
        let first = saved_register(input).filter(|first| *first == count)?;
        let last = if input.eat("-") { saved_register(input).filter(|last| *last > first)? } else { first };
        // By number, `x9-x18` would take in the argument registers.
        (!(numbered && first < 2 && last >= 2)).then_some(())?;
        count = last + 1;
    }
    input.eat("}").then_some(count)
}

/// Reads `sN`, and gives N.
fn saved_register(input: &mut Parser<'_, '_>) -> Option<u8> {
    match input.register().ok()?.filter(|reg| reg.is_in(X))?.index() {
        index @ 8..=9 => Some(index as u8 - 8),
        index @ 18..=27 => Some(index as u8 - 16),
        _ => None,
    }
}

/// The bytes beyond the list's own. Assembly writes the sum, with the sign of the change to `sp`.
const EXTRA: OperandType = OperandType::new(&[Choice::integers(0, 48).align(16)]);
/// What a push takes from the stack pointer.
pub const PUSHED: OperandType = EXTRA.style(Style::Custom { print: print_sum::<-1>, parse: parse_sum::<-1> });
/// What a pop adds to it.
pub const POPPED: OperandType = EXTRA.style(Style::Custom { print: print_sum::<1>, parse: parse_sum::<1> });

fn list_bytes(context: &Context<'_>) -> i64 {
    let list = RegisterList::from_value(context.get("list"));
    list.map_or(0, |list| list.stack_bytes(if context.has(RV64) { 8 } else { 4 }).into())
}

fn print_sum<const SIGN: i64>(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let own = list_bytes(&out.context());
    out.plain(value.int().map_or(value, |extra| extra.saturating_add(own).saturating_mul(SIGN).into()))
}

fn parse_sum<const SIGN: i64>(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let start = input.position();
    let extra = input.integer()?.saturating_mul(SIGN).saturating_sub(list_bytes(&input.context()));
    if EXTRA.choices()[0].covers(extra.into()) {
        return Ok(extra.into());
    }
    let message = match SIGN {
        1 => "the adjustment must be the list's size rounded up to 16, plus 0, 16, 32 or 48",
        _ => "the adjustment must be negative: the list's size rounded up to 16, plus 0, 16, 32 or 48",
    };
    Err(input.error_from(start, message).under(&rules::IMMEDIATE_RANGE))
}
