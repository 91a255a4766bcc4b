//! The formats of packed arithmetic, matrix multiplication, dual issue and the scaled conversions.

pub mod bitop;
pub mod convert;
pub mod dual;
pub mod mfma;
pub mod mix;
pub mod moves;
pub mod vop3p;
pub mod wmma;
