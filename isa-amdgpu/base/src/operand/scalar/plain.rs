//! Immediates that are only numbers, and differ in range and in how they are printed.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, OperandType, Specifier, Style, Value};

use super::{as_bits16, bits16};
use crate::feature::GFX12;
use crate::operand::{Number, parse_constant};

immediates! {
    /// 16 bits, printed in decimal up to 64.
    Imm16 = bits16(print_small, parse_plain);
    /// 16 bits, printed in hexadecimal.
    Hex16 = bits16(print_hex, parse_plain);
    /// A number from 0 to 65535.
    Unsigned16 = OperandType::new(&[Choice::unsigned(16)]).style(Style::Hex);
    /// A number from -32768 to 32767. Assembly may also give its bits, as in `0xffff` for -1.
    Signed16 = OperandType::new(&[Choice::signed(16)]).style(Style::Custom { print: print_hex, parse: parse_signed });
    /// How many words after the next instruction a branch goes. Assembly may also give its bits.
    BranchOffset = OperandType::new(&[Choice::signed(16), Choice::symbols(&[Specifier::NONE])])
        .pc_relative(4, 4)
        .style(Style::Custom { print: print_offset, parse: parse_signed });
    /// 32 bits in the word after the instruction.
    Imm32 = OperandType::new(&[Choice::integers(-0x8000_0000, 0xffff_ffff).trailing(0, 4).synonym()])
        .style(Style::Custom { print: print_word, parse: parse_constant });
    /// Which kinds of access an address translation is probed for.
    ProbeMode = OperandType::new(&[Choice::unsigned(5).when(GFX12.predicate()), Choice::unsigned(7).when(GFX12.predicate().not())])
        .style(Style::Custom { print: print_small, parse: parse_plain });
}

fn parse_plain(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    input.plain()
}

fn parse_signed(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    // A register's name is no label.
    if input.register()?.is_some() {
        return Err(input.mismatch());
    }
    input.plain().map(|value| as_bits16(value).map_or(value, |bits| Value::from_int((bits as i16).into())))
}

fn print_small(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    if matches!(value.int(), Some(-16..=64)) { out.plain(value) } else { print_hex(out, value) }
}

fn print_hex(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.hex(bits_if_legal(out, value))
}

fn print_offset(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    out.plain(bits_if_legal(out, value))
}

fn bits_if_legal(out: &Printer<'_, '_>, value: Value) -> Value {
    let is_legal = out.operand().choice(value, out.context().target()).is_some();
    as_bits16(value).filter(|_| is_legal).map_or(value, |bits| Value::from_int(bits.into()))
}

fn print_word(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(int) = value.int().filter(|_| Number::Int32.literal().covers(value)) else { return out.hex(value) };
    match (Number::Int32.inline_integer(int), Number::Int32.inline_float(int)) {
        (Some(small), _) => write!(out, "{small}"),
        (_, Some(float)) => out.write_str(float),
        _ => write!(out, "{:#x}", int as u32),
    }
}
