//! Comparisons of floats.

use super::prelude::*;

base::instructions! {
    pub(super) static GROUP;

    /// Gives `false` for any half-precision floats.
    #[instruction(name = "v_cmp_f_f16", opcode(GFX8 | GFX9 => 0x20, GFX10 => 0xc8, GFX11 => 0x00))]
    pub type VCmpFF16 = Row<Vopc<F16>>;
    /// Tests `a < b` on half-precision floats.
    #[instruction(name = "v_cmp_lt_f16", opcode(GFX8 | GFX9 => 0x21, GFX10 => 0xc9, GFX11_UP => 0x01))]
    pub type VCmpLtF16 = Row<Vopc<F16>>;
    /// Tests `a == b` on half-precision floats.
    #[instruction(name = "v_cmp_eq_f16", opcode(GFX8 | GFX9 => 0x22, GFX10 => 0xca, GFX11_UP => 0x02))]
    pub type VCmpEqF16 = Row<Vopc<F16>>;
    /// Tests `a <= b` on half-precision floats.
    #[instruction(name = "v_cmp_le_f16", opcode(GFX8 | GFX9 => 0x23, GFX10 => 0xcb, GFX11_UP => 0x03))]
    pub type VCmpLeF16 = Row<Vopc<F16>>;
    /// Tests `a > b` on half-precision floats.
    #[instruction(name = "v_cmp_gt_f16", opcode(GFX8 | GFX9 => 0x24, GFX10 => 0xcc, GFX11_UP => 0x04))]
    pub type VCmpGtF16 = Row<Vopc<F16>>;
    /// Tests `a < b || a > b` on half-precision floats.
    #[instruction(name = "v_cmp_lg_f16", opcode(GFX8 | GFX9 => 0x25, GFX10 => 0xcd, GFX11_UP => 0x05))]
    pub type VCmpLgF16 = Row<Vopc<F16>>;
    /// Tests `a >= b` on half-precision floats.
    #[instruction(name = "v_cmp_ge_f16", opcode(GFX8 | GFX9 => 0x26, GFX10 => 0xce, GFX11_UP => 0x06))]
    pub type VCmpGeF16 = Row<Vopc<F16>>;
    /// Tests whether neither of two half-precision floats is NaN.
    #[instruction(name = "v_cmp_o_f16", opcode(GFX8 | GFX9 => 0x27, GFX10 => 0xcf, GFX11_UP => 0x07))]
    pub type VCmpOF16 = Row<Vopc<F16>>;
    /// Tests whether either of two half-precision floats is NaN.
    #[instruction(name = "v_cmp_u_f16", opcode(GFX8 | GFX9 => 0x28, GFX10 => 0xe8, GFX11_UP => 0x08))]
    pub type VCmpUF16 = Row<Vopc<F16>>;
    /// Tests `!(a >= b)` on half-precision floats.
    #[instruction(name = "v_cmp_nge_f16", opcode(GFX8 | GFX9 => 0x29, GFX10 => 0xe9, GFX11_UP => 0x09))]
    pub type VCmpNgeF16 = Row<Vopc<F16>>;
    /// Tests `!(a < b || a > b)` on half-precision floats.
    #[instruction(name = "v_cmp_nlg_f16", opcode(GFX8 | GFX9 => 0x2a, GFX10 => 0xea, GFX11_UP => 0x0a))]
    pub type VCmpNlgF16 = Row<Vopc<F16>>;
    /// Tests `!(a > b)` on half-precision floats.
    #[instruction(name = "v_cmp_ngt_f16", opcode(GFX8 | GFX9 => 0x2b, GFX10 => 0xeb, GFX11_UP => 0x0b))]
    pub type VCmpNgtF16 = Row<Vopc<F16>>;
    /// Tests `!(a <= b)` on half-precision floats.
    #[instruction(name = "v_cmp_nle_f16", opcode(GFX8 | GFX9 => 0x2c, GFX10 => 0xec, GFX11_UP => 0x0c))]
    pub type VCmpNleF16 = Row<Vopc<F16>>;
    /// Tests `a != b` on half-precision floats.
    #[instruction(name = "v_cmp_neq_f16", opcode(GFX8 | GFX9 => 0x2d, GFX10 => 0xed, GFX11_UP => 0x0d))]
    pub type VCmpNeqF16 = Row<Vopc<F16>>;
    /// Tests `!(a < b)` on half-precision floats.
    #[instruction(name = "v_cmp_nlt_f16", opcode(GFX8 | GFX9 => 0x2e, GFX10 => 0xee, GFX11_UP => 0x0e))]
    pub type VCmpNltF16 = Row<Vopc<F16>>;
    /// Gives `true` for any half-precision floats.
    #[instruction(name = "v_cmp_tru_f16", opcode(GFX8 | GFX9 => 0x2f, GFX10 => 0xef, GFX11 => 0x0f))]
    #[instruction(renamed(GFX11 => "v_cmp_t_f16"))]
    pub type VCmpTruF16 = Row<Vopc<F16>>;
    /// Tests whether a half-precision float is in one of a set of classes.
    #[instruction(name = "v_cmp_class_f16", opcode(GFX8 | GFX9 => 0x14, GFX10 => 0x8f, GFX11_UP => 0x7d))]
    #[instruction(rules(class_marks))]
    pub struct VCmpClassF16(pub Vopc<fn(F16, B32) -> Mask, { NARROWED | CLASS }>);

    /// Gives `false` for any single-precision floats.
    #[instruction(name = "v_cmp_f_f32", opcode(GFX6 | GFX7 | GFX10 => 0x00, GFX8 | GFX9 => 0x40, GFX11 => 0x10))]
    pub type VCmpFF32 = Row<Vopc<F32>>;
    /// Tests `a < b` on single-precision floats.
    #[instruction(name = "v_cmp_lt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x01, GFX8 | GFX9 => 0x41, GFX11_UP => 0x11))]
    pub type VCmpLtF32 = Row<Vopc<F32>>;
    /// Tests `a == b` on single-precision floats.
    #[instruction(name = "v_cmp_eq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x02, GFX8 | GFX9 => 0x42, GFX11_UP => 0x12))]
    pub type VCmpEqF32 = Row<Vopc<F32>>;
    /// Tests `a <= b` on single-precision floats.
    #[instruction(name = "v_cmp_le_f32", opcode(GFX6 | GFX7 | GFX10 => 0x03, GFX8 | GFX9 => 0x43, GFX11_UP => 0x13))]
    pub type VCmpLeF32 = Row<Vopc<F32>>;
    /// Tests `a > b` on single-precision floats.
    #[instruction(name = "v_cmp_gt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x04, GFX8 | GFX9 => 0x44, GFX11_UP => 0x14))]
    pub type VCmpGtF32 = Row<Vopc<F32>>;
    /// Tests `a < b || a > b` on single-precision floats.
    #[instruction(name = "v_cmp_lg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x05, GFX8 | GFX9 => 0x45, GFX11_UP => 0x15))]
    pub type VCmpLgF32 = Row<Vopc<F32>>;
    /// Tests `a >= b` on single-precision floats.
    #[instruction(name = "v_cmp_ge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x06, GFX8 | GFX9 => 0x46, GFX11_UP => 0x16))]
    pub type VCmpGeF32 = Row<Vopc<F32>>;
    /// Tests whether neither of two single-precision floats is NaN.
    #[instruction(name = "v_cmp_o_f32", opcode(GFX6 | GFX7 | GFX10 => 0x07, GFX8 | GFX9 => 0x47, GFX11_UP => 0x17))]
    pub type VCmpOF32 = Row<Vopc<F32>>;
    /// Tests whether either of two single-precision floats is NaN.
    #[instruction(name = "v_cmp_u_f32", opcode(GFX6 | GFX7 | GFX10 => 0x08, GFX8 | GFX9 => 0x48, GFX11_UP => 0x18))]
    pub type VCmpUF32 = Row<Vopc<F32>>;
    /// Tests `!(a >= b)` on single-precision floats.
    #[instruction(name = "v_cmp_nge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x09, GFX8 | GFX9 => 0x49, GFX11_UP => 0x19))]
    pub type VCmpNgeF32 = Row<Vopc<F32>>;
    /// Tests `!(a < b || a > b)` on single-precision floats.
    #[instruction(name = "v_cmp_nlg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0a, GFX8 | GFX9 => 0x4a, GFX11_UP => 0x1a))]
    pub type VCmpNlgF32 = Row<Vopc<F32>>;
    /// Tests `!(a > b)` on single-precision floats.
    #[instruction(name = "v_cmp_ngt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0b, GFX8 | GFX9 => 0x4b, GFX11_UP => 0x1b))]
    pub type VCmpNgtF32 = Row<Vopc<F32>>;
    /// Tests `!(a <= b)` on single-precision floats.
    #[instruction(name = "v_cmp_nle_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0c, GFX8 | GFX9 => 0x4c, GFX11_UP => 0x1c))]
    pub type VCmpNleF32 = Row<Vopc<F32>>;
    /// Tests `a != b` on single-precision floats.
    #[instruction(name = "v_cmp_neq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0d, GFX8 | GFX9 => 0x4d, GFX11_UP => 0x1d))]
    pub type VCmpNeqF32 = Row<Vopc<F32>>;
    /// Tests `!(a < b)` on single-precision floats.
    #[instruction(name = "v_cmp_nlt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0e, GFX8 | GFX9 => 0x4e, GFX11_UP => 0x1e))]
    pub type VCmpNltF32 = Row<Vopc<F32>>;
    /// Gives `true` for any single-precision floats.
    #[instruction(name = "v_cmp_tru_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0f, GFX8 | GFX9 => 0x4f, GFX11 => 0x1f))]
    #[instruction(renamed(GFX11 => "v_cmp_t_f32"))]
    pub type VCmpTruF32 = Row<Vopc<F32>>;
    /// Tests whether a single-precision float is in one of a set of classes.
    #[instruction(name = "v_cmp_class_f32", opcode(GFX6 | GFX7 | GFX10 => 0x88, GFX8 | GFX9 => 0x10, GFX11_UP => 0x7e))]
    pub type VCmpClassF32 = Row<Vopc<fn(F32, B32) -> Mask, CLASS>>;

    /// Gives `false` for any double-precision floats.
    #[instruction(name = "v_cmp_f_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 0x20, GFX8 | GFX9 => 0x60))]
    pub type VCmpFF64 = Row<Vopc<F64>>;
    /// Tests `a < b` on double-precision floats.
    #[instruction(name = "v_cmp_lt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x21, GFX8 | GFX9 => 0x61))]
    pub type VCmpLtF64 = Row<Vopc<F64>>;
    /// Tests `a == b` on double-precision floats.
    #[instruction(name = "v_cmp_eq_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x22, GFX8 | GFX9 => 0x62))]
    pub type VCmpEqF64 = Row<Vopc<F64>>;
    /// Tests `a <= b` on double-precision floats.
    #[instruction(name = "v_cmp_le_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x23, GFX8 | GFX9 => 0x63))]
    pub type VCmpLeF64 = Row<Vopc<F64>>;
    /// Tests `a > b` on double-precision floats.
    #[instruction(name = "v_cmp_gt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x24, GFX8 | GFX9 => 0x64))]
    pub type VCmpGtF64 = Row<Vopc<F64>>;
    /// Tests `a < b || a > b` on double-precision floats.
    #[instruction(name = "v_cmp_lg_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x25, GFX8 | GFX9 => 0x65))]
    pub type VCmpLgF64 = Row<Vopc<F64>>;
    /// Tests `a >= b` on double-precision floats.
    #[instruction(name = "v_cmp_ge_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x26, GFX8 | GFX9 => 0x66))]
    pub type VCmpGeF64 = Row<Vopc<F64>>;
    /// Tests whether neither of two double-precision floats is NaN.
    #[instruction(name = "v_cmp_o_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x27, GFX8 | GFX9 => 0x67))]
    pub type VCmpOF64 = Row<Vopc<F64>>;
    /// Tests whether either of two double-precision floats is NaN.
    #[instruction(name = "v_cmp_u_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x28, GFX8 | GFX9 => 0x68))]
    pub type VCmpUF64 = Row<Vopc<F64>>;
    /// Tests `!(a >= b)` on double-precision floats.
    #[instruction(name = "v_cmp_nge_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x29, GFX8 | GFX9 => 0x69))]
    pub type VCmpNgeF64 = Row<Vopc<F64>>;
    /// Tests `!(a < b || a > b)` on double-precision floats.
    #[instruction(name = "v_cmp_nlg_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2a, GFX8 | GFX9 => 0x6a))]
    pub type VCmpNlgF64 = Row<Vopc<F64>>;
    /// Tests `!(a > b)` on double-precision floats.
    #[instruction(name = "v_cmp_ngt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2b, GFX8 | GFX9 => 0x6b))]
    pub type VCmpNgtF64 = Row<Vopc<F64>>;
    /// Tests `!(a <= b)` on double-precision floats.
    #[instruction(name = "v_cmp_nle_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2c, GFX8 | GFX9 => 0x6c))]
    pub type VCmpNleF64 = Row<Vopc<F64>>;
    /// Tests `a != b` on double-precision floats.
    #[instruction(name = "v_cmp_neq_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2d, GFX8 | GFX9 => 0x6d))]
    pub type VCmpNeqF64 = Row<Vopc<F64>>;
    /// Tests `!(a < b)` on double-precision floats.
    #[instruction(name = "v_cmp_nlt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2e, GFX8 | GFX9 => 0x6e))]
    pub type VCmpNltF64 = Row<Vopc<F64>>;
    /// Gives `true` for any double-precision floats.
    #[instruction(name = "v_cmp_tru_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 0x2f, GFX8 | GFX9 => 0x6f))]
    #[instruction(renamed(GFX11 => "v_cmp_t_f64"))]
    pub type VCmpTruF64 = Row<Vopc<F64>>;
    /// Tests whether a double-precision float is in one of a set of classes.
    #[instruction(name = "v_cmp_class_f64", opcode(GFX6 | GFX7 | GFX10 => 0xa8, GFX8 | GFX9 => 0x12, GFX11_UP => 0x7f))]
    pub type VCmpClassF64 = Row<Vopc<fn(F64, B32) -> Mask, CLASS>>;

    /// Gives `false` for any half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_f_f16", opcode(GFX8 | GFX9 => 0x30, GFX10 => 0xd8, GFX11 => 0x80))]
    pub type VCmpxFF16 = Row<Vopcx<F16>>;
    /// Tests `a < b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_f16", opcode(GFX8 | GFX9 => 0x31, GFX10 => 0xd9, GFX11_UP => 0x81))]
    pub type VCmpxLtF16 = Row<Vopcx<F16>>;
    /// Tests `a == b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_f16", opcode(GFX8 | GFX9 => 0x32, GFX10 => 0xda, GFX11_UP => 0x82))]
    pub type VCmpxEqF16 = Row<Vopcx<F16>>;
    /// Tests `a <= b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_le_f16", opcode(GFX8 | GFX9 => 0x33, GFX10 => 0xdb, GFX11_UP => 0x83))]
    pub type VCmpxLeF16 = Row<Vopcx<F16>>;
    /// Tests `a > b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_f16", opcode(GFX8 | GFX9 => 0x34, GFX10 => 0xdc, GFX11_UP => 0x84))]
    pub type VCmpxGtF16 = Row<Vopcx<F16>>;
    /// Tests `a < b || a > b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lg_f16", opcode(GFX8 | GFX9 => 0x35, GFX10 => 0xdd, GFX11_UP => 0x85))]
    pub type VCmpxLgF16 = Row<Vopcx<F16>>;
    /// Tests `a >= b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_f16", opcode(GFX8 | GFX9 => 0x36, GFX10 => 0xde, GFX11_UP => 0x86))]
    pub type VCmpxGeF16 = Row<Vopcx<F16>>;
    /// Tests whether neither of two half-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_o_f16", opcode(GFX8 | GFX9 => 0x37, GFX10 => 0xdf, GFX11_UP => 0x87))]
    pub type VCmpxOF16 = Row<Vopcx<F16>>;
    /// Tests whether either of two half-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_u_f16", opcode(GFX8 | GFX9 => 0x38, GFX10 => 0xf8, GFX11_UP => 0x88))]
    pub type VCmpxUF16 = Row<Vopcx<F16>>;
    /// Tests `!(a >= b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nge_f16", opcode(GFX8 | GFX9 => 0x39, GFX10 => 0xf9, GFX11_UP => 0x89))]
    pub type VCmpxNgeF16 = Row<Vopcx<F16>>;
    /// Tests `!(a < b || a > b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlg_f16", opcode(GFX8 | GFX9 => 0x3a, GFX10 => 0xfa, GFX11_UP => 0x8a))]
    pub type VCmpxNlgF16 = Row<Vopcx<F16>>;
    /// Tests `!(a > b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ngt_f16", opcode(GFX8 | GFX9 => 0x3b, GFX10 => 0xfb, GFX11_UP => 0x8b))]
    pub type VCmpxNgtF16 = Row<Vopcx<F16>>;
    /// Tests `!(a <= b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nle_f16", opcode(GFX8 | GFX9 => 0x3c, GFX10 => 0xfc, GFX11_UP => 0x8c))]
    pub type VCmpxNleF16 = Row<Vopcx<F16>>;
    /// Tests `a != b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_neq_f16", opcode(GFX8 | GFX9 => 0x3d, GFX10 => 0xfd, GFX11_UP => 0x8d))]
    pub type VCmpxNeqF16 = Row<Vopcx<F16>>;
    /// Tests `!(a < b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlt_f16", opcode(GFX8 | GFX9 => 0x3e, GFX10 => 0xfe, GFX11_UP => 0x8e))]
    pub type VCmpxNltF16 = Row<Vopcx<F16>>;
    /// Gives `true` for any half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_tru_f16", opcode(GFX8 | GFX9 => 0x3f, GFX10 => 0xff, GFX11 => 0x8f))]
    #[instruction(renamed(GFX11 => "v_cmpx_t_f16"))]
    pub type VCmpxTruF16 = Row<Vopcx<F16>>;
    /// Tests whether a half-precision float is in one of a set of classes, and writes `exec`.
    #[instruction(name = "v_cmpx_class_f16", opcode(GFX8 | GFX9 => 0x15, GFX10 => 0x9f, GFX11_UP => 0xfd))]
    #[instruction(rules(class_marks))]
    pub struct VCmpxClassF16(pub Vopcx<fn(F16, B32) -> Mask, { NARROWED | CLASS }>);

    /// Gives `false` for any single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_f_f32", opcode(GFX6 | GFX7 | GFX10 => 0x10, GFX8 | GFX9 => 0x50, GFX11 => 0x90))]
    pub type VCmpxFF32 = Row<Vopcx<F32>>;
    /// Tests `a < b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x11, GFX8 | GFX9 => 0x51, GFX11_UP => 0x91))]
    pub type VCmpxLtF32 = Row<Vopcx<F32>>;
    /// Tests `a == b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x12, GFX8 | GFX9 => 0x52, GFX11_UP => 0x92))]
    pub type VCmpxEqF32 = Row<Vopcx<F32>>;
    /// Tests `a <= b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_le_f32", opcode(GFX6 | GFX7 | GFX10 => 0x13, GFX8 | GFX9 => 0x53, GFX11_UP => 0x93))]
    pub type VCmpxLeF32 = Row<Vopcx<F32>>;
    /// Tests `a > b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x14, GFX8 | GFX9 => 0x54, GFX11_UP => 0x94))]
    pub type VCmpxGtF32 = Row<Vopcx<F32>>;
    /// Tests `a < b || a > b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x15, GFX8 | GFX9 => 0x55, GFX11_UP => 0x95))]
    pub type VCmpxLgF32 = Row<Vopcx<F32>>;
    /// Tests `a >= b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x16, GFX8 | GFX9 => 0x56, GFX11_UP => 0x96))]
    pub type VCmpxGeF32 = Row<Vopcx<F32>>;
    /// Tests whether neither of two single-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_o_f32", opcode(GFX6 | GFX7 | GFX10 => 0x17, GFX8 | GFX9 => 0x57, GFX11_UP => 0x97))]
    pub type VCmpxOF32 = Row<Vopcx<F32>>;
    /// Tests whether either of two single-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_u_f32", opcode(GFX6 | GFX7 | GFX10 => 0x18, GFX8 | GFX9 => 0x58, GFX11_UP => 0x98))]
    pub type VCmpxUF32 = Row<Vopcx<F32>>;
    /// Tests `!(a >= b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x19, GFX8 | GFX9 => 0x59, GFX11_UP => 0x99))]
    pub type VCmpxNgeF32 = Row<Vopcx<F32>>;
    /// Tests `!(a < b || a > b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1a, GFX8 | GFX9 => 0x5a, GFX11_UP => 0x9a))]
    pub type VCmpxNlgF32 = Row<Vopcx<F32>>;
    /// Tests `!(a > b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ngt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1b, GFX8 | GFX9 => 0x5b, GFX11_UP => 0x9b))]
    pub type VCmpxNgtF32 = Row<Vopcx<F32>>;
    /// Tests `!(a <= b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nle_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1c, GFX8 | GFX9 => 0x5c, GFX11_UP => 0x9c))]
    pub type VCmpxNleF32 = Row<Vopcx<F32>>;
    /// Tests `a != b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_neq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1d, GFX8 | GFX9 => 0x5d, GFX11_UP => 0x9d))]
    pub type VCmpxNeqF32 = Row<Vopcx<F32>>;
    /// Tests `!(a < b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1e, GFX8 | GFX9 => 0x5e, GFX11_UP => 0x9e))]
    pub type VCmpxNltF32 = Row<Vopcx<F32>>;
    /// Gives `true` for any single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_tru_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1f, GFX8 | GFX9 => 0x5f, GFX11 => 0x9f))]
    #[instruction(renamed(GFX11 => "v_cmpx_t_f32"))]
    pub type VCmpxTruF32 = Row<Vopcx<F32>>;
    /// Tests whether a single-precision float is in one of a set of classes, and writes `exec`.
    #[instruction(name = "v_cmpx_class_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x98, GFX8 | GFX9 => 0x11, GFX11_UP => 0xfe))]
    pub type VCmpxClassF32 = Row<Vopcx<fn(F32, B32) -> Mask, CLASS>>;

    /// Gives `false` for any double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_f_f64", opcode(GFX6 | GFX7 | GFX10 => 0x30, GFX8 | GFX9 => 0x70, GFX11 => 0xa0))]
    pub type VCmpxFF64 = Row<Vopcx<F64>>;
    /// Tests `a < b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x31, GFX8 | GFX9 => 0x71, GFX11_UP => 0xa1))]
    pub type VCmpxLtF64 = Row<Vopcx<F64>>;
    /// Tests `a == b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_f64", opcode(GFX6 | GFX7 | GFX10 => 0x32, GFX8 | GFX9 => 0x72, GFX11_UP => 0xa2))]
    pub type VCmpxEqF64 = Row<Vopcx<F64>>;
    /// Tests `a <= b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_le_f64", opcode(GFX6 | GFX7 | GFX10 => 0x33, GFX8 | GFX9 => 0x73, GFX11_UP => 0xa3))]
    pub type VCmpxLeF64 = Row<Vopcx<F64>>;
    /// Tests `a > b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x34, GFX8 | GFX9 => 0x74, GFX11_UP => 0xa4))]
    pub type VCmpxGtF64 = Row<Vopcx<F64>>;
    /// Tests `a < b || a > b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lg_f64", opcode(GFX6 | GFX7 | GFX10 => 0x35, GFX8 | GFX9 => 0x75, GFX11_UP => 0xa5))]
    pub type VCmpxLgF64 = Row<Vopcx<F64>>;
    /// Tests `a >= b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_f64", opcode(GFX6 | GFX7 | GFX10 => 0x36, GFX8 | GFX9 => 0x76, GFX11_UP => 0xa6))]
    pub type VCmpxGeF64 = Row<Vopcx<F64>>;
    /// Tests whether neither of two double-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_o_f64", opcode(GFX6 | GFX7 | GFX10 => 0x37, GFX8 | GFX9 => 0x77, GFX11_UP => 0xa7))]
    pub type VCmpxOF64 = Row<Vopcx<F64>>;
    /// Tests whether either of two double-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_u_f64", opcode(GFX6 | GFX7 | GFX10 => 0x38, GFX8 | GFX9 => 0x78, GFX11_UP => 0xa8))]
    pub type VCmpxUF64 = Row<Vopcx<F64>>;
    /// Tests `!(a >= b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nge_f64", opcode(GFX6 | GFX7 | GFX10 => 0x39, GFX8 | GFX9 => 0x79, GFX11_UP => 0xa9))]
    pub type VCmpxNgeF64 = Row<Vopcx<F64>>;
    /// Tests `!(a < b || a > b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlg_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3a, GFX8 | GFX9 => 0x7a, GFX11_UP => 0xaa))]
    pub type VCmpxNlgF64 = Row<Vopcx<F64>>;
    /// Tests `!(a > b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ngt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3b, GFX8 | GFX9 => 0x7b, GFX11_UP => 0xab))]
    pub type VCmpxNgtF64 = Row<Vopcx<F64>>;
    /// Tests `!(a <= b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nle_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3c, GFX8 | GFX9 => 0x7c, GFX11_UP => 0xac))]
    pub type VCmpxNleF64 = Row<Vopcx<F64>>;
    /// Tests `a != b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_neq_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3d, GFX8 | GFX9 => 0x7d, GFX11_UP => 0xad))]
    pub type VCmpxNeqF64 = Row<Vopcx<F64>>;
    /// Tests `!(a < b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3e, GFX8 | GFX9 => 0x7e, GFX11_UP => 0xae))]
    pub type VCmpxNltF64 = Row<Vopcx<F64>>;
    /// Gives `true` for any double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_tru_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3f, GFX8 | GFX9 => 0x7f, GFX11 => 0xaf))]
    #[instruction(renamed(GFX11 => "v_cmpx_t_f64"))]
    pub type VCmpxTruF64 = Row<Vopcx<F64>>;
    /// Tests whether a double-precision float is in one of a set of classes, and writes `exec`.
    #[instruction(name = "v_cmpx_class_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0xb8, GFX8 | GFX9 => 0x13, GFX11_UP => 0xff))]
    pub type VCmpxClassF64 = Row<Vopcx<fn(F64, B32) -> Mask, CLASS>>;

    /// Gives `false` for any single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_f_f32", opcode(GFX6 | GFX7 => 0x40))]
    pub type VCmpsFF32 = Row<Vopc<F32>>;
    /// Tests `a < b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lt_f32", opcode(GFX6 | GFX7 => 0x41))]
    pub type VCmpsLtF32 = Row<Vopc<F32>>;
    /// Tests `a == b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_eq_f32", opcode(GFX6 | GFX7 => 0x42))]
    pub type VCmpsEqF32 = Row<Vopc<F32>>;
    /// Tests `a <= b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_le_f32", opcode(GFX6 | GFX7 => 0x43))]
    pub type VCmpsLeF32 = Row<Vopc<F32>>;
    /// Tests `a > b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_gt_f32", opcode(GFX6 | GFX7 => 0x44))]
    pub type VCmpsGtF32 = Row<Vopc<F32>>;
    /// Tests `a < b || a > b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lg_f32", opcode(GFX6 | GFX7 => 0x45))]
    pub type VCmpsLgF32 = Row<Vopc<F32>>;
    /// Tests `a >= b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ge_f32", opcode(GFX6 | GFX7 => 0x46))]
    pub type VCmpsGeF32 = Row<Vopc<F32>>;
    /// Tests whether neither of two single-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_o_f32", opcode(GFX6 | GFX7 => 0x47))]
    pub type VCmpsOF32 = Row<Vopc<F32>>;
    /// Tests whether either of two single-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_u_f32", opcode(GFX6 | GFX7 => 0x48))]
    pub type VCmpsUF32 = Row<Vopc<F32>>;
    /// Tests `!(a >= b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nge_f32", opcode(GFX6 | GFX7 => 0x49))]
    pub type VCmpsNgeF32 = Row<Vopc<F32>>;
    /// Tests `!(a < b || a > b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlg_f32", opcode(GFX6 | GFX7 => 0x4a))]
    pub type VCmpsNlgF32 = Row<Vopc<F32>>;
    /// Tests `!(a > b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ngt_f32", opcode(GFX6 | GFX7 => 0x4b))]
    pub type VCmpsNgtF32 = Row<Vopc<F32>>;
    /// Tests `!(a <= b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nle_f32", opcode(GFX6 | GFX7 => 0x4c))]
    pub type VCmpsNleF32 = Row<Vopc<F32>>;
    /// Tests `a != b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_neq_f32", opcode(GFX6 | GFX7 => 0x4d))]
    pub type VCmpsNeqF32 = Row<Vopc<F32>>;
    /// Tests `!(a < b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlt_f32", opcode(GFX6 | GFX7 => 0x4e))]
    pub type VCmpsNltF32 = Row<Vopc<F32>>;
    /// Gives `true` for any single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_tru_f32", opcode(GFX6 | GFX7 => 0x4f))]
    pub type VCmpsTruF32 = Row<Vopc<F32>>;

    /// Gives `false` for any double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_f_f64", opcode(GFX6 | GFX7 => 0x60))]
    pub type VCmpsFF64 = Row<Vopc<F64>>;
    /// Tests `a < b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lt_f64", opcode(GFX6 | GFX7 => 0x61))]
    pub type VCmpsLtF64 = Row<Vopc<F64>>;
    /// Tests `a == b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_eq_f64", opcode(GFX6 | GFX7 => 0x62))]
    pub type VCmpsEqF64 = Row<Vopc<F64>>;
    /// Tests `a <= b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_le_f64", opcode(GFX6 | GFX7 => 0x63))]
    pub type VCmpsLeF64 = Row<Vopc<F64>>;
    /// Tests `a > b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_gt_f64", opcode(GFX6 | GFX7 => 0x64))]
    pub type VCmpsGtF64 = Row<Vopc<F64>>;
    /// Tests `a < b || a > b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lg_f64", opcode(GFX6 | GFX7 => 0x65))]
    pub type VCmpsLgF64 = Row<Vopc<F64>>;
    /// Tests `a >= b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ge_f64", opcode(GFX6 | GFX7 => 0x66))]
    pub type VCmpsGeF64 = Row<Vopc<F64>>;
    /// Tests whether neither of two double-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_o_f64", opcode(GFX6 | GFX7 => 0x67))]
    pub type VCmpsOF64 = Row<Vopc<F64>>;
    /// Tests whether either of two double-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_u_f64", opcode(GFX6 | GFX7 => 0x68))]
    pub type VCmpsUF64 = Row<Vopc<F64>>;
    /// Tests `!(a >= b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nge_f64", opcode(GFX6 | GFX7 => 0x69))]
    pub type VCmpsNgeF64 = Row<Vopc<F64>>;
    /// Tests `!(a < b || a > b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlg_f64", opcode(GFX6 | GFX7 => 0x6a))]
    pub type VCmpsNlgF64 = Row<Vopc<F64>>;
    /// Tests `!(a > b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ngt_f64", opcode(GFX6 | GFX7 => 0x6b))]
    pub type VCmpsNgtF64 = Row<Vopc<F64>>;
    /// Tests `!(a <= b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nle_f64", opcode(GFX6 | GFX7 => 0x6c))]
    pub type VCmpsNleF64 = Row<Vopc<F64>>;
    /// Tests `a != b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_neq_f64", opcode(GFX6 | GFX7 => 0x6d))]
    pub type VCmpsNeqF64 = Row<Vopc<F64>>;
    /// Tests `!(a < b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlt_f64", opcode(GFX6 | GFX7 => 0x6e))]
    pub type VCmpsNltF64 = Row<Vopc<F64>>;
    /// Gives `true` for any double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_tru_f64", opcode(GFX6 | GFX7 => 0x6f))]
    pub type VCmpsTruF64 = Row<Vopc<F64>>;

    /// Gives `false` for any single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_f_f32", opcode(GFX6 | GFX7 => 0x50))]
    pub type VCmpsxFF32 = Row<Vopcx<F32>>;
    /// Tests `a < b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lt_f32", opcode(GFX6 | GFX7 => 0x51))]
    pub type VCmpsxLtF32 = Row<Vopcx<F32>>;
    /// Tests `a == b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_eq_f32", opcode(GFX6 | GFX7 => 0x52))]
    pub type VCmpsxEqF32 = Row<Vopcx<F32>>;
    /// Tests `a <= b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_le_f32", opcode(GFX6 | GFX7 => 0x53))]
    pub type VCmpsxLeF32 = Row<Vopcx<F32>>;
    /// Tests `a > b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_gt_f32", opcode(GFX6 | GFX7 => 0x54))]
    pub type VCmpsxGtF32 = Row<Vopcx<F32>>;
    /// Tests `a < b || a > b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lg_f32", opcode(GFX6 | GFX7 => 0x55))]
    pub type VCmpsxLgF32 = Row<Vopcx<F32>>;
    /// Tests `a >= b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ge_f32", opcode(GFX6 | GFX7 => 0x56))]
    pub type VCmpsxGeF32 = Row<Vopcx<F32>>;
    /// Tests whether neither of two single-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_o_f32", opcode(GFX6 | GFX7 => 0x57))]
    pub type VCmpsxOF32 = Row<Vopcx<F32>>;
    /// Tests whether either of two single-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_u_f32", opcode(GFX6 | GFX7 => 0x58))]
    pub type VCmpsxUF32 = Row<Vopcx<F32>>;
    /// Tests `!(a >= b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nge_f32", opcode(GFX6 | GFX7 => 0x59))]
    pub type VCmpsxNgeF32 = Row<Vopcx<F32>>;
    /// Tests `!(a < b || a > b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlg_f32", opcode(GFX6 | GFX7 => 0x5a))]
    pub type VCmpsxNlgF32 = Row<Vopcx<F32>>;
    /// Tests `!(a > b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ngt_f32", opcode(GFX6 | GFX7 => 0x5b))]
    pub type VCmpsxNgtF32 = Row<Vopcx<F32>>;
    /// Tests `!(a <= b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nle_f32", opcode(GFX6 | GFX7 => 0x5c))]
    pub type VCmpsxNleF32 = Row<Vopcx<F32>>;
    /// Tests `a != b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_neq_f32", opcode(GFX6 | GFX7 => 0x5d))]
    pub type VCmpsxNeqF32 = Row<Vopcx<F32>>;
    /// Tests `!(a < b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlt_f32", opcode(GFX6 | GFX7 => 0x5e))]
    pub type VCmpsxNltF32 = Row<Vopcx<F32>>;
    /// Gives `true` for any single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_tru_f32", opcode(GFX6 | GFX7 => 0x5f))]
    pub type VCmpsxTruF32 = Row<Vopcx<F32>>;

    /// Gives `false` for any double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_f_f64", opcode(GFX6 | GFX7 => 0x70))]
    pub type VCmpsxFF64 = Row<Vopcx<F64>>;
    /// Tests `a < b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lt_f64", opcode(GFX6 | GFX7 => 0x71))]
    pub type VCmpsxLtF64 = Row<Vopcx<F64>>;
    /// Tests `a == b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_eq_f64", opcode(GFX6 | GFX7 => 0x72))]
    pub type VCmpsxEqF64 = Row<Vopcx<F64>>;
    /// Tests `a <= b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_le_f64", opcode(GFX6 | GFX7 => 0x73))]
    pub type VCmpsxLeF64 = Row<Vopcx<F64>>;
    /// Tests `a > b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_gt_f64", opcode(GFX6 | GFX7 => 0x74))]
    pub type VCmpsxGtF64 = Row<Vopcx<F64>>;
    /// Tests `a < b || a > b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lg_f64", opcode(GFX6 | GFX7 => 0x75))]
    pub type VCmpsxLgF64 = Row<Vopcx<F64>>;
    /// Tests `a >= b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ge_f64", opcode(GFX6 | GFX7 => 0x76))]
    pub type VCmpsxGeF64 = Row<Vopcx<F64>>;
    /// Tests whether neither of two double-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_o_f64", opcode(GFX6 | GFX7 => 0x77))]
    pub type VCmpsxOF64 = Row<Vopcx<F64>>;
    /// Tests whether either of two double-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_u_f64", opcode(GFX6 | GFX7 => 0x78))]
    pub type VCmpsxUF64 = Row<Vopcx<F64>>;
    /// Tests `!(a >= b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nge_f64", opcode(GFX6 | GFX7 => 0x79))]
    pub type VCmpsxNgeF64 = Row<Vopcx<F64>>;
    /// Tests `!(a < b || a > b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlg_f64", opcode(GFX6 | GFX7 => 0x7a))]
    pub type VCmpsxNlgF64 = Row<Vopcx<F64>>;
    /// Tests `!(a > b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ngt_f64", opcode(GFX6 | GFX7 => 0x7b))]
    pub type VCmpsxNgtF64 = Row<Vopcx<F64>>;
    /// Tests `!(a <= b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nle_f64", opcode(GFX6 | GFX7 => 0x7c))]
    pub type VCmpsxNleF64 = Row<Vopcx<F64>>;
    /// Tests `a != b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_neq_f64", opcode(GFX6 | GFX7 => 0x7d))]
    pub type VCmpsxNeqF64 = Row<Vopcx<F64>>;
    /// Tests `!(a < b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlt_f64", opcode(GFX6 | GFX7 => 0x7e))]
    pub type VCmpsxNltF64 = Row<Vopcx<F64>>;
    /// Gives `true` for any double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_tru_f64", opcode(GFX6 | GFX7 => 0x7f))]
    pub type VCmpsxTruF64 = Row<Vopcx<F64>>;
}
