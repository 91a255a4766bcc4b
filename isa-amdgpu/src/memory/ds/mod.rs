//! DS: the local and global data shares, and the crossbar between lanes.

mod atomic;
mod form;
mod format;
mod in_memory;
mod special;
mod swizzle;
mod transfer;

pub use atomic::*;
pub use format::*;
pub use in_memory::*;
pub use special::*;
pub use swizzle::Swizzle;
pub use transfer::*;

isa_core::group! {
    /// The instructions of the data shares.
    pub static DS = [DS_LOADS, DS_STORES, DS_ATOMICS, DS_IN_MEMORY, DS_SPECIAL];
}
