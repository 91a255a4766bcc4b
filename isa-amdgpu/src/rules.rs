//! The rules and properties that an instruction of your own may want. [`INSTRUCTIONS`](crate::INSTRUCTIONS) lists all
//! that the shipped ones have.

use isa_core::Properties;

pub use crate::scalar::operand::RULES as IN_TEXT;
pub use crate::valu::rules::{READS_INDEXED, REVERSED, SHIFT64, WRITES_INDEXED, constant_bus, lds_direct};

/// Set on the operations on images, and on the ray tracing that shares their unit.
pub const IMAGE: Properties = Properties::new(52);
