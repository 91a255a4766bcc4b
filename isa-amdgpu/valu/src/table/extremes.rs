//! Minima, maxima and medians.

use super::prelude::*;

base::instructions! {
    pub(super) static GROUP;

    /// The lesser of two half-precision floats.
    #[instruction(name = "v_min_f16", opcode(GFX8 | GFX9 => 0x2e, GFX10 | GFX11 => 0x3a, GFX12 => 0x30))]
    #[instruction(renamed(GFX12 => "v_min_num_f16"))]
    pub type VMinF16 = Row<Vop2<F16>>;
    /// The lesser of two single-precision floats.
    #[instruction(name = "v_min_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 0x0f, GFX8 | GFX9 => 0x0a, GFX12 => 0x15))]
    #[instruction(renamed(GFX12 => "v_min_num_f32"))]
    pub type VMinF32 = Row<Vop2<F32>>;
    /// The lesser of two double-precision floats.
    #[instruction(name = "v_min_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x166, GFX8 | GFX9 => 0x282, GFX11 => 0x329, GFX12 => 0x0d))]
    #[instruction(renamed(GFX12 => "v_min_num_f64"), llvm("V_MIN_F64", "V_MIN_NUM_F64"))]
    pub type VMinF64 = Row<Vop2Or3<F64, VOP2_ON_GFX12>>;
    /// The lesser of two signed 16-bit integers.
    #[instruction(name = "v_min_i16", opcode(GFX8 | GFX9 => 0x32, GFX10_UP => 0x30c))]
    #[instruction(llvm("V_MIN_I16", "V_MIN_I16_opsel"))]
    pub type VMinI16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// The lesser of two unsigned 16-bit integers.
    #[instruction(name = "v_min_u16", opcode(GFX8 | GFX9 => 0x31, GFX10_UP => 0x30b))]
    #[instruction(llvm("V_MIN_U16", "V_MIN_U16_opsel"))]
    pub type VMinU16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// The lesser of two signed 32-bit integers.
    #[instruction(name = "v_min_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x11, GFX8 | GFX9 => 0x0c))]
    pub type VMinI32 = Row<Vop2<I32>>;
    /// The lesser of two unsigned 32-bit integers.
    #[instruction(name = "v_min_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x13, GFX8 | GFX9 => 0x0e))]
    pub type VMinU32 = Row<Vop2<I32>>;
    /// The greater of two half-precision floats.
    #[instruction(name = "v_max_f16", opcode(GFX8 | GFX9 => 0x2d, GFX10 | GFX11 => 0x39, GFX12 => 0x31))]
    #[instruction(renamed(GFX12 => "v_max_num_f16"))]
    pub type VMaxF16 = Row<Vop2<F16>>;
    /// The greater of two single-precision floats.
    #[instruction(name = "v_max_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 0x10, GFX8 | GFX9 => 0x0b, GFX12 => 0x16))]
    #[instruction(renamed(GFX12 => "v_max_num_f32"))]
    pub type VMaxF32 = Row<Vop2<F32>>;
    /// The greater of two double-precision floats.
    #[instruction(name = "v_max_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x167, GFX8 | GFX9 => 0x283, GFX11 => 0x32a, GFX12 => 0x0e))]
    #[instruction(renamed(GFX12 => "v_max_num_f64"), llvm("V_MAX_F64", "V_MAX_NUM_F64"))]
    pub type VMaxF64 = Row<Vop2Or3<F64, VOP2_ON_GFX12>>;
    /// The greater of two signed 16-bit integers.
    #[instruction(name = "v_max_i16", opcode(GFX8 | GFX9 => 0x30, GFX10_UP => 0x30a))]
    #[instruction(llvm("V_MAX_I16", "V_MAX_I16_opsel"))]
    pub type VMaxI16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// The greater of two unsigned 16-bit integers.
    #[instruction(name = "v_max_u16", opcode(GFX8 | GFX9 => 0x2f, GFX10_UP => 0x309))]
    #[instruction(llvm("V_MAX_U16", "V_MAX_U16_opsel"))]
    pub type VMaxU16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// The greater of two signed 32-bit integers.
    #[instruction(name = "v_max_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x12, GFX8 | GFX9 => 0x0d))]
    pub type VMaxI32 = Row<Vop2<I32>>;
    /// The greater of two unsigned 32-bit integers.
    #[instruction(name = "v_max_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x14, GFX8 | GFX9 => 0x0f))]
    pub type VMaxU32 = Row<Vop2<I32>>;
    /// The first source if it is the lesser, and otherwise the second.
    #[instruction(name = "v_min_legacy_f32", opcode(GFX6 | GFX7 => 0x0d))]
    pub type VMinLegacyF32 = Row<Vop2<F32>>;
    /// The first source if it is not the lesser, and otherwise the second.
    #[instruction(name = "v_max_legacy_f32", opcode(GFX6 | GFX7 => 0x0e))]
    pub type VMaxLegacyF32 = Row<Vop2<F32>>;

    /// The least of three half-precision floats.
    #[instruction(name = "v_min3_f16", opcode(GFX9 => 0x1f4, GFX10 => 0x351, GFX11 => 0x249, GFX12 => 0x22b))]
    #[instruction(renamed(GFX12 => "v_min3_num_f16"))]
    pub type VMin3F16 = Row<Vop3<F16, OP_SEL>>;
    /// The least of three single-precision floats.
    #[instruction(name = "v_min3_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x151, GFX8 | GFX9 => 0x1d0, GFX11 => 0x219, GFX12 => 0x229))]
    #[instruction(renamed(GFX12 => "v_min3_num_f32"))]
    pub type VMin3F32 = Row<Vop3<F32>>;
    /// The least of three signed 16-bit integers.
    #[instruction(name = "v_min3_i16", opcode(GFX9 => 0x1f5, GFX10 => 0x352, GFX11_UP => 0x24a))]
    pub type VMin3I16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// The least of three unsigned 16-bit integers.
    #[instruction(name = "v_min3_u16", opcode(GFX9 => 0x1f6, GFX10 => 0x353, GFX11_UP => 0x24b))]
    pub type VMin3U16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// The least of three signed 32-bit integers.
    #[instruction(name = "v_min3_i32", opcode(GFX6 | GFX7 | GFX10 => 0x152, GFX8 | GFX9 => 0x1d1, GFX11_UP => 0x21a))]
    pub type VMin3I32 = Row<Vop3<I32>>;
    /// The least of three unsigned 32-bit integers.
    #[instruction(name = "v_min3_u32", opcode(GFX6 | GFX7 | GFX10 => 0x153, GFX8 | GFX9 => 0x1d2, GFX11_UP => 0x21b))]
    pub type VMin3U32 = Row<Vop3<I32>>;
    /// The greatest of three half-precision floats.
    #[instruction(name = "v_max3_f16", opcode(GFX9 => 0x1f7, GFX10 => 0x354, GFX11 => 0x24c, GFX12 => 0x22c))]
    #[instruction(renamed(GFX12 => "v_max3_num_f16"))]
    pub type VMax3F16 = Row<Vop3<F16, OP_SEL>>;
    /// The greatest of three single-precision floats.
    #[instruction(name = "v_max3_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x154, GFX8 | GFX9 => 0x1d3, GFX11 => 0x21c, GFX12 => 0x22a))]
    #[instruction(renamed(GFX12 => "v_max3_num_f32"))]
    pub type VMax3F32 = Row<Vop3<F32>>;
    /// The greatest of three signed 16-bit integers.
    #[instruction(name = "v_max3_i16", opcode(GFX9 => 0x1f8, GFX10 => 0x355, GFX11_UP => 0x24d))]
    pub type VMax3I16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// The greatest of three unsigned 16-bit integers.
    #[instruction(name = "v_max3_u16", opcode(GFX9 => 0x1f9, GFX10 => 0x356, GFX11_UP => 0x24e))]
    pub type VMax3U16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// The greatest of three signed 32-bit integers.
    #[instruction(name = "v_max3_i32", opcode(GFX6 | GFX7 | GFX10 => 0x155, GFX8 | GFX9 => 0x1d4, GFX11_UP => 0x21d))]
    pub type VMax3I32 = Row<Vop3<I32>>;
    /// The greatest of three unsigned 32-bit integers.
    #[instruction(name = "v_max3_u32", opcode(GFX6 | GFX7 | GFX10 => 0x156, GFX8 | GFX9 => 0x1d5, GFX11_UP => 0x21e))]
    pub type VMax3U32 = Row<Vop3<I32>>;
    /// The median of three half-precision floats.
    #[instruction(name = "v_med3_f16", opcode(GFX9 => 0x1fa, GFX10 => 0x357, GFX11 => 0x24f, GFX12 => 0x232))]
    #[instruction(renamed(GFX12 => "v_med3_num_f16"))]
    pub type VMed3F16 = Row<Vop3<F16, OP_SEL>>;
    /// The median of three single-precision floats.
    #[instruction(name = "v_med3_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x157, GFX8 | GFX9 => 0x1d6, GFX11 => 0x21f, GFX12 => 0x231))]
    #[instruction(renamed(GFX12 => "v_med3_num_f32"))]
    pub type VMed3F32 = Row<Vop3<F32>>;
    /// The median of three signed 16-bit integers.
    #[instruction(name = "v_med3_i16", opcode(GFX9 => 0x1fb, GFX10 => 0x358, GFX11_UP => 0x250))]
    pub type VMed3I16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// The median of three unsigned 16-bit integers.
    #[instruction(name = "v_med3_u16", opcode(GFX9 => 0x1fc, GFX10 => 0x359, GFX11_UP => 0x251))]
    pub type VMed3U16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// The median of three signed 32-bit integers.
    #[instruction(name = "v_med3_i32", opcode(GFX6 | GFX7 | GFX10 => 0x158, GFX8 | GFX9 => 0x1d7, GFX11_UP => 0x220))]
    pub type VMed3I32 = Row<Vop3<I32>>;
    /// The median of three unsigned 32-bit integers.
    #[instruction(name = "v_med3_u32", opcode(GFX6 | GFX7 | GFX10 => 0x159, GFX8 | GFX9 => 0x1d8, GFX11_UP => 0x221))]
    pub type VMed3U32 = Row<Vop3<I32>>;
    /// `max(min(a, b), c)` of half-precision floats.
    #[instruction(name = "v_minmax_f16", opcode(GFX11 => 0x261, GFX12 => 0x26a), renamed(GFX12 => "v_minmax_num_f16"))]
    pub type VMinmaxF16 = Row<Vop3<F16, OP_SEL>>;
    /// `max(min(a, b), c)` of single-precision floats.
    #[instruction(name = "v_minmax_f32", opcode(GFX11 => 0x25f, GFX12 => 0x268), renamed(GFX12 => "v_minmax_num_f32"))]
    pub type VMinmaxF32 = Row<Vop3<F32>>;
    /// `max(min(a, b), c)` of signed 32-bit integers.
    #[instruction(name = "v_minmax_i32", opcode(GFX11_UP => 0x265))]
    pub type VMinmaxI32 = Row<Vop3<I32>>;
    /// `max(min(a, b), c)` of unsigned 32-bit integers.
    #[instruction(name = "v_minmax_u32", opcode(GFX11_UP => 0x263))]
    pub type VMinmaxU32 = Row<Vop3<I32>>;
    /// `min(max(a, b), c)` of half-precision floats.
    #[instruction(name = "v_maxmin_f16", opcode(GFX11 => 0x260, GFX12 => 0x26b), renamed(GFX12 => "v_maxmin_num_f16"))]
    pub type VMaxminF16 = Row<Vop3<F16, OP_SEL>>;
    /// `min(max(a, b), c)` of single-precision floats.
    #[instruction(name = "v_maxmin_f32", opcode(GFX11 => 0x25e, GFX12 => 0x269), renamed(GFX12 => "v_maxmin_num_f32"))]
    pub type VMaxminF32 = Row<Vop3<F32>>;
    /// `min(max(a, b), c)` of signed 32-bit integers.
    #[instruction(name = "v_maxmin_i32", opcode(GFX11_UP => 0x264))]
    pub type VMaxminI32 = Row<Vop3<I32>>;
    /// `min(max(a, b), c)` of unsigned 32-bit integers.
    #[instruction(name = "v_maxmin_u32", opcode(GFX11_UP => 0x262))]
    pub type VMaxminU32 = Row<Vop3<I32>>;

    /// The lesser of two half-precision floats, or NaN if either is.
    #[instruction(name = "v_minimum_f16", opcode(GFX12 => 0x367))]
    pub type VMinimumF16 = Row<Vop3Binary<F16, { NO_MODE | OP_SEL }>>;
    /// The lesser of two single-precision floats, or NaN if either is.
    #[instruction(name = "v_minimum_f32", opcode(GFX12 => 0x365))]
    pub type VMinimumF32 = Row<Vop3Binary<F32, NO_MODE>>;
    /// The lesser of two double-precision floats, or NaN if either is.
    #[instruction(name = "v_minimum_f64", opcode(GFX12 => 0x341))]
    pub type VMinimumF64 = Row<Vop3Binary<F64, NO_MODE>>;
    /// The greater of two half-precision floats, or NaN if either is.
    #[instruction(name = "v_maximum_f16", opcode(GFX12 => 0x368))]
    pub type VMaximumF16 = Row<Vop3Binary<F16, { NO_MODE | OP_SEL }>>;
    /// The greater of two single-precision floats, or NaN if either is.
    #[instruction(name = "v_maximum_f32", opcode(GFX12 => 0x366))]
    pub type VMaximumF32 = Row<Vop3Binary<F32, NO_MODE>>;
    /// The greater of two double-precision floats, or NaN if either is.
    #[instruction(name = "v_maximum_f64", opcode(GFX12 => 0x342))]
    pub type VMaximumF64 = Row<Vop3Binary<F64, NO_MODE>>;
    /// The least of three half-precision floats, or NaN if any is.
    #[instruction(name = "v_minimum3_f16", opcode(GFX12 => 0x22f))]
    pub type VMinimum3F16 = Row<Vop3<F16, { NO_MODE | OP_SEL }>>;
    /// The least of three single-precision floats, or NaN if any is.
    #[instruction(name = "v_minimum3_f32", opcode(GFX9 => 0x2a8, GFX12 => 0x22d), requires = MINIMUM3_MAXIMUM3_F32)]
    pub type VMinimum3F32 = Row<Vop3<F32, NO_MODE>>;
    /// The greatest of three half-precision floats, or NaN if any is.
    #[instruction(name = "v_maximum3_f16", opcode(GFX12 => 0x230))]
    pub type VMaximum3F16 = Row<Vop3<F16, { NO_MODE | OP_SEL }>>;
    /// The greatest of three single-precision floats, or NaN if any is.
    #[instruction(name = "v_maximum3_f32", opcode(GFX9 => 0x2a9, GFX12 => 0x22e), requires = MINIMUM3_MAXIMUM3_F32)]
    pub type VMaximum3F32 = Row<Vop3<F32, NO_MODE>>;
    /// `max(min(a, b), c)` of half-precision floats, or NaN if any is.
    #[instruction(name = "v_minimummaximum_f16", opcode(GFX12 => 0x26e))]
    pub type VMinimummaximumF16 = Row<Vop3<F16, { NO_MODE | OP_SEL }>>;
    /// `max(min(a, b), c)` of single-precision floats, or NaN if any is.
    #[instruction(name = "v_minimummaximum_f32", opcode(GFX12 => 0x26c))]
    pub type VMinimummaximumF32 = Row<Vop3<F32, NO_MODE>>;
    /// `min(max(a, b), c)` of half-precision floats, or NaN if any is.
    #[instruction(name = "v_maximumminimum_f16", opcode(GFX12 => 0x26f))]
    pub type VMaximumminimumF16 = Row<Vop3<F16, { NO_MODE | OP_SEL }>>;
    /// `min(max(a, b), c)` of single-precision floats, or NaN if any is.
    #[instruction(name = "v_maximumminimum_f32", opcode(GFX12 => 0x26d))]
    pub type VMaximumminimumF32 = Row<Vop3<F32, NO_MODE>>;
}
