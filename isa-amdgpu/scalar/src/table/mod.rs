//! The rows of the scalar unit.

mod smem;
mod sop1;
mod sop2;
mod sopc;
mod sopk;

pub use {smem::*, sop1::*, sop2::*, sopc::*, sopk::*};

isa_core::group! {
    /// The scalar instructions, but for program control.
    pub static INSTRUCTIONS = [
        SOP1,
        SOP2,
        SOPK,
        SOPC,
        SMEM,
    ];
}
