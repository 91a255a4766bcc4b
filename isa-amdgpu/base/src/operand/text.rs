//! How a source is written: `-|v1|`, `sext(s2)`, `0.5`, `0x1234`, `lit(1)`, `off`.

use core::fmt;

use isa_core::text::{Cursor, Parser, Printer, SyntaxError};
use isa_core::{Accepts, Mark, OperandType, Value};

use super::{ABS, Data, NEG, Number, SEXT};
use crate::VGPRS;

fn number_of(ty: &OperandType) -> Number {
    Data::of(ty).map_or(Number::Int32, |data| data.number)
}

/// Writes a register or constant with its marks. The operand's tag gives its data type.
///
/// # Errors
/// Those of the writer.
pub fn print_source(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    if value.is_absent() {
        return out.write_str("off");
    }
    // `-1` would be another constant than 1 negated.
    let (open, close) = match (value.has(NEG), value.has(ABS)) {
        (false, false) if value.has(SEXT) => ("sext(", ")"),
        (false, false) => return print_constant(out, value),
        (false, true) => ("|", "|"),
        (true, true) => ("-|", "|"),
        (true, false) if value.reg().is_some() => ("-", ""),
        (true, false) => ("neg(", ")"),
    };
    out.write_str(open)?;
    print_constant(out, value)?;
    out.write_str(close)
}

/// Writes a register or constant without the architecture's marks.
///
/// # Errors
/// Those of the writer.
pub fn print_constant(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(int) = value.int() else { return out.plain(value) };
    let (info, forced) = (out.operand(), value.has(Mark::TRAILING));
    let (number, choice) = (number_of(info.ty), info.choice(value, out.context().target()));
    if !forced && choice.is_none_or(|choice| choice.trailing == 0) {
        if let Some(small) = number.inline_integer(int) {
            return write!(out, "{small}");
        }
        if let Some(float) = number.inline_float(int) {
            return out.write_str(float);
        }
    }
    let word = match number {
        _ if !number.literal().covers(value) => return out.hex(value),
        Number::F64 => (int >> 32) as u32,
        _ if number.bits() == 16 || choice.is_some_and(|choice| choice.max == 0xffff) => u32::from(int as u16),
        _ => int as u32,
    };
    // By itself, a small high half of a double would read back as an inline integer.
    let is_ambiguous = number == Number::F64 && number.inline_integer(word.into()).is_some();
    if forced || is_ambiguous { write!(out, "lit({word:#x})") } else { write!(out, "{word:#x}") }
}

/// Writes a constant for a message. It is not known how it was written, so a float comes with its bits.
pub(super) fn show_constant(ty: &OperandType, bits: i64, out: &mut dyn fmt::Write) -> fmt::Result {
    let number = number_of(ty);
    match number.short_float(bits) {
        Some(float) if number.is_float() => write!(out, "{float:?} ({:#x})", number.unsigned(bits)),
        Some(float) => write!(out, "{:#x} (the float {float:?})", number.unsigned(bits)),
        None if bits.unsigned_abs() < 1 << 24 => write!(out, "{bits}"),
        None => write!(out, "{:#x}", number.unsigned(bits)),
    }
}

/// Takes `name(`.
fn eat_call(input: &mut Cursor<'_>, name: &str) -> bool {
    let found = input.rest().strip_prefix(name).is_some_and(|rest| rest.trim_ascii_start().starts_with('('));
    found && input.eat(name) && input.eat("(")
}

/// Takes a `-` that negates a register or an absolute value, and not one that belongs to a number.
fn eat_minus(input: &mut Cursor<'_>) -> Result<bool, SyntaxError> {
    let start = input.position();
    if !input.eat("-") {
        return Ok(false);
    }
    let after = input.position();
    if input.peek() == Some(b'-') {
        return Err(input.error_from(start, "two minus signs are ambiguous; write `neg(-1)`"));
    }
    let negates = input.peek() == Some(b'|') || eat_call(input, "abs") || input.register()?.is_some();
    input.rewind(if negates { after } else { start });
    Ok(negates)
}

/// Reads a register or constant with its marks. The operand's tag gives its data type.
///
/// # Errors
/// If there is none, or it is malformed.
pub fn parse_source(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if let Some(reg) = input.register()? {
        return Ok(reg.value());
    }
    let ty = input.operand().ty;
    if input.eat("off") {
        return Ok(Value::ABSENT);
    }
    if eat_call(input, "sext") {
        let value = atom(input, false)?.0;
        return input.expect(")").map(|()| value.marked(SEXT, true));
    }
    let minus = eat_minus(input)?;
    let neg_call = !minus && eat_call(input, "neg");
    let abs_call = eat_call(input, "abs");
    let bars = !abs_call && input.eat("|");
    let (value, is_float) = atom(input, bars)?;
    for (opened, close) in [(bars, "|"), (abs_call, ")"), (neg_call, ")")] {
        if opened {
            input.expect(close)?;
        }
    }
    let (neg, abs, number) = (minus || neg_call, abs_call || bars, number_of(ty));

    // A 32-bit vector encoding has no bits for the marks, so they are applied to the constant. An integer in place of
    // a double is not all of its bits.
    let folds = (neg || abs)
        && number.is_float()
        && !ty.takes_mark(NEG)
        && (is_float || number != Number::F64)
        && !matches!(number, Number::PkF16 | Number::PkBF16)
        && ty.choices().iter().any(|choice| choice.trailing != 0)
        && ty.choices().iter().any(|choice| choice.accepts == Accepts::Registers && choice.file == VGPRS.index());
    Ok(match value.int() {
        Some(int) if folds => {
            let (bits, sign) = (number.unsigned(int), number.sign_bit());
            Value::from_int(if abs { bits & !sign } else { bits } ^ if neg { sign } else { 0 }).marked_like(value)
        }
        _ => value.marked(NEG, neg).marked(ABS, abs),
    })
}

/// Reads a register or constant without the architecture's marks.
///
/// # Errors
/// If there is none, or it is malformed.
pub fn parse_constant(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    atom(input, false).map(|(value, _)| value)
}

/// Takes a float if one is next. Its sign may stand apart.
fn signed_float(input: &mut Cursor<'_>) -> Option<f64> {
    let start = input.position();
    let float = input.float().or_else(|| input.eat("-").then(|| input.float()).flatten().map(|float| -float));
    float.or_else(|| {
        input.rewind(start);
        None
    })
}

/// Gives the value, and whether it was written as a float.
fn atom(input: &mut Parser<'_, '_>, in_bars: bool) -> Result<(Value, bool), SyntaxError> {
    if let Some(reg) = input.register()? {
        return Ok((reg.value(), false));
    }
    let number = number_of(input.operand().ty);
    let forced = eat_call(input, "lit");
    let start = input.position();
    let float = signed_float(input);
    let value = match float {
        Some(float) => number.constant(float),
        None => {
            let value = if in_bars && !forced { input.term()? } else { input.plain()? };
            match value.int() {
                Some(int) => integer(number, int, forced).map_err(|message| input.error_from(start, message))?,
                None => value,
            }
        }
    };
    if forced {
        input.expect(")")?;
    }
    Ok((value.marked(Mark::TRAILING, forced), float.is_some()))
}

/// The constant that an integer in assembly stands for.
fn integer(number: Number, int: i64, forced: bool) -> Result<Value, &'static str> {
    Ok(Value::from_int(match number {
        Number::F64 if number.is_inline(int) && !(forced && number.inline_integer(int).is_some()) => int,
        Number::F64 if Number::Int32.literal().covers(int.into()) => int << 32,
        Number::F64 => return Err("an integer in place of a double gives its high half, and must fit in 32 bits"),
        Number::Int16 if number.inline_float(int).is_some() => return Err("the constant does not fit in 16 bits"),
        Number::F16 | Number::BF16 if forced || !number.is_inline(int) => number.unsigned(int),
        _ => int,
    }))
}
