//! The operand types of graphics.

pub(crate) mod attribute;
pub(crate) mod target;
