//! Accesses to global memory.

use crate::format::flat::{
    GlobalAtomic, GlobalCache, GlobalLoad, GlobalLoadByLane, GlobalLoadLds, GlobalStore, GlobalStoreByLane,
};
use base::feature::*;
use base::operand::{B16, B32, B64, Dwords, F32, F64, PkF16};
use base::property::{FLOAT_ATOMIC, HIGH_HALF, LOW_HALF, WRITES_BACK};
use base::reg::M0;

base::instructions! {
    /// The `global_*` instructions.
    pub(crate) static GLOBAL_ACCESSES;

    /// Loads an unsigned byte.
    #[instruction(name = "global_load_ubyte", opcode(GFX9 | GFX11 | GFX12 => 16, GFX10 => 8))]
    #[instruction(renamed(GFX11_UP => "global_load_u8"))]
    pub type GlobalLoadUbyte = Row<GlobalLoad>;
    /// Loads a signed byte.
    #[instruction(name = "global_load_sbyte", opcode(GFX9 | GFX11 | GFX12 => 17, GFX10 => 9))]
    #[instruction(renamed(GFX11_UP => "global_load_i8"))]
    pub type GlobalLoadSbyte = Row<GlobalLoad>;
    /// Loads 16 unsigned bits.
    #[instruction(name = "global_load_ushort", opcode(GFX9 | GFX11 | GFX12 => 18, GFX10 => 10))]
    #[instruction(renamed(GFX11_UP => "global_load_u16"))]
    pub type GlobalLoadUshort = Row<GlobalLoad>;
    /// Loads 16 signed bits.
    #[instruction(name = "global_load_sshort", opcode(GFX9 | GFX11 | GFX12 => 19, GFX10 => 11))]
    #[instruction(renamed(GFX11_UP => "global_load_i16"))]
    pub type GlobalLoadSshort = Row<GlobalLoad>;
    /// Loads 32 bits.
    #[instruction(name = "global_load_dword", opcode(GFX9 | GFX11 | GFX12 => 20, GFX10 => 12))]
    #[instruction(renamed(GFX11_UP => "global_load_b32"))]
    pub type GlobalLoadDword = Row<GlobalLoad>;
    /// Loads 64 bits.
    #[instruction(name = "global_load_dwordx2", opcode(GFX9 | GFX11 | GFX12 => 21, GFX10 => 13))]
    #[instruction(renamed(GFX11_UP => "global_load_b64"))]
    pub type GlobalLoadDwordx2 = Row<GlobalLoad<B64>>;
    /// Loads 96 bits.
    #[instruction(name = "global_load_dwordx3", opcode(GFX9 | GFX11 | GFX12 => 22, GFX10 => 15))]
    #[instruction(renamed(GFX11_UP => "global_load_b96"))]
    pub type GlobalLoadDwordx3 = Row<GlobalLoad<Dwords<3>>>;
    /// Loads 128 bits.
    #[instruction(name = "global_load_dwordx4", opcode(GFX9 | GFX11 | GFX12 => 23, GFX10 => 14))]
    #[instruction(renamed(GFX11_UP => "global_load_b128"))]
    pub type GlobalLoadDwordx4 = Row<GlobalLoad<Dwords<4>>>;

    /// Loads an unsigned byte into the low half of a register.
    #[instruction(name = "global_load_ubyte_d16", opcode(GFX9 | GFX10 => 32, GFX11_UP => 30))]
    #[instruction(renamed(GFX11_UP => "global_load_d16_u8"), properties(LOW_HALF))]
    pub type GlobalLoadUbyteD16 = Row<GlobalLoad<B16>>;
    /// Loads a signed byte into the low half of a register.
    #[instruction(name = "global_load_sbyte_d16", opcode(GFX9 | GFX10 => 34, GFX11_UP => 31))]
    #[instruction(renamed(GFX11_UP => "global_load_d16_i8"), properties(LOW_HALF))]
    pub type GlobalLoadSbyteD16 = Row<GlobalLoad<B16>>;
    /// Loads 16 bits into the low half of a register.
    #[instruction(name = "global_load_short_d16", opcode(GFX9 | GFX10 => 36, GFX11_UP => 32))]
    #[instruction(renamed(GFX11_UP => "global_load_d16_b16"), properties(LOW_HALF))]
    pub type GlobalLoadShortD16 = Row<GlobalLoad<B16>>;

    /// Loads an unsigned byte into the high half of a register.
    #[instruction(name = "global_load_ubyte_d16_hi", opcode = 33, renamed(GFX11_UP => "global_load_d16_hi_u8"))]
    #[instruction(properties(HIGH_HALF))]
    pub type GlobalLoadUbyteD16Hi = Row<GlobalLoad<B16>>;
    /// Loads a signed byte into the high half of a register.
    #[instruction(name = "global_load_sbyte_d16_hi", opcode(GFX9 | GFX10 => 35, GFX11_UP => 34))]
    #[instruction(renamed(GFX11_UP => "global_load_d16_hi_i8"), properties(HIGH_HALF))]
    pub type GlobalLoadSbyteD16Hi = Row<GlobalLoad<B16>>;
    /// Loads 16 bits into the high half of a register.
    #[instruction(name = "global_load_short_d16_hi", opcode(GFX9 | GFX10 => 37, GFX11_UP => 35))]
    #[instruction(renamed(GFX11_UP => "global_load_d16_hi_b16"), properties(HIGH_HALF))]
    pub type GlobalLoadShortD16Hi = Row<GlobalLoad<B16>>;

    /// Stores a byte.
    #[instruction(name = "global_store_byte", opcode = 24, renamed(GFX11_UP => "global_store_b8"))]
    pub type GlobalStoreByte = Row<GlobalStore>;
    /// Stores 16 bits.
    #[instruction(name = "global_store_short", opcode(GFX9 | GFX10 => 26, GFX11_UP => 25))]
    #[instruction(renamed(GFX11_UP => "global_store_b16"))]
    pub type GlobalStoreShort = Row<GlobalStore>;
    /// Stores 32 bits.
    #[instruction(name = "global_store_dword", opcode(GFX9 | GFX10 => 28, GFX11_UP => 26))]
    #[instruction(renamed(GFX11_UP => "global_store_b32"))]
    pub type GlobalStoreDword = Row<GlobalStore>;
    /// Stores 64 bits.
    #[instruction(name = "global_store_dwordx2", opcode(GFX9 | GFX10 => 29, GFX11_UP => 27))]
    #[instruction(renamed(GFX11_UP => "global_store_b64"))]
    pub type GlobalStoreDwordx2 = Row<GlobalStore<B64>>;
    /// Stores 96 bits.
    #[instruction(name = "global_store_dwordx3", opcode(GFX9 => 30, GFX10 => 31, GFX11_UP => 28))]
    #[instruction(renamed(GFX11_UP => "global_store_b96"))]
    pub type GlobalStoreDwordx3 = Row<GlobalStore<Dwords<3>>>;
    /// Stores 128 bits.
    #[instruction(name = "global_store_dwordx4", opcode(GFX9 => 31, GFX10 => 30, GFX11_UP => 29))]
    #[instruction(renamed(GFX11_UP => "global_store_b128"))]
    pub type GlobalStoreDwordx4 = Row<GlobalStore<Dwords<4>>>;

    /// Stores a byte from the high half of a register.
    #[instruction(name = "global_store_byte_d16_hi", opcode(GFX9 | GFX10 => 25, GFX11_UP => 36))]
    #[instruction(renamed(GFX11_UP => "global_store_d16_hi_b8"))]
    pub type GlobalStoreByteD16Hi = Row<GlobalStore>;
    /// Stores 16 bits from the high half of a register.
    #[instruction(name = "global_store_short_d16_hi", opcode(GFX9 | GFX10 => 27, GFX11_UP => 37))]
    #[instruction(renamed(GFX11_UP => "global_store_d16_hi_b16"))]
    pub type GlobalStoreShortD16Hi = Row<GlobalStore>;

    /// Loads an unsigned byte into the local data share.
    #[instruction(name = "global_load_lds_ubyte", opcode(GFX9 & !GFX940_INSTS => 16, GFX940_INSTS => 38, GFX10 => 8))]
    #[instruction(replaced(!GFX940_INSTS => "global_load_ubyte"))]
    pub type GlobalLoadLdsUbyte = Row<GlobalLoadLds>;
    /// Loads a signed byte into the local data share.
    #[instruction(name = "global_load_lds_sbyte", opcode(GFX9 & !GFX940_INSTS => 17, GFX940_INSTS => 39, GFX10 => 9))]
    #[instruction(replaced(!GFX940_INSTS => "global_load_sbyte"))]
    pub type GlobalLoadLdsSbyte = Row<GlobalLoadLds>;
    /// Loads 16 unsigned bits into the local data share.
    #[instruction(name = "global_load_lds_ushort", opcode(GFX9 & !GFX940_INSTS => 18, GFX940_INSTS => 40, GFX10 => 10))]
    #[instruction(replaced(!GFX940_INSTS => "global_load_ushort"))]
    pub type GlobalLoadLdsUshort = Row<GlobalLoadLds>;
    /// Loads 16 signed bits into the local data share.
    #[instruction(name = "global_load_lds_sshort", opcode(GFX9 & !GFX940_INSTS => 19, GFX940_INSTS => 41, GFX10 => 11))]
    #[instruction(replaced(!GFX940_INSTS => "global_load_sshort"))]
    pub type GlobalLoadLdsSshort = Row<GlobalLoadLds>;
    /// Loads 32 bits into the local data share.
    #[instruction(name = "global_load_lds_dword", opcode(GFX9 & !GFX940_INSTS => 20, GFX940_INSTS => 42, GFX10 => 12))]
    #[instruction(replaced(!GFX940_INSTS => "global_load_dword"))]
    pub type GlobalLoadLdsDword = Row<GlobalLoadLds>;
    /// Loads 96 bits into the local data share.
    #[instruction(name = "global_load_lds_dwordx3", opcode = 126, requires = GFX950_INSTS)]
    pub type GlobalLoadLdsDwordx3 = Row<GlobalLoadLds>;
    /// Loads 128 bits into the local data share.
    #[instruction(name = "global_load_lds_dwordx4", opcode = 125, requires = GFX950_INSTS)]
    pub type GlobalLoadLdsDwordx4 = Row<GlobalLoadLds>;

    /// Loads 32 bits for each lane from consecutive addresses.
    #[instruction(name = "global_load_dword_addtid", opcode(GFX10 => 22, GFX11_UP => 40))]
    #[instruction(renamed(GFX11_UP => "global_load_addtid_b32"))]
    pub type GlobalLoadDwordAddtid = Row<GlobalLoadByLane>;
    /// Stores 32 bits from each lane to consecutive addresses.
    #[instruction(name = "global_store_dword_addtid", opcode(GFX10 => 23, GFX11_UP => 41))]
    #[instruction(renamed(GFX11_UP => "global_store_addtid_b32"))]
    pub type GlobalStoreDwordAddtid = Row<GlobalStoreByLane>;
    /// Loads those of 32 registers whose bits are set in `m0`.
    #[instruction(name = "global_load_block", opcode = 83, requires = GFX12, reads(M0))]
    pub type GlobalLoadBlock = Row<GlobalLoad<Dwords<32>>>;
    /// Stores those of 32 registers whose bits are set in `m0`.
    #[instruction(name = "global_store_block", opcode = 84, requires = GFX12, reads(M0))]
    pub type GlobalStoreBlock = Row<GlobalStore<Dwords<32>>>;

    /// Loads a matrix of 16-bit elements and transposes it, in wave32.
    #[instruction(name = "global_load_tr_b128", opcode = 87, requires = GFX12 & WAVE32)]
    #[instruction(llvm = "GLOBAL_LOAD_TR_B128_w32")]
    pub type GlobalLoadTrB128 = Row<GlobalLoad<Dwords<4>>>;
    /// Loads a matrix of 16-bit elements and transposes it, in wave64.
    #[instruction(name = "global_load_tr_b128", opcode = 87, requires = GFX12 & WAVE64)]
    #[instruction(llvm = "GLOBAL_LOAD_TR_B128_w64")]
    pub type GlobalLoadTrB128Wave64 = Row<GlobalLoad<B64>>;
    /// Loads a matrix of 8-bit elements and transposes it, in wave32.
    #[instruction(name = "global_load_tr_b64", opcode = 88, requires = GFX12 & WAVE32, llvm = "GLOBAL_LOAD_TR_B64_w32")]
    pub type GlobalLoadTrB64 = Row<GlobalLoad<B64>>;
    /// Loads a matrix of 8-bit elements and transposes it, in wave64.
    #[instruction(name = "global_load_tr_b64", opcode = 88, requires = GFX12 & WAVE64, llvm = "GLOBAL_LOAD_TR_B64_w64")]
    pub type GlobalLoadTrB64Wave64 = Row<GlobalLoad>;

    /// Replaces a 32-bit value.
    #[instruction(name = "global_atomic_swap", opcode(GFX9 => 64, GFX10 => 48, GFX11_UP => 51))]
    #[instruction(renamed(GFX11_UP => "global_atomic_swap_b32"))]
    pub type GlobalAtomicSwap = Row<GlobalAtomic>;
    /// Replaces a 32-bit value if it equals a given one.
    #[instruction(name = "global_atomic_cmpswap", opcode(GFX9 => 65, GFX10 => 49, GFX11_UP => 52))]
    #[instruction(renamed(GFX11_UP => "global_atomic_cmpswap_b32"))]
    pub type GlobalAtomicCmpswap = Row<GlobalAtomic<B32, B64>>;
    /// Adds to a 32-bit integer.
    #[instruction(name = "global_atomic_add", opcode(GFX9 => 66, GFX10 => 50, GFX11_UP => 53))]
    #[instruction(renamed(GFX11_UP => "global_atomic_add_u32"))]
    pub type GlobalAtomicAdd = Row<GlobalAtomic>;
    /// Subtracts from a 32-bit integer.
    #[instruction(name = "global_atomic_sub", opcode(GFX9 => 67, GFX10 => 51, GFX11_UP => 54))]
    #[instruction(renamed(GFX11_UP => "global_atomic_sub_u32"))]
    pub type GlobalAtomicSub = Row<GlobalAtomic>;
    /// Keeps the lesser of two signed 32-bit integers.
    #[instruction(name = "global_atomic_smin", opcode(GFX9 => 68, GFX10 => 53, GFX11_UP => 56))]
    #[instruction(renamed(GFX11_UP => "global_atomic_min_i32"))]
    pub type GlobalAtomicSmin = Row<GlobalAtomic>;
    /// Keeps the lesser of two unsigned 32-bit integers.
    #[instruction(name = "global_atomic_umin", opcode(GFX9 => 69, GFX10 => 54, GFX11_UP => 57))]
    #[instruction(renamed(GFX11_UP => "global_atomic_min_u32"))]
    pub type GlobalAtomicUmin = Row<GlobalAtomic>;
    /// Keeps the greater of two signed 32-bit integers.
    #[instruction(name = "global_atomic_smax", opcode(GFX9 => 70, GFX10 => 55, GFX11_UP => 58))]
    #[instruction(renamed(GFX11_UP => "global_atomic_max_i32"))]
    pub type GlobalAtomicSmax = Row<GlobalAtomic>;
    /// Keeps the greater of two unsigned 32-bit integers.
    #[instruction(name = "global_atomic_umax", opcode(GFX9 => 71, GFX10 => 56, GFX11_UP => 59))]
    #[instruction(renamed(GFX11_UP => "global_atomic_max_u32"))]
    pub type GlobalAtomicUmax = Row<GlobalAtomic>;
    /// Applies a bitwise AND to a 32-bit value.
    #[instruction(name = "global_atomic_and", opcode(GFX9 => 72, GFX10 => 57, GFX11_UP => 60))]
    #[instruction(renamed(GFX11_UP => "global_atomic_and_b32"))]
    pub type GlobalAtomicAnd = Row<GlobalAtomic>;
    /// Applies a bitwise OR to a 32-bit value.
    #[instruction(name = "global_atomic_or", opcode(GFX9 => 73, GFX10 => 58, GFX11_UP => 61))]
    #[instruction(renamed(GFX11_UP => "global_atomic_or_b32"))]
    pub type GlobalAtomicOr = Row<GlobalAtomic>;
    /// Applies a bitwise exclusive OR to a 32-bit value.
    #[instruction(name = "global_atomic_xor", opcode(GFX9 => 74, GFX10 => 59, GFX11_UP => 62))]
    #[instruction(renamed(GFX11_UP => "global_atomic_xor_b32"))]
    pub type GlobalAtomicXor = Row<GlobalAtomic>;
    /// Increments a 32-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "global_atomic_inc", opcode(GFX9 => 75, GFX10 => 60, GFX11_UP => 63))]
    #[instruction(renamed(GFX11_UP => "global_atomic_inc_u32"))]
    pub type GlobalAtomicInc = Row<GlobalAtomic>;
    /// Decrements a 32-bit integer, wrapping to the operand after 0.
    #[instruction(name = "global_atomic_dec", opcode(GFX9 => 76, GFX10 => 61, GFX11_UP => 64))]
    #[instruction(renamed(GFX11_UP => "global_atomic_dec_u32"))]
    pub type GlobalAtomicDec = Row<GlobalAtomic>;

    /// Replaces a 64-bit value.
    #[instruction(name = "global_atomic_swap_x2", opcode(GFX9 => 96, GFX10 => 80, GFX11_UP => 65))]
    #[instruction(renamed(GFX11_UP => "global_atomic_swap_b64"))]
    pub type GlobalAtomicSwapX2 = Row<GlobalAtomic<B64>>;
    /// Replaces a 64-bit value if it equals a given one.
    #[instruction(name = "global_atomic_cmpswap_x2", opcode(GFX9 => 97, GFX10 => 81, GFX11_UP => 66))]
    #[instruction(renamed(GFX11_UP => "global_atomic_cmpswap_b64"))]
    pub type GlobalAtomicCmpswapX2 = Row<GlobalAtomic<B64, Dwords<4>>>;
    /// Adds to a 64-bit integer.
    #[instruction(name = "global_atomic_add_x2", opcode(GFX9 => 98, GFX10 => 82, GFX11_UP => 67))]
    #[instruction(renamed(GFX11_UP => "global_atomic_add_u64"))]
    pub type GlobalAtomicAddX2 = Row<GlobalAtomic<B64>>;
    /// Subtracts from a 64-bit integer.
    #[instruction(name = "global_atomic_sub_x2", opcode(GFX9 => 99, GFX10 => 83, GFX11_UP => 68))]
    #[instruction(renamed(GFX11_UP => "global_atomic_sub_u64"))]
    pub type GlobalAtomicSubX2 = Row<GlobalAtomic<B64>>;
    /// Keeps the lesser of two signed 64-bit integers.
    #[instruction(name = "global_atomic_smin_x2", opcode(GFX9 => 100, GFX10 => 85, GFX11_UP => 69))]
    #[instruction(renamed(GFX11_UP => "global_atomic_min_i64"))]
    pub type GlobalAtomicSminX2 = Row<GlobalAtomic<B64>>;
    /// Keeps the lesser of two unsigned 64-bit integers.
    #[instruction(name = "global_atomic_umin_x2", opcode(GFX9 => 101, GFX10 => 86, GFX11_UP => 70))]
    #[instruction(renamed(GFX11_UP => "global_atomic_min_u64"))]
    pub type GlobalAtomicUminX2 = Row<GlobalAtomic<B64>>;
    /// Keeps the greater of two signed 64-bit integers.
    #[instruction(name = "global_atomic_smax_x2", opcode(GFX9 => 102, GFX10 => 87, GFX11_UP => 71))]
    #[instruction(renamed(GFX11_UP => "global_atomic_max_i64"))]
    pub type GlobalAtomicSmaxX2 = Row<GlobalAtomic<B64>>;
    /// Keeps the greater of two unsigned 64-bit integers.
    #[instruction(name = "global_atomic_umax_x2", opcode(GFX9 => 103, GFX10 => 88, GFX11_UP => 72))]
    #[instruction(renamed(GFX11_UP => "global_atomic_max_u64"))]
    pub type GlobalAtomicUmaxX2 = Row<GlobalAtomic<B64>>;
    /// Applies a bitwise AND to a 64-bit value.
    #[instruction(name = "global_atomic_and_x2", opcode(GFX9 => 104, GFX10 => 89, GFX11_UP => 73))]
    #[instruction(renamed(GFX11_UP => "global_atomic_and_b64"))]
    pub type GlobalAtomicAndX2 = Row<GlobalAtomic<B64>>;
    /// Applies a bitwise OR to a 64-bit value.
    #[instruction(name = "global_atomic_or_x2", opcode(GFX9 => 105, GFX10 => 90, GFX11_UP => 74))]
    #[instruction(renamed(GFX11_UP => "global_atomic_or_b64"))]
    pub type GlobalAtomicOrX2 = Row<GlobalAtomic<B64>>;
    /// Applies a bitwise exclusive OR to a 64-bit value.
    #[instruction(name = "global_atomic_xor_x2", opcode(GFX9 => 106, GFX10 => 91, GFX11_UP => 75))]
    #[instruction(renamed(GFX11_UP => "global_atomic_xor_b64"))]
    pub type GlobalAtomicXorX2 = Row<GlobalAtomic<B64>>;
    /// Increments a 64-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "global_atomic_inc_x2", opcode(GFX9 => 107, GFX10 => 92, GFX11_UP => 76))]
    #[instruction(renamed(GFX11_UP => "global_atomic_inc_u64"))]
    pub type GlobalAtomicIncX2 = Row<GlobalAtomic<B64>>;
    /// Decrements a 64-bit integer, wrapping to the operand after 0.
    #[instruction(name = "global_atomic_dec_x2", opcode(GFX9 => 108, GFX10 => 93, GFX11_UP => 77))]
    #[instruction(renamed(GFX11_UP => "global_atomic_dec_u64"))]
    pub type GlobalAtomicDecX2 = Row<GlobalAtomic<B64>>;

    /// Subtracts from an unsigned 32-bit integer, stopping at 0.
    #[instruction(name = "global_atomic_csub", opcode(GFX10 => 52, GFX11_UP => 55), requires = GFX10_B_ENCODING)]
    #[instruction(renamed(GFX11_UP => "global_atomic_csub_u32", GFX12 => "global_atomic_sub_clamp_u32"))]
    pub type GlobalAtomicCsub = Row<GlobalAtomic>;
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap.
    #[instruction(name = "global_atomic_cond_sub_u32", opcode = 80, requires = GFX12)]
    pub type GlobalAtomicCondSubU32 = Row<GlobalAtomic>;
    /// Adds to a counter if the sequence number beside it matches, and advances that.
    #[instruction(name = "global_atomic_ordered_add_b64", opcode = 115, requires = GFX12)]
    pub type GlobalAtomicOrderedAddB64 = Row<GlobalAtomic<B64>>;

    /// Replaces a 32-bit float if it equals a given one.
    #[instruction(name = "global_atomic_fcmpswap", opcode(GFX10 => 62, GFX11 => 80))]
    #[instruction(renamed(GFX11_UP => "global_atomic_cmpswap_f32"), properties(FLOAT_ATOMIC))]
    pub type GlobalAtomicFcmpswap = Row<GlobalAtomic<B32, B64>>;
    /// Keeps the lesser of two 32-bit floats.
    #[instruction(name = "global_atomic_fmin", opcode(GFX10 => 63, GFX11_UP => 81), properties(FLOAT_ATOMIC))]
    #[instruction(renamed(GFX11_UP => "global_atomic_min_f32", GFX12 => "global_atomic_min_num_f32"))]
    pub type GlobalAtomicFmin = Row<GlobalAtomic>;
    /// Keeps the greater of two 32-bit floats.
    #[instruction(name = "global_atomic_fmax", opcode(GFX10 => 64, GFX11_UP => 82), properties(FLOAT_ATOMIC))]
    #[instruction(renamed(GFX11_UP => "global_atomic_max_f32", GFX12 => "global_atomic_max_num_f32"))]
    pub type GlobalAtomicFmax = Row<GlobalAtomic>;
    /// Replaces a 64-bit float if it equals a given one.
    #[instruction(name = "global_atomic_fcmpswap_x2", opcode = 94, requires = GFX10, properties(FLOAT_ATOMIC))]
    pub type GlobalAtomicFcmpswapX2 = Row<GlobalAtomic<B64, Dwords<4>>>;
    /// Keeps the lesser of two 64-bit floats.
    #[instruction(name = "global_atomic_min_f64", opcode(GFX9 => 80, GFX10 => 95), requires = !GFX9 | GFX90A_INSTS)]
    #[instruction(replaced(!GFX9 => "global_atomic_fmin_x2"))]
    pub type GlobalAtomicMinF64 = Row<GlobalAtomic<F64>>;
    /// Keeps the greater of two 64-bit floats.
    #[instruction(name = "global_atomic_max_f64", opcode(GFX9 => 81, GFX10 => 96), requires = !GFX9 | GFX90A_INSTS)]
    #[instruction(replaced(!GFX9 => "global_atomic_fmax_x2"))]
    pub type GlobalAtomicMaxF64 = Row<GlobalAtomic<F64>>;
    /// Adds to a 32-bit float.
    #[instruction(name = "global_atomic_add_f32", opcode(GFX9 => 77, GFX11_UP => 86))]
    #[instruction(requires = ATOMIC_FADD_NO_RTN_INSTS)]
    pub type GlobalAtomicAddF32 = Row<GlobalAtomic<F32>>;
    /// Adds to a 64-bit float.
    #[instruction(name = "global_atomic_add_f64", opcode = 79, requires = FLAT_BUFFER_GLOBAL_FADD_F64_INST)]
    pub type GlobalAtomicAddF64 = Row<GlobalAtomic<F64>>;
    /// Adds to a pair of half-precision floats.
    #[instruction(name = "global_atomic_pk_add_f16", opcode(GFX9 => 78, GFX12 => 89), requires = MAI_INSTS | GFX12)]
    pub type GlobalAtomicPkAddF16 = Row<GlobalAtomic<PkF16>>;
    /// Adds to a pair of brain floats.
    #[instruction(name = "global_atomic_pk_add_bf16", opcode(GFX9 => 82, GFX12 => 90))]
    #[instruction(requires = ATOMIC_GLOBAL_PK_ADD_BF16_INST)]
    pub type GlobalAtomicPkAddBf16 = Row<GlobalAtomic>;

    /// Invalidates caches.
    #[instruction(name = "global_inv", opcode = 43)]
    pub type GlobalInv = Row<GlobalCache>;
    /// Writes caches back.
    #[instruction(name = "global_wb", opcode = 44, properties(WRITES_BACK))]
    pub type GlobalWb = Row<GlobalCache>;
    /// Writes caches back and invalidates them.
    #[instruction(name = "global_wbinv", opcode = 79, properties(WRITES_BACK))]
    pub type GlobalWbinv = Row<GlobalCache>;
}
