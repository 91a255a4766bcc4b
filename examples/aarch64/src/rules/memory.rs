//! Registers that an access may not use twice. The manual leaves each such case unpredictable, and LLVM refuses it.

use isa_core::{Context, Finding, Value, rule};

use super::{bits, unless};

const fn overlaps(context: &Context<'_>, name: &str, value: Value) -> bool {
    matches!(value.reg(), Some(reg) if context.overlaps(name, reg))
}

const fn is_data(context: &Context<'_>, value: Value) -> bool {
    overlaps(context, "rt", value) || overlaps(context, "rt2", value)
}

/// A base that is written back is not also loaded or stored.
#[rule(name = "a64-writeback")]
pub const fn writeback_is_apart(context: &Context<'_>, address_base: Value) -> Option<Finding> {
    let finding = Finding::new("a base that is written back cannot also be transferred").on("address_base");
    finding.when(is_data(context, address_base))
}

/// A pair is loaded into two registers.
#[rule(name = "a64-pair")]
pub const fn pair_is_apart(context: &Context<'_>, rt2: Value) -> Option<Finding> {
    let loads = context.descriptor().operands()[0].def;
    Finding::new("a pair is loaded into two different registers").on("rt2").when(loads && overlaps(context, "rt", rt2))
}

/// The status of an exclusive store goes to a register that is neither its data nor its base.
#[rule(name = "a64-status")]
pub const fn status_is_apart(context: &Context<'_>, status: Value) -> Option<Finding> {
    let finding = Finding::new("the status cannot go to the data or the base").on("status");
    finding.when(is_data(context, status) || overlaps(context, "base", status))
}

/// `sxtx` extends an `x` register, and the others a `w` register.
#[rule(name = "a64-index")]
pub const fn index_suits_extension(address_index: Value, address_extend: Value) -> Option<Finding> {
    let finding = Finding::new("`uxtw` and `sxtw` take a `w` register, and `sxtx` an `x` register").on("address_index");
    finding.when((bits(address_index) == 64) != (address_extend.int_or(0) & 1 == 1))
}

isa_core::properties! {
    /// What the rules ask of an instruction.
    pub const PROPERTIES;

    /// It loads one element for each register, into all of its lanes.
    pub REPLICATES;
    /// Its scalar result has twice the size of an element.
    pub WIDENS;
}

/// How many bytes a list of vectors, or of their elements, has in memory.
pub const fn transferred(context: &Context<'_>) -> Value {
    let (count, t) = (context.descriptor().operands()[0].ty.list_len() as i64, context.get("t").int_or(0) & 7);
    Value::from_int(match context.get("lane_size").int() {
        Some(size) => count << (size & 3),
        None if context.is(REPLICATES) => count << (t >> 1),
        None => (8 * count) << (t & 1),
    })
}

/// A constant moves the base just past what is transferred.
#[rule(name = "a64-step")]
pub const fn steps_over_the_data(context: &Context<'_>) -> Option<Finding> {
    unless(context, "address_bytes", transferred(context), "this must be the number of bytes that are transferred")
}
