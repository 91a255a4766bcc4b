//! The address of an image access: how many registers it needs, and how a list of them is written.
//!
//! An address is one tuple, `v[4:6]`, or from GFX10 on a list, `[v4, v9, v2]`, whose entries are the operands `vaddr`,
//! `vaddr1` and so on. A list that is too long for its layout ends in a tuple.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Choices, Context, Operand, OperandType, Style, Value};

use crate::operand::register::{AddressReg, only_if};
use base::feature::*;
use base::operand::{Dwords, VReg, parse_source, print_source};
use base::property::{BIAS, COMPARE, GRADIENTS, HALF_GRADIENTS, LEVEL, NO_COORDINATES, OFFSET};

macro_rules! dims {
    ($($(#[$meta:meta])* $dim:ident = $code:literal, $name:literal, $coordinates:literal, $derived:literal;)*) => {
        /// The kind of image, which instructions state from GFX10 on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Dim {
            $($(#[$meta])* $dim = $code,)*
            /// Not stated, as before GFX10.
            Unstated,
        }

        const DIMS: &[(Dim, &str)] = &[$((Dim::$dim, $name)),*];

        /// The coordinates of the kind with this code, and how many of those have derivatives.
        const fn coordinates(code: Value) -> Option<(u8, u8)> {
            match code.int() {
                $(Some($code) => Some(($coordinates, $derived)),)*
                _ => None,
            }
        }
    };
}

// Each kind with its code, its name, its coordinates, and how many of those have derivatives.
dims! {
    /// A row.
    D1 = 0, "1D", 1, 1;
    /// A plane.
    D2 = 1, "2D", 2, 2;
    /// A volume.
    D3 = 2, "3D", 3, 3;
    /// The six faces of a cube.
    Cube = 3, "CUBE", 3, 2;
    /// An array of rows.
    D1Array = 4, "1D_ARRAY", 2, 1;
    /// An array of planes.
    D2Array = 5, "2D_ARRAY", 3, 2;
    /// A plane with several samples for each texel.
    D2Msaa = 6, "2D_MSAA", 3, 2;
    /// An array of those.
    D2MsaaArray = 7, "2D_MSAA_ARRAY", 4, 2;
}

const DIM_PREFIX: &str = "SQ_RSRC_IMG_";

impl Dim {
    /// [`Unstated`](Self::Unstated).
    pub const DEFAULT: Self = Self::Unstated;

    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        if matches!(self, Self::Unstated) { Value::ABSENT } else { Value::from_int(self as i64) }
    }
}

impl Operand for Dim {
    const TYPE: &'static OperandType =
        &OperandType::new(&[Choice::unsigned(3).when(GFX10_UP), Choice::absent().when(GFX10_UP.not())])
            .style(Style::Custom { print: print_dim, parse: parse_dim })
            .expected("a kind of image such as `dim:SQ_RSRC_IMG_2D` from GFX10 on, and left out before");

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        DIMS.iter().map(|(dim, _)| *dim).chain([Self::Unstated]).find(|dim| dim.value() == value)
    }
}

fn print_dim(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match DIMS.iter().find(|(dim, _)| dim.value() == value) {
        Some((_, name)) => write!(out, "{DIM_PREFIX}{name}"),
        None => out.plain(value),
    }
}

fn parse_dim(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let token = input.peek_token();
    let found = DIMS.iter().find(|(_, name)| *name == token.strip_prefix(DIM_PREFIX).unwrap_or(token));
    let (dim, _) = found.ok_or_else(|| input.mismatch())?;
    input.advance(token.len());
    Ok(dim.value())
}

/// The registers that are never halved.
const fn extras(context: &Context<'_>) -> u8 {
    context.is(OFFSET) as u8 + context.is(BIAS) as u8 + context.is(COMPARE) as u8
}

/// The registers that the address needs, if the kind of image is stated.
pub(crate) const fn registers_due(context: &Context<'_>) -> Option<u8> {
    let Some((coordinates, derived)) = coordinates(context.get("dim")) else { return None };
    let parts = (if context.is(NO_COORDINATES) { 0 } else { coordinates }) + context.is(LEVEL) as u8;
    // The derivatives by x and those by y are packed separately.
    let by_axis = if context.is(HALF_GRADIENTS) { derived.div_ceil(2) } else { derived };
    let gradients = if context.is(GRADIENTS) { 2 * by_axis } else { 0 };
    Some(extras(context) + gradients + if context.get("a16").is_set() { parts.div_ceil(2) } else { parts })
}

/// The fewest and the most registers that the operation's address has with any kind of image that suits it.
pub(crate) const fn register_limits(context: &Context<'_>) -> (u8, u8) {
    let (fewest, most) = match (context.is(GRADIENTS), context.is(HALF_GRADIENTS)) {
        (true, true) => (2, 7),
        (true, false) => (2, 9),
        (false, _) if context.get("ssamp").is_absent() && context.is(LEVEL) => (1, 3),
        (false, _) if context.get("ssamp").is_absent() => (1, 4),
        (false, _) => (1, 3),
    };
    (extras(context) + fewest, extras(context) + most + context.is(LEVEL) as u8)
}

/// Whether the operation has a tuple of this width: one within its limits, or such a one rounded up to 4 or 8.
pub(crate) const fn has_tuple(context: &Context<'_>, width: u8) -> bool {
    let (fewest, most) = register_limits(context);
    width >= fewest && (width <= most || width == most.next_power_of_two() && width <= 8)
}

/// The width of the entry `at` in a layout that has `room` for so many entries; 0 if the list ends before it.
pub(crate) const fn entry_width(context: &Context<'_>, at: u8, room: u8) -> u8 {
    let written = match context.get(ENTRIES[at as usize]).reg() {
        Some(reg) => reg.width(),
        None => !context.get(ENTRIES[at as usize]).is_absent() as u8,
    };
    let ends_in_tuple = room == 1 || context.has(PARTIAL_NSA_ENCODING);
    match registers_due(context) {
        // Before GFX10 only the descriptor knows the kind of image, so a decoded address has the fewest registers.
        None if at == 0 && !has_tuple(context, written) => register_limits(context).0,
        None => written,
        Some(5..=7) if room == 1 && written == 8 => 8,
        Some(due) if at >= due || ends_in_tuple && at >= room => 0,
        Some(due) if ends_in_tuple && at + 1 == room => due - at,
        Some(_) => 1,
    }
}

/// The operands that hold the entries.
pub(crate) const ENTRIES: [&str; 12] = [
    "vaddr", "vaddr1", "vaddr2", "vaddr3", "vaddr4", "vaddr5", "vaddr6", "vaddr7", "vaddr8", "vaddr9", "vaddr10",
    "vaddr11",
];

/// The bits hold only where an address starts, so tuples of several lengths can be one instruction.
const ANY_LENGTH: &Choices<8> = &{
    let (mut list, mut left) = (Choices::new(), VReg::<Dwords<0>>::TYPE.choices());
    while let [choice, rest @ ..] = left {
        (list, left) = (list.push(if choice.width == 0 { choice.synonym() } else { *choice }), rest);
    }
    list
};

/// The class of `vaddr`, in a layout whose list takes `words` more words. It reads and writes the whole list.
pub(crate) const fn first_entry(words: u8) -> OperandType {
    let parse = if words == 0 { parse_tuple } else { parse_list };
    VReg::<Dwords<0>>::TYPE.with_choices(ANY_LENGTH.as_slice()).style(Style::Custom { print: print_list, parse })
}

/// The class of the entries in the `word`th of those words.
pub(crate) const fn later_entry(word: u8, words: u8) -> OperandType {
    only_if(word <= words, AddressReg::TYPE)
}

fn print_list(out: &mut Printer<'_, '_>, first: Value) -> fmt::Result {
    let context = out.context();
    let entries = ENTRIES.map(|name| context.get(name));
    let Some(last @ 1..) = entries.iter().rposition(|entry| !entry.is_absent()) else {
        return print_source(out, first);
    };
    for (at, entry) in entries[..=last].iter().enumerate() {
        out.write_str(if at == 0 { "[" } else { ", " })?;
        print_source(out, *entry)?;
    }
    out.write_str("]")
}

fn parse_tuple(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (start, is_list) = (input.position(), input.peek() == Some(b'['));
    let tuple = parse_source(input)?;
    // Where there are lists, `[v4, v5]` is one, and not another spelling of `v[4:5]`.
    if is_list && input.target().has(NSA_ENCODING) && tuple.reg().is_some_and(|reg| reg.width() > 1) {
        return Err(input.error_from(start, "this is a list, where a tuple is due"));
    }
    Ok(tuple)
}

fn parse_list(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    if !input.eat("[") {
        return if input.target().has(GFX12) { parse_source(input) } else { Err(input.mismatch()) };
    }
    let register = |input: &mut Parser<'_, '_>| input.register()?.ok_or_else(|| input.expected("a vector register"));
    let first = register(input)?;
    for name in &ENTRIES[1..] {
        if !input.eat(",") {
            break;
        }
        let entry = register(input)?;
        input.set(name, entry.value());
    }
    input.expect("]").map(|()| first.value())
}
