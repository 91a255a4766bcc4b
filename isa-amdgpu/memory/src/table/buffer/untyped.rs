//! MUBUF: the `buffer_*` instructions.

use crate::format::buffer::{MubufAtomic, MubufCache, MubufLoad, MubufLoadLds, MubufScope, MubufStore, MubufStoreLds};
use base::feature::*;
use base::operand::{B16, B64, Dwords, F16, F32, F64, PkF16, Tuple};
use base::property::{FLOAT_ATOMIC, HIGH_HALF, LOW_HALF, UNCOUNTED, WRITES_BACK};

base::instructions! {
    /// The `buffer_*` instructions.
    pub(crate) static UNTYPED_BUFFER;

    /// Loads one component, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_x", opcode = 0)]
    pub type BufferLoadFormatX = Row<MubufLoad>;
    /// Loads two components, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_xy", opcode = 1)]
    pub type BufferLoadFormatXy = Row<MubufLoad<B64>>;
    /// Loads three components, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_xyz", opcode = 2)]
    pub type BufferLoadFormatXyz = Row<MubufLoad<Dwords<3>>>;
    /// Loads four components, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_xyzw", opcode = 3)]
    pub type BufferLoadFormatXyzw = Row<MubufLoad<Dwords<4>>>;
    /// Stores one component, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_x", opcode = 4)]
    pub type BufferStoreFormatX = Row<MubufStore>;
    /// Stores two components, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_xy", opcode = 5)]
    pub type BufferStoreFormatXy = Row<MubufStore<B64>>;
    /// Stores three components, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_xyz", opcode = 6)]
    pub type BufferStoreFormatXyz = Row<MubufStore<Dwords<3>>>;
    /// Stores four components, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_xyzw", opcode = 7)]
    pub type BufferStoreFormatXyzw = Row<MubufStore<Dwords<4>>>;

    /// Loads one component of 16 bits, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_d16_x", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 8, GFX10 => 128))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_format_x"))]
    pub type BufferLoadFormatD16X = Row<MubufLoad<F16>>;
    /// Loads two components of 16 bits, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_d16_xy", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 9, GFX10 => 129))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_format_xy"))]
    pub type BufferLoadFormatD16Xy = Row<MubufLoad<Tuple<F16, 2>>>;
    /// Loads three components of 16 bits, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_d16_xyz", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 10, GFX10 => 130))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_format_xyz"))]
    pub type BufferLoadFormatD16Xyz = Row<MubufLoad<Tuple<F16, 3>>>;
    /// Loads four components of 16 bits, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_d16_xyzw", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 11, GFX10 => 131))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_format_xyzw"))]
    pub type BufferLoadFormatD16Xyzw = Row<MubufLoad<Tuple<F16, 4>>>;
    /// Stores one component of 16 bits, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_d16_x", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 12, GFX10 => 132))]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_format_x"))]
    pub type BufferStoreFormatD16X = Row<MubufStore<F16>>;
    /// Stores two components of 16 bits, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_d16_xy", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 13, GFX10 => 133))]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_format_xy"))]
    pub type BufferStoreFormatD16Xy = Row<MubufStore<Tuple<F16, 2>>>;
    /// Stores three components of 16 bits, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_d16_xyz", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 14, GFX10 => 134))]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_format_xyz"))]
    pub type BufferStoreFormatD16Xyz = Row<MubufStore<Tuple<F16, 3>>>;
    /// Stores four components of 16 bits, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_d16_xyzw", opcode(GFX8 | GFX9 | GFX11 | GFX12 => 15, GFX10 => 135))]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_format_xyzw"))]
    pub type BufferStoreFormatD16Xyzw = Row<MubufStore<Tuple<F16, 4>>>;
    /// Loads one component into the high half of a register, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_d16_hi_x", opcode = 38, requires = GFX9_UP)]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_hi_format_x"), properties(HIGH_HALF))]
    pub type BufferLoadFormatD16HiX = Row<MubufLoad>;
    /// Stores one component from the high half of a register, converting to the descriptor's format.
    #[instruction(name = "buffer_store_format_d16_hi_x", opcode = 39, requires = GFX9_UP)]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_hi_format_x"))]
    pub type BufferStoreFormatD16HiX = Row<MubufStore>;

    /// Loads an unsigned byte.
    #[instruction(name = "buffer_load_ubyte", opcode(GFX6 | GFX7 | GFX10 => 8, GFX8 | GFX9 | GFX11 | GFX12 => 16))]
    #[instruction(renamed(GFX11_UP => "buffer_load_u8"))]
    pub type BufferLoadUbyte = Row<MubufLoad>;
    /// Loads a signed byte.
    #[instruction(name = "buffer_load_sbyte", opcode(GFX6 | GFX7 | GFX10 => 9, GFX8 | GFX9 | GFX11 | GFX12 => 17))]
    #[instruction(renamed(GFX11_UP => "buffer_load_i8"))]
    pub type BufferLoadSbyte = Row<MubufLoad>;
    /// Loads 16 unsigned bits.
    #[instruction(name = "buffer_load_ushort", opcode(GFX6 | GFX7 | GFX10 => 10, GFX8 | GFX9 | GFX11 | GFX12 => 18))]
    #[instruction(renamed(GFX11_UP => "buffer_load_u16"))]
    pub type BufferLoadUshort = Row<MubufLoad>;
    /// Loads 16 signed bits.
    #[instruction(name = "buffer_load_sshort", opcode(GFX6 | GFX7 | GFX10 => 11, GFX8 | GFX9 | GFX11 | GFX12 => 19))]
    #[instruction(renamed(GFX11_UP => "buffer_load_i16"))]
    pub type BufferLoadSshort = Row<MubufLoad>;
    /// Loads 32 bits.
    #[instruction(name = "buffer_load_dword", opcode(GFX6 | GFX7 | GFX10 => 12, GFX8 | GFX9 | GFX11 | GFX12 => 20))]
    #[instruction(renamed(GFX11_UP => "buffer_load_b32"))]
    pub type BufferLoadDword = Row<MubufLoad>;
    /// Loads 64 bits.
    #[instruction(name = "buffer_load_dwordx2", opcode(GFX6 | GFX7 | GFX10 => 13, GFX8 | GFX9 | GFX11 | GFX12 => 21))]
    #[instruction(renamed(GFX11_UP => "buffer_load_b64"))]
    pub type BufferLoadDwordx2 = Row<MubufLoad<B64>>;
    /// Loads 96 bits.
    #[instruction(name = "buffer_load_dwordx3", opcode(GFX6 | GFX7 | GFX10 => 15, GFX8 | GFX9 | GFX11 | GFX12 => 22))]
    #[instruction(renamed(GFX11_UP => "buffer_load_b96"))]
    pub type BufferLoadDwordx3 = Row<MubufLoad<Dwords<3>>>;
    /// Loads 128 bits.
    #[instruction(name = "buffer_load_dwordx4", opcode(GFX6 | GFX7 | GFX10 => 14, GFX8 | GFX9 | GFX11 | GFX12 => 23))]
    #[instruction(renamed(GFX11_UP => "buffer_load_b128"))]
    pub type BufferLoadDwordx4 = Row<MubufLoad<Dwords<4>>>;

    /// Loads an unsigned byte into the low half of a register.
    #[instruction(name = "buffer_load_ubyte_d16", opcode(GFX9 | GFX10 => 32, GFX11_UP => 30))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_u8"), properties(LOW_HALF))]
    pub type BufferLoadUbyteD16 = Row<MubufLoad<B16>>;
    /// Loads a signed byte into the low half of a register.
    #[instruction(name = "buffer_load_sbyte_d16", opcode(GFX9 | GFX10 => 34, GFX11_UP => 31))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_i8"), properties(LOW_HALF))]
    pub type BufferLoadSbyteD16 = Row<MubufLoad<B16>>;
    /// Loads 16 bits into the low half of a register.
    #[instruction(name = "buffer_load_short_d16", opcode(GFX9 | GFX10 => 36, GFX11_UP => 32))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_b16"), properties(LOW_HALF))]
    pub type BufferLoadShortD16 = Row<MubufLoad<B16>>;

    /// Loads an unsigned byte into the high half of a register.
    #[instruction(name = "buffer_load_ubyte_d16_hi", opcode = 33, requires = GFX9_UP)]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_hi_u8"), properties(HIGH_HALF))]
    pub type BufferLoadUbyteD16Hi = Row<MubufLoad<B16>>;
    /// Loads a signed byte into the high half of a register.
    #[instruction(name = "buffer_load_sbyte_d16_hi", opcode(GFX9 | GFX10 => 35, GFX11_UP => 34))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_hi_i8"), properties(HIGH_HALF))]
    pub type BufferLoadSbyteD16Hi = Row<MubufLoad<B16>>;
    /// Loads 16 bits into the high half of a register.
    #[instruction(name = "buffer_load_short_d16_hi", opcode(GFX9 | GFX10 => 37, GFX11_UP => 35))]
    #[instruction(renamed(GFX11_UP => "buffer_load_d16_hi_b16"), properties(HIGH_HALF))]
    pub type BufferLoadShortD16Hi = Row<MubufLoad<B16>>;

    /// Stores a byte.
    #[instruction(name = "buffer_store_byte", opcode = 24, renamed(GFX11_UP => "buffer_store_b8"))]
    pub type BufferStoreByte = Row<MubufStore>;
    /// Stores 16 bits.
    #[instruction(name = "buffer_store_short", opcode(!GFX11_UP => 26, GFX11_UP => 25))]
    #[instruction(renamed(GFX11_UP => "buffer_store_b16"))]
    pub type BufferStoreShort = Row<MubufStore>;
    /// Stores 32 bits.
    #[instruction(name = "buffer_store_dword", opcode(!GFX11_UP => 28, GFX11_UP => 26))]
    #[instruction(renamed(GFX11_UP => "buffer_store_b32"))]
    pub type BufferStoreDword = Row<MubufStore>;
    /// Stores 64 bits.
    #[instruction(name = "buffer_store_dwordx2", opcode(!GFX11_UP => 29, GFX11_UP => 27))]
    #[instruction(renamed(GFX11_UP => "buffer_store_b64"))]
    pub type BufferStoreDwordx2 = Row<MubufStore<B64>>;
    /// Stores 96 bits.
    #[instruction(name = "buffer_store_dwordx3", opcode(GFX6 | GFX7 | GFX10 => 31, GFX8 | GFX9 => 30, GFX11_UP => 28))]
    #[instruction(renamed(GFX11_UP => "buffer_store_b96"))]
    pub type BufferStoreDwordx3 = Row<MubufStore<Dwords<3>>>;
    /// Stores 128 bits.
    #[instruction(name = "buffer_store_dwordx4", opcode(GFX6 | GFX7 | GFX10 => 30, GFX8 | GFX9 => 31, GFX11_UP => 29))]
    #[instruction(renamed(GFX11_UP => "buffer_store_b128"))]
    pub type BufferStoreDwordx4 = Row<MubufStore<Dwords<4>>>;

    /// Stores a byte from the high half of a register.
    #[instruction(name = "buffer_store_byte_d16_hi", opcode(GFX9 | GFX10 => 25, GFX11_UP => 36))]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_hi_b8"))]
    pub type BufferStoreByteD16Hi = Row<MubufStore>;
    /// Stores 16 bits from the high half of a register.
    #[instruction(name = "buffer_store_short_d16_hi", opcode(GFX9 | GFX10 => 27, GFX11_UP => 37))]
    #[instruction(renamed(GFX11_UP => "buffer_store_d16_hi_b16"))]
    pub type BufferStoreShortD16Hi = Row<MubufStore>;

    /// Loads one component into the local data share, converting from the descriptor's format.
    #[instruction(name = "buffer_load_format_x_lds", opcode = 0, mnemonic = "buffer_load_format_x")]
    pub type BufferLoadFormatXLds = Row<MubufLoadLds>;
    /// Loads an unsigned byte into the local data share.
    #[instruction(name = "buffer_load_ubyte_lds", opcode(GFX6 | GFX7 | GFX10 => 8, GFX8 | GFX9 => 16))]
    #[instruction(mnemonic = "buffer_load_ubyte")]
    pub type BufferLoadUbyteLds = Row<MubufLoadLds>;
    /// Loads a signed byte into the local data share.
    #[instruction(name = "buffer_load_sbyte_lds", opcode(GFX6 | GFX7 | GFX10 => 9, GFX8 | GFX9 => 17))]
    #[instruction(mnemonic = "buffer_load_sbyte")]
    pub type BufferLoadSbyteLds = Row<MubufLoadLds>;
    /// Loads 16 unsigned bits into the local data share.
    #[instruction(name = "buffer_load_ushort_lds", opcode(GFX6 | GFX7 | GFX10 => 10, GFX8 | GFX9 => 18))]
    #[instruction(mnemonic = "buffer_load_ushort")]
    pub type BufferLoadUshortLds = Row<MubufLoadLds>;
    /// Loads 16 signed bits into the local data share.
    #[instruction(name = "buffer_load_sshort_lds", opcode(GFX6 | GFX7 | GFX10 => 11, GFX8 | GFX9 => 19))]
    #[instruction(mnemonic = "buffer_load_sshort")]
    pub type BufferLoadSshortLds = Row<MubufLoadLds>;
    /// Loads 32 bits into the local data share.
    #[instruction(name = "buffer_load_dword_lds", opcode(GFX6 | GFX7 | GFX10 => 12, GFX8 | GFX9 => 20))]
    #[instruction(mnemonic = "buffer_load_dword")]
    pub type BufferLoadDwordLds = Row<MubufLoadLds>;
    /// Loads 96 bits into the local data share.
    #[instruction(name = "buffer_load_dwordx3_lds", opcode = 22, requires = GFX950_INSTS)]
    #[instruction(mnemonic = "buffer_load_dwordx3")]
    pub type BufferLoadDwordx3Lds = Row<MubufLoadLds>;
    /// Loads 128 bits into the local data share.
    #[instruction(name = "buffer_load_dwordx4_lds", opcode = 23, requires = GFX950_INSTS)]
    #[instruction(mnemonic = "buffer_load_dwordx4")]
    pub type BufferLoadDwordx4Lds = Row<MubufLoadLds>;
    /// Stores 32 bits from the local data share.
    #[instruction(name = "buffer_store_lds_dword", opcode = 61, requires = !GFX940_INSTS)]
    pub type BufferStoreLdsDword = Row<MubufStoreLds>;

    /// Replaces a 32-bit value.
    #[instruction(name = "buffer_atomic_swap", opcode(GFX6 | GFX7 | GFX10 => 48, GFX8 | GFX9 => 64, GFX11_UP => 51))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_swap_b32"))]
    pub type BufferAtomicSwap = Row<MubufAtomic>;
    /// Replaces a 32-bit value if it equals a given one.
    #[instruction(name = "buffer_atomic_cmpswap", opcode(GFX6 | GFX7 | GFX10 => 49, GFX8 | GFX9 => 65, GFX11_UP => 52))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_cmpswap_b32"))]
    pub type BufferAtomicCmpswap = Row<MubufAtomic<B64>>;
    /// Adds to a 32-bit integer.
    #[instruction(name = "buffer_atomic_add", opcode(GFX6 | GFX7 | GFX10 => 50, GFX8 | GFX9 => 66, GFX11_UP => 53))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_add_u32"))]
    pub type BufferAtomicAdd = Row<MubufAtomic>;
    /// Subtracts from a 32-bit integer.
    #[instruction(name = "buffer_atomic_sub", opcode(GFX6 | GFX7 | GFX10 => 51, GFX8 | GFX9 => 67, GFX11_UP => 54))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_sub_u32"))]
    pub type BufferAtomicSub = Row<MubufAtomic>;
    /// Keeps the lesser of two signed 32-bit integers.
    #[instruction(name = "buffer_atomic_smin", opcode(GFX6 | GFX7 | GFX10 => 53, GFX8 | GFX9 => 68, GFX11_UP => 56))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_min_i32"))]
    pub type BufferAtomicSmin = Row<MubufAtomic>;
    /// Keeps the lesser of two unsigned 32-bit integers.
    #[instruction(name = "buffer_atomic_umin", opcode(GFX6 | GFX7 | GFX10 => 54, GFX8 | GFX9 => 69, GFX11_UP => 57))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_min_u32"))]
    pub type BufferAtomicUmin = Row<MubufAtomic>;
    /// Keeps the greater of two signed 32-bit integers.
    #[instruction(name = "buffer_atomic_smax", opcode(GFX6 | GFX7 | GFX10 => 55, GFX8 | GFX9 => 70, GFX11_UP => 58))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_max_i32"))]
    pub type BufferAtomicSmax = Row<MubufAtomic>;
    /// Keeps the greater of two unsigned 32-bit integers.
    #[instruction(name = "buffer_atomic_umax", opcode(GFX6 | GFX7 | GFX10 => 56, GFX8 | GFX9 => 71, GFX11_UP => 59))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_max_u32"))]
    pub type BufferAtomicUmax = Row<MubufAtomic>;
    /// Applies a bitwise AND to a 32-bit value.
    #[instruction(name = "buffer_atomic_and", opcode(GFX6 | GFX7 | GFX10 => 57, GFX8 | GFX9 => 72, GFX11_UP => 60))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_and_b32"))]
    pub type BufferAtomicAnd = Row<MubufAtomic>;
    /// Applies a bitwise OR to a 32-bit value.
    #[instruction(name = "buffer_atomic_or", opcode(GFX6 | GFX7 | GFX10 => 58, GFX8 | GFX9 => 73, GFX11_UP => 61))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_or_b32"))]
    pub type BufferAtomicOr = Row<MubufAtomic>;
    /// Applies a bitwise exclusive OR to a 32-bit value.
    #[instruction(name = "buffer_atomic_xor", opcode(GFX6 | GFX7 | GFX10 => 59, GFX8 | GFX9 => 74, GFX11_UP => 62))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_xor_b32"))]
    pub type BufferAtomicXor = Row<MubufAtomic>;
    /// Increments a 32-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "buffer_atomic_inc", opcode(GFX6 | GFX7 | GFX10 => 60, GFX8 | GFX9 => 75, GFX11_UP => 63))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_inc_u32"))]
    pub type BufferAtomicInc = Row<MubufAtomic>;
    /// Decrements a 32-bit integer, wrapping to the operand after 0.
    #[instruction(name = "buffer_atomic_dec", opcode(GFX6 | GFX7 | GFX10 => 61, GFX8 | GFX9 => 76, GFX11_UP => 64))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_dec_u32"))]
    pub type BufferAtomicDec = Row<MubufAtomic>;

    /// Replaces a 64-bit value.
    #[instruction(name = "buffer_atomic_swap_x2", opcode(GFX6 | GFX7 | GFX10 => 80, GFX8 | GFX9 => 96, GFX11_UP => 65))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_swap_b64"))]
    pub type BufferAtomicSwapX2 = Row<MubufAtomic<B64>>;
    /// Replaces a 64-bit value if it equals a given one.
    #[instruction(name = "buffer_atomic_cmpswap_x2")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 81, GFX8 | GFX9 => 97, GFX11_UP => 66))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_cmpswap_b64"))]
    pub type BufferAtomicCmpswapX2 = Row<MubufAtomic<Dwords<4>>>;
    /// Adds to a 64-bit integer.
    #[instruction(name = "buffer_atomic_add_x2", opcode(GFX6 | GFX7 | GFX10 => 82, GFX8 | GFX9 => 98, GFX11_UP => 67))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_add_u64"))]
    pub type BufferAtomicAddX2 = Row<MubufAtomic<B64>>;
    /// Subtracts from a 64-bit integer.
    #[instruction(name = "buffer_atomic_sub_x2", opcode(GFX6 | GFX7 | GFX10 => 83, GFX8 | GFX9 => 99, GFX11_UP => 68))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_sub_u64"))]
    pub type BufferAtomicSubX2 = Row<MubufAtomic<B64>>;
    /// Keeps the lesser of two signed 64-bit integers.
    #[instruction(name = "buffer_atomic_smin_x2")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 85, GFX8 | GFX9 => 100, GFX11_UP => 69))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_min_i64"))]
    pub type BufferAtomicSminX2 = Row<MubufAtomic<B64>>;
    /// Keeps the lesser of two unsigned 64-bit integers.
    #[instruction(name = "buffer_atomic_umin_x2")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 86, GFX8 | GFX9 => 101, GFX11_UP => 70))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_min_u64"))]
    pub type BufferAtomicUminX2 = Row<MubufAtomic<B64>>;
    /// Keeps the greater of two signed 64-bit integers.
    #[instruction(name = "buffer_atomic_smax_x2")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 87, GFX8 | GFX9 => 102, GFX11_UP => 71))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_max_i64"))]
    pub type BufferAtomicSmaxX2 = Row<MubufAtomic<B64>>;
    /// Keeps the greater of two unsigned 64-bit integers.
    #[instruction(name = "buffer_atomic_umax_x2")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 88, GFX8 | GFX9 => 103, GFX11_UP => 72))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_max_u64"))]
    pub type BufferAtomicUmaxX2 = Row<MubufAtomic<B64>>;
    /// Applies a bitwise AND to a 64-bit value.
    #[instruction(name = "buffer_atomic_and_x2", opcode(GFX6 | GFX7 | GFX10 => 89, GFX8 | GFX9 => 104, GFX11_UP => 73))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_and_b64"))]
    pub type BufferAtomicAndX2 = Row<MubufAtomic<B64>>;
    /// Applies a bitwise OR to a 64-bit value.
    #[instruction(name = "buffer_atomic_or_x2", opcode(GFX6 | GFX7 | GFX10 => 90, GFX8 | GFX9 => 105, GFX11_UP => 74))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_or_b64"))]
    pub type BufferAtomicOrX2 = Row<MubufAtomic<B64>>;
    /// Applies a bitwise exclusive OR to a 64-bit value.
    #[instruction(name = "buffer_atomic_xor_x2", opcode(GFX6 | GFX7 | GFX10 => 91, GFX8 | GFX9 => 106, GFX11_UP => 75))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_xor_b64"))]
    pub type BufferAtomicXorX2 = Row<MubufAtomic<B64>>;
    /// Increments a 64-bit integer, wrapping to 0 after the operand.
    #[instruction(name = "buffer_atomic_inc_x2", opcode(GFX6 | GFX7 | GFX10 => 92, GFX8 | GFX9 => 107, GFX11_UP => 76))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_inc_u64"))]
    pub type BufferAtomicIncX2 = Row<MubufAtomic<B64>>;
    /// Decrements a 64-bit integer, wrapping to the operand after 0.
    #[instruction(name = "buffer_atomic_dec_x2", opcode(GFX6 | GFX7 | GFX10 => 93, GFX8 | GFX9 => 108, GFX11_UP => 77))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_dec_u64"))]
    pub type BufferAtomicDecX2 = Row<MubufAtomic<B64>>;

    /// Subtracts from an unsigned 32-bit integer, stopping at 0.
    #[instruction(name = "buffer_atomic_csub", opcode(GFX10 => 52, GFX11_UP => 55), requires = GFX10_B_ENCODING)]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_csub_u32", GFX12 => "buffer_atomic_sub_clamp_u32"))]
    pub type BufferAtomicCsub = Row<MubufAtomic>;
    /// Subtracts from an unsigned 32-bit integer, unless that would wrap.
    #[instruction(name = "buffer_atomic_cond_sub_u32", opcode = 80, requires = GFX12)]
    pub type BufferAtomicCondSubU32 = Row<MubufAtomic>;

    /// Replaces a 32-bit float if it equals a given one.
    #[instruction(name = "buffer_atomic_fcmpswap", opcode(GFX6 | GFX7 | GFX10 => 62, GFX11 => 80))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_cmpswap_f32"), properties(FLOAT_ATOMIC))]
    pub type BufferAtomicFcmpswap = Row<MubufAtomic<B64>>;
    /// Keeps the lesser of two 32-bit floats.
    #[instruction(name = "buffer_atomic_fmin", opcode(GFX6 | GFX7 | GFX10 => 63, GFX11_UP => 81))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_min_f32", GFX12 => "buffer_atomic_min_num_f32"))]
    #[instruction(properties(FLOAT_ATOMIC))]
    pub type BufferAtomicFmin = Row<MubufAtomic>;
    /// Keeps the greater of two 32-bit floats.
    #[instruction(name = "buffer_atomic_fmax", opcode(GFX6 | GFX7 | GFX10 => 64, GFX11_UP => 82))]
    #[instruction(renamed(GFX11_UP => "buffer_atomic_max_f32", GFX12 => "buffer_atomic_max_num_f32"))]
    #[instruction(properties(FLOAT_ATOMIC))]
    pub type BufferAtomicFmax = Row<MubufAtomic>;
    /// Replaces a 64-bit float if it equals a given one.
    #[instruction(name = "buffer_atomic_fcmpswap_x2", opcode = 94, requires = GFX6 | GFX7 | GFX10)]
    #[instruction(properties(FLOAT_ATOMIC))]
    pub type BufferAtomicFcmpswapX2 = Row<MubufAtomic<Dwords<4>>>;
    /// Keeps the lesser of two 64-bit floats.
    #[instruction(name = "buffer_atomic_min_f64", opcode(GFX6 | GFX7 | GFX10 => 95, GFX9 => 80))]
    #[instruction(requires = !GFX9 | GFX90A_INSTS, replaced(!GFX9 => "buffer_atomic_fmin_x2"))]
    pub type BufferAtomicMinF64 = Row<MubufAtomic<F64>>;
    /// Keeps the greater of two 64-bit floats.
    #[instruction(name = "buffer_atomic_max_f64", opcode(GFX6 | GFX7 | GFX10 => 96, GFX9 => 81))]
    #[instruction(requires = !GFX9 | GFX90A_INSTS, replaced(!GFX9 => "buffer_atomic_fmax_x2"))]
    pub type BufferAtomicMaxF64 = Row<MubufAtomic<F64>>;
    /// Adds to a 32-bit float.
    #[instruction(name = "buffer_atomic_add_f32", opcode(GFX9 => 77, GFX11_UP => 86))]
    #[instruction(requires = ATOMIC_FADD_NO_RTN_INSTS)]
    pub type BufferAtomicAddF32 = Row<MubufAtomic<F32>>;
    /// Adds to a 64-bit float.
    #[instruction(name = "buffer_atomic_add_f64", opcode = 79, requires = FLAT_BUFFER_GLOBAL_FADD_F64_INST)]
    pub type BufferAtomicAddF64 = Row<MubufAtomic<F64>>;
    /// Adds to a pair of half-precision floats.
    #[instruction(name = "buffer_atomic_pk_add_f16", opcode(GFX9 => 78, GFX12 => 89), requires = MAI_INSTS | GFX12)]
    pub type BufferAtomicPkAddF16 = Row<MubufAtomic<PkF16>>;
    /// Adds to a pair of brain floats.
    #[instruction(name = "buffer_atomic_pk_add_bf16", opcode(GFX9 => 82, GFX12 => 90))]
    #[instruction(requires = ATOMIC_BUFFER_PK_ADD_BF16_INST)]
    pub type BufferAtomicPkAddBf16 = Row<MubufAtomic>;

    /// Writes the first-level cache back and invalidates it.
    #[instruction(name = "buffer_wbinvl1", opcode(GFX6 | GFX7 => 113, GFX8 | GFX9 => 62), requires = !GFX940_INSTS)]
    pub type BufferWbinvl1 = Row<MubufCache>;
    /// Writes back and invalidates the first-level lines that are coherent across the system.
    #[instruction(name = "buffer_wbinvl1_sc", opcode = 112, requires = GFX6)]
    pub type BufferWbinvl1Sc = Row<MubufCache>;
    /// Writes back and invalidates the volatile lines of the first-level cache.
    #[instruction(name = "buffer_wbinvl1_vol", opcode(GFX7 => 112, GFX8 | GFX9 => 63), requires = !GFX940_INSTS)]
    pub type BufferWbinvl1Vol = Row<MubufCache>;
    /// Invalidates the compute unit's cache.
    #[instruction(name = "buffer_gl0_inv", opcode(GFX10 => 113, GFX11 => 43))]
    pub type BufferGl0Inv = Row<MubufCache>;
    /// Invalidates the shader array's cache.
    #[instruction(name = "buffer_gl1_inv", opcode(GFX10 => 114, GFX11 => 44))]
    pub type BufferGl1Inv = Row<MubufCache>;
    /// Writes the second-level cache back.
    #[instruction(name = "buffer_wbl2", opcode = 40, requires = GFX90A_INSTS, properties(WRITES_BACK))]
    pub type BufferWbl2 = Row<MubufScope>;
    /// Invalidates the second-level cache.
    #[instruction(name = "buffer_invl2", opcode = 41, requires = GFX90A_INSTS & !GFX940_INSTS)]
    pub type BufferInvl2 = Row<MubufCache>;
    /// Invalidates the caches of a scope.
    #[instruction(name = "buffer_inv", opcode = 41, requires = GFX940_INSTS, properties(UNCOUNTED))]
    pub type BufferInv = Row<MubufScope>;
}
