//! RDNA's matrix instructions. A name gives the type of the result, the dimensions M, N and K, and the type of the
//! factors.

use crate::format::wmma::{Float8, Float16, Int4, Int8, SparseWmma, Wmma};
use base::feature::GFX12;
use base::operand::{BF16, F16, F32, I32};

base::instructions! {
    /// Matrix multiplication on RDNA.
    pub(crate) static WMMA;

    /// Multiplies a 16x16 by a 16x16 matrix of half-precision floats, and adds.
    #[instruction(name = "v_wmma_f32_16x16x16_f16", opcode = 0x40)]
    pub type VWmmaF32_16x16x16F16 = Row<Wmma<F32, Float16>>;
    /// Multiplies a 16x16 by a 16x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_wmma_f32_16x16x16_bf16", opcode = 0x41)]
    pub type VWmmaF32_16x16x16Bf16 = Row<Wmma<F32, Float16>>;
    /// Multiplies a 16x16 by a 16x16 matrix of half-precision floats, and adds in half precision.
    #[instruction(name = "v_wmma_f16_16x16x16_f16", opcode = 0x42)]
    pub type VWmmaF16_16x16x16F16 = Row<Wmma<F16, Float16>>;
    /// Multiplies a 16x16 by a 16x16 matrix of bfloat16, and adds in bfloat16.
    #[instruction(name = "v_wmma_bf16_16x16x16_bf16", opcode = 0x43)]
    pub type VWmmaBf16_16x16x16Bf16 = Row<Wmma<BF16, Float16>>;
    /// Multiplies a 16x16 by a 16x16 matrix of bytes, and adds.
    #[instruction(name = "v_wmma_i32_16x16x16_iu8", opcode = 0x44)]
    pub type VWmmaI32_16x16x16Iu8 = Row<Wmma<I32, Int8>>;
    /// Multiplies a 16x16 by a 16x16 matrix of 4-bit integers, and adds.
    #[instruction(name = "v_wmma_i32_16x16x16_iu4", opcode = 0x45)]
    pub type VWmmaI32_16x16x16Iu4 = Row<Wmma<I32, Int4>>;
    /// Multiplies a 16x16 by a 16x16 matrix of fp8, and adds.
    #[instruction(name = "v_wmma_f32_16x16x16_fp8_fp8", opcode = 0x46, requires = GFX12)]
    pub type VWmmaF32_16x16x16Fp8Fp8 = Row<Wmma<F32, Float8>>;
    /// Multiplies a 16x16 by a 16x16 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_wmma_f32_16x16x16_fp8_bf8", opcode = 0x47, requires = GFX12)]
    pub type VWmmaF32_16x16x16Fp8Bf8 = Row<Wmma<F32, Float8>>;
    /// Multiplies a 16x16 by a 16x16 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_wmma_f32_16x16x16_bf8_fp8", opcode = 0x48, requires = GFX12)]
    pub type VWmmaF32_16x16x16Bf8Fp8 = Row<Wmma<F32, Float8>>;
    /// Multiplies a 16x16 by a 16x16 matrix of bf8, and adds.
    #[instruction(name = "v_wmma_f32_16x16x16_bf8_bf8", opcode = 0x49, requires = GFX12)]
    pub type VWmmaF32_16x16x16Bf8Bf8 = Row<Wmma<F32, Float8>>;
    /// Multiplies a 16x32 by a 32x16 matrix of 4-bit integers, and adds.
    #[instruction(name = "v_wmma_i32_16x16x32_iu4", opcode = 0x4a, requires = GFX12)]
    pub type VWmmaI32_16x16x32Iu4 = Row<Wmma<I32, Int4, 32>>;

    /// Multiplies a sparse 16x32 by a 32x16 matrix of half-precision floats, and adds.
    #[instruction(name = "v_swmmac_f32_16x16x32_f16", opcode = 0x50)]
    pub type VSwmmacF32_16x16x32F16 = Row<SparseWmma<F32, Float16>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_swmmac_f32_16x16x32_bf16", opcode = 0x51)]
    pub type VSwmmacF32_16x16x32Bf16 = Row<SparseWmma<F32, Float16>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of half-precision floats, and adds in half precision.
    #[instruction(name = "v_swmmac_f16_16x16x32_f16", opcode = 0x52)]
    pub type VSwmmacF16_16x16x32F16 = Row<SparseWmma<F16, Float16>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of bfloat16, and adds in bfloat16.
    #[instruction(name = "v_swmmac_bf16_16x16x32_bf16", opcode = 0x53)]
    pub type VSwmmacBf16_16x16x32Bf16 = Row<SparseWmma<BF16, Float16>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of bytes, and adds.
    #[instruction(name = "v_swmmac_i32_16x16x32_iu8", opcode = 0x54)]
    pub type VSwmmacI32_16x16x32Iu8 = Row<SparseWmma<I32, Int8>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of 4-bit integers, and adds.
    #[instruction(name = "v_swmmac_i32_16x16x32_iu4", opcode = 0x55)]
    pub type VSwmmacI32_16x16x32Iu4 = Row<SparseWmma<I32, Int4>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of 4-bit integers, and adds.
    #[instruction(name = "v_swmmac_i32_16x16x64_iu4", opcode = 0x56)]
    pub type VSwmmacI32_16x16x64Iu4 = Row<SparseWmma<I32, Int4, 64>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of fp8, and adds.
    #[instruction(name = "v_swmmac_f32_16x16x32_fp8_fp8", opcode = 0x57)]
    pub type VSwmmacF32_16x16x32Fp8Fp8 = Row<SparseWmma<F32, Float8>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_swmmac_f32_16x16x32_fp8_bf8", opcode = 0x58)]
    pub type VSwmmacF32_16x16x32Fp8Bf8 = Row<SparseWmma<F32, Float8>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_swmmac_f32_16x16x32_bf8_fp8", opcode = 0x59)]
    pub type VSwmmacF32_16x16x32Bf8Fp8 = Row<SparseWmma<F32, Float8>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of bf8, and adds.
    #[instruction(name = "v_swmmac_f32_16x16x32_bf8_bf8", opcode = 0x5a)]
    pub type VSwmmacF32_16x16x32Bf8Bf8 = Row<SparseWmma<F32, Float8>>;
}
