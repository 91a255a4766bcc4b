//! Between operand values and bytes.

mod decode;
mod encode;
mod known;
mod read_back;
mod reader;

pub use decode::{DecodeError, Decoded};
pub(crate) use decode::{Refusal, gather, load, unpack, widened};
pub use encode::Encoded;
pub(crate) use encode::{pack, pack_as};
pub(crate) use known::Known;
pub use read_back::ReadBack;
pub(crate) use reader::{Reader, Reading, reader};

/// The greatest length of an instruction in bytes, its trailing word included. A later release may take more.
pub const MAX_LENGTH: usize = 24;
