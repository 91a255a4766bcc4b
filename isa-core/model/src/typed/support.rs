//! The pieces that generated `verify`, `encode` and `Display` are made of.

use core::fmt;

pub use super::family::{Field, Search, field_values};
pub use crate::codec::ReadBack;
use crate::codec::{pack, pack_as};
use crate::verify::Progress;
use crate::{
    Architecture, Context, Descriptor, Encoded, FEW, Finding, Format, Inst, Instruction, MAX_OPERANDS, Rule, Target,
    Value, Violation,
};

/// The type of field `N` of a format, for an instruction's constructor and setters.
pub trait FieldType<const N: usize> {
    type Type;
}

/// Stands in for the inherent `value` that an integer or `bool` lacks, so that the error says what to do.
pub trait Primitive: Sized {
    fn value(self) -> Value
    where
        Self: HasValue,
    {
        Value::ABSENT
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` has no range here, so it cannot be an operand",
    label = "this needs an operand type with a `value` method",
    note = "in a generic format, declare the field as `{Self}` and make its range the parameter, as in `#[operand(range = 0..=MAX)]`",
    note = "write an integer's type by its own name, and a named number as `Value::from_int(NUMBER)`"
)]
pub trait HasValue {}

macro_rules! primitives {
    ($($ty:ty)*) => {$(impl Primitive for $ty {})*};
}

primitives!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize bool);

/// The id of an instruction that one of the architecture `A` overrides.
pub const fn id_of<A, I: Instruction<Isa = A>>() -> u64 {
    I::__ID
}

/// An instruction of one form, with no more room than it needs.
#[derive(Debug)]
pub struct Placed<const N: usize> {
    pub descriptor: Descriptor,
    pub values: [Value; N],
}

impl<const N: usize> Placed<N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn context<'a>(&'a self, target: &'a Target) -> Context<'a> {
        Context::new(self.descriptor, &self.values, target)
    }

    /// The first error that the descriptor's data decides. With few operands the checks are worth spelling out.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __built_in(&self, target: &Target) -> Option<Violation> {
        let (context, mut progress) = (self.context(target), Progress::START);
        if const { N <= FEW } { context.check_data::<N>(&mut progress) } else { context.first_in_data() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __parts(&mut self) -> (usize, &mut [Value]) {
        (0, &mut self.values)
    }

    /// Encodes it once it is verified, and likewise.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __pack<A: Architecture>(&self, target: &Target) -> Result<Encoded, Violation> {
        let context = &self.context(target);
        if const { N <= FEW } { pack_as::<N>(context, const { A::ARCH.byte_order }) } else { pack(context) }
    }
}

/// Stands in for a [`Placed`] where the form or the number of operands is not a constant.
#[doc(hidden)]
impl Inst {
    #[inline]
    pub const fn __built_in(&self, target: &Target) -> Option<Violation> {
        self.context(target).first_in_data()
    }

    /// The position of its form, and the operands for a computed code to replace.
    #[inline]
    pub const fn __parts(&mut self) -> (usize, &mut [Value]) {
        (self.descriptor().form_index(), self.values_mut())
    }

    #[inline]
    pub const fn __pack<A: Architecture>(&self, target: &Target) -> Result<Encoded, Violation> {
        pack(&self.context(target))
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

/// `Err(violation)`, in a way that lets the optimiser see that it is no `Ok`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn refuse<T>(violation: Violation) -> Result<T, Violation> {
    Err(violation.error())
}

/// The bits of a value that is a number.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn bits_of(value: Value) -> u64 {
    value.bits
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn width(context: &Context<'_>, at: usize, due: u8) -> Option<Violation> {
    context.check_width_is(at, due)
}

/// The error, if it is one, in what a rule returned.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn judge(context: &Context<'_>, rule: &'static Rule, found: Option<Finding>) -> Option<Violation> {
    match found {
        Some(finding) => {
            let violation = context.violation(rule, finding);
            if violation.is_error() { Some(violation) } else { None }
        }
        None => None,
    }
}

pub fn display<I: Instruction>(typed: &I, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let target = Target::wildcard(I::Isa::ARCH);
    match typed.operands().__with_values(|values| super::choose::<I>(values, &target)) {
        Ok(inst) => fmt::Display::fmt(&inst.display(&target), f),
        Err(violation) => write!(f, "<{violation}>"),
    }
}

/// A list without the items that plainly apply nowhere, which would cost time to compile and to search. One is always
/// kept, since an empty list has a meaning of its own.
#[derive(Debug)]
pub struct Live<T, const N: usize>([T; N], usize);

impl<T, const N: usize> Live<T, N> {
    pub const fn as_slice(&self) -> &[T] {
        self.0.split_at(if self.1 == 0 { 1 } else { self.1 }).0
    }
}

macro_rules! live {
    ($($name:ident: $item:ident),*) => {$(
        impl<const N: usize> Live<crate::descriptor::$item, N> {
            pub const fn $name(mut items: [crate::descriptor::$item; N]) -> Self {
                let (mut at, mut len) = (0, 0);
                while at < N {
                    if items[at].when.may != 0 {
                        items[len] = items[at];
                        len += 1;
                    }
                    at += 1;
                }
                Self(items, len)
            }
        }
    )*};
}

live!(encodings: Encoding, mir: MirShape);
