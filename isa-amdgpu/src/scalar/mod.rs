//! The scalar unit: arithmetic, program control and scalar memory.

pub(crate) mod format;
pub(crate) mod operand;
#[cfg(feature = "scalar")]
mod rules;
mod table;

pub use table::*;
