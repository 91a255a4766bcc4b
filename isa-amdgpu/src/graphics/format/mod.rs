//! The formats of graphics.

pub(crate) mod export;
pub(crate) mod interpolate;
pub(crate) mod parameter;
