//! Dot products of the numbers packed in two registers, added to a third.

use crate::format::vop3p::Dot;
use base::feature::{
    DOT1_INSTS, DOT2_INSTS, DOT7_INSTS, DOT8_INSTS, DOT10_INSTS, DOT11_INSTS, DOT12_INSTS, GFX9, GFX10_UP,
};
use base::operand::{B32, F32, I32, PkBF16, PkF16, PkI16};
use base::property::DOT_PRODUCT;
use base::reg::MODE;

base::instructions! {
    /// Dot products in the packed encoding.
    pub(crate) static DOT;

    /// Adds the dot product of two half-precision floats.
    #[instruction(name = "v_dot2_f32_f16", opcode(GFX9 => 0x23, GFX10_UP => 0x13), requires = DOT10_INSTS, reads(MODE))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot2F32F16 = Row<Dot<PkF16, F32>>;
    /// Adds the dot product of two bfloat16.
    #[instruction(name = "v_dot2_f32_bf16", opcode = 0x1a, requires = DOT12_INSTS, reads(MODE))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot2F32Bf16 = Row<Dot<PkBF16, F32>>;
    /// Adds the dot product of two signed halves.
    #[instruction(name = "v_dot2_i32_i16", opcode(GFX9 => 0x26, GFX10_UP => 0x14), requires = DOT2_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot2I32I16 = Row<Dot<PkI16, I32>>;
    /// Adds the dot product of two unsigned halves.
    #[instruction(name = "v_dot2_u32_u16", opcode(GFX9 => 0x27, GFX10_UP => 0x15), requires = DOT2_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot2U32U16 = Row<Dot<PkI16, I32>>;

    /// Adds the dot product of four signed bytes.
    #[instruction(name = "v_dot4_i32_i8", opcode(GFX9 => 0x28, GFX10_UP => 0x16), requires = DOT1_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4I32I8 = Row<Dot<B32, I32>>;
    /// Adds the dot product of four bytes, which are signed where `neg_lo` says so.
    #[instruction(name = "v_dot4_i32_iu8", opcode = 0x16, requires = DOT8_INSTS, also("v_dot4_i32_i8"))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4I32Iu8 = Row<Dot<B32, I32>>;
    /// Adds the dot product of four unsigned bytes.
    #[instruction(name = "v_dot4_u32_u8", opcode(GFX9 => 0x29, GFX10_UP => 0x17), requires = DOT7_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4U32U8 = Row<Dot<B32, I32>>;
    /// Adds the dot product of eight signed 4-bit integers.
    #[instruction(name = "v_dot8_i32_i4", opcode(GFX9 => 0x2a, GFX10_UP => 0x18), requires = DOT1_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot8I32I4 = Row<Dot<B32, I32>>;
    /// Adds the dot product of eight 4-bit integers, which are signed where `neg_lo` says so.
    #[instruction(name = "v_dot8_i32_iu4", opcode = 0x18, requires = DOT8_INSTS, also("v_dot8_i32_i4"))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot8I32Iu4 = Row<Dot<B32, I32>>;
    /// Adds the dot product of eight unsigned 4-bit integers.
    #[instruction(name = "v_dot8_u32_u4", opcode(GFX9 => 0x2b, GFX10_UP => 0x19), requires = DOT7_INSTS)]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot8U32U4 = Row<Dot<B32, I32>>;

    /// Adds the dot product of four fp8 and four bf8.
    #[instruction(name = "v_dot4_f32_fp8_bf8", opcode = 0x24, requires = DOT11_INSTS, reads(MODE))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4F32Fp8Bf8 = Row<Dot<B32, F32>>;
    /// Adds the dot product of four bf8 and four fp8.
    #[instruction(name = "v_dot4_f32_bf8_fp8", opcode = 0x25, requires = DOT11_INSTS, reads(MODE))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4F32Bf8Fp8 = Row<Dot<B32, F32>>;
    /// Adds the dot product of four fp8.
    #[instruction(name = "v_dot4_f32_fp8_fp8", opcode = 0x26, requires = DOT11_INSTS, reads(MODE))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4F32Fp8Fp8 = Row<Dot<B32, F32>>;
    /// Adds the dot product of four bf8.
    #[instruction(name = "v_dot4_f32_bf8_bf8", opcode = 0x27, requires = DOT11_INSTS, reads(MODE))]
    #[instruction(properties(DOT_PRODUCT))]
    pub type VDot4F32Bf8Bf8 = Row<Dot<B32, F32>>;
}
