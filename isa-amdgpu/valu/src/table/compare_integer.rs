//! Comparisons of integers.

use super::prelude::*;

base::instructions! {
    pub(super) static GROUP;

    /// Gives `false` for any signed 16-bit integers.
    #[instruction(name = "v_cmp_f_i16", opcode(GFX8 | GFX9 => 0xa0))]
    pub type VCmpFI16 = Row<Vopc<I16>>;
    /// Tests `a < b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_lt_i16", opcode(GFX8 | GFX9 => 0xa1, GFX10 => 0x89, GFX11_UP => 0x31))]
    pub type VCmpLtI16 = Row<Vopc<I16>>;
    /// Tests `a == b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_eq_i16", opcode(GFX8 | GFX9 => 0xa2, GFX10 => 0x8a, GFX11_UP => 0x32))]
    pub type VCmpEqI16 = Row<Vopc<I16>>;
    /// Tests `a <= b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_le_i16", opcode(GFX8 | GFX9 => 0xa3, GFX10 => 0x8b, GFX11_UP => 0x33))]
    pub type VCmpLeI16 = Row<Vopc<I16>>;
    /// Tests `a > b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_gt_i16", opcode(GFX8 | GFX9 => 0xa4, GFX10 => 0x8c, GFX11_UP => 0x34))]
    pub type VCmpGtI16 = Row<Vopc<I16>>;
    /// Tests `a != b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_ne_i16", opcode(GFX8 | GFX9 => 0xa5, GFX10 => 0x8d, GFX11_UP => 0x35))]
    pub type VCmpNeI16 = Row<Vopc<I16>>;
    /// Tests `a >= b` on signed 16-bit integers.
    #[instruction(name = "v_cmp_ge_i16", opcode(GFX8 | GFX9 => 0xa6, GFX10 => 0x8e, GFX11_UP => 0x36))]
    pub type VCmpGeI16 = Row<Vopc<I16>>;
    /// Gives `true` for any signed 16-bit integers.
    #[instruction(name = "v_cmp_t_i16", opcode(GFX8 | GFX9 => 0xa7))]
    pub type VCmpTI16 = Row<Vopc<I16>>;

    /// Gives `false` for any unsigned 16-bit integers.
    #[instruction(name = "v_cmp_f_u16", opcode(GFX8 | GFX9 => 0xa8))]
    pub type VCmpFU16 = Row<Vopc<I16>>;
    /// Tests `a < b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_lt_u16", opcode(GFX8 | GFX9 | GFX10 => 0xa9, GFX11_UP => 0x39))]
    pub type VCmpLtU16 = Row<Vopc<I16>>;
    /// Tests `a == b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_eq_u16", opcode(GFX8 | GFX9 | GFX10 => 0xaa, GFX11_UP => 0x3a))]
    pub type VCmpEqU16 = Row<Vopc<I16>>;
    /// Tests `a <= b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_le_u16", opcode(GFX8 | GFX9 | GFX10 => 0xab, GFX11_UP => 0x3b))]
    pub type VCmpLeU16 = Row<Vopc<I16>>;
    /// Tests `a > b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_gt_u16", opcode(GFX8 | GFX9 | GFX10 => 0xac, GFX11_UP => 0x3c))]
    pub type VCmpGtU16 = Row<Vopc<I16>>;
    /// Tests `a != b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_ne_u16", opcode(GFX8 | GFX9 | GFX10 => 0xad, GFX11_UP => 0x3d))]
    pub type VCmpNeU16 = Row<Vopc<I16>>;
    /// Tests `a >= b` on unsigned 16-bit integers.
    #[instruction(name = "v_cmp_ge_u16", opcode(GFX8 | GFX9 | GFX10 => 0xae, GFX11_UP => 0x3e))]
    pub type VCmpGeU16 = Row<Vopc<I16>>;
    /// Gives `true` for any unsigned 16-bit integers.
    #[instruction(name = "v_cmp_t_u16", opcode(GFX8 | GFX9 => 0xaf))]
    pub type VCmpTU16 = Row<Vopc<I16>>;

    /// Gives `false` for any signed 32-bit integers.
    #[instruction(name = "v_cmp_f_i32", opcode(GFX6 | GFX7 | GFX10 => 0x80, GFX8 | GFX9 => 0xc0, GFX11 => 0x40))]
    pub type VCmpFI32 = Row<Vopc<I32>>;
    /// Tests `a < b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_lt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x81, GFX8 | GFX9 => 0xc1, GFX11_UP => 0x41))]
    pub type VCmpLtI32 = Row<Vopc<I32>>;
    /// Tests `a == b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_eq_i32", opcode(GFX6 | GFX7 | GFX10 => 0x82, GFX8 | GFX9 => 0xc2, GFX11_UP => 0x42))]
    pub type VCmpEqI32 = Row<Vopc<I32>>;
    /// Tests `a <= b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_le_i32", opcode(GFX6 | GFX7 | GFX10 => 0x83, GFX8 | GFX9 => 0xc3, GFX11_UP => 0x43))]
    pub type VCmpLeI32 = Row<Vopc<I32>>;
    /// Tests `a > b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_gt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x84, GFX8 | GFX9 => 0xc4, GFX11_UP => 0x44))]
    pub type VCmpGtI32 = Row<Vopc<I32>>;
    /// Tests `a != b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_ne_i32", opcode(GFX6 | GFX7 | GFX10 => 0x85, GFX8 | GFX9 => 0xc5, GFX11_UP => 0x45))]
    pub type VCmpNeI32 = Row<Vopc<I32>>;
    /// Tests `a >= b` on signed 32-bit integers.
    #[instruction(name = "v_cmp_ge_i32", opcode(GFX6 | GFX7 | GFX10 => 0x86, GFX8 | GFX9 => 0xc6, GFX11_UP => 0x46))]
    pub type VCmpGeI32 = Row<Vopc<I32>>;
    /// Gives `true` for any signed 32-bit integers.
    #[instruction(name = "v_cmp_t_i32", opcode(GFX6 | GFX7 | GFX10 => 0x87, GFX8 | GFX9 => 0xc7, GFX11 => 0x47))]
    pub type VCmpTI32 = Row<Vopc<I32>>;

    /// Gives `false` for any unsigned 32-bit integers.
    #[instruction(name = "v_cmp_f_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc0, GFX8 | GFX9 => 0xc8, GFX11 => 0x48))]
    pub type VCmpFU32 = Row<Vopc<I32>>;
    /// Tests `a < b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_lt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc1, GFX8 | GFX9 => 0xc9, GFX11_UP => 0x49))]
    pub type VCmpLtU32 = Row<Vopc<I32>>;
    /// Tests `a == b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_eq_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc2, GFX8 | GFX9 => 0xca, GFX11_UP => 0x4a))]
    pub type VCmpEqU32 = Row<Vopc<I32>>;
    /// Tests `a <= b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_le_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc3, GFX8 | GFX9 => 0xcb, GFX11_UP => 0x4b))]
    pub type VCmpLeU32 = Row<Vopc<I32>>;
    /// Tests `a > b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_gt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc4, GFX8 | GFX9 => 0xcc, GFX11_UP => 0x4c))]
    pub type VCmpGtU32 = Row<Vopc<I32>>;
    /// Tests `a != b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_ne_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc5, GFX8 | GFX9 => 0xcd, GFX11_UP => 0x4d))]
    pub type VCmpNeU32 = Row<Vopc<I32>>;
    /// Tests `a >= b` on unsigned 32-bit integers.
    #[instruction(name = "v_cmp_ge_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc6, GFX8 | GFX9 => 0xce, GFX11_UP => 0x4e))]
    pub type VCmpGeU32 = Row<Vopc<I32>>;
    /// Gives `true` for any unsigned 32-bit integers.
    #[instruction(name = "v_cmp_t_u32", opcode(GFX6 | GFX7 | GFX10 => 0xc7, GFX8 | GFX9 => 0xcf, GFX11 => 0x4f))]
    pub type VCmpTU32 = Row<Vopc<I32>>;

    /// Gives `false` for any signed 64-bit integers.
    #[instruction(name = "v_cmp_f_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa0, GFX8 | GFX9 => 0xe0, GFX11 => 0x50))]
    pub type VCmpFI64 = Row<Vopc<I64>>;
    /// Tests `a < b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_lt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa1, GFX8 | GFX9 => 0xe1, GFX11_UP => 0x51))]
    pub type VCmpLtI64 = Row<Vopc<I64>>;
    /// Tests `a == b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_eq_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa2, GFX8 | GFX9 => 0xe2, GFX11_UP => 0x52))]
    pub type VCmpEqI64 = Row<Vopc<I64>>;
    /// Tests `a <= b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_le_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa3, GFX8 | GFX9 => 0xe3, GFX11_UP => 0x53))]
    pub type VCmpLeI64 = Row<Vopc<I64>>;
    /// Tests `a > b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_gt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa4, GFX8 | GFX9 => 0xe4, GFX11_UP => 0x54))]
    pub type VCmpGtI64 = Row<Vopc<I64>>;
    /// Tests `a != b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_ne_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa5, GFX8 | GFX9 => 0xe5, GFX11_UP => 0x55))]
    pub type VCmpNeI64 = Row<Vopc<I64>>;
    /// Tests `a >= b` on signed 64-bit integers.
    #[instruction(name = "v_cmp_ge_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa6, GFX8 | GFX9 => 0xe6, GFX11_UP => 0x56))]
    pub type VCmpGeI64 = Row<Vopc<I64>>;
    /// Gives `true` for any signed 64-bit integers.
    #[instruction(name = "v_cmp_t_i64", opcode(GFX6 | GFX7 | GFX10 => 0xa7, GFX8 | GFX9 => 0xe7, GFX11 => 0x57))]
    pub type VCmpTI64 = Row<Vopc<I64>>;

    /// Gives `false` for any unsigned 64-bit integers.
    #[instruction(name = "v_cmp_f_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe0, GFX8 | GFX9 => 0xe8, GFX11 => 0x58))]
    pub type VCmpFU64 = Row<Vopc<I64>>;
    /// Tests `a < b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_lt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe1, GFX8 | GFX9 => 0xe9, GFX11_UP => 0x59))]
    pub type VCmpLtU64 = Row<Vopc<I64>>;
    /// Tests `a == b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_eq_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe2, GFX8 | GFX9 => 0xea, GFX11_UP => 0x5a))]
    pub type VCmpEqU64 = Row<Vopc<I64>>;
    /// Tests `a <= b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_le_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe3, GFX8 | GFX9 => 0xeb, GFX11_UP => 0x5b))]
    pub type VCmpLeU64 = Row<Vopc<I64>>;
    /// Tests `a > b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_gt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe4, GFX8 | GFX9 => 0xec, GFX11_UP => 0x5c))]
    pub type VCmpGtU64 = Row<Vopc<I64>>;
    /// Tests `a != b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_ne_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe5, GFX8 | GFX9 => 0xed, GFX11_UP => 0x5d))]
    pub type VCmpNeU64 = Row<Vopc<I64>>;
    /// Tests `a >= b` on unsigned 64-bit integers.
    #[instruction(name = "v_cmp_ge_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe6, GFX8 | GFX9 => 0xee, GFX11_UP => 0x5e))]
    pub type VCmpGeU64 = Row<Vopc<I64>>;
    /// Gives `true` for any unsigned 64-bit integers.
    #[instruction(name = "v_cmp_t_u64", opcode(GFX6 | GFX7 | GFX10 => 0xe7, GFX8 | GFX9 => 0xef, GFX11 => 0x5f))]
    pub type VCmpTU64 = Row<Vopc<I64>>;

    /// Gives `false` for any signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_i16", opcode(GFX8 | GFX9 => 0xb0))]
    pub type VCmpxFI16 = Row<Vopcx<I16>>;
    /// Tests `a < b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb1, GFX10 => 0x99))]
    pub type VCmpxLtI16 = Row<Vopcx<I16>>;
    /// Tests `a == b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb2, GFX10 => 0x9a))]
    pub type VCmpxEqI16 = Row<Vopcx<I16>>;
    /// Tests `a <= b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb3, GFX10 => 0x9b))]
    pub type VCmpxLeI16 = Row<Vopcx<I16>>;
    /// Tests `a > b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb4, GFX10 => 0x9c))]
    pub type VCmpxGtI16 = Row<Vopcx<I16>>;
    /// Tests `a != b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb5, GFX10 => 0x9d))]
    pub type VCmpxNeI16 = Row<Vopcx<I16>>;
    /// Tests `a >= b` on signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_i16", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 0xb6, GFX10 => 0x9e))]
    pub type VCmpxGeI16 = Row<Vopcx<I16>>;
    /// Gives `true` for any signed 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_i16", opcode(GFX8 | GFX9 => 0xb7))]
    pub type VCmpxTI16 = Row<Vopcx<I16>>;

    /// Gives `false` for any unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_u16", opcode(GFX8 | GFX9 => 0xb8))]
    pub type VCmpxFU16 = Row<Vopcx<I16>>;
    /// Tests `a < b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_u16", opcode(GFX8_UP => 0xb9))]
    pub type VCmpxLtU16 = Row<Vopcx<I16>>;
    /// Tests `a == b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_u16", opcode(GFX8_UP => 0xba))]
    pub type VCmpxEqU16 = Row<Vopcx<I16>>;
    /// Tests `a <= b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_u16", opcode(GFX8_UP => 0xbb))]
    pub type VCmpxLeU16 = Row<Vopcx<I16>>;
    /// Tests `a > b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_u16", opcode(GFX8_UP => 0xbc))]
    pub type VCmpxGtU16 = Row<Vopcx<I16>>;
    /// Tests `a != b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_u16", opcode(GFX8_UP => 0xbd))]
    pub type VCmpxNeU16 = Row<Vopcx<I16>>;
    /// Tests `a >= b` on unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_u16", opcode(GFX8_UP => 0xbe))]
    pub type VCmpxGeU16 = Row<Vopcx<I16>>;
    /// Gives `true` for any unsigned 16-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_u16", opcode(GFX8 | GFX9 => 0xbf))]
    pub type VCmpxTU16 = Row<Vopcx<I16>>;

    /// Gives `false` for any signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_i32", opcode(GFX6 | GFX7 | GFX10 => 0x90, GFX8 | GFX9 => 0xd0, GFX11 => 0xc0))]
    pub type VCmpxFI32 = Row<Vopcx<I32>>;
    /// Tests `a < b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x91, GFX8 | GFX9 => 0xd1, GFX11_UP => 0xc1))]
    pub type VCmpxLtI32 = Row<Vopcx<I32>>;
    /// Tests `a == b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_i32", opcode(GFX6 | GFX7 | GFX10 => 0x92, GFX8 | GFX9 => 0xd2, GFX11_UP => 0xc2))]
    pub type VCmpxEqI32 = Row<Vopcx<I32>>;
    /// Tests `a <= b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_i32", opcode(GFX6 | GFX7 | GFX10 => 0x93, GFX8 | GFX9 => 0xd3, GFX11_UP => 0xc3))]
    pub type VCmpxLeI32 = Row<Vopcx<I32>>;
    /// Tests `a > b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_i32", opcode(GFX6 | GFX7 | GFX10 => 0x94, GFX8 | GFX9 => 0xd4, GFX11_UP => 0xc4))]
    pub type VCmpxGtI32 = Row<Vopcx<I32>>;
    /// Tests `a != b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_i32", opcode(GFX6 | GFX7 | GFX10 => 0x95, GFX8 | GFX9 => 0xd5, GFX11_UP => 0xc5))]
    pub type VCmpxNeI32 = Row<Vopcx<I32>>;
    /// Tests `a >= b` on signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_i32", opcode(GFX6 | GFX7 | GFX10 => 0x96, GFX8 | GFX9 => 0xd6, GFX11_UP => 0xc6))]
    pub type VCmpxGeI32 = Row<Vopcx<I32>>;
    /// Gives `true` for any signed 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_i32", opcode(GFX6 | GFX7 | GFX10 => 0x97, GFX8 | GFX9 => 0xd7, GFX11 => 0xc7))]
    pub type VCmpxTI32 = Row<Vopcx<I32>>;

    /// Gives `false` for any unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd0, GFX8 | GFX9 => 0xd8, GFX11 => 0xc8))]
    pub type VCmpxFU32 = Row<Vopcx<I32>>;
    /// Tests `a < b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd1, GFX8 | GFX9 => 0xd9, GFX11_UP => 0xc9))]
    pub type VCmpxLtU32 = Row<Vopcx<I32>>;
    /// Tests `a == b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd2, GFX8 | GFX9 => 0xda, GFX11_UP => 0xca))]
    pub type VCmpxEqU32 = Row<Vopcx<I32>>;
    /// Tests `a <= b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd3, GFX8 | GFX9 => 0xdb, GFX11_UP => 0xcb))]
    pub type VCmpxLeU32 = Row<Vopcx<I32>>;
    /// Tests `a > b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd4, GFX8 | GFX9 => 0xdc, GFX11_UP => 0xcc))]
    pub type VCmpxGtU32 = Row<Vopcx<I32>>;
    /// Tests `a != b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd5, GFX8 | GFX9 => 0xdd, GFX11_UP => 0xcd))]
    pub type VCmpxNeU32 = Row<Vopcx<I32>>;
    /// Tests `a >= b` on unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd6, GFX8 | GFX9 => 0xde, GFX11_UP => 0xce))]
    pub type VCmpxGeU32 = Row<Vopcx<I32>>;
    /// Gives `true` for any unsigned 32-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_u32", opcode(GFX6 | GFX7 | GFX10 => 0xd7, GFX8 | GFX9 => 0xdf, GFX11 => 0xcf))]
    pub type VCmpxTU32 = Row<Vopcx<I32>>;

    /// Gives `false` for any signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb0, GFX8 | GFX9 => 0xf0, GFX11 => 0xd0))]
    pub type VCmpxFI64 = Row<Vopcx<I64>>;
    /// Tests `a < b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb1, GFX8 | GFX9 => 0xf1, GFX11_UP => 0xd1))]
    pub type VCmpxLtI64 = Row<Vopcx<I64>>;
    /// Tests `a == b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb2, GFX8 | GFX9 => 0xf2, GFX11_UP => 0xd2))]
    pub type VCmpxEqI64 = Row<Vopcx<I64>>;
    /// Tests `a <= b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb3, GFX8 | GFX9 => 0xf3, GFX11_UP => 0xd3))]
    pub type VCmpxLeI64 = Row<Vopcx<I64>>;
    /// Tests `a > b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb4, GFX8 | GFX9 => 0xf4, GFX11_UP => 0xd4))]
    pub type VCmpxGtI64 = Row<Vopcx<I64>>;
    /// Tests `a != b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb5, GFX8 | GFX9 => 0xf5, GFX11_UP => 0xd5))]
    pub type VCmpxNeI64 = Row<Vopcx<I64>>;
    /// Tests `a >= b` on signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb6, GFX8 | GFX9 => 0xf6, GFX11_UP => 0xd6))]
    pub type VCmpxGeI64 = Row<Vopcx<I64>>;
    /// Gives `true` for any signed 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_i64", opcode(GFX6 | GFX7 | GFX10 => 0xb7, GFX8 | GFX9 => 0xf7, GFX11 => 0xd7))]
    pub type VCmpxTI64 = Row<Vopcx<I64>>;

    /// Gives `false` for any unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_f_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf0, GFX8 | GFX9 => 0xf8, GFX11 => 0xd8))]
    pub type VCmpxFU64 = Row<Vopcx<I64>>;
    /// Tests `a < b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_lt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf1, GFX8 | GFX9 => 0xf9, GFX11_UP => 0xd9))]
    pub type VCmpxLtU64 = Row<Vopcx<I64>>;
    /// Tests `a == b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_eq_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf2, GFX8 | GFX9 => 0xfa, GFX11_UP => 0xda))]
    pub type VCmpxEqU64 = Row<Vopcx<I64>>;
    /// Tests `a <= b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_le_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf3, GFX8 | GFX9 => 0xfb, GFX11_UP => 0xdb))]
    pub type VCmpxLeU64 = Row<Vopcx<I64>>;
    /// Tests `a > b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_gt_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf4, GFX8 | GFX9 => 0xfc, GFX11_UP => 0xdc))]
    pub type VCmpxGtU64 = Row<Vopcx<I64>>;
    /// Tests `a != b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ne_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf5, GFX8 | GFX9 => 0xfd, GFX11_UP => 0xdd))]
    pub type VCmpxNeU64 = Row<Vopcx<I64>>;
    /// Tests `a >= b` on unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_ge_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf6, GFX8 | GFX9 => 0xfe, GFX11_UP => 0xde))]
    pub type VCmpxGeU64 = Row<Vopcx<I64>>;
    /// Gives `true` for any unsigned 64-bit integers, and writes `exec`.
    #[instruction(name = "v_cmpx_t_u64", opcode(GFX6 | GFX7 | GFX10 => 0xf7, GFX8 | GFX9 => 0xff, GFX11 => 0xdf))]
    pub type VCmpxTU64 = Row<Vopcx<I64>>;
}
