//! Interpolation up to GFX10, which reads attributes straight from the local data share at `m0`.
//!
//! An attribute's value is `P0 + i * P10 + j * P20`. One instruction does the first step and another the second.

use super::GRAPHICS;
use crate::feature::{GFX8, GFX9, GFX10, GFX11_UP};
use crate::graphics::format::interpolate::*;

instructions! {
    /// Interpolation from the local data share.
    pub(crate) static INTERPOLATION, each(requires = GRAPHICS & !GFX11_UP);

    /// Computes `P0 + i * P10`.
    #[instruction(name = "v_interp_p1_f32", opcode = 0)]
    pub struct VInterpP1F32(pub Interpolate<false>);
    /// Adds `j * P20` to the result.
    #[instruction(name = "v_interp_p2_f32", opcode = 1)]
    pub struct VInterpP2F32(pub Interpolate<true>);
    /// Copies a parameter, as flat shading does.
    #[instruction(name = "v_interp_mov_f32", opcode = 2)]
    pub struct VInterpMovF32(pub MoveParameter);

    /// Computes `P0 + i * P10` in single precision from half-precision parameters.
    #[instruction(name = "v_interp_p1ll_f16", opcode(GFX8 | GFX9 => 0x274, GFX10 => 0x342))]
    pub struct VInterpP1llF16(pub InterpolateHalf);
    /// As `v_interp_p1ll_f16`, with `P0` in a register.
    #[instruction(name = "v_interp_p1lv_f16", opcode(GFX8 | GFX9 => 0x275, GFX10 => 0x343))]
    pub struct VInterpP1lvF16(pub InterpolateHalfOnto<false>);
    /// Adds `j * P20` to the first step, and rounds to half precision.
    #[instruction(name = "v_interp_p2_f16", opcode(GFX8 => 0x276, GFX9 => 0x277, GFX10 => 0x35a))]
    pub struct VInterpP2F16(pub InterpolateHalfOnto<true, true>);
    /// GFX8's `v_interp_p2_f16`, which has no `op_sel`.
    #[instruction(name = "v_interp_p2_legacy_f16", opcode(GFX9 => 0x276), llvm = "V_INTERP_P2_F16")]
    pub struct VInterpP2LegacyF16(pub InterpolateHalfOnto<true>);
}
