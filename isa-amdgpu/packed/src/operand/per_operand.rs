//! Modifiers with a bit for each operand, such as `op_sel:[1,0,0]`.

use core::fmt;

use isa_core::text::{Cursor, Parser, Printer, SyntaxError};
use isa_core::{Choice, Finding, Inst, Operand, OperandType, Style, Target, Value};

use base::operand::{ABS, NEG, OP_SEL, OP_SEL_HI};

/// A bit for each operand, first source first: `[true, false]` is `op_sel:[1,0]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerOperand(u8);

impl PerOperand {
    /// No bit set.
    pub const DEFAULT: Self = Self(0);

    /// The first source has bit 0 of `bits`.
    pub const fn new(bits: u8) -> Self {
        Self(bits)
    }

    /// It as a dynamic operand.
    pub const fn value(self) -> Value {
        Value::from_int(self.0 as i64)
    }
}

impl<const N: usize> From<[bool; N]> for PerOperand {
    fn from(bits: [bool; N]) -> Self {
        const { assert!(N <= 4, "no modifier has more than four bits") };
        Self(bits.iter().rev().fold(0, |all, bit| all << 1 | u8::from(*bit)))
    }
}

impl Operand for PerOperand {
    const TYPE: &'static OperandType = &FOUR;

    fn into_value(self) -> Value {
        self.value()
    }

    fn from_value(value: Value) -> Option<Self> {
        u8::from_value(value).map(Self)
    }
}

/// A list of `len` bits that takes these values.
#[doc(hidden)]
pub const fn list(len: u32, choices: &'static [Choice], expected: &'static str) -> OperandType {
    OperandType::new(choices).tag(len).expected(expected).style(Style::Custom { print, parse })
}

pub(crate) const TWO: OperandType = list(2, &[Choice::unsigned(2)], "a list of two bits");
pub(crate) const THREE: OperandType = list(3, &[Choice::unsigned(3)], "a list of three bits");
pub(crate) const FOUR: OperandType = list(4, &[Choice::unsigned(4)], "a list of four bits");
pub(crate) const FIRST_TWO: OperandType = list(3, &[Choice::unsigned(2)], "a list of three bits, the last of them 0");
pub(crate) const ONLY_THIRD: OperandType = list(3, &[Choice::integers(0, 4).align(4)], "[0,0,0] or [0,0,1]");

/// The `op_sel_hi` of two sources. The bit of the missing third is written as 1, and older assemblers wrote 0.
pub(crate) const TWO_HIGH: OperandType = TWO
    .with_choices(&[Choice::unsigned(2).code(4), Choice::unsigned(2)])
    .style(Style::Custom { print, parse: parse_two_high });

fn print(out: &mut Printer<'_, '_>, value: Value) -> fmt::Result {
    match value.int() {
        Some(bits @ 0..16) => print_list(out, bits, out.operand().ty.tag),
        _ => out.plain(value),
    }
}

/// Writes at least `len` bits.
pub(crate) fn print_list(out: &mut Printer<'_, '_>, bits: i64, len: u32) -> fmt::Result {
    for at in 0..len.max(i64::BITS - bits.leading_zeros()) {
        out.write_str(if at == 0 { "[" } else { "," })?;
        out.write_str(if bits >> at & 1 == 0 { "0" } else { "1" })?;
    }
    out.write_str("]")
}

fn parse(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    parse_list(input).map(Value::from_int)
}

fn parse_two_high(input: &mut Parser<'_, '_>) -> Result<Value, SyntaxError> {
    parse_list(input).map(|bits| Value::from_int(bits & !4))
}

/// Reads up to four bits. Those that are left out are 0.
pub(crate) fn parse_list(input: &mut Cursor<'_>) -> Result<i64, SyntaxError> {
    input.expect("[")?;
    let mut bits = 0;
    for at in 0..4 {
        let start = input.position();
        match input.integer()? {
            bit @ (0 | 1) => bits |= bit << at,
            _ => return Err(input.error_from(start, "each entry of this list is 0 or 1")),
        }
        if at == 3 || !input.eat(",") {
            break;
        }
    }
    input.expect("]").map(|()| bits)
}

/// MIR keeps each source's bit of every list among that source's marks, and ignores the lists' own operands.
pub(crate) fn lists_from_marks(inst: &mut Inst, _: &str, _: &[Value], target: &Target) -> Option<Finding> {
    let descriptor = inst.descriptor();
    let sources = ["src0", "src1", "src2"].map(|name| descriptor.position(name));
    for (name, mark) in [("op_sel", OP_SEL), ("op_sel_hi", OP_SEL_HI), ("neg_lo", NEG), ("neg_hi", ABS)] {
        let mut bits = 0;
        for (bit, at) in sources.iter().enumerate().filter_map(|(bit, at)| Some((bit, (*at)?))) {
            if !descriptor.operands()[at].ty.takes_mark(mark) {
                let source = &mut inst.values_mut()[at];
                bits |= i64::from(source.has(mark)) << bit;
                *source = source.marked(mark, false);
            }
        }
        if let Some(at) = descriptor.position(name) {
            // LLVM sets some of the marks even where there is no such list.
            let list = &descriptor.operands()[at];
            let is_unused = list.requires.is_never() || mark == OP_SEL_HI && !list.requires.holds(target);
            inst.values_mut()[at] = if is_unused { list.implied(target) } else { Value::from_int(bits) };
        }
    }
    None
}
