//! The rows. One that shares its mnemonic has a `name` of its own.
//!
//! `checked_if(test)` leaves the checks of the rows to `cargo test`, since they would triple the time of each build.
#![allow(missing_docs, reason = "each row is the manual's page of that name")]

pub mod control;
pub mod float;
pub mod integer;
pub mod memory;
pub mod vector;
