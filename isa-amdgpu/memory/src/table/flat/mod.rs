//! FLAT: an address for each lane, in the flat, global or scratch address space.

mod generic;
mod global;
mod scratch;

pub use generic::*;
pub use global::*;
pub use scratch::*;

isa_core::group! {
    /// The flat, global and scratch instructions.
    pub(crate) static FLAT = [FLAT_ACCESSES, GLOBAL_ACCESSES, SCRATCH_ACCESSES];
}
