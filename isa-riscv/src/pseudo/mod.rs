//! Pseudo-instructions, which stand for several real ones. [`Inst::expand`](isa_core::Inst::expand) gives those.
//!
//! In an expansion, an `auipc` with `%pcrel_hi(name)` is followed by an instruction with `%pcrel_lo(name)`: the same
//! symbol, where assembly would name a label at the `auipc`.

mod constant;
mod expand;
#[cfg(feature = "extra")]
mod extra;
pub mod format;
mod scalar;
#[cfg(feature = "vector")]
mod vector;

pub use constant::load_constant;
#[cfg(feature = "extra")]
pub use extra::*;
pub use scalar::*;
#[cfg(feature = "vector")]
pub use vector::*;
