//! The rules and properties that an instruction of your own may want. [`INSTRUCTIONS`](crate::INSTRUCTIONS) lists all
//! that the shipped ones have.

pub use base::operand::scalar::RULES as IN_TEXT;
pub use base::property::{IMAGE, PROPERTIES, READS_INDEXED, REVERSED, SHIFT64, WRITES_INDEXED};
pub use base::rules::{constant_bus, lds_direct};
