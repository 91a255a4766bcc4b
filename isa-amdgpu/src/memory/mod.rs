//! Vector memory: flat, global and scratch addresses, the data shares, buffers and images.

pub(crate) mod access;
pub(crate) mod buffer;
pub(crate) mod ds;
pub(crate) mod flat;
mod half;
pub(crate) mod image;

pub use buffer::*;
pub use ds::*;
pub use flat::*;
pub use image::*;

isa_core::group! {
    /// Every instruction of vector memory.
    pub static INSTRUCTIONS = [FLAT, DS, BUFFER, IMAGE, half::HALF_ACCESSES];
}
