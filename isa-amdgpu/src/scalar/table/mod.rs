//! The rows of the scalar unit.

#[cfg(feature = "scalar")]
mod smem;
#[cfg(feature = "scalar")]
mod sop1;
#[cfg(feature = "scalar")]
mod sop2;
#[cfg(feature = "scalar")]
mod sopc;
#[cfg(feature = "scalar")]
mod sopk;
mod sopp;

pub use sopp::*;
#[cfg(feature = "scalar")]
pub use {smem::*, sop1::*, sop2::*, sopc::*, sopk::*};

isa_core::group! {
    /// The scalar instructions.
    pub static INSTRUCTIONS = [
        #[cfg(feature = "scalar")]
        SOP1,
        #[cfg(feature = "scalar")]
        SOP2,
        #[cfg(feature = "scalar")]
        SOPK,
        #[cfg(feature = "scalar")]
        SOPC,
        SOPP,
        #[cfg(feature = "scalar")]
        SMEM,
    ];
}
