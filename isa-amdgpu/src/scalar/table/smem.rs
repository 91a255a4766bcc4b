//! SMEM and SMRD: scalar memory.

use crate::feature::*;
use crate::operand::{B32, B64, Buffer, Dwords};
use crate::reg::FLAT_SCRATCH;
use crate::scalar::format::smem::*;

instructions! {
    /// Loads, stores and the caches.
    static PLAIN;

    /// Loads a word.
    #[instruction(name = "s_load_dword", opcode = 0, renamed(GFX11_UP => "s_load_b32"))]
    pub struct SLoadDword(pub SmemLoad);
    /// Loads 2 words.
    #[instruction(name = "s_load_dwordx2", opcode = 1, renamed(GFX11_UP => "s_load_b64"))]
    pub struct SLoadDwordx2(pub SmemLoad<B64>);
    /// Loads 3 words.
    #[instruction(name = "s_load_b96", opcode(GFX12 => 5), llvm = "S_LOAD_DWORDX3")]
    pub struct SLoadB96(pub SmemLoad<Dwords<3>>);
    /// Loads 4 words.
    #[instruction(name = "s_load_dwordx4", opcode = 2, renamed(GFX11_UP => "s_load_b128"))]
    pub struct SLoadDwordx4(pub SmemLoad<Dwords<4>>);
    /// Loads 8 words.
    #[instruction(name = "s_load_dwordx8", opcode = 3, renamed(GFX11_UP => "s_load_b256"))]
    pub struct SLoadDwordx8(pub SmemLoad<Dwords<8>>);
    /// Loads 16 words.
    #[instruction(name = "s_load_dwordx16", opcode = 4, renamed(GFX11_UP => "s_load_b512"))]
    pub struct SLoadDwordx16(pub SmemLoad<Dwords<16>>);
    /// Loads a signed byte.
    #[instruction(name = "s_load_i8", opcode(GFX12 => 8))]
    pub struct SLoadI8(pub SmemLoad);
    /// Loads an unsigned byte.
    #[instruction(name = "s_load_u8", opcode(GFX12 => 9))]
    pub struct SLoadU8(pub SmemLoad);
    /// Loads 16 signed bits.
    #[instruction(name = "s_load_i16", opcode(GFX12 => 10))]
    pub struct SLoadI16(pub SmemLoad);
    /// Loads 16 unsigned bits.
    #[instruction(name = "s_load_u16", opcode(GFX12 => 11))]
    pub struct SLoadU16(pub SmemLoad);

    /// Loads a word from a buffer.
    #[instruction(name = "s_buffer_load_dword", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 8, GFX12 => 16))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b32"))]
    pub struct SBufferLoadDword(pub SmemLoad<B32, Buffer>);
    /// Loads 2 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx2", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 9, GFX12 => 17))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b64"))]
    pub struct SBufferLoadDwordx2(pub SmemLoad<B64, Buffer>);
    /// Loads 3 words from a buffer.
    #[instruction(name = "s_buffer_load_b96", opcode(GFX12 => 21), llvm = "S_BUFFER_LOAD_DWORDX3")]
    pub struct SBufferLoadB96(pub SmemLoad<Dwords<3>, Buffer>);
    /// Loads 4 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx4", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 10, GFX12 => 18))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b128"))]
    pub struct SBufferLoadDwordx4(pub SmemLoad<Dwords<4>, Buffer>);
    /// Loads 8 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx8", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 11, GFX12 => 19))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b256"))]
    pub struct SBufferLoadDwordx8(pub SmemLoad<Dwords<8>, Buffer>);
    /// Loads 16 words from a buffer.
    #[instruction(name = "s_buffer_load_dwordx16")]
    #[instruction(opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 | GFX11 => 12, GFX12 => 20))]
    #[instruction(renamed(GFX11_UP => "s_buffer_load_b512"))]
    pub struct SBufferLoadDwordx16(pub SmemLoad<Dwords<16>, Buffer>);
    /// Loads a signed byte from a buffer.
    #[instruction(name = "s_buffer_load_i8", opcode(GFX12 => 24))]
    pub struct SBufferLoadI8(pub SmemLoad<B32, Buffer>);
    /// Loads an unsigned byte from a buffer.
    #[instruction(name = "s_buffer_load_u8", opcode(GFX12 => 25))]
    pub struct SBufferLoadU8(pub SmemLoad<B32, Buffer>);
    /// Loads 16 signed bits from a buffer.
    #[instruction(name = "s_buffer_load_i16", opcode(GFX12 => 26))]
    pub struct SBufferLoadI16(pub SmemLoad<B32, Buffer>);
    /// Loads 16 unsigned bits from a buffer.
    #[instruction(name = "s_buffer_load_u16", opcode(GFX12 => 27))]
    pub struct SBufferLoadU16(pub SmemLoad<B32, Buffer>);

    /// Stores a word.
    #[instruction(name = "s_store_dword", opcode(GFX8 | GFX9 | GFX10 => 16), requires = SCALAR_STORES)]
    pub struct SStoreDword(pub SmemStore);
    /// Stores 2 words.
    #[instruction(name = "s_store_dwordx2", opcode(GFX8 | GFX9 | GFX10 => 17), requires = SCALAR_STORES)]
    pub struct SStoreDwordx2(pub SmemStore<B64>);
    /// Stores 4 words.
    #[instruction(name = "s_store_dwordx4", opcode(GFX8 | GFX9 | GFX10 => 18), requires = SCALAR_STORES)]
    pub struct SStoreDwordx4(pub SmemStore<Dwords<4>>);
    /// Stores a word to a buffer.
    #[instruction(name = "s_buffer_store_dword", opcode(GFX8 | GFX9 | GFX10 => 24), requires = SCALAR_STORES)]
    pub struct SBufferStoreDword(pub SmemStore<B32, Buffer>);
    /// Stores 2 words to a buffer.
    #[instruction(name = "s_buffer_store_dwordx2", opcode(GFX8 | GFX9 | GFX10 => 25), requires = SCALAR_STORES)]
    pub struct SBufferStoreDwordx2(pub SmemStore<B64, Buffer>);
    /// Stores 4 words to a buffer.
    #[instruction(name = "s_buffer_store_dwordx4", opcode(GFX8 | GFX9 | GFX10 => 26), requires = SCALAR_STORES)]
    pub struct SBufferStoreDwordx4(pub SmemStore<Dwords<4>, Buffer>);

    /// Loads a word from scratch memory.
    #[instruction(name = "s_scratch_load_dword", opcode(GFX9 | GFX10 => 5), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub struct SScratchLoadDword(pub SmemLoad);
    /// Loads 2 words from scratch memory.
    #[instruction(name = "s_scratch_load_dwordx2", opcode(GFX9 | GFX10 => 6), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub struct SScratchLoadDwordx2(pub SmemLoad<B64>);
    /// Loads 4 words from scratch memory.
    #[instruction(name = "s_scratch_load_dwordx4", opcode(GFX9 | GFX10 => 7), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub struct SScratchLoadDwordx4(pub SmemLoad<Dwords<4>>);
    /// Stores a word to scratch memory.
    #[instruction(name = "s_scratch_store_dword", opcode(GFX9 | GFX10 => 21), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub struct SScratchStoreDword(pub SmemStore);
    /// Stores 2 words to scratch memory.
    #[instruction(name = "s_scratch_store_dwordx2", opcode(GFX9 | GFX10 => 22), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub struct SScratchStoreDwordx2(pub SmemStore<B64>);
    /// Stores 4 words to scratch memory.
    #[instruction(name = "s_scratch_store_dwordx4", opcode(GFX9 | GFX10 => 23), requires = SCALAR_FLAT_SCRATCH_INSTS)]
    #[instruction(reads(FLAT_SCRATCH))]
    pub struct SScratchStoreDwordx4(pub SmemStore<Dwords<4>>);

    /// Invalidates the scalar data cache.
    #[instruction(name = "s_dcache_inv", opcode(GFX6 | GFX7 => 31, GFX8 | GFX9 | GFX10 => 32, GFX11_UP => 33))]
    pub struct SDcacheInv(pub SmemCache);
    /// Invalidates its volatile lines.
    #[instruction(name = "s_dcache_inv_vol", opcode(GFX7 => 29, GFX8 | GFX9 => 34))]
    pub struct SDcacheInvVol(pub SmemCache);
    /// Writes the scalar data cache back.
    #[instruction(name = "s_dcache_wb", opcode(GFX8 | GFX9 | GFX10 => 33), requires = SCALAR_STORES)]
    pub struct SDcacheWb(pub SmemCache);
    /// Writes its volatile lines back.
    #[instruction(name = "s_dcache_wb_vol", opcode(GFX8 | GFX9 => 35))]
    pub struct SDcacheWbVol(pub SmemCache);
    /// Invalidates the cache of the shader array.
    #[instruction(name = "s_gl1_inv", opcode(GFX10 => 31, GFX11 => 32))]
    pub struct SGl1Inv(pub SmemCache);
    /// Drops a line without writing it back.
    #[instruction(name = "s_dcache_discard", opcode(GFX9 | GFX10 => 40), requires = SCALAR_ATOMICS)]
    pub struct SDcacheDiscard(pub SmemLines);
    /// Drops two lines without writing them back.
    #[instruction(name = "s_dcache_discard_x2", opcode(GFX9 | GFX10 => 41), requires = SCALAR_ATOMICS)]
    pub struct SDcacheDiscardX2(pub SmemLines);
    /// Brings the translation of an address into its cache.
    #[instruction(name = "s_atc_probe", opcode(GFX8 | GFX9 | GFX10 => 38, GFX11_UP => 34))]
    pub struct SAtcProbe(pub SmemProbe);
    /// Does so for a place in a buffer.
    #[instruction(name = "s_atc_probe_buffer", opcode(GFX8 | GFX9 | GFX10 => 39, GFX11_UP => 35))]
    pub struct SAtcProbeBuffer(pub SmemProbe<Buffer>);
    /// Prefetches instructions.
    #[instruction(name = "s_prefetch_inst", opcode(GFX12 => 36))]
    pub struct SPrefetchInst(pub SmemPrefetch);
    /// Prefetches nearby instructions.
    #[instruction(name = "s_prefetch_inst_pc_rel", opcode(GFX12 => 37))]
    pub struct SPrefetchInstPcRel(pub SmemPrefetchNear);
    /// Prefetches data.
    #[instruction(name = "s_prefetch_data", opcode(GFX12 => 38))]
    pub struct SPrefetchData(pub SmemPrefetch);
    /// Prefetches nearby data.
    #[instruction(name = "s_prefetch_data_pc_rel", opcode(GFX12 => 40))]
    pub struct SPrefetchDataPcRel(pub SmemPrefetchNear);
    /// Prefetches data from a buffer.
    #[instruction(name = "s_buffer_prefetch_data", opcode(GFX12 => 39))]
    pub struct SBufferPrefetchData(pub SmemPrefetch<Buffer>);

    /// Reads the shader clock.
    #[instruction(name = "s_memtime", opcode(GFX6 | GFX7 => 30, GFX8 | GFX9 | GFX10 => 36), requires = S_MEMTIME_INST)]
    pub struct SMemtime(pub SmemRead<B64>);
    /// Reads the clock of constant rate.
    #[instruction(name = "s_memrealtime", opcode(GFX8 | GFX9 | GFX10 => 37))]
    pub struct SMemrealtime(pub SmemRead<B64>);
    /// Gives the wave's number in its workgroup.
    #[instruction(name = "s_get_waveid_in_workgroup", opcode(GFX10 => 42), requires = GET_WAVE_ID_INST)]
    pub struct SGetWaveidInWorkgroup(pub SmemRead<B32>);
}

instructions! {
    /// Atomic updates.
    static ATOMICS, each(requires = SCALAR_ATOMICS);

    /// Replaces 32 bits.
    #[instruction(name = "s_atomic_swap", opcode(GFX9 | GFX10 => 128))]
    pub struct SAtomicSwap(pub SmemAtomic);
    /// Replaces 32 bits if they equal the second half of the data.
    #[instruction(name = "s_atomic_cmpswap", opcode(GFX9 | GFX10 => 129))]
    pub struct SAtomicCmpswap(pub SmemAtomic<B64>);
    /// Adds to 32 bits.
    #[instruction(name = "s_atomic_add", opcode(GFX9 | GFX10 => 130))]
    pub struct SAtomicAdd(pub SmemAtomic);
    /// Subtracts from 32 bits.
    #[instruction(name = "s_atomic_sub", opcode(GFX9 | GFX10 => 131))]
    pub struct SAtomicSub(pub SmemAtomic);
    /// Keeps the signed minimum in 32 bits.
    #[instruction(name = "s_atomic_smin", opcode(GFX9 | GFX10 => 132))]
    pub struct SAtomicSmin(pub SmemAtomic);
    /// Keeps the unsigned minimum in 32 bits.
    #[instruction(name = "s_atomic_umin", opcode(GFX9 | GFX10 => 133))]
    pub struct SAtomicUmin(pub SmemAtomic);
    /// Keeps the signed maximum in 32 bits.
    #[instruction(name = "s_atomic_smax", opcode(GFX9 | GFX10 => 134))]
    pub struct SAtomicSmax(pub SmemAtomic);
    /// Keeps the unsigned maximum in 32 bits.
    #[instruction(name = "s_atomic_umax", opcode(GFX9 | GFX10 => 135))]
    pub struct SAtomicUmax(pub SmemAtomic);
    /// `&=` on 32 bits.
    #[instruction(name = "s_atomic_and", opcode(GFX9 | GFX10 => 136))]
    pub struct SAtomicAnd(pub SmemAtomic);
    /// `|=` on 32 bits.
    #[instruction(name = "s_atomic_or", opcode(GFX9 | GFX10 => 137))]
    pub struct SAtomicOr(pub SmemAtomic);
    /// `^=` on 32 bits.
    #[instruction(name = "s_atomic_xor", opcode(GFX9 | GFX10 => 138))]
    pub struct SAtomicXor(pub SmemAtomic);
    /// Increments 32 bits, wrapping to 0 past the data.
    #[instruction(name = "s_atomic_inc", opcode(GFX9 | GFX10 => 139))]
    pub struct SAtomicInc(pub SmemAtomic);
    /// Decrements 32 bits, wrapping to the data below 0.
    #[instruction(name = "s_atomic_dec", opcode(GFX9 | GFX10 => 140))]
    pub struct SAtomicDec(pub SmemAtomic);

    /// Replaces 64 bits.
    #[instruction(name = "s_atomic_swap_x2", opcode(GFX9 | GFX10 => 160))]
    pub struct SAtomicSwapX2(pub SmemAtomic<B64>);
    /// Replaces 64 bits if they equal the second half of the data.
    #[instruction(name = "s_atomic_cmpswap_x2", opcode(GFX9 | GFX10 => 161))]
    pub struct SAtomicCmpswapX2(pub SmemAtomic<Dwords<4>>);
    /// Adds to 64 bits.
    #[instruction(name = "s_atomic_add_x2", opcode(GFX9 | GFX10 => 162))]
    pub struct SAtomicAddX2(pub SmemAtomic<B64>);
    /// Subtracts from 64 bits.
    #[instruction(name = "s_atomic_sub_x2", opcode(GFX9 | GFX10 => 163))]
    pub struct SAtomicSubX2(pub SmemAtomic<B64>);
    /// Keeps the signed minimum in 64 bits.
    #[instruction(name = "s_atomic_smin_x2", opcode(GFX9 | GFX10 => 164))]
    pub struct SAtomicSminX2(pub SmemAtomic<B64>);
    /// Keeps the unsigned minimum in 64 bits.
    #[instruction(name = "s_atomic_umin_x2", opcode(GFX9 | GFX10 => 165))]
    pub struct SAtomicUminX2(pub SmemAtomic<B64>);
    /// Keeps the signed maximum in 64 bits.
    #[instruction(name = "s_atomic_smax_x2", opcode(GFX9 | GFX10 => 166))]
    pub struct SAtomicSmaxX2(pub SmemAtomic<B64>);
    /// Keeps the unsigned maximum in 64 bits.
    #[instruction(name = "s_atomic_umax_x2", opcode(GFX9 | GFX10 => 167))]
    pub struct SAtomicUmaxX2(pub SmemAtomic<B64>);
    /// `&=` on 64 bits.
    #[instruction(name = "s_atomic_and_x2", opcode(GFX9 | GFX10 => 168))]
    pub struct SAtomicAndX2(pub SmemAtomic<B64>);
    /// `|=` on 64 bits.
    #[instruction(name = "s_atomic_or_x2", opcode(GFX9 | GFX10 => 169))]
    pub struct SAtomicOrX2(pub SmemAtomic<B64>);
    /// `^=` on 64 bits.
    #[instruction(name = "s_atomic_xor_x2", opcode(GFX9 | GFX10 => 170))]
    pub struct SAtomicXorX2(pub SmemAtomic<B64>);
    /// Increments 64 bits, wrapping to 0 past the data.
    #[instruction(name = "s_atomic_inc_x2", opcode(GFX9 | GFX10 => 171))]
    pub struct SAtomicIncX2(pub SmemAtomic<B64>);
    /// Decrements 64 bits, wrapping to the data below 0.
    #[instruction(name = "s_atomic_dec_x2", opcode(GFX9 | GFX10 => 172))]
    pub struct SAtomicDecX2(pub SmemAtomic<B64>);

    /// Replaces 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_swap", opcode(GFX9 | GFX10 => 64))]
    pub struct SBufferAtomicSwap(pub SmemAtomic<B32, Buffer>);
    /// Replaces 32 bits in a buffer if they equal the second half of the data.
    #[instruction(name = "s_buffer_atomic_cmpswap", opcode(GFX9 | GFX10 => 65))]
    pub struct SBufferAtomicCmpswap(pub SmemAtomic<B64, Buffer>);
    /// Adds to 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_add", opcode(GFX9 | GFX10 => 66))]
    pub struct SBufferAtomicAdd(pub SmemAtomic<B32, Buffer>);
    /// Subtracts from 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_sub", opcode(GFX9 | GFX10 => 67))]
    pub struct SBufferAtomicSub(pub SmemAtomic<B32, Buffer>);
    /// Keeps the signed minimum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smin", opcode(GFX9 | GFX10 => 68))]
    pub struct SBufferAtomicSmin(pub SmemAtomic<B32, Buffer>);
    /// Keeps the unsigned minimum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umin", opcode(GFX9 | GFX10 => 69))]
    pub struct SBufferAtomicUmin(pub SmemAtomic<B32, Buffer>);
    /// Keeps the signed maximum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smax", opcode(GFX9 | GFX10 => 70))]
    pub struct SBufferAtomicSmax(pub SmemAtomic<B32, Buffer>);
    /// Keeps the unsigned maximum in 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umax", opcode(GFX9 | GFX10 => 71))]
    pub struct SBufferAtomicUmax(pub SmemAtomic<B32, Buffer>);
    /// `&=` on 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_and", opcode(GFX9 | GFX10 => 72))]
    pub struct SBufferAtomicAnd(pub SmemAtomic<B32, Buffer>);
    /// `|=` on 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_or", opcode(GFX9 | GFX10 => 73))]
    pub struct SBufferAtomicOr(pub SmemAtomic<B32, Buffer>);
    /// `^=` on 32 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_xor", opcode(GFX9 | GFX10 => 74))]
    pub struct SBufferAtomicXor(pub SmemAtomic<B32, Buffer>);
    /// Increments 32 bits in a buffer, wrapping to 0 past the data.
    #[instruction(name = "s_buffer_atomic_inc", opcode(GFX9 | GFX10 => 75))]
    pub struct SBufferAtomicInc(pub SmemAtomic<B32, Buffer>);
    /// Decrements 32 bits in a buffer, wrapping to the data below 0.
    #[instruction(name = "s_buffer_atomic_dec", opcode(GFX9 | GFX10 => 76))]
    pub struct SBufferAtomicDec(pub SmemAtomic<B32, Buffer>);

    /// Replaces 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_swap_x2", opcode(GFX9 | GFX10 => 96))]
    pub struct SBufferAtomicSwapX2(pub SmemAtomic<B64, Buffer>);
    /// Replaces 64 bits in a buffer if they equal the second half of the data.
    #[instruction(name = "s_buffer_atomic_cmpswap_x2", opcode(GFX9 | GFX10 => 97))]
    pub struct SBufferAtomicCmpswapX2(pub SmemAtomic<Dwords<4>, Buffer>);
    /// Adds to 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_add_x2", opcode(GFX9 | GFX10 => 98))]
    pub struct SBufferAtomicAddX2(pub SmemAtomic<B64, Buffer>);
    /// Subtracts from 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_sub_x2", opcode(GFX9 | GFX10 => 99))]
    pub struct SBufferAtomicSubX2(pub SmemAtomic<B64, Buffer>);
    /// Keeps the signed minimum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smin_x2", opcode(GFX9 | GFX10 => 100))]
    pub struct SBufferAtomicSminX2(pub SmemAtomic<B64, Buffer>);
    /// Keeps the unsigned minimum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umin_x2", opcode(GFX9 | GFX10 => 101))]
    pub struct SBufferAtomicUminX2(pub SmemAtomic<B64, Buffer>);
    /// Keeps the signed maximum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_smax_x2", opcode(GFX9 | GFX10 => 102))]
    pub struct SBufferAtomicSmaxX2(pub SmemAtomic<B64, Buffer>);
    /// Keeps the unsigned maximum in 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_umax_x2", opcode(GFX9 | GFX10 => 103))]
    pub struct SBufferAtomicUmaxX2(pub SmemAtomic<B64, Buffer>);
    /// `&=` on 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_and_x2", opcode(GFX9 | GFX10 => 104))]
    pub struct SBufferAtomicAndX2(pub SmemAtomic<B64, Buffer>);
    /// `|=` on 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_or_x2", opcode(GFX9 | GFX10 => 105))]
    pub struct SBufferAtomicOrX2(pub SmemAtomic<B64, Buffer>);
    /// `^=` on 64 bits in a buffer.
    #[instruction(name = "s_buffer_atomic_xor_x2", opcode(GFX9 | GFX10 => 106))]
    pub struct SBufferAtomicXorX2(pub SmemAtomic<B64, Buffer>);
    /// Increments 64 bits in a buffer, wrapping to 0 past the data.
    #[instruction(name = "s_buffer_atomic_inc_x2", opcode(GFX9 | GFX10 => 107))]
    pub struct SBufferAtomicIncX2(pub SmemAtomic<B64, Buffer>);
    /// Decrements 64 bits in a buffer, wrapping to the data below 0.
    #[instruction(name = "s_buffer_atomic_dec_x2", opcode(GFX9 | GFX10 => 108))]
    pub struct SBufferAtomicDecX2(pub SmemAtomic<B64, Buffer>);
}

isa_core::group! {
    /// The scalar memory instructions.
    pub(crate) static SMEM = [PLAIN, ATOMICS];
}
