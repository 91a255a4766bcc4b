//! The scalar unit: arithmetic, program control and scalar memory.
#![no_std]
#![allow(ambiguous_glob_reexports, reason = "tables of one name have modules of one name, which nothing needs")]

pub mod format;
pub mod operand;
mod rules;
pub mod table;
