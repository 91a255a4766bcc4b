//! The formats of all scalar instructions.

mod atomic;
mod compressed;
mod float;
mod integer;
mod system;

pub use atomic::*;
pub use base::format::*;
pub use compressed::*;
pub use float::*;
pub use integer::*;
pub use system::*;
