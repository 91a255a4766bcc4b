//! The operand types of vector memory.

pub mod data_format;
pub mod image_address;
pub mod register;
pub mod swizzle;
