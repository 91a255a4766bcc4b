//! The modifiers of VOP3 and SDWA.

use core::fmt;

use isa_core::text::{Parser, Printer, SyntaxError};
use isa_core::{Choice, Operand, OperandType, Style, Value, operand_enum, rules};

use super::dpp::coded_operand;
use crate::feature::GFX12;

operand_enum! {
    /// The part of a register that SDWA reads or writes.
    pub enum Select {
        /// All of it.
        Dword = 6 => "DWORD",
        /// Bits 0 to 7.
        Byte0 = 0 => "BYTE_0",
        /// Bits 8 to 15.
        Byte1 = 1 => "BYTE_1",
        /// Bits 16 to 23.
        Byte2 = 2 => "BYTE_2",
        /// Bits 24 to 31.
        Byte3 = 3 => "BYTE_3",
        /// Bits 0 to 15.
        Word0 = 4 => "WORD_0",
        /// Bits 16 to 31.
        Word1 = 5 => "WORD_1",
    }

    /// What SDWA does with the bits of the result's register that it does not write.
    pub enum Unused {
        /// Keeps them.
        Preserve = 2 => "UNUSED_PRESERVE",
        /// Clears them.
        Pad = 0 => "UNUSED_PAD",
        /// Extends the sign into those above, and clears those below.
        Sext = 1 => "UNUSED_SEXT",
    }
}

coded_operand! {
    /// What a float result is multiplied by.
    Omod = OperandType::new(&[Choice::unsigned(2)]).style(Style::Custom { print: print_omod, parse: parse_omod })
}

impl Omod {
    /// One.
    pub const DEFAULT: Self = Self::from_code(0);
    /// Two: `mul:2`.
    pub const MUL2: Self = Self::from_code(1);
    /// Four: `mul:4`.
    pub const MUL4: Self = Self::from_code(2);
    /// A half: `div:2`.
    pub const DIV2: Self = Self::from_code(3);
}

fn print_omod(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int() {
        Some(code @ 0..4) => out.write_str(["mul:1", "mul:2", "mul:4", "div:2"][code as usize]),
        _ => out.write_str("omod:").and_then(|()| out.plain(value)),
    }
}

fn parse_omod(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let (start, divides) = (input.position(), input.eat("div"));
    if !divides {
        input.expect("mul")?;
    }
    input.expect(":")?;
    Ok(match (divides, input.integer()?) {
        (_, 1) => Omod::DEFAULT,
        (false, 2) => Omod::MUL2,
        (false, 4) => Omod::MUL4,
        (true, 2) => Omod::DIV2,
        _ => return Err(out_of_range(input, start, "the output scale is `mul:2`, `mul:4` or `div:2`")),
    }
    .value())
}

fn out_of_range(input: &Parser<'_, '_>, start: usize, message: &'static str) -> SyntaxError {
    input.error_from(start, message).under(&rules::IMMEDIATE_RANGE)
}

coded_operand! {
    /// Which operands use their high 16 bits. Join them with `|`.
    ///
    /// Where the operands are register halves such as `v(1).high()`, this follows from them.
    OpSel = OpSelLayout::new(3, true).operand_type()
}

impl OpSel {
    /// None does.
    pub const DEFAULT: Self = Self::from_code(0);
    /// The first source.
    pub const SRC0: Self = Self::from_code(1);
    /// The second source.
    pub const SRC1: Self = Self::from_code(2);
    /// The third source.
    pub const SRC2: Self = Self::from_code(4);
    /// The result.
    pub const DST: Self = Self::from_code(8);

    /// For a conversion from an 8-bit float on GFX12, the byte to read: 0 to 3.
    pub const fn source_byte(byte: u8) -> Self {
        Self::from_code(Bytes::Source.code(byte as i64) as u32)
    }

    /// For a conversion to an 8-bit float with stochastic rounding, the byte to write: 0 to 3.
    pub const fn result_byte(byte: u8) -> Self {
        Self::from_code(Bytes::Result.code(byte as i64) as u32)
    }
}

impl core::ops::BitOr for OpSel {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(Value::from_int(self.0.int_or(-1) | other.0.int_or(-1)))
    }
}

/// Whose byte the `op_sel` bits choose on GFX12, where they are written `byte_sel`.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub enum Bytes {
    Source = 1,
    Result = 2,
}

impl Bytes {
    /// The `op_sel` bits for a byte. What is no byte gives bits that no instruction takes.
    pub const fn code(self, byte: i64) -> i64 {
        match self {
            _ if byte < 0 || byte > 3 => 16,
            Self::Source => byte >> 1 | (byte & 1) << 1,
            Self::Result => byte << 2,
        }
    }
}

/// How an instruction writes its `op_sel`, and which bits it has. It is kept in the tag of the operand's type.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct OpSelLayout(u32);

impl OpSelLayout {
    /// The list has an entry for each of the first `sources` sources, and then perhaps one for the result.
    pub const fn new(sources: u32, result: bool) -> Self {
        Self(sources << 4 | (result as u32) << 6 | (result as u32) << 3 | ((1 << sources) - 1))
    }

    /// Keeps these bits at 0.
    pub const fn without(self, bits: u32) -> Self {
        Self(self.0 & !bits)
    }

    /// The list has the result's entry twice: as the last source, which has no bit, and as the result.
    pub const fn repeating_result(self) -> Self {
        Self(self.0 | 1 << 9)
    }

    pub const fn choosing(self, bytes: Bytes) -> Self {
        Self(self.0 | (bytes as u32) << 7)
    }

    pub const fn of(ty: &OperandType) -> Self {
        Self(ty.tag)
    }

    pub const fn operand_type(self) -> OperandType {
        const ANY: OperandType =
            OperandType::new(&[Choice::unsigned(4)]).style(Style::Custom { print: print_op_sel, parse: parse_op_sel });
        ANY.tag(self.0)
    }

    pub const fn bytes(self, target: &isa_core::Target) -> Option<Bytes> {
        match self.0 >> 7 & 3 {
            1 => Some(Bytes::Source),
            2 if target.has(GFX12) => Some(Bytes::Result),
            _ => None,
        }
    }

    /// The bits that may be set.
    pub const fn allowed(self, target: &isa_core::Target) -> i64 {
        match self.bytes(target) {
            Some(bytes) => bytes.code(3),
            None => self.0 as i64 & 15,
        }
    }

    /// The bit of each entry in the list.
    fn entries(self) -> impl Iterator<Item = u32> {
        (0..self.0 >> 4 & 3).chain([9, 6].into_iter().filter(move |flag| self.0 >> flag & 1 != 0).map(|_| 3))
    }
}

fn print_op_sel(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    let (layout, bits) = (OpSelLayout::of(out.operand().ty), value.int_or(-1));
    let bytes = layout.bytes(out.context().target());
    if let Some(byte) = bytes.and_then(|bytes| (0..4).find(|byte| bytes.code(*byte) == bits)) {
        return write!(out, "byte_sel:{byte}");
    }
    out.write_str("op_sel:")?;
    if bytes.is_some() || layout.entries().fold(bits, |rest, bit| rest & !(1 << bit)) != 0 {
        return out.hex(value);
    }
    for (at, bit) in layout.entries().enumerate() {
        write!(out, "{}{}", if at == 0 { '[' } else { ',' }, bits >> bit & 1)?;
    }
    out.write_str("]")
}

fn parse_op_sel(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    let layout = OpSelLayout::of(input.operand().ty);
    let bytes = layout.bytes(input.target());
    input.expect(if bytes.is_some() { "byte_sel" } else { "op_sel" })?;
    input.expect(":")?;
    if let Some(bytes) = bytes {
        return match (input.position(), input.integer()?) {
            (_, byte @ 0..4) => Ok(Value::from_int(bytes.code(byte))),
            (start, _) => Err(out_of_range(input, start, "`byte_sel` is 0 to 3")),
        };
    }
    input.expect("[")?;
    let (start, mut bits, mut cleared, mut entries) = (input.position(), 0, 0, layout.entries());
    for at in 0..4 {
        match (input.position(), input.integer()?, entries.next()) {
            (_, 0, bit) => cleared |= bit.map_or(0, |bit| 1 << bit),
            (_, 1, Some(bit)) => bits |= 1 << bit,
            (start, 1, None) => return Err(out_of_range(input, start, "no operand goes with this entry of `op_sel`")),
            (start, ..) => return Err(out_of_range(input, start, "an entry of `op_sel` is 0 or 1")),
        }
        if at == 3 || !input.eat(",") {
            break;
        }
    }
    if bits & cleared != 0 {
        return Err(out_of_range(
            input,
            start,
            "the last source is the result, so their entries of `op_sel` must agree",
        ));
    }
    input.expect("]").map(|()| Value::from_int(bits))
}
