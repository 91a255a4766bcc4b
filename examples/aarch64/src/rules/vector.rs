//! The sizes of elements. The encoding has one, and the text may have it several times.

use isa_core::{Context, Finding, Value, rule};

use super::{WIDENS, bits, general, unless};
use crate::reg::SCALARS;

/// The manual's `size`: that of the lane, or else of the arrangement.
const fn size(context: &Context<'_>) -> i64 {
    context.get("lane_size").int_or(context.get("t").int_or(0) >> 1) & 3
}

/// The manual's `Q`.
const fn q(context: &Context<'_>) -> i64 {
    context.get("t").int_or(0) & 1
}

/// The arrangement whose elements are like the lane.
pub const fn of_lanes(context: &Context<'_>) -> Value {
    Value::from_int(size(context) << 1 | q(context))
}

/// The arrangement with elements of twice the size. It fills the register if the narrow ones are a part of theirs.
pub const fn twice(context: &Context<'_>) -> Value {
    Value::from_int((size(context) + 1) << 1 | q(context) | !context.get("part").is_absent() as i64)
}

/// The scalar register that holds an element.
pub const fn element(context: &Context<'_>) -> Value {
    let Some(reg) = context.get("scalar").reg() else { return Value::ABSENT };
    SCALARS[size(context) as usize + context.is(WIDENS) as usize].view(reg).value()
}

/// The general-purpose register that holds an element.
pub const fn holder(context: &Context<'_>) -> Value {
    general(context.get("integer"), size(context) == 3)
}

/// The operands agree on the size of an element.
#[rule(name = "a64-element-size")]
pub const fn elements_agree(context: &Context<'_>) -> Option<Finding> {
    let findings = [
        unless(context, "t", of_lanes(context), "the elements must have the size of the lane"),
        unless(context, "wide", twice(context), "these elements must have twice the size of the others"),
        unless(
            context,
            "part",
            Value::from_int(q(context)),
            "the mnemonic ends in `2` just where the narrow vector is whole",
        ),
        unless(context, "scalar", element(context), "this register has another size than the elements call for"),
        unless(
            context,
            "integer",
            holder(context),
            "an element of 64 bits takes an `x` register, and others a `w` register",
        ),
    ];
    let mut rest = findings.as_slice();
    while let [None, later @ ..] = rest {
        rest = later;
    }
    if let [first, ..] = rest { *first } else { None }
}

/// `smov` extends a lane into a larger register.
#[rule(name = "a64-lane-extends")]
pub const fn lane_is_smaller(context: &Context<'_>, rd: Value) -> Option<Finding> {
    Finding::new("this register must be larger than the lane").on("rd").when(bits(rd) <= 8 << size(context))
}

/// `ext` starts at a byte of its first vector.
#[rule(name = "a64-within-vector")]
pub const fn within_vector(context: &Context<'_>, index: Value) -> Option<Finding> {
    Finding::new("with `8b`, this must be less than 8").on("index").when(q(context) == 0 && index.int_or(0) >= 8)
}
