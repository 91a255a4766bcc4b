//! Instructions that work on several numbers in each lane: packed arithmetic, dot products, matrix multiplication,
//! dual issue, and gfx950's conversions of small floats.
//!
//! ```
//! use isa_amdgpu::packed::{DualOp, VDualMulF32, VMfmaF32_16x16x16f16, VPkFmaF16};
//! use isa_amdgpu::{Subtarget, a, s, v};
//!
//! let (gfx90a, gfx1100): (Subtarget, Subtarget) = ("gfx90a".parse()?, "gfx1100".parse()?);
//! assert!(VPkFmaF16::new(v(0), v(1), s(2), 1.0).op_sel_hi([true, true, false]).verify(&gfx90a).is_ok());
//! assert!(VMfmaF32_16x16x16f16::new(a(0..4), v(0..2), v(2..4), 0).verify(&gfx90a).is_ok());
//! let dual = VDualMulF32::new(v(0), v(4), v(5), DualOp::AddF32, v(1), v(8), v(6));
//! assert_eq!(dual.verify(&gfx1100).unwrap_err().rule().name, "amd-vopd-banks");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arithmetic;
mod bitop;
mod convert;
mod dot;
mod dual;
mod format;
mod matrix;
mod mix;
pub(crate) mod per_operand;

pub use arithmetic::*;
pub use bitop::*;
pub use convert::*;
pub use dot::*;
pub use dual::*;
pub use format::{Dot, Packed2, Packed3};
use isa_core::group;
pub use matrix::*;
pub use mix::*;
pub use per_operand::PerOperand;

group! {
    /// Every instruction of this module.
    pub static INSTRUCTIONS = [ARITHMETIC, MIX, DOT, MOVES, MFMA, SMFMAC, WMMA, DUAL, CONVERSIONS, BITOP];
}
