//! SOP2: scalar operations with two sources.

use crate::feature::*;
use crate::operand::*;
use crate::reg::{MODE, SCC};
use crate::scalar::format::sop2::*;

instructions! {
    /// Integers and bits.
    static INTEGER;

    /// Adds, with the carry in `scc`.
    #[instruction(name = "s_add_u32", opcode = 0, renamed(GFX12 => "s_add_co_u32"), writes(SCC))]
    pub struct SAddU32(pub Sop2);
    /// Subtracts, with the borrow in `scc`.
    #[instruction(name = "s_sub_u32", opcode = 1, renamed(GFX12 => "s_sub_co_u32"), writes(SCC))]
    pub struct SSubU32(pub Sop2);
    /// Adds, with signed overflow in `scc`.
    #[instruction(name = "s_add_i32", opcode = 2, renamed(GFX12 => "s_add_co_i32"), writes(SCC))]
    pub struct SAddI32(pub Sop2);
    /// Subtracts, with signed overflow in `scc`.
    #[instruction(name = "s_sub_i32", opcode = 3, renamed(GFX12 => "s_sub_co_i32"), writes(SCC))]
    pub struct SSubI32(pub Sop2);
    /// Adds with a carry in and out.
    #[instruction(name = "s_addc_u32", opcode = 4, renamed(GFX12 => "s_add_co_ci_u32"), reads(SCC), writes(SCC))]
    pub struct SAddcU32(pub Sop2);
    /// Subtracts with a borrow in and out.
    #[instruction(name = "s_subb_u32", opcode = 5, renamed(GFX12 => "s_sub_co_ci_u32"), reads(SCC), writes(SCC))]
    pub struct SSubbU32(pub Sop2);
    /// Adds 64 bits.
    #[instruction(name = "s_add_u64", opcode(GFX12 => 83), renamed(GFX12 => "s_add_nc_u64"))]
    pub struct SAddU64(pub Sop2<B64>);
    /// Subtracts 64 bits.
    #[instruction(name = "s_sub_u64", opcode(GFX12 => 84), renamed(GFX12 => "s_sub_nc_u64"))]
    pub struct SSubU64(pub Sop2<B64>);
    /// Takes the absolute value of the difference.
    #[instruction(name = "s_absdiff_i32", opcode(GFX6 | GFX7 | GFX10 => 44, GFX8 | GFX9 => 42, GFX11_UP => 6))]
    #[instruction(writes(SCC))]
    pub struct SAbsdiffI32(pub Sop2);
    /// Adds twice the first source to the second.
    #[instruction(name = "s_lshl1_add_u32", opcode(GFX9 | GFX10 => 46, GFX11_UP => 14), writes(SCC))]
    pub struct SLshl1AddU32(pub Sop2);
    /// Adds 4 times the first source to the second.
    #[instruction(name = "s_lshl2_add_u32", opcode(GFX9 | GFX10 => 47, GFX11_UP => 15), writes(SCC))]
    pub struct SLshl2AddU32(pub Sop2);
    /// Adds 8 times the first source to the second.
    #[instruction(name = "s_lshl3_add_u32", opcode(GFX9 | GFX10 => 48, GFX11_UP => 16), writes(SCC))]
    pub struct SLshl3AddU32(pub Sop2);
    /// Adds 16 times the first source to the second.
    #[instruction(name = "s_lshl4_add_u32", opcode(GFX9 | GFX10 => 49, GFX11_UP => 17), writes(SCC))]
    pub struct SLshl4AddU32(pub Sop2);
    /// Gives the low half of the product.
    #[instruction(name = "s_mul_i32", opcode(GFX6 | GFX7 | GFX10 => 38, GFX8 | GFX9 => 36, GFX11_UP => 44))]
    pub struct SMulI32(pub Sop2);
    /// Gives the high half of the unsigned product.
    #[instruction(name = "s_mul_hi_u32", opcode(GFX9 => 44, GFX10 => 53, GFX11_UP => 45))]
    pub struct SMulHiU32(pub Sop2);
    /// Gives the high half of the signed product.
    #[instruction(name = "s_mul_hi_i32", opcode(GFX9 => 45, GFX10 => 54, GFX11_UP => 46))]
    pub struct SMulHiI32(pub Sop2);
    /// Multiplies 64 bits.
    #[instruction(name = "s_mul_u64", opcode(GFX12 => 85))]
    pub struct SMulU64(pub Sop2<B64>);
    /// Takes the signed minimum.
    #[instruction(name = "s_min_i32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 6, GFX11_UP => 18), writes(SCC))]
    pub struct SMinI32(pub Sop2);
    /// Takes the unsigned minimum.
    #[instruction(name = "s_min_u32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 7, GFX11_UP => 19), writes(SCC))]
    pub struct SMinU32(pub Sop2);
    /// Takes the signed maximum.
    #[instruction(name = "s_max_i32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 8, GFX11_UP => 20), writes(SCC))]
    pub struct SMaxI32(pub Sop2);
    /// Takes the unsigned maximum.
    #[instruction(name = "s_max_u32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 9, GFX11_UP => 21), writes(SCC))]
    pub struct SMaxU32(pub Sop2);
    /// Takes 32 bits from the first source if `scc` is set, and else from the second.
    #[instruction(name = "s_cselect_b32", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 10, GFX11_UP => 48), reads(SCC))]
    pub struct SCselectB32(pub Sop2);
    /// Takes 64 bits from the first source if `scc` is set, and else from the second.
    #[instruction(name = "s_cselect_b64", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 11, GFX11_UP => 49), reads(SCC))]
    pub struct SCselectB64(pub Sop2<B64>);

    /// `a & b` on 32 bits.
    #[instruction(name = "s_and_b32", opcode(GFX6 | GFX7 | GFX10 => 14, GFX8 | GFX9 => 12, GFX11_UP => 22))]
    #[instruction(writes(SCC))]
    pub struct SAndB32(pub Sop2);
    /// `a & b` on 64 bits.
    #[instruction(name = "s_and_b64", opcode(GFX6 | GFX7 | GFX10 => 15, GFX8 | GFX9 => 13, GFX11_UP => 23))]
    #[instruction(writes(SCC))]
    pub struct SAndB64(pub Sop2<B64>);
    /// `a | b` on 32 bits.
    #[instruction(name = "s_or_b32", opcode(GFX6 | GFX7 | GFX10 => 16, GFX8 | GFX9 => 14, GFX11_UP => 24), writes(SCC))]
    pub struct SOrB32(pub Sop2);
    /// `a | b` on 64 bits.
    #[instruction(name = "s_or_b64", opcode(GFX6 | GFX7 | GFX10 => 17, GFX8 | GFX9 => 15, GFX11_UP => 25), writes(SCC))]
    pub struct SOrB64(pub Sop2<B64>);
    /// `a ^ b` on 32 bits.
    #[instruction(name = "s_xor_b32", opcode(GFX6 | GFX7 | GFX10 => 18, GFX8 | GFX9 => 16, GFX11_UP => 26))]
    #[instruction(writes(SCC))]
    pub struct SXorB32(pub Sop2);
    /// `a ^ b` on 64 bits.
    #[instruction(name = "s_xor_b64", opcode(GFX6 | GFX7 | GFX10 => 19, GFX8 | GFX9 => 17, GFX11_UP => 27))]
    #[instruction(writes(SCC))]
    pub struct SXorB64(pub Sop2<B64>);
    /// `a & !b` on 32 bits.
    #[instruction(name = "s_andn2_b32", opcode(GFX6 | GFX7 | GFX10 => 20, GFX8 | GFX9 => 18, GFX11_UP => 34))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_b32"), writes(SCC))]
    pub struct SAndn2B32(pub Sop2);
    /// `a & !b` on 64 bits.
    #[instruction(name = "s_andn2_b64", opcode(GFX6 | GFX7 | GFX10 => 21, GFX8 | GFX9 => 19, GFX11_UP => 35))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_b64"), writes(SCC))]
    pub struct SAndn2B64(pub Sop2<B64>);
    /// `a | !b` on 32 bits.
    #[instruction(name = "s_orn2_b32", opcode(GFX6 | GFX7 | GFX10 => 22, GFX8 | GFX9 => 20, GFX11_UP => 36))]
    #[instruction(renamed(GFX11_UP => "s_or_not1_b32"), writes(SCC))]
    pub struct SOrn2B32(pub Sop2);
    /// `a | !b` on 64 bits.
    #[instruction(name = "s_orn2_b64", opcode(GFX6 | GFX7 | GFX10 => 23, GFX8 | GFX9 => 21, GFX11_UP => 37))]
    #[instruction(renamed(GFX11_UP => "s_or_not1_b64"), writes(SCC))]
    pub struct SOrn2B64(pub Sop2<B64>);
    /// `!(a & b)` on 32 bits.
    #[instruction(name = "s_nand_b32", opcode(GFX6 | GFX7 | GFX10 => 24, GFX8 | GFX9 => 22, GFX11_UP => 28))]
    #[instruction(writes(SCC))]
    pub struct SNandB32(pub Sop2);
    /// `!(a & b)` on 64 bits.
    #[instruction(name = "s_nand_b64", opcode(GFX6 | GFX7 | GFX10 => 25, GFX8 | GFX9 => 23, GFX11_UP => 29))]
    #[instruction(writes(SCC))]
    pub struct SNandB64(pub Sop2<B64>);
    /// `!(a | b)` on 32 bits.
    #[instruction(name = "s_nor_b32", opcode(GFX6 | GFX7 | GFX10 => 26, GFX8 | GFX9 => 24, GFX11_UP => 30))]
    #[instruction(writes(SCC))]
    pub struct SNorB32(pub Sop2);
    /// `!(a | b)` on 64 bits.
    #[instruction(name = "s_nor_b64", opcode(GFX6 | GFX7 | GFX10 => 27, GFX8 | GFX9 => 25, GFX11_UP => 31))]
    #[instruction(writes(SCC))]
    pub struct SNorB64(pub Sop2<B64>);
    /// `!(a ^ b)` on 32 bits.
    #[instruction(name = "s_xnor_b32", opcode(GFX6 | GFX7 | GFX10 => 28, GFX8 | GFX9 => 26, GFX11_UP => 32))]
    #[instruction(writes(SCC))]
    pub struct SXnorB32(pub Sop2);
    /// `!(a ^ b)` on 64 bits.
    #[instruction(name = "s_xnor_b64", opcode(GFX6 | GFX7 | GFX10 => 29, GFX8 | GFX9 => 27, GFX11_UP => 33))]
    #[instruction(writes(SCC))]
    pub struct SXnorB64(pub Sop2<B64>);

    /// Shifts 32 bits left.
    #[instruction(name = "s_lshl_b32", opcode(GFX6 | GFX7 | GFX10 => 30, GFX8 | GFX9 => 28, GFX11_UP => 8))]
    #[instruction(writes(SCC))]
    pub struct SLshlB32(pub Sop2);
    /// Shifts 64 bits left.
    #[instruction(name = "s_lshl_b64", opcode(GFX6 | GFX7 | GFX10 => 31, GFX8 | GFX9 => 29, GFX11_UP => 9))]
    #[instruction(writes(SCC))]
    pub struct SLshlB64(pub Sop2<B64, B64, B32>);
    /// Shifts 32 bits right, filling with zeros.
    #[instruction(name = "s_lshr_b32", opcode(GFX6 | GFX7 | GFX10 => 32, GFX8 | GFX9 => 30, GFX11_UP => 10))]
    #[instruction(writes(SCC))]
    pub struct SLshrB32(pub Sop2);
    /// Shifts 64 bits right, filling with zeros.
    #[instruction(name = "s_lshr_b64", opcode(GFX6 | GFX7 | GFX10 => 33, GFX8 | GFX9 => 31, GFX11_UP => 11))]
    #[instruction(writes(SCC))]
    pub struct SLshrB64(pub Sop2<B64, B64, B32>);
    /// Shifts 32 bits right, filling with the sign.
    #[instruction(name = "s_ashr_i32", opcode(GFX6 | GFX7 | GFX10 => 34, GFX8 | GFX9 => 32, GFX11_UP => 12))]
    #[instruction(writes(SCC))]
    pub struct SAshrI32(pub Sop2);
    /// Shifts 64 bits right, filling with the sign.
    #[instruction(name = "s_ashr_i64", opcode(GFX6 | GFX7 | GFX10 => 35, GFX8 | GFX9 => 33, GFX11_UP => 13))]
    #[instruction(writes(SCC))]
    pub struct SAshrI64(pub Sop2<B64, B64, B32>);
    /// Makes a 32-bit mask from a width and an offset.
    #[instruction(name = "s_bfm_b32", opcode(GFX6 | GFX7 | GFX10 => 36, GFX8 | GFX9 => 34, GFX11_UP => 42))]
    pub struct SBfmB32(pub Sop2);
    /// Makes a 64-bit mask from a width and an offset.
    #[instruction(name = "s_bfm_b64", opcode(GFX6 | GFX7 | GFX10 => 37, GFX8 | GFX9 => 35, GFX11_UP => 43))]
    pub struct SBfmB64(pub Sop2<B64, B32>);
    /// Extracts an unsigned field from 32 bits.
    #[instruction(name = "s_bfe_u32", opcode(GFX6 | GFX7 | GFX10 => 39, GFX8 | GFX9 => 37, GFX11_UP => 38))]
    #[instruction(writes(SCC))]
    pub struct SBfeU32(pub Sop2);
    /// Extracts an unsigned field from 64 bits.
    #[instruction(name = "s_bfe_u64", opcode(GFX6 | GFX7 | GFX10 => 41, GFX8 | GFX9 => 39, GFX11_UP => 40))]
    #[instruction(writes(SCC))]
    pub struct SBfeU64(pub Sop2<B64, B64, B32>);
    /// Extracts a signed field from 32 bits.
    #[instruction(name = "s_bfe_i32", opcode(GFX6 | GFX7 | GFX10 => 40, GFX8 | GFX9 => 38, GFX11_UP => 39))]
    #[instruction(writes(SCC))]
    pub struct SBfeI32(pub Sop2);
    /// Extracts a signed field from 64 bits.
    #[instruction(name = "s_bfe_i64", opcode(GFX6 | GFX7 | GFX10 => 42, GFX8 | GFX9 => 40, GFX11_UP => 41))]
    #[instruction(writes(SCC))]
    pub struct SBfeI64(pub Sop2<B64, B64, B32>);
    /// Packs the two low halves.
    #[instruction(name = "s_pack_ll_b32_b16", opcode(GFX9_UP => 50))]
    pub struct SPackLlB32B16(pub Sop2);
    /// Packs the first low half and the second high half.
    #[instruction(name = "s_pack_lh_b32_b16", opcode(GFX9_UP => 51))]
    pub struct SPackLhB32B16(pub Sop2);
    /// Packs the first high half and the second low half.
    #[instruction(name = "s_pack_hl_b32_b16", opcode(GFX11_UP => 53))]
    pub struct SPackHlB32B16(pub Sop2);
    /// Packs the two high halves.
    #[instruction(name = "s_pack_hh_b32_b16", opcode(GFX9_UP => 52))]
    pub struct SPackHhB32B16(pub Sop2);

    /// Splits the lanes by a mask, some to go to an address.
    #[instruction(name = "s_cbranch_g_fork", opcode(GFX6 | GFX7 => 43, GFX8 | GFX9 => 41), flags(side_effects))]
    pub struct SCbranchGFork(pub Sop2Control<B64, { takes::SCALAR | takes::INLINE }>);
    /// Returns from the trap handler, and restores the translation mode.
    #[instruction(name = "s_rfe_restore_b64", opcode(GFX8 | GFX9 => 43), flags(side_effects))]
    pub struct SRfeRestoreB64(pub Sop2Control<B32, { takes::SCALAR_SOURCE }>);
}

instructions! {
    /// Floating point.
    static FLOAT, each(requires = SALU_FLOAT);

    /// Adds 32-bit floats.
    #[instruction(name = "s_add_f32", opcode(GFX11_UP => 64), reads(MODE))]
    pub struct SAddF32(pub Sop2<F32>);
    /// Subtracts 32-bit floats.
    #[instruction(name = "s_sub_f32", opcode(GFX11_UP => 65), reads(MODE))]
    pub struct SSubF32(pub Sop2<F32>);
    /// Multiplies 32-bit floats.
    #[instruction(name = "s_mul_f32", opcode(GFX11_UP => 68), reads(MODE))]
    pub struct SMulF32(pub Sop2<F32>);
    /// Adds a product of 32-bit floats to the result, rounding once.
    #[instruction(name = "s_fmac_f32", opcode(GFX11_UP => 71), reads(MODE))]
    pub struct SFmacF32(pub Sop2Accumulate<F32>);
    /// Takes the lesser 32-bit float, or the one that is a number.
    #[instruction(name = "s_min_f32", opcode(GFX11_UP => 66), renamed(GFX12 => "s_min_num_f32"), reads(MODE))]
    pub struct SMinF32(pub Sop2<F32>);
    /// Takes the greater 32-bit float, or the one that is a number.
    #[instruction(name = "s_max_f32", opcode(GFX11_UP => 67), renamed(GFX12 => "s_max_num_f32"), reads(MODE))]
    pub struct SMaxF32(pub Sop2<F32>);
    /// Takes the lesser 32-bit float, or a NaN.
    #[instruction(name = "s_minimum_f32", opcode(GFX12 => 79))]
    pub struct SMinimumF32(pub Sop2<F32>);
    /// Takes the greater 32-bit float, or a NaN.
    #[instruction(name = "s_maximum_f32", opcode(GFX12 => 80))]
    pub struct SMaximumF32(pub Sop2<F32>);

    /// Adds 16-bit floats.
    #[instruction(name = "s_add_f16", opcode(GFX11_UP => 73), reads(MODE))]
    pub struct SAddF16(pub Sop2<F16>);
    /// Subtracts 16-bit floats.
    #[instruction(name = "s_sub_f16", opcode(GFX11_UP => 74), reads(MODE))]
    pub struct SSubF16(pub Sop2<F16>);
    /// Multiplies 16-bit floats.
    #[instruction(name = "s_mul_f16", opcode(GFX11_UP => 77), reads(MODE))]
    pub struct SMulF16(pub Sop2<F16>);
    /// Adds a product of 16-bit floats to the result, rounding once.
    #[instruction(name = "s_fmac_f16", opcode(GFX11_UP => 78), reads(MODE))]
    pub struct SFmacF16(pub Sop2Accumulate<F16>);
    /// Takes the lesser 16-bit float, or the one that is a number.
    #[instruction(name = "s_min_f16", opcode(GFX11_UP => 75), renamed(GFX12 => "s_min_num_f16"), reads(MODE))]
    pub struct SMinF16(pub Sop2<F16>);
    /// Takes the greater 16-bit float, or the one that is a number.
    #[instruction(name = "s_max_f16", opcode(GFX11_UP => 76), renamed(GFX12 => "s_max_num_f16"), reads(MODE))]
    pub struct SMaxF16(pub Sop2<F16>);
    /// Takes the lesser 16-bit float, or a NaN.
    #[instruction(name = "s_minimum_f16", opcode(GFX12 => 81))]
    pub struct SMinimumF16(pub Sop2<F16>);
    /// Takes the greater 16-bit float, or a NaN.
    #[instruction(name = "s_maximum_f16", opcode(GFX12 => 82))]
    pub struct SMaximumF16(pub Sop2<F16>);

    /// Multiplies and adds a constant, rounding once.
    #[instruction(name = "s_fmaak_f32", opcode(GFX11_UP => 69), reads(MODE))]
    pub struct SFmaakF32(pub Sop2Addend);
    /// Multiplies by a constant and adds, rounding once.
    #[instruction(name = "s_fmamk_f32", opcode(GFX11_UP => 70), reads(MODE))]
    pub struct SFmamkF32(pub Sop2Factor);
    /// Narrows two floats towards zero, and packs them.
    #[instruction(name = "s_cvt_pk_rtz_f16_f32", opcode(GFX11_UP => 72), reads(MODE))]
    pub struct SCvtPkRtzF16F32(pub Sop2<F32>);
}

isa_core::group! {
    /// The scalar operations with two sources.
    pub(crate) static SOP2 = [INTEGER, FLOAT];
}
