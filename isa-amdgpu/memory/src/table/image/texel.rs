//! Loads, stores and atomic operations on single texels.

use crate::format::image::{MimgAtomic, MimgLoad, MimgLoadRaw, MimgLoadSamples, MimgQuery, MimgStore, MimgStoreRaw};
use base::feature::*;
use base::property::{COMPARE_AND_SWAP, FLOAT_ATOMIC, GATHER, LEVEL, MULTISAMPLE, NO_COORDINATES};

base::instructions! {
    /// The image loads, stores and queries that need no sampler.
    pub(crate) static IMAGE_ACCESSES;

    /// Loads a texel.
    #[instruction(name = "image_load", opcode = 0)]
    pub type ImageLoad = Row<MimgLoad>;
    /// Loads a texel of a given level of detail.
    #[instruction(name = "image_load_mip", opcode = 1, properties(LEVEL))]
    pub type ImageLoadMip = Row<MimgLoad>;
    /// Loads a texel, without converting it.
    #[instruction(name = "image_load_pck", opcode = 2)]
    pub type ImageLoadPck = Row<MimgLoadRaw>;
    /// Loads a texel, without converting it but extending its sign.
    #[instruction(name = "image_load_pck_sgn", opcode = 3)]
    pub type ImageLoadPckSgn = Row<MimgLoadRaw>;
    /// Loads a texel of a given level of detail, without converting it.
    #[instruction(name = "image_load_mip_pck", opcode = 4, properties(LEVEL))]
    pub type ImageLoadMipPck = Row<MimgLoadRaw>;
    /// Loads a texel of a given level of detail, without converting it but extending its sign.
    #[instruction(name = "image_load_mip_pck_sgn", opcode = 5, properties(LEVEL))]
    pub type ImageLoadMipPckSgn = Row<MimgLoadRaw>;

    /// Stores a texel.
    #[instruction(name = "image_store", opcode(!GFX11_UP => 8, GFX11_UP => 6))]
    pub type ImageStore = Row<MimgStore>;
    /// Stores a texel of a given level of detail.
    #[instruction(name = "image_store_mip", opcode(!GFX11_UP => 9, GFX11_UP => 7), properties(LEVEL))]
    pub type ImageStoreMip = Row<MimgStore>;
    /// Stores a texel, without converting it.
    #[instruction(name = "image_store_pck", opcode(!GFX11_UP => 10, GFX11_UP => 8))]
    pub type ImageStorePck = Row<MimgStoreRaw>;
    /// Stores a texel of a given level of detail, without converting it.
    #[instruction(name = "image_store_mip_pck", opcode(!GFX11_UP => 11, GFX11_UP => 9), properties(LEVEL))]
    pub type ImageStoreMipPck = Row<MimgStoreRaw>;

    /// Loads from a multisample image, on GFX10.
    #[instruction(name = "image_msaa_load", opcode = 128, requires = GFX10 & GFX10_A_ENCODING, properties(MULTISAMPLE))]
    #[instruction(llvm = "IMAGE_MSAA_LOAD_X")]
    pub type ImageMsaaLoadX = Row<MimgLoad>;
    /// Loads one component from four samples of a texel.
    #[instruction(name = "image_msaa_load", opcode = 24, requires = GFX11_UP, properties(MULTISAMPLE, GATHER))]
    pub type ImageMsaaLoad = Row<MimgLoadSamples>;
    /// Gives the image's size at a level of detail.
    #[instruction(name = "image_get_resinfo", opcode(!GFX11_UP => 14, GFX11_UP => 23))]
    #[instruction(properties(NO_COORDINATES, LEVEL))]
    pub type ImageGetResinfo = Row<MimgQuery>;
}

base::instructions! {
    /// The atomic operations on texels.
    pub(crate) static IMAGE_ATOMICS;

    /// Replaces a texel.
    #[instruction(name = "image_atomic_swap", opcode(GFX6 | GFX7 | GFX10 => 15, GFX8 | GFX9 => 16, GFX11_UP => 10))]
    pub type ImageAtomicSwap = Row<MimgAtomic>;
    /// Replaces a texel if it equals a given one.
    #[instruction(name = "image_atomic_cmpswap", opcode(GFX6 | GFX7 | GFX10 => 16, GFX8 | GFX9 => 17, GFX11_UP => 11))]
    #[instruction(properties(COMPARE_AND_SWAP))]
    pub type ImageAtomicCmpswap = Row<MimgAtomic>;
    /// Adds to a texel.
    #[instruction(name = "image_atomic_add", opcode(GFX6 | GFX7 | GFX10 => 17, GFX8 | GFX9 => 18, GFX11_UP => 12))]
    #[instruction(renamed(GFX12 => "image_atomic_add_uint"))]
    pub type ImageAtomicAdd = Row<MimgAtomic>;
    /// Subtracts from a texel.
    #[instruction(name = "image_atomic_sub", opcode(GFX6 | GFX7 | GFX10 => 18, GFX8 | GFX9 => 19, GFX11_UP => 13))]
    #[instruction(renamed(GFX12 => "image_atomic_sub_uint"))]
    pub type ImageAtomicSub = Row<MimgAtomic>;
    /// Replaces a texel with the operand minus it.
    #[instruction(name = "image_atomic_rsub", opcode = 19, requires = GFX6 | GFX7)]
    pub type ImageAtomicRsub = Row<MimgAtomic>;
    /// Keeps the lesser of two signed integers.
    #[instruction(name = "image_atomic_smin", opcode(!GFX11_UP => 20, GFX11_UP => 14))]
    #[instruction(renamed(GFX12 => "image_atomic_min_int"))]
    pub type ImageAtomicSmin = Row<MimgAtomic>;
    /// Keeps the lesser of two unsigned integers.
    #[instruction(name = "image_atomic_umin", opcode(!GFX11_UP => 21, GFX11_UP => 15))]
    #[instruction(renamed(GFX12 => "image_atomic_min_uint"))]
    pub type ImageAtomicUmin = Row<MimgAtomic>;
    /// Keeps the greater of two signed integers.
    #[instruction(name = "image_atomic_smax", opcode(!GFX11_UP => 22, GFX11_UP => 16))]
    #[instruction(renamed(GFX12 => "image_atomic_max_int"))]
    pub type ImageAtomicSmax = Row<MimgAtomic>;
    /// Keeps the greater of two unsigned integers.
    #[instruction(name = "image_atomic_umax", opcode(!GFX11_UP => 23, GFX11_UP => 17))]
    #[instruction(renamed(GFX12 => "image_atomic_max_uint"))]
    pub type ImageAtomicUmax = Row<MimgAtomic>;
    /// Applies a bitwise AND to a texel.
    #[instruction(name = "image_atomic_and", opcode(!GFX11_UP => 24, GFX11_UP => 18))]
    pub type ImageAtomicAnd = Row<MimgAtomic>;
    /// Applies a bitwise OR to a texel.
    #[instruction(name = "image_atomic_or", opcode(!GFX11_UP => 25, GFX11_UP => 19))]
    pub type ImageAtomicOr = Row<MimgAtomic>;
    /// Applies a bitwise exclusive OR to a texel.
    #[instruction(name = "image_atomic_xor", opcode(!GFX11_UP => 26, GFX11_UP => 20))]
    pub type ImageAtomicXor = Row<MimgAtomic>;
    /// Increments a texel, wrapping to 0 after the operand.
    #[instruction(name = "image_atomic_inc", opcode(!GFX11_UP => 27, GFX11_UP => 21))]
    #[instruction(renamed(GFX12 => "image_atomic_inc_uint"))]
    pub type ImageAtomicInc = Row<MimgAtomic>;
    /// Decrements a texel, wrapping to the operand after 0.
    #[instruction(name = "image_atomic_dec", opcode(!GFX11_UP => 28, GFX11_UP => 22))]
    #[instruction(renamed(GFX12 => "image_atomic_dec_uint"))]
    pub type ImageAtomicDec = Row<MimgAtomic>;
    /// Replaces a float texel if it equals a given one.
    #[instruction(name = "image_atomic_fcmpswap", opcode = 29, requires = GFX6 | GFX7 | GFX10)]
    #[instruction(properties(COMPARE_AND_SWAP, FLOAT_ATOMIC))]
    pub type ImageAtomicFcmpswap = Row<MimgAtomic>;
    /// Keeps the lesser of two floats.
    #[instruction(name = "image_atomic_fmin", opcode(GFX6 | GFX7 | GFX10 => 30, GFX12 => 132))]
    #[instruction(renamed(GFX12 => "image_atomic_min_flt"), also(GFX12 => "image_atomic_min_num_flt"))]
    #[instruction(llvm("IMAGE_ATOMIC_FMIN", "IMAGE_ATOMIC_MIN_FLT"), properties(FLOAT_ATOMIC))]
    pub type ImageAtomicFmin = Row<MimgAtomic>;
    /// Keeps the greater of two floats.
    #[instruction(name = "image_atomic_fmax", opcode(GFX6 | GFX7 | GFX10 => 31, GFX12 => 133))]
    #[instruction(renamed(GFX12 => "image_atomic_max_flt"), also(GFX12 => "image_atomic_max_num_flt"))]
    #[instruction(llvm("IMAGE_ATOMIC_FMAX", "IMAGE_ATOMIC_MAX_FLT"), properties(FLOAT_ATOMIC))]
    pub type ImageAtomicFmax = Row<MimgAtomic>;
    /// Adds to a float texel.
    #[instruction(name = "image_atomic_add_flt", opcode = 131, requires = GFX12)]
    pub type ImageAtomicAddFlt = Row<MimgAtomic>;
    /// Adds to a pair of half-precision floats.
    #[instruction(name = "image_atomic_pk_add_f16", opcode = 134, requires = GFX12)]
    pub type ImageAtomicPkAddF16 = Row<MimgAtomic>;
    /// Adds to a pair of brain floats.
    #[instruction(name = "image_atomic_pk_add_bf16", opcode = 135, requires = GFX12)]
    pub type ImageAtomicPkAddBf16 = Row<MimgAtomic>;
}
