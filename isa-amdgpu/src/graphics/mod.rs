//! What shaders use to talk to the fixed stages: export, and the interpolation of attributes.

pub(crate) mod format;
pub(crate) mod operand;
mod table;

pub use table::*;
