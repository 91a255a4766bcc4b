//! The formats of the scalar unit.

#[cfg(feature = "scalar")]
pub(crate) mod smem;
#[cfg(feature = "scalar")]
pub(crate) mod sop1;
#[cfg(feature = "scalar")]
pub(crate) mod sop2;
#[cfg(feature = "scalar")]
pub(crate) mod sopc;
#[cfg(feature = "scalar")]
pub(crate) mod sopk;
pub(crate) mod sopp;
