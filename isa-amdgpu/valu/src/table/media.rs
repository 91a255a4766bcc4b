//! Dot products, sums of differences and cube maps.

use super::prelude::*;
use base::property::DOT_PRODUCT;

base::instructions! {
    pub(super) static GROUP;

    /// Adds a half-precision float to the dot product of two pairs of them.
    #[instruction(name = "v_dot2_f16_f16", opcode(GFX11_UP => 0x266), requires = DOT9_INSTS, properties(DOT_PRODUCT))]
    pub type VDot2F16F16 = Row<Vop3<fn(PkF16, PkF16, F16) -> F16, { UNSCALED | OP_SEL }>>;
    /// Adds a bfloat16 to the dot product of two pairs of them.
    #[instruction(name = "v_dot2_bf16_bf16", opcode(GFX11_UP => 0x267), requires = DOT9_INSTS, properties(DOT_PRODUCT))]
    pub type VDot2Bf16Bf16 = Row<Vop3<fn(PkBF16, PkBF16, BF16) -> BF16, { UNSCALED | OP_SEL }>>;
    /// Adds the dot product of two pairs of half-precision floats to the result.
    #[instruction(name = "v_dot2c_f32_f16", opcode(GFX9 => 0x37, GFX10 | GFX11 => 0x02), requires = DOT5_INSTS)]
    #[instruction(renamed(GFX11 => "v_dot2acc_f32_f16"), properties(DOT_PRODUCT))]
    pub type VDot2cF32F16 = Row<Vop2Dot<fn(PkF16, PkF16) -> F32, ACCUMULATES>>;
    /// Adds the dot product of two pairs of bfloat16 to the result.
    #[instruction(name = "v_dot2c_f32_bf16", opcode(GFX9 => 0x16), requires = GFX950_INSTS & DOT13_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot2cF32Bf16 = Row<Vop2Dot<fn(PkBF16, PkBF16) -> F32, ACCUMULATES>>;
    /// Adds the dot product of two pairs of signed 16-bit integers to the result.
    #[instruction(name = "v_dot2c_i32_i16", opcode(GFX9 => 0x38), requires = DOT4_INSTS, properties(DOT_PRODUCT))]
    pub type VDot2cI32I16 = Row<Vop2Dot<B32, { CLAMP | ACCUMULATES }>>;
    /// Adds the dot product of two sets of four signed 8-bit integers to the result.
    #[instruction(name = "v_dot4c_i32_i8", opcode(GFX9 => 0x39, GFX10 => 0x0d), requires = DOT6_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4cI32I8 = Row<Vop2Dot<B32, { CLAMP | ACCUMULATES }>>;
    /// Adds the dot product of two sets of eight signed 4-bit integers to the result.
    #[instruction(name = "v_dot8c_i32_i4", opcode(GFX9 => 0x3a), requires = DOT3_INSTS, properties(DOT_PRODUCT))]
    pub type VDot8cI32I4 = Row<Vop2Dot<B32, { CLAMP | ACCUMULATES }>>;

    /// Averages each pair of bytes, rounding as the third source says.
    #[instruction(name = "v_lerp_u8", opcode(GFX6 | GFX7 | GFX10 => 0x14d, GFX8 | GFX9 => 0x1cd, GFX11_UP => 0x215))]
    pub type VLerpU8 = Row<Vop3<B32>>;
    /// Adds the absolute differences of the unsigned 16-bit integers in two registers to the third source.
    #[instruction(name = "v_sad_u16", opcode(GFX6 | GFX7 | GFX10 => 0x15c, GFX8 | GFX9 => 0x1db, GFX11_UP => 0x224))]
    pub type VSadU16 = Row<Vop3<B32, CLAMP>>;
    /// Adds the absolute differences of the unsigned 32-bit integers in two registers to the third source.
    #[instruction(name = "v_sad_u32", opcode(GFX6 | GFX7 | GFX10 => 0x15d, GFX8 | GFX9 => 0x1dc, GFX11_UP => 0x225))]
    pub type VSadU32 = Row<Vop3<I32, CLAMP>>;
    /// Adds the absolute differences of the unsigned 8-bit integers in two registers to the third source.
    #[instruction(name = "v_sad_u8", opcode(GFX6 | GFX7 | GFX10 => 0x15a, GFX8 | GFX9 => 0x1d9, GFX11_UP => 0x222))]
    pub type VSadU8 = Row<Vop3<B32, CLAMP>>;
    /// Adds the absolute differences of four bytes to the high half of the third source.
    #[instruction(name = "v_sad_hi_u8", opcode(GFX6 | GFX7 | GFX10 => 0x15b, GFX8 | GFX9 => 0x1da, GFX11_UP => 0x223))]
    pub type VSadHiU8 = Row<Vop3<B32, CLAMP>>;
    /// Adds the absolute differences of four bytes to the third source, skipping reference bytes that are 0.
    #[instruction(name = "v_msad_u8", opcode(GFX6 | GFX7 | GFX10 => 0x171, GFX8 | GFX9 => 0x1e4, GFX11_UP => 0x239))]
    pub type VMsadU8 = Row<Vop3<B32, CLAMP>>;
    /// Four sums of absolute differences, at four byte offsets, each of 16 bits.
    #[instruction(name = "v_qsad_pk_u16_u8", opcode(GFX7 | GFX10 => 0x172, GFX8 | GFX9 => 0x1e5, GFX11_UP => 0x23a))]
    #[instruction(early_clobber = vdst)]
    pub type VQsadPkU16U8 = Row<Vop3<fn(B64, B32, B64) -> B64, CLAMP>>;
    /// Four sums of absolute differences that skip reference bytes of 0, each of 16 bits.
    #[instruction(name = "v_mqsad_pk_u16_u8")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x173, GFX8 | GFX9 => 0x1e6, GFX11_UP => 0x23b), early_clobber = vdst)]
    pub type VMqsadPkU16U8 = Row<Vop3<fn(B64, B32, B64) -> B64, CLAMP>>;
    /// Four sums of absolute differences that skip reference bytes of 0, each of 32 bits.
    #[instruction(name = "v_mqsad_u32_u8", opcode(GFX7 | GFX10 => 0x175, GFX8 | GFX9 => 0x1e7, GFX11_UP => 0x23d))]
    #[instruction(early_clobber = vdst)]
    pub type VMqsadU32U8 = Row<Vop3<fn(B64, B32, Dwords<4>) -> Dwords<4>, CLAMP>>;

    /// The face of a cube map that a direction points at.
    #[instruction(name = "v_cubeid_f32", opcode(GFX6 | GFX7 | GFX10 => 0x144, GFX8 | GFX9 => 0x1c4, GFX11_UP => 0x20c))]
    pub type VCubeidF32 = Row<Vop3<F32>>;
    /// The S coordinate on that face.
    #[instruction(name = "v_cubesc_f32", opcode(GFX6 | GFX7 | GFX10 => 0x145, GFX8 | GFX9 => 0x1c5, GFX11_UP => 0x20d))]
    pub type VCubescF32 = Row<Vop3<F32>>;
    /// The T coordinate on that face.
    #[instruction(name = "v_cubetc_f32", opcode(GFX6 | GFX7 | GFX10 => 0x146, GFX8 | GFX9 => 0x1c6, GFX11_UP => 0x20e))]
    pub type VCubetcF32 = Row<Vop3<F32>>;
    /// Twice the direction's coordinate along its major axis.
    #[instruction(name = "v_cubema_f32", opcode(GFX6 | GFX7 | GFX10 => 0x147, GFX8 | GFX9 => 0x1c7, GFX11_UP => 0x20f))]
    pub type VCubemaF32 = Row<Vop3<F32>>;
    /// Looks up which of four shader engines a rectangle of the screen touches.
    #[instruction(name = "v_screen_partition_4se_b32", opcode(GFX9 => 0x37))]
    pub type VScreenPartition4seB32 = Row<Vop1<B32>>;
}
