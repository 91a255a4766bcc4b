//! The rules that several of the formats share.

pub(crate) mod dual;
pub(crate) mod mfma;
