//! The const `verify` and `encode` of every format that names no function. For the others the derive writes the same
//! steps, with the calls among them.

use core::marker::PhantomData;

use super::support::{Placed, Search, refuse};
use crate::{Architecture, Context, Definition, Encoded, Inst, Target, Value, Violation};

/// Stands for each such format of `A` that has `N` operands.
#[derive(Debug)]
pub struct Plain<A, const N: usize>(PhantomData<A>);

#[doc(hidden)]
impl<A: Architecture, const N: usize> Plain<A, N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __verify(
        definition: &'static Definition,
        values: [Value; N],
        target: &Target,
    ) -> Result<(), Violation> {
        let placed = Placed { descriptor: definition.descriptor(), values };
        if let Some(violation) = placed.__built_in(target) { refuse(violation) } else { Ok(()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __encode(
        definition: &'static Definition,
        values: [Value; N],
        target: &Target,
    ) -> Result<Encoded, Violation> {
        let placed = Placed { descriptor: definition.descriptor(), values };
        if let Some(violation) = placed.__built_in(target) { refuse(violation) } else { placed.__pack::<A>(target) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __place(
        definition: &'static Definition,
        values: [Value; N],
        target: &Target,
        search: &mut Search,
    ) -> (Placed<N>, bool) {
        let placed = Placed { descriptor: definition.descriptor(), values };
        let is_legal = search.is_open(0) && search.passes(placed.__built_in(target));
        (placed, is_legal)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __rules(_: &Context<'_>) -> Option<Violation> {
        None
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __infer(_: &mut Inst, _: &Target) {}

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn __code(_: (usize, &mut [Value])) {}
}
