//! Immediates whose codes are computed, and the arithmetic of the aliases.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Operand, OperandType, Style, Value};

use crate::reg::{Gpr, bits};

const fn ones(count: u32) -> u64 {
    u64::MAX >> (64 - count)
}

/// A bit mask. It is printed in hex, and may be written as a negative number.
pub const BIT_MASK: OperandType = u64::TYPE
    .style(Style::Custom { print: |out, value| out.hex(value), parse: parse_mask })
    .expected("a rotated run of ones, repeated every 2, 4, 8, 16, 32 or 64 bits");

fn parse_mask(parser: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (value, size) = (parser.plain()?, parser.context().get("rn").reg().map_or(64, bits) as u32);
    Ok(match value.int() {
        Some(negative @ ..0) if negative >> 1 >> (size - 1) == -1 => Value::from_unsigned(negative as u64 & ones(size)),
        _ => value,
    })
}

/// `N:immr:imms` for a mask of `BITS` bits.
pub const fn mask_code<const BITS: u32>(mask: u64) -> Option<u64> {
    if mask == 0 || mask >= ones(BITS) {
        return None;
    }
    let mask = mask * (u64::MAX / ones(BITS));
    let mut size = 64;
    while size > 2 && mask.rotate_right(size / 2) == mask {
        size /= 2;
    }
    // A run starts at each one that follows a zero, and there must be one run in each element.
    let starts = mask & !mask.rotate_left(1);
    if starts.count_ones() != 64 / size {
        return None;
    }
    let (rotation, len) = ((size - starts.trailing_zeros()) % size, (mask & ones(size)).count_ones());
    Some(((size / 64) << 12 | rotation << 6 | !(2 * size - 1) & 63 | (len - 1)) as u64)
}

/// The mask that has this code. A rotation beyond the element is a second code for a mask, and is refused.
pub const fn mask_value<const BITS: u32>(code: u64) -> Option<u64> {
    let Some(log @ 1..) = (code >> 6 & 64 | !code & 63).checked_ilog2() else { return None };
    let size = 1 << log;
    let (rotation, len) = (code as u32 >> 6 & 63, (code as u32 & (size - 1)) + 1);
    if size > BITS || rotation >= size || len == size {
        return None;
    }
    Some((ones(len) * (u64::MAX / ones(size))).rotate_right(rotation) & ones(BITS))
}

/// What [`float_code`] takes.
pub const SHORT_FLOAT: &str = "n/16 times 2 to the power e, or its negative, for n in 16..=31 and e in -3..=4";

/// The sign, three bits of exponent and four of fraction.
pub const fn float_code(float: f64) -> Option<u64> {
    let bits = float.to_bits();
    let is_short = matches!(bits >> 52 & 0x7ff, 0x3fc..=0x403) && bits & ones(48) == 0;
    if is_short { Some(bits >> 63 << 7 | bits >> 48 & 0x7f) } else { None }
}

/// The float that has this code.
pub const fn float_value(code: u64) -> Option<f64> {
    Some(f64::from_bits(code >> 7 << 63 | if code & 0x40 == 0 { 0x4000 } else { 0x3f80 } << 48 | (code & 0x7f) << 48))
}

/// Eight bytes, each all zeros or all ones.
pub const BYTE_MASK: OperandType = u64::TYPE
    .style(Style::Custom { print: print_hex::<16>, parse: |parser| parser.plain() })
    .expected("eight bytes that are each 0 or 0xff");

/// A bit for each byte.
pub const fn bytes_code(mask: u64) -> Option<u64> {
    let lowest = mask & 0x0101_0101_0101_0101;
    if lowest * 0xff == mask { Some(lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56) } else { None }
}

/// A byte for each bit.
pub const fn bytes_value(code: u64) -> Option<u64> {
    let (mut mask, mut bit) = (0, 0);
    while bit < 8 {
        mask |= ((code >> bit & 1) * 0xff) << (8 * bit);
        bit += 1;
    }
    Some(mask)
}

/// What an exception tells its handler.
pub const COMMENT: OperandType =
    u16::TYPE.style(Style::Custom { print: print_hex::<1>, parse: |parser| parser.plain() });

/// As C's `%#x` does, where 0 has no `0x`.
fn print_hex<const WIDTH: usize>(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match u64::from_value(value) {
        Some(0) => write!(out, "{:0WIDTH$}", 0),
        Some(number) => write!(out, "{number:#0WIDTH$x}"),
        None => out.hex(value),
    }
}

/// `value` as a register holds it, if it fits there with a sign or without.
pub fn unsigned(rd: Gpr, value: i64) -> Option<u64> {
    matches!(value >> (rd.bits() - 1), -1..=1).then_some(value as u64 & ones(rd.bits() as u32))
}

/// What a register holds, with a sign.
pub fn signed(rd: Gpr, held: u64) -> i64 {
    (held << (64 - rd.bits())) as i64 >> (64 - rd.bits())
}

/// The one halfword of `value` that is not zero, and how far it is shifted; or the same of its inverse.
pub fn halfword(rd: Gpr, value: i64, is_inverted: bool) -> Option<(u16, u8)> {
    let held = unsigned(rd, value)? ^ if is_inverted { ones(rd.bits() as u32) } else { 0 };
    let shift = held.trailing_zeros() & 48;
    Some((u16::try_from(held >> shift).ok()?, shift as u8))
}

/// Whether `movz` or `movn` can give a register this value.
pub fn is_wide(rd: Gpr, held: u64) -> bool {
    [false, true].into_iter().any(|is_inverted| halfword(rd, held as i64, is_inverted).is_some())
}

/// The rotation to the right that is one by `places` to the left, and the other way round.
pub fn leftwards(rd: Gpr, places: i64) -> Option<i64> {
    (places < rd.bits()).then_some(-places & (rd.bits() - 1))
}

/// The highest bit of a field, if it is within the register.
pub fn top(rd: Gpr, lsb: i64, width: i64) -> Option<i64> {
    (lsb + width <= rd.bits()).then_some(lsb + width - 1)
}
