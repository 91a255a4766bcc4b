//! Comparisons of floats.

use super::prelude::*;

instructions! {
    pub(super) static GROUP;

    /// Gives `false` for any half-precision floats.
    #[instruction(name = "v_cmp_f_f16", opcode(GFX8 | GFX9 => 0x20, GFX10 => 0xc8, GFX11 => 0x00))]
    pub struct VCmpFF16(pub Vopc<F16>);
    /// Tests `a < b` on half-precision floats.
    #[instruction(name = "v_cmp_lt_f16", opcode(GFX8 | GFX9 => 0x21, GFX10 => 0xc9, GFX11_UP => 0x01))]
    pub struct VCmpLtF16(pub Vopc<F16>);
    /// Tests `a == b` on half-precision floats.
    #[instruction(name = "v_cmp_eq_f16", opcode(GFX8 | GFX9 => 0x22, GFX10 => 0xca, GFX11_UP => 0x02))]
    pub struct VCmpEqF16(pub Vopc<F16>);
    /// Tests `a <= b` on half-precision floats.
    #[instruction(name = "v_cmp_le_f16", opcode(GFX8 | GFX9 => 0x23, GFX10 => 0xcb, GFX11_UP => 0x03))]
    pub struct VCmpLeF16(pub Vopc<F16>);
    /// Tests `a > b` on half-precision floats.
    #[instruction(name = "v_cmp_gt_f16", opcode(GFX8 | GFX9 => 0x24, GFX10 => 0xcc, GFX11_UP => 0x04))]
    pub struct VCmpGtF16(pub Vopc<F16>);
    /// Tests `a < b || a > b` on half-precision floats.
    #[instruction(name = "v_cmp_lg_f16", opcode(GFX8 | GFX9 => 0x25, GFX10 => 0xcd, GFX11_UP => 0x05))]
    pub struct VCmpLgF16(pub Vopc<F16>);
    /// Tests `a >= b` on half-precision floats.
    #[instruction(name = "v_cmp_ge_f16", opcode(GFX8 | GFX9 => 0x26, GFX10 => 0xce, GFX11_UP => 0x06))]
    pub struct VCmpGeF16(pub Vopc<F16>);
    /// Tests whether neither of two half-precision floats is NaN.
    #[instruction(name = "v_cmp_o_f16", opcode(GFX8 | GFX9 => 0x27, GFX10 => 0xcf, GFX11_UP => 0x07))]
    pub struct VCmpOF16(pub Vopc<F16>);
    /// Tests whether either of two half-precision floats is NaN.
    #[instruction(name = "v_cmp_u_f16", opcode(GFX8 | GFX9 => 0x28, GFX10 => 0xe8, GFX11_UP => 0x08))]
    pub struct VCmpUF16(pub Vopc<F16>);
    /// Tests `!(a >= b)` on half-precision floats.
    #[instruction(name = "v_cmp_nge_f16", opcode(GFX8 | GFX9 => 0x29, GFX10 => 0xe9, GFX11_UP => 0x09))]
    pub struct VCmpNgeF16(pub Vopc<F16>);
    /// Tests `!(a < b || a > b)` on half-precision floats.
    #[instruction(name = "v_cmp_nlg_f16", opcode(GFX8 | GFX9 => 0x2a, GFX10 => 0xea, GFX11_UP => 0x0a))]
    pub struct VCmpNlgF16(pub Vopc<F16>);
    /// Tests `!(a > b)` on half-precision floats.
    #[instruction(name = "v_cmp_ngt_f16", opcode(GFX8 | GFX9 => 0x2b, GFX10 => 0xeb, GFX11_UP => 0x0b))]
    pub struct VCmpNgtF16(pub Vopc<F16>);
    /// Tests `!(a <= b)` on half-precision floats.
    #[instruction(name = "v_cmp_nle_f16", opcode(GFX8 | GFX9 => 0x2c, GFX10 => 0xec, GFX11_UP => 0x0c))]
    pub struct VCmpNleF16(pub Vopc<F16>);
    /// Tests `a != b` on half-precision floats.
    #[instruction(name = "v_cmp_neq_f16", opcode(GFX8 | GFX9 => 0x2d, GFX10 => 0xed, GFX11_UP => 0x0d))]
    pub struct VCmpNeqF16(pub Vopc<F16>);
    /// Tests `!(a < b)` on half-precision floats.
    #[instruction(name = "v_cmp_nlt_f16", opcode(GFX8 | GFX9 => 0x2e, GFX10 => 0xee, GFX11_UP => 0x0e))]
    pub struct VCmpNltF16(pub Vopc<F16>);
    /// Gives `true` for any half-precision floats.
    #[instruction(name = "v_cmp_tru_f16", opcode(GFX8 | GFX9 => 0x2f, GFX10 => 0xef, GFX11 => 0x0f))]
    #[instruction(renamed(GFX11 => "v_cmp_t_f16"))]
    pub struct VCmpTruF16(pub Vopc<F16>);
    /// Tests whether a half-precision float is in one of a set of classes.
    #[instruction(name = "v_cmp_class_f16", opcode(GFX8 | GFX9 => 0x14, GFX10 => 0x8f, GFX11_UP => 0x7d))]
    #[instruction(rules(class_marks))]
    pub struct VCmpClassF16(pub Vopc<fn(F16, B32) -> Mask, { NARROWED | CLASS }>);

    /// Gives `false` for any single-precision floats.
    #[instruction(name = "v_cmp_f_f32", opcode(GFX6 | GFX7 | GFX10 => 0x00, GFX8 | GFX9 => 0x40, GFX11 => 0x10))]
    pub struct VCmpFF32(pub Vopc<F32>);
    /// Tests `a < b` on single-precision floats.
    #[instruction(name = "v_cmp_lt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x01, GFX8 | GFX9 => 0x41, GFX11_UP => 0x11))]
    pub struct VCmpLtF32(pub Vopc<F32>);
    /// Tests `a == b` on single-precision floats.
    #[instruction(name = "v_cmp_eq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x02, GFX8 | GFX9 => 0x42, GFX11_UP => 0x12))]
    pub struct VCmpEqF32(pub Vopc<F32>);
    /// Tests `a <= b` on single-precision floats.
    #[instruction(name = "v_cmp_le_f32", opcode(GFX6 | GFX7 | GFX10 => 0x03, GFX8 | GFX9 => 0x43, GFX11_UP => 0x13))]
    pub struct VCmpLeF32(pub Vopc<F32>);
    /// Tests `a > b` on single-precision floats.
    #[instruction(name = "v_cmp_gt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x04, GFX8 | GFX9 => 0x44, GFX11_UP => 0x14))]
    pub struct VCmpGtF32(pub Vopc<F32>);
    /// Tests `a < b || a > b` on single-precision floats.
    #[instruction(name = "v_cmp_lg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x05, GFX8 | GFX9 => 0x45, GFX11_UP => 0x15))]
    pub struct VCmpLgF32(pub Vopc<F32>);
    /// Tests `a >= b` on single-precision floats.
    #[instruction(name = "v_cmp_ge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x06, GFX8 | GFX9 => 0x46, GFX11_UP => 0x16))]
    pub struct VCmpGeF32(pub Vopc<F32>);
    /// Tests whether neither of two single-precision floats is NaN.
    #[instruction(name = "v_cmp_o_f32", opcode(GFX6 | GFX7 | GFX10 => 0x07, GFX8 | GFX9 => 0x47, GFX11_UP => 0x17))]
    pub struct VCmpOF32(pub Vopc<F32>);
    /// Tests whether either of two single-precision floats is NaN.
    #[instruction(name = "v_cmp_u_f32", opcode(GFX6 | GFX7 | GFX10 => 0x08, GFX8 | GFX9 => 0x48, GFX11_UP => 0x18))]
    pub struct VCmpUF32(pub Vopc<F32>);
    /// Tests `!(a >= b)` on single-precision floats.
    #[instruction(name = "v_cmp_nge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x09, GFX8 | GFX9 => 0x49, GFX11_UP => 0x19))]
    pub struct VCmpNgeF32(pub Vopc<F32>);
    /// Tests `!(a < b || a > b)` on single-precision floats.
    #[instruction(name = "v_cmp_nlg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0a, GFX8 | GFX9 => 0x4a, GFX11_UP => 0x1a))]
    pub struct VCmpNlgF32(pub Vopc<F32>);
    /// Tests `!(a > b)` on single-precision floats.
    #[instruction(name = "v_cmp_ngt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0b, GFX8 | GFX9 => 0x4b, GFX11_UP => 0x1b))]
    pub struct VCmpNgtF32(pub Vopc<F32>);
    /// Tests `!(a <= b)` on single-precision floats.
    #[instruction(name = "v_cmp_nle_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0c, GFX8 | GFX9 => 0x4c, GFX11_UP => 0x1c))]
    pub struct VCmpNleF32(pub Vopc<F32>);
    /// Tests `a != b` on single-precision floats.
    #[instruction(name = "v_cmp_neq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0d, GFX8 | GFX9 => 0x4d, GFX11_UP => 0x1d))]
    pub struct VCmpNeqF32(pub Vopc<F32>);
    /// Tests `!(a < b)` on single-precision floats.
    #[instruction(name = "v_cmp_nlt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0e, GFX8 | GFX9 => 0x4e, GFX11_UP => 0x1e))]
    pub struct VCmpNltF32(pub Vopc<F32>);
    /// Gives `true` for any single-precision floats.
    #[instruction(name = "v_cmp_tru_f32", opcode(GFX6 | GFX7 | GFX10 => 0x0f, GFX8 | GFX9 => 0x4f, GFX11 => 0x1f))]
    #[instruction(renamed(GFX11 => "v_cmp_t_f32"))]
    pub struct VCmpTruF32(pub Vopc<F32>);
    /// Tests whether a single-precision float is in one of a set of classes.
    #[instruction(name = "v_cmp_class_f32", opcode(GFX6 | GFX7 | GFX10 => 0x88, GFX8 | GFX9 => 0x10, GFX11_UP => 0x7e))]
    pub struct VCmpClassF32(pub Vopc<fn(F32, B32) -> Mask, CLASS>);

    /// Gives `false` for any double-precision floats.
    #[instruction(name = "v_cmp_f_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 0x20, GFX8 | GFX9 => 0x60))]
    pub struct VCmpFF64(pub Vopc<F64>);
    /// Tests `a < b` on double-precision floats.
    #[instruction(name = "v_cmp_lt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x21, GFX8 | GFX9 => 0x61))]
    pub struct VCmpLtF64(pub Vopc<F64>);
    /// Tests `a == b` on double-precision floats.
    #[instruction(name = "v_cmp_eq_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x22, GFX8 | GFX9 => 0x62))]
    pub struct VCmpEqF64(pub Vopc<F64>);
    /// Tests `a <= b` on double-precision floats.
    #[instruction(name = "v_cmp_le_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x23, GFX8 | GFX9 => 0x63))]
    pub struct VCmpLeF64(pub Vopc<F64>);
    /// Tests `a > b` on double-precision floats.
    #[instruction(name = "v_cmp_gt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x24, GFX8 | GFX9 => 0x64))]
    pub struct VCmpGtF64(pub Vopc<F64>);
    /// Tests `a < b || a > b` on double-precision floats.
    #[instruction(name = "v_cmp_lg_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x25, GFX8 | GFX9 => 0x65))]
    pub struct VCmpLgF64(pub Vopc<F64>);
    /// Tests `a >= b` on double-precision floats.
    #[instruction(name = "v_cmp_ge_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x26, GFX8 | GFX9 => 0x66))]
    pub struct VCmpGeF64(pub Vopc<F64>);
    /// Tests whether neither of two double-precision floats is NaN.
    #[instruction(name = "v_cmp_o_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x27, GFX8 | GFX9 => 0x67))]
    pub struct VCmpOF64(pub Vopc<F64>);
    /// Tests whether either of two double-precision floats is NaN.
    #[instruction(name = "v_cmp_u_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x28, GFX8 | GFX9 => 0x68))]
    pub struct VCmpUF64(pub Vopc<F64>);
    /// Tests `!(a >= b)` on double-precision floats.
    #[instruction(name = "v_cmp_nge_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x29, GFX8 | GFX9 => 0x69))]
    pub struct VCmpNgeF64(pub Vopc<F64>);
    /// Tests `!(a < b || a > b)` on double-precision floats.
    #[instruction(name = "v_cmp_nlg_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2a, GFX8 | GFX9 => 0x6a))]
    pub struct VCmpNlgF64(pub Vopc<F64>);
    /// Tests `!(a > b)` on double-precision floats.
    #[instruction(name = "v_cmp_ngt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2b, GFX8 | GFX9 => 0x6b))]
    pub struct VCmpNgtF64(pub Vopc<F64>);
    /// Tests `!(a <= b)` on double-precision floats.
    #[instruction(name = "v_cmp_nle_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2c, GFX8 | GFX9 => 0x6c))]
    pub struct VCmpNleF64(pub Vopc<F64>);
    /// Tests `a != b` on double-precision floats.
    #[instruction(name = "v_cmp_neq_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2d, GFX8 | GFX9 => 0x6d))]
    pub struct VCmpNeqF64(pub Vopc<F64>);
    /// Tests `!(a < b)` on double-precision floats.
    #[instruction(name = "v_cmp_nlt_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2e, GFX8 | GFX9 => 0x6e))]
    pub struct VCmpNltF64(pub Vopc<F64>);
    /// Gives `true` for any double-precision floats.
    #[instruction(name = "v_cmp_tru_f64", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 0x2f, GFX8 | GFX9 => 0x6f))]
    #[instruction(renamed(GFX11 => "v_cmp_t_f64"))]
    pub struct VCmpTruF64(pub Vopc<F64>);
    /// Tests whether a double-precision float is in one of a set of classes.
    #[instruction(name = "v_cmp_class_f64", opcode(GFX6 | GFX7 | GFX10 => 0xa8, GFX8 | GFX9 => 0x12, GFX11_UP => 0x7f))]
    pub struct VCmpClassF64(pub Vopc<fn(F64, B32) -> Mask, CLASS>);

    /// Gives `false` for any half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_f_f16", opcode(GFX8 | GFX9 => 0x30, GFX10 => 0xd8, GFX11 => 0x80))]
    pub struct VCmpxFF16(pub Vopcx<F16>);
    /// Tests `a < b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_f16", opcode(GFX8 | GFX9 => 0x31, GFX10 => 0xd9, GFX11_UP => 0x81))]
    pub struct VCmpxLtF16(pub Vopcx<F16>);
    /// Tests `a == b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_f16", opcode(GFX8 | GFX9 => 0x32, GFX10 => 0xda, GFX11_UP => 0x82))]
    pub struct VCmpxEqF16(pub Vopcx<F16>);
    /// Tests `a <= b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_le_f16", opcode(GFX8 | GFX9 => 0x33, GFX10 => 0xdb, GFX11_UP => 0x83))]
    pub struct VCmpxLeF16(pub Vopcx<F16>);
    /// Tests `a > b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_f16", opcode(GFX8 | GFX9 => 0x34, GFX10 => 0xdc, GFX11_UP => 0x84))]
    pub struct VCmpxGtF16(pub Vopcx<F16>);
    /// Tests `a < b || a > b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lg_f16", opcode(GFX8 | GFX9 => 0x35, GFX10 => 0xdd, GFX11_UP => 0x85))]
    pub struct VCmpxLgF16(pub Vopcx<F16>);
    /// Tests `a >= b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_f16", opcode(GFX8 | GFX9 => 0x36, GFX10 => 0xde, GFX11_UP => 0x86))]
    pub struct VCmpxGeF16(pub Vopcx<F16>);
    /// Tests whether neither of two half-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_o_f16", opcode(GFX8 | GFX9 => 0x37, GFX10 => 0xdf, GFX11_UP => 0x87))]
    pub struct VCmpxOF16(pub Vopcx<F16>);
    /// Tests whether either of two half-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_u_f16", opcode(GFX8 | GFX9 => 0x38, GFX10 => 0xf8, GFX11_UP => 0x88))]
    pub struct VCmpxUF16(pub Vopcx<F16>);
    /// Tests `!(a >= b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nge_f16", opcode(GFX8 | GFX9 => 0x39, GFX10 => 0xf9, GFX11_UP => 0x89))]
    pub struct VCmpxNgeF16(pub Vopcx<F16>);
    /// Tests `!(a < b || a > b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlg_f16", opcode(GFX8 | GFX9 => 0x3a, GFX10 => 0xfa, GFX11_UP => 0x8a))]
    pub struct VCmpxNlgF16(pub Vopcx<F16>);
    /// Tests `!(a > b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ngt_f16", opcode(GFX8 | GFX9 => 0x3b, GFX10 => 0xfb, GFX11_UP => 0x8b))]
    pub struct VCmpxNgtF16(pub Vopcx<F16>);
    /// Tests `!(a <= b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nle_f16", opcode(GFX8 | GFX9 => 0x3c, GFX10 => 0xfc, GFX11_UP => 0x8c))]
    pub struct VCmpxNleF16(pub Vopcx<F16>);
    /// Tests `a != b` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_neq_f16", opcode(GFX8 | GFX9 => 0x3d, GFX10 => 0xfd, GFX11_UP => 0x8d))]
    pub struct VCmpxNeqF16(pub Vopcx<F16>);
    /// Tests `!(a < b)` on half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlt_f16", opcode(GFX8 | GFX9 => 0x3e, GFX10 => 0xfe, GFX11_UP => 0x8e))]
    pub struct VCmpxNltF16(pub Vopcx<F16>);
    /// Gives `true` for any half-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_tru_f16", opcode(GFX8 | GFX9 => 0x3f, GFX10 => 0xff, GFX11 => 0x8f))]
    #[instruction(renamed(GFX11 => "v_cmpx_t_f16"))]
    pub struct VCmpxTruF16(pub Vopcx<F16>);
    /// Tests whether a half-precision float is in one of a set of classes, and writes `exec`.
    #[instruction(name = "v_cmpx_class_f16", opcode(GFX8 | GFX9 => 0x15, GFX10 => 0x9f, GFX11_UP => 0xfd))]
    #[instruction(rules(class_marks))]
    pub struct VCmpxClassF16(pub Vopcx<fn(F16, B32) -> Mask, { NARROWED | CLASS }>);

    /// Gives `false` for any single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_f_f32", opcode(GFX6 | GFX7 | GFX10 => 0x10, GFX8 | GFX9 => 0x50, GFX11 => 0x90))]
    pub struct VCmpxFF32(pub Vopcx<F32>);
    /// Tests `a < b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x11, GFX8 | GFX9 => 0x51, GFX11_UP => 0x91))]
    pub struct VCmpxLtF32(pub Vopcx<F32>);
    /// Tests `a == b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x12, GFX8 | GFX9 => 0x52, GFX11_UP => 0x92))]
    pub struct VCmpxEqF32(pub Vopcx<F32>);
    /// Tests `a <= b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_le_f32", opcode(GFX6 | GFX7 | GFX10 => 0x13, GFX8 | GFX9 => 0x53, GFX11_UP => 0x93))]
    pub struct VCmpxLeF32(pub Vopcx<F32>);
    /// Tests `a > b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x14, GFX8 | GFX9 => 0x54, GFX11_UP => 0x94))]
    pub struct VCmpxGtF32(pub Vopcx<F32>);
    /// Tests `a < b || a > b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x15, GFX8 | GFX9 => 0x55, GFX11_UP => 0x95))]
    pub struct VCmpxLgF32(pub Vopcx<F32>);
    /// Tests `a >= b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x16, GFX8 | GFX9 => 0x56, GFX11_UP => 0x96))]
    pub struct VCmpxGeF32(pub Vopcx<F32>);
    /// Tests whether neither of two single-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_o_f32", opcode(GFX6 | GFX7 | GFX10 => 0x17, GFX8 | GFX9 => 0x57, GFX11_UP => 0x97))]
    pub struct VCmpxOF32(pub Vopcx<F32>);
    /// Tests whether either of two single-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_u_f32", opcode(GFX6 | GFX7 | GFX10 => 0x18, GFX8 | GFX9 => 0x58, GFX11_UP => 0x98))]
    pub struct VCmpxUF32(pub Vopcx<F32>);
    /// Tests `!(a >= b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nge_f32", opcode(GFX6 | GFX7 | GFX10 => 0x19, GFX8 | GFX9 => 0x59, GFX11_UP => 0x99))]
    pub struct VCmpxNgeF32(pub Vopcx<F32>);
    /// Tests `!(a < b || a > b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlg_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1a, GFX8 | GFX9 => 0x5a, GFX11_UP => 0x9a))]
    pub struct VCmpxNlgF32(pub Vopcx<F32>);
    /// Tests `!(a > b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ngt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1b, GFX8 | GFX9 => 0x5b, GFX11_UP => 0x9b))]
    pub struct VCmpxNgtF32(pub Vopcx<F32>);
    /// Tests `!(a <= b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nle_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1c, GFX8 | GFX9 => 0x5c, GFX11_UP => 0x9c))]
    pub struct VCmpxNleF32(pub Vopcx<F32>);
    /// Tests `a != b` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_neq_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1d, GFX8 | GFX9 => 0x5d, GFX11_UP => 0x9d))]
    pub struct VCmpxNeqF32(pub Vopcx<F32>);
    /// Tests `!(a < b)` on single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlt_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1e, GFX8 | GFX9 => 0x5e, GFX11_UP => 0x9e))]
    pub struct VCmpxNltF32(pub Vopcx<F32>);
    /// Gives `true` for any single-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_tru_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1f, GFX8 | GFX9 => 0x5f, GFX11 => 0x9f))]
    #[instruction(renamed(GFX11 => "v_cmpx_t_f32"))]
    pub struct VCmpxTruF32(pub Vopcx<F32>);
    /// Tests whether a single-precision float is in one of a set of classes, and writes `exec`.
    #[instruction(name = "v_cmpx_class_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x98, GFX8 | GFX9 => 0x11, GFX11_UP => 0xfe))]
    pub struct VCmpxClassF32(pub Vopcx<fn(F32, B32) -> Mask, CLASS>);

    /// Gives `false` for any double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_f_f64", opcode(GFX6 | GFX7 | GFX10 => 0x30, GFX8 | GFX9 => 0x70, GFX11 => 0xa0))]
    pub struct VCmpxFF64(pub Vopcx<F64>);
    /// Tests `a < b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x31, GFX8 | GFX9 => 0x71, GFX11_UP => 0xa1))]
    pub struct VCmpxLtF64(pub Vopcx<F64>);
    /// Tests `a == b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_f64", opcode(GFX6 | GFX7 | GFX10 => 0x32, GFX8 | GFX9 => 0x72, GFX11_UP => 0xa2))]
    pub struct VCmpxEqF64(pub Vopcx<F64>);
    /// Tests `a <= b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_le_f64", opcode(GFX6 | GFX7 | GFX10 => 0x33, GFX8 | GFX9 => 0x73, GFX11_UP => 0xa3))]
    pub struct VCmpxLeF64(pub Vopcx<F64>);
    /// Tests `a > b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x34, GFX8 | GFX9 => 0x74, GFX11_UP => 0xa4))]
    pub struct VCmpxGtF64(pub Vopcx<F64>);
    /// Tests `a < b || a > b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_lg_f64", opcode(GFX6 | GFX7 | GFX10 => 0x35, GFX8 | GFX9 => 0x75, GFX11_UP => 0xa5))]
    pub struct VCmpxLgF64(pub Vopcx<F64>);
    /// Tests `a >= b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_f64", opcode(GFX6 | GFX7 | GFX10 => 0x36, GFX8 | GFX9 => 0x76, GFX11_UP => 0xa6))]
    pub struct VCmpxGeF64(pub Vopcx<F64>);
    /// Tests whether neither of two double-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_o_f64", opcode(GFX6 | GFX7 | GFX10 => 0x37, GFX8 | GFX9 => 0x77, GFX11_UP => 0xa7))]
    pub struct VCmpxOF64(pub Vopcx<F64>);
    /// Tests whether either of two double-precision floats is NaN, and writes `exec`.
    #[instruction(name = "v_cmpx_u_f64", opcode(GFX6 | GFX7 | GFX10 => 0x38, GFX8 | GFX9 => 0x78, GFX11_UP => 0xa8))]
    pub struct VCmpxUF64(pub Vopcx<F64>);
    /// Tests `!(a >= b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nge_f64", opcode(GFX6 | GFX7 | GFX10 => 0x39, GFX8 | GFX9 => 0x79, GFX11_UP => 0xa9))]
    pub struct VCmpxNgeF64(pub Vopcx<F64>);
    /// Tests `!(a < b || a > b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlg_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3a, GFX8 | GFX9 => 0x7a, GFX11_UP => 0xaa))]
    pub struct VCmpxNlgF64(pub Vopcx<F64>);
    /// Tests `!(a > b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_ngt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3b, GFX8 | GFX9 => 0x7b, GFX11_UP => 0xab))]
    pub struct VCmpxNgtF64(pub Vopcx<F64>);
    /// Tests `!(a <= b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nle_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3c, GFX8 | GFX9 => 0x7c, GFX11_UP => 0xac))]
    pub struct VCmpxNleF64(pub Vopcx<F64>);
    /// Tests `a != b` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_neq_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3d, GFX8 | GFX9 => 0x7d, GFX11_UP => 0xad))]
    pub struct VCmpxNeqF64(pub Vopcx<F64>);
    /// Tests `!(a < b)` on double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_nlt_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3e, GFX8 | GFX9 => 0x7e, GFX11_UP => 0xae))]
    pub struct VCmpxNltF64(pub Vopcx<F64>);
    /// Gives `true` for any double-precision floats, and writes `exec`.
    #[instruction(name = "v_cmpx_tru_f64", opcode(GFX6 | GFX7 | GFX10 => 0x3f, GFX8 | GFX9 => 0x7f, GFX11 => 0xaf))]
    #[instruction(renamed(GFX11 => "v_cmpx_t_f64"))]
    pub struct VCmpxTruF64(pub Vopcx<F64>);
    /// Tests whether a double-precision float is in one of a set of classes, and writes `exec`.
    #[instruction(name = "v_cmpx_class_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0xb8, GFX8 | GFX9 => 0x13, GFX11_UP => 0xff))]
    pub struct VCmpxClassF64(pub Vopcx<fn(F64, B32) -> Mask, CLASS>);

    /// Gives `false` for any single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_f_f32", opcode(GFX6 | GFX7 => 0x40))]
    pub struct VCmpsFF32(pub Vopc<F32>);
    /// Tests `a < b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lt_f32", opcode(GFX6 | GFX7 => 0x41))]
    pub struct VCmpsLtF32(pub Vopc<F32>);
    /// Tests `a == b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_eq_f32", opcode(GFX6 | GFX7 => 0x42))]
    pub struct VCmpsEqF32(pub Vopc<F32>);
    /// Tests `a <= b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_le_f32", opcode(GFX6 | GFX7 => 0x43))]
    pub struct VCmpsLeF32(pub Vopc<F32>);
    /// Tests `a > b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_gt_f32", opcode(GFX6 | GFX7 => 0x44))]
    pub struct VCmpsGtF32(pub Vopc<F32>);
    /// Tests `a < b || a > b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lg_f32", opcode(GFX6 | GFX7 => 0x45))]
    pub struct VCmpsLgF32(pub Vopc<F32>);
    /// Tests `a >= b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ge_f32", opcode(GFX6 | GFX7 => 0x46))]
    pub struct VCmpsGeF32(pub Vopc<F32>);
    /// Tests whether neither of two single-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_o_f32", opcode(GFX6 | GFX7 => 0x47))]
    pub struct VCmpsOF32(pub Vopc<F32>);
    /// Tests whether either of two single-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_u_f32", opcode(GFX6 | GFX7 => 0x48))]
    pub struct VCmpsUF32(pub Vopc<F32>);
    /// Tests `!(a >= b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nge_f32", opcode(GFX6 | GFX7 => 0x49))]
    pub struct VCmpsNgeF32(pub Vopc<F32>);
    /// Tests `!(a < b || a > b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlg_f32", opcode(GFX6 | GFX7 => 0x4a))]
    pub struct VCmpsNlgF32(pub Vopc<F32>);
    /// Tests `!(a > b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ngt_f32", opcode(GFX6 | GFX7 => 0x4b))]
    pub struct VCmpsNgtF32(pub Vopc<F32>);
    /// Tests `!(a <= b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nle_f32", opcode(GFX6 | GFX7 => 0x4c))]
    pub struct VCmpsNleF32(pub Vopc<F32>);
    /// Tests `a != b` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_neq_f32", opcode(GFX6 | GFX7 => 0x4d))]
    pub struct VCmpsNeqF32(pub Vopc<F32>);
    /// Tests `!(a < b)` on single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlt_f32", opcode(GFX6 | GFX7 => 0x4e))]
    pub struct VCmpsNltF32(pub Vopc<F32>);
    /// Gives `true` for any single-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_tru_f32", opcode(GFX6 | GFX7 => 0x4f))]
    pub struct VCmpsTruF32(pub Vopc<F32>);

    /// Gives `false` for any double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_f_f64", opcode(GFX6 | GFX7 => 0x60))]
    pub struct VCmpsFF64(pub Vopc<F64>);
    /// Tests `a < b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lt_f64", opcode(GFX6 | GFX7 => 0x61))]
    pub struct VCmpsLtF64(pub Vopc<F64>);
    /// Tests `a == b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_eq_f64", opcode(GFX6 | GFX7 => 0x62))]
    pub struct VCmpsEqF64(pub Vopc<F64>);
    /// Tests `a <= b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_le_f64", opcode(GFX6 | GFX7 => 0x63))]
    pub struct VCmpsLeF64(pub Vopc<F64>);
    /// Tests `a > b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_gt_f64", opcode(GFX6 | GFX7 => 0x64))]
    pub struct VCmpsGtF64(pub Vopc<F64>);
    /// Tests `a < b || a > b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_lg_f64", opcode(GFX6 | GFX7 => 0x65))]
    pub struct VCmpsLgF64(pub Vopc<F64>);
    /// Tests `a >= b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ge_f64", opcode(GFX6 | GFX7 => 0x66))]
    pub struct VCmpsGeF64(pub Vopc<F64>);
    /// Tests whether neither of two double-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_o_f64", opcode(GFX6 | GFX7 => 0x67))]
    pub struct VCmpsOF64(pub Vopc<F64>);
    /// Tests whether either of two double-precision floats is NaN, signalling on any NaN.
    #[instruction(name = "v_cmps_u_f64", opcode(GFX6 | GFX7 => 0x68))]
    pub struct VCmpsUF64(pub Vopc<F64>);
    /// Tests `!(a >= b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nge_f64", opcode(GFX6 | GFX7 => 0x69))]
    pub struct VCmpsNgeF64(pub Vopc<F64>);
    /// Tests `!(a < b || a > b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlg_f64", opcode(GFX6 | GFX7 => 0x6a))]
    pub struct VCmpsNlgF64(pub Vopc<F64>);
    /// Tests `!(a > b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_ngt_f64", opcode(GFX6 | GFX7 => 0x6b))]
    pub struct VCmpsNgtF64(pub Vopc<F64>);
    /// Tests `!(a <= b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nle_f64", opcode(GFX6 | GFX7 => 0x6c))]
    pub struct VCmpsNleF64(pub Vopc<F64>);
    /// Tests `a != b` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_neq_f64", opcode(GFX6 | GFX7 => 0x6d))]
    pub struct VCmpsNeqF64(pub Vopc<F64>);
    /// Tests `!(a < b)` on double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_nlt_f64", opcode(GFX6 | GFX7 => 0x6e))]
    pub struct VCmpsNltF64(pub Vopc<F64>);
    /// Gives `true` for any double-precision floats, signalling on any NaN.
    #[instruction(name = "v_cmps_tru_f64", opcode(GFX6 | GFX7 => 0x6f))]
    pub struct VCmpsTruF64(pub Vopc<F64>);

    /// Gives `false` for any single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_f_f32", opcode(GFX6 | GFX7 => 0x50))]
    pub struct VCmpsxFF32(pub Vopcx<F32>);
    /// Tests `a < b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lt_f32", opcode(GFX6 | GFX7 => 0x51))]
    pub struct VCmpsxLtF32(pub Vopcx<F32>);
    /// Tests `a == b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_eq_f32", opcode(GFX6 | GFX7 => 0x52))]
    pub struct VCmpsxEqF32(pub Vopcx<F32>);
    /// Tests `a <= b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_le_f32", opcode(GFX6 | GFX7 => 0x53))]
    pub struct VCmpsxLeF32(pub Vopcx<F32>);
    /// Tests `a > b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_gt_f32", opcode(GFX6 | GFX7 => 0x54))]
    pub struct VCmpsxGtF32(pub Vopcx<F32>);
    /// Tests `a < b || a > b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lg_f32", opcode(GFX6 | GFX7 => 0x55))]
    pub struct VCmpsxLgF32(pub Vopcx<F32>);
    /// Tests `a >= b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ge_f32", opcode(GFX6 | GFX7 => 0x56))]
    pub struct VCmpsxGeF32(pub Vopcx<F32>);
    /// Tests whether neither of two single-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_o_f32", opcode(GFX6 | GFX7 => 0x57))]
    pub struct VCmpsxOF32(pub Vopcx<F32>);
    /// Tests whether either of two single-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_u_f32", opcode(GFX6 | GFX7 => 0x58))]
    pub struct VCmpsxUF32(pub Vopcx<F32>);
    /// Tests `!(a >= b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nge_f32", opcode(GFX6 | GFX7 => 0x59))]
    pub struct VCmpsxNgeF32(pub Vopcx<F32>);
    /// Tests `!(a < b || a > b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlg_f32", opcode(GFX6 | GFX7 => 0x5a))]
    pub struct VCmpsxNlgF32(pub Vopcx<F32>);
    /// Tests `!(a > b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ngt_f32", opcode(GFX6 | GFX7 => 0x5b))]
    pub struct VCmpsxNgtF32(pub Vopcx<F32>);
    /// Tests `!(a <= b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nle_f32", opcode(GFX6 | GFX7 => 0x5c))]
    pub struct VCmpsxNleF32(pub Vopcx<F32>);
    /// Tests `a != b` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_neq_f32", opcode(GFX6 | GFX7 => 0x5d))]
    pub struct VCmpsxNeqF32(pub Vopcx<F32>);
    /// Tests `!(a < b)` on single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlt_f32", opcode(GFX6 | GFX7 => 0x5e))]
    pub struct VCmpsxNltF32(pub Vopcx<F32>);
    /// Gives `true` for any single-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_tru_f32", opcode(GFX6 | GFX7 => 0x5f))]
    pub struct VCmpsxTruF32(pub Vopcx<F32>);

    /// Gives `false` for any double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_f_f64", opcode(GFX6 | GFX7 => 0x70))]
    pub struct VCmpsxFF64(pub Vopcx<F64>);
    /// Tests `a < b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lt_f64", opcode(GFX6 | GFX7 => 0x71))]
    pub struct VCmpsxLtF64(pub Vopcx<F64>);
    /// Tests `a == b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_eq_f64", opcode(GFX6 | GFX7 => 0x72))]
    pub struct VCmpsxEqF64(pub Vopcx<F64>);
    /// Tests `a <= b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_le_f64", opcode(GFX6 | GFX7 => 0x73))]
    pub struct VCmpsxLeF64(pub Vopcx<F64>);
    /// Tests `a > b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_gt_f64", opcode(GFX6 | GFX7 => 0x74))]
    pub struct VCmpsxGtF64(pub Vopcx<F64>);
    /// Tests `a < b || a > b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_lg_f64", opcode(GFX6 | GFX7 => 0x75))]
    pub struct VCmpsxLgF64(pub Vopcx<F64>);
    /// Tests `a >= b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ge_f64", opcode(GFX6 | GFX7 => 0x76))]
    pub struct VCmpsxGeF64(pub Vopcx<F64>);
    /// Tests whether neither of two double-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_o_f64", opcode(GFX6 | GFX7 => 0x77))]
    pub struct VCmpsxOF64(pub Vopcx<F64>);
    /// Tests whether either of two double-precision floats is NaN, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_u_f64", opcode(GFX6 | GFX7 => 0x78))]
    pub struct VCmpsxUF64(pub Vopcx<F64>);
    /// Tests `!(a >= b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nge_f64", opcode(GFX6 | GFX7 => 0x79))]
    pub struct VCmpsxNgeF64(pub Vopcx<F64>);
    /// Tests `!(a < b || a > b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlg_f64", opcode(GFX6 | GFX7 => 0x7a))]
    pub struct VCmpsxNlgF64(pub Vopcx<F64>);
    /// Tests `!(a > b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_ngt_f64", opcode(GFX6 | GFX7 => 0x7b))]
    pub struct VCmpsxNgtF64(pub Vopcx<F64>);
    /// Tests `!(a <= b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nle_f64", opcode(GFX6 | GFX7 => 0x7c))]
    pub struct VCmpsxNleF64(pub Vopcx<F64>);
    /// Tests `a != b` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_neq_f64", opcode(GFX6 | GFX7 => 0x7d))]
    pub struct VCmpsxNeqF64(pub Vopcx<F64>);
    /// Tests `!(a < b)` on double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_nlt_f64", opcode(GFX6 | GFX7 => 0x7e))]
    pub struct VCmpsxNltF64(pub Vopcx<F64>);
    /// Gives `true` for any double-precision floats, signalling on any NaN, and writes `exec`.
    #[instruction(name = "v_cmpsx_tru_f64", opcode(GFX6 | GFX7 => 0x7f))]
    pub struct VCmpsxTruF64(pub Vopcx<F64>);
}
