//! The rules of this family.

pub(crate) mod dual;
pub(crate) mod mfma;
pub(crate) mod moves;
