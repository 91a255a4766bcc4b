//! Conversions and packing.

use super::prelude::*;
use base::property::SELECTS_BYTE;

base::instructions! {
    pub(super) static GROUP;

    /// Converts a single-precision float to a half-precision float.
    #[instruction(name = "v_cvt_f16_f32", opcode = 0x0a)]
    pub type VCvtF16F32 = Row<Vop1<fn(F32) -> F16>>;
    /// Converts a signed 16-bit integer to a half-precision float.
    #[instruction(name = "v_cvt_f16_i16", opcode(GFX8 | GFX9 => 0x3a, GFX10_UP => 0x51))]
    pub type VCvtF16I16 = Row<Vop1<fn(I16) -> F16>>;
    /// Converts an unsigned 16-bit integer to a half-precision float.
    #[instruction(name = "v_cvt_f16_u16", opcode(GFX8 | GFX9 => 0x39, GFX10_UP => 0x50))]
    pub type VCvtF16U16 = Row<Vop1<fn(I16) -> F16>>;
    /// Converts a half-precision float to a single-precision float.
    #[instruction(name = "v_cvt_f32_f16", opcode = 0x0b)]
    pub type VCvtF32F16 = Row<Vop1<fn(F16) -> F32>>;
    /// Converts a bfloat16 to a single-precision float.
    #[instruction(name = "v_cvt_f32_bf16", opcode(GFX9 => 0x5b), requires = BF16_CVT_INSTS)]
    pub type VCvtF32Bf16 = Row<Vop1<fn(BF16) -> F32>>;
    /// Converts a double-precision float to a single-precision float.
    #[instruction(name = "v_cvt_f32_f64", opcode = 0x0f)]
    pub type VCvtF32F64 = Row<Vop1<fn(F64) -> F32>>;
    /// Converts an FP8 float to a single-precision float.
    #[instruction(name = "v_cvt_f32_fp8", opcode(GFX9 => 0x54, GFX12 => 0x6c), requires = FP8_CONVERSION_INSTS)]
    #[instruction(llvm("V_CVT_F32_FP8", "V_CVT_F32_FP8_OP_SEL"))]
    pub type VCvtF32Fp8 = Row<Vop1<fn(B32) -> F32, READS_BYTE>>;
    /// Converts a BF8 float to a single-precision float.
    #[instruction(name = "v_cvt_f32_bf8", opcode(GFX9 => 0x55, GFX12 => 0x6d), requires = FP8_CONVERSION_INSTS)]
    #[instruction(llvm("V_CVT_F32_BF8", "V_CVT_F32_BF8_OP_SEL"))]
    pub type VCvtF32Bf8 = Row<Vop1<fn(B32) -> F32, READS_BYTE>>;
    /// Converts a signed 32-bit integer to a single-precision float.
    #[instruction(name = "v_cvt_f32_i32", opcode = 0x05)]
    pub type VCvtF32I32 = Row<Vop1<fn(I32) -> F32>>;
    /// Converts an unsigned 32-bit integer to a single-precision float.
    #[instruction(name = "v_cvt_f32_u32", opcode = 0x06)]
    pub type VCvtF32U32 = Row<Vop1<fn(I32) -> F32>>;
    /// Converts a single-precision float to a double-precision float.
    #[instruction(name = "v_cvt_f64_f32", opcode = 0x10)]
    pub type VCvtF64F32 = Row<Vop1<fn(F32) -> F64>>;
    /// Converts a signed 32-bit integer to a double-precision float.
    #[instruction(name = "v_cvt_f64_i32", opcode = 0x04)]
    pub type VCvtF64I32 = Row<Vop1<fn(I32) -> F64>>;
    /// Converts an unsigned 32-bit integer to a double-precision float.
    #[instruction(name = "v_cvt_f64_u32", opcode = 0x16)]
    pub type VCvtF64U32 = Row<Vop1<fn(I32) -> F64>>;
    /// Converts a half-precision float to a signed 16-bit integer.
    #[instruction(name = "v_cvt_i16_f16", opcode(GFX8 | GFX9 => 0x3c, GFX10_UP => 0x53))]
    pub type VCvtI16F16 = Row<Vop1<fn(F16) -> I16, OMOD>>;
    /// Converts a half-precision float to an unsigned 16-bit integer.
    #[instruction(name = "v_cvt_u16_f16", opcode(GFX8 | GFX9 => 0x3b, GFX10_UP => 0x52))]
    pub type VCvtU16F16 = Row<Vop1<fn(F16) -> I16, OMOD>>;
    /// Converts a single-precision float to a signed 32-bit integer.
    #[instruction(name = "v_cvt_i32_f32", opcode = 0x08)]
    pub type VCvtI32F32 = Row<Vop1<fn(F32) -> I32, OMOD>>;
    /// Converts a double-precision float to a signed 32-bit integer.
    #[instruction(name = "v_cvt_i32_f64", opcode = 0x03)]
    pub type VCvtI32F64 = Row<Vop1<fn(F64) -> I32, OMOD>>;
    /// Converts a signed 16-bit integer to a signed 32-bit integer.
    #[instruction(name = "v_cvt_i32_i16", opcode(GFX11_UP => 0x6a))]
    pub type VCvtI32I16 = Row<Vop1<fn(I16) -> I32>>;
    /// Converts a single-precision float to an unsigned 32-bit integer.
    #[instruction(name = "v_cvt_u32_f32", opcode = 0x07)]
    pub type VCvtU32F32 = Row<Vop1<fn(F32) -> I32, OMOD>>;
    /// Converts a double-precision float to an unsigned 32-bit integer.
    #[instruction(name = "v_cvt_u32_f64", opcode = 0x15)]
    pub type VCvtU32F64 = Row<Vop1<fn(F64) -> I32, OMOD>>;
    /// Converts an unsigned 16-bit integer to an unsigned 32-bit integer.
    #[instruction(name = "v_cvt_u32_u16", opcode(GFX11_UP => 0x6b))]
    pub type VCvtU32U16 = Row<Vop1<fn(I16) -> I32>>;
    /// Converts a single-precision float to a signed 32-bit integer, rounding down.
    #[instruction(name = "v_cvt_flr_i32_f32", opcode = 0x0d, renamed(GFX11_UP => "v_cvt_floor_i32_f32"))]
    pub type VCvtFlrI32F32 = Row<Vop1<fn(F32) -> I32, NO_MODE>>;
    /// Converts a single-precision float to a signed 32-bit integer, rounding to nearest with ties upwards.
    #[instruction(name = "v_cvt_rpi_i32_f32", opcode = 0x0c, renamed(GFX11_UP => "v_cvt_nearest_i32_f32"))]
    pub type VCvtRpiI32F32 = Row<Vop1<fn(F32) -> I32, NO_MODE>>;
    /// Converts a half-precision float to a signed 16-bit integer that stands for a fraction.
    #[instruction(name = "v_cvt_norm_i16_f16", opcode(GFX9 => 0x4d, GFX10_UP => 0x63))]
    pub type VCvtNormI16F16 = Row<Vop1<fn(F16) -> I16, OMOD>>;
    /// Converts a half-precision float to an unsigned 16-bit integer that stands for a fraction.
    #[instruction(name = "v_cvt_norm_u16_f16", opcode(GFX9 => 0x4e, GFX10_UP => 0x64))]
    pub type VCvtNormU16F16 = Row<Vop1<fn(F16) -> I16, OMOD>>;
    /// Converts a signed 4-bit integer to that many sixteenths, as an offset for interpolation.
    #[instruction(name = "v_cvt_off_f32_i4", opcode = 0x0e)]
    pub type VCvtOffF32I4 = Row<Vop1<fn(I32) -> F32, NO_MODE>>;
    /// Converts byte 0, unsigned, to a single-precision float.
    #[instruction(name = "v_cvt_f32_ubyte0", opcode = 0x11)]
    pub type VCvtF32Ubyte0 = Row<Vop1<fn(I32) -> F32, NO_MODE>>;
    /// Converts byte 1, unsigned, to a single-precision float.
    #[instruction(name = "v_cvt_f32_ubyte1", opcode = 0x12)]
    pub type VCvtF32Ubyte1 = Row<Vop1<fn(I32) -> F32, NO_MODE>>;
    /// Converts byte 2, unsigned, to a single-precision float.
    #[instruction(name = "v_cvt_f32_ubyte2", opcode = 0x13)]
    pub type VCvtF32Ubyte2 = Row<Vop1<fn(I32) -> F32, NO_MODE>>;
    /// Converts byte 3, unsigned, to a single-precision float.
    #[instruction(name = "v_cvt_f32_ubyte3", opcode = 0x14)]
    pub type VCvtF32Ubyte3 = Row<Vop1<fn(I32) -> F32, NO_MODE>>;
    /// Converts a single-precision float to an FP8 float in one byte of the result, rounding by a random seed.
    #[instruction(name = "v_cvt_sr_fp8_f32", opcode(GFX9 => 0x2a4, GFX12 => 0x36b), requires = FP8_CONVERSION_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtSrFp8F32 = Row<Vop3Binary<fn(F32, I32) -> B32, { UNSCALED | WRITES_BYTE }>>;
    /// Converts a single-precision float to a BF8 float in one byte of the result, rounding by a random seed.
    #[instruction(name = "v_cvt_sr_bf8_f32", opcode(GFX9 => 0x2a5, GFX12 => 0x36c), requires = FP8_CONVERSION_INSTS)]
    #[instruction(properties(SELECTS_BYTE))]
    pub type VCvtSrBf8F32 = Row<Vop3Binary<fn(F32, I32) -> B32, { UNSCALED | WRITES_BYTE }>>;

    /// Converts two single-precision floats to a pair of half-precision floats.
    #[instruction(name = "v_cvt_pk_f16_f32", opcode(GFX9 => 0x267), requires = CVT_PK_F16_F32_INST)]
    pub type VCvtPkF16F32 = Row<Vop3Binary<fn(F32, F32) -> PkF16, NO_MODE>>;
    /// Converts two single-precision floats to a pair of bfloat16.
    #[instruction(name = "v_cvt_pk_bf16_f32", opcode(GFX9 => 0x268), requires = BF16_CVT_INSTS)]
    pub type VCvtPkBf16F32 = Row<Vop3Binary<fn(F32, F32) -> PkBF16, NO_MODE>>;
    /// Converts two FP8 floats to a pair of single-precision floats.
    #[instruction(name = "v_cvt_pk_f32_fp8", opcode(GFX9 => 0x56, GFX12 => 0x6e), requires = FP8_CONVERSION_INSTS)]
    pub type VCvtPkF32Fp8 = Row<Vop1<fn(B32) -> PkF32, { NARROWED | READS_BYTE_PAIR }>>;
    /// Converts two BF8 floats to a pair of single-precision floats.
    #[instruction(name = "v_cvt_pk_f32_bf8", opcode(GFX9 => 0x57, GFX12 => 0x6f), requires = FP8_CONVERSION_INSTS)]
    pub type VCvtPkF32Bf8 = Row<Vop1<fn(B32) -> PkF32, { NARROWED | READS_BYTE_PAIR }>>;
    /// Converts two single-precision floats to a pair of FP8 floats.
    #[instruction(name = "v_cvt_pk_fp8_f32", opcode(GFX9 => 0x2a2, GFX12 => 0x369), requires = FP8_CONVERSION_INSTS)]
    pub type VCvtPkFp8F32 = Row<Vop3Binary<fn(F32, F32) -> B16, { UNSCALED | WRITES_HALF }>>;
    /// Converts two single-precision floats to a pair of BF8 floats.
    #[instruction(name = "v_cvt_pk_bf8_f32", opcode(GFX9 => 0x2a3, GFX12 => 0x36a), requires = FP8_CONVERSION_INSTS)]
    pub type VCvtPkBf8F32 = Row<Vop3Binary<fn(F32, F32) -> B16, { UNSCALED | WRITES_HALF }>>;
    /// Converts two single-precision floats to a pair of signed 16-bit integers.
    #[instruction(name = "v_cvt_pk_i16_f32", opcode(GFX11_UP => 0x306))]
    pub type VCvtPkI16F32 = Row<Vop3Binary<fn(F32, F32) -> B32>>;
    /// Converts two signed 32-bit integers to a pair of signed 16-bit integers.
    #[instruction(name = "v_cvt_pk_i16_i32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x31, GFX8 | GFX9 => 0x298, GFX10 => 0x36b, GFX11_UP => 0x324))]
    pub type VCvtPkI16I32 = Row<Vop2Or3<B32, VOP2_ON_GFX6>>;
    /// Converts two single-precision floats to a pair of unsigned 16-bit integers.
    #[instruction(name = "v_cvt_pk_u16_f32", opcode(GFX11_UP => 0x307))]
    pub type VCvtPkU16F32 = Row<Vop3Binary<fn(F32, F32) -> B32>>;
    /// Converts two unsigned 32-bit integers to a pair of unsigned 16-bit integers.
    #[instruction(name = "v_cvt_pk_u16_u32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x30, GFX8 | GFX9 => 0x297, GFX10 => 0x36a, GFX11_UP => 0x323))]
    pub type VCvtPkU16U32 = Row<Vop2Or3<B32, VOP2_ON_GFX6>>;
    /// Converts two single-precision floats to a pair of half-precision floats, rounding towards zero.
    #[instruction(name = "v_cvt_pkrtz_f16_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x2f, GFX8 | GFX9 => 0x296))]
    #[instruction(renamed(GFX11_UP => "v_cvt_pk_rtz_f16_f32"))]
    pub type VCvtPkrtzF16F32 = Row<Vop2Or3<fn(F32, F32) -> PkF16, VOP3_ON_GFX8>>;
    /// Converts two half-precision floats to a pair of signed 16-bit integers that stand for fractions.
    #[instruction(name = "v_cvt_pknorm_i16_f16", opcode(GFX9 => 0x299, GFX10_UP => 0x312))]
    #[instruction(renamed(GFX11_UP => "v_cvt_pk_norm_i16_f16"))]
    pub type VCvtPknormI16F16 = Row<Vop3Binary<fn(F16, F16) -> B32, OP_SEL>>;
    /// Converts two single-precision floats to a pair of signed 16-bit integers that stand for fractions.
    #[instruction(name = "v_cvt_pknorm_i16_f32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x2d, GFX8 | GFX9 => 0x294, GFX10 => 0x368, GFX11_UP => 0x321))]
    #[instruction(renamed(GFX11_UP => "v_cvt_pk_norm_i16_f32"))]
    pub type VCvtPknormI16F32 = Row<Vop2Or3<fn(F32, F32) -> B32, { VOP2_ON_GFX6 | NO_MODE }>>;
    /// Converts two half-precision floats to a pair of unsigned 16-bit integers that stand for fractions.
    #[instruction(name = "v_cvt_pknorm_u16_f16", opcode(GFX9 => 0x29a, GFX10_UP => 0x313))]
    #[instruction(renamed(GFX11_UP => "v_cvt_pk_norm_u16_f16"))]
    pub type VCvtPknormU16F16 = Row<Vop3Binary<fn(F16, F16) -> B32, OP_SEL>>;
    /// Converts two single-precision floats to a pair of unsigned 16-bit integers that stand for fractions.
    #[instruction(name = "v_cvt_pknorm_u16_f32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x2e, GFX8 | GFX9 => 0x295, GFX10 => 0x369, GFX11_UP => 0x322))]
    #[instruction(renamed(GFX11_UP => "v_cvt_pk_norm_u16_f32"))]
    pub type VCvtPknormU16F32 = Row<Vop2Or3<fn(F32, F32) -> B32, { VOP2_ON_GFX6 | NO_MODE }>>;
    /// Converts a float to an unsigned byte, and puts it in place of byte `b` of `c`.
    #[instruction(name = "v_cvt_pk_u8_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x15e, GFX8 | GFX9 => 0x1dd, GFX11_UP => 0x226))]
    pub type VCvtPkU8F32 = Row<Vop3<fn(F32, I32, B32) -> B32>>;
    /// Converts a float to an unsigned byte, and puts it in byte `b` of the result.
    #[instruction(name = "v_cvt_pkaccum_u8_f32", opcode(GFX6 | GFX7 => 0x2c, GFX8 | GFX9 => 0x1f0))]
    pub type VCvtPkaccumU8F32 = Row<Vop2Or3<fn(F32, I32) -> B32, VOP2_ON_GFX6>>;
    /// Packs two half-precision floats into one register.
    #[instruction(name = "v_pack_b32_f16", opcode(GFX9 => 0x2a0, GFX10_UP => 0x311))]
    pub type VPackB32F16 = Row<Vop3Binary<fn(F16, F16) -> B32, OP_SEL>>;
    /// Saturates a pair of signed 16-bit integers to a pair of unsigned bytes.
    #[instruction(name = "v_sat_pk_u8_i16", opcode(GFX9 => 0x4f, GFX10_UP => 0x62))]
    pub type VSatPkU8I16 = Row<Vop1<fn(B32) -> B16>>;
    /// Shifts two signed integers right by `c`, and saturates them to a pair of signed 8-bit integers.
    #[instruction(name = "v_ashr_pk_i8_i32", opcode(GFX9 => 0x265), requires = ASHR_PK_INSTS)]
    pub type VAshrPkI8I32 = Row<Vop3<fn(I32, I32, I32) -> B16, OP_SEL>>;
    /// Shifts two signed integers right by `c`, and saturates them to a pair of unsigned 8-bit integers.
    #[instruction(name = "v_ashr_pk_u8_i32", opcode(GFX9 => 0x266), requires = ASHR_PK_INSTS)]
    pub type VAshrPkU8I32 = Row<Vop3<fn(I32, I32, I32) -> B16, OP_SEL>>;
}
