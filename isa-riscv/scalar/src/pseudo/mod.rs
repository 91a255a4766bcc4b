//! The scalar pseudo-instructions.

mod constant;
#[doc(hidden)]
pub mod expand;
pub mod format;
mod scalar;

pub use constant::load_constant;
pub use scalar::*;
