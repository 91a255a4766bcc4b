//! The vector unit: VOP1, VOP2, VOPC and VOP3, with SDWA and DPP.

pub mod dpp;
pub mod rules;
