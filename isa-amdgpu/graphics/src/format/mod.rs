//! The formats of graphics.

pub mod export;
pub mod interpolate;
pub mod parameter;
