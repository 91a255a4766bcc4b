//! FLAT: an address for each lane, in the flat, global or scratch address space.

mod form;
pub(crate) mod format;
mod generic;
mod global;
mod scratch;
pub(super) mod segment;

pub use generic::*;
pub use global::*;
pub use scratch::*;

isa_core::group! {
    /// The flat, global and scratch instructions.
    pub(crate) static FLAT = [FLAT_ACCESSES, GLOBAL_ACCESSES, SCRATCH_ACCESSES];
}
