//! MUBUF and MTBUF: accesses through a buffer descriptor.

mod typed;
mod untyped;

pub use typed::*;
pub use untyped::*;

isa_core::group! {
    /// The buffer instructions.
    pub(crate) static BUFFER = [UNTYPED_BUFFER, TYPED_BUFFER];
}
