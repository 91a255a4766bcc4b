//! Rounding, reciprocals, roots and transcendental functions.

use super::prelude::*;
use base::property::TRANSCENDENTAL;

base::instructions! {
    pub(super) static GROUP;

    /// Rounds a half-precision float towards zero.
    #[instruction(name = "v_trunc_f16", opcode(GFX8 | GFX9 => 0x46, GFX10_UP => 0x5d))]
    pub type VTruncF16 = Row<Vop1<F16>>;
    /// Rounds a single-precision float towards zero.
    #[instruction(name = "v_trunc_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x21, GFX8 | GFX9 => 0x1c))]
    pub type VTruncF32 = Row<Vop1<F32>>;
    /// Rounds a double-precision float towards zero.
    #[instruction(name = "v_trunc_f64", opcode(GFX7_UP => 0x17))]
    pub type VTruncF64 = Row<Vop1<F64>>;
    /// Rounds a half-precision float up.
    #[instruction(name = "v_ceil_f16", opcode(GFX8 | GFX9 => 0x45, GFX10_UP => 0x5c))]
    pub type VCeilF16 = Row<Vop1<F16>>;
    /// Rounds a single-precision float up.
    #[instruction(name = "v_ceil_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x22, GFX8 | GFX9 => 0x1d))]
    pub type VCeilF32 = Row<Vop1<F32>>;
    /// Rounds a double-precision float up.
    #[instruction(name = "v_ceil_f64", opcode(GFX7_UP => 0x18))]
    pub type VCeilF64 = Row<Vop1<F64>>;
    /// Rounds a half-precision float down.
    #[instruction(name = "v_floor_f16", opcode(GFX8 | GFX9 => 0x44, GFX10_UP => 0x5b))]
    pub type VFloorF16 = Row<Vop1<F16>>;
    /// Rounds a single-precision float down.
    #[instruction(name = "v_floor_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x24, GFX8 | GFX9 => 0x1f))]
    pub type VFloorF32 = Row<Vop1<F32>>;
    /// Rounds a double-precision float down.
    #[instruction(name = "v_floor_f64", opcode(GFX7_UP => 0x1a))]
    pub type VFloorF64 = Row<Vop1<F64>>;
    /// Rounds a half-precision float to the nearest integer, ties to even.
    #[instruction(name = "v_rndne_f16", opcode(GFX8 | GFX9 => 0x47, GFX10_UP => 0x5e))]
    pub type VRndneF16 = Row<Vop1<F16>>;
    /// Rounds a single-precision float to the nearest integer, ties to even.
    #[instruction(name = "v_rndne_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x23, GFX8 | GFX9 => 0x1e))]
    pub type VRndneF32 = Row<Vop1<F32>>;
    /// Rounds a double-precision float to the nearest integer, ties to even.
    #[instruction(name = "v_rndne_f64", opcode(GFX7_UP => 0x19))]
    pub type VRndneF64 = Row<Vop1<F64>>;
    /// What a half-precision float has above its floor.
    #[instruction(name = "v_fract_f16", opcode(GFX8 | GFX9 => 0x48, GFX10_UP => 0x5f))]
    pub type VFractF16 = Row<Vop1<F16>>;
    /// What a single-precision float has above its floor.
    #[instruction(name = "v_fract_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x20, GFX8 | GFX9 => 0x1b))]
    pub type VFractF32 = Row<Vop1<F32>>;
    /// What a double-precision float has above its floor.
    #[instruction(name = "v_fract_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x3e, GFX8 | GFX9 => 0x32))]
    pub type VFractF64 = Row<Vop1<F64>>;
    /// The significand of a half-precision float, with a magnitude from 0.5 up to 1.
    #[instruction(name = "v_frexp_mant_f16", opcode(GFX8 | GFX9 => 0x42, GFX10_UP => 0x59))]
    pub type VFrexpMantF16 = Row<Vop1<F16>>;
    /// The significand of a single-precision float, with a magnitude from 0.5 up to 1.
    #[instruction(name = "v_frexp_mant_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x40, GFX8 | GFX9 => 0x34))]
    pub type VFrexpMantF32 = Row<Vop1<F32>>;
    /// The significand of a double-precision float, with a magnitude from 0.5 up to 1.
    #[instruction(name = "v_frexp_mant_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x3d, GFX8 | GFX9 => 0x31))]
    pub type VFrexpMantF64 = Row<Vop1<F64>>;
    /// The exponent of a half-precision float that goes with that significand.
    #[instruction(name = "v_frexp_exp_i16_f16", opcode(GFX8 | GFX9 => 0x43, GFX10_UP => 0x5a))]
    pub type VFrexpExpI16F16 = Row<Vop1<fn(F16) -> I16, OMOD>>;
    /// The exponent of a single-precision float that goes with that significand.
    #[instruction(name = "v_frexp_exp_i32_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x3f, GFX8 | GFX9 => 0x33))]
    pub type VFrexpExpI32F32 = Row<Vop1<fn(F32) -> I32>>;
    /// The exponent of a double-precision float that goes with that significand.
    #[instruction(name = "v_frexp_exp_i32_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x3c, GFX8 | GFX9 => 0x30))]
    pub type VFrexpExpI32F64 = Row<Vop1<fn(F64) -> I32, OMOD>>;

    /// The reciprocal of a half-precision float.
    #[instruction(name = "v_rcp_f16", opcode(GFX8 | GFX9 => 0x3d, GFX10_UP => 0x54), properties(TRANSCENDENTAL))]
    pub type VRcpF16 = Row<Vop1<F16>>;
    /// The reciprocal of a single-precision float.
    #[instruction(name = "v_rcp_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2a, GFX8 | GFX9 => 0x22))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VRcpF32 = Row<Vop1<F32>>;
    /// The reciprocal of a double-precision float.
    #[instruction(name = "v_rcp_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2f, GFX8 | GFX9 => 0x25))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VRcpF64 = Row<Vop1<F64>>;
    /// The reciprocal as a step of integer division, raising only that one's exception.
    #[instruction(name = "v_rcp_iflag_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2b, GFX8 | GFX9 => 0x23))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VRcpIflagF32 = Row<Vop1<F32>>;
    /// The reciprocal of a single-precision float, with the greatest finite value in place of infinity.
    #[instruction(name = "v_rcp_clamp_f32", opcode(GFX6 | GFX7 => 0x28), properties(TRANSCENDENTAL))]
    pub type VRcpClampF32 = Row<Vop1<F32>>;
    /// The reciprocal of a double-precision float, with the greatest finite value in place of infinity.
    #[instruction(name = "v_rcp_clamp_f64", opcode(GFX6 | GFX7 => 0x30), properties(TRANSCENDENTAL))]
    pub type VRcpClampF64 = Row<Vop1<F64>>;
    /// The reciprocal, with zero in place of infinity.
    #[instruction(name = "v_rcp_legacy_f32", opcode(GFX6 | GFX7 => 0x29), properties(TRANSCENDENTAL))]
    pub type VRcpLegacyF32 = Row<Vop1<F32>>;
    /// The square root of a half-precision float.
    #[instruction(name = "v_sqrt_f16", opcode(GFX8 | GFX9 => 0x3e, GFX10_UP => 0x55), properties(TRANSCENDENTAL))]
    pub type VSqrtF16 = Row<Vop1<F16>>;
    /// The square root of a single-precision float.
    #[instruction(name = "v_sqrt_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x33, GFX8 | GFX9 => 0x27))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VSqrtF32 = Row<Vop1<F32>>;
    /// The square root of a double-precision float.
    #[instruction(name = "v_sqrt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x34, GFX8 | GFX9 => 0x28))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VSqrtF64 = Row<Vop1<F64>>;
    /// The reciprocal square root of a half-precision float.
    #[instruction(name = "v_rsq_f16", opcode(GFX8 | GFX9 => 0x3f, GFX10_UP => 0x56), properties(TRANSCENDENTAL))]
    pub type VRsqF16 = Row<Vop1<F16>>;
    /// The reciprocal square root of a single-precision float.
    #[instruction(name = "v_rsq_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2e, GFX8 | GFX9 => 0x24))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VRsqF32 = Row<Vop1<F32>>;
    /// The reciprocal square root of a double-precision float.
    #[instruction(name = "v_rsq_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x31, GFX8 | GFX9 => 0x26))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VRsqF64 = Row<Vop1<F64>>;
    /// The reciprocal square root of a single-precision float, with the greatest finite value in place of infinity.
    #[instruction(name = "v_rsq_clamp_f32", opcode(GFX6 | GFX7 => 0x2c), properties(TRANSCENDENTAL))]
    pub type VRsqClampF32 = Row<Vop1<F32>>;
    /// The reciprocal square root of a double-precision float, with the greatest finite value in place of infinity.
    #[instruction(name = "v_rsq_clamp_f64", opcode(GFX6 | GFX7 => 0x32), properties(TRANSCENDENTAL))]
    pub type VRsqClampF64 = Row<Vop1<F64>>;
    /// The reciprocal square root, with zero in place of infinity.
    #[instruction(name = "v_rsq_legacy_f32", opcode(GFX6 | GFX7 => 0x2d), properties(TRANSCENDENTAL))]
    pub type VRsqLegacyF32 = Row<Vop1<F32>>;

    /// Two to the power of a half-precision float.
    #[instruction(name = "v_exp_f16", opcode(GFX8 | GFX9 => 0x41, GFX10_UP => 0x58), properties(TRANSCENDENTAL))]
    pub type VExpF16 = Row<Vop1<F16>>;
    /// Two to the power of a single-precision float.
    #[instruction(name = "v_exp_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x25, GFX8 | GFX9 => 0x20))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VExpF32 = Row<Vop1<F32>>;
    /// Two to a power, with the rounding of older processors.
    #[instruction(name = "v_exp_legacy_f32", opcode(GFX7 => 0x46, GFX8 | GFX9 => 0x4b), properties(TRANSCENDENTAL))]
    pub type VExpLegacyF32 = Row<Vop1<F32>>;
    /// The binary logarithm of a half-precision float.
    #[instruction(name = "v_log_f16", opcode(GFX8 | GFX9 => 0x40, GFX10_UP => 0x57), properties(TRANSCENDENTAL))]
    pub type VLogF16 = Row<Vop1<F16>>;
    /// The binary logarithm of a single-precision float.
    #[instruction(name = "v_log_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x27, GFX8 | GFX9 => 0x21))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VLogF32 = Row<Vop1<F32>>;
    /// The binary logarithm, with the greatest finite value in place of infinity.
    #[instruction(name = "v_log_clamp_f32", opcode(GFX6 | GFX7 => 0x26), properties(TRANSCENDENTAL))]
    pub type VLogClampF32 = Row<Vop1<F32>>;
    /// The binary logarithm, with the rounding of older processors.
    #[instruction(name = "v_log_legacy_f32", opcode(GFX7 => 0x45, GFX8 | GFX9 => 0x4c), properties(TRANSCENDENTAL))]
    pub type VLogLegacyF32 = Row<Vop1<F32>>;
    /// The sine of a half-precision float, measured in turns.
    #[instruction(name = "v_sin_f16", opcode(GFX8 | GFX9 => 0x49, GFX10_UP => 0x60), properties(TRANSCENDENTAL))]
    pub type VSinF16 = Row<Vop1<F16>>;
    /// The sine of a single-precision float, measured in turns.
    #[instruction(name = "v_sin_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x35, GFX8 | GFX9 => 0x29))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VSinF32 = Row<Vop1<F32>>;
    /// The cosine of a half-precision float, measured in turns.
    #[instruction(name = "v_cos_f16", opcode(GFX8 | GFX9 => 0x4a, GFX10_UP => 0x61), properties(TRANSCENDENTAL))]
    pub type VCosF16 = Row<Vop1<F16>>;
    /// The cosine of a single-precision float, measured in turns.
    #[instruction(name = "v_cos_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x36, GFX8 | GFX9 => 0x2a))]
    #[instruction(properties(TRANSCENDENTAL))]
    pub type VCosF32 = Row<Vop1<F32>>;
    /// A 53-bit segment of 2/π, for reducing the argument of a sine or cosine.
    #[instruction(name = "v_trig_preop_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x174, GFX8 | GFX9 => 0x292, GFX11_UP => 0x32f))]
    pub type VTrigPreopF64 = Row<Vop3Binary<fn(F64, I32) -> F64>>;

    /// The reciprocal of a half-precision float in a scalar register.
    #[instruction(name = "v_s_rcp_f16", opcode(GFX12 => 0x285), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSRcpF16 = Row<ScalarFunction<F16>>;
    /// The reciprocal of a single-precision float in a scalar register.
    #[instruction(name = "v_s_rcp_f32", opcode(GFX12 => 0x284), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSRcpF32 = Row<ScalarFunction>;
    /// The square root of a half-precision float in a scalar register.
    #[instruction(name = "v_s_sqrt_f16", opcode(GFX12 => 0x289), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSSqrtF16 = Row<ScalarFunction<F16>>;
    /// The square root of a single-precision float in a scalar register.
    #[instruction(name = "v_s_sqrt_f32", opcode(GFX12 => 0x288), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSSqrtF32 = Row<ScalarFunction>;
    /// The reciprocal square root of a half-precision float in a scalar register.
    #[instruction(name = "v_s_rsq_f16", opcode(GFX12 => 0x287), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSRsqF16 = Row<ScalarFunction<F16>>;
    /// The reciprocal square root of a single-precision float in a scalar register.
    #[instruction(name = "v_s_rsq_f32", opcode(GFX12 => 0x286), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSRsqF32 = Row<ScalarFunction>;
    /// Two to the power of a half-precision float in a scalar register.
    #[instruction(name = "v_s_exp_f16", opcode(GFX12 => 0x281), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSExpF16 = Row<ScalarFunction<F16>>;
    /// Two to the power of a single-precision float in a scalar register.
    #[instruction(name = "v_s_exp_f32", opcode(GFX12 => 0x280), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSExpF32 = Row<ScalarFunction>;
    /// The binary logarithm of a half-precision float in a scalar register.
    #[instruction(name = "v_s_log_f16", opcode(GFX12 => 0x283), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSLogF16 = Row<ScalarFunction<F16>>;
    /// The binary logarithm of a single-precision float in a scalar register.
    #[instruction(name = "v_s_log_f32", opcode(GFX12 => 0x282), requires = PSEUDO_SCALAR_TRANS)]
    pub type VSLogF32 = Row<ScalarFunction>;
}
