//! Numbers that always show their sign.

use core::fmt;

use super::{Parser, Printer, SyntaxError};
use crate::{Style, Value};

impl Style {
    /// A number with its sign, as in `goto +3`. The plus may be left out, and a symbol has none.
    pub const SIGNED: Self = Self::Custom { print: print_signed, parse: |parser| parser.plain() };

    /// The last term of a sum, with its operator: `[{base} {offset}]` gives `[r1 + 8]` and `[r1 - 8]`.
    pub const TERM: Self = Self::Custom { print: print_term, parse: parse_term };
}

#[inline]
fn print_signed(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.write_str(if value.int_or(-1) < 0 { "" } else { "+" })?;
    out.plain(value)
}

#[inline]
fn print_term(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int() {
        Some(int @ ..0) => write!(out, "- {}", int.unsigned_abs()),
        _ => out.write_str("+ ").and_then(|()| out.plain(value)),
    }
}

#[inline]
fn parse_term(parser: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let value = match parser.peek() {
        // As a sign, the minus would bind tighter than the `&` of `[r1 - 6 & 3]`.
        Some(b'-') => parser.rest_of_sum()?,
        _ if parser.eat("+") => parser.plain()?,
        _ => return Err(parser.expected("`+` or `-`")),
    };
    match value {
        value if parser.operand().ty.reads(value) => Ok(value),
        _ => Err(parser.mismatch()),
    }
}
