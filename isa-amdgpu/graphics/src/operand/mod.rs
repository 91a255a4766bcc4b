//! The operand types of graphics.

pub mod attribute;
pub mod target;
