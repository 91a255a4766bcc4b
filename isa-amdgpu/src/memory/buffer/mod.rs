//! MUBUF and MTBUF: accesses through a buffer descriptor.

mod data_format;
mod form;
mod format;
mod typed;
mod untyped;

pub use data_format::{BufferFormat, DataFormat, NumberFormat};
pub use format::*;
pub use typed::*;
pub use untyped::*;

isa_core::group! {
    /// The buffer instructions.
    pub static BUFFER = [UNTYPED_BUFFER, TYPED_BUFFER];
}
