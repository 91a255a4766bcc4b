//! The rows of packed arithmetic, matrix multiplication, dual issue and the scaled conversions.

mod arithmetic;
mod bitop;
mod convert;
mod dot;
pub(crate) mod dual;
mod mfma;
mod mix;
mod moves;
mod smfmac;
mod wmma;

pub use arithmetic::*;
pub use bitop::*;
pub use convert::*;
pub use dot::*;
pub use dual::*;
pub use mfma::*;
pub use mix::*;
pub use moves::*;
pub use smfmac::*;
pub use wmma::*;

isa_core::group! {
    /// Every instruction of this module.
    pub static INSTRUCTIONS = [ARITHMETIC, MIX, DOT, MOVES, MFMA, SMFMAC, WMMA, DUAL, CONVERSIONS, BITOP];
}
