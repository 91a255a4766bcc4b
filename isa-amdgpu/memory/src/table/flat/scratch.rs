//! Accesses to each lane's private memory.

use crate::format::flat::{ScratchLoad, ScratchLoadLds, ScratchStore};
use base::feature::*;
use base::operand::{B16, B64, Dwords};
use base::property::{HIGH_HALF, LOW_HALF};
use base::reg::M0;

base::instructions! {
    /// The `scratch_*` instructions.
    pub(crate) static SCRATCH_ACCESSES;

    /// Loads an unsigned byte.
    #[instruction(name = "scratch_load_ubyte", opcode(GFX9 | GFX11 | GFX12 => 16, GFX10 => 8))]
    #[instruction(renamed(GFX11_UP => "scratch_load_u8"))]
    pub type ScratchLoadUbyte = Row<ScratchLoad>;
    /// Loads a signed byte.
    #[instruction(name = "scratch_load_sbyte", opcode(GFX9 | GFX11 | GFX12 => 17, GFX10 => 9))]
    #[instruction(renamed(GFX11_UP => "scratch_load_i8"))]
    pub type ScratchLoadSbyte = Row<ScratchLoad>;
    /// Loads 16 unsigned bits.
    #[instruction(name = "scratch_load_ushort", opcode(GFX9 | GFX11 | GFX12 => 18, GFX10 => 10))]
    #[instruction(renamed(GFX11_UP => "scratch_load_u16"))]
    pub type ScratchLoadUshort = Row<ScratchLoad>;
    /// Loads 16 signed bits.
    #[instruction(name = "scratch_load_sshort", opcode(GFX9 | GFX11 | GFX12 => 19, GFX10 => 11))]
    #[instruction(renamed(GFX11_UP => "scratch_load_i16"))]
    pub type ScratchLoadSshort = Row<ScratchLoad>;
    /// Loads 32 bits.
    #[instruction(name = "scratch_load_dword", opcode(GFX9 | GFX11 | GFX12 => 20, GFX10 => 12))]
    #[instruction(renamed(GFX11_UP => "scratch_load_b32"))]
    pub type ScratchLoadDword = Row<ScratchLoad>;
    /// Loads 64 bits.
    #[instruction(name = "scratch_load_dwordx2", opcode(GFX9 | GFX11 | GFX12 => 21, GFX10 => 13))]
    #[instruction(renamed(GFX11_UP => "scratch_load_b64"))]
    pub type ScratchLoadDwordx2 = Row<ScratchLoad<B64>>;
    /// Loads 96 bits.
    #[instruction(name = "scratch_load_dwordx3", opcode(GFX9 | GFX11 | GFX12 => 22, GFX10 => 15))]
    #[instruction(renamed(GFX11_UP => "scratch_load_b96"))]
    pub type ScratchLoadDwordx3 = Row<ScratchLoad<Dwords<3>>>;
    /// Loads 128 bits.
    #[instruction(name = "scratch_load_dwordx4", opcode(GFX9 | GFX11 | GFX12 => 23, GFX10 => 14))]
    #[instruction(renamed(GFX11_UP => "scratch_load_b128"))]
    pub type ScratchLoadDwordx4 = Row<ScratchLoad<Dwords<4>>>;

    /// Loads an unsigned byte into the low half of a register.
    #[instruction(name = "scratch_load_ubyte_d16", opcode(GFX9 | GFX10 => 32, GFX11_UP => 30))]
    #[instruction(renamed(GFX11_UP => "scratch_load_d16_u8"), properties(LOW_HALF))]
    pub type ScratchLoadUbyteD16 = Row<ScratchLoad<B16>>;
    /// Loads a signed byte into the low half of a register.
    #[instruction(name = "scratch_load_sbyte_d16", opcode(GFX9 | GFX10 => 34, GFX11_UP => 31))]
    #[instruction(renamed(GFX11_UP => "scratch_load_d16_i8"), properties(LOW_HALF))]
    pub type ScratchLoadSbyteD16 = Row<ScratchLoad<B16>>;
    /// Loads 16 bits into the low half of a register.
    #[instruction(name = "scratch_load_short_d16", opcode(GFX9 | GFX10 => 36, GFX11_UP => 32))]
    #[instruction(renamed(GFX11_UP => "scratch_load_d16_b16"), properties(LOW_HALF))]
    pub type ScratchLoadShortD16 = Row<ScratchLoad<B16>>;

    /// Loads an unsigned byte into the high half of a register.
    #[instruction(name = "scratch_load_ubyte_d16_hi", opcode = 33, renamed(GFX11_UP => "scratch_load_d16_hi_u8"))]
    #[instruction(properties(HIGH_HALF))]
    pub type ScratchLoadUbyteD16Hi = Row<ScratchLoad<B16>>;
    /// Loads a signed byte into the high half of a register.
    #[instruction(name = "scratch_load_sbyte_d16_hi", opcode(GFX9 | GFX10 => 35, GFX11_UP => 34))]
    #[instruction(renamed(GFX11_UP => "scratch_load_d16_hi_i8"), properties(HIGH_HALF))]
    pub type ScratchLoadSbyteD16Hi = Row<ScratchLoad<B16>>;
    /// Loads 16 bits into the high half of a register.
    #[instruction(name = "scratch_load_short_d16_hi", opcode(GFX9 | GFX10 => 37, GFX11_UP => 35))]
    #[instruction(renamed(GFX11_UP => "scratch_load_d16_hi_b16"), properties(HIGH_HALF))]
    pub type ScratchLoadShortD16Hi = Row<ScratchLoad<B16>>;

    /// Stores a byte.
    #[instruction(name = "scratch_store_byte", opcode = 24, renamed(GFX11_UP => "scratch_store_b8"))]
    pub type ScratchStoreByte = Row<ScratchStore>;
    /// Stores 16 bits.
    #[instruction(name = "scratch_store_short", opcode(GFX9 | GFX10 => 26, GFX11_UP => 25))]
    #[instruction(renamed(GFX11_UP => "scratch_store_b16"))]
    pub type ScratchStoreShort = Row<ScratchStore>;
    /// Stores 32 bits.
    #[instruction(name = "scratch_store_dword", opcode(GFX9 | GFX10 => 28, GFX11_UP => 26))]
    #[instruction(renamed(GFX11_UP => "scratch_store_b32"))]
    pub type ScratchStoreDword = Row<ScratchStore>;
    /// Stores 64 bits.
    #[instruction(name = "scratch_store_dwordx2", opcode(GFX9 | GFX10 => 29, GFX11_UP => 27))]
    #[instruction(renamed(GFX11_UP => "scratch_store_b64"))]
    pub type ScratchStoreDwordx2 = Row<ScratchStore<B64>>;
    /// Stores 96 bits.
    #[instruction(name = "scratch_store_dwordx3", opcode(GFX9 => 30, GFX10 => 31, GFX11_UP => 28))]
    #[instruction(renamed(GFX11_UP => "scratch_store_b96"))]
    pub type ScratchStoreDwordx3 = Row<ScratchStore<Dwords<3>>>;
    /// Stores 128 bits.
    #[instruction(name = "scratch_store_dwordx4", opcode(GFX9 => 31, GFX10 => 30, GFX11_UP => 29))]
    #[instruction(renamed(GFX11_UP => "scratch_store_b128"))]
    pub type ScratchStoreDwordx4 = Row<ScratchStore<Dwords<4>>>;

    /// Stores a byte from the high half of a register.
    #[instruction(name = "scratch_store_byte_d16_hi", opcode(GFX9 | GFX10 => 25, GFX11_UP => 36))]
    #[instruction(renamed(GFX11_UP => "scratch_store_d16_hi_b8"))]
    pub type ScratchStoreByteD16Hi = Row<ScratchStore>;
    /// Stores 16 bits from the high half of a register.
    #[instruction(name = "scratch_store_short_d16_hi", opcode(GFX9 | GFX10 => 27, GFX11_UP => 37))]
    #[instruction(renamed(GFX11_UP => "scratch_store_d16_hi_b16"))]
    pub type ScratchStoreShortD16Hi = Row<ScratchStore>;

    /// Loads an unsigned byte into the local data share.
    #[instruction(name = "scratch_load_lds_ubyte", opcode(GFX9 & !GFX940_INSTS => 16, GFX940_INSTS => 38, GFX10 => 8))]
    #[instruction(replaced(!GFX940_INSTS => "scratch_load_ubyte"))]
    pub type ScratchLoadLdsUbyte = Row<ScratchLoadLds>;
    /// Loads a signed byte into the local data share.
    #[instruction(name = "scratch_load_lds_sbyte", opcode(GFX9 & !GFX940_INSTS => 17, GFX940_INSTS => 39, GFX10 => 9))]
    #[instruction(replaced(!GFX940_INSTS => "scratch_load_sbyte"))]
    pub type ScratchLoadLdsSbyte = Row<ScratchLoadLds>;
    /// Loads 16 unsigned bits into the local data share.
    #[instruction(name = "scratch_load_lds_ushort")]
    #[instruction(opcode(GFX9 & !GFX940_INSTS => 18, GFX940_INSTS => 40, GFX10 => 10))]
    #[instruction(replaced(!GFX940_INSTS => "scratch_load_ushort"))]
    pub type ScratchLoadLdsUshort = Row<ScratchLoadLds>;
    /// Loads 16 signed bits into the local data share.
    #[instruction(name = "scratch_load_lds_sshort")]
    #[instruction(opcode(GFX9 & !GFX940_INSTS => 19, GFX940_INSTS => 41, GFX10 => 11))]
    #[instruction(replaced(!GFX940_INSTS => "scratch_load_sshort"))]
    pub type ScratchLoadLdsSshort = Row<ScratchLoadLds>;
    /// Loads 32 bits into the local data share.
    #[instruction(name = "scratch_load_lds_dword", opcode(GFX9 & !GFX940_INSTS => 20, GFX940_INSTS => 42, GFX10 => 12))]
    #[instruction(replaced(!GFX940_INSTS => "scratch_load_dword"))]
    pub type ScratchLoadLdsDword = Row<ScratchLoadLds>;

    /// Loads those of 32 registers whose bits are set in `m0`.
    #[instruction(name = "scratch_load_block", opcode = 83, requires = GFX12, reads(M0))]
    pub type ScratchLoadBlock = Row<ScratchLoad<Dwords<32>>>;
    /// Stores those of 32 registers whose bits are set in `m0`.
    #[instruction(name = "scratch_store_block", opcode = 84, requires = GFX12, reads(M0))]
    pub type ScratchStoreBlock = Row<ScratchStore<Dwords<32>>>;
}
