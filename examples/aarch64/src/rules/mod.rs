//! What the operands of an instruction must have in common, and the functions that say what one follows from.

mod memory;
mod size;
mod vector;

use isa_core::{Context, Finding, Value};
pub use memory::*;
pub use size::*;
pub use vector::*;

/// `message` about the operand `name`, if the instruction has that and it is not `due`.
const fn unless(context: &Context<'_>, name: &str, due: Value, message: &'static str) -> Option<Finding> {
    let value = context.get(name);
    Finding::new(message).on(name).when(!value.is_absent() && !value.same(due))
}

/// The size of a register in bits, or 0 for anything else.
const fn bits(value: Value) -> i64 {
    if let Some(reg) = value.reg() { crate::reg::bits(reg) } else { 0 }
}

/// The general-purpose register `value`, under its `x` name or else its `w` name.
const fn general(value: Value, is_x: bool) -> Value {
    let Some(reg) = value.reg() else { return value };
    crate::reg::Gpr::new(reg).sized(if is_x { 64 } else { 32 }).value()
}
