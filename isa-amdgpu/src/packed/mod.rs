//! Instructions that work on several numbers in each lane: packed arithmetic, dot products, matrix multiplication,
//! dual issue, and conversions of small floats.

mod matrix;
pub(crate) mod per_operand;

use isa_core::group;
pub use matrix::*;
pub use per_operand::PerOperand;

group! {
    /// Every instruction of this module.
    pub static INSTRUCTIONS = [MFMA, SMFMAC, WMMA];
}
