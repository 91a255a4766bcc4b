//! Writes random definitions, right and wrong, and compiles them as an outside crate would.
//!
//! Each seed gives a module with a few instructions and their set. `support` has the architectures, rules and hooks that
//! those name, and the test that an accepted module is put through.

mod alias;
mod build;
mod coded;
mod compound;
mod dice;
mod encoding;
mod module;
mod operand;
mod syntax;

pub use build::{Outcome, judge};
pub use module::module;
