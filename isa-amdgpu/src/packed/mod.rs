//! Instructions that work on several numbers in each lane: packed arithmetic, dot products, matrix multiplication,
//! dual issue, and gfx950's conversions of small floats.

mod arithmetic;
mod bitop;
pub(crate) mod bitop_format;
pub(crate) mod convert;
mod dot;
pub(crate) mod dual;
pub(crate) mod format;
pub(crate) mod matrix;
mod mix;
pub(crate) mod mix_format;
pub(crate) mod per_operand;

pub use arithmetic::*;
pub use bitop::*;
pub use convert::*;
pub use dot::*;
pub use dual::*;
use isa_core::group;
pub use matrix::*;
pub use mix::*;

group! {
    /// Every instruction of this module.
    pub static INSTRUCTIONS = [ARITHMETIC, MIX, DOT, MOVES, MFMA, SMFMAC, WMMA, DUAL, CONVERSIONS, BITOP];
}
