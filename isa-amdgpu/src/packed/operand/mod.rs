//! The operand types of this family.

pub(crate) mod dual;
pub(crate) mod per_operand;
