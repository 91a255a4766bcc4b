//! SOP2: scalar operations with two sources.

use crate::format::sop2::*;
use base::feature::*;
use base::operand::*;
use base::property::{LEAVES_TRAP, SUBTRACTS};
use base::reg::{MODE, SCC};

base::instructions! {
    /// Integers and bits.
    static INTEGER;

    /// Adds, with the carry in `scc`.
    #[instruction(name = "s_add_u32", opcode = 0, renamed(GFX12 => "s_add_co_u32"), writes(SCC))]
    pub type SAddU32 = Row<Sop2>;
    /// Subtracts, with the borrow in `scc`.
    #[instruction(name = "s_sub_u32", opcode = 1, renamed(GFX12 => "s_sub_co_u32"), writes(SCC))]
    #[instruction(properties(SUBTRACTS))]
    pub type SSubU32 = Row<Sop2>;
    /// Adds, with signed overflow in `scc`.
    #[instruction(name = "s_add_i32", opcode = 2, renamed(GFX12 => "s_add_co_i32"), writes(SCC))]
    pub type SAddI32 = Row<Sop2>;
    /// Subtracts, with signed overflow in `scc`.
    #[instruction(name = "s_sub_i32", opcode = 3, renamed(GFX12 => "s_sub_co_i32"), writes(SCC))]
    #[instruction(properties(SUBTRACTS))]
    pub type SSubI32 = Row<Sop2>;
    /// Adds with a carry in and out.
    #[instruction(name = "s_addc_u32", opcode = 4, renamed(GFX12 => "s_add_co_ci_u32"), reads(SCC), writes(SCC))]
    pub type SAddcU32 = Row<Sop2>;
    /// Subtracts with a borrow in and out.
    #[instruction(name = "s_subb_u32", opcode = 5, renamed(GFX12 => "s_sub_co_ci_u32"), reads(SCC), writes(SCC))]
    pub type SSubbU32 = Row<Sop2>;
    /// Adds 64 bits.
    #[instruction(name = "s_add_u64", opcode(GFX12 => 83), renamed(GFX12 => "s_add_nc_u64"))]
    pub type SAddU64 = Row<Sop2<B64>>;
    /// Subtracts 64 bits.
    #[instruction(name = "s_sub_u64", opcode(GFX12 => 84), renamed(GFX12 => "s_sub_nc_u64"))]
    #[instruction(properties(SUBTRACTS))]
    pub type SSubU64 = Row<Sop2<B64>>;
    /// Takes the absolute value of the difference.
    #[instruction(name = "s_absdiff_i32", opcode(GFX6 | GFX7 | GFX10 => 44, GFX8 | GFX9 => 42, GFX11_UP => 6))]
    #[instruction(writes(SCC))]
    pub type SAbsdiffI32 = Row<Sop2>;
    /// Adds twice the first source to the second.
    #[instruction(name = "s_lshl1_add_u32", opcode(GFX9 | GFX10 => 46, GFX11_UP => 14), writes(SCC))]
    pub type SLshl1AddU32 = Row<Sop2>;
    /// Adds 4 times the first source to the second.
    #[instruction(name = "s_lshl2_add_u32", opcode(GFX9 | GFX10 => 47, GFX11_UP => 15), writes(SCC))]
    pub type SLshl2AddU32 = Row<Sop2>;
    /// Adds 8 times the first source to the second.
    #[instruction(name = "s_lshl3_add_u32", opcode(GFX9 | GFX10 => 48, GFX11_UP => 16), writes(SCC))]
    pub type SLshl3AddU32 = Row<Sop2>;
    /// Adds 16 times the first source to the second.
    #[instruction(name = "s_lshl4_add_u32", opcode(GFX9 | GFX10 => 49, GFX11_UP => 17), writes(SCC))]
    pub type SLshl4AddU32 = Row<Sop2>;
    /// Gives the low half of the product.
    #[instruction(name = "s_mul_i32", opcode(GFX6 | GFX7 | GFX10 => 38, GFX8 | GFX9 => 36, GFX11_UP => 44))]
    pub type SMulI32 = Row<Sop2>;
    /// Gives the high half of the unsigned product.
    #[instruction(name = "s_mul_hi_u32", opcode(GFX9 => 44, GFX10 => 53, GFX11_UP => 45))]
    pub type SMulHiU32 = Row<Sop2>;
    /// Gives the high half of the signed product.
    #[instruction(name = "s_mul_hi_i32", opcode(GFX9 => 45, GFX10 => 54, GFX11_UP => 46))]
    pub type SMulHiI32 = Row<Sop2>;
    /// Multiplies 64 bits.
    #[instruction(name = "s_mul_u64", opcode(GFX12 => 85))]
    pub type SMulU64 = Row<Sop2<B64>>;
    /// Takes the signed minimum.
    #[instruction(name = "s_min_i32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 6, GFX11_UP => 18), writes(SCC))]
    pub type SMinI32 = Row<Sop2>;
    /// Takes the unsigned minimum.
    #[instruction(name = "s_min_u32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 7, GFX11_UP => 19), writes(SCC))]
    pub type SMinU32 = Row<Sop2>;
    /// Takes the signed maximum.
    #[instruction(name = "s_max_i32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 8, GFX11_UP => 20), writes(SCC))]
    pub type SMaxI32 = Row<Sop2>;
    /// Takes the unsigned maximum.
    #[instruction(name = "s_max_u32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 9, GFX11_UP => 21), writes(SCC))]
    pub type SMaxU32 = Row<Sop2>;
    /// Takes 32 bits from the first source if `scc` is set, and else from the second.
    #[instruction(name = "s_cselect_b32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 10, GFX11_UP => 48), reads(SCC))]
    pub type SCselectB32 = Row<Sop2>;
    /// Takes 64 bits from the first source if `scc` is set, and else from the second.
    #[instruction(name = "s_cselect_b64", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 11, GFX11_UP => 49), reads(SCC))]
    pub type SCselectB64 = Row<Sop2<B64>>;

    /// `a & b` on 32 bits.
    #[instruction(name = "s_and_b32", opcode(GFX6 | GFX7 | GFX10 => 14, GFX8 | GFX9 => 12, GFX11_UP => 22))]
    #[instruction(writes(SCC))]
    pub type SAndB32 = Row<Sop2>;
    /// `a & b` on 64 bits.
    #[instruction(name = "s_and_b64", opcode(GFX6 | GFX7 | GFX10 => 15, GFX8 | GFX9 => 13, GFX11_UP => 23))]
    #[instruction(writes(SCC))]
    pub type SAndB64 = Row<Sop2<B64>>;
    /// `a | b` on 32 bits.
    #[instruction(name = "s_or_b32", opcode(GFX6 | GFX7 | GFX10 => 16, GFX8 | GFX9 => 14, GFX11_UP => 24), writes(SCC))]
    pub type SOrB32 = Row<Sop2>;
    /// `a | b` on 64 bits.
    #[instruction(name = "s_or_b64", opcode(GFX6 | GFX7 | GFX10 => 17, GFX8 | GFX9 => 15, GFX11_UP => 25), writes(SCC))]
    pub type SOrB64 = Row<Sop2<B64>>;
    /// `a ^ b` on 32 bits.
    #[instruction(name = "s_xor_b32", opcode(GFX6 | GFX7 | GFX10 => 18, GFX8 | GFX9 => 16, GFX11_UP => 26))]
    #[instruction(writes(SCC))]
    pub type SXorB32 = Row<Sop2>;
    /// `a ^ b` on 64 bits.
    #[instruction(name = "s_xor_b64", opcode(GFX6 | GFX7 | GFX10 => 19, GFX8 | GFX9 => 17, GFX11_UP => 27))]
    #[instruction(writes(SCC))]
    pub type SXorB64 = Row<Sop2<B64>>;
    /// `a & !b` on 32 bits.
    #[instruction(name = "s_andn2_b32", opcode(GFX6 | GFX7 | GFX10 => 20, GFX8 | GFX9 => 18, GFX11_UP => 34))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_b32"), writes(SCC))]
    pub type SAndn2B32 = Row<Sop2>;
    /// `a & !b` on 64 bits.
    #[instruction(name = "s_andn2_b64", opcode(GFX6 | GFX7 | GFX10 => 21, GFX8 | GFX9 => 19, GFX11_UP => 35))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_b64"), writes(SCC))]
    pub type SAndn2B64 = Row<Sop2<B64>>;
    /// `a | !b` on 32 bits.
    #[instruction(name = "s_orn2_b32", opcode(GFX6 | GFX7 | GFX10 => 22, GFX8 | GFX9 => 20, GFX11_UP => 36))]
    #[instruction(renamed(GFX11_UP => "s_or_not1_b32"), writes(SCC))]
    pub type SOrn2B32 = Row<Sop2>;
    /// `a | !b` on 64 bits.
    #[instruction(name = "s_orn2_b64", opcode(GFX6 | GFX7 | GFX10 => 23, GFX8 | GFX9 => 21, GFX11_UP => 37))]
    #[instruction(renamed(GFX11_UP => "s_or_not1_b64"), writes(SCC))]
    pub type SOrn2B64 = Row<Sop2<B64>>;
    /// `!(a & b)` on 32 bits.
    #[instruction(name = "s_nand_b32", opcode(GFX6 | GFX7 | GFX10 => 24, GFX8 | GFX9 => 22, GFX11_UP => 28))]
    #[instruction(writes(SCC))]
    pub type SNandB32 = Row<Sop2>;
    /// `!(a & b)` on 64 bits.
    #[instruction(name = "s_nand_b64", opcode(GFX6 | GFX7 | GFX10 => 25, GFX8 | GFX9 => 23, GFX11_UP => 29))]
    #[instruction(writes(SCC))]
    pub type SNandB64 = Row<Sop2<B64>>;
    /// `!(a | b)` on 32 bits.
    #[instruction(name = "s_nor_b32", opcode(GFX6 | GFX7 | GFX10 => 26, GFX8 | GFX9 => 24, GFX11_UP => 30))]
    #[instruction(writes(SCC))]
    pub type SNorB32 = Row<Sop2>;
    /// `!(a | b)` on 64 bits.
    #[instruction(name = "s_nor_b64", opcode(GFX6 | GFX7 | GFX10 => 27, GFX8 | GFX9 => 25, GFX11_UP => 31))]
    #[instruction(writes(SCC))]
    pub type SNorB64 = Row<Sop2<B64>>;
    /// `!(a ^ b)` on 32 bits.
    #[instruction(name = "s_xnor_b32", opcode(GFX6 | GFX7 | GFX10 => 28, GFX8 | GFX9 => 26, GFX11_UP => 32))]
    #[instruction(writes(SCC))]
    pub type SXnorB32 = Row<Sop2>;
    /// `!(a ^ b)` on 64 bits.
    #[instruction(name = "s_xnor_b64", opcode(GFX6 | GFX7 | GFX10 => 29, GFX8 | GFX9 => 27, GFX11_UP => 33))]
    #[instruction(writes(SCC))]
    pub type SXnorB64 = Row<Sop2<B64>>;

    /// Shifts 32 bits left.
    #[instruction(name = "s_lshl_b32", opcode(GFX6 | GFX7 | GFX10 => 30, GFX8 | GFX9 => 28, GFX11_UP => 8))]
    #[instruction(writes(SCC))]
    pub type SLshlB32 = Row<Sop2>;
    /// Shifts 64 bits left.
    #[instruction(name = "s_lshl_b64", opcode(GFX6 | GFX7 | GFX10 => 31, GFX8 | GFX9 => 29, GFX11_UP => 9))]
    #[instruction(writes(SCC))]
    pub type SLshlB64 = Row<Sop2<B64, B64, B32>>;
    /// Shifts 32 bits right, filling with zeros.
    #[instruction(name = "s_lshr_b32", opcode(GFX6 | GFX7 | GFX10 => 32, GFX8 | GFX9 => 30, GFX11_UP => 10))]
    #[instruction(writes(SCC))]
    pub type SLshrB32 = Row<Sop2>;
    /// Shifts 64 bits right, filling with zeros.
    #[instruction(name = "s_lshr_b64", opcode(GFX6 | GFX7 | GFX10 => 33, GFX8 | GFX9 => 31, GFX11_UP => 11))]
    #[instruction(writes(SCC))]
    pub type SLshrB64 = Row<Sop2<B64, B64, B32>>;
    /// Shifts 32 bits right, filling with the sign.
    #[instruction(name = "s_ashr_i32", opcode(GFX6 | GFX7 | GFX10 => 34, GFX8 | GFX9 => 32, GFX11_UP => 12))]
    #[instruction(writes(SCC))]
    pub type SAshrI32 = Row<Sop2>;
    /// Shifts 64 bits right, filling with the sign.
    #[instruction(name = "s_ashr_i64", opcode(GFX6 | GFX7 | GFX10 => 35, GFX8 | GFX9 => 33, GFX11_UP => 13))]
    #[instruction(writes(SCC))]
    pub type SAshrI64 = Row<Sop2<B64, B64, B32>>;
    /// Makes a 32-bit mask from a width and an offset.
    #[instruction(name = "s_bfm_b32", opcode(GFX6 | GFX7 | GFX10 => 36, GFX8 | GFX9 => 34, GFX11_UP => 42))]
    pub type SBfmB32 = Row<Sop2>;
    /// Makes a 64-bit mask from a width and an offset.
    #[instruction(name = "s_bfm_b64", opcode(GFX6 | GFX7 | GFX10 => 37, GFX8 | GFX9 => 35, GFX11_UP => 43))]
    pub type SBfmB64 = Row<Sop2<B64, B32>>;
    /// Extracts an unsigned field from 32 bits.
    #[instruction(name = "s_bfe_u32", opcode(GFX6 | GFX7 | GFX10 => 39, GFX8 | GFX9 => 37, GFX11_UP => 38))]
    #[instruction(writes(SCC))]
    pub type SBfeU32 = Row<Sop2>;
    /// Extracts an unsigned field from 64 bits.
    #[instruction(name = "s_bfe_u64", opcode(GFX6 | GFX7 | GFX10 => 41, GFX8 | GFX9 => 39, GFX11_UP => 40))]
    #[instruction(writes(SCC))]
    pub type SBfeU64 = Row<Sop2<B64, B64, B32>>;
    /// Extracts a signed field from 32 bits.
    #[instruction(name = "s_bfe_i32", opcode(GFX6 | GFX7 | GFX10 => 40, GFX8 | GFX9 => 38, GFX11_UP => 39))]
    #[instruction(writes(SCC))]
    pub type SBfeI32 = Row<Sop2>;
    /// Extracts a signed field from 64 bits.
    #[instruction(name = "s_bfe_i64", opcode(GFX6 | GFX7 | GFX10 => 42, GFX8 | GFX9 => 40, GFX11_UP => 41))]
    #[instruction(writes(SCC))]
    pub type SBfeI64 = Row<Sop2<B64, B64, B32>>;
    /// Packs the two low halves.
    #[instruction(name = "s_pack_ll_b32_b16", opcode(GFX9_UP => 50))]
    pub type SPackLlB32B16 = Row<Sop2>;
    /// Packs the first low half and the second high half.
    #[instruction(name = "s_pack_lh_b32_b16", opcode(GFX9_UP => 51))]
    pub type SPackLhB32B16 = Row<Sop2>;
    /// Packs the first high half and the second low half.
    #[instruction(name = "s_pack_hl_b32_b16", opcode(GFX11_UP => 53))]
    pub type SPackHlB32B16 = Row<Sop2>;
    /// Packs the two high halves.
    #[instruction(name = "s_pack_hh_b32_b16", opcode(GFX9_UP => 52))]
    pub type SPackHhB32B16 = Row<Sop2>;

    /// Splits the lanes by a mask, some to go to an address.
    #[instruction(name = "s_cbranch_g_fork", opcode(GFX6 | GFX7 => 43, GFX8 | GFX9 => 41), flags(side_effects))]
    pub type SCbranchGFork = Row<Sop2Control<B64, { takes::SCALAR | takes::INLINE }>>;
    /// Returns from the trap handler, and restores the translation mode.
    #[instruction(name = "s_rfe_restore_b64", opcode(GFX8 | GFX9 => 43), flags(side_effects), properties(LEAVES_TRAP))]
    pub type SRfeRestoreB64 = Row<Sop2Control<B32, { takes::SCALAR_SOURCE }>>;
}

base::instructions! {
    /// Floating point.
    static FLOAT, each(requires = SALU_FLOAT);

    /// Adds 32-bit floats.
    #[instruction(name = "s_add_f32", opcode(GFX11_UP => 64), reads(MODE))]
    pub type SAddF32 = Row<Sop2<F32>>;
    /// Subtracts 32-bit floats.
    #[instruction(name = "s_sub_f32", opcode(GFX11_UP => 65), reads(MODE))]
    pub type SSubF32 = Row<Sop2<F32>>;
    /// Multiplies 32-bit floats.
    #[instruction(name = "s_mul_f32", opcode(GFX11_UP => 68), reads(MODE))]
    pub type SMulF32 = Row<Sop2<F32>>;
    /// Adds a product of 32-bit floats to the result, rounding once.
    #[instruction(name = "s_fmac_f32", opcode(GFX11_UP => 71), reads(MODE))]
    pub type SFmacF32 = Row<Sop2Accumulate<F32>>;
    /// Takes the lesser 32-bit float, or the one that is a number.
    #[instruction(name = "s_min_f32", opcode(GFX11_UP => 66), renamed(GFX12 => "s_min_num_f32"), reads(MODE))]
    pub type SMinF32 = Row<Sop2<F32>>;
    /// Takes the greater 32-bit float, or the one that is a number.
    #[instruction(name = "s_max_f32", opcode(GFX11_UP => 67), renamed(GFX12 => "s_max_num_f32"), reads(MODE))]
    pub type SMaxF32 = Row<Sop2<F32>>;
    /// Takes the lesser 32-bit float, or a NaN.
    #[instruction(name = "s_minimum_f32", opcode(GFX12 => 79))]
    pub type SMinimumF32 = Row<Sop2<F32>>;
    /// Takes the greater 32-bit float, or a NaN.
    #[instruction(name = "s_maximum_f32", opcode(GFX12 => 80))]
    pub type SMaximumF32 = Row<Sop2<F32>>;

    /// Adds 16-bit floats.
    #[instruction(name = "s_add_f16", opcode(GFX11_UP => 73), reads(MODE))]
    pub type SAddF16 = Row<Sop2<F16>>;
    /// Subtracts 16-bit floats.
    #[instruction(name = "s_sub_f16", opcode(GFX11_UP => 74), reads(MODE))]
    pub type SSubF16 = Row<Sop2<F16>>;
    /// Multiplies 16-bit floats.
    #[instruction(name = "s_mul_f16", opcode(GFX11_UP => 77), reads(MODE))]
    pub type SMulF16 = Row<Sop2<F16>>;
    /// Adds a product of 16-bit floats to the result, rounding once.
    #[instruction(name = "s_fmac_f16", opcode(GFX11_UP => 78), reads(MODE))]
    pub type SFmacF16 = Row<Sop2Accumulate<F16>>;
    /// Takes the lesser 16-bit float, or the one that is a number.
    #[instruction(name = "s_min_f16", opcode(GFX11_UP => 75), renamed(GFX12 => "s_min_num_f16"), reads(MODE))]
    pub type SMinF16 = Row<Sop2<F16>>;
    /// Takes the greater 16-bit float, or the one that is a number.
    #[instruction(name = "s_max_f16", opcode(GFX11_UP => 76), renamed(GFX12 => "s_max_num_f16"), reads(MODE))]
    pub type SMaxF16 = Row<Sop2<F16>>;
    /// Takes the lesser 16-bit float, or a NaN.
    #[instruction(name = "s_minimum_f16", opcode(GFX12 => 81))]
    pub type SMinimumF16 = Row<Sop2<F16>>;
    /// Takes the greater 16-bit float, or a NaN.
    #[instruction(name = "s_maximum_f16", opcode(GFX12 => 82))]
    pub type SMaximumF16 = Row<Sop2<F16>>;

    /// Multiplies and adds a constant, rounding once.
    #[instruction(name = "s_fmaak_f32", opcode(GFX11_UP => 69), reads(MODE))]
    pub type SFmaakF32 = Row<Sop2Addend>;
    /// Multiplies by a constant and adds, rounding once.
    #[instruction(name = "s_fmamk_f32", opcode(GFX11_UP => 70), reads(MODE))]
    pub type SFmamkF32 = Row<Sop2Factor>;
    /// Narrows two floats towards zero, and packs them.
    #[instruction(name = "s_cvt_pk_rtz_f16_f32", opcode(GFX11_UP => 72), reads(MODE))]
    pub type SCvtPkRtzF16F32 = Row<Sop2<F32>>;
}

isa_core::group! {
    /// The scalar operations with two sources.
    pub(crate) static SOP2 = [INTEGER, FLOAT];
}
