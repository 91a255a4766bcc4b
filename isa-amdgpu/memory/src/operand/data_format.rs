//! The format of a typed access: `format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]`, `format:[BUF_FMT_32_FLOAT]`.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Target, Value};

use base::feature::*;

/// What the bits of a component mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NumberFormat {
    /// A fraction from 0 to 1.
    Unorm,
    /// A fraction from -1 to 1.
    Snorm,
    /// An unsigned integer that is read as a float.
    Uscaled,
    /// A signed integer that is read as a float.
    Sscaled,
    /// An unsigned integer.
    Uint,
    /// A signed integer.
    Sint,
    /// A float.
    Float = 7,
}

// Sets of number formats, with a bit for each.
const FLOAT: u8 = 1 << NumberFormat::Float as u8;
const INTEGER: u8 = 1 << NumberFormat::Uint as u8 | 1 << NumberFormat::Sint as u8;
const UNSCALED: u8 = INTEGER | 1 << NumberFormat::Unorm as u8 | 1 << NumberFormat::Snorm as u8;
const FIXED: u8 = UNSCALED | 1 << NumberFormat::Uscaled as u8 | 1 << NumberFormat::Sscaled as u8;
const WORD: u8 = FLOAT | INTEGER;
const ANY: u8 = FLOAT | FIXED;

macro_rules! data_formats {
    ($($format:ident = $code:literal, $name:literal, $gfx10:ident, $gfx11:ident;)*) => {
        /// The widths in bits of an element's components.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[expect(missing_docs, reason = "each name is its widths")]
        #[non_exhaustive]
        pub enum DataFormat { $($format = $code),* }

        /// The rows, by code.
        const DATA_FORMATS: [(&str, u8, u8); 16] = {
            let mut rows = [("INVALID", 0, 0); 16];
            rows[15].0 = "RESERVED_15";
            $(rows[$code] = ($name, $gfx10, $gfx11);)*
            rows
        };
    };
}

// Each with its code, its name, and the number formats that it has on GFX10 and from GFX11 on. Those generations number
// the pairs in this order, from 1.
data_formats! {
    Bits8 = 1, "8", FIXED, FIXED;
    Bits16 = 2, "16", ANY, ANY;
    Bits8x2 = 3, "8_8", FIXED, FIXED;
    Bits32 = 4, "32", WORD, WORD;
    Bits16x2 = 5, "16_16", ANY, ANY;
    Bits10_11_11 = 6, "10_11_11", ANY, FLOAT;
    Bits11_11_10 = 7, "11_11_10", ANY, FLOAT;
    Bits10_10_10_2 = 8, "10_10_10_2", FIXED, UNSCALED;
    Bits2_10_10_10 = 9, "2_10_10_10", FIXED, FIXED;
    Bits8x4 = 10, "8_8_8_8", FIXED, FIXED;
    Bits32x2 = 11, "32_32", WORD, WORD;
    Bits16x4 = 12, "16_16_16_16", ANY, ANY;
    Bits32x3 = 13, "32_32_32", WORD, WORD;
    Bits32x4 = 14, "32_32_32_32", WORD, WORD;
}

fn number_names(target: &Target) -> [&'static str; 8] {
    let sixth = if target.has(GFX8_INSTS) { "RESERVED_6" } else { "SNORM_OGL" };
    ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", sixth, "FLOAT"]
}

/// The pairs of data and number format that have a code from GFX10 on, in the order of the codes.
fn unified(target: &Target) -> impl Iterator<Item = (usize, usize)> {
    let is_gfx11 = target.has(GFX11_INSTS);
    DATA_FORMATS.iter().enumerate().flat_map(move |(data, &(_, gfx10, gfx11))| {
        let numbers = if is_gfx11 { gfx11 } else { gfx10 };
        (0..8).filter(move |number| numbers >> number & 1 != 0).map(move |number| (data, number))
    })
}

/// How the elements of a typed access lie in memory, as the seven bits of its `format` field. What those mean changed
/// with GFX10 and again with GFX11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferFormat(pub u8);

impl BufferFormat {
    /// One component of eight bits that is a fraction from 0 to 1, on every generation.
    pub const DEFAULT: Self = Self(1);

    /// The format with these components on `target`, if it has one.
    pub fn new(data: DataFormat, number: NumberFormat, target: &Target) -> Option<Self> {
        Self::from_parts(data as usize, number as usize, target)
    }

    fn from_parts(data: usize, number: usize, target: &Target) -> Option<Self> {
        let code = match target.has(GFX10_INSTS) {
            true if (data, number) == (0, 0) => 0,
            true => 1 + unified(target).position(|pair| pair == (data, number))?,
            false => number << 4 | data,
        };
        Some(Self(code as u8))
    }

    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        Value::from_int(self.0 as i64)
    }
}

impl Operand for BufferFormat {
    const TYPE: &'static OperandType = &OperandType::new(&[Choice::unsigned(7)]).style(Style::Custom { print, parse });

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        u8::from_value(value).map(Self)
    }
}

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let target = out.context().target();
    let (Some(code @ 0..128), numbers) = (usize::from_value(value), number_names(target)) else {
        return out.plain(value);
    };
    if target.has(GFX10_INSTS) {
        return match code.checked_sub(1).map(|index| unified(target).nth(index)) {
            None => out.write_str("[BUF_FMT_INVALID]"),
            Some(None) => out.plain(value),
            Some(Some((data, number))) => write!(out, "[BUF_FMT_{}_{}]", DATA_FORMATS[data].0, numbers[number]),
        };
    }
    // A part that is at its default is left out.
    let (data, number) = (DATA_FORMATS[code & 15].0, numbers[code >> 4]);
    match (code & 15, code >> 4) {
        (_, 0) => write!(out, "[BUF_DATA_FORMAT_{data}]"),
        (1, _) => write!(out, "[BUF_NUM_FORMAT_{number}]"),
        _ => write!(out, "[BUF_DATA_FORMAT_{data},BUF_NUM_FORMAT_{number}]"),
    }
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let start = input.position();
    if !input.context().get("format").is_absent() {
        return Err(input.error_from(start, "the format is given twice"));
    }
    if !input.eat("[") {
        return input.plain();
    }
    let target = input.target();
    let data_named = |name: &str| DATA_FORMATS.iter().position(|(known, ..)| *known == name);
    let number_named = |name: &str| number_names(target).iter().position(|known| *known == name);
    let format = match input.peek_word().and_then(|word| word.strip_prefix("BUF_FMT_")) {
        Some(name) => {
            input.word();
            match name.rsplit_once('_') {
                _ if !target.has(GFX10_INSTS) => None,
                Some((data, number)) => (data_named(data).zip(number_named(number)))
                    .and_then(|(data, number)| BufferFormat::from_parts(data, number, target)),
                None => (name == "INVALID").then_some(BufferFormat(0)),
            }
        }
        None => {
            let (mut data, mut number) = (None, None);
            loop {
                let (at, word) = (input.position(), input.word().unwrap_or_default());
                let (part, found) = match word.strip_prefix("BUF_DATA_FORMAT_") {
                    Some(name) => (&mut data, data_named(name)),
                    None => (&mut number, word.strip_prefix("BUF_NUM_FORMAT_").and_then(number_named)),
                };
                if found.is_none() || core::mem::replace(part, found).is_some() {
                    return Err(input.error_from(at, "expected one data format, one number format, or one of each"));
                } else if !input.eat(",") {
                    break BufferFormat::from_parts(data.unwrap_or(1), number.unwrap_or(0), target);
                }
            }
        }
    };
    input.expect("]")?;
    format.map(BufferFormat::value).ok_or_else(|| input.error_from(start, "this processor has no such format"))
}

/// Reads the older spelling, which stands before the scalar offset: `dfmt:4, nfmt:7,` or from GFX10 on `format:22,`.
pub(crate) fn parse_leading_format(input: &mut Parser<'_, '_>) -> Result<Option<Value>, SyntaxError> {
    if input.target().has(GFX10_INSTS) {
        return Ok(field(input, "format", 127)?.map(Value::from_int));
    }
    let (first, number) = (field(input, "dfmt", 15)?, field(input, "nfmt", 7)?);
    let data = if first.is_some() { first } else { field(input, "dfmt", 15)? };
    Ok(data.or(number).map(|_| Value::from_int(number.unwrap_or(0) << 4 | data.unwrap_or(1))))
}

fn field(input: &mut Parser<'_, '_>, name: &str, most: i64) -> Result<Option<i64>, SyntaxError> {
    let start = input.position();
    if !(input.eat(name) && input.eat(":")) {
        input.rewind(start);
        return Ok(None);
    }
    let number = input.integer()?;
    if !(0..=most).contains(&number) {
        return Err(input.error_from(start, "`dfmt` is 0 to 15, `nfmt` 0 to 7, and `format` 0 to 127"));
    }
    input.eat(",");
    Ok(Some(number))
}
