//! CDNA's dense matrix instructions. A name gives the type of the result, the dimensions M, N and K, and the type of the
//! factors. gfx940 put the number of blocks in the names, and still reads the old ones.

use super::moves::VMfmaLdScaleB32;
use crate::format::mfma::{Mfma, ScaledMfma};
use base::feature::{FP8_INSTS, GFX90A_INSTS, GFX940_INSTS, GFX950_INSTS, XF32_INSTS};
use base::operand::{F32, F64, I32};
use base::property::{BLGP_NEGATES, DOUBLE_FACTORS, FORMATS, SEVERAL_BLOCKS, SINGLE_FACTORS};

base::instructions! {
    /// Dense matrix multiplication on CDNA.
    pub(crate) static MFMA;

    // From gfx908.

    /// Multiplies a 32x1 by a 1x32 matrix of single-precision floats, 2 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_32x32x1f32", opcode = 0x40, renamed(GFX940_INSTS => "v_mfma_f32_32x32x1_2b_f32"))]
    #[instruction(properties(SEVERAL_BLOCKS, SINGLE_FACTORS))]
    pub type VMfmaF32_32x32x1f32 = Row<Mfma<F32, 32, 1>>;
    /// Multiplies a 16x1 by a 1x16 matrix of single-precision floats, 4 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_16x16x1f32", opcode = 0x41, renamed(GFX940_INSTS => "v_mfma_f32_16x16x1_4b_f32"))]
    #[instruction(properties(SEVERAL_BLOCKS, SINGLE_FACTORS))]
    pub type VMfmaF32_16x16x1f32 = Row<Mfma<F32, 16, 1>>;
    /// Multiplies a 4x1 by a 1x4 matrix of single-precision floats, 16 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_4x4x1f32", opcode = 0x42, renamed(GFX940_INSTS => "v_mfma_f32_4x4x1_16b_f32"))]
    #[instruction(properties(SEVERAL_BLOCKS, SINGLE_FACTORS))]
    pub type VMfmaF32_4x4x1f32 = Row<Mfma<F32, 4, 1>>;
    /// Multiplies a 32x2 by a 2x32 matrix of single-precision floats, and adds.
    #[instruction(name = "v_mfma_f32_32x32x2f32", opcode = 0x44, renamed(GFX940_INSTS => "v_mfma_f32_32x32x2_f32"))]
    #[instruction(properties(SINGLE_FACTORS))]
    pub type VMfmaF32_32x32x2f32 = Row<Mfma<F32, 16, 1>>;
    /// Multiplies a 16x4 by a 4x16 matrix of single-precision floats, and adds.
    #[instruction(name = "v_mfma_f32_16x16x4f32", opcode = 0x45, renamed(GFX940_INSTS => "v_mfma_f32_16x16x4_f32"))]
    #[instruction(properties(SINGLE_FACTORS))]
    pub type VMfmaF32_16x16x4f32 = Row<Mfma<F32, 4, 1>>;
    /// Multiplies a 32x4 by a 4x32 matrix of half-precision floats, 2 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_32x32x4f16", opcode = 0x48, renamed(GFX940_INSTS => "v_mfma_f32_32x32x4_2b_f16"))]
    #[instruction(properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_32x32x4f16 = Row<Mfma<F32, 32, 2>>;
    /// Multiplies a 16x4 by a 4x16 matrix of half-precision floats, 4 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_16x16x4f16", opcode = 0x49, renamed(GFX940_INSTS => "v_mfma_f32_16x16x4_4b_f16"))]
    #[instruction(properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_16x16x4f16 = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 4x4 by a 4x4 matrix of half-precision floats, 16 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_4x4x4f16", opcode = 0x4a, renamed(GFX940_INSTS => "v_mfma_f32_4x4x4_16b_f16"))]
    #[instruction(properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_4x4x4f16 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 32x8 by an 8x32 matrix of half-precision floats, and adds.
    #[instruction(name = "v_mfma_f32_32x32x8f16", opcode = 0x4c, renamed(GFX940_INSTS => "v_mfma_f32_32x32x8_f16"))]
    pub type VMfmaF32_32x32x8f16 = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 16x16 by a 16x16 matrix of half-precision floats, and adds.
    #[instruction(name = "v_mfma_f32_16x16x16f16", opcode = 0x4d, renamed(GFX940_INSTS => "v_mfma_f32_16x16x16_f16"))]
    pub type VMfmaF32_16x16x16f16 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 32x4 by a 4x32 matrix of signed bytes, 2 blocks at once, and adds.
    #[instruction(name = "v_mfma_i32_32x32x4i8", opcode = 0x50, renamed(GFX940_INSTS => "v_mfma_i32_32x32x4_2b_i8"))]
    #[instruction(properties(SEVERAL_BLOCKS))]
    pub type VMfmaI32_32x32x4i8 = Row<Mfma<I32, 32, 1>>;
    /// Multiplies a 16x4 by a 4x16 matrix of signed bytes, 4 blocks at once, and adds.
    #[instruction(name = "v_mfma_i32_16x16x4i8", opcode = 0x51, renamed(GFX940_INSTS => "v_mfma_i32_16x16x4_4b_i8"))]
    #[instruction(properties(SEVERAL_BLOCKS))]
    pub type VMfmaI32_16x16x4i8 = Row<Mfma<I32, 16, 1>>;
    /// Multiplies a 4x4 by a 4x4 matrix of signed bytes, 16 blocks at once, and adds.
    #[instruction(name = "v_mfma_i32_4x4x4i8", opcode = 0x52, renamed(GFX940_INSTS => "v_mfma_i32_4x4x4_16b_i8"))]
    #[instruction(properties(SEVERAL_BLOCKS))]
    pub type VMfmaI32_4x4x4i8 = Row<Mfma<I32, 4, 1>>;
    /// Multiplies a 32x8 by an 8x32 matrix of signed bytes, and adds.
    #[instruction(name = "v_mfma_i32_32x32x8i8", opcode = 0x54, requires = !GFX940_INSTS)]
    pub type VMfmaI32_32x32x8i8 = Row<Mfma<I32, 16, 1>>;
    /// Multiplies a 16x16 by a 16x16 matrix of signed bytes, and adds.
    #[instruction(name = "v_mfma_i32_16x16x16i8", opcode = 0x55, requires = !GFX940_INSTS)]
    pub type VMfmaI32_16x16x16i8 = Row<Mfma<I32, 4, 1>>;
    /// Multiplies a 32x2 by a 2x32 matrix of bfloat16, 2 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_32x32x2bf16", opcode = 0x68, requires = !GFX940_INSTS, properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_32x32x2bf16 = Row<Mfma<F32, 32, 1>>;
    /// Multiplies a 16x2 by a 2x16 matrix of bfloat16, 4 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_16x16x2bf16", opcode = 0x69, requires = !GFX940_INSTS, properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_16x16x2bf16 = Row<Mfma<F32, 16, 1>>;
    /// Multiplies a 4x2 by a 2x4 matrix of bfloat16, 16 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_4x4x2bf16", opcode = 0x6b, requires = !GFX940_INSTS, properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_4x4x2bf16 = Row<Mfma<F32, 4, 1>>;
    /// Multiplies a 32x4 by a 4x32 matrix of bfloat16, and adds.
    #[instruction(name = "v_mfma_f32_32x32x4bf16", opcode = 0x6c, requires = !GFX940_INSTS)]
    pub type VMfmaF32_32x32x4bf16 = Row<Mfma<F32, 16, 1>>;
    /// Multiplies a 16x8 by an 8x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_mfma_f32_16x16x8bf16", opcode = 0x6d, requires = !GFX940_INSTS)]
    pub type VMfmaF32_16x16x8bf16 = Row<Mfma<F32, 4, 1>>;

    // From gfx90a.

    /// Multiplies a 32x4 by a 4x32 matrix of bfloat16, 2 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_32x32x4bf16_1k", opcode(!GFX940_INSTS => 0x63, GFX940_INSTS => 0x5d))]
    #[instruction(requires = GFX90A_INSTS)]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f32_32x32x4_2b_bf16"))]
    #[instruction(also(GFX940_INSTS => "v_mfma_f32_32x32x4bf16"), properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_32x32x4bf16_1k = Row<Mfma<F32, 32, 2>>;
    /// Multiplies a 16x4 by a 4x16 matrix of bfloat16, 4 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_16x16x4bf16_1k", opcode(!GFX940_INSTS => 0x64, GFX940_INSTS => 0x5e))]
    #[instruction(requires = GFX90A_INSTS)]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f32_16x16x4_4b_bf16"))]
    #[instruction(also(GFX940_INSTS => "v_mfma_f32_16x16x4bf16"), properties(SEVERAL_BLOCKS))]
    pub type VMfmaF32_16x16x4bf16_1k = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 4x4 by a 4x4 matrix of bfloat16, 16 blocks at once, and adds.
    #[instruction(name = "v_mfma_f32_4x4x4bf16_1k", opcode(!GFX940_INSTS => 0x65, GFX940_INSTS => 0x5f))]
    #[instruction(requires = GFX90A_INSTS, properties(SEVERAL_BLOCKS))]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f32_4x4x4_16b_bf16"), also(GFX940_INSTS => "v_mfma_f32_4x4x4bf16"))]
    pub type VMfmaF32_4x4x4bf16_1k = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 32x8 by an 8x32 matrix of bfloat16, and adds.
    #[instruction(name = "v_mfma_f32_32x32x8bf16_1k", opcode(!GFX940_INSTS => 0x66, GFX940_INSTS => 0x60))]
    #[instruction(requires = GFX90A_INSTS)]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f32_32x32x8_bf16"), also(GFX940_INSTS => "v_mfma_f32_32x32x8bf16"))]
    pub type VMfmaF32_32x32x8bf16_1k = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 16x16 by a 16x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_mfma_f32_16x16x16bf16_1k", opcode(!GFX940_INSTS => 0x67, GFX940_INSTS => 0x61))]
    #[instruction(requires = GFX90A_INSTS)]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f32_16x16x16_bf16"), also(GFX940_INSTS => "v_mfma_f32_16x16x16bf16"))]
    pub type VMfmaF32_16x16x16bf16_1k = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 16x4 by a 4x16 matrix of doubles, and adds.
    #[instruction(name = "v_mfma_f64_16x16x4f64", opcode = 0x6e, requires = GFX90A_INSTS, properties(BLGP_NEGATES, DOUBLE_FACTORS))]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f64_16x16x4_f64"))]
    pub type VMfmaF64_16x16x4f64 = Row<Mfma<F64, 8, 2>>;
    /// Multiplies a 4x4 by a 4x4 matrix of doubles, 4 blocks at once, and adds.
    #[instruction(name = "v_mfma_f64_4x4x4f64", opcode = 0x6f, requires = GFX90A_INSTS, properties(BLGP_NEGATES, DOUBLE_FACTORS))]
    #[instruction(renamed(GFX940_INSTS => "v_mfma_f64_4x4x4_4b_f64"))]
    pub type VMfmaF64_4x4x4f64 = Row<Mfma<F64, 2, 2>>;

    // From gfx940.

    /// Multiplies a 16x8 by an 8x16 matrix of single-precision floats, rounded to 10 bits of mantissa, and adds.
    #[instruction(name = "v_mfma_f32_16x16x8_xf32", opcode = 0x3e, requires = XF32_INSTS)]
    #[instruction(also("v_mfma_f32_16x16x8xf32"), llvm = "V_MFMA_F32_16X16X8XF32")]
    pub type VMfmaF32_16x16x8Xf32 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 32x4 by a 4x32 matrix of single-precision floats, rounded to 10 bits of mantissa, and adds.
    #[instruction(name = "v_mfma_f32_32x32x4_xf32", opcode = 0x3f, requires = XF32_INSTS)]
    #[instruction(also("v_mfma_f32_32x32x4xf32"), llvm = "V_MFMA_F32_32X32X4XF32")]
    pub type VMfmaF32_32x32x4Xf32 = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 32x16 by a 16x32 matrix of signed bytes, and adds.
    #[instruction(name = "v_mfma_i32_32x32x16_i8", opcode = 0x56, requires = GFX940_INSTS)]
    #[instruction(also("v_mfma_i32_32x32x16i8"), llvm = "V_MFMA_I32_32X32X16I8")]
    pub type VMfmaI32_32x32x16I8 = Row<Mfma<I32, 16, 2>>;
    /// Multiplies a 16x32 by a 32x16 matrix of signed bytes, and adds.
    #[instruction(name = "v_mfma_i32_16x16x32_i8", opcode = 0x57, requires = GFX940_INSTS)]
    #[instruction(also("v_mfma_i32_16x16x32i8"), llvm = "V_MFMA_I32_16X16X32I8")]
    pub type VMfmaI32_16x16x32I8 = Row<Mfma<I32, 4, 2>>;
    /// Multiplies a 16x32 by a 32x16 matrix of bf8, and adds.
    #[instruction(name = "v_mfma_f32_16x16x32_bf8_bf8", opcode = 0x70, requires = FP8_INSTS)]
    pub type VMfmaF32_16x16x32Bf8Bf8 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 16x32 by a 32x16 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_mfma_f32_16x16x32_bf8_fp8", opcode = 0x71, requires = FP8_INSTS)]
    pub type VMfmaF32_16x16x32Bf8Fp8 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 16x32 by a 32x16 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_mfma_f32_16x16x32_fp8_bf8", opcode = 0x72, requires = FP8_INSTS)]
    pub type VMfmaF32_16x16x32Fp8Bf8 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 16x32 by a 32x16 matrix of fp8, and adds.
    #[instruction(name = "v_mfma_f32_16x16x32_fp8_fp8", opcode = 0x73, requires = FP8_INSTS)]
    pub type VMfmaF32_16x16x32Fp8Fp8 = Row<Mfma<F32, 4, 2>>;
    /// Multiplies a 32x16 by a 16x32 matrix of bf8, and adds.
    #[instruction(name = "v_mfma_f32_32x32x16_bf8_bf8", opcode = 0x74, requires = FP8_INSTS)]
    pub type VMfmaF32_32x32x16Bf8Bf8 = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 32x16 by a 16x32 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_mfma_f32_32x32x16_bf8_fp8", opcode = 0x75, requires = FP8_INSTS)]
    pub type VMfmaF32_32x32x16Bf8Fp8 = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 32x16 by a 16x32 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_mfma_f32_32x32x16_fp8_bf8", opcode = 0x76, requires = FP8_INSTS)]
    pub type VMfmaF32_32x32x16Fp8Bf8 = Row<Mfma<F32, 16, 2>>;
    /// Multiplies a 32x16 by a 16x32 matrix of fp8, and adds.
    #[instruction(name = "v_mfma_f32_32x32x16_fp8_fp8", opcode = 0x77, requires = FP8_INSTS)]
    pub type VMfmaF32_32x32x16Fp8Fp8 = Row<Mfma<F32, 16, 2>>;

    // From gfx950.

    /// Multiplies a 16x128 by a 128x16 matrix of 8-bit, 6-bit or 4-bit floats, and adds.
    #[instruction(name = "v_mfma_f32_16x16x128_f8f6f4", opcode = 0x2d, requires = GFX950_INSTS, properties(FORMATS))]
    pub type VMfmaF32_16x16x128F8f6f4 = Row<Mfma<F32, 4, 0>>;
    /// Multiplies a 32x64 by a 64x32 matrix of 8-bit, 6-bit or 4-bit floats, and adds.
    #[instruction(name = "v_mfma_f32_32x32x64_f8f6f4", opcode = 0x2e, requires = GFX950_INSTS, properties(FORMATS))]
    pub type VMfmaF32_32x32x64F8f6f4 = Row<Mfma<F32, 16, 0>>;
    /// Multiplies a 16x32 by a 32x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_mfma_f32_16x16x32_bf16", opcode = 0x35, requires = GFX950_INSTS)]
    #[instruction(also("v_mfma_f32_16x16x32bf16"))]
    pub type VMfmaF32_16x16x32Bf16 = Row<Mfma<F32, 4, 4>>;
    /// Multiplies a 16x64 by a 64x16 matrix of signed bytes, and adds.
    #[instruction(name = "v_mfma_i32_16x16x64_i8", opcode = 0x36, requires = GFX950_INSTS)]
    #[instruction(also("v_mfma_i32_16x16x64i8"))]
    pub type VMfmaI32_16x16x64I8 = Row<Mfma<I32, 4, 4>>;
    /// Multiplies a 32x16 by a 16x32 matrix of bfloat16, and adds.
    #[instruction(name = "v_mfma_f32_32x32x16_bf16", opcode = 0x37, requires = GFX950_INSTS)]
    #[instruction(also("v_mfma_f32_32x32x16bf16"))]
    pub type VMfmaF32_32x32x16Bf16 = Row<Mfma<F32, 16, 4>>;
    /// Multiplies a 32x32 by a 32x32 matrix of signed bytes, and adds.
    #[instruction(name = "v_mfma_i32_32x32x32_i8", opcode = 0x38, requires = GFX950_INSTS)]
    #[instruction(also("v_mfma_i32_32x32x32i8"))]
    pub type VMfmaI32_32x32x32I8 = Row<Mfma<I32, 16, 4>>;
    /// Multiplies a 16x32 by a 32x16 matrix of half-precision floats, and adds.
    #[instruction(name = "v_mfma_f32_16x16x32_f16", opcode = 0x54, requires = GFX950_INSTS)]
    #[instruction(also("v_mfma_f32_16x16x32f16"))]
    pub type VMfmaF32_16x16x32F16 = Row<Mfma<F32, 4, 4>>;
    /// Multiplies a 32x16 by a 16x32 matrix of half-precision floats, and adds.
    #[instruction(name = "v_mfma_f32_32x32x16_f16", opcode = 0x55, requires = GFX950_INSTS)]
    #[instruction(also("v_mfma_f32_32x32x16f16"))]
    pub type VMfmaF32_32x32x16F16 = Row<Mfma<F32, 16, 4>>;
    /// Multiplies a 16x128 by a 128x16 matrix of 8-bit, 6-bit or 4-bit floats, each scaled, and adds.
    #[instruction(name = "v_mfma_scale_f32_16x16x128_f8f6f4", opcode = 0x2d, properties(FORMATS))]
    #[instruction(overrides(VMfmaLdScaleB32))]
    pub type VMfmaScaleF32_16x16x128F8f6f4 = Row<ScaledMfma<4>>;
    /// Multiplies a 32x64 by a 64x32 matrix of 8-bit, 6-bit or 4-bit floats, each scaled, and adds.
    #[instruction(name = "v_mfma_scale_f32_32x32x64_f8f6f4", opcode = 0x2e, properties(FORMATS))]
    #[instruction(overrides(VMfmaLdScaleB32))]
    pub type VMfmaScaleF32_32x32x64F8f6f4 = Row<ScaledMfma<16>>;
}
