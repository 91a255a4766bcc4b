//! Vector memory: flat, global and scratch addresses, the data shares, buffers and images.

pub(crate) mod format;
pub(crate) mod operand;
pub(crate) mod rules;
mod table;

pub use table::*;
