//! Accesses whose address says which address space it is in.

use crate::format::flat::{FlatAtomic, FlatLoad, FlatStore};
use base::feature::*;
use base::operand::{B16, B32, B64, Dwords, F32, F64, PkF16};
use base::property::{FLOAT_ATOMIC, HIGH_HALF, LOW_HALF};

base::instructions! {
    /// The `flat_*` instructions.
    pub(crate) static FLAT_ACCESSES;

    /// Loads an unsigned byte.
    #[instruction(name = "flat_load_ubyte", opcode(GFX7 | GFX10 => 8, GFX8 | GFX9 | GFX11 | GFX12 => 16))]
    #[instruction(renamed(GFX11_UP => "flat_load_u8"))]
    pub type FlatLoadUbyte = Row<FlatLoad>;
    /// Loads a signed byte.
    #[instruction(name = "flat_load_sbyte", opcode(GFX7 | GFX10 => 9, GFX8 | GFX9 | GFX11 | GFX12 => 17))]
    #[instruction(renamed(GFX11_UP => "flat_load_i8"))]
    pub type FlatLoadSbyte = Row<FlatLoad>;
    /// Loads 16 unsigned bits.
    #[instruction(name = "flat_load_ushort", opcode(GFX7 | GFX10 => 10, GFX8 | GFX9 | GFX11 | GFX12 => 18))]
    #[instruction(renamed(GFX11_UP => "flat_load_u16"))]
    pub type FlatLoadUshort = Row<FlatLoad>;
    /// Loads 16 signed bits.
    #[instruction(name = "flat_load_sshort", opcode(GFX7 | GFX10 => 11, GFX8 | GFX9 | GFX11 | GFX12 => 19))]
    #[instruction(renamed(GFX11_UP => "flat_load_i16"))]
    pub type FlatLoadSshort = Row<FlatLoad>;
    /// Loads 32 bits.
    #[instruction(name = "flat_load_dword", opcode(GFX7 | GFX10 => 12, GFX8 | GFX9 | GFX11 | GFX12 => 20))]
    #[instruction(renamed(GFX11_UP => "flat_load_b32"))]
    pub type FlatLoadDword = Row<FlatLoad>;
    /// Loads 64 bits.
    #[instruction(name = "flat_load_dwordx2", opcode(GFX7 | GFX10 => 13, GFX8 | GFX9 | GFX11 | GFX12 => 21))]
    #[instruction(renamed(GFX11_UP => "flat_load_b64"))]
    pub type FlatLoadDwordx2 = Row<FlatLoad<B64>>;
    /// Loads 96 bits.
    #[instruction(name = "flat_load_dwordx3", opcode(GFX7 | GFX10 => 15, GFX8 | GFX9 | GFX11 | GFX12 => 22))]
    #[instruction(renamed(GFX11_UP => "flat_load_b96"))]
    pub type FlatLoadDwordx3 = Row<FlatLoad<Dwords<3>>>;
    /// Loads 128 bits.
    #[instruction(name = "flat_load_dwordx4", opcode(GFX7 | GFX10 => 14, GFX8 | GFX9 | GFX11 | GFX12 => 23))]
    #[instruction(renamed(GFX11_UP => "flat_load_b128"))]
    pub type FlatLoadDwordx4 = Row<FlatLoad<Dwords<4>>>;

    /// Loads an unsigned byte into the low half of a register.
    #[instruction(name = "flat_load_ubyte_d16", opcode(GFX9 | GFX10 => 32, GFX11_UP => 30))]
    #[instruction(renamed(GFX11_UP => "flat_load_d16_u8"), properties(LOW_HALF))]
    pub type FlatLoadUbyteD16 = Row<FlatLoad<B16>>;
    /// Loads a signed byte into the low half of a register.
    #[instruction(name = "flat_load_sbyte_d16", opcode(GFX9 | GFX10 => 34, GFX11_UP => 31))]
    #[instruction(renamed(GFX11_UP => "flat_load_d16_i8"), properties(LOW_HALF))]
    pub type FlatLoadSbyteD16 = Row<FlatLoad<B16>>;
    /// Loads 16 bits into the low half of a register.
    #[instruction(name = "flat_load_short_d16", opcode(GFX9 | GFX10 => 36, GFX11_UP => 32))]
    #[instruction(renamed(GFX11_UP => "flat_load_d16_b16"), properties(LOW_HALF))]
    pub type FlatLoadShortD16 = Row<FlatLoad<B16>>;

    /// Loads an unsigned byte into the high half of a register.
    #[instruction(name = "flat_load_ubyte_d16_hi", opcode = 33, requires = GFX9_UP)]
    #[instruction(renamed(GFX11_UP => "flat_load_d16_hi_u8"), properties(HIGH_HALF))]
    pub type FlatLoadUbyteD16Hi = Row<FlatLoad<B16>>;
    /// Loads a signed byte into the high half of a register.
    #[instruction(name = "flat_load_sbyte_d16_hi", opcode(GFX9 | GFX10 => 35, GFX11_UP => 34))]
    #[instruction(renamed(GFX11_UP => "flat_load_d16_hi_i8"), properties(HIGH_HALF))]
    pub type FlatLoadSbyteD16Hi = Row<FlatLoad<B16>>;
    /// Loads 16 bits into the high half of a register.
    #[instruction(name = "flat_load_short_d16_hi", opcode(GFX9 | GFX10 => 37, GFX11_UP => 35))]
    #[instruction(renamed(GFX11_UP => "flat_load_d16_hi_b16"), properties(HIGH_HALF))]
    pub type FlatLoadShortD16Hi = Row<FlatLoad<B16>>;

    /// Stores a byte.
    #[instruction(name = "flat_store_byte", opcode = 24, renamed(GFX11_UP => "flat_store_b8"))]
    pub type FlatStoreByte = Row<FlatStore>;
    /// Stores 16 bits.
    #[instruction(name = "flat_store_short", opcode(GFX7 | GFX8 | GFX9 | GFX10 => 26, GFX11_UP => 25))]
    #[instruction(renamed(GFX11_UP => "flat_store_b16"))]
    pub type FlatStoreShort = Row<FlatStore>;
    /// Stores 32 bits.
    #[instruction(name = "flat_store_dword", opcode(GFX7 | GFX8 | GFX9 | GFX10 => 28, GFX11_UP => 26))]
    #[instruction(renamed(GFX11_UP => "flat_store_b32"))]
    pub type FlatStoreDword = Row<FlatStore>;
    /// Stores 64 bits.
    #[instruction(name = "flat_store_dwordx2", opcode(GFX7 | GFX8 | GFX9 | GFX10 => 29, GFX11_UP => 27))]
    #[instruction(renamed(GFX11_UP => "flat_store_b64"))]
    pub type FlatStoreDwordx2 = Row<FlatStore<B64>>;
    /// Stores 96 bits.
    #[instruction(name = "flat_store_dwordx3", opcode(GFX7 | GFX10 => 31, GFX8 | GFX9 => 30, GFX11_UP => 28))]
    #[instruction(renamed(GFX11_UP => "flat_store_b96"))]
    pub type FlatStoreDwordx3 = Row<FlatStore<Dwords<3>>>;
    /// Stores 128 bits.
    #[instruction(name = "flat_store_dwordx4", opcode(GFX7 | GFX10 => 30, GFX8 | GFX9 => 31, GFX11_UP => 29))]
    #[instruction(renamed(GFX11_UP => "flat_store_b128"))]
    pub type FlatStoreDwordx4 = Row<FlatStore<Dwords<4>>>;

    /// Stores a byte from the high half of a register.
    #[instruction(name = "flat_store_byte_d16_hi", opcode(GFX9 | GFX10 => 25, GFX11_UP => 36))]
    #[instruction(renamed(GFX11_UP => "flat_store_d16_hi_b8"))]
    pub type FlatStoreByteD16Hi = Row<FlatStore>;
    /// Stores 16 bits from the high half of a register.
    #[instruction(name = "flat_store_short_d16_hi", opcode(GFX9 | GFX10 => 27, GFX11_UP => 37))]
    #[instruction(renamed(GFX11_UP => "flat_store_d16_hi_b16"))]
    pub type FlatStoreShortD16Hi = Row<FlatStore>;

    /// Replaces a 32-bit value.
    #[instruction(name = "flat_atomic_swap", opcode(GFX7 | GFX10 => 48, GFX8 | GFX9 => 64, GFX11_UP => 51))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_swap_b32"))]
    pub type FlatAtomicSwap = Row<FlatAtomic>;
    /// Replaces a 32-bit value if it equals a given one.
    #[instruction(name = "flat_atomic_cmpswap", opcode(GFX7 | GFX10 => 49, GFX8 | GFX9 => 65, GFX11_UP => 52))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_cmpswap_b32"))]
    pub type FlatAtomicCmpswap = Row<FlatAtomic<B32, B64>>;
    /// Adds to a 32-bit integer.
    #[instruction(name = "flat_atomic_add", opcode(GFX7 | GFX10 => 50, GFX8 | GFX9 => 66, GFX11_UP => 53))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_add_u32"))]
    pub type FlatAtomicAdd = Row<FlatAtomic>;
    /// Subtracts from a 32-bit integer.
    #[instruction(name = "flat_atomic_sub", opcode(GFX7 | GFX10 => 51, GFX8 | GFX9 => 67, GFX11_UP => 54))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_sub_u32"))]
    pub type FlatAtomicSub = Row<FlatAtomic>;
    /// Keeps the lesser of two signed 32-bit integers.
    #[instruction(name = "flat_atomic_smin", opcode(GFX7 | GFX10 => 53, GFX8 | GFX9 => 68, GFX11_UP => 56))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_min_i32"))]
    pub type FlatAtomicSmin = Row<FlatAtomic>;
    /// Keeps the lesser of two unsigned 32-bit integers.
    #[instruction(name = "flat_atomic_umin", opcode(GFX7 | GFX10 => 54, GFX8 | GFX9 => 69, GFX11_UP => 57))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_min_u32"))]
    pub type FlatAtomicUmin = Row<FlatAtomic>;
    /// Keeps the greater of two signed 32-bit integers.
    #[instruction(name = "flat_atomic_smax", opcode(GFX7 | GFX10 => 55, GFX8 | GFX9 => 70, GFX11_UP => 58))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_max_i32"))]
    pub type FlatAtomicSmax = Row<FlatAtomic>;
    /// Keeps the greater of two unsigned 32-bit integers.
    #[instruction(name = "flat_atomic_umax", opcode(GFX7 | GFX10 => 56, GFX8 | GFX9 => 71, GFX11_UP => 59))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_max_u32"))]
    pub type FlatAtomicUmax = Row<FlatAtomic>;
    /// Applies a bitwise AND to a 32-bit value.
    #[instruction(name = "flat_atomic_and", opcode(GFX7 | GFX10 => 57, GFX8 | GFX9 => 72, GFX11_UP => 60))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_and_b32"))]
    pub type FlatAtomicAnd = Row<FlatAtomic>;
    /// Applies a bitwise OR to a 32-bit value.
    #[instruction(name = "flat_atomic_or", opcode(GFX7 | GFX10 => 58, GFX8 | GFX9 => 73, GFX11_UP => 61))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_or_b32"))]
    pub type FlatAtomicOr = Row<FlatAtomic>;
    /// Applies a bitwise exclusive OR to a 32-bit value.
    #[instruction(name = "flat_atomic_xor", opcode(GFX7 | GFX10 => 59, GFX8 | GFX9 => 74, GFX11_UP => 62))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_xor_b32"))]
    pub type FlatAtomicXor = Row<FlatAtomic>;
    /// Increments a 32-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "flat_atomic_inc", opcode(GFX7 | GFX10 => 60, GFX8 | GFX9 => 75, GFX11_UP => 63))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_inc_u32"))]
    pub type FlatAtomicInc = Row<FlatAtomic>;
    /// Decrements a 32-bit integer, wrapping to the operand after 0.
    #[instruction(name = "flat_atomic_dec", opcode(GFX7 | GFX10 => 61, GFX8 | GFX9 => 76, GFX11_UP => 64))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_dec_u32"))]
    pub type FlatAtomicDec = Row<FlatAtomic>;

    /// Replaces a 64-bit value.
    #[instruction(name = "flat_atomic_swap_x2", opcode(GFX7 | GFX10 => 80, GFX8 | GFX9 => 96, GFX11_UP => 65))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_swap_b64"))]
    pub type FlatAtomicSwapX2 = Row<FlatAtomic<B64>>;
    /// Replaces a 64-bit value if it equals a given one.
    #[instruction(name = "flat_atomic_cmpswap_x2", opcode(GFX7 | GFX10 => 81, GFX8 | GFX9 => 97, GFX11_UP => 66))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_cmpswap_b64"))]
    pub type FlatAtomicCmpswapX2 = Row<FlatAtomic<B64, Dwords<4>>>;
    /// Adds to a 64-bit integer.
    #[instruction(name = "flat_atomic_add_x2", opcode(GFX7 | GFX10 => 82, GFX8 | GFX9 => 98, GFX11_UP => 67))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_add_u64"))]
    pub type FlatAtomicAddX2 = Row<FlatAtomic<B64>>;
    /// Subtracts from a 64-bit integer.
    #[instruction(name = "flat_atomic_sub_x2", opcode(GFX7 | GFX10 => 83, GFX8 | GFX9 => 99, GFX11_UP => 68))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_sub_u64"))]
    pub type FlatAtomicSubX2 = Row<FlatAtomic<B64>>;
    /// Keeps the lesser of two signed 64-bit integers.
    #[instruction(name = "flat_atomic_smin_x2", opcode(GFX7 | GFX10 => 85, GFX8 | GFX9 => 100, GFX11_UP => 69))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_min_i64"))]
    pub type FlatAtomicSminX2 = Row<FlatAtomic<B64>>;
    /// Keeps the lesser of two unsigned 64-bit integers.
    #[instruction(name = "flat_atomic_umin_x2", opcode(GFX7 | GFX10 => 86, GFX8 | GFX9 => 101, GFX11_UP => 70))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_min_u64"))]
    pub type FlatAtomicUminX2 = Row<FlatAtomic<B64>>;
    /// Keeps the greater of two signed 64-bit integers.
    #[instruction(name = "flat_atomic_smax_x2", opcode(GFX7 | GFX10 => 87, GFX8 | GFX9 => 102, GFX11_UP => 71))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_max_i64"))]
    pub type FlatAtomicSmaxX2 = Row<FlatAtomic<B64>>;
    /// Keeps the greater of two unsigned 64-bit integers.
    #[instruction(name = "flat_atomic_umax_x2", opcode(GFX7 | GFX10 => 88, GFX8 | GFX9 => 103, GFX11_UP => 72))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_max_u64"))]
    pub type FlatAtomicUmaxX2 = Row<FlatAtomic<B64>>;
    /// Applies a bitwise AND to a 64-bit value.
    #[instruction(name = "flat_atomic_and_x2", opcode(GFX7 | GFX10 => 89, GFX8 | GFX9 => 104, GFX11_UP => 73))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_and_b64"))]
    pub type FlatAtomicAndX2 = Row<FlatAtomic<B64>>;
    /// Applies a bitwise OR to a 64-bit value.
    #[instruction(name = "flat_atomic_or_x2", opcode(GFX7 | GFX10 => 90, GFX8 | GFX9 => 105, GFX11_UP => 74))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_or_b64"))]
    pub type FlatAtomicOrX2 = Row<FlatAtomic<B64>>;
    /// Applies a bitwise exclusive OR to a 64-bit value.
    #[instruction(name = "flat_atomic_xor_x2", opcode(GFX7 | GFX10 => 91, GFX8 | GFX9 => 106, GFX11_UP => 75))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_xor_b64"))]
    pub type FlatAtomicXorX2 = Row<FlatAtomic<B64>>;
    /// Increments a 64-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "flat_atomic_inc_x2", opcode(GFX7 | GFX10 => 92, GFX8 | GFX9 => 107, GFX11_UP => 76))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_inc_u64"))]
    pub type FlatAtomicIncX2 = Row<FlatAtomic<B64>>;
    /// Decrements a 64-bit integer, wrapping to the operand after 0.
    #[instruction(name = "flat_atomic_dec_x2", opcode(GFX7 | GFX10 => 93, GFX8 | GFX9 => 108, GFX11_UP => 77))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_dec_u64"))]
    pub type FlatAtomicDecX2 = Row<FlatAtomic<B64>>;

    /// Subtracts from an unsigned 32-bit integer, stopping at 0.
    #[instruction(name = "flat_atomic_sub_clamp_u32", opcode = 55, requires = GFX12, also("flat_atomic_csub_u32"))]
    #[instruction(llvm = "FLAT_ATOMIC_CSUB_U32")]
    pub type FlatAtomicSubClampU32 = Row<FlatAtomic>;
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap.
    #[instruction(name = "flat_atomic_cond_sub_u32", opcode = 80, requires = GFX12)]
    pub type FlatAtomicCondSubU32 = Row<FlatAtomic>;

    /// Replaces a 32-bit float if it equals a given one.
    #[instruction(name = "flat_atomic_fcmpswap", opcode(GFX7 | GFX10 => 62, GFX11 => 80))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_cmpswap_f32"), properties(FLOAT_ATOMIC))]
    pub type FlatAtomicFcmpswap = Row<FlatAtomic<B32, B64>>;
    /// Keeps the lesser of two 32-bit floats.
    #[instruction(name = "flat_atomic_fmin", opcode(GFX7 | GFX10 => 63, GFX11_UP => 81), properties(FLOAT_ATOMIC))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_min_f32", GFX12 => "flat_atomic_min_num_f32"))]
    pub type FlatAtomicFmin = Row<FlatAtomic>;
    /// Keeps the greater of two 32-bit floats.
    #[instruction(name = "flat_atomic_fmax", opcode(GFX7 | GFX10 => 64, GFX11_UP => 82), properties(FLOAT_ATOMIC))]
    #[instruction(renamed(GFX11_UP => "flat_atomic_max_f32", GFX12 => "flat_atomic_max_num_f32"))]
    pub type FlatAtomicFmax = Row<FlatAtomic>;
    /// Replaces a 64-bit float if it equals a given one.
    #[instruction(name = "flat_atomic_fcmpswap_x2", opcode = 94, requires = GFX7 | GFX10, properties(FLOAT_ATOMIC))]
    pub type FlatAtomicFcmpswapX2 = Row<FlatAtomic<B64, Dwords<4>>>;
    /// Keeps the lesser of two 64-bit floats.
    #[instruction(name = "flat_atomic_min_f64", opcode(GFX7 | GFX10 => 95, GFX9 => 80))]
    #[instruction(requires = !GFX9 | GFX90A_INSTS, replaced(!GFX9 => "flat_atomic_fmin_x2"))]
    pub type FlatAtomicMinF64 = Row<FlatAtomic<F64>>;
    /// Keeps the greater of two 64-bit floats.
    #[instruction(name = "flat_atomic_max_f64", opcode(GFX7 | GFX10 => 96, GFX9 => 81))]
    #[instruction(requires = !GFX9 | GFX90A_INSTS, replaced(!GFX9 => "flat_atomic_fmax_x2"))]
    pub type FlatAtomicMaxF64 = Row<FlatAtomic<F64>>;
    /// Adds to a 32-bit float.
    #[instruction(name = "flat_atomic_add_f32", opcode(GFX9 => 77, GFX11_UP => 86))]
    #[instruction(requires = FLAT_ATOMIC_FADD_F32_INST)]
    pub type FlatAtomicAddF32 = Row<FlatAtomic<F32>>;
    /// Adds to a 64-bit float.
    #[instruction(name = "flat_atomic_add_f64", opcode = 79, requires = FLAT_BUFFER_GLOBAL_FADD_F64_INST)]
    pub type FlatAtomicAddF64 = Row<FlatAtomic<F64>>;
    /// Adds to a pair of half-precision floats.
    #[instruction(name = "flat_atomic_pk_add_f16", opcode(GFX9 => 78, GFX12 => 89))]
    #[instruction(requires = ATOMIC_FLAT_PK_ADD_16_INSTS)]
    pub type FlatAtomicPkAddF16 = Row<FlatAtomic<PkF16>>;
    /// Adds to a pair of brain floats.
    #[instruction(name = "flat_atomic_pk_add_bf16", opcode(GFX9 => 82, GFX12 => 90))]
    #[instruction(requires = ATOMIC_FLAT_PK_ADD_16_INSTS)]
    pub type FlatAtomicPkAddBf16 = Row<FlatAtomic>;
}
