//! Arithmetic on the two halves of a register, or on a pair of registers.

use crate::feature::{GFX12, GFX90A_INSTS, IEEE_MINIMUM_MAXIMUM_INSTS, MINIMUM3_MAXIMUM3_PKF16, PACKED_FP32_OPS};
use crate::operand::{Dwords, PkF16, PkF32, PkI16};
use crate::packed::format::vop3p::{Packed2, Packed3};
use crate::property::REVERSED;
use crate::reg::MODE;

instructions! {
    /// Packed arithmetic.
    pub(crate) static ARITHMETIC;

    /// Multiplies and adds signed halves.
    #[instruction(name = "v_pk_mad_i16", opcode = 0x00)]
    pub struct VPkMadI16(pub Packed3<PkI16>);
    /// Multiplies halves, keeping the low 16 bits.
    #[instruction(name = "v_pk_mul_lo_u16", opcode = 0x01)]
    pub struct VPkMulLoU16(pub Packed2<PkI16>);
    /// Adds signed halves.
    #[instruction(name = "v_pk_add_i16", opcode = 0x02)]
    pub struct VPkAddI16(pub Packed2<PkI16>);
    /// Subtracts signed halves.
    #[instruction(name = "v_pk_sub_i16", opcode = 0x03)]
    pub struct VPkSubI16(pub Packed2<PkI16>);
    /// Shifts each half of the second source left by that of the first.
    #[instruction(name = "v_pk_lshlrev_b16", opcode = 0x04, properties(REVERSED))]
    pub struct VPkLshlrevB16(pub Packed2<PkI16>);
    /// Shifts each half of the second source right by that of the first, filling with zeros.
    #[instruction(name = "v_pk_lshrrev_b16", opcode = 0x05, properties(REVERSED))]
    pub struct VPkLshrrevB16(pub Packed2<PkI16>);
    /// Shifts each half of the second source right by that of the first, keeping its sign.
    #[instruction(name = "v_pk_ashrrev_i16", opcode = 0x06, properties(REVERSED))]
    pub struct VPkAshrrevI16(pub Packed2<PkI16>);
    /// Takes the greater of signed halves.
    #[instruction(name = "v_pk_max_i16", opcode = 0x07)]
    pub struct VPkMaxI16(pub Packed2<PkI16>);
    /// Takes the lesser of signed halves.
    #[instruction(name = "v_pk_min_i16", opcode = 0x08)]
    pub struct VPkMinI16(pub Packed2<PkI16>);
    /// Multiplies and adds unsigned halves.
    #[instruction(name = "v_pk_mad_u16", opcode = 0x09)]
    pub struct VPkMadU16(pub Packed3<PkI16>);
    /// Adds unsigned halves.
    #[instruction(name = "v_pk_add_u16", opcode = 0x0a)]
    pub struct VPkAddU16(pub Packed2<PkI16>);
    /// Subtracts unsigned halves.
    #[instruction(name = "v_pk_sub_u16", opcode = 0x0b)]
    pub struct VPkSubU16(pub Packed2<PkI16>);
    /// Takes the greater of unsigned halves.
    #[instruction(name = "v_pk_max_u16", opcode = 0x0c)]
    pub struct VPkMaxU16(pub Packed2<PkI16>);
    /// Takes the lesser of unsigned halves.
    #[instruction(name = "v_pk_min_u16", opcode = 0x0d)]
    pub struct VPkMinU16(pub Packed2<PkI16>);

    /// Multiplies and adds half-precision floats, with one rounding.
    #[instruction(name = "v_pk_fma_f16", opcode = 0x0e, reads(MODE))]
    pub struct VPkFmaF16(pub Packed3<PkF16>);
    /// Adds half-precision floats.
    #[instruction(name = "v_pk_add_f16", opcode = 0x0f, reads(MODE))]
    pub struct VPkAddF16(pub Packed2<PkF16>);
    /// Multiplies half-precision floats.
    #[instruction(name = "v_pk_mul_f16", opcode = 0x10, reads(MODE))]
    pub struct VPkMulF16(pub Packed2<PkF16>);
    /// Takes the lesser of half-precision floats, preferring a number to a NaN.
    #[instruction(name = "v_pk_min_f16", opcode(!GFX12 => 0x11, GFX12 => 0x1b))]
    #[instruction(renamed(GFX12 => "v_pk_min_num_f16"), reads(MODE))]
    pub struct VPkMinF16(pub Packed2<PkF16>);
    /// Takes the greater of half-precision floats, preferring a number to a NaN.
    #[instruction(name = "v_pk_max_f16", opcode(!GFX12 => 0x12, GFX12 => 0x1c))]
    #[instruction(renamed(GFX12 => "v_pk_max_num_f16"), reads(MODE))]
    pub struct VPkMaxF16(pub Packed2<PkF16>);
    /// Takes the lesser of half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_minimum_f16", opcode = 0x1d, requires = IEEE_MINIMUM_MAXIMUM_INSTS)]
    pub struct VPkMinimumF16(pub Packed2<PkF16>);
    /// Takes the greater of half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_maximum_f16", opcode = 0x1e, requires = IEEE_MINIMUM_MAXIMUM_INSTS)]
    pub struct VPkMaximumF16(pub Packed2<PkF16>);
    /// Takes the least of three half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_minimum3_f16", opcode = 0x1b, requires = MINIMUM3_MAXIMUM3_PKF16, reads(MODE))]
    pub struct VPkMinimum3F16(pub Packed3<PkF16>);
    /// Takes the greatest of three half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_maximum3_f16", opcode = 0x1c, requires = MINIMUM3_MAXIMUM3_PKF16, reads(MODE))]
    pub struct VPkMaximum3F16(pub Packed3<PkF16>);

    /// Multiplies and adds pairs of single-precision floats, with one rounding.
    #[instruction(name = "v_pk_fma_f32", opcode = 0x30, requires = PACKED_FP32_OPS, reads(MODE))]
    pub struct VPkFmaF32(pub Packed3<PkF32>);
    /// Multiplies pairs of single-precision floats.
    #[instruction(name = "v_pk_mul_f32", opcode = 0x31, requires = PACKED_FP32_OPS, reads(MODE))]
    pub struct VPkMulF32(pub Packed2<PkF32>);
    /// Adds pairs of single-precision floats.
    #[instruction(name = "v_pk_add_f32", opcode = 0x32, requires = PACKED_FP32_OPS, reads(MODE))]
    pub struct VPkAddF32(pub Packed2<PkF32>);
    /// Makes a pair of one register from each source.
    #[instruction(name = "v_pk_mov_b32", opcode = 0x33, requires = GFX90A_INSTS)]
    pub struct VPkMovB32(pub Packed2<Dwords<2>>);
}
