//! SOPC: scalar comparisons, which set `scc`.

use crate::format::sopc::*;
use base::feature::*;
use base::operand::*;
use base::property::PROGRAM_CONTROL;
use base::reg::{M0, MODE};

base::instructions! {
    /// Integers and modes.
    static INTEGER;

    /// `a == b`, signed.
    #[instruction(name = "s_cmp_eq_i32", opcode = 0)]
    pub type SCmpEqI32 = Row<Sopc>;
    /// `a != b`, signed.
    #[instruction(name = "s_cmp_lg_i32", opcode = 1)]
    pub type SCmpLgI32 = Row<Sopc>;
    /// `a > b`, signed.
    #[instruction(name = "s_cmp_gt_i32", opcode = 2)]
    pub type SCmpGtI32 = Row<Sopc>;
    /// `a >= b`, signed.
    #[instruction(name = "s_cmp_ge_i32", opcode = 3)]
    pub type SCmpGeI32 = Row<Sopc>;
    /// `a < b`, signed.
    #[instruction(name = "s_cmp_lt_i32", opcode = 4)]
    pub type SCmpLtI32 = Row<Sopc>;
    /// `a <= b`, signed.
    #[instruction(name = "s_cmp_le_i32", opcode = 5)]
    pub type SCmpLeI32 = Row<Sopc>;
    /// `a == b`, unsigned.
    #[instruction(name = "s_cmp_eq_u32", opcode = 6)]
    pub type SCmpEqU32 = Row<Sopc>;
    /// `a != b`, unsigned.
    #[instruction(name = "s_cmp_lg_u32", opcode = 7)]
    pub type SCmpLgU32 = Row<Sopc>;
    /// `a > b`, unsigned.
    #[instruction(name = "s_cmp_gt_u32", opcode = 8)]
    pub type SCmpGtU32 = Row<Sopc>;
    /// `a >= b`, unsigned.
    #[instruction(name = "s_cmp_ge_u32", opcode = 9)]
    pub type SCmpGeU32 = Row<Sopc>;
    /// `a < b`, unsigned.
    #[instruction(name = "s_cmp_lt_u32", opcode = 10)]
    pub type SCmpLtU32 = Row<Sopc>;
    /// `a <= b`, unsigned.
    #[instruction(name = "s_cmp_le_u32", opcode = 11)]
    pub type SCmpLeU32 = Row<Sopc>;
    /// `a == b` on 64 bits.
    #[instruction(name = "s_cmp_eq_u64", opcode(GFX8 | GFX9 | GFX10 => 18, GFX11_UP => 16))]
    pub type SCmpEqU64 = Row<Sopc<B64>>;
    /// `a != b` on 64 bits.
    #[instruction(name = "s_cmp_lg_u64", opcode(GFX8 | GFX9 | GFX10 => 19, GFX11_UP => 17))]
    pub type SCmpLgU64 = Row<Sopc<B64>>;
    /// Whether one of 32 bits is clear.
    #[instruction(name = "s_bitcmp0_b32", opcode = 12)]
    pub type SBitcmp0B32 = Row<Sopc>;
    /// Whether one of 64 bits is clear.
    #[instruction(name = "s_bitcmp0_b64", opcode = 14)]
    pub type SBitcmp0B64 = Row<Sopc<B64, B32>>;
    /// Whether one of 32 bits is set.
    #[instruction(name = "s_bitcmp1_b32", opcode = 13)]
    pub type SBitcmp1B32 = Row<Sopc>;
    /// Whether one of 64 bits is set.
    #[instruction(name = "s_bitcmp1_b64", opcode = 15)]
    pub type SBitcmp1B64 = Row<Sopc<B64, B32>>;

    /// Skips vector instructions from now on if a bit is set.
    #[instruction(name = "s_setvskip", opcode(GFX6 | GFX7 | GFX8 | GFX9 => 16), properties(PROGRAM_CONTROL))]
    pub type SSetvskip = Row<Sopc>;
    /// Turns on the indexing of vector registers.
    #[instruction(name = "s_set_gpr_idx_on", opcode(GFX8 | GFX9 => 17), reads(M0, MODE), writes(M0, MODE))]
    #[instruction(flags(side_effects))]
    pub type SSetGprIdxOn = Row<SopcIndex>;
}

base::instructions! {
    /// Floating point. As in LLVM, a 16-bit comparison reads its constants as integers do.
    static FLOAT, each(requires = SALU_FLOAT, reads(MODE));

    /// `a < b` on 32-bit floats.
    #[instruction(name = "s_cmp_lt_f32", opcode(GFX11_UP => 65))]
    pub type SCmpLtF32 = Row<Sopc<F32>>;
    /// `a == b` on 32-bit floats.
    #[instruction(name = "s_cmp_eq_f32", opcode(GFX11_UP => 66))]
    pub type SCmpEqF32 = Row<Sopc<F32>>;
    /// `a <= b` on 32-bit floats.
    #[instruction(name = "s_cmp_le_f32", opcode(GFX11_UP => 67))]
    pub type SCmpLeF32 = Row<Sopc<F32>>;
    /// `a > b` on 32-bit floats.
    #[instruction(name = "s_cmp_gt_f32", opcode(GFX11_UP => 68))]
    pub type SCmpGtF32 = Row<Sopc<F32>>;
    /// `a < b || a > b` on 32-bit floats.
    #[instruction(name = "s_cmp_lg_f32", opcode(GFX11_UP => 69))]
    pub type SCmpLgF32 = Row<Sopc<F32>>;
    /// `a >= b` on 32-bit floats.
    #[instruction(name = "s_cmp_ge_f32", opcode(GFX11_UP => 70))]
    pub type SCmpGeF32 = Row<Sopc<F32>>;
    /// Neither is a NaN, on 32-bit floats.
    #[instruction(name = "s_cmp_o_f32", opcode(GFX11_UP => 71))]
    pub type SCmpOF32 = Row<Sopc<F32>>;
    /// One is a NaN, on 32-bit floats.
    #[instruction(name = "s_cmp_u_f32", opcode(GFX11_UP => 72))]
    pub type SCmpUF32 = Row<Sopc<F32>>;
    /// `!(a >= b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nge_f32", opcode(GFX11_UP => 73))]
    pub type SCmpNgeF32 = Row<Sopc<F32>>;
    /// `!(a < b || a > b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nlg_f32", opcode(GFX11_UP => 74))]
    pub type SCmpNlgF32 = Row<Sopc<F32>>;
    /// `!(a > b)` on 32-bit floats.
    #[instruction(name = "s_cmp_ngt_f32", opcode(GFX11_UP => 75))]
    pub type SCmpNgtF32 = Row<Sopc<F32>>;
    /// `!(a <= b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nle_f32", opcode(GFX11_UP => 76))]
    pub type SCmpNleF32 = Row<Sopc<F32>>;
    /// `a != b` on 32-bit floats.
    #[instruction(name = "s_cmp_neq_f32", opcode(GFX11_UP => 77))]
    pub type SCmpNeqF32 = Row<Sopc<F32>>;
    /// `!(a < b)` on 32-bit floats.
    #[instruction(name = "s_cmp_nlt_f32", opcode(GFX11_UP => 78))]
    pub type SCmpNltF32 = Row<Sopc<F32>>;

    /// `a < b` on 16-bit floats.
    #[instruction(name = "s_cmp_lt_f16", opcode(GFX11_UP => 81))]
    pub type SCmpLtF16 = Row<Sopc<B16>>;
    /// `a == b` on 16-bit floats.
    #[instruction(name = "s_cmp_eq_f16", opcode(GFX11_UP => 82))]
    pub type SCmpEqF16 = Row<Sopc<B16>>;
    /// `a <= b` on 16-bit floats.
    #[instruction(name = "s_cmp_le_f16", opcode(GFX11_UP => 83))]
    pub type SCmpLeF16 = Row<Sopc<B16>>;
    /// `a > b` on 16-bit floats.
    #[instruction(name = "s_cmp_gt_f16", opcode(GFX11_UP => 84))]
    pub type SCmpGtF16 = Row<Sopc<B16>>;
    /// `a < b || a > b` on 16-bit floats.
    #[instruction(name = "s_cmp_lg_f16", opcode(GFX11_UP => 85))]
    pub type SCmpLgF16 = Row<Sopc<B16>>;
    /// `a >= b` on 16-bit floats.
    #[instruction(name = "s_cmp_ge_f16", opcode(GFX11_UP => 86))]
    pub type SCmpGeF16 = Row<Sopc<B16>>;
    /// Neither is a NaN, on 16-bit floats.
    #[instruction(name = "s_cmp_o_f16", opcode(GFX11_UP => 87))]
    pub type SCmpOF16 = Row<Sopc<B16>>;
    /// One is a NaN, on 16-bit floats.
    #[instruction(name = "s_cmp_u_f16", opcode(GFX11_UP => 88))]
    pub type SCmpUF16 = Row<Sopc<B16>>;
    /// `!(a >= b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nge_f16", opcode(GFX11_UP => 89))]
    pub type SCmpNgeF16 = Row<Sopc<B16>>;
    /// `!(a < b || a > b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nlg_f16", opcode(GFX11_UP => 90))]
    pub type SCmpNlgF16 = Row<Sopc<B16>>;
    /// `!(a > b)` on 16-bit floats.
    #[instruction(name = "s_cmp_ngt_f16", opcode(GFX11_UP => 91))]
    pub type SCmpNgtF16 = Row<Sopc<B16>>;
    /// `!(a <= b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nle_f16", opcode(GFX11_UP => 92))]
    pub type SCmpNleF16 = Row<Sopc<B16>>;
    /// `a != b` on 16-bit floats.
    #[instruction(name = "s_cmp_neq_f16", opcode(GFX11_UP => 93))]
    pub type SCmpNeqF16 = Row<Sopc<B16>>;
    /// `!(a < b)` on 16-bit floats.
    #[instruction(name = "s_cmp_nlt_f16", opcode(GFX11_UP => 94))]
    pub type SCmpNltF16 = Row<Sopc<B16>>;
}

isa_core::group! {
    /// The scalar comparisons.
    pub(crate) static SOPC = [INTEGER, FLOAT];
}
