//! The vector unit: VOP1, VOP2, VOPC and VOP3, with SDWA and DPP.

#[cfg(feature = "valu")]
pub(crate) mod format;
pub(crate) mod operand;
pub(crate) mod rules;
#[cfg(feature = "valu")]
mod table;

#[cfg(feature = "valu")]
pub use {format::setters::Modifiers, table::*};
