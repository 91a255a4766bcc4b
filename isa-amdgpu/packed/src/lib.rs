//! Instructions that work on several numbers in each lane: packed arithmetic, dot products, matrix multiplication,
//! dual issue, and gfx950's conversions of small floats.
#![no_std]

pub mod format;
pub mod operand;
mod rules;
pub mod table;
