//! DS: the local and global data shares, and the crossbar between lanes.

mod atomic;
mod in_memory;
mod special;
mod transfer;

pub use atomic::*;
pub use in_memory::*;
pub use special::*;
pub use transfer::*;

isa_core::group! {
    /// The instructions of the data shares.
    pub(crate) static DS = [DS_LOADS, DS_STORES, DS_ATOMICS, DS_IN_MEMORY, DS_SPECIAL];
}
