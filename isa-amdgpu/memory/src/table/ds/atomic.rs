//! Atomic operations. Those with `rtn` in their name return the old value.

use crate::format::ds::{DsFetch, DsFetch2, DsSwapPair, DsUpdate, DsUpdate2};
use base::feature::*;
use base::operand::{B32, B64, Dwords};

base::instructions! {
    /// The atomic operations on the data shares.
    pub(crate) static DS_ATOMICS, each(flags(load, store));

    /// Adds to a 32-bit integer.
    #[instruction(name = "ds_add_u32", opcode = 0)]
    pub type DsAddU32 = Row<DsUpdate>;
    /// Subtracts from a 32-bit integer.
    #[instruction(name = "ds_sub_u32", opcode = 1)]
    pub type DsSubU32 = Row<DsUpdate>;
    /// Replaces a 32-bit integer with the operand minus it.
    #[instruction(name = "ds_rsub_u32", opcode = 2)]
    pub type DsRsubU32 = Row<DsUpdate>;
    /// Increments a 32-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "ds_inc_u32", opcode = 3)]
    pub type DsIncU32 = Row<DsUpdate>;
    /// Decrements a 32-bit integer, wrapping to the operand after 0.
    #[instruction(name = "ds_dec_u32", opcode = 4)]
    pub type DsDecU32 = Row<DsUpdate>;
    /// Keeps the lesser of two signed 32-bit integers.
    #[instruction(name = "ds_min_i32", opcode = 5)]
    pub type DsMinI32 = Row<DsUpdate>;
    /// Keeps the greater of two signed 32-bit integers.
    #[instruction(name = "ds_max_i32", opcode = 6)]
    pub type DsMaxI32 = Row<DsUpdate>;
    /// Keeps the lesser of two unsigned 32-bit integers.
    #[instruction(name = "ds_min_u32", opcode = 7)]
    pub type DsMinU32 = Row<DsUpdate>;
    /// Keeps the greater of two unsigned 32-bit integers.
    #[instruction(name = "ds_max_u32", opcode = 8)]
    pub type DsMaxU32 = Row<DsUpdate>;
    /// Applies a bitwise AND to a 32-bit value.
    #[instruction(name = "ds_and_b32", opcode = 9)]
    pub type DsAndB32 = Row<DsUpdate>;
    /// Applies a bitwise OR to a 32-bit value.
    #[instruction(name = "ds_or_b32", opcode = 10)]
    pub type DsOrB32 = Row<DsUpdate>;
    /// Applies a bitwise exclusive OR to a 32-bit value.
    #[instruction(name = "ds_xor_b32", opcode = 11)]
    pub type DsXorB32 = Row<DsUpdate>;
    /// Clears the bits of a 32-bit value that `data0` has, and sets those of `data1`.
    #[instruction(name = "ds_mskor_b32", opcode = 12)]
    pub type DsMskorB32 = Row<DsUpdate2>;
    /// Replaces a 32-bit value with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_b32", opcode = 16, requires = !GFX11_UP)]
    pub type DsCmpstB32 = Row<DsUpdate2>;
    /// Replaces a 32-bit float with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_f32", opcode = 17, requires = !GFX11_UP)]
    pub type DsCmpstF32 = Row<DsUpdate2>;
    /// Keeps the lesser of two 32-bit floats.
    #[instruction(name = "ds_min_f32", opcode = 18, renamed(GFX12 => "ds_min_num_f32"))]
    pub type DsMinF32 = Row<DsUpdate>;
    /// Keeps the greater of two 32-bit floats.
    #[instruction(name = "ds_max_f32", opcode = 19, renamed(GFX12 => "ds_max_num_f32"))]
    pub type DsMaxF32 = Row<DsUpdate>;
    /// Adds to a 32-bit float.
    #[instruction(name = "ds_add_f32", opcode = 21, requires = GFX8_UP)]
    pub type DsAddF32 = Row<DsUpdate>;
    /// Adds to a pair of half-precision floats.
    #[instruction(name = "ds_pk_add_f16", opcode(GFX9 => 23, GFX12 => 154), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub type DsPkAddF16 = Row<DsUpdate>;
    /// Adds to a pair of brain floats.
    #[instruction(name = "ds_pk_add_bf16", opcode(GFX9 => 24, GFX12 => 155), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub type DsPkAddBf16 = Row<DsUpdate>;
    /// Replaces a 32-bit value with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_b32", opcode = 16, requires = GFX11_UP)]
    pub type DsCmpstoreB32 = Row<DsUpdate2>;
    /// Replaces a 32-bit float with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_f32", opcode = 17, requires = GFX11)]
    pub type DsCmpstoreF32 = Row<DsUpdate2>;
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap.
    #[instruction(name = "ds_cond_sub_u32", opcode = 152, requires = GFX12)]
    pub type DsCondSubU32 = Row<DsUpdate>;
    /// Subtracts from an unsigned 32-bit integer, stopping at 0.
    #[instruction(name = "ds_sub_clamp_u32", opcode = 153, requires = GFX12)]
    pub type DsSubClampU32 = Row<DsUpdate>;

    /// Adds to a 32-bit integer. Returns the old value.
    #[instruction(name = "ds_add_rtn_u32", opcode = 32)]
    pub type DsAddRtnU32 = Row<DsFetch>;
    /// Subtracts from a 32-bit integer. Returns the old value.
    #[instruction(name = "ds_sub_rtn_u32", opcode = 33)]
    pub type DsSubRtnU32 = Row<DsFetch>;
    /// Replaces a 32-bit integer with the operand minus it. Returns the old value.
    #[instruction(name = "ds_rsub_rtn_u32", opcode = 34)]
    pub type DsRsubRtnU32 = Row<DsFetch>;
    /// Increments a 32-bit integer, wrapping to 0 after the operand. Returns the old value.
    #[instruction(name = "ds_inc_rtn_u32", opcode = 35)]
    pub type DsIncRtnU32 = Row<DsFetch>;
    /// Decrements a 32-bit integer, wrapping to the operand after 0. Returns the old value.
    #[instruction(name = "ds_dec_rtn_u32", opcode = 36)]
    pub type DsDecRtnU32 = Row<DsFetch>;
    /// Keeps the lesser of two signed 32-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_i32", opcode = 37)]
    pub type DsMinRtnI32 = Row<DsFetch>;
    /// Keeps the greater of two signed 32-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_i32", opcode = 38)]
    pub type DsMaxRtnI32 = Row<DsFetch>;
    /// Keeps the lesser of two unsigned 32-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_u32", opcode = 39)]
    pub type DsMinRtnU32 = Row<DsFetch>;
    /// Keeps the greater of two unsigned 32-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_u32", opcode = 40)]
    pub type DsMaxRtnU32 = Row<DsFetch>;
    /// Applies a bitwise AND to a 32-bit value. Returns the old value.
    #[instruction(name = "ds_and_rtn_b32", opcode = 41)]
    pub type DsAndRtnB32 = Row<DsFetch>;
    /// Applies a bitwise OR to a 32-bit value. Returns the old value.
    #[instruction(name = "ds_or_rtn_b32", opcode = 42)]
    pub type DsOrRtnB32 = Row<DsFetch>;
    /// Applies a bitwise exclusive OR to a 32-bit value. Returns the old value.
    #[instruction(name = "ds_xor_rtn_b32", opcode = 43)]
    pub type DsXorRtnB32 = Row<DsFetch>;
    /// Clears the bits of a 32-bit value that `data0` has, and sets those of `data1`. Returns the old value.
    #[instruction(name = "ds_mskor_rtn_b32", opcode = 44)]
    pub type DsMskorRtnB32 = Row<DsFetch2>;
    /// Replaces a 32-bit value. Returns the old value.
    #[instruction(name = "ds_wrxchg_rtn_b32", opcode = 45, renamed(GFX11_UP => "ds_storexchg_rtn_b32"))]
    pub type DsWrxchgRtnB32 = Row<DsFetch>;
    /// Replaces 32 bits at each of two addresses. Returns the old values.
    #[instruction(name = "ds_wrxchg2_rtn_b32", opcode = 46, renamed(GFX11_UP => "ds_storexchg_2addr_rtn_b32"))]
    pub type DsWrxchg2RtnB32 = Row<DsSwapPair<B64, B32>>;
    /// Replaces 32 bits at each of two addresses, whose offsets count in steps of 64. Returns the old values.
    #[instruction(name = "ds_wrxchg2st64_rtn_b32", opcode = 47)]
    #[instruction(renamed(GFX11_UP => "ds_storexchg_2addr_stride64_rtn_b32"))]
    pub type DsWrxchg2st64RtnB32 = Row<DsSwapPair<B64, B32>>;
    /// Replaces a 32-bit value with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_b32", opcode = 48, requires = !GFX11_UP)]
    pub type DsCmpstRtnB32 = Row<DsFetch2>;
    /// Replaces a 32-bit float with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_f32", opcode = 49, requires = !GFX11_UP)]
    pub type DsCmpstRtnF32 = Row<DsFetch2>;
    /// Keeps the lesser of two 32-bit floats. Returns the old value.
    #[instruction(name = "ds_min_rtn_f32", opcode = 50, renamed(GFX12 => "ds_min_num_rtn_f32"))]
    pub type DsMinRtnF32 = Row<DsFetch>;
    /// Keeps the greater of two 32-bit floats. Returns the old value.
    #[instruction(name = "ds_max_rtn_f32", opcode = 51, renamed(GFX12 => "ds_max_num_rtn_f32"))]
    pub type DsMaxRtnF32 = Row<DsFetch>;
    /// Subtracts `data0` from an unsigned 32-bit integer, or adds `data1` if that would wrap. Returns the old value.
    #[instruction(name = "ds_wrap_rtn_b32", opcode = 52, requires = GFX7 | GFX8 | GFX9 | GFX10 | GFX11)]
    pub type DsWrapRtnB32 = Row<DsFetch2>;
    /// Adds to a 32-bit float. Returns the old value.
    #[instruction(name = "ds_add_rtn_f32", opcode(GFX8 | GFX9 => 53, GFX10 => 85, GFX11_UP => 121))]
    pub type DsAddRtnF32 = Row<DsFetch>;
    /// Adds to a pair of half-precision floats. Returns the old value.
    #[instruction(name = "ds_pk_add_rtn_f16", opcode(GFX9 => 183, GFX12 => 170), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub type DsPkAddRtnF16 = Row<DsFetch>;
    /// Adds to a pair of brain floats. Returns the old value.
    #[instruction(name = "ds_pk_add_rtn_bf16", opcode(GFX9 => 184, GFX12 => 171), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub type DsPkAddRtnBf16 = Row<DsFetch>;
    /// Replaces a 32-bit value with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_b32", opcode = 48, requires = GFX11_UP)]
    pub type DsCmpstoreRtnB32 = Row<DsFetch2>;
    /// Replaces a 32-bit float with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_f32", opcode = 49, requires = GFX11)]
    pub type DsCmpstoreRtnF32 = Row<DsFetch2>;
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap. Returns the old value.
    #[instruction(name = "ds_cond_sub_rtn_u32", opcode = 168, requires = GFX12)]
    pub type DsCondSubRtnU32 = Row<DsFetch>;
    /// Subtracts from an unsigned 32-bit integer, stopping at 0. Returns the old value.
    #[instruction(name = "ds_sub_clamp_rtn_u32", opcode = 169, requires = GFX12)]
    pub type DsSubClampRtnU32 = Row<DsFetch>;

    /// Adds to a 64-bit integer.
    #[instruction(name = "ds_add_u64", opcode = 64)]
    pub type DsAddU64 = Row<DsUpdate<B64>>;
    /// Subtracts from a 64-bit integer.
    #[instruction(name = "ds_sub_u64", opcode = 65)]
    pub type DsSubU64 = Row<DsUpdate<B64>>;
    /// Replaces a 64-bit integer with the operand minus it.
    #[instruction(name = "ds_rsub_u64", opcode = 66)]
    pub type DsRsubU64 = Row<DsUpdate<B64>>;
    /// Increments a 64-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "ds_inc_u64", opcode = 67)]
    pub type DsIncU64 = Row<DsUpdate<B64>>;
    /// Decrements a 64-bit integer, wrapping to the operand after 0.
    #[instruction(name = "ds_dec_u64", opcode = 68)]
    pub type DsDecU64 = Row<DsUpdate<B64>>;
    /// Keeps the lesser of two signed 64-bit integers.
    #[instruction(name = "ds_min_i64", opcode = 69)]
    pub type DsMinI64 = Row<DsUpdate<B64>>;
    /// Keeps the greater of two signed 64-bit integers.
    #[instruction(name = "ds_max_i64", opcode = 70)]
    pub type DsMaxI64 = Row<DsUpdate<B64>>;
    /// Keeps the lesser of two unsigned 64-bit integers.
    #[instruction(name = "ds_min_u64", opcode = 71)]
    pub type DsMinU64 = Row<DsUpdate<B64>>;
    /// Keeps the greater of two unsigned 64-bit integers.
    #[instruction(name = "ds_max_u64", opcode = 72)]
    pub type DsMaxU64 = Row<DsUpdate<B64>>;
    /// Applies a bitwise AND to a 64-bit value.
    #[instruction(name = "ds_and_b64", opcode = 73)]
    pub type DsAndB64 = Row<DsUpdate<B64>>;
    /// Applies a bitwise OR to a 64-bit value.
    #[instruction(name = "ds_or_b64", opcode = 74)]
    pub type DsOrB64 = Row<DsUpdate<B64>>;
    /// Applies a bitwise exclusive OR to a 64-bit value.
    #[instruction(name = "ds_xor_b64", opcode = 75)]
    pub type DsXorB64 = Row<DsUpdate<B64>>;
    /// Clears the bits of a 64-bit value that `data0` has, and sets those of `data1`.
    #[instruction(name = "ds_mskor_b64", opcode = 76)]
    pub type DsMskorB64 = Row<DsUpdate2<B64>>;
    /// Replaces a 64-bit value with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_b64", opcode = 80, requires = !GFX11_UP)]
    pub type DsCmpstB64 = Row<DsUpdate2<B64>>;
    /// Replaces a 64-bit float with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_f64", opcode = 81, requires = !GFX11_UP)]
    pub type DsCmpstF64 = Row<DsUpdate2<B64>>;
    /// Keeps the lesser of two 64-bit floats.
    #[instruction(name = "ds_min_f64", opcode = 82, renamed(GFX12 => "ds_min_num_f64"))]
    pub type DsMinF64 = Row<DsUpdate<B64>>;
    /// Keeps the greater of two 64-bit floats.
    #[instruction(name = "ds_max_f64", opcode = 83, renamed(GFX12 => "ds_max_num_f64"))]
    pub type DsMaxF64 = Row<DsUpdate<B64>>;
    /// Adds to a 64-bit float.
    #[instruction(name = "ds_add_f64", opcode = 92, requires = GFX90A_INSTS)]
    pub type DsAddF64 = Row<DsUpdate<B64>>;
    /// Replaces a 64-bit value with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_b64", opcode = 80, requires = GFX11_UP)]
    pub type DsCmpstoreB64 = Row<DsUpdate2<B64>>;
    /// Replaces a 64-bit float with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_f64", opcode = 81, requires = GFX11)]
    pub type DsCmpstoreF64 = Row<DsUpdate2<B64>>;

    /// Adds to a 64-bit integer. Returns the old value.
    #[instruction(name = "ds_add_rtn_u64", opcode = 96)]
    pub type DsAddRtnU64 = Row<DsFetch<B64>>;
    /// Subtracts from a 64-bit integer. Returns the old value.
    #[instruction(name = "ds_sub_rtn_u64", opcode = 97)]
    pub type DsSubRtnU64 = Row<DsFetch<B64>>;
    /// Replaces a 64-bit integer with the operand minus it. Returns the old value.
    #[instruction(name = "ds_rsub_rtn_u64", opcode = 98)]
    pub type DsRsubRtnU64 = Row<DsFetch<B64>>;
    /// Increments a 64-bit integer, wrapping to 0 after the operand. Returns the old value.
    #[instruction(name = "ds_inc_rtn_u64", opcode = 99)]
    pub type DsIncRtnU64 = Row<DsFetch<B64>>;
    /// Decrements a 64-bit integer, wrapping to the operand after 0. Returns the old value.
    #[instruction(name = "ds_dec_rtn_u64", opcode = 100)]
    pub type DsDecRtnU64 = Row<DsFetch<B64>>;
    /// Keeps the lesser of two signed 64-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_i64", opcode = 101)]
    pub type DsMinRtnI64 = Row<DsFetch<B64>>;
    /// Keeps the greater of two signed 64-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_i64", opcode = 102)]
    pub type DsMaxRtnI64 = Row<DsFetch<B64>>;
    /// Keeps the lesser of two unsigned 64-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_u64", opcode = 103)]
    pub type DsMinRtnU64 = Row<DsFetch<B64>>;
    /// Keeps the greater of two unsigned 64-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_u64", opcode = 104)]
    pub type DsMaxRtnU64 = Row<DsFetch<B64>>;
    /// Applies a bitwise AND to a 64-bit value. Returns the old value.
    #[instruction(name = "ds_and_rtn_b64", opcode = 105)]
    pub type DsAndRtnB64 = Row<DsFetch<B64>>;
    /// Applies a bitwise OR to a 64-bit value. Returns the old value.
    #[instruction(name = "ds_or_rtn_b64", opcode = 106)]
    pub type DsOrRtnB64 = Row<DsFetch<B64>>;
    /// Applies a bitwise exclusive OR to a 64-bit value. Returns the old value.
    #[instruction(name = "ds_xor_rtn_b64", opcode = 107)]
    pub type DsXorRtnB64 = Row<DsFetch<B64>>;
    /// Clears the bits of a 64-bit value that `data0` has, and sets those of `data1`. Returns the old value.
    #[instruction(name = "ds_mskor_rtn_b64", opcode = 108)]
    pub type DsMskorRtnB64 = Row<DsFetch2<B64>>;
    /// Replaces a 64-bit value. Returns the old value.
    #[instruction(name = "ds_wrxchg_rtn_b64", opcode = 109, renamed(GFX11_UP => "ds_storexchg_rtn_b64"))]
    pub type DsWrxchgRtnB64 = Row<DsFetch<B64>>;
    /// Replaces 64 bits at each of two addresses. Returns the old values.
    #[instruction(name = "ds_wrxchg2_rtn_b64", opcode = 110, renamed(GFX11_UP => "ds_storexchg_2addr_rtn_b64"))]
    pub type DsWrxchg2RtnB64 = Row<DsSwapPair<Dwords<4>, B64>>;
    /// Replaces 64 bits at each of two addresses, whose offsets count in steps of 64. Returns the old values.
    #[instruction(name = "ds_wrxchg2st64_rtn_b64", opcode = 111)]
    #[instruction(renamed(GFX11_UP => "ds_storexchg_2addr_stride64_rtn_b64"))]
    pub type DsWrxchg2st64RtnB64 = Row<DsSwapPair<Dwords<4>, B64>>;
    /// Replaces a 64-bit value with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_b64", opcode = 112, requires = !GFX11_UP)]
    pub type DsCmpstRtnB64 = Row<DsFetch2<B64>>;
    /// Replaces a 64-bit float with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_f64", opcode = 113, requires = !GFX11_UP)]
    pub type DsCmpstRtnF64 = Row<DsFetch2<B64>>;
    /// Keeps the lesser of two 64-bit floats. Returns the old value.
    #[instruction(name = "ds_min_rtn_f64", opcode = 114, renamed(GFX12 => "ds_min_num_rtn_f64"))]
    pub type DsMinRtnF64 = Row<DsFetch<B64>>;
    /// Keeps the greater of two 64-bit floats. Returns the old value.
    #[instruction(name = "ds_max_rtn_f64", opcode = 115, renamed(GFX12 => "ds_max_num_rtn_f64"))]
    pub type DsMaxRtnF64 = Row<DsFetch<B64>>;
    /// Replaces each of two 32-bit values whose new one has its top bit set. Returns the old value.
    #[instruction(name = "ds_condxchg32_rtn_b64", opcode = 126, requires = GFX7_UP)]
    pub type DsCondxchg32RtnB64 = Row<DsFetch<B64>>;
    /// Adds to a 64-bit float. Returns the old value.
    #[instruction(name = "ds_add_rtn_f64", opcode = 124, requires = GFX90A_INSTS)]
    pub type DsAddRtnF64 = Row<DsFetch<B64>>;
    /// Replaces a 64-bit value with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_b64", opcode = 112, requires = GFX11_UP)]
    pub type DsCmpstoreRtnB64 = Row<DsFetch2<B64>>;
    /// Replaces a 64-bit float with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_f64", opcode = 113, requires = GFX11)]
    pub type DsCmpstoreRtnF64 = Row<DsFetch2<B64>>;
}
