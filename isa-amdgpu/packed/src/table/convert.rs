//! gfx950's conversions to and from floats of 8, 6 and 4 bits. The last source is a scale, of which only the exponent
//! counts. With stochastic rounding, the second source holds the random bits.

use crate::format::convert::{BYTE, Convert2, Convert3, PARTIAL, UNTIED, WideConvert2, WideConvert3};
use base::feature::{
    BF8_CVT_SCALE_INSTS, F16BF16_TO_FP6BF6_CVT_SCALE_INSTS, F32_TO_F16BF16_CVT_SR_INSTS, FP4_CVT_SCALE_INSTS,
    FP6BF6_CVT_SCALE_INSTS, FP8_CVT_SCALE_INSTS,
};
use base::operand::{B32, BF16, Dwords, F16, F32, I32, PkBF16, PkF16, PkF32};
use base::property::{SELECTS_BYTE, WRITES_NIBBLES};

base::instructions! {
    /// Scaled and stochastic conversions.
    pub(crate) static CONVERSIONS;

    /// Converts two single-precision floats to fp8, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_fp8_f32", opcode = 0x235, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkFp8F32 = Row<Convert3<F32, F32, PARTIAL>>;
    /// Converts two single-precision floats to bf8, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_bf8_f32", opcode = 0x236, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkBf8F32 = Row<Convert3<F32, F32, PARTIAL>>;
    /// Converts a single-precision float to an fp8, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_fp8_f32", opcode = 0x237, requires = FP8_CVT_SCALE_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtScalef32SrFp8F32 = Row<Convert3<F32, I32, PARTIAL>>;
    /// Converts a single-precision float to a bf8, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_bf8_f32", opcode = 0x238, requires = BF8_CVT_SCALE_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtScalef32SrBf8F32 = Row<Convert3<F32, I32, PARTIAL>>;
    /// Converts two fp8 to single-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_f32_fp8", opcode = 0x239, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkF32Fp8 = Row<Convert2<PkF32, B32, F32>>;
    /// Converts two bf8 to single-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_f32_bf8", opcode = 0x23a, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkF32Bf8 = Row<Convert2<PkF32, B32, F32>>;
    /// Converts an fp8 to a single-precision float, with a scale.
    #[instruction(name = "v_cvt_scalef32_f32_fp8", opcode = 0x23b, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32F32Fp8 = Row<Convert2<F32, B32, F32>>;
    /// Converts a bf8 to a single-precision float, with a scale.
    #[instruction(name = "v_cvt_scalef32_f32_bf8", opcode = 0x23c, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32F32Bf8 = Row<Convert2<F32, B32, F32>>;
    /// Converts two half-precision floats to fp8, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_fp8_f16", opcode = 0x240, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkFp8F16 = Row<Convert2<B32, PkF16, F32, PARTIAL>>;
    /// Converts two half-precision floats to bf8, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_bf8_f16", opcode = 0x241, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkBf8F16 = Row<Convert2<B32, PkF16, F32, PARTIAL>>;
    /// Converts a half-precision float to an fp8, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_fp8_f16", opcode = 0x242, requires = FP8_CVT_SCALE_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtScalef32SrFp8F16 = Row<Convert3<F16, I32, PARTIAL>>;
    /// Converts a half-precision float to a bf8, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_bf8_f16", opcode = 0x243, requires = BF8_CVT_SCALE_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtScalef32SrBf8F16 = Row<Convert3<F16, I32, PARTIAL>>;
    /// Converts two bfloat16 to fp8, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_fp8_bf16", opcode = 0x244, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkFp8Bf16 = Row<Convert2<B32, PkBF16, F32, PARTIAL>>;
    /// Converts two bfloat16 to bf8, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_bf8_bf16", opcode = 0x245, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkBf8Bf16 = Row<Convert2<B32, PkBF16, F32, PARTIAL>>;
    /// Converts a bfloat16 to an fp8, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_fp8_bf16", opcode = 0x246, requires = FP8_CVT_SCALE_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtScalef32SrFp8Bf16 = Row<Convert3<BF16, I32, PARTIAL>>;
    /// Converts a bfloat16 to a bf8, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_bf8_bf16", opcode = 0x247, requires = BF8_CVT_SCALE_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtScalef32SrBf8Bf16 = Row<Convert3<BF16, I32, PARTIAL>>;
    /// Converts two fp8 to half-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_f16_fp8", opcode = 0x248, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkF16Fp8 = Row<Convert2<B32, B32, F32>>;
    /// Converts two bf8 to half-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_f16_bf8", opcode = 0x249, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkF16Bf8 = Row<Convert2<B32, B32, F32>>;
    /// Converts an fp8 to a half-precision float, with a scale.
    #[instruction(name = "v_cvt_scalef32_f16_fp8", opcode = 0x24a, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32F16Fp8 = Row<Convert2<F16, B32, F32, PARTIAL>>;
    /// Converts a bf8 to a half-precision float, with a scale.
    #[instruction(name = "v_cvt_scalef32_f16_bf8", opcode = 0x24b, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32F16Bf8 = Row<Convert2<F16, B32, F32, PARTIAL>>;
    /// Converts two fp8 to bfloat16, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_bf16_fp8", opcode = 0x269, requires = FP8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkBf16Fp8 = Row<Convert2<B32, B32, F32>>;
    /// Converts two bf8 to bfloat16, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_bf16_bf8", opcode = 0x26a, requires = BF8_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkBf16Bf8 = Row<Convert2<B32, B32, F32>>;

    /// Converts two sources of 16 single-precision floats to 32 fp6, with a scale.
    #[instruction(name = "v_cvt_scalef32_2xpk16_fp6_f32", opcode = 0x252, requires = FP6BF6_CVT_SCALE_INSTS)]
    pub type VCvtScalef322xpk16Fp6F32 = Row<WideConvert3<Dwords<6>, Dwords<16>, Dwords<16>>>;
    /// Converts two sources of 16 single-precision floats to 32 bf6, with a scale.
    #[instruction(name = "v_cvt_scalef32_2xpk16_bf6_f32", opcode = 0x253, requires = FP6BF6_CVT_SCALE_INSTS)]
    pub type VCvtScalef322xpk16Bf6F32 = Row<WideConvert3<Dwords<6>, Dwords<16>, Dwords<16>>>;
    /// Converts 32 single-precision floats to fp6, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk32_fp6_f32", opcode = 0x254)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32SrPk32Fp6F32 = Row<WideConvert3<Dwords<6>, Dwords<32>, I32>>;
    /// Converts 32 single-precision floats to bf6, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk32_bf6_f32", opcode = 0x255)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32SrPk32Bf6F32 = Row<WideConvert3<Dwords<6>, Dwords<32>, I32>>;
    /// Converts 32 fp6 to single-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_f32_fp6", opcode = 0x256)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32F32Fp6 = Row<WideConvert2<Dwords<32>, Dwords<6>>>;
    /// Converts 32 bf6 to single-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_f32_bf6", opcode = 0x257)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32F32Bf6 = Row<WideConvert2<Dwords<32>, Dwords<6>>>;
    /// Converts 32 half-precision floats to fp6, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_fp6_f16", opcode = 0x258)]
    #[instruction(requires = F16BF16_TO_FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32Fp6F16 = Row<WideConvert2<Dwords<6>, Dwords<16>>>;
    /// Converts 32 bfloat16 to fp6, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_fp6_bf16", opcode = 0x259)]
    #[instruction(requires = F16BF16_TO_FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32Fp6Bf16 = Row<WideConvert2<Dwords<6>, Dwords<16>>>;
    /// Converts 32 half-precision floats to bf6, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_bf6_f16", opcode = 0x25a)]
    #[instruction(requires = F16BF16_TO_FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32Bf6F16 = Row<WideConvert2<Dwords<6>, Dwords<16>>>;
    /// Converts 32 bfloat16 to bf6, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_bf6_bf16", opcode = 0x25b)]
    #[instruction(requires = F16BF16_TO_FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32Bf6Bf16 = Row<WideConvert2<Dwords<6>, Dwords<16>>>;
    /// Converts 32 half-precision floats to fp6, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk32_fp6_f16", opcode = 0x25c)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32SrPk32Fp6F16 = Row<WideConvert3<Dwords<6>, Dwords<16>, I32>>;
    /// Converts 32 bfloat16 to fp6, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk32_fp6_bf16", opcode = 0x25d)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32SrPk32Fp6Bf16 = Row<WideConvert3<Dwords<6>, Dwords<16>, I32>>;
    /// Converts 32 half-precision floats to bf6, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk32_bf6_f16", opcode = 0x25e)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32SrPk32Bf6F16 = Row<WideConvert3<Dwords<6>, Dwords<16>, I32>>;
    /// Converts 32 bfloat16 to bf6, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk32_bf6_bf16", opcode = 0x25f)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32SrPk32Bf6Bf16 = Row<WideConvert3<Dwords<6>, Dwords<16>, I32>>;
    /// Converts 32 fp6 to half-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_f16_fp6", opcode = 0x260)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32F16Fp6 = Row<WideConvert2<Dwords<16>, Dwords<6>>>;
    /// Converts 32 fp6 to bfloat16, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_bf16_fp6", opcode = 0x261)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32Bf16Fp6 = Row<WideConvert2<Dwords<16>, Dwords<6>>>;
    /// Converts 32 bf6 to half-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_f16_bf6", opcode = 0x262)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32F16Bf6 = Row<WideConvert2<Dwords<16>, Dwords<6>>>;
    /// Converts 32 bf6 to bfloat16, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk32_bf16_bf6", opcode = 0x263)]
    #[instruction(requires = FP6BF6_CVT_SCALE_INSTS, early_clobber = vdst)]
    pub type VCvtScalef32Pk32Bf16Bf6 = Row<WideConvert2<Dwords<16>, Dwords<6>>>;

    /// Converts two single-precision floats to fp4, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_fp4_f32", opcode = 0x23d, requires = FP4_CVT_SCALE_INSTS)]
    #[instruction(properties(WRITES_NIBBLES))]
    pub type VCvtScalef32PkFp4F32 = Row<Convert3<F32, F32, PARTIAL>>;
    /// Converts two single-precision floats to fp4, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk_fp4_f32", opcode = 0x23e)]
    #[instruction(requires = FP4_CVT_SCALE_INSTS, early_clobber = vdst, properties(WRITES_NIBBLES))]
    pub type VCvtScalef32SrPkFp4F32 = Row<Convert3<PkF32, I32, UNTIED>>;
    /// Converts two fp4 to single-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_f32_fp4", opcode = 0x23f, requires = FP4_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkF32Fp4 = Row<Convert2<PkF32, B32, F32>>;
    /// Converts two half-precision floats to fp4, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_fp4_f16", opcode = 0x24c, requires = FP4_CVT_SCALE_INSTS)]
    #[instruction(properties(WRITES_NIBBLES))]
    pub type VCvtScalef32PkFp4F16 = Row<Convert2<B32, PkF16, F32, BYTE>>;
    /// Converts two bfloat16 to fp4, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_fp4_bf16", opcode = 0x24d, requires = FP4_CVT_SCALE_INSTS)]
    #[instruction(properties(WRITES_NIBBLES))]
    pub type VCvtScalef32PkFp4Bf16 = Row<Convert2<B32, PkBF16, F32, BYTE>>;
    /// Converts two half-precision floats to fp4, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk_fp4_f16", opcode = 0x24e)]
    #[instruction(requires = FP4_CVT_SCALE_INSTS, early_clobber = vdst, properties(WRITES_NIBBLES))]
    pub type VCvtScalef32SrPkFp4F16 = Row<Convert3<PkF16, I32, UNTIED>>;
    /// Converts two bfloat16 to fp4, with a scale and stochastic rounding.
    #[instruction(name = "v_cvt_scalef32_sr_pk_fp4_bf16", opcode = 0x24f)]
    #[instruction(requires = FP4_CVT_SCALE_INSTS, early_clobber = vdst, properties(WRITES_NIBBLES))]
    pub type VCvtScalef32SrPkFp4Bf16 = Row<Convert3<PkBF16, I32, UNTIED>>;
    /// Converts two fp4 to half-precision floats, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_f16_fp4", opcode = 0x250, requires = FP4_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkF16Fp4 = Row<Convert2<B32, B32, F32>>;
    /// Converts two fp4 to bfloat16, with a scale.
    #[instruction(name = "v_cvt_scalef32_pk_bf16_fp4", opcode = 0x251, requires = FP4_CVT_SCALE_INSTS)]
    pub type VCvtScalef32PkBf16Fp4 = Row<Convert2<B32, B32, F32>>;

    /// Converts a single-precision float to half precision, with stochastic rounding.
    #[instruction(name = "v_cvt_sr_f16_f32", opcode = 0x2a6, requires = F32_TO_F16BF16_CVT_SR_INSTS)]
    pub type VCvtSrF16F32 = Row<Convert2<F16, F32, I32, PARTIAL>>;
    /// Converts a single-precision float to a bfloat16, with stochastic rounding.
    #[instruction(name = "v_cvt_sr_bf16_f32", opcode = 0x2a7, requires = F32_TO_F16BF16_CVT_SR_INSTS)]
    pub type VCvtSrBf16F32 = Row<Convert2<BF16, F32, I32, PARTIAL>>;
}
