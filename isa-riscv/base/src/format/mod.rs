//! The formats of the scalar instructions.

mod atomic;
mod base;
mod compressed;
mod compressed_memory;
mod float;
mod system;

pub use atomic::*;
pub use base::*;
pub use compressed::*;
pub use compressed_memory::*;
pub use float::*;
pub use system::*;
