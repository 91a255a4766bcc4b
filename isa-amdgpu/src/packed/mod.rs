//! Instructions that work on several numbers in each lane: packed arithmetic, dot products, matrix multiplication,
//! dual issue, and gfx950's conversions of small floats.

pub(crate) mod format;
pub(crate) mod operand;
pub(crate) mod rules;
pub(crate) mod table;

pub use table::*;
