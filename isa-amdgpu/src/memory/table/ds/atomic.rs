//! Atomic operations. Those with `rtn` in their name return the old value.

use crate::feature::*;
use crate::memory::format::ds::{DsFetch, DsFetch2, DsSwapPair, DsUpdate, DsUpdate2};
use crate::operand::{B32, B64, Dwords};

instructions! {
    /// The atomic operations on the data shares.
    pub(crate) static DS_ATOMICS, each(flags(load, store));

    /// Adds to a 32-bit integer.
    #[instruction(name = "ds_add_u32", opcode = 0)]
    pub struct DsAddU32(pub DsUpdate);
    /// Subtracts from a 32-bit integer.
    #[instruction(name = "ds_sub_u32", opcode = 1)]
    pub struct DsSubU32(pub DsUpdate);
    /// Replaces a 32-bit integer with the operand minus it.
    #[instruction(name = "ds_rsub_u32", opcode = 2)]
    pub struct DsRsubU32(pub DsUpdate);
    /// Increments a 32-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "ds_inc_u32", opcode = 3)]
    pub struct DsIncU32(pub DsUpdate);
    /// Decrements a 32-bit integer, wrapping to the operand after 0.
    #[instruction(name = "ds_dec_u32", opcode = 4)]
    pub struct DsDecU32(pub DsUpdate);
    /// Keeps the lesser of two signed 32-bit integers.
    #[instruction(name = "ds_min_i32", opcode = 5)]
    pub struct DsMinI32(pub DsUpdate);
    /// Keeps the greater of two signed 32-bit integers.
    #[instruction(name = "ds_max_i32", opcode = 6)]
    pub struct DsMaxI32(pub DsUpdate);
    /// Keeps the lesser of two unsigned 32-bit integers.
    #[instruction(name = "ds_min_u32", opcode = 7)]
    pub struct DsMinU32(pub DsUpdate);
    /// Keeps the greater of two unsigned 32-bit integers.
    #[instruction(name = "ds_max_u32", opcode = 8)]
    pub struct DsMaxU32(pub DsUpdate);
    /// Applies a bitwise AND to a 32-bit value.
    #[instruction(name = "ds_and_b32", opcode = 9)]
    pub struct DsAndB32(pub DsUpdate);
    /// Applies a bitwise OR to a 32-bit value.
    #[instruction(name = "ds_or_b32", opcode = 10)]
    pub struct DsOrB32(pub DsUpdate);
    /// Applies a bitwise exclusive OR to a 32-bit value.
    #[instruction(name = "ds_xor_b32", opcode = 11)]
    pub struct DsXorB32(pub DsUpdate);
    /// Clears the bits of a 32-bit value that `data0` has, and sets those of `data1`.
    #[instruction(name = "ds_mskor_b32", opcode = 12)]
    pub struct DsMskorB32(pub DsUpdate2);
    /// Replaces a 32-bit value with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_b32", opcode = 16, requires = !GFX11_UP)]
    pub struct DsCmpstB32(pub DsUpdate2);
    /// Replaces a 32-bit float with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_f32", opcode = 17, requires = !GFX11_UP)]
    pub struct DsCmpstF32(pub DsUpdate2);
    /// Keeps the lesser of two 32-bit floats.
    #[instruction(name = "ds_min_f32", opcode = 18, renamed(GFX12 => "ds_min_num_f32"))]
    pub struct DsMinF32(pub DsUpdate);
    /// Keeps the greater of two 32-bit floats.
    #[instruction(name = "ds_max_f32", opcode = 19, renamed(GFX12 => "ds_max_num_f32"))]
    pub struct DsMaxF32(pub DsUpdate);
    /// Adds to a 32-bit float.
    #[instruction(name = "ds_add_f32", opcode = 21, requires = GFX8_UP)]
    pub struct DsAddF32(pub DsUpdate);
    /// Adds to a pair of half-precision floats.
    #[instruction(name = "ds_pk_add_f16", opcode(GFX9 => 23, GFX12 => 154), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub struct DsPkAddF16(pub DsUpdate);
    /// Adds to a pair of brain floats.
    #[instruction(name = "ds_pk_add_bf16", opcode(GFX9 => 24, GFX12 => 155), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub struct DsPkAddBf16(pub DsUpdate);
    /// Replaces a 32-bit value with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_b32", opcode = 16, requires = GFX11_UP)]
    pub struct DsCmpstoreB32(pub DsUpdate2);
    /// Replaces a 32-bit float with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_f32", opcode = 17, requires = GFX11)]
    pub struct DsCmpstoreF32(pub DsUpdate2);
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap.
    #[instruction(name = "ds_cond_sub_u32", opcode = 152, requires = GFX12)]
    pub struct DsCondSubU32(pub DsUpdate);
    /// Subtracts from an unsigned 32-bit integer, stopping at 0.
    #[instruction(name = "ds_sub_clamp_u32", opcode = 153, requires = GFX12)]
    pub struct DsSubClampU32(pub DsUpdate);

    /// Adds to a 32-bit integer. Returns the old value.
    #[instruction(name = "ds_add_rtn_u32", opcode = 32)]
    pub struct DsAddRtnU32(pub DsFetch);
    /// Subtracts from a 32-bit integer. Returns the old value.
    #[instruction(name = "ds_sub_rtn_u32", opcode = 33)]
    pub struct DsSubRtnU32(pub DsFetch);
    /// Replaces a 32-bit integer with the operand minus it. Returns the old value.
    #[instruction(name = "ds_rsub_rtn_u32", opcode = 34)]
    pub struct DsRsubRtnU32(pub DsFetch);
    /// Increments a 32-bit integer, wrapping to 0 after the operand. Returns the old value.
    #[instruction(name = "ds_inc_rtn_u32", opcode = 35)]
    pub struct DsIncRtnU32(pub DsFetch);
    /// Decrements a 32-bit integer, wrapping to the operand after 0. Returns the old value.
    #[instruction(name = "ds_dec_rtn_u32", opcode = 36)]
    pub struct DsDecRtnU32(pub DsFetch);
    /// Keeps the lesser of two signed 32-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_i32", opcode = 37)]
    pub struct DsMinRtnI32(pub DsFetch);
    /// Keeps the greater of two signed 32-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_i32", opcode = 38)]
    pub struct DsMaxRtnI32(pub DsFetch);
    /// Keeps the lesser of two unsigned 32-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_u32", opcode = 39)]
    pub struct DsMinRtnU32(pub DsFetch);
    /// Keeps the greater of two unsigned 32-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_u32", opcode = 40)]
    pub struct DsMaxRtnU32(pub DsFetch);
    /// Applies a bitwise AND to a 32-bit value. Returns the old value.
    #[instruction(name = "ds_and_rtn_b32", opcode = 41)]
    pub struct DsAndRtnB32(pub DsFetch);
    /// Applies a bitwise OR to a 32-bit value. Returns the old value.
    #[instruction(name = "ds_or_rtn_b32", opcode = 42)]
    pub struct DsOrRtnB32(pub DsFetch);
    /// Applies a bitwise exclusive OR to a 32-bit value. Returns the old value.
    #[instruction(name = "ds_xor_rtn_b32", opcode = 43)]
    pub struct DsXorRtnB32(pub DsFetch);
    /// Clears the bits of a 32-bit value that `data0` has, and sets those of `data1`. Returns the old value.
    #[instruction(name = "ds_mskor_rtn_b32", opcode = 44)]
    pub struct DsMskorRtnB32(pub DsFetch2);
    /// Replaces a 32-bit value. Returns the old value.
    #[instruction(name = "ds_wrxchg_rtn_b32", opcode = 45, renamed(GFX11_UP => "ds_storexchg_rtn_b32"))]
    pub struct DsWrxchgRtnB32(pub DsFetch);
    /// Replaces 32 bits at each of two addresses. Returns the old values.
    #[instruction(name = "ds_wrxchg2_rtn_b32", opcode = 46, renamed(GFX11_UP => "ds_storexchg_2addr_rtn_b32"))]
    pub struct DsWrxchg2RtnB32(pub DsSwapPair<B64, B32>);
    /// Replaces 32 bits at each of two addresses, whose offsets count in steps of 64. Returns the old values.
    #[instruction(name = "ds_wrxchg2st64_rtn_b32", opcode = 47)]
    #[instruction(renamed(GFX11_UP => "ds_storexchg_2addr_stride64_rtn_b32"))]
    pub struct DsWrxchg2st64RtnB32(pub DsSwapPair<B64, B32>);
    /// Replaces a 32-bit value with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_b32", opcode = 48, requires = !GFX11_UP)]
    pub struct DsCmpstRtnB32(pub DsFetch2);
    /// Replaces a 32-bit float with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_f32", opcode = 49, requires = !GFX11_UP)]
    pub struct DsCmpstRtnF32(pub DsFetch2);
    /// Keeps the lesser of two 32-bit floats. Returns the old value.
    #[instruction(name = "ds_min_rtn_f32", opcode = 50, renamed(GFX12 => "ds_min_num_rtn_f32"))]
    pub struct DsMinRtnF32(pub DsFetch);
    /// Keeps the greater of two 32-bit floats. Returns the old value.
    #[instruction(name = "ds_max_rtn_f32", opcode = 51, renamed(GFX12 => "ds_max_num_rtn_f32"))]
    pub struct DsMaxRtnF32(pub DsFetch);
    /// Subtracts `data0` from an unsigned 32-bit integer, or adds `data1` if that would wrap. Returns the old value.
    #[instruction(name = "ds_wrap_rtn_b32", opcode = 52, requires = GFX7 | GFX8 | GFX9 | GFX10 | GFX11)]
    pub struct DsWrapRtnB32(pub DsFetch2);
    /// Adds to a 32-bit float. Returns the old value.
    #[instruction(name = "ds_add_rtn_f32", opcode(GFX8 | GFX9 => 53, GFX10 => 85, GFX11_UP => 121))]
    pub struct DsAddRtnF32(pub DsFetch);
    /// Adds to a pair of half-precision floats. Returns the old value.
    #[instruction(name = "ds_pk_add_rtn_f16", opcode(GFX9 => 183, GFX12 => 170), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub struct DsPkAddRtnF16(pub DsFetch);
    /// Adds to a pair of brain floats. Returns the old value.
    #[instruction(name = "ds_pk_add_rtn_bf16", opcode(GFX9 => 184, GFX12 => 171), requires = ATOMIC_DS_PK_ADD_16_INSTS)]
    pub struct DsPkAddRtnBf16(pub DsFetch);
    /// Replaces a 32-bit value with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_b32", opcode = 48, requires = GFX11_UP)]
    pub struct DsCmpstoreRtnB32(pub DsFetch2);
    /// Replaces a 32-bit float with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_f32", opcode = 49, requires = GFX11)]
    pub struct DsCmpstoreRtnF32(pub DsFetch2);
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap. Returns the old value.
    #[instruction(name = "ds_cond_sub_rtn_u32", opcode = 168, requires = GFX12)]
    pub struct DsCondSubRtnU32(pub DsFetch);
    /// Subtracts from an unsigned 32-bit integer, stopping at 0. Returns the old value.
    #[instruction(name = "ds_sub_clamp_rtn_u32", opcode = 169, requires = GFX12)]
    pub struct DsSubClampRtnU32(pub DsFetch);

    /// Adds to a 64-bit integer.
    #[instruction(name = "ds_add_u64", opcode = 64)]
    pub struct DsAddU64(pub DsUpdate<B64>);
    /// Subtracts from a 64-bit integer.
    #[instruction(name = "ds_sub_u64", opcode = 65)]
    pub struct DsSubU64(pub DsUpdate<B64>);
    /// Replaces a 64-bit integer with the operand minus it.
    #[instruction(name = "ds_rsub_u64", opcode = 66)]
    pub struct DsRsubU64(pub DsUpdate<B64>);
    /// Increments a 64-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "ds_inc_u64", opcode = 67)]
    pub struct DsIncU64(pub DsUpdate<B64>);
    /// Decrements a 64-bit integer, wrapping to the operand after 0.
    #[instruction(name = "ds_dec_u64", opcode = 68)]
    pub struct DsDecU64(pub DsUpdate<B64>);
    /// Keeps the lesser of two signed 64-bit integers.
    #[instruction(name = "ds_min_i64", opcode = 69)]
    pub struct DsMinI64(pub DsUpdate<B64>);
    /// Keeps the greater of two signed 64-bit integers.
    #[instruction(name = "ds_max_i64", opcode = 70)]
    pub struct DsMaxI64(pub DsUpdate<B64>);
    /// Keeps the lesser of two unsigned 64-bit integers.
    #[instruction(name = "ds_min_u64", opcode = 71)]
    pub struct DsMinU64(pub DsUpdate<B64>);
    /// Keeps the greater of two unsigned 64-bit integers.
    #[instruction(name = "ds_max_u64", opcode = 72)]
    pub struct DsMaxU64(pub DsUpdate<B64>);
    /// Applies a bitwise AND to a 64-bit value.
    #[instruction(name = "ds_and_b64", opcode = 73)]
    pub struct DsAndB64(pub DsUpdate<B64>);
    /// Applies a bitwise OR to a 64-bit value.
    #[instruction(name = "ds_or_b64", opcode = 74)]
    pub struct DsOrB64(pub DsUpdate<B64>);
    /// Applies a bitwise exclusive OR to a 64-bit value.
    #[instruction(name = "ds_xor_b64", opcode = 75)]
    pub struct DsXorB64(pub DsUpdate<B64>);
    /// Clears the bits of a 64-bit value that `data0` has, and sets those of `data1`.
    #[instruction(name = "ds_mskor_b64", opcode = 76)]
    pub struct DsMskorB64(pub DsUpdate2<B64>);
    /// Replaces a 64-bit value with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_b64", opcode = 80, requires = !GFX11_UP)]
    pub struct DsCmpstB64(pub DsUpdate2<B64>);
    /// Replaces a 64-bit float with `data1` if it equals `data0`.
    #[instruction(name = "ds_cmpst_f64", opcode = 81, requires = !GFX11_UP)]
    pub struct DsCmpstF64(pub DsUpdate2<B64>);
    /// Keeps the lesser of two 64-bit floats.
    #[instruction(name = "ds_min_f64", opcode = 82, renamed(GFX12 => "ds_min_num_f64"))]
    pub struct DsMinF64(pub DsUpdate<B64>);
    /// Keeps the greater of two 64-bit floats.
    #[instruction(name = "ds_max_f64", opcode = 83, renamed(GFX12 => "ds_max_num_f64"))]
    pub struct DsMaxF64(pub DsUpdate<B64>);
    /// Adds to a 64-bit float.
    #[instruction(name = "ds_add_f64", opcode = 92, requires = GFX90A_INSTS)]
    pub struct DsAddF64(pub DsUpdate<B64>);
    /// Replaces a 64-bit value with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_b64", opcode = 80, requires = GFX11_UP)]
    pub struct DsCmpstoreB64(pub DsUpdate2<B64>);
    /// Replaces a 64-bit float with `data0` if it equals `data1`.
    #[instruction(name = "ds_cmpstore_f64", opcode = 81, requires = GFX11)]
    pub struct DsCmpstoreF64(pub DsUpdate2<B64>);

    /// Adds to a 64-bit integer. Returns the old value.
    #[instruction(name = "ds_add_rtn_u64", opcode = 96)]
    pub struct DsAddRtnU64(pub DsFetch<B64>);
    /// Subtracts from a 64-bit integer. Returns the old value.
    #[instruction(name = "ds_sub_rtn_u64", opcode = 97)]
    pub struct DsSubRtnU64(pub DsFetch<B64>);
    /// Replaces a 64-bit integer with the operand minus it. Returns the old value.
    #[instruction(name = "ds_rsub_rtn_u64", opcode = 98)]
    pub struct DsRsubRtnU64(pub DsFetch<B64>);
    /// Increments a 64-bit integer, wrapping to 0 after the operand. Returns the old value.
    #[instruction(name = "ds_inc_rtn_u64", opcode = 99)]
    pub struct DsIncRtnU64(pub DsFetch<B64>);
    /// Decrements a 64-bit integer, wrapping to the operand after 0. Returns the old value.
    #[instruction(name = "ds_dec_rtn_u64", opcode = 100)]
    pub struct DsDecRtnU64(pub DsFetch<B64>);
    /// Keeps the lesser of two signed 64-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_i64", opcode = 101)]
    pub struct DsMinRtnI64(pub DsFetch<B64>);
    /// Keeps the greater of two signed 64-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_i64", opcode = 102)]
    pub struct DsMaxRtnI64(pub DsFetch<B64>);
    /// Keeps the lesser of two unsigned 64-bit integers. Returns the old value.
    #[instruction(name = "ds_min_rtn_u64", opcode = 103)]
    pub struct DsMinRtnU64(pub DsFetch<B64>);
    /// Keeps the greater of two unsigned 64-bit integers. Returns the old value.
    #[instruction(name = "ds_max_rtn_u64", opcode = 104)]
    pub struct DsMaxRtnU64(pub DsFetch<B64>);
    /// Applies a bitwise AND to a 64-bit value. Returns the old value.
    #[instruction(name = "ds_and_rtn_b64", opcode = 105)]
    pub struct DsAndRtnB64(pub DsFetch<B64>);
    /// Applies a bitwise OR to a 64-bit value. Returns the old value.
    #[instruction(name = "ds_or_rtn_b64", opcode = 106)]
    pub struct DsOrRtnB64(pub DsFetch<B64>);
    /// Applies a bitwise exclusive OR to a 64-bit value. Returns the old value.
    #[instruction(name = "ds_xor_rtn_b64", opcode = 107)]
    pub struct DsXorRtnB64(pub DsFetch<B64>);
    /// Clears the bits of a 64-bit value that `data0` has, and sets those of `data1`. Returns the old value.
    #[instruction(name = "ds_mskor_rtn_b64", opcode = 108)]
    pub struct DsMskorRtnB64(pub DsFetch2<B64>);
    /// Replaces a 64-bit value. Returns the old value.
    #[instruction(name = "ds_wrxchg_rtn_b64", opcode = 109, renamed(GFX11_UP => "ds_storexchg_rtn_b64"))]
    pub struct DsWrxchgRtnB64(pub DsFetch<B64>);
    /// Replaces 64 bits at each of two addresses. Returns the old values.
    #[instruction(name = "ds_wrxchg2_rtn_b64", opcode = 110, renamed(GFX11_UP => "ds_storexchg_2addr_rtn_b64"))]
    pub struct DsWrxchg2RtnB64(pub DsSwapPair<Dwords<4>, B64>);
    /// Replaces 64 bits at each of two addresses, whose offsets count in steps of 64. Returns the old values.
    #[instruction(name = "ds_wrxchg2st64_rtn_b64", opcode = 111)]
    #[instruction(renamed(GFX11_UP => "ds_storexchg_2addr_stride64_rtn_b64"))]
    pub struct DsWrxchg2st64RtnB64(pub DsSwapPair<Dwords<4>, B64>);
    /// Replaces a 64-bit value with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_b64", opcode = 112, requires = !GFX11_UP)]
    pub struct DsCmpstRtnB64(pub DsFetch2<B64>);
    /// Replaces a 64-bit float with `data1` if it equals `data0`. Returns the old value.
    #[instruction(name = "ds_cmpst_rtn_f64", opcode = 113, requires = !GFX11_UP)]
    pub struct DsCmpstRtnF64(pub DsFetch2<B64>);
    /// Keeps the lesser of two 64-bit floats. Returns the old value.
    #[instruction(name = "ds_min_rtn_f64", opcode = 114, renamed(GFX12 => "ds_min_num_rtn_f64"))]
    pub struct DsMinRtnF64(pub DsFetch<B64>);
    /// Keeps the greater of two 64-bit floats. Returns the old value.
    #[instruction(name = "ds_max_rtn_f64", opcode = 115, renamed(GFX12 => "ds_max_num_rtn_f64"))]
    pub struct DsMaxRtnF64(pub DsFetch<B64>);
    /// Replaces each of two 32-bit values whose new one has its top bit set. Returns the old value.
    #[instruction(name = "ds_condxchg32_rtn_b64", opcode = 126, requires = GFX7_UP)]
    pub struct DsCondxchg32RtnB64(pub DsFetch<B64>);
    /// Adds to a 64-bit float. Returns the old value.
    #[instruction(name = "ds_add_rtn_f64", opcode = 124, requires = GFX90A_INSTS)]
    pub struct DsAddRtnF64(pub DsFetch<B64>);
    /// Replaces a 64-bit value with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_b64", opcode = 112, requires = GFX11_UP)]
    pub struct DsCmpstoreRtnB64(pub DsFetch2<B64>);
    /// Replaces a 64-bit float with `data0` if it equals `data1`. Returns the old value.
    #[instruction(name = "ds_cmpstore_rtn_f64", opcode = 113, requires = GFX11)]
    pub struct DsCmpstoreRtnF64(pub DsFetch2<B64>);
}
