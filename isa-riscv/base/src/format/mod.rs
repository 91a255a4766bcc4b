//! The formats of the integer and compressed instructions.

mod base;
mod compressed;
mod compressed_memory;

mod system;

pub use base::*;
pub use compressed::*;
pub use compressed_memory::*;

pub use system::*;
