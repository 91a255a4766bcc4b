//! SOPC: scalar comparisons, which set `scc`.

use crate::feature::*;
use crate::operand::*;
use crate::reg::{M0, MODE};
use crate::scalar::format::sopc::*;

instructions! {
    /// Integers and modes.
    static INTEGER;

    /// `a == b`, signed.
    #[instruction(name = "s_cmp_eq_i32", opcode = 0)]
    pub struct SCmpEqI32(pub Sopc);
    /// `a != b`, signed.
    #[instruction(name = "s_cmp_lg_i32", opcode = 1)]
    pub struct SCmpLgI32(pub Sopc);
    /// `a > b`, signed.
    #[instruction(name = "s_cmp_gt_i32", opcode = 2)]
    pub struct SCmpGtI32(pub Sopc);
    /// `a >= b`, signed.
    #[instruction(name = "s_cmp_ge_i32", opcode = 3)]
    pub struct SCmpGeI32(pub Sopc);
    /// `a < b`, signed.
    #[instruction(name = "s_cmp_lt_i32", opcode = 4)]
    pub struct SCmpLtI32(pub Sopc);
    /// `a <= b`, signed.
    #[instruction(name = "s_cmp_le_i32", opcode = 5)]
    pub struct SCmpLeI32(pub Sopc);
    /// `a == b`, unsigned.
    #[instruction(name = "s_cmp_eq_u32", opcode = 6)]
    pub struct SCmpEqU32(pub Sopc);
    /// `a != b`, unsigned.
    #[instruction(name = "s_cmp_lg_u32", opcode = 7)]
    pub struct SCmpLgU32(pub Sopc);
    /// `a > b`, unsigned.
    #[instruction(name = "s_cmp_gt_u32", opcode = 8)]
    pub struct SCmpGtU32(pub Sopc);
    /// `a >= b`, unsigned.
    #[instruction(name = "s_cmp_ge_u32", opcode = 9)]
    pub struct SCmpGeU32(pub Sopc);
    /// `a < b`, unsigned.
    #[instruction(name = "s_cmp_lt_u32", opcode = 10)]
    pub struct SCmpLtU32(pub Sopc);
    /// `a <= b`, unsigned.
    #[instruction(name = "s_cmp_le_u32", opcode = 11)]
    pub struct SCmpLeU32(pub Sopc);
    /// `a == b` on 64 bits.
    #[instruction(name = "s_cmp_eq_u64", opcode(GFX8 | GFX9 | GFX10 => 18, GFX11_UP => 16))]
    pub struct SCmpEqU64(pub Sopc<B64>);
    /// `a != b` on 64 bits.
    #[instruction(name = "s_cmp_lg_u64", opcode(GFX8 | GFX9 | GFX10 => 19, GFX11_UP => 17))]
    pub struct SCmpLgU64(pub Sopc<B64>);
    /// Whether one of 32 bits is clear.
    #[instruction(name = "s_bitcmp0_b32", opcode = 12)]
    pub struct SBitcmp0B32(pub Sopc);
    /// Whether one of 64 bits is clear.
    #[instruction(name = "s_bitcmp0_b64", opcode = 14)]
    pub struct SBitcmp0B64(pub Sopc<B64, B32>);
    /// Whether one of 32 bits is set.
    #[instruction(name = "s_bitcmp1_b32", opcode = 13)]
    pub struct SBitcmp1B32(pub Sopc);
    /// Whether one of 64 bits is set.
    #[instruction(name = "s_bitcmp1_b64", opcode = 15)]
    pub struct SBitcmp1B64(pub Sopc<B64, B32>);

    /// Skips vector instructions from now on if a bit is set.
    #[instruction(name = "s_setvskip", opcode(GFX6 | GFX7 | GFX8 | GFX9 => 16))]
    pub struct SSetvskip(pub Sopc);
    /// Turns on the indexing of vector registers.
    #[instruction(name = "s_set_gpr_idx_on", opcode(GFX8 | GFX9 => 17), reads(M0, MODE), writes(M0, MODE))]
    #[instruction(flags(side_effects))]
    pub struct SSetGprIdxOn(pub SopcIndex);
}

instructions! {
    /// Floating point. As in LLVM, a 16-bit comparison reads its constants as integers do.
    static FLOAT, each(requires = SALU_FLOAT, reads(MODE));

    /// `a < b` on 32-bit floats.
    #[instruction(name = "s_cmp_lt_f32", opcode(GFX11_UP => 65))]
    pub struct SCmpLtF32(pub Sopc<F32>);
    /// `a == b` on 32-bit floats.
    #[instruction(name = "s_cmp_eq_f32", opcode(GFX11_UP => 66))]
    pub struct SCmpEqF32(pub Sopc<F32>);
    /// `a <= b` on 32-bit floats.
    #[instruction(name = "s_cmp_le_f32", opcode(GFX11_UP => 67))]
    pub struct SCmpLeF32(pub Sopc<F32>);
    /// `a > b` on 32-bit floats.
    #[instruction(name = "s_cmp_gt_f32", opcode(GFX11_UP => 68))]
    pub struct SCmpGtF32(pub Sopc<F32>);
    /// `a < b || a > b` on 32-bit floats.
    #[instruction(name = "s_cmp_lg_f32", opcode(GFX11_UP => 69))]
    pub struct SCmpLgF32(pub Sopc<F32>);
    /// `a >= b` on 32-bit floats.
    #[instruction(name = "s_cmp_ge_f32", opcode(GFX11_UP => 70))]
    pub struct SCmpGeF32(pub Sopc<F32>);
    /// Neither is a NaN, on 32-bit floats.
    #[instruction(name = "s_cmp_o_f32", opcode(GFX11_UP => 71))]
    pub struct SCmpOF32(pub Sopc<F32>);
    /// One is a NaN, on 32-bit floats.
    #[instruction(name = "s_cmp_u_f32", opcode(GFX11_UP => 72))]
    pub struct SCmpUF32(pub Sopc<F32>);
    /// `!(a >= b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nge_f32", opcode(GFX11_UP => 73))]
    pub struct SCmpNgeF32(pub Sopc<F32>);
    /// `!(a < b || a > b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nlg_f32", opcode(GFX11_UP => 74))]
    pub struct SCmpNlgF32(pub Sopc<F32>);
    /// `!(a > b)` on 32-bit floats.
    #[instruction(name = "s_cmp_ngt_f32", opcode(GFX11_UP => 75))]
    pub struct SCmpNgtF32(pub Sopc<F32>);
    /// `!(a <= b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nle_f32", opcode(GFX11_UP => 76))]
    pub struct SCmpNleF32(pub Sopc<F32>);
    /// `a != b` on 32-bit floats.
    #[instruction(name = "s_cmp_neq_f32", opcode(GFX11_UP => 77))]
    pub struct SCmpNeqF32(pub Sopc<F32>);
    /// `!(a < b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nlt_f32", opcode(GFX11_UP => 78))]
    pub struct SCmpNltF32(pub Sopc<F32>);

    /// `a < b` on 16-bit floats.
    #[instruction(name = "s_cmp_lt_f16", opcode(GFX11_UP => 81))]
    pub struct SCmpLtF16(pub Sopc<B16>);
    /// `a == b` on 16-bit floats.
    #[instruction(name = "s_cmp_eq_f16", opcode(GFX11_UP => 82))]
    pub struct SCmpEqF16(pub Sopc<B16>);
    /// `a <= b` on 16-bit floats.
    #[instruction(name = "s_cmp_le_f16", opcode(GFX11_UP => 83))]
    pub struct SCmpLeF16(pub Sopc<B16>);
    /// `a > b` on 16-bit floats.
    #[instruction(name = "s_cmp_gt_f16", opcode(GFX11_UP => 84))]
    pub struct SCmpGtF16(pub Sopc<B16>);
    /// `a < b || a > b` on 16-bit floats.
    #[instruction(name = "s_cmp_lg_f16", opcode(GFX11_UP => 85))]
    pub struct SCmpLgF16(pub Sopc<B16>);
    /// `a >= b` on 16-bit floats.
    #[instruction(name = "s_cmp_ge_f16", opcode(GFX11_UP => 86))]
    pub struct SCmpGeF16(pub Sopc<B16>);
    /// Neither is a NaN, on 16-bit floats.
    #[instruction(name = "s_cmp_o_f16", opcode(GFX11_UP => 87))]
    pub struct SCmpOF16(pub Sopc<B16>);
    /// One is a NaN, on 16-bit floats.
    #[instruction(name = "s_cmp_u_f16", opcode(GFX11_UP => 88))]
    pub struct SCmpUF16(pub Sopc<B16>);
    /// `!(a >= b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nge_f16", opcode(GFX11_UP => 89))]
    pub struct SCmpNgeF16(pub Sopc<B16>);
    /// `!(a < b || a > b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nlg_f16", opcode(GFX11_UP => 90))]
    pub struct SCmpNlgF16(pub Sopc<B16>);
    /// `!(a > b)` on 16-bit floats.
    #[instruction(name = "s_cmp_ngt_f16", opcode(GFX11_UP => 91))]
    pub struct SCmpNgtF16(pub Sopc<B16>);
    /// `!(a <= b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nle_f16", opcode(GFX11_UP => 92))]
    pub struct SCmpNleF16(pub Sopc<B16>);
    /// `a != b` on 16-bit floats.
    #[instruction(name = "s_cmp_neq_f16", opcode(GFX11_UP => 93))]
    pub struct SCmpNeqF16(pub Sopc<B16>);
    /// `!(a < b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nlt_f16", opcode(GFX11_UP => 94))]
    pub struct SCmpNltF16(pub Sopc<B16>);
}

isa_core::group! {
    /// The scalar comparisons.
    pub(crate) static SOPC = [INTEGER, FLOAT];
}
