//! Comparisons of integers.

use super::prelude::*;

instructions! {
    pub(super) static GROUP;

    /// Gives `false` for any signed 16-bit integers.
    #[instruction(name = "v_cmp_f_i16", opcode(GFX8 | GFX9 => 0xa0))]
    pub struct VCmpFI16(pub Vopc<I16>);
    /// Tests `a < b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_lt_i16", opcode(GFX8 | GFX9 => 0xa1, GFX10 => 0x89, GFX11_UP => 0x31))]
    pub struct VCmpLtI16(pub Vopc<I16>);
    /// Tests `a == b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_eq_i16", opcode(GFX8 | GFX9 => 0xa2, GFX10 => 0x8a, GFX11_UP => 0x32))]
    pub struct VCmpEqI16(pub Vopc<I16>);
    /// Tests `a <= b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_le_i16", opcode(GFX8 | GFX9 => 0xa3, GFX10 => 0x8b, GFX11_UP => 0x33))]
    pub struct VCmpLeI16(pub Vopc<I16>);
    /// Tests `a > b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_gt_i16", opcode(GFX8 | GFX9 => 0xa4, GFX10 => 0x8c, GFX11_UP => 0x34))]
    pub struct VCmpGtI16(pub Vopc<I16>);
    /// Tests `a != b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_ne_i16", opcode(GFX8 | GFX9 => 0xa5, GFX10 => 0x8d, GFX11_UP => 0x35))]
    pub struct VCmpNeI16(pub Vopc<I16>);
    /// Tests `a >= b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_ge_i16", opcode(GFX8 | GFX9 => 0xa6, GFX10 => 0x8e, GFX11_UP => 0x36))]
    pub struct VCmpGeI16(pub Vopc<I16>);
    /// Gives `true` for any signed 16-bit integers.
    #[instruction(name = "v_cmp_t_i16", opcode(GFX8 | GFX9 => 0xa7))]
    pub struct VCmpTI16(pub Vopc<I16>);

    /// Gives `false` for any unsigned 16-bit integers.
    #[instruction(name = "v_cmp_f_u16", opcode(GFX8 | GFX9 => 0xa8))]
    pub struct VCmpFU16(pub Vopc<I16>);
    /// Tests `a < b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_lt_u16", opcode(GFX8 | GFX9 | GFX10 => 0xa9, GFX11_UP => 0x39))]
    pub struct VCmpLtU16(pub Vopc<I16>);
    /// Tests `a == b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_eq_u16", opcode(GFX8 | GFX9 | GFX10 => 0xaa, GFX11_UP => 0x3a))]
    pub struct VCmpEqU16(pub Vopc<I16>);
    /// Tests `a <= b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_le_u16", opcode(GFX8 | GFX9 | GFX10 => 0xab, GFX11_UP => 0x3b))]
    pub struct VCmpLeU16(pub Vopc<I16>);
    /// Tests `a > b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_gt_u16", opcode(GFX8 | GFX9 | GFX10 => 0xac, GFX11_UP => 0x3c))]
    pub struct VCmpGtU16(pub Vopc<I16>);
    /// Tests `a != b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_ne_u16", opcode(GFX8 | GFX9 | GFX10 => 0xad, GFX11_UP => 0x3d))]
    pub struct VCmpNeU16(pub Vopc<I16>);
    /// Tests `a >= b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_ge_u16", opcode(GFX8 | GFX9 | GFX10 => 0xae, GFX11_UP => 0x3e))]
    pub struct VCmpGeU16(pub Vopc<I16>);
    /// Gives `true` for any unsigned 16-bit integers.
    #[instruction(name = "v_cmp_t_u16", opcode(GFX8 | GFX9 => 0xaf))]
    pub struct VCmpTU16(pub Vopc<I16>);

    /// Gives `false` for any signed 32-bit integers.
    #[instruction(name = "v_cmp_f_i32", opcode(GFX6 | GFX7 | GFX10 => 0x80, GFX8 | GFX9 => 0xc0, GFX11 => 0x40))]
    pub struct VCmpFI32(pub Vopc<I32>);
    /// Tests `a < b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_lt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x81, GFX8 | GFX9 => 0xc1, GFX11_UP => 0x41))]
    pub struct VCmpLtI32(pub Vopc<I32>);
    /// Tests `a == b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_eq_i32", opcode(GFX6 | GFX7 | GFX10 => 0x82, GFX8 | GFX9 => 0xc2, GFX11_UP => 0x42))]
    pub struct VCmpEqI32(pub Vopc<I32>);
    /// Tests `a <= b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_le_i32", opcode(GFX6 | GFX7 | GFX10 => 0x83, GFX8 | GFX9 => 0xc3, GFX11_UP => 0x43))]
    pub struct VCmpLeI32(pub Vopc<I32>);
    /// Tests `a > b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_gt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x84, GFX8 | GFX9 => 0xc4, GFX11_UP => 0x44))]
    pub struct VCmpGtI32(pub Vopc<I32>);
    /// Tests `a != b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_ne_i32", opcode(GFX6 | GFX7 | GFX10 => 0x85, GFX8 | GFX9 => 0xc5, GFX11_UP => 0x45))]
    pub struct VCmpNeI32(pub Vopc<I32>);
    /// Tests `a >= b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_ge_i32", opcode(GFX6 | GFX7 | GFX10 => 0x86, GFX8 | GFX9 => 0xc6, GFX11_UP => 0x46))]
    pub struct VCmpGeI32(pub Vopc<I32>);
    /// Gives `true` for any signed 32-bit integers.
    #[instruction(name = "v_cmp_t_i32", opcode(GFX6 | GFX7 | GFX10 => 0x87, GFX8 | GFX9 => 0xc7, GFX11 => 0x47))]
    pub struct VCmpTI32(pub Vopc<I32>);

    /// Gives `false` for any unsigned 32-bit integers.
    #[instruction(name = "v_cmp_f_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc0, GFX8 | GFX9 => 0xc8, GFX11 => 0x48))]
    pub struct VCmpFU32(pub Vopc<I32>);
    /// Tests `a < b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_lt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc1, GFX8 | GFX9 => 0xc9, GFX11_UP => 0x49))]
    pub struct VCmpLtU32(pub Vopc<I32>);
    /// Tests `a == b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_eq_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc2, GFX8 | GFX9 => 0xca, GFX11_UP => 0x4a))]
    pub struct VCmpEqU32(pub Vopc<I32>);
    /// Tests `a <= b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_le_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc3, GFX8 | GFX9 => 0xcb, GFX11_UP => 0x4b))]
    pub struct VCmpLeU32(pub Vopc<I32>);
    /// Tests `a > b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_gt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc4, GFX8 | GFX9 => 0xcc, GFX11_UP => 0x4c))]
    pub struct VCmpGtU32(pub Vopc<I32>);
    /// Tests `a != b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_ne_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc5, GFX8 | GFX9 => 0xcd, GFX11_UP => 0x4d))]
    pub struct VCmpNeU32(pub Vopc<I32>);
    /// Tests `a >= b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_ge_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc6, GFX8 | GFX9 => 0xce, GFX11_UP => 0x4e))]
    pub struct VCmpGeU32(pub Vopc<I32>);
    /// Gives `true` for any unsigned 32-bit integers.
    #[instruction(name = "v_cmp_t_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc7, GFX8 | GFX9 => 0xcf, GFX11 => 0x4f))]
    pub struct VCmpTU32(pub Vopc<I32>);

    /// Gives `false` for any signed 64-bit integers.
    #[instruction(name = "v_cmp_f_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa0, GFX8 | GFX9 => 0xe0, GFX11 => 0x50))]
    pub struct VCmpFI64(pub Vopc<I64>);
    /// Tests `a < b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_lt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa1, GFX8 | GFX9 => 0xe1, GFX11_UP => 0x51))]
    pub struct VCmpLtI64(pub Vopc<I64>);
    /// Tests `a == b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_eq_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa2, GFX8 | GFX9 => 0xe2, GFX11_UP => 0x52))]
    pub struct VCmpEqI64(pub Vopc<I64>);
    /// Tests `a <= b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_le_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa3, GFX8 | GFX9 => 0xe3, GFX11_UP => 0x53))]
    pub struct VCmpLeI64(pub Vopc<I64>);
    /// Tests `a > b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_gt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa4, GFX8 | GFX9 => 0xe4, GFX11_UP => 0x54))]
    pub struct VCmpGtI64(pub Vopc<I64>);
    /// Tests `a != b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_ne_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa5, GFX8 | GFX9 => 0xe5, GFX11_UP => 0x55))]
    pub struct VCmpNeI64(pub Vopc<I64>);
    /// Tests `a >= b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_ge_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa6, GFX8 | GFX9 => 0xe6, GFX11_UP => 0x56))]
    pub struct VCmpGeI64(pub Vopc<I64>);
    /// Gives `true` for any signed 64-bit integers.
    #[instruction(name = "v_cmp_t_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa7, GFX8 | GFX9 => 0xe7, GFX11 => 0x57))]
    pub struct VCmpTI64(pub Vopc<I64>);

    /// Gives `false` for any unsigned 64-bit integers.
    #[instruction(name = "v_cmp_f_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe0, GFX8 | GFX9 => 0xe8, GFX11 => 0x58))]
    pub struct VCmpFU64(pub Vopc<I64>);
    /// Tests `a < b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_lt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe1, GFX8 | GFX9 => 0xe9, GFX11_UP => 0x59))]
    pub struct VCmpLtU64(pub Vopc<I64>);
    /// Tests `a == b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_eq_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe2, GFX8 | GFX9 => 0xea, GFX11_UP => 0x5a))]
    pub struct VCmpEqU64(pub Vopc<I64>);
    /// Tests `a <= b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_le_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe3, GFX8 | GFX9 => 0xeb, GFX11_UP => 0x5b))]
    pub struct VCmpLeU64(pub Vopc<I64>);
    /// Tests `a > b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_gt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe4, GFX8 | GFX9 => 0xec, GFX11_UP => 0x5c))]
    pub struct VCmpGtU64(pub Vopc<I64>);
    /// Tests `a != b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_ne_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe5, GFX8 | GFX9 => 0xed, GFX11_UP => 0x5d))]
    pub struct VCmpNeU64(pub Vopc<I64>);
    /// Tests `a >= b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_ge_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe6, GFX8 | GFX9 => 0xee, GFX11_UP => 0x5e))]
    pub struct VCmpGeU64(pub Vopc<I64>);
    /// Gives `true` for any unsigned 64-bit integers.
    #[instruction(name = "v_cmp_t_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe7, GFX8 | GFX9 => 0xef, GFX11 => 0x5f))]
    pub struct VCmpTU64(pub Vopc<I64>);

    /// Gives `false` for any signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_i16", opcode(GFX8 | GFX9 => 0xb0))]
    pub struct VCmpxFI16(pub Vopcx<I16>);
    /// Tests `a < b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb1, GFX10 => 0x99))]
    pub struct VCmpxLtI16(pub Vopcx<I16>);
    /// Tests `a == b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb2, GFX10 => 0x9a))]
    pub struct VCmpxEqI16(pub Vopcx<I16>);
    /// Tests `a <= b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb3, GFX10 => 0x9b))]
    pub struct VCmpxLeI16(pub Vopcx<I16>);
    /// Tests `a > b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb4, GFX10 => 0x9c))]
    pub struct VCmpxGtI16(pub Vopcx<I16>);
    /// Tests `a != b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb5, GFX10 => 0x9d))]
    pub struct VCmpxNeI16(pub Vopcx<I16>);
    /// Tests `a >= b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb6, GFX10 => 0x9e))]
    pub struct VCmpxGeI16(pub Vopcx<I16>);
    /// Gives `true` for any signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_i16", opcode(GFX8 | GFX9 => 0xb7))]
    pub struct VCmpxTI16(pub Vopcx<I16>);

    /// Gives `false` for any unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_u16", opcode(GFX8 | GFX9 => 0xb8))]
    pub struct VCmpxFU16(pub Vopcx<I16>);
    /// Tests `a < b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_u16", opcode(GFX8_UP => 0xb9))]
    pub struct VCmpxLtU16(pub Vopcx<I16>);
    /// Tests `a == b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_u16", opcode(GFX8_UP => 0xba))]
    pub struct VCmpxEqU16(pub Vopcx<I16>);
    /// Tests `a <= b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_u16", opcode(GFX8_UP => 0xbb))]
    pub struct VCmpxLeU16(pub Vopcx<I16>);
    /// Tests `a > b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_u16", opcode(GFX8_UP => 0xbc))]
    pub struct VCmpxGtU16(pub Vopcx<I16>);
    /// Tests `a != b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_u16", opcode(GFX8_UP => 0xbd))]
    pub struct VCmpxNeU16(pub Vopcx<I16>);
    /// Tests `a >= b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_u16", opcode(GFX8_UP => 0xbe))]
    pub struct VCmpxGeU16(pub Vopcx<I16>);
    /// Gives `true` for any unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_u16", opcode(GFX8 | GFX9 => 0xbf))]
    pub struct VCmpxTU16(pub Vopcx<I16>);

    /// Gives `false` for any signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_i32", opcode(GFX6 | GFX7 | GFX10 => 0x90, GFX8 | GFX9 => 0xd0, GFX11 => 0xc0))]
    pub struct VCmpxFI32(pub Vopcx<I32>);
    /// Tests `a < b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x91, GFX8 | GFX9 => 0xd1, GFX11_UP => 0xc1))]
    pub struct VCmpxLtI32(pub Vopcx<I32>);
    /// Tests `a == b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_i32", opcode(GFX6 | GFX7 | GFX10 => 0x92, GFX8 | GFX9 => 0xd2, GFX11_UP => 0xc2))]
    pub struct VCmpxEqI32(pub Vopcx<I32>);
    /// Tests `a <= b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_i32", opcode(GFX6 | GFX7 | GFX10 => 0x93, GFX8 | GFX9 => 0xd3, GFX11_UP => 0xc3))]
    pub struct VCmpxLeI32(pub Vopcx<I32>);
    /// Tests `a > b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x94, GFX8 | GFX9 => 0xd4, GFX11_UP => 0xc4))]
    pub struct VCmpxGtI32(pub Vopcx<I32>);
    /// Tests `a != b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_i32", opcode(GFX6 | GFX7 | GFX10 => 0x95, GFX8 | GFX9 => 0xd5, GFX11_UP => 0xc5))]
    pub struct VCmpxNeI32(pub Vopcx<I32>);
    /// Tests `a >= b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_i32", opcode(GFX6 | GFX7 | GFX10 => 0x96, GFX8 | GFX9 => 0xd6, GFX11_UP => 0xc6))]
    pub struct VCmpxGeI32(pub Vopcx<I32>);
    /// Gives `true` for any signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_i32", opcode(GFX6 | GFX7 | GFX10 => 0x97, GFX8 | GFX9 => 0xd7, GFX11 => 0xc7))]
    pub struct VCmpxTI32(pub Vopcx<I32>);

    /// Gives `false` for any unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd0, GFX8 | GFX9 => 0xd8, GFX11 => 0xc8))]
    pub struct VCmpxFU32(pub Vopcx<I32>);
    /// Tests `a < b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd1, GFX8 | GFX9 => 0xd9, GFX11_UP => 0xc9))]
    pub struct VCmpxLtU32(pub Vopcx<I32>);
    /// Tests `a == b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd2, GFX8 | GFX9 => 0xda, GFX11_UP => 0xca))]
    pub struct VCmpxEqU32(pub Vopcx<I32>);
    /// Tests `a <= b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd3, GFX8 | GFX9 => 0xdb, GFX11_UP => 0xcb))]
    pub struct VCmpxLeU32(pub Vopcx<I32>);
    /// Tests `a > b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd4, GFX8 | GFX9 => 0xdc, GFX11_UP => 0xcc))]
    pub struct VCmpxGtU32(pub Vopcx<I32>);
    /// Tests `a != b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd5, GFX8 | GFX9 => 0xdd, GFX11_UP => 0xcd))]
    pub struct VCmpxNeU32(pub Vopcx<I32>);
    /// Tests `a >= b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd6, GFX8 | GFX9 => 0xde, GFX11_UP => 0xce))]
    pub struct VCmpxGeU32(pub Vopcx<I32>);
    /// Gives `true` for any unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd7, GFX8 | GFX9 => 0xdf, GFX11 => 0xcf))]
    pub struct VCmpxTU32(pub Vopcx<I32>);

    /// Gives `false` for any signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb0, GFX8 | GFX9 => 0xf0, GFX11 => 0xd0))]
    pub struct VCmpxFI64(pub Vopcx<I64>);
    /// Tests `a < b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb1, GFX8 | GFX9 => 0xf1, GFX11_UP => 0xd1))]
    pub struct VCmpxLtI64(pub Vopcx<I64>);
    /// Tests `a == b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb2, GFX8 | GFX9 => 0xf2, GFX11_UP => 0xd2))]
    pub struct VCmpxEqI64(pub Vopcx<I64>);
    /// Tests `a <= b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb3, GFX8 | GFX9 => 0xf3, GFX11_UP => 0xd3))]
    pub struct VCmpxLeI64(pub Vopcx<I64>);
    /// Tests `a > b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb4, GFX8 | GFX9 => 0xf4, GFX11_UP => 0xd4))]
    pub struct VCmpxGtI64(pub Vopcx<I64>);
    /// Tests `a != b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb5, GFX8 | GFX9 => 0xf5, GFX11_UP => 0xd5))]
    pub struct VCmpxNeI64(pub Vopcx<I64>);
    /// Tests `a >= b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb6, GFX8 | GFX9 => 0xf6, GFX11_UP => 0xd6))]
    pub struct VCmpxGeI64(pub Vopcx<I64>);
    /// Gives `true` for any signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb7, GFX8 | GFX9 => 0xf7, GFX11 => 0xd7))]
    pub struct VCmpxTI64(pub Vopcx<I64>);

    /// Gives `false` for any unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf0, GFX8 | GFX9 => 0xf8, GFX11 => 0xd8))]
    pub struct VCmpxFU64(pub Vopcx<I64>);
    /// Tests `a < b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf1, GFX8 | GFX9 => 0xf9, GFX11_UP => 0xd9))]
    pub struct VCmpxLtU64(pub Vopcx<I64>);
    /// Tests `a == b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf2, GFX8 | GFX9 => 0xfa, GFX11_UP => 0xda))]
    pub struct VCmpxEqU64(pub Vopcx<I64>);
    /// Tests `a <= b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf3, GFX8 | GFX9 => 0xfb, GFX11_UP => 0xdb))]
    pub struct VCmpxLeU64(pub Vopcx<I64>);
    /// Tests `a > b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf4, GFX8 | GFX9 => 0xfc, GFX11_UP => 0xdc))]
    pub struct VCmpxGtU64(pub Vopcx<I64>);
    /// Tests `a != b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf5, GFX8 | GFX9 => 0xfd, GFX11_UP => 0xdd))]
    pub struct VCmpxNeU64(pub Vopcx<I64>);
    /// Tests `a >= b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf6, GFX8 | GFX9 => 0xfe, GFX11_UP => 0xde))]
    pub struct VCmpxGeU64(pub Vopcx<I64>);
    /// Gives `true` for any unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf7, GFX8 | GFX9 => 0xff, GFX11 => 0xdf))]
    pub struct VCmpxTU64(pub Vopcx<I64>);
}
