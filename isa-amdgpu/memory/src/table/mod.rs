//! The rows of vector memory.

mod buffer;
mod ds;
mod flat;
mod half;
mod image;

pub use buffer::*;
pub use ds::*;
pub use flat::*;
pub use image::*;

isa_core::group! {
    /// Every instruction of vector memory.
    pub static INSTRUCTIONS = [FLAT, DS, BUFFER, IMAGE, half::HALF_ACCESSES];
}
