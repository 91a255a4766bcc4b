//! CDNA's sparse matrix instructions.

use crate::format::mfma::SparseMfma;
use base::feature::{FP8_INSTS, GFX950_INSTS};

base::instructions! {
    /// Sparse matrix multiplication on CDNA.
    pub(crate) static SMFMAC;

    // From gfx940.

    /// Multiplies a sparse 16x32 by a 32x16 matrix of half-precision floats, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x32_f16", opcode = 0x62, also("v_smfmac_f32_16x16x32f16"))]
    pub type VSmfmacF32_16x16x32F16 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 32x16 by a 16x32 matrix of half-precision floats, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x16_f16", opcode = 0x64, also("v_smfmac_f32_32x32x16f16"))]
    pub type VSmfmacF32_32x32x16F16 = Row<SparseMfma<16, 2, 4>>;
    /// Multiplies a sparse 16x32 by a 32x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x32_bf16", opcode = 0x66, also("v_smfmac_f32_16x16x32bf16"))]
    pub type VSmfmacF32_16x16x32Bf16 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 32x16 by a 16x32 matrix of bfloat16, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x16_bf16", opcode = 0x68, also("v_smfmac_f32_32x32x16bf16"))]
    pub type VSmfmacF32_32x32x16Bf16 = Row<SparseMfma<16, 2, 4>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of signed bytes, and adds.
    #[instruction(name = "v_smfmac_i32_16x16x64_i8", opcode = 0x6a, also("v_smfmac_i32_16x16x64i8"))]
    pub type VSmfmacI32_16x16x64I8 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of signed bytes, and adds.
    #[instruction(name = "v_smfmac_i32_32x32x32_i8", opcode = 0x6c, also("v_smfmac_i32_32x32x32i8"))]
    pub type VSmfmacI32_32x32x32I8 = Row<SparseMfma<16, 2, 4>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of bf8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x64_bf8_bf8", opcode = 0x78, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x64bf8bf8"))]
    pub type VSmfmacF32_16x16x64Bf8Bf8 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x64_bf8_fp8", opcode = 0x79, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x64bf8fp8"))]
    pub type VSmfmacF32_16x16x64Bf8Fp8 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x64_fp8_bf8", opcode = 0x7a, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x64fp8bf8"))]
    pub type VSmfmacF32_16x16x64Fp8Bf8 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of fp8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x64_fp8_fp8", opcode = 0x7b, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x64fp8fp8"))]
    pub type VSmfmacF32_16x16x64Fp8Fp8 = Row<SparseMfma<4, 2, 4>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of bf8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x32_bf8_bf8", opcode = 0x7c, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x32bf8bf8"))]
    pub type VSmfmacF32_32x32x32Bf8Bf8 = Row<SparseMfma<16, 2, 4>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x32_bf8_fp8", opcode = 0x7d, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x32bf8fp8"))]
    pub type VSmfmacF32_32x32x32Bf8Fp8 = Row<SparseMfma<16, 2, 4>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x32_fp8_bf8", opcode = 0x7e, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x32fp8bf8"))]
    pub type VSmfmacF32_32x32x32Fp8Bf8 = Row<SparseMfma<16, 2, 4>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of fp8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x32_fp8_fp8", opcode = 0x7f, requires = FP8_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x32fp8fp8"))]
    pub type VSmfmacF32_32x32x32Fp8Fp8 = Row<SparseMfma<16, 2, 4>>;

    // From gfx950.

    /// Multiplies a sparse 16x64 by a 64x16 matrix of bfloat16, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x64_bf16", opcode = 0x39, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x64bf16"))]
    pub type VSmfmacF32_16x16x64Bf16 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 16x128 by a 128x16 matrix of signed bytes, and adds.
    #[instruction(name = "v_smfmac_i32_16x16x128_i8", opcode = 0x3a, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_i32_16x16x128i8"))]
    pub type VSmfmacI32_16x16x128I8 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 16x128 by a 128x16 matrix of bf8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x128_bf8_bf8", opcode = 0x3b, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x128bf8bf8"))]
    pub type VSmfmacF32_16x16x128Bf8Bf8 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 16x128 by a 128x16 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x128_bf8_fp8", opcode = 0x3c, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x128bf8fp8"))]
    pub type VSmfmacF32_16x16x128Bf8Fp8 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 16x128 by a 128x16 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x128_fp8_bf8", opcode = 0x3d, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x128fp8bf8"))]
    pub type VSmfmacF32_16x16x128Fp8Bf8 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 16x128 by a 128x16 matrix of fp8, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x128_fp8_fp8", opcode = 0x43, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x128fp8fp8"))]
    pub type VSmfmacF32_16x16x128Fp8Fp8 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of bfloat16, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x32_bf16", opcode = 0x46, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x32bf16"))]
    pub type VSmfmacF32_32x32x32Bf16 = Row<SparseMfma<16, 4, 8>>;
    /// Multiplies a sparse 32x64 by a 64x32 matrix of signed bytes, and adds.
    #[instruction(name = "v_smfmac_i32_32x32x64_i8", opcode = 0x47, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_i32_32x32x64i8"))]
    pub type VSmfmacI32_32x32x64I8 = Row<SparseMfma<16, 4, 8>>;
    /// Multiplies a sparse 32x64 by a 64x32 matrix of bf8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x64_bf8_bf8", opcode = 0x4b, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x64bf8bf8"))]
    pub type VSmfmacF32_32x32x64Bf8Bf8 = Row<SparseMfma<16, 4, 8>>;
    /// Multiplies a sparse 32x64 by a 64x32 matrix of bf8 and fp8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x64_bf8_fp8", opcode = 0x4e, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x64bf8fp8"))]
    pub type VSmfmacF32_32x32x64Bf8Fp8 = Row<SparseMfma<16, 4, 8>>;
    /// Multiplies a sparse 32x64 by a 64x32 matrix of fp8 and bf8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x64_fp8_bf8", opcode = 0x4f, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x64fp8bf8"))]
    pub type VSmfmacF32_32x32x64Fp8Bf8 = Row<SparseMfma<16, 4, 8>>;
    /// Multiplies a sparse 32x64 by a 64x32 matrix of fp8, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x64_fp8_fp8", opcode = 0x53, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x64fp8fp8"))]
    pub type VSmfmacF32_32x32x64Fp8Fp8 = Row<SparseMfma<16, 4, 8>>;
    /// Multiplies a sparse 16x64 by a 64x16 matrix of half-precision floats, and adds.
    #[instruction(name = "v_smfmac_f32_16x16x64_f16", opcode = 0x5a, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_16x16x64f16"))]
    pub type VSmfmacF32_16x16x64F16 = Row<SparseMfma<4, 4, 8>>;
    /// Multiplies a sparse 32x32 by a 32x32 matrix of half-precision floats, and adds.
    #[instruction(name = "v_smfmac_f32_32x32x32_f16", opcode = 0x5b, requires = GFX950_INSTS)]
    #[instruction(also("v_smfmac_f32_32x32x32f16"))]
    pub type VSmfmacF32_32x32x32F16 = Row<SparseMfma<16, 4, 8>>;
}
