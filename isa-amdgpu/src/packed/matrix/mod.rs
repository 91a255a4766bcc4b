//! Matrix multiplication: `D = A * B + C`, with each matrix spread over the lanes of a wave.

mod mfma;
mod mfma_format;
mod moves;
mod rules;
mod smfmac;
mod wmma;
mod wmma_format;

pub use mfma::*;
pub use mfma_format::{Mfma, ScaledMfma, SparseMfma};
pub use moves::*;
pub use smfmac::*;
pub use wmma::*;
pub use wmma_format::{Element, Float8, Float16, Int4, Int8, SparseWmma, Wmma};
