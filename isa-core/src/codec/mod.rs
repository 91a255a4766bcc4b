//! Between operand values and bytes.

mod decode;
mod encode;

pub use decode::{DecodeError, Decoded};
pub(crate) use decode::{load, unpack};
pub use encode::Encoded;
pub use encode::{Packer, pack};

/// The greatest length of an instruction in bytes, its trailing word included.
pub const MAX_LENGTH: usize = 24;
