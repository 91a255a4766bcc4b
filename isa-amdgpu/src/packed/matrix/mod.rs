//! Matrix multiplication: `D = A * B + C`, with each matrix spread over the lanes of a wave.

mod mfma;
pub(crate) mod mfma_format;
mod moves;
pub(crate) mod moves_format;
mod rules;
mod smfmac;
mod wmma;
pub(crate) mod wmma_format;

pub use mfma::*;
pub use moves::*;
pub use smfmac::*;
pub use wmma::*;
