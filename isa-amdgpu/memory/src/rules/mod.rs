//! The rules of vector memory.

pub(crate) mod access;
pub(crate) mod buffer;
pub(crate) mod image;
