//! The operations. A row gives the opcode on each generation, in the table of the operation's shortest encoding.
//!
//! In the descriptions, `a`, `b` and `c` are the sources in order.

mod bits;
mod compare_float;
mod compare_integer;
mod control;
mod convert;
mod extremes;
mod float;
mod integer;
mod math;
mod media;
mod moves;

pub use bits::*;
pub use compare_float::*;
pub use compare_integer::*;
pub use control::*;
pub use convert::*;
pub use extremes::*;
pub use float::*;
pub use integer::*;
pub use math::*;
pub use media::*;
pub use moves::*;

/// What the rows name.
mod prelude {
    pub(super) use isa_core::Predicate;

    pub(super) use crate::format::options::*;
    pub(super) use crate::format::*;
    pub(super) use crate::rules::{class_marks, div_scale_sources};
    pub(super) use base::Amdgpu;
    pub(super) use base::feature::*;
    pub(super) use base::operand::takes::AGPR;
    pub(super) use base::operand::{
        B16, B32, B64, BF16, Dwords, F16, F32, F64, I16, I32, I64, Mask, PkBF16, PkF16, PkF32,
    };
    pub(super) use base::property::{ONLY_HALVES, REVERSED, SHIFT64};
    pub(super) use base::reg::{EXEC, M0, VCC, VCC_LO};

    /// The single-precision multiply-adds without denormals. gfx940 and gfx1030 gave their opcodes to others.
    pub(super) const MAD_MAC: Predicate =
        MAD_MAC_F32_INSTS.predicate().and(GFX940_INSTS.predicate().or(GFX10_3_INSTS.predicate()).not());
}

isa_core::group! {
    /// The instructions of the vector unit.
    pub static INSTRUCTIONS = [
        bits::GROUP,
        compare_float::GROUP,
        compare_integer::GROUP,
        control::GROUP,
        convert::GROUP,
        extremes::GROUP,
        float::GROUP,
        integer::GROUP,
        math::GROUP,
        media::GROUP,
        moves::GROUP,
    ];
}
