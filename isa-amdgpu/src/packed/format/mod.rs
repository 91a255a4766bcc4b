//! The formats of packed arithmetic, matrix multiplication, dual issue and the scaled conversions.

pub(crate) mod bitop;
pub(crate) mod convert;
pub(crate) mod dual;
pub(crate) mod mfma;
pub(crate) mod mix;
pub(crate) mod moves;
pub(crate) mod vop3p;
pub(crate) mod wmma;
