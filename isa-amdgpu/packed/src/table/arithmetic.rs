//! Arithmetic on the two halves of a register, or on a pair of registers.

use crate::format::vop3p::{Packed2, Packed3};
use base::feature::{GFX12, GFX90A_INSTS, IEEE_MINIMUM_MAXIMUM_INSTS, MINIMUM3_MAXIMUM3_PKF16, PACKED_FP32_OPS};
use base::operand::{Dwords, PkF16, PkF32, PkI16};
use base::property::REVERSED;
use base::reg::MODE;

base::instructions! {
    /// Packed arithmetic.
    pub(crate) static ARITHMETIC;

    /// Multiplies and adds signed halves.
    #[instruction(name = "v_pk_mad_i16", opcode = 0x00)]
    pub type VPkMadI16 = Row<Packed3<PkI16>>;
    /// Multiplies halves, keeping the low 16 bits.
    #[instruction(name = "v_pk_mul_lo_u16", opcode = 0x01)]
    pub type VPkMulLoU16 = Row<Packed2<PkI16>>;
    /// Adds signed halves.
    #[instruction(name = "v_pk_add_i16", opcode = 0x02)]
    pub type VPkAddI16 = Row<Packed2<PkI16>>;
    /// Subtracts signed halves.
    #[instruction(name = "v_pk_sub_i16", opcode = 0x03)]
    pub type VPkSubI16 = Row<Packed2<PkI16>>;
    /// Shifts each half of the second source left by that of the first.
    #[instruction(name = "v_pk_lshlrev_b16", opcode = 0x04, properties(REVERSED))]
    pub type VPkLshlrevB16 = Row<Packed2<PkI16>>;
    /// Shifts each half of the second source right by that of the first, filling with zeros.
    #[instruction(name = "v_pk_lshrrev_b16", opcode = 0x05, properties(REVERSED))]
    pub type VPkLshrrevB16 = Row<Packed2<PkI16>>;
    /// Shifts each half of the second source right by that of the first, keeping its sign.
    #[instruction(name = "v_pk_ashrrev_i16", opcode = 0x06, properties(REVERSED))]
    pub type VPkAshrrevI16 = Row<Packed2<PkI16>>;
    /// Takes the greater of signed halves.
    #[instruction(name = "v_pk_max_i16", opcode = 0x07)]
    pub type VPkMaxI16 = Row<Packed2<PkI16>>;
    /// Takes the lesser of signed halves.
    #[instruction(name = "v_pk_min_i16", opcode = 0x08)]
    pub type VPkMinI16 = Row<Packed2<PkI16>>;
    /// Multiplies and adds unsigned halves.
    #[instruction(name = "v_pk_mad_u16", opcode = 0x09)]
    pub type VPkMadU16 = Row<Packed3<PkI16>>;
    /// Adds unsigned halves.
    #[instruction(name = "v_pk_add_u16", opcode = 0x0a)]
    pub type VPkAddU16 = Row<Packed2<PkI16>>;
    /// Subtracts unsigned halves.
    #[instruction(name = "v_pk_sub_u16", opcode = 0x0b)]
    pub type VPkSubU16 = Row<Packed2<PkI16>>;
    /// Takes the greater of unsigned halves.
    #[instruction(name = "v_pk_max_u16", opcode = 0x0c)]
    pub type VPkMaxU16 = Row<Packed2<PkI16>>;
    /// Takes the lesser of unsigned halves.
    #[instruction(name = "v_pk_min_u16", opcode = 0x0d)]
    pub type VPkMinU16 = Row<Packed2<PkI16>>;

    /// Multiplies and adds half-precision floats, with one rounding.
    #[instruction(name = "v_pk_fma_f16", opcode = 0x0e, reads(MODE))]
    pub type VPkFmaF16 = Row<Packed3<PkF16>>;
    /// Adds half-precision floats.
    #[instruction(name = "v_pk_add_f16", opcode = 0x0f, reads(MODE))]
    pub type VPkAddF16 = Row<Packed2<PkF16>>;
    /// Multiplies half-precision floats.
    #[instruction(name = "v_pk_mul_f16", opcode = 0x10, reads(MODE))]
    pub type VPkMulF16 = Row<Packed2<PkF16>>;
    /// Takes the lesser of half-precision floats, preferring a number to a NaN.
    #[instruction(name = "v_pk_min_f16", opcode(!GFX12 => 0x11, GFX12 => 0x1b))]
    #[instruction(renamed(GFX12 => "v_pk_min_num_f16"), reads(MODE))]
    pub type VPkMinF16 = Row<Packed2<PkF16>>;
    /// Takes the greater of half-precision floats, preferring a number to a NaN.
    #[instruction(name = "v_pk_max_f16", opcode(!GFX12 => 0x12, GFX12 => 0x1c))]
    #[instruction(renamed(GFX12 => "v_pk_max_num_f16"), reads(MODE))]
    pub type VPkMaxF16 = Row<Packed2<PkF16>>;
    /// Takes the lesser of half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_minimum_f16", opcode = 0x1d, requires = IEEE_MINIMUM_MAXIMUM_INSTS)]
    pub type VPkMinimumF16 = Row<Packed2<PkF16>>;
    /// Takes the greater of half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_maximum_f16", opcode = 0x1e, requires = IEEE_MINIMUM_MAXIMUM_INSTS)]
    pub type VPkMaximumF16 = Row<Packed2<PkF16>>;
    /// Takes the least of three half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_minimum3_f16", opcode = 0x1b, requires = MINIMUM3_MAXIMUM3_PKF16, reads(MODE))]
    pub type VPkMinimum3F16 = Row<Packed3<PkF16>>;
    /// Takes the greatest of three half-precision floats, passing on a NaN.
    #[instruction(name = "v_pk_maximum3_f16", opcode = 0x1c, requires = MINIMUM3_MAXIMUM3_PKF16, reads(MODE))]
    pub type VPkMaximum3F16 = Row<Packed3<PkF16>>;

    /// Multiplies and adds pairs of single-precision floats, with one rounding.
    #[instruction(name = "v_pk_fma_f32", opcode = 0x30, requires = PACKED_FP32_OPS, reads(MODE))]
    pub type VPkFmaF32 = Row<Packed3<PkF32>>;
    /// Multiplies pairs of single-precision floats.
    #[instruction(name = "v_pk_mul_f32", opcode = 0x31, requires = PACKED_FP32_OPS, reads(MODE))]
    pub type VPkMulF32 = Row<Packed2<PkF32>>;
    /// Adds pairs of single-precision floats.
    #[instruction(name = "v_pk_add_f32", opcode = 0x32, requires = PACKED_FP32_OPS, reads(MODE))]
    pub type VPkAddF32 = Row<Packed2<PkF32>>;
    /// Makes a pair of one register from each source.
    #[instruction(name = "v_pk_mov_b32", opcode = 0x33, requires = GFX90A_INSTS)]
    pub type VPkMovB32 = Row<Packed2<Dwords<2>>>;
}
