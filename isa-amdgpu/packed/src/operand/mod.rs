//! The operand types of this family.

pub mod dual;
pub mod per_operand;
