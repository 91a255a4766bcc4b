//! Interpolation up to GFX10, which reads attributes straight from the local data share at `m0`.
//!
//! An attribute's value is `P0 + i * P10 + j * P20`. One instruction does the first step and another the second.

use super::GRAPHICS;
use crate::format::interpolate::*;
use base::feature::{GFX8, GFX9, GFX10, GFX11_UP};

base::instructions! {
    /// Interpolation from the local data share.
    pub(crate) static INTERPOLATION, each(requires = GRAPHICS & !GFX11_UP);

    /// Computes `P0 + i * P10`.
    #[instruction(name = "v_interp_p1_f32", opcode = 0)]
    pub type VInterpP1F32 = Row<Interpolate<false>>;
    /// Adds `j * P20` to the result.
    #[instruction(name = "v_interp_p2_f32", opcode = 1)]
    pub type VInterpP2F32 = Row<Interpolate<true>>;
    /// Copies a parameter, as flat shading does.
    #[instruction(name = "v_interp_mov_f32", opcode = 2)]
    pub type VInterpMovF32 = Row<MoveParameter>;

    /// Computes `P0 + i * P10` in single precision from half-precision parameters.
    #[instruction(name = "v_interp_p1ll_f16", opcode(GFX8 | GFX9 => 0x274, GFX10 => 0x342))]
    pub type VInterpP1llF16 = Row<InterpolateHalf>;
    /// As `v_interp_p1ll_f16`, with `P0` in a register.
    #[instruction(name = "v_interp_p1lv_f16", opcode(GFX8 | GFX9 => 0x275, GFX10 => 0x343))]
    pub type VInterpP1lvF16 = Row<InterpolateHalfOnto<false>>;
    /// Adds `j * P20` to the first step, and rounds to half precision.
    #[instruction(name = "v_interp_p2_f16", opcode(GFX8 => 0x276, GFX9 => 0x277, GFX10 => 0x35a))]
    pub type VInterpP2F16 = Row<InterpolateHalfOnto<true, true>>;
    /// GFX8's `v_interp_p2_f16`, which has no `op_sel`.
    #[instruction(name = "v_interp_p2_legacy_f16", opcode(GFX9 => 0x276), llvm = "V_INTERP_P2_F16")]
    pub type VInterpP2LegacyF16 = Row<InterpolateHalfOnto<true>>;
}
