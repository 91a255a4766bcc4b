//! The types of operands.

mod address;
pub mod class;
pub(crate) mod immediate;
mod lane;
mod names;

pub use address::*;
pub use lane::*;
pub use names::*;
