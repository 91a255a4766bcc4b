//! The vector unit: VOP1, VOP2, VOPC and VOP3, with SDWA and DPP.

pub(crate) mod dpp;
#[cfg(any(feature = "valu", feature = "packed"))]
pub(crate) mod halves;
#[cfg_attr(not(feature = "valu"), allow(dead_code))]
pub(crate) mod modifier;
pub(crate) mod rules;

#[cfg(feature = "valu")]
pub(crate) use dpp::{Dpp8, DppCtrl};
#[cfg(any(feature = "valu", feature = "packed"))]
pub(crate) use modifier::*;

#[cfg(feature = "valu")]
pub(crate) mod format;
#[cfg(feature = "valu")]
mod setters;
#[cfg(feature = "valu")]
mod table;

#[cfg(feature = "valu")]
pub use {setters::Modifiers, table::*};
