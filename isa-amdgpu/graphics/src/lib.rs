//! What shaders use to talk to the fixed stages: export, and the interpolation of attributes.
#![no_std]

pub mod format;
pub mod operand;
pub mod table;
