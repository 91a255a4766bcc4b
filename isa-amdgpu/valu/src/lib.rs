//! The vector unit: VOP1, VOP2, VOPC and VOP3, with SDWA and DPP.
#![no_std]
#![allow(ambiguous_glob_reexports, reason = "tables of one name have modules of one name, which nothing needs")]

pub mod format;
mod rules;
pub mod table;

pub use format::setters::Modifiers;
