//! Rounding modes, and the constants of `fli`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, OperandType, Style, Value, operand_enum};

operand_enum! {
    /// How a floating-point result is rounded.
    pub enum Rounding {
        /// As the `frm` register says.
        Dynamic = 7 => "dyn",
        /// To the nearest, with ties to even.
        NearestEven = 0 => "rne",
        /// Towards zero.
        TowardZero = 1 => "rtz",
        /// Towards negative infinity.
        Down = 2 => "rdn",
        /// Towards positive infinity.
        Up = 3 => "rup",
        /// To the nearest, with ties away from zero.
        NearestMaxMagnitude = 4 => "rmm",
    }
}

/// One of the 32 constants that `fli` loads, by its place in the manual's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatConstant(pub u8);

macro_rules! constants {
    ($first:literal, $min:ident, $($number:literal),*; $($name:ident),*) => {
        const TEXTS: [&str; 32] = [stringify!($first), stringify!($min), $(stringify!($number),)* $(stringify!($name)),*];
        /// The least normal number depends on the precision, so no number stands for it.
        const NUMBERS: [f64; 31] = [$first, f64::NAN, $($number,)* f64::INFINITY];
    };
}

constants! {
    -1.0, min, 1.52587890625e-05, 3.0517578125e-05, 0.00390625, 0.0078125, 0.0625, 0.125, 0.25, 0.3125, 0.375, 0.4375,
    0.5, 0.625, 0.75, 0.875, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 8.0, 16.0, 128.0, 256.0, 32768.0, 65536.0;
    inf, nan
}

impl FloatConstant {
    /// The least positive normal number of the instruction's precision.
    pub const MIN_NORMAL: Self = Self(1);
    /// Positive infinity.
    pub const INFINITY: Self = Self(30);
    /// The canonical NaN.
    pub const NAN: Self = Self(31);

    /// The constant that equals `number`, if the table has it.
    pub const fn of(number: f64) -> Option<Self> {
        let mut at = 0;
        while at < NUMBERS.len() {
            if NUMBERS[at] == number {
                return Some(Self(at as u8));
            }
            at += 1;
        }
        None
    }
}

super::numbered!(
    FloatConstant,
    OperandType::new(&[Choice::unsigned(5)])
        .style(Style::Custom { print, parse })
        .expected("one of the 32 constants of `fli`, such as 0.5, 1.0, 256.0, min, inf or nan")
);

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int().and_then(|at| TEXTS.get(usize::try_from(at).ok()?)) {
        Some(text) => out.write_str(text),
        None => out.plain(value),
    }
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let named = [FloatConstant::MIN_NORMAL, FloatConstant::INFINITY, FloatConstant::NAN];
    if let Some(constant) = named.into_iter().find(|constant| input.eat(TEXTS[usize::from(constant.0)])) {
        return Ok(constant.value());
    }
    let number = input.float().or_else(|| hexadecimal(input)).ok_or_else(|| input.mismatch())?;
    Ok(FloatConstant::of(number).map_or(Value::from_float(number), FloatConstant::value))
}

/// Takes a float such as `0x1.8p-1`.
fn hexadecimal(input: &mut Parser<'_, '_>) -> Option<f64> {
    let text = input.rest().trim_end();
    let (sign, unsigned) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (digits, exponent) = unsigned.strip_prefix("0x")?.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let append = |bits: u32, digit: char| bits.checked_mul(16)?.checked_add(digit.to_digit(16)?);
    let mantissa = whole.chars().chain(fraction.chars()).try_fold(0, append)?;
    let exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * i64::try_from(fraction.len()).ok()?;
    let biased = u64::try_from(exponent + 1023).ok().filter(|biased| *biased < 2047)?;
    input.advance(text.len());
    Some(sign * f64::from(mantissa) * f64::from_bits(biased << 52))
}
