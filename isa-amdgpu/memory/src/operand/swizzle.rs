//! The patterns of `ds_swizzle_b32`: `swizzle(SWAP,16)`.

use core::fmt;
use core::ops::RangeInclusive;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Operand, OperandType, Style, Value};

use crate::format::ds::OFFSET;
use base::feature::GFX9_INSTS;

/// Which lane each lane reads, as the 16 bits of the `offset` field.
///
/// The constructors give `None` for a pattern that does not exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Swizzle(pub u16);

const QUAD: u16 = 0x8000;
const ROTATE: u16 = 0xc000;
const FFT: u16 = 0xe000;
/// The bits of a lane's number within its group of 32.
const LANE: u16 = 31;

const fn is_group(size: u16, least: u16, most: u16) -> bool {
    size.is_power_of_two() && size >= least && size <= most
}

impl Swizzle {
    /// Every lane reads the first of its group of 32.
    pub const DEFAULT: Self = Self(0);

    /// Each lane of a group of four reads the one that `lanes` names for it.
    pub const fn quad(lanes: [u16; 4]) -> Option<Self> {
        let [a, b, c, d] = lanes;
        if (a | b | c | d) < 4 { Some(Self(QUAD | a | b << 2 | c << 4 | d << 6)) } else { None }
    }

    /// Within 32 lanes, each reads the lane `(own & and | or) ^ xor`.
    pub const fn masks(and: u16, or: u16, xor: u16) -> Option<Self> {
        if (and | or | xor) <= LANE { Some(Self(and | or << 5 | xor << 10)) } else { None }
    }

    /// Each group of `size` lanes, a power of two from 2 to 32, reads its lane `lane`.
    pub const fn broadcast(size: u16, lane: u16) -> Option<Self> {
        if is_group(size, 2, 32) && lane < size { Self::masks(32 - size, lane, 0) } else { None }
    }

    /// Neighbouring groups of `size` lanes, a power of two up to 16, change places.
    pub const fn swap(size: u16) -> Option<Self> {
        if is_group(size, 1, 16) { Self::masks(LANE, 0, size) } else { None }
    }

    /// Each group of `size` lanes, a power of two from 2 to 32, is reversed.
    pub const fn reverse(size: u16) -> Option<Self> {
        if is_group(size, 2, 32) { Self::masks(LANE, 0, size - 1) } else { None }
    }

    /// From GFX9 on: each group of 32 is rotated by up to 31 lanes.
    pub const fn rotate(right: bool, lanes: u16) -> Option<Self> {
        if lanes <= LANE { Some(Self(ROTATE | (right as u16) << 10 | lanes << 5)) } else { None }
    }

    /// From GFX9 on: the reordering of a fast Fourier transform that the five bits of `mask` select.
    pub const fn fft(mask: u16) -> Option<Self> {
        if mask <= LANE { Some(Self(FFT | mask)) } else { None }
    }

    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        Value::from_int(self.0 as i64)
    }
}

impl Operand for Swizzle {
    const TYPE: &'static OperandType = &OFFSET.style(Style::Custom { print, parse });

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        u16::from_value(value).map(Self)
    }
}

/// Writes a name only if reading it back gives the same bits.
fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let Some(swizzle @ Swizzle(bits)) = Swizzle::from_value(value) else { return out.plain(value) };
    let is = |pattern| pattern == Some(swizzle);
    let (and, or, xor) = (bits & LANE, bits >> 5 & LANE, bits >> 10 & LANE);
    let lanes @ [a, b, c, d] = [0, 2, 4, 6].map(|shift| bits >> shift & 3);
    let has_gfx9_modes = out.context().has(GFX9_INSTS);
    if is(Swizzle::quad(lanes)) {
        write!(out, "swizzle(QUAD_PERM,{a},{b},{c},{d})")
    } else if has_gfx9_modes && is(Swizzle::fft(and)) {
        write!(out, "swizzle(FFT,{and})")
    } else if has_gfx9_modes && is(Swizzle::rotate(xor & 1 != 0, or)) {
        write!(out, "swizzle(ROTATE,{},{or})", xor & 1)
    } else if is(Swizzle::swap(xor)) {
        write!(out, "swizzle(SWAP,{xor})")
    } else if is(Swizzle::reverse(xor + 1)) {
        write!(out, "swizzle(REVERSE,{})", xor + 1)
    } else if is(Swizzle::broadcast(32 - and, or)) {
        write!(out, "swizzle(BROADCAST,{},{or})", 32 - and)
    } else if is(Swizzle::masks(and, or & !and, xor & and)) {
        out.write_str("swizzle(BITMASK_PERM,\"")?;
        for bit in (0..5).rev() {
            out.write_str(["0", "1", "p", "i"][usize::from((and >> bit & 1) << 1 | (or | xor) >> bit & 1)])?;
        }
        out.write_str("\")")
    } else {
        out.plain(value)
    }
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let start = input.position();
    if !input.eat("swizzle") {
        return input.plain();
    }
    input.expect("(")?;
    let any = || 0..=u16::MAX;
    let (swizzle, demand) = match input.word() {
        Some("QUAD_PERM") => {
            let mut lane = || argument(input, any());
            (Swizzle::quad([lane()?, lane()?, lane()?, lane()?]), "the lanes of a quad are 0 to 3")
        }
        Some("BITMASK_PERM") => (masks(input)?, "a mask is five of `0`, `1`, `p` and `i` in quotes"),
        Some("BROADCAST") => (
            Swizzle::broadcast(argument(input, any())?, argument(input, any())?),
            "the size is a power of two from 2 to 32, and the lane is below it",
        ),
        Some("SWAP") => (Swizzle::swap(argument(input, any())?), "the size is a power of two from 1 to 16"),
        Some("REVERSE") => (Swizzle::reverse(argument(input, any())?), "the size is a power of two from 2 to 32"),
        Some("FFT" | "ROTATE") if !input.target().has(GFX9_INSTS) => (None, "this mode exists from GFX9 on"),
        Some("FFT") => (Swizzle::fft(argument(input, any())?), "the mask is 0 to 31"),
        Some("ROTATE") => {
            (Swizzle::rotate(argument(input, 0..=1)? == 1, argument(input, any())?), "the distance is 0 to 31")
        }
        _ => (None, "the mode is QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP, REVERSE, FFT or ROTATE"),
    };
    let swizzle = swizzle.ok_or_else(|| input.error_from(start, demand))?;
    input.expect(")").map(|()| swizzle.value())
}

fn argument(input: &mut Parser<'_, '_>, range: RangeInclusive<u16>) -> Result<u16, SyntaxError> {
    input.expect(",")?;
    let (start, number) = (input.position(), input.integer()?);
    let number = u16::try_from(number).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| input.error_from(start, "this is outside the range of the swizzle's argument"))
}

/// Reads a letter for each bit of the lane's number, from the highest: cleared, set, preserved or inverted.
fn masks(input: &mut Parser<'_, '_>) -> Result<Option<Swizzle>, SyntaxError> {
    input.expect(",")?;
    input.expect("\"")?;
    let Some((letters, _)) = input.adjacent().split_once('"') else { return Ok(None) };
    input.advance(letters.len() + 1);
    if letters.len() != 5 || !letters.chars().all(|letter| "01pi".contains(letter)) {
        return Ok(None);
    }
    let mask = |set: &str| letters.chars().fold(0, |mask, letter| mask << 1 | u16::from(set.contains(letter)));
    Ok(Swizzle::masks(mask("pi"), mask("1"), mask("i")))
}
