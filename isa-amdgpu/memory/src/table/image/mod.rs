//! MIMG, and GFX12's VIMAGE and VSAMPLE: images, and the trees of bounding volumes that rays are traced through.

mod ray;
mod sample;
mod texel;

pub use ray::*;
pub use sample::*;
pub use texel::*;

isa_core::group! {
    /// The image and ray tracing instructions.
    pub(crate) static IMAGE = [IMAGE_ACCESSES, IMAGE_ATOMICS, IMAGE_PLAIN_SAMPLE, IMAGE_SAMPLES, IMAGE_GATHERS, RAY_TRACING];
}
