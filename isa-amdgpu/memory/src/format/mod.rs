//! The formats of vector memory.

pub mod access;
pub mod buffer;
pub mod ds;
pub mod flat;
pub mod half;
pub mod image;
pub mod ray;
pub mod segment;
