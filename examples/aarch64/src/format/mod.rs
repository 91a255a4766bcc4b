//! The formats: one for each of the manual's classes of encodings.
#![allow(missing_docs, reason = "the fields have the manual's names")]

pub mod control;
pub mod float;
pub mod integer;
pub mod memory;
pub mod vector;
