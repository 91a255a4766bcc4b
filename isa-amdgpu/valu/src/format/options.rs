//! How an operation departs from what its signature implies: bits to be joined with `|`.
//!
//! With none, float sources can be negated and made absolute, an operation on floats can clamp and reads `mode`, and
//! a float result can be scaled.

/// An integer operation can clamp, from GFX8 on.
pub const CLAMP: u32 = 1 << 0;
/// An integer result takes an output scale.
pub const OMOD: u32 = 1 << 1;
/// An operation on floats can neither clamp nor scale.
pub const UNSCALED: u32 = 1 << 2;
/// An operation on floats does not read `mode`.
pub const NO_MODE: u32 = 1 << 3;
/// It has neither SDWA nor DPP.
pub const NO_DPP: u32 = 1 << 4;

/// It takes `op_sel` from GFX9 on, unless it is VOP2 there.
pub const OP_SEL: u32 = 1 << 5;
/// It takes `op_sel` and `clamp` from GFX9 on.
pub const OP_SEL_CLAMP: u32 = OP_SEL | 1 << 6;
/// It takes `op_sel` and `clamp` on GFX10 only.
pub const OP_SEL_GFX10: u32 = 1 << 7;
/// Its last source has 32 bits before GFX11, and 16 from then on.
pub const NARROWED: u32 = 1 << 8;

/// It adds to its result.
pub const ACCUMULATES: u32 = 1 << 9;
/// It writes one half of its result, and keeps the other.
pub const WRITES_HALF: u32 = 1 << 10;
/// It writes one byte of its result, and keeps the others.
pub const WRITES_BYTE: u32 = 1 << 11;
/// It reads one 8-bit float, which SDWA chooses on GFX9 and `byte_sel` on GFX12.
pub const READS_BYTE: u32 = 1 << 12;
/// It reads two 8-bit floats, which SDWA chooses on GFX9 and `op_sel` on GFX12.
pub const READS_BYTE_PAIR: u32 = 1 << 13;

/// `m0` is added to the number of its source, which must be a vector register.
pub const INDEXED_SOURCE: u32 = 1 << 14;
/// `m0` is added to the number of its result.
pub const INDEXED_RESULT: u32 = 1 << 15;
/// A comparison whose second source is a set of classes of floats.
pub const CLASS: u32 = 1 << 16;
/// From GFX11 on, an inline float fills both halves of the first source, and not just the low one.
pub const REPEATS_INLINE: u32 = 1 << 26;

/// It is VOP2 on GFX6 and GFX7, and VOP3 elsewhere.
pub const VOP2_ON_GFX6: u32 = 1 << 17;
/// It is VOP2 on GFX8 and GFX9, and VOP3 elsewhere.
pub const VOP2_ON_GFX8: u32 = 2 << 17;
/// It is VOP2 before GFX10, and VOP3 from then on.
pub const VOP2_BEFORE_GFX10: u32 = 3 << 17;
/// It is VOP2 on GFX12, and VOP3 elsewhere.
pub const VOP2_ON_GFX12: u32 = 4 << 17;
/// It is VOP3 on GFX8 and GFX9, and VOP2 elsewhere.
pub const VOP3_ON_GFX8: u32 = 5 << 17;
/// It is VOP3 on gfx90a and its heirs, and VOP2 elsewhere.
pub const VOP3_ON_GFX90A: u32 = 6 << 17;
/// The bits that say where it is VOP2.
pub(super) const PLACES: u32 = 7 << 17;
