//! Numbers as data.

use std::ops::Deref;

use isa_core::ByteOrder;

use super::fault::Fault;
use crate::rules::DATA_RANGE;

/// How a directive stores an integer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    /// 1 to 8.
    Bytes(u8),
    Uleb,
    Sleb,
}

#[derive(Default)]
pub(crate) struct Stored {
    bytes: [u8; 10],
    len: usize,
}

impl Deref for Stored {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

impl Stored {
    /// Makes a number of varying length this long, if it is shorter, and keeps its value.
    pub fn lengthen(&mut self, width: Width, len: usize) {
        while !matches!(width, Width::Bytes(_)) && self.len < len.min(self.bytes.len()) {
            let is_negative = width == Width::Sleb && self.bytes[self.len - 1] & 0x40 != 0;
            self.bytes[self.len - 1] |= 0x80;
            self.bytes[self.len] = if is_negative { 0x7f } else { 0 };
            self.len += 1;
        }
    }
}

pub(crate) fn encode_integer(value: i64, width: Width, order: ByteOrder) -> Result<Stored, Fault> {
    let mut stored = Stored::default();
    if let Width::Bytes(size) = width {
        let bits = 8 * u32::from(size);
        let (min, max) = (-1_i128 << (bits - 1), (1_i128 << bits) - 1);
        if !(min..=max).contains(&value.into()) {
            return Err(Fault::error(
                DATA_RANGE,
                format!("{value} does not fit in {bits} bits, which hold {min}..={max}"),
            ));
        }
        stored.len = size.into();
        stored.bytes[..8].copy_from_slice(&value.to_le_bytes());
        if order == ByteOrder::Big {
            stored.bytes[..stored.len].reverse();
        }
        return Ok(stored);
    }
    let mut rest = if width == Width::Sleb { i128::from(value) } else { i128::from(value as u64) };
    loop {
        let last = if width == Width::Sleb { (-64..64).contains(&rest) } else { rest < 128 };
        stored.bytes[stored.len] = rest as u8 & 0x7f | u8::from(!last) << 7;
        (stored.len, rest) = (stored.len + 1, rest >> 7);
        if last {
            return Ok(stored);
        }
    }
}

/// An integer as it is written, with no sign and no operator.
pub(crate) fn literal(text: &str) -> Option<u128> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', b'b' | b'B', ..] => (&text[2..], 2),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    u128::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}

/// An integer of 64 bits as assembly spells it, such as `5`, `-1`, `0x10`, `0b11` or the octal `017`.
#[doc(hidden)]
#[must_use]
pub fn parse_integer(text: &str) -> Option<i64> {
    let text = text.trim_ascii();
    let magnitude = u64::try_from(literal(text.strip_prefix(['-', '+']).unwrap_or(text))?).ok()?;
    if text.starts_with('-') { 0_i64.checked_sub_unsigned(magnitude) } else { Some(magnitude as i64) }
}

/// One of IEEE 754's binary formats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Float {
    pub bytes: u8,
    fraction_bits: u32,
}

impl Float {
    pub const SINGLE: Self = Self { bytes: 4, fraction_bits: 23 };
    pub const DOUBLE: Self = Self { bytes: 8, fraction_bits: 52 };

    /// The bits of the nearest value to a number in decimal or hexadecimal, `inf` or `nan`.
    pub fn parse(self, text: &str) -> Option<u64> {
        let (sign, digits) =
            (1 << (8 * self.bytes - 1), text.strip_prefix(['-', '+']).unwrap_or(text).trim_ascii_start());
        let magnitude = match digits.as_bytes() {
            [b'-' | b'+', ..] => return None,
            // Assemblers set every bit of the fraction.
            _ if digits.eq_ignore_ascii_case("nan") => sign - 1,
            [b'0', b'x' | b'X', ..] => self.hexadecimal(&digits[2..])?,
            _ if self == Self::SINGLE => digits.parse::<f32>().ok()?.to_bits().into(),
            _ => digits.parse::<f64>().ok()?.to_bits(),
        };
        Some(magnitude | if text.starts_with('-') { sign } else { 0 })
    }

    fn hexadecimal(self, text: &str) -> Option<u64> {
        let (digits, power) = text.split_once(['p', 'P'])?;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let (mut bits, mut power) = (0_u128, i64::from(power.parse::<i32>().ok()?) - 4 * fraction.len() as i64);
        for digit in whole.chars().chain(fraction.chars()) {
            let digit = u128::from(digit.to_digit(16)?);
            // Digits far beyond the precision only break a tie.
            (bits, power) = if bits >> 96 == 0 { (bits << 4 | digit, power) } else { (bits | digit.min(1), power + 4) };
        }
        let Some(top) = bits.checked_ilog2() else { return (whole.len() + fraction.len() > 0).then_some(0) };
        let bias = (1_i64 << (8 * u32::from(self.bytes) - 2 - self.fraction_bits)) - 1;
        let exponent = (power + i64::from(top) + bias).max(1);
        let significand = match exponent - bias - i64::from(self.fraction_bits) - power {
            spare @ ..=0 => bits << -spare,
            128.. => 0,
            lost => (bits + (1 << (lost - 1)) - 1 + (bits >> lost & 1)) >> lost,
        };
        let infinity = ((2 * bias + 1) as u128) << self.fraction_bits;
        Some((((exponent as u128 - 1) << self.fraction_bits) + significand).min(infinity) as u64)
    }
}
