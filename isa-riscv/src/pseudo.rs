//! Pseudo-instructions, which stand for several real ones. [`Inst::expand`](isa_core::Inst::expand) gives those.
//!
//! In an expansion, an `auipc` with `%pcrel_hi(name)` is followed by an instruction with `%pcrel_lo(name)`: the same
//! symbol, where assembly would name a label at the `auipc`.

#[cfg(feature = "extra")]
pub use extra::pseudo::*;
pub use scalar::pseudo::*;
#[cfg(feature = "vector")]
pub use vector::pseudo::*;
