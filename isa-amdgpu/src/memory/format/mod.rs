//! The formats of vector memory.

pub(crate) mod access;
pub(crate) mod buffer;
pub(crate) mod ds;
pub(crate) mod flat;
pub(crate) mod half;
pub(crate) mod image;
pub(crate) mod ray;
pub(crate) mod segment;
