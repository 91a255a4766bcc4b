//! The formats of the scalar unit.

pub mod smem;
pub mod sop1;
pub mod sop2;
pub mod sopc;
pub mod sopk;
