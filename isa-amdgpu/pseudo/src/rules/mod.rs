//! The rule of the pseudo-instructions, and the hooks that check their opcodes.

use isa_core::{Finding, Inst, Target, Value, rule};

use base::operand::Number;

/// A 64-bit constant that may go to an accumulator pair is written as two inline constants, since an accumulator takes
/// no literal.
#[rule(name = "immediate-range")]
pub(crate) const fn inline_halves(src: Value) -> Option<Finding> {
    let (low, high) = (src.int_or(0) as i32, (src.int_or(0) >> 32) as i32);
    let is_inline = Number::Int32.is_inline(low as i64) && Number::Int32.is_inline(high as i64);
    Finding::new("each half must be an inline constant").on("src").when(!is_inline)
}

pub(crate) fn of_bits(inst: &mut Inst, opcode: &str, _: &[Value], _: &Target) -> Option<Finding> {
    sized(inst, opcode, 32)
}

pub(crate) fn of_registers(inst: &mut Inst, opcode: &str, _: &[Value], _: &Target) -> Option<Finding> {
    sized(inst, opcode, 1)
}

/// Checks `data` against the last number in an opcode's name, of which each register holds `unit`.
fn sized(inst: &Inst, opcode: &str, unit: u32) -> Option<Finding> {
    let size: u32 = opcode.rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())?;
    let (due, width) = (size.div_ceil(unit), inst.get("data")?.reg()?.width());
    Finding::new("this opcode is for {} registers").with(due.into()).on("data").when(due != u32::from(width))
}
