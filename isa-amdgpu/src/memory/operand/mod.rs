//! The operand types of vector memory.

pub(crate) mod data_format;
pub(crate) mod image_address;
pub(crate) mod register;
pub(crate) mod swizzle;
