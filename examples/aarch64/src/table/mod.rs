//! The rows. One that shares its mnemonic has a `name` of its own.
//!
//! `checked_if(test)` leaves the checks of the rows to `cargo test`. The compiler would take minutes to hold the text
//! of each against all the others, and `assert_round_trip` takes a moment.
#![allow(missing_docs, reason = "each row is the manual's page of that name")]

pub mod control;
pub mod float;
pub mod integer;
pub mod memory;
pub mod vector;
