//! The formats of the vector instructions.

mod arithmetic;
mod config;
mod crypto;
mod memory;

pub use arithmetic::*;
pub use config::*;
pub use crypto::*;
pub use memory::*;
