//! The generations, and the features that decide what is legal. They have LLVM's names.

use isa_core::{Predicate, features};

features! {
    /// Every feature. A subtarget is of exactly one generation.
    pub static FEATURES, one_of(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11, GFX12);

    /// GCN 1.
    GFX6 = "southern-islands", implies(
        WAVE64, S_MEMTIME_INST, MOVREL, MAD_MAC_F32_INSTS, GDS, GWS, DS_SRC2_INSTS, ATOMIC_FMIN_FMAX_GLOBAL_F32,
        ATOMIC_FMIN_FMAX_GLOBAL_F64, IMAGE_INSTS, EXTENDED_IMAGE_INSTS, MIMG_R128,
    );
    /// GCN 2.
    GFX7 = "sea-islands", implies(
        WAVE64, CI_INSTS, S_MEMTIME_INST, MOVREL, MAD_MAC_F32_INSTS, GDS, GWS, DS_SRC2_INSTS, FLAT_ADDRESS_SPACE,
        ATOMIC_FMIN_FMAX_GLOBAL_F32, ATOMIC_FMIN_FMAX_GLOBAL_F64, ATOMIC_FMIN_FMAX_FLAT_F32, ATOMIC_FMIN_FMAX_FLAT_F64,
        IMAGE_INSTS, EXTENDED_IMAGE_INSTS, MIMG_R128,
    );
    /// GCN 3 and 4.
    GFX8 = "volcanic-islands", implies(
        WAVE64, CI_INSTS, GFX8_INSTS, GCN3_ENCODING, INV_2PI_INLINE_IMM, S_MEMTIME_INST, S_MEMREALTIME, SCALAR_STORES,
        VGPR_INDEX_MODE, MOVREL, INSTS_16_BIT, INT_CLAMP_INSTS, SDWA, DPP, MAD_MAC_F32_INSTS, GDS, GWS, DS_SRC2_INSTS,
        FLAT_ADDRESS_SPACE, IMAGE_INSTS, EXTENDED_IMAGE_INSTS, MIMG_R128,
    );
    /// GCN 5 and CDNA.
    GFX9 = "gfx9", implies(
        WAVE64, XNACK_SUPPORT, CI_INSTS, GFX8_INSTS, GFX9_INSTS, GCN3_ENCODING, INV_2PI_INLINE_IMM, APERTURE_REGS,
        S_MEMTIME_INST, S_MEMREALTIME, SCALAR_STORES, SCALAR_ATOMICS, SCALAR_FLAT_SCRATCH_INSTS, VGPR_INDEX_MODE,
        INSTS_16_BIT, INT_CLAMP_INSTS, ADD_NO_CARRY_INSTS, VOP3P, SDWA, DPP, GWS, FLAT_ADDRESS_SPACE, FLAT_INST_OFFSETS,
        FLAT_GLOBAL_INSTS, FLAT_SCRATCH_INSTS, VMEM_TO_LDS_LOAD_INSTS, R128_A16, A16,
    );
    /// RDNA 1 and 2.
    GFX10 = "gfx10", implies(
        CI_INSTS, GFX8_INSTS, GFX9_INSTS, GFX10_INSTS, INV_2PI_INLINE_IMM, APERTURE_REGS, S_MEMTIME_INST, S_MEMREALTIME,
        MOVREL, VSCNT, INSTS_16_BIT, INT_CLAMP_INSTS, ADD_NO_CARRY_INSTS, VOP3_LITERAL, VOP3P, NO_SDST_CMPX, SDWA, DPP,
        DPP8, FMA_MIX_INSTS, PK_FMAC_F16_INST, DL_INSTS, GDS, GWS, FLAT_ADDRESS_SPACE, FLAT_INST_OFFSETS,
        FLAT_GLOBAL_INSTS, FLAT_SCRATCH_INSTS, VMEM_TO_LDS_LOAD_INSTS, ATOMIC_FMIN_FMAX_GLOBAL_F32,
        ATOMIC_FMIN_FMAX_GLOBAL_F64, ATOMIC_FMIN_FMAX_FLAT_F32, ATOMIC_FMIN_FMAX_FLAT_F64, IMAGE_INSTS,
        EXTENDED_IMAGE_INSTS, MIMG_R128, A16, G16, NSA_ENCODING,
    );
    /// RDNA 3.
    GFX11 = "gfx11", implies(
        CI_INSTS, GFX8_INSTS, GFX9_INSTS, GFX10_INSTS, GFX10_A_ENCODING, GFX10_B_ENCODING, GFX10_3_INSTS, GFX11_INSTS,
        INV_2PI_INLINE_IMM, APERTURE_REGS, SHADER_CYCLES_REGISTER, MOVREL, VSCNT, INSTS_16_BIT, INT_CLAMP_INSTS,
        ADD_NO_CARRY_INSTS, VOP3_LITERAL, VOP3P, VOPD, NO_SDST_CMPX, DPP, DPP8, FMA_MIX_INSTS, PK_FMAC_F16_INST,
        DL_INSTS, DOT5_INSTS, DOT7_INSTS, DOT8_INSTS, DOT9_INSTS, DOT10_INSTS, DOT12_INSTS, GDS, GWS,
        FLAT_ADDRESS_SPACE, FLAT_INST_OFFSETS, FLAT_GLOBAL_INSTS, FLAT_SCRATCH_INSTS, ARCHITECTED_FLAT_SCRATCH,
        ATOMIC_FADD_RTN_INSTS, ATOMIC_FADD_NO_RTN_INSTS, FLAT_ATOMIC_FADD_F32_INST, ATOMIC_FMIN_FMAX_GLOBAL_F32,
        ATOMIC_FMIN_FMAX_FLAT_F32, IMAGE_INSTS, EXTENDED_IMAGE_INSTS, MIMG_R128, A16, G16, NSA_ENCODING,
        PARTIAL_NSA_ENCODING,
    );
    /// RDNA 4.
    GFX12 = "gfx12", implies(
        CI_INSTS, GFX8_INSTS, GFX9_INSTS, GFX10_INSTS, GFX10_A_ENCODING, GFX10_B_ENCODING, GFX10_3_INSTS, GFX11_INSTS,
        GFX12_INSTS, INV_2PI_INLINE_IMM, APERTURE_REGS, SCALAR_DWORDX3_LOADS, SALU_FLOAT, MOVREL, VSCNT, INSTS_16_BIT,
        INT_CLAMP_INSTS, ADD_NO_CARRY_INSTS, VOP3_LITERAL, VOP3P, VOPD, NO_SDST_CMPX, DPP, DPP8, DPP_SRC1_SGPR,
        FMA_MIX_INSTS, PK_FMAC_F16_INST, DL_INSTS, DOT7_INSTS, DOT8_INSTS, DOT9_INSTS, DOT10_INSTS, DOT11_INSTS,
        DOT12_INSTS, FP8_CONVERSION_INSTS, IEEE_MINIMUM_MAXIMUM_INSTS, MINIMUM3_MAXIMUM3_F16, MINIMUM3_MAXIMUM3_F32,
        PSEUDO_SCALAR_TRANS, FLAT_ADDRESS_SPACE, FLAT_INST_OFFSETS, FLAT_GLOBAL_INSTS, FLAT_SCRATCH_INSTS,
        ARCHITECTED_FLAT_SCRATCH, RESTRICTED_SOFFSET, ATOMIC_FADD_RTN_INSTS, ATOMIC_FADD_NO_RTN_INSTS,
        FLAT_ATOMIC_FADD_F32_INST, ATOMIC_FMIN_FMAX_GLOBAL_F32, ATOMIC_FMIN_FMAX_FLAT_F32,
        ATOMIC_BUFFER_GLOBAL_PK_ADD_F16_INSTS, ATOMIC_FLAT_PK_ADD_16_INSTS, ATOMIC_DS_PK_ADD_16_INSTS,
        ATOMIC_GLOBAL_PK_ADD_BF16_INST, ATOMIC_BUFFER_PK_ADD_BF16_INST, IMAGE_INSTS, EXTENDED_IMAGE_INSTS, MIMG_R128,
        A16, G16, NSA_ENCODING, PARTIAL_NSA_ENCODING, BVH_DUAL_BVH_8_INSTS,
    );

    /// Waves of 32 lanes: a lane mask is one register.
    WAVE32 = "wavefrontsize32", excludes(GFX6, GFX7, GFX8, GFX9, WAVE64);
    /// Waves of 64 lanes: a lane mask is a pair.
    WAVE64 = "wavefrontsize64";
    /// Can replay a memory access after a page fault; up to GFX9, has `xnack_mask`.
    XNACK_SUPPORT = "xnack-support", excludes(GFX6, GFX7, GFX11, GFX12);
    /// That replay is on.
    XNACK = "xnack";
    /// Can correct errors in on-chip memory.
    SRAMECC_SUPPORT = "sramecc-support", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// That correction is on.
    SRAMECC = "sramecc";

    /// What GFX7 added.
    CI_INSTS = "ci-insts", excludes(GFX6);
    /// What GFX8 added.
    GFX8_INSTS = "gfx8-insts", excludes(GFX6, GFX7);
    /// What GFX9 added.
    GFX9_INSTS = "gfx9-insts", excludes(GFX6, GFX7, GFX8);
    /// What CDNA 2 added.
    GFX90A_INSTS = "gfx90a-insts", implies(MAI_INSTS, VGPR_ALIGN2), excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// What CDNA 3 added.
    GFX940_INSTS = "gfx940-insts", implies(GFX90A_INSTS), excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// What CDNA 4 added.
    GFX950_INSTS = "gfx950-insts", implies(GFX940_INSTS), excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// What GFX10 added.
    GFX10_INSTS = "gfx10-insts", excludes(GFX6, GFX7, GFX8, GFX9);
    /// The ray tracing and multisample loads of gfx1013.
    GFX10_A_ENCODING = "gfx10_a-encoding", excludes(GFX6, GFX7, GFX8, GFX9);
    /// The opcodes of RDNA 2.
    GFX10_B_ENCODING = "gfx10_b-encoding", excludes(GFX6, GFX7, GFX8, GFX9);
    /// What RDNA 2 added.
    GFX10_3_INSTS = "gfx10-3-insts", excludes(GFX6, GFX7, GFX8, GFX9);
    /// What GFX11 added.
    GFX11_INSTS = "gfx11-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// What GFX12 added.
    GFX12_INSTS = "gfx12-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
    /// The bit layouts of GFX8 and GFX9.
    GCN3_ENCODING = "gcn3-encoding", excludes(GFX6, GFX7, GFX10, GFX11, GFX12);

    /// 1/(2π) is an inline constant.
    INV_2PI_INLINE_IMM = "inv-2pi-inline-imm", excludes(GFX6, GFX7);
    /// The bounds of the shared and private address ranges can be read as sources.
    APERTURE_REGS = "aperture-regs", excludes(GFX6, GFX7, GFX8);
    /// Vector tuples start at an even register.
    VGPR_ALIGN2 = "vgpr-align2", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// 16-bit operands name a half of a vector register.
    REAL_TRUE16 = "real-true16", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);

    /// A kernel always takes 96 scalar registers.
    SGPR_INIT_BUG = "sgpr-init-bug", excludes(GFX6, GFX7, GFX9, GFX10, GFX11, GFX12);
    /// `s_memtime`.
    S_MEMTIME_INST = "s-memtime-inst", excludes(GFX11, GFX12);
    /// `s_memrealtime`.
    S_MEMREALTIME = "s-memrealtime", excludes(GFX6, GFX7, GFX11, GFX12);
    /// `s_get_waveid_in_workgroup`.
    GET_WAVE_ID_INST = "get-wave-id-inst", excludes(GFX6, GFX7, GFX8, GFX9, GFX11, GFX12);
    /// The cycle counter among the hardware registers.
    SHADER_CYCLES_REGISTER = "shader-cycles-register", excludes(GFX6, GFX7, GFX8, GFX9, GFX12);
    /// Scalar stores.
    SCALAR_STORES = "scalar-stores", excludes(GFX6, GFX7, GFX11, GFX12);
    /// Scalar atomics.
    SCALAR_ATOMICS = "scalar-atomics", excludes(GFX6, GFX7, GFX8, GFX11, GFX12);
    /// Scalar access to scratch memory.
    SCALAR_FLAT_SCRATCH_INSTS = "scalar-flat-scratch-insts", excludes(GFX6, GFX7, GFX8, GFX11, GFX12);
    /// Scalar loads of three words.
    SCALAR_DWORDX3_LOADS = "scalar-dwordx3-loads", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
    /// Floating point in the scalar unit.
    SALU_FLOAT = "salu-float", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// Indexing of vector registers as a mode.
    VGPR_INDEX_MODE = "vgpr-index-mode", excludes(GFX6, GFX7, GFX10, GFX11, GFX12);
    /// Indexing of vector registers by `v_movrel*`.
    MOVREL = "movrel", excludes(GFX9);
    /// A counter of its own for vector stores.
    VSCNT = "vscnt", excludes(GFX6, GFX7, GFX8, GFX9);

    /// 16-bit arithmetic.
    INSTS_16_BIT = "16-bit-insts", excludes(GFX6, GFX7);
    /// Clamping of integer results.
    INT_CLAMP_INSTS = "int-clamp-insts", excludes(GFX6, GFX7);
    /// Vector addition without a carry.
    ADD_NO_CARRY_INSTS = "add-no-carry-insts", excludes(GFX6, GFX7, GFX8);
    /// A literal in the 64-bit vector encodings.
    VOP3_LITERAL = "vop3-literal", excludes(GFX6, GFX7, GFX8, GFX9);
    /// Packed arithmetic.
    VOP3P = "vop3p", excludes(GFX6, GFX7, GFX8);
    /// Two vector operations in one instruction.
    VOPD = "vopd", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// `v_cmpx_*` writes only `exec`.
    NO_SDST_CMPX = "no-sdst-cmpx", excludes(GFX6, GFX7, GFX8, GFX9);
    /// Sub-word addressing.
    SDWA = "sdwa", excludes(GFX6, GFX7, GFX11, GFX12);
    /// Data-parallel primitives: a source from another lane.
    DPP = "dpp", excludes(GFX6, GFX7);
    /// Any permutation within eight lanes.
    DPP8 = "dpp8", excludes(GFX6, GFX7, GFX8, GFX9);
    /// DPP on 64-bit operations.
    DPP_64BIT = "dpp-64bit", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// A scalar second source under DPP.
    DPP_SRC1_SGPR = "dpp-src1-sgpr", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// The unfused `v_mad_f32` and `v_mac_f32`.
    MAD_MAC_F32_INSTS = "mad-mac-f32-insts", excludes(GFX11, GFX12);
    /// Unfused multiply-add of mixed precision.
    MAD_MIX_INSTS = "mad-mix-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12, FMA_MIX_INSTS);
    /// Fused multiply-add of mixed precision.
    FMA_MIX_INSTS = "fma-mix-insts", excludes(GFX6, GFX7, GFX8);
    /// `v_fmac_f64`.
    FMACF64_INST = "fmacf64-inst", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_pk_fmac_f16`.
    PK_FMAC_F16_INST = "pk-fmac-f16-inst", excludes(GFX6, GFX7, GFX8);
    /// Arithmetic on pairs of 32-bit floats.
    PACKED_FP32_OPS = "packed-fp32-ops", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_lshl_add_u64`.
    LSHL_ADD_U64_INST = "lshl-add-u64-inst", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_fmac_f32` and `v_xnor_b32`.
    DL_INSTS = "dl-insts", excludes(GFX6, GFX7, GFX8);
    /// `v_dot4_i32_i8` and `v_dot8_i32_i4`.
    DOT1_INSTS = "dot1-insts", excludes(GFX6, GFX7, GFX8, GFX11, GFX12);
    /// `v_dot2_i32_i16` and `v_dot2_u32_u16`.
    DOT2_INSTS = "dot2-insts", excludes(GFX6, GFX7, GFX8, GFX11, GFX12);
    /// `v_dot8c_i32_i4`.
    DOT3_INSTS = "dot3-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_dot2c_i32_i16`.
    DOT4_INSTS = "dot4-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_dot2c_f32_f16`.
    DOT5_INSTS = "dot5-insts", excludes(GFX6, GFX7, GFX8, GFX12);
    /// `v_dot4c_i32_i8`.
    DOT6_INSTS = "dot6-insts", excludes(GFX6, GFX7, GFX8, GFX11, GFX12);
    /// `v_dot4_u32_u8` and `v_dot8_u32_u4`.
    DOT7_INSTS = "dot7-insts", excludes(GFX6, GFX7, GFX8);
    /// Dot products of mixed signedness.
    DOT8_INSTS = "dot8-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// Dot products with a 16-bit float result.
    DOT9_INSTS = "dot9-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// `v_dot2_f32_f16`.
    DOT10_INSTS = "dot10-insts", excludes(GFX6, GFX7, GFX8);
    /// Dot products of 8-bit floats.
    DOT11_INSTS = "dot11-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
    /// `v_dot2_f32_bf16`.
    DOT12_INSTS = "dot12-insts", excludes(GFX6, GFX7, GFX8, GFX10);
    /// `v_dot2c_f32_bf16`.
    DOT13_INSTS = "dot13-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Matrix instructions and the accumulator registers.
    MAI_INSTS = "mai-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// A matrix instruction cannot accumulate onto a constant.
    MFMA_INLINE_LITERAL_BUG = "mfma-inline-literal-bug", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Matrix instructions on floats of reduced precision.
    XF32_INSTS = "xf32-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Matrix instructions on 8-bit floats.
    FP8_INSTS = "fp8-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Conversions of 8-bit floats.
    FP8_CONVERSION_INSTS = "fp8-conversion-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11);
    /// Conversions of bfloat16.
    BF16_CVT_INSTS = "bf16-cvt-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_cvt_pk_f16_f32`.
    CVT_PK_F16_F32_INST = "cvt-pk-f16-f32-inst", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Conversions to 16-bit floats with stochastic rounding.
    F32_TO_F16BF16_CVT_SR_INSTS = "f32-to-f16bf16-cvt-sr-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Scaled conversions of FP8.
    FP8_CVT_SCALE_INSTS = "fp8-cvt-scale-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Scaled conversions of BF8.
    BF8_CVT_SCALE_INSTS = "bf8-cvt-scale-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Scaled conversions of FP4.
    FP4_CVT_SCALE_INSTS = "fp4-cvt-scale-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Scaled conversions of FP6 and BF6.
    FP6BF6_CVT_SCALE_INSTS = "fp6bf6-cvt-scale-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Scaled conversions from 16-bit to 6-bit floats.
    F16BF16_TO_FP6BF6_CVT_SCALE_INSTS = "f16bf16-to-fp6bf6-cvt-scale-insts",
        excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Shifts that pack their results into bytes.
    ASHR_PK_INSTS = "ashr-pk-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Any bitwise function of three sources.
    BITOP3_INSTS = "bitop3-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_prng_b32`.
    PRNG_INST = "prng-inst", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_permlane16_swap_b32`.
    PERMLANE16_SWAP = "permlane16-swap", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// `v_permlane32_swap_b32`.
    PERMLANE32_SWAP = "permlane32-swap", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Minimum and maximum that pass on a NaN.
    IEEE_MINIMUM_MAXIMUM_INSTS = "ieee-minimum-maximum-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
    /// The same of three 16-bit floats.
    MINIMUM3_MAXIMUM3_F16 = "minimum3-maximum3-f16", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
    /// The same of three 32-bit floats.
    MINIMUM3_MAXIMUM3_F32 = "minimum3-maximum3-f32", excludes(GFX6, GFX7, GFX8, GFX10, GFX11);
    /// The same of three pairs of 16-bit floats.
    MINIMUM3_MAXIMUM3_PKF16 = "minimum3-maximum3-pkf16", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Transcendental functions with a scalar result.
    PSEUDO_SCALAR_TRANS = "pseudo-scalar-trans", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);

    /// A local data share of 16 banks.
    LDSBANKCOUNT16 = "ldsbankcount16", excludes(GFX6, GFX9, GFX10, GFX11, GFX12);
    /// The global data share.
    GDS = "gds", excludes(GFX12);
    /// Global wave synchronisation.
    GWS = "gws", excludes(GFX12);
    /// Data share operations whose second source is in memory.
    DS_SRC2_INSTS = "ds-src2-insts", excludes(GFX11, GFX12);
    /// `flat_*`.
    FLAT_ADDRESS_SPACE = "flat-address-space", excludes(GFX6);
    /// An offset in flat instructions.
    FLAT_INST_OFFSETS = "flat-inst-offsets", excludes(GFX6, GFX7, GFX8);
    /// `global_*`.
    FLAT_GLOBAL_INSTS = "flat-global-insts", excludes(GFX6, GFX7, GFX8);
    /// `scratch_*`.
    FLAT_SCRATCH_INSTS = "flat-scratch-insts", excludes(GFX6, GFX7, GFX8);
    /// A branch by 0x3f words goes astray.
    OFFSET_3F_BUG = "offset-3f-bug", excludes(GFX6, GFX7, GFX8, GFX9, GFX11, GFX12);
    /// `flat_*` ignores its offset.
    FLAT_SEGMENT_OFFSET_BUG = "flat-segment-offset-bug", excludes(GFX6, GFX7, GFX8, GFX9, GFX11, GFX12);
    /// The hardware sets up the scratch base.
    ARCHITECTED_FLAT_SCRATCH = "architected-flat-scratch", excludes(GFX6, GFX7, GFX8, GFX10);
    /// A buffer's scalar offset is never a constant.
    RESTRICTED_SOFFSET = "restricted-soffset", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
    /// Loads straight into the local data share.
    VMEM_TO_LDS_LOAD_INSTS = "vmem-to-lds-load-insts", excludes(GFX6, GFX7, GFX8, GFX11, GFX12);
    /// 16-bit memory data takes a whole register for each value.
    UNPACKED_D16_VMEM = "unpacked-d16-vmem", excludes(GFX6, GFX7, GFX9, GFX10, GFX11, GFX12);
    /// Atomic addition of 32-bit floats that returns the old value.
    ATOMIC_FADD_RTN_INSTS = "atomic-fadd-rtn-insts", excludes(GFX6, GFX7, GFX8, GFX10);
    /// The same without a result.
    ATOMIC_FADD_NO_RTN_INSTS = "atomic-fadd-no-rtn-insts", excludes(GFX6, GFX7, GFX8, GFX10);
    /// The same through a flat address.
    FLAT_ATOMIC_FADD_F32_INST = "flat-atomic-fadd-f32-inst", excludes(GFX6, GFX7, GFX8, GFX10);
    /// Atomic addition of 64-bit floats.
    FLAT_BUFFER_GLOBAL_FADD_F64_INST = "flat-buffer-global-fadd-f64-inst",
        excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// Atomic minimum and maximum of 32-bit floats in global memory.
    ATOMIC_FMIN_FMAX_GLOBAL_F32 = "atomic-fmin-fmax-global-f32", excludes(GFX8, GFX9);
    /// The same of 64-bit floats.
    ATOMIC_FMIN_FMAX_GLOBAL_F64 = "atomic-fmin-fmax-global-f64", excludes(GFX8, GFX11, GFX12);
    /// Atomic minimum and maximum of 32-bit floats through a flat address.
    ATOMIC_FMIN_FMAX_FLAT_F32 = "atomic-fmin-fmax-flat-f32", excludes(GFX6, GFX8, GFX9);
    /// The same of 64-bit floats.
    ATOMIC_FMIN_FMAX_FLAT_F64 = "atomic-fmin-fmax-flat-f64", excludes(GFX6, GFX8, GFX11, GFX12);
    /// Atomic addition of pairs of 16-bit floats in global memory.
    ATOMIC_BUFFER_GLOBAL_PK_ADD_F16_INSTS = "atomic-buffer-global-pk-add-f16-insts",
        excludes(GFX6, GFX7, GFX8, GFX10, GFX11);
    /// The same, only without a result.
    ATOMIC_BUFFER_GLOBAL_PK_ADD_F16_NO_RTN_INSTS = "atomic-buffer-global-pk-add-f16-no-rtn-insts",
        excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// The same through a flat address.
    ATOMIC_FLAT_PK_ADD_16_INSTS = "atomic-flat-pk-add-16-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11);
    /// The same in the data share.
    ATOMIC_DS_PK_ADD_16_INSTS = "atomic-ds-pk-add-16-insts", excludes(GFX6, GFX7, GFX8, GFX10, GFX11);
    /// `global_atomic_pk_add_bf16`.
    ATOMIC_GLOBAL_PK_ADD_BF16_INST = "atomic-global-pk-add-bf16-inst", excludes(GFX6, GFX7, GFX8, GFX10, GFX11);
    /// `buffer_atomic_pk_add_bf16`.
    ATOMIC_BUFFER_PK_ADD_BF16_INST = "atomic-buffer-pk-add-bf16-inst", excludes(GFX6, GFX7, GFX8, GFX10, GFX11);

    /// Image instructions.
    IMAGE_INSTS = "image-insts";
    /// Gathers, and samples with a level, bias, derivative, comparison or offset.
    EXTENDED_IMAGE_INSTS = "extended-image-insts";
    /// 128-bit image descriptors.
    MIMG_R128 = "mimg-r128", excludes(GFX9);
    /// The bit for those means 16-bit addresses.
    R128_A16 = "r128-a16", excludes(GFX6, GFX7, GFX8, GFX10, GFX11, GFX12);
    /// 16-bit image addresses.
    A16 = "a16", excludes(GFX6, GFX7, GFX8);
    /// 16-bit image derivatives.
    G16 = "g16", excludes(GFX6, GFX7, GFX8, GFX9);
    /// Image addresses in scattered registers.
    NSA_ENCODING = "nsa-encoding", excludes(GFX6, GFX7, GFX8, GFX9);
    /// The last of those may be a tuple.
    PARTIAL_NSA_ENCODING = "partial-nsa-encoding", excludes(GFX6, GFX7, GFX8, GFX9, GFX10);
    /// Ray tracing on two nodes at once, and on nodes of eight children.
    BVH_DUAL_BVH_8_INSTS = "bvh-dual-bvh-8-insts", excludes(GFX6, GFX7, GFX8, GFX9, GFX10, GFX11);
}

/// GFX7 and later.
pub const GFX7_UP: Predicate = CI_INSTS.predicate();
/// GFX8 and later.
pub const GFX8_UP: Predicate = GFX8_INSTS.predicate();
/// GFX9 and later.
pub const GFX9_UP: Predicate = GFX9_INSTS.predicate();
/// GFX10 and later.
pub const GFX10_UP: Predicate = GFX10_INSTS.predicate();
/// GFX11 and later.
pub const GFX11_UP: Predicate = GFX11_INSTS.predicate();

/// LLVM's other features, between spaces. None changes what is legal on the processors here.
pub(crate) const INERT: &str = "\
    1024-addressable-vgprs 45-bit-num-records-buffer-resource 64-bit-literals DumpCode add-min-max-insts \
    add-sub-u64-insts addressablelocalmemorysize163840 addressablelocalmemorysize32768 \
    addressablelocalmemorysize327680 addressablelocalmemorysize65536 agent-scope-fine-grained-remote-memory-atomics \
    allocate1_5xvgprs architected-sgprs assembler-permissive-wavesize atomic-csub-no-rtn-insts \
    auto-waitcnt-before-barrier back-off-barrier bf16-pk-insts bf16-trans-insts block-vgpr-csr clusters cube-insts \
    cumode cvt-fp8-vop1-bug cvt-norm-insts cvt-pknorm-vop2-insts cvt-pknorm-vop3-insts d16-write-vgpr32 \
    default-component-broadcast default-component-zero dumpcode emulated-system-scope-atomics enable-ds128 \
    enable-flat-scratch enable-prt-strict-null fast-denormal-f32 fast-fmaf flat-for-global flat-gvs-mode \
    fma-mix-bf16-insts fmaf fp64 fp8e5m3-insts full-rate-64-ops gfx7-gfx8-gfx9-insts globally-addressable-scratch \
    half-rate-64-ops image-gather4-d16-bug image-store-d16-bug inst-fwd-prefetch-bug kernarg-preload \
    lds-barrier-arrive-atomic lds-branch-vmem-war-hazard lds-misaligned-bug ldsbankcount32 lerp-inst load-store-opt \
    mad-intra-fwd-bug mad-u32-inst max-hard-clause-length-32 max-hard-clause-length-63 max-private-element-size-16 \
    max-private-element-size-4 max-private-element-size-8 mcast-load-insts memory-atomic-fadd-f32-denormal-support \
    min3-max3-pkf16 msaa-load-dst-sel-bug negative-scratch-offset-bug negative-unaligned-scratch-offset-bug \
    no-data-dep-hazard nsa-clause-bug nsa-to-vmem-bug packed-tid pk-add-min-max-insts \
    point-sample-accel precise-memory priv-enabled-trap2-nop-bug promote-alloca qsad-insts relaxed-buffer-oob-mode \
    required-export-priority requires-cov6 s-wakeup-barrier-inst sad-insts safe-cu-prefetch safe-smem-prefetch \
    sdwa-mav sdwa-omod sdwa-out-mods-vopc sdwa-scalar sdwa-sdst setprio-inc-wg-inst setreg-vgpr-msb-fixup \
    shader-cycles-hi-lo-registers si-scheduler smem-to-vector-write-hazard tanh-insts \
    tensor-cvt-lut-insts tgsplit transpose-load-f4f6-insts trap-handler trig-reduced-range true16 \
    unaligned-access-mode unaligned-buffer-access unaligned-ds-access unaligned-scratch-access \
    unsafe-ds-offset-folding user-sgpr-init16-bug valu-trans-use-hazard vcmpx-exec-war-hazard vcmpx-permlane-hazard \
    vmem-pref-insts vmem-to-scalar-write-hazard vmem-write-vgpr-in-order wait-xcnt waits-before-system-scope-stores \
    wavefrontsize16";
