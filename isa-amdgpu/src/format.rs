//! The formats: operands, syntax and bit layouts that instructions share. Your own instructions can use them.
//!
//! A format's Cargo feature is that of its instructions.

pub use base::format::*;
#[cfg(feature = "packed")]
pub use graphics::format::{export::Export, interpolate::*, parameter::*};
#[cfg(feature = "memory")]
pub use memory::format::{buffer::*, ds::*, flat::*, image::*, ray::*};
#[cfg(feature = "packed")]
pub use packed::format::{
    bitop::*,
    convert::{Convert2, Convert3, WideConvert2, WideConvert3},
    dual::Dual,
    mfma::{Mfma, ScaledMfma, SparseMfma},
    mix::*,
    moves::*,
    vop3p::{Dot, Packed2, Packed3},
    wmma::{Element, Float8, Float16, Int4, Int8, SparseWmma, Wmma},
};
#[cfg(feature = "scalar")]
pub use scalar::format::smem::{
    SmemAtomic, SmemCache, SmemLines, SmemLoad, SmemPrefetch, SmemPrefetchNear, SmemProbe, SmemRead, SmemStore,
};
#[cfg(feature = "scalar")]
pub use scalar::{format::sop1::*, format::sop2::*, format::sopc::*, format::sopk::*};
#[cfg(feature = "valu")]
pub use valu::format::*;

/// The shapes of the operands of the first half of a [`Dual`].
#[cfg(feature = "packed")]
pub mod dual {
    pub use packed::format::dual::{
        Accumulate, DotBF16, DotF16, Floats, Integers, LiteralAddend, LiteralFactor, Move, Select, Shape,
    };
}
