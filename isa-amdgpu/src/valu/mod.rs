//! The vector unit: VOP1, VOP2, VOPC and VOP3, with SDWA and DPP.
//!
//! Each operation is one struct. It takes the first of its encodings that can hold the operands and modifiers.
//!
//! ```
//! # #[cfg(feature = "valu")] {
//! use isa_amdgpu::valu::{DppCtrl, Modifiers, VAddF32};
//! use isa_amdgpu::{Subtarget, v};
//!
//! let gfx900: Subtarget = "gfx900".parse().unwrap();
//! let add = VAddF32::new(v(0), 1.0, v(2));
//! assert_eq!(add.encode(&gfx900).unwrap().len(), 4);
//! assert_eq!(add.clamp(true).encode(&gfx900).unwrap().len(), 8);
//! assert!(add.dpp_ctrl(DppCtrl::row_shl(1)).verify(&gfx900).is_err()); // DPP reads a register
//! # }
//! ```

pub mod dpp;
#[cfg(any(feature = "valu", feature = "packed"))]
pub(crate) mod halves;
#[cfg_attr(not(feature = "valu"), allow(dead_code))]
mod modifier;
pub mod rules;

pub use dpp::{Dpp8, DppCtrl};
pub use modifier::*;

#[cfg(feature = "valu")]
pub mod format;
#[cfg(feature = "valu")]
mod setters;
#[cfg(feature = "valu")]
mod table;

#[cfg(feature = "valu")]
pub use {setters::Modifiers, table::*};
