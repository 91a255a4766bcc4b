//! Sets of named bits: `gpr_idx(SRC0,DST)` and `UC_VERSION_GFX12|UC_VERSION_W32_BIT`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, OperandType, Style, Value};

use super::{as_bits16, bits16, is_call};

immediates! {
    /// Which operands of vector instructions are indexed: the three sources from bit 0, and then the result.
    IndexMode = OperandType::new(&[Choice::unsigned(4)]).style(Style::Custom { print: print_mode, parse: parse_mode });
    /// The generation and wave size that a program is for, as a note to tools.
    Version = bits16(print_version, parse_version);
}

const INDEXED: [(i64, &str); 4] = [(1, "SRC0"), (2, "SRC1"), (4, "SRC2"), (8, "DST")];

fn print_mode(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(bits @ 0..16) = value.int() else { return out.hex(value) };
    out.write_str("gpr_idx(")?;
    for (bit, name) in INDEXED.iter().filter(|(bit, _)| bits & bit != 0) {
        write!(out, "{}{name}", if bits & (bit - 1) == 0 { "" } else { "," })?;
    }
    out.write_str(")")
}

fn parse_mode(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if !(is_call(input) && input.eat("gpr_idx")) {
        return input.plain();
    }
    input.expect("(")?;
    let mut bits = 0;
    while !input.eat(")") {
        if bits != 0 {
            input.expect(",")?;
        }
        let start = input.position();
        let bit = input.name(&INDEXED).ok_or_else(|| input.expected("`SRC0`, `SRC1`, `SRC2` or `DST`"))?;
        if bits & bit != 0 {
            return Err(input.error_from(start, "this operand is named twice"));
        }
        bits |= bit;
    }
    Ok(Value::from_int(bits))
}

const GENERATIONS: [(i64, &str); 4] =
    [(0, "UC_VERSION_GFX7"), (4, "UC_VERSION_GFX10"), (6, "UC_VERSION_GFX11"), (9, "UC_VERSION_GFX12")];
const VERSION_BITS: [(i64, &str); 3] =
    [(1 << 13, "UC_VERSION_W64_BIT"), (1 << 14, "UC_VERSION_W32_BIT"), (1 << 15, "UC_VERSION_MDP_BIT")];

fn print_version(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(bits) = as_bits16(value).map(i64::from).filter(|bits| bits & 0x1f00 == 0) else { return out.hex(value) };
    let set = || VERSION_BITS.iter().filter(|(bit, _)| bits & bit != 0);
    set().skip(1).try_for_each(|_| out.write_str("("))?;
    match GENERATIONS.iter().find(|(code, _)| *code == bits & 255) {
        Some((_, name)) => out.write_str(name)?,
        None => write!(out, "{}", bits & 255)?,
    }
    set().enumerate().try_for_each(|(at, (_, name))| write!(out, "{}|{name}", if at == 0 { "" } else { ")" }))
}

/// Reads names and numbers joined by `|`, among which parentheses change nothing.
fn parse_version(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if !input.rest().contains("UC_VERSION_") {
        return input.plain();
    }
    let (mut bits, mut open) = (0, 0_usize);
    loop {
        while input.eat("(") {
            open += 1;
        }
        bits |= match input.name(&GENERATIONS).or_else(|| input.name(&VERSION_BITS)) {
            Some(named) => named,
            None => input.term()?.int().ok_or_else(|| input.mismatch())?,
        };
        while open > 0 && input.eat(")") {
            open -= 1;
        }
        if !input.eat("|") {
            return if open == 0 { Ok(Value::from_int(bits)) } else { Err(input.expected("`)`")) };
        }
    }
}
