//! SMEM and SMRD: scalar memory.

use crate::format::smem::*;
use crate::operand::Buffer;
use base::feature::*;
use base::operand::{B32, B64, Dwords};
use base::property::WRITES_BACK;
use base::reg::FLAT_SCRATCH;

base::instructions! {
    /// Loads, stores and the caches.
    static PLAIN;

    /// Loads a word.
    #[instruction(name = "s_load_dword", opcode = 0, renamed(GFX11_UP => "s_load_b32"))]
    pub type SLoadDword = Row<SmemLoad>;
    /// Loads 2 words.
    #[instruction(name = "s_load_dwordx2", opcode = 1, renamed(GFX11_UP => "s_load_b64"))]
    pub type SLoadDwordx2 = Row<SmemLoad<B64>>;
    /// Loads 3 words.
    #[instruction(name = "s_load_b96", opcode(GFX12 => 5), llvm = "S_LOAD_DWORDX3")]
    pub type SLoadB96 = Row<SmemLoad<Dwords<3>>>;
    /// Loads 4 words.
    #[instruction(name = "s_load_dwordx4", opcode = 2, renamed(GFX11_UP => "s_load_b128"))]
    pub type SLoadDwordx4 = Row<SmemLoad<Dwords<4>>>;
    /// Loads 8 words.
    #[instruction(name = "s_load_dwordx8", opcode = 3, renamed(GFX11_UP => "s_load_b256"))]
    pub type SLoadDwordx8 = Row<SmemLoad<Dwords<8>>>;
    /// Loads 16 words.
    #[instruction(name = "s_load_dwordx16", opcode = 4, renamed(GFX11_UP => "s_load_b512"))]
    pub type SLoadDwordx16 = Row<SmemLoad<Dwords<16>>>;
    /// Loads a signed byte.
    #[instruction(name = "s_load_i8", opcode(GFX12 => 8))]
    pub type SLoadI8 = Row<SmemLoad>;
    /// Loads an unsigned byte.
    #[instruction(name = "s_load_u8", opcode(GFX12 => 9))]
    pub type SLoadU8 = Row<SmemLoad>;
    /// Loads 16 signed bits.
    #[instruction(name = "s_load_i16", opcode(GFX12 => 10))]
    pub type SLoadI16 = Row<SmemLoad>;
    /// Loads 16 unsigned bits.
    #[instruction(name = "s_load_u16", opcode(GFX12 => 11))]
    pub type SLoadU16 = Row<SmemLoad>;

    /// Loads a word from a buffer.
    #[instruction(name = "s_buffer_load_dword", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 8, GFX12 => 16))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b32"))]
    pub type SBufferLoadDword = Row<SmemLoad<B32, Buffer>>;
    /// Loads 2 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx2", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 9, GFX12 => 17))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b64"))]
    pub type SBufferLoadDwordx2 = Row<SmemLoad<B64, Buffer>>;
    /// Loads 3 words from a buffer.
    #[instruction(name = "s_buffer_load_b96", opcode(GFX12 => 21), llvm = "S_BUFFER_LOAD_DWORDX3")]
    pub type SBufferLoadB96 = Row<SmemLoad<Dwords<3>, Buffer>>;
    /// Loads 4 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx4", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 10, GFX12 => 18))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b128"))]
    pub type SBufferLoadDwordx4 = Row<SmemLoad<Dwords<4>, Buffer>>;
    /// Loads 8 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx8", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 11, GFX12 => 19))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b256"))]
    pub type SBufferLoadDwordx8 = Row<SmemLoad<Dwords<8>, Buffer>>;
    /// Loads 16 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx16")]
    #[instruction(opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 12, GFX12 => 20))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b512"))]
    pub type SBufferLoadDwordx16 = Row<SmemLoad<Dwords<16>, Buffer>>;
    /// Loads a signed byte from a buffer.
    #[instruction(name = "s_buffer_load_i8", opcode(GFX12 => 24))]
    pub type SBufferLoadI8 = Row<SmemLoad<B32, Buffer>>;
    /// Loads an unsigned byte from a buffer.
    #[instruction(name = "s_buffer_load_u8", opcode(GFX12 => 25))]
    pub type SBufferLoadU8 = Row<SmemLoad<B32, Buffer>>;
    /// Loads 16 signed bits from a buffer.
    #[instruction(name = "s_buffer_load_i16", opcode(GFX12 => 26))]
    pub type SBufferLoadI16 = Row<SmemLoad<B32, Buffer>>;
    /// Loads 16 unsigned bits from a buffer.
    #[instruction(name = "s_buffer_load_u16", opcode(GFX12 => 27))]
    pub type SBufferLoadU16 = Row<SmemLoad<B32, Buffer>>;

    /// Stores a word.
    #[instruction(name = "s_store_dword", opcode(GFX8 | GFX9 | GFX10 => 16), requires = SCALAR_STORES)]
    pub type SStoreDword = Row<SmemStore>;
    /// Stores 2 words.
    #[instruction(name = "s_store_dwordx2", opcode(GFX8 | GFX9 | GFX10 => 17), requires = SCALAR_STORES)]
    pub type SStoreDwordx2 = Row<SmemStore<B64>>;
    /// Stores 4 words.
    #[instruction(name = "s_store_dwordx4", opcode(GFX8 | GFX9 | GFX10 => 18), requires = SCALAR_STORES)]
    pub type SStoreDwordx4 = Row<SmemStore<Dwords<4>>>;
    /// Stores a word to a buffer.
    #[instruction(name = "s_buffer_store_dword", opcode(GFX8 | GFX9 | GFX10 => 24), requires = SCALAR_STORES)]
    pub type SBufferStoreDword = Row<SmemStore<B32, Buffer>>;
    /// Stores 2 words to a buffer.
    #[instruction(name = "s_buffer_store_dwordx2", opcode(GFX8 | GFX9 | GFX10 => 25), requires = SCALAR_STORES)]
    pub type SBufferStoreDwordx2 = Row<SmemStore<B64, Buffer>>;
    /// Stores 4 words to a buffer.
    #[instruction(name = "s_buffer_store_dwordx4", opcode(GFX8 | GFX9 | GFX10 => 26), requires = SCALAR_STORES)]
    pub type SBufferStoreDwordx4 = Row<SmemStore<Dwords<4>, Buffer>>;

    /// Loads a word from scratch memory.
    #[instruction(name = "s_scratch_load_dword", opcode(GFX9 | GFX10 => 5), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub type SScratchLoadDword = Row<SmemLoad>;
    /// Loads 2 words from scratch memory.
    #[instruction(name = "s_scratch_load_dwordx2", opcode(GFX9 | GFX10 => 6), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub type SScratchLoadDwordx2 = Row<SmemLoad<B64>>;
    /// Loads 4 words from scratch memory.
    #[instruction(name = "s_scratch_load_dwordx4", opcode(GFX9 | GFX10 => 7), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub type SScratchLoadDwordx4 = Row<SmemLoad<Dwords<4>>>;
    /// Stores a word to scratch memory.
    #[instruction(name = "s_scratch_store_dword", opcode(GFX9 | GFX10 => 21), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub type SScratchStoreDword = Row<SmemStore>;
    /// Stores 2 words to scratch memory.
    #[instruction(name = "s_scratch_store_dwordx2", opcode(GFX9 | GFX10 => 22), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub type SScratchStoreDwordx2 = Row<SmemStore<B64>>;
    /// Stores 4 words to scratch memory.
    #[instruction(name = "s_scratch_store_dwordx4", opcode(GFX9 | GFX10 => 23), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub type SScratchStoreDwordx4 = Row<SmemStore<Dwords<4>>>;

    /// Invalidates the scalar data cache.
    #[instruction(name = "s_dcache_inv", opcode(GFX6 | GFX7 => 31, GFX8 | GFX9 | GFX10 => 32, GFX11_UP => 33))]
    pub type SDcacheInv = Row<SmemCache>;
    /// Invalidates its volatile lines.
    #[instruction(name = "s_dcache_inv_vol", opcode(GFX7 => 29, GFX8 | GFX9 => 34))]
    pub type SDcacheInvVol = Row<SmemCache>;
    /// Writes the scalar data cache back.
    #[instruction(name = "s_dcache_wb", opcode(GFX8 | GFX9 | GFX10 => 33), requires = SCALAR_STORES)]
    #[instruction(properties(WRITES_BACK))]
    pub type SDcacheWb = Row<SmemCache>;
    /// Writes its volatile lines back.
    #[instruction(name = "s_dcache_wb_vol", opcode(GFX8 | GFX9 => 35), properties(WRITES_BACK))]
    pub type SDcacheWbVol = Row<SmemCache>;
    /// Invalidates the cache of the shader array.
    #[instruction(name = "s_gl1_inv", opcode(GFX10 => 31, GFX11 => 32))]
    pub type SGl1Inv = Row<SmemCache>;
    /// Drops a line without writing it back.
    #[instruction(name = "s_dcache_discard", opcode(GFX9 | GFX10 => 40), requires = SCALAR_ATOMICS)]
    pub type SDcacheDiscard = Row<SmemLines>;
    /// Drops two lines without writing them back.
    #[instruction(name = "s_dcache_discard_x2", opcode(GFX9 | GFX10 => 41), requires = SCALAR_ATOMICS)]
    pub type SDcacheDiscardX2 = Row<SmemLines>;
    /// Brings the translation of an address into its cache.
    #[instruction(name = "s_atc_probe", opcode(GFX8 | GFX9 | GFX10 => 38, GFX11_UP => 34))]
    pub type SAtcProbe = Row<SmemProbe>;
    /// Does so for a place in a buffer.
    #[instruction(name = "s_atc_probe_buffer", opcode(GFX8 | GFX9 | GFX10 => 39, GFX11_UP => 35))]
    pub type SAtcProbeBuffer = Row<SmemProbe<Buffer>>;
    /// Prefetches instructions.
    #[instruction(name = "s_prefetch_inst", opcode(GFX12 => 36))]
    pub type SPrefetchInst = Row<SmemPrefetch>;
    /// Prefetches nearby instructions.
    #[instruction(name = "s_prefetch_inst_pc_rel", opcode(GFX12 => 37))]
    pub type SPrefetchInstPcRel = Row<SmemPrefetchNear>;
    /// Prefetches data.
    #[instruction(name = "s_prefetch_data", opcode(GFX12 => 38))]
    pub type SPrefetchData = Row<SmemPrefetch>;
    /// Prefetches nearby data.
    #[instruction(name = "s_prefetch_data_pc_rel", opcode(GFX12 => 40))]
    pub type SPrefetchDataPcRel = Row<SmemPrefetchNear>;
    /// Prefetches data from a buffer.
    #[instruction(name = "s_buffer_prefetch_data", opcode(GFX12 => 39))]
    pub type SBufferPrefetchData = Row<SmemPrefetch<Buffer>>;

    /// Reads the shader clock.
    #[instruction(name = "s_memtime", opcode(GFX6 | GFX7 => 30, GFX8 | GFX9 | GFX10 => 36), requires = S_MEMTIME_INST)]
    pub type SMemtime = Row<SmemRead<B64>>;
    /// Reads the clock of constant rate.
    #[instruction(name = "s_memrealtime", opcode(GFX8 | GFX9 | GFX10 => 37))]
    pub type SMemrealtime = Row<SmemRead<B64>>;
    /// Gives the wave's number in its workgroup.
    #[instruction(name = "s_get_waveid_in_workgroup", opcode(GFX10 => 42), requires = GET_WAVE_ID_INST)]
    pub type SGetWaveidInWorkgroup = Row<SmemRead<B32>>;
}

base::instructions! {
    /// Atomic updates.
    static ATOMICS, each(requires = SCALAR_ATOMICS);

    /// Replaces 32 bits.
    #[instruction(name = "s_atomic_swap", opcode(GFX9 | GFX10 => 128))]
    pub type SAtomicSwap = Row<SmemAtomic>;
    /// Replaces 32 bits if they equal the second half of the data.
    #[instruction(name = "s_atomic_cmpswap", opcode(GFX9 | GFX10 => 129))]
    pub type SAtomicCmpswap = Row<SmemAtomic<B64>>;
    /// Adds to 32 bits.
    #[instruction(name = "s_atomic_add", opcode(GFX9 | GFX10 => 130))]
    pub type SAtomicAdd = Row<SmemAtomic>;
    /// Subtracts from 32 bits.
    #[instruction(name = "s_atomic_sub", opcode(GFX9 | GFX10 => 131))]
    pub type SAtomicSub = Row<SmemAtomic>;
    /// Keeps the signed minimum in 32 bits.
    #[instruction(name = "s_atomic_smin", opcode(GFX9 | GFX10 => 132))]
    pub type SAtomicSmin = Row<SmemAtomic>;
    /// Keeps the unsigned minimum in 32 bits.
    #[instruction(name = "s_atomic_umin", opcode(GFX9 | GFX10 => 133))]
    pub type SAtomicUmin = Row<SmemAtomic>;
    /// Keeps the signed maximum in 32 bits.
    #[instruction(name = "s_atomic_smax", opcode(GFX9 | GFX10 => 134))]
    pub type SAtomicSmax = Row<SmemAtomic>;
    /// Keeps the unsigned maximum in 32 bits.
    #[instruction(name = "s_atomic_umax", opcode(GFX9 | GFX10 => 135))]
    pub type SAtomicUmax = Row<SmemAtomic>;
    /// `&=` on 32 bits.
    #[instruction(name = "s_atomic_and", opcode(GFX9 | GFX10 => 136))]
    pub type SAtomicAnd = Row<SmemAtomic>;
    /// `|=` on 32 bits.
    #[instruction(name = "s_atomic_or", opcode(GFX9 | GFX10 => 137))]
    pub type SAtomicOr = Row<SmemAtomic>;
    /// `^=` on 32 bits.
    #[instruction(name = "s_atomic_xor", opcode(GFX9 | GFX10 => 138))]
    pub type SAtomicXor = Row<SmemAtomic>;
    /// Increments 32 bits, wrapping to 0 past the data.
    #[instruction(name = "s_atomic_inc", opcode(GFX9 | GFX10 => 139))]
    pub type SAtomicInc = Row<SmemAtomic>;
    /// Decrements 32 bits, wrapping to the data below 0.
    #[instruction(name = "s_atomic_dec", opcode(GFX9 | GFX10 => 140))]
    pub type SAtomicDec = Row<SmemAtomic>;

    /// Replaces 64 bits.
    #[instruction(name = "s_atomic_swap_x2", opcode(GFX9 | GFX10 => 160))]
    pub type SAtomicSwapX2 = Row<SmemAtomic<B64>>;
    /// Replaces 64 bits if they equal the second half of the data.
    #[instruction(name = "s_atomic_cmpswap_x2", opcode(GFX9 | GFX10 => 161))]
    pub type SAtomicCmpswapX2 = Row<SmemAtomic<Dwords<4>>>;
    /// Adds to 64 bits.
    #[instruction(name = "s_atomic_add_x2", opcode(GFX9 | GFX10 => 162))]
    pub type SAtomicAddX2 = Row<SmemAtomic<B64>>;
    /// Subtracts from 64 bits.
    #[instruction(name = "s_atomic_sub_x2", opcode(GFX9 | GFX10 => 163))]
    pub type SAtomicSubX2 = Row<SmemAtomic<B64>>;
    /// Keeps the signed minimum in 64 bits.
    #[instruction(name = "s_atomic_smin_x2", opcode(GFX9 | GFX10 => 164))]
    pub type SAtomicSminX2 = Row<SmemAtomic<B64>>;
    /// Keeps the unsigned minimum in 64 bits.
    #[instruction(name = "s_atomic_umin_x2", opcode(GFX9 | GFX10 => 165))]
    pub type SAtomicUminX2 = Row<SmemAtomic<B64>>;
    /// Keeps the signed maximum in 64 bits.
    #[instruction(name = "s_atomic_smax_x2", opcode(GFX9 | GFX10 => 166))]
    pub type SAtomicSmaxX2 = Row<SmemAtomic<B64>>;
    /// Keeps the unsigned maximum in 64 bits.
    #[instruction(name = "s_atomic_umax_x2", opcode(GFX9 | GFX10 => 167))]
    pub type SAtomicUmaxX2 = Row<SmemAtomic<B64>>;
    /// `&=` on 64 bits.
    #[instruction(name = "s_atomic_and_x2", opcode(GFX9 | GFX10 => 168))]
    pub type SAtomicAndX2 = Row<SmemAtomic<B64>>;
    /// `|=` on 64 bits.
    #[instruction(name = "s_atomic_or_x2", opcode(GFX9 | GFX10 => 169))]
    pub type SAtomicOrX2 = Row<SmemAtomic<B64>>;
    /// `^=` on 64 bits.
    #[instruction(name = "s_atomic_xor_x2", opcode(GFX9 | GFX10 => 170))]
    pub type SAtomicXorX2 = Row<SmemAtomic<B64>>;
    /// Increments 64 bits, wrapping to 0 past the data.
    #[instruction(name = "s_atomic_inc_x2", opcode(GFX9 | GFX10 => 171))]
    pub type SAtomicIncX2 = Row<SmemAtomic<B64>>;
    /// Decrements 64 bits, wrapping to the data below 0.
    #[instruction(name = "s_atomic_dec_x2", opcode(GFX9 | GFX10 => 172))]
    pub type SAtomicDecX2 = Row<SmemAtomic<B64>>;

    /// Replaces 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_swap", opcode(GFX9 | GFX10 => 64))]
    pub type SBufferAtomicSwap = Row<SmemAtomic<B32, Buffer>>;
    /// Replaces 32 bits in a buffer if they equal the second half of the data.
    #[instruction(name = "s_buffer_atomic_cmpswap", opcode(GFX9 | GFX10 => 65))]
    pub type SBufferAtomicCmpswap = Row<SmemAtomic<B64, Buffer>>;
    /// Adds to 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_add", opcode(GFX9 | GFX10 => 66))]
    pub type SBufferAtomicAdd = Row<SmemAtomic<B32, Buffer>>;
    /// Subtracts from 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_sub", opcode(GFX9 | GFX10 => 67))]
    pub type SBufferAtomicSub = Row<SmemAtomic<B32, Buffer>>;
    /// Keeps the signed minimum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smin", opcode(GFX9 | GFX10 => 68))]
    pub type SBufferAtomicSmin = Row<SmemAtomic<B32, Buffer>>;
    /// Keeps the unsigned minimum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umin", opcode(GFX9 | GFX10 => 69))]
    pub type SBufferAtomicUmin = Row<SmemAtomic<B32, Buffer>>;
    /// Keeps the signed maximum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smax", opcode(GFX9 | GFX10 => 70))]
    pub type SBufferAtomicSmax = Row<SmemAtomic<B32, Buffer>>;
    /// Keeps the unsigned maximum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umax", opcode(GFX9 | GFX10 => 71))]
    pub type SBufferAtomicUmax = Row<SmemAtomic<B32, Buffer>>;
    /// `&=` on 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_and", opcode(GFX9 | GFX10 => 72))]
    pub type SBufferAtomicAnd = Row<SmemAtomic<B32, Buffer>>;
    /// `|=` on 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_or", opcode(GFX9 | GFX10 => 73))]
    pub type SBufferAtomicOr = Row<SmemAtomic<B32, Buffer>>;
    /// `^=` on 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_xor", opcode(GFX9 | GFX10 => 74))]
    pub type SBufferAtomicXor = Row<SmemAtomic<B32, Buffer>>;
    /// Increments 32 bits in a buffer, wrapping to 0 past the data.
    #[instruction(name = "s_buffer_atomic_inc", opcode(GFX9 | GFX10 => 75))]
    pub type SBufferAtomicInc = Row<SmemAtomic<B32, Buffer>>;
    /// Decrements 32 bits in a buffer, wrapping to the data below 0.
    #[instruction(name = "s_buffer_atomic_dec", opcode(GFX9 | GFX10 => 76))]
    pub type SBufferAtomicDec = Row<SmemAtomic<B32, Buffer>>;

    /// Replaces 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_swap_x2", opcode(GFX9 | GFX10 => 96))]
    pub type SBufferAtomicSwapX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Replaces 64 bits in a buffer if they equal the second half of the data.
    #[instruction(name = "s_buffer_atomic_cmpswap_x2", opcode(GFX9 | GFX10 => 97))]
    pub type SBufferAtomicCmpswapX2 = Row<SmemAtomic<Dwords<4>, Buffer>>;
    /// Adds to 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_add_x2", opcode(GFX9 | GFX10 => 98))]
    pub type SBufferAtomicAddX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Subtracts from 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_sub_x2", opcode(GFX9 | GFX10 => 99))]
    pub type SBufferAtomicSubX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Keeps the signed minimum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smin_x2", opcode(GFX9 | GFX10 => 100))]
    pub type SBufferAtomicSminX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Keeps the unsigned minimum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umin_x2", opcode(GFX9 | GFX10 => 101))]
    pub type SBufferAtomicUminX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Keeps the signed maximum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smax_x2", opcode(GFX9 | GFX10 => 102))]
    pub type SBufferAtomicSmaxX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Keeps the unsigned maximum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umax_x2", opcode(GFX9 | GFX10 => 103))]
    pub type SBufferAtomicUmaxX2 = Row<SmemAtomic<B64, Buffer>>;
    /// `&=` on 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_and_x2", opcode(GFX9 | GFX10 => 104))]
    pub type SBufferAtomicAndX2 = Row<SmemAtomic<B64, Buffer>>;
    /// `|=` on 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_or_x2", opcode(GFX9 | GFX10 => 105))]
    pub type SBufferAtomicOrX2 = Row<SmemAtomic<B64, Buffer>>;
    /// `^=` on 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_xor_x2", opcode(GFX9 | GFX10 => 106))]
    pub type SBufferAtomicXorX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Increments 64 bits in a buffer, wrapping to 0 past the data.
    #[instruction(name = "s_buffer_atomic_inc_x2", opcode(GFX9 | GFX10 => 107))]
    pub type SBufferAtomicIncX2 = Row<SmemAtomic<B64, Buffer>>;
    /// Decrements 64 bits in a buffer, wrapping to the data below 0.
    #[instruction(name = "s_buffer_atomic_dec_x2", opcode(GFX9 | GFX10 => 108))]
    pub type SBufferAtomicDecX2 = Row<SmemAtomic<B64, Buffer>>;
}

isa_core::group! {
    /// The scalar memory instructions.
    pub(crate) static SMEM = [PLAIN, ATOMICS];
}
