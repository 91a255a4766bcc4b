//! Vector memory: flat, global and scratch addresses, the data shares, buffers and images.
#![no_std]

pub mod format;
pub mod operand;
mod rules;
pub mod table;
