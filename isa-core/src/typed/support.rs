//! The pieces that generated `verify`, `encode` and `Display` are made of.

use core::fmt;

pub use super::family::{Field, Search, field_value, is_within};
use crate::{
    Architecture, Context, Descriptor, Encoded, Finding, Format, Inst, Instruction, MAX_OPERANDS, Rule, Target, Value,
    Violation,
};

/// The type of field `N` of a format, for an instruction's constructor and setters.
pub trait FieldType<const N: usize> {
    type Type;
}

/// An instruction of one form that has passed its format's checks.
#[derive(Debug)]
pub struct Passed<const N: usize> {
    pub descriptor: Descriptor,
    pub values: [Value; N],
}

impl<const N: usize> Passed<N> {
    #[inline(always)]
    pub const fn context<'a>(&'a self, target: &'a Target) -> Context<'a> {
        Context::new(self.descriptor, &self.values, target)
    }
}

/// The fields before a variadic tail, and then the tail. The derive has checked that they fit.
#[inline]
pub const fn concatenate(head: &[Value], tail: &[Value]) -> ([Value; MAX_OPERANDS], usize) {
    let mut values = [Value::ABSENT; MAX_OPERANDS];
    each!(at, value in head => { values[at] = *value; });
    each!(at, value in tail => { values[head.len() + at] = *value; });
    (values, head.len() + tail.len())
}

#[inline]
pub const fn with_tail(descriptor: Descriptor, head: &[Value], tail: &[Value]) -> Inst {
    let (values, len) = concatenate(head, tail);
    Inst::new(descriptor, values.split_at(len).0).expect("they came from an array of that size")
}

/// The checks that the descriptor alone decides.
#[inline(always)]
pub const fn built_in(context: &Context<'_>) -> Option<Violation> {
    context.first_built_in(false)
}

#[inline(always)]
pub const fn width(context: &Context<'_>, at: usize, due: u8) -> Option<Violation> {
    context.check_width_is(at, due)
}

/// The error, if it is one, in what a rule returned.
#[inline(always)]
pub const fn judge(context: &Context<'_>, rule: &'static Rule, found: Option<Finding>) -> Option<Violation> {
    match found {
        Some(finding) => {
            let violation = context.violation(rule, finding);
            if violation.is_error() { Some(violation) } else { None }
        }
        None => None,
    }
}

#[inline(always)]
pub const fn pack<A: Architecture>(context: &Context<'_>) -> Result<Encoded, Violation> {
    crate::codec::pack(context, const { A::ARCH.byte_order })
}

pub fn display<I: Instruction>(typed: &I, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let target = Target::wildcard(I::Isa::ARCH);
    match typed.operands().__with_values(|values| super::choose::<I>(values, &target)) {
        Ok(inst) => fmt::Display::fmt(&inst.display(&target), f),
        Err(violation) => write!(f, "<{violation}>"),
    }
}
