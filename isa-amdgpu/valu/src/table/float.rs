//! Floating-point arithmetic.

use super::prelude::*;
use base::property::{DOUBLE_FMA, ENDS_DIVISION};

base::instructions! {
    pub(super) static GROUP;

    /// Adds half-precision floats.
    #[instruction(name = "v_add_f16", opcode(GFX8 | GFX9 => 0x1f, GFX10_UP => 0x32))]
    pub type VAddF16 = Row<Vop2<F16>>;
    /// Adds single-precision floats.
    #[instruction(name = "v_add_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x03, GFX8 | GFX9 => 0x01))]
    pub type VAddF32 = Row<Vop2<F32>>;
    /// Adds double-precision floats.
    #[instruction(name = "v_add_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x164, GFX8 | GFX9 => 0x280, GFX11 => 0x327, GFX12 => 0x02))]
    #[instruction(llvm("V_ADD_F64", "V_ADD_F64_pseudo"))]
    pub type VAddF64 = Row<Vop2Or3<F64, VOP2_ON_GFX12>>;
    /// Subtracts half-precision floats.
    #[instruction(name = "v_sub_f16", opcode(GFX8 | GFX9 => 0x20, GFX10_UP => 0x33))]
    pub type VSubF16 = Row<Vop2<F16>>;
    /// Subtracts single-precision floats.
    #[instruction(name = "v_sub_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x04, GFX8 | GFX9 => 0x02))]
    pub type VSubF32 = Row<Vop2<F32>>;
    /// Subtracts the first source from the second, as half-precision floats.
    #[instruction(name = "v_subrev_f16", opcode(GFX8 | GFX9 => 0x21, GFX10_UP => 0x34), properties(REVERSED))]
    pub type VSubrevF16 = Row<Vop2<F16>>;
    /// Subtracts the first source from the second, as single-precision floats.
    #[instruction(name = "v_subrev_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x05, GFX8 | GFX9 => 0x03))]
    #[instruction(properties(REVERSED))]
    pub type VSubrevF32 = Row<Vop2<F32>>;
    /// Multiplies half-precision floats.
    #[instruction(name = "v_mul_f16", opcode(GFX8 | GFX9 => 0x22, GFX10_UP => 0x35))]
    pub type VMulF16 = Row<Vop2<F16>>;
    /// Multiplies single-precision floats.
    #[instruction(name = "v_mul_f32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x08, GFX8 | GFX9 => 0x05))]
    pub type VMulF32 = Row<Vop2<F32>>;
    /// Multiplies double-precision floats.
    #[instruction(name = "v_mul_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x165, GFX8 | GFX9 => 0x281, GFX11 => 0x328, GFX12 => 0x06))]
    #[instruction(llvm("V_MUL_F64", "V_MUL_F64_pseudo"))]
    pub type VMulF64 = Row<Vop2Or3<F64, VOP2_ON_GFX12>>;
    /// Multiplies as Direct3D 9 does: zero times anything is zero.
    #[instruction(name = "v_mul_legacy_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x07, GFX8 | GFX9 & !GFX90A_INSTS => 0x04, GFX90A_INSTS => 0x2a1))]
    #[instruction(renamed(GFX11_UP => "v_mul_dx9_zero_f32"))]
    pub type VMulLegacyF32 = Row<Vop2Or3<F32, VOP3_ON_GFX90A>>;
    /// Multiplies a half-precision float by a power of two.
    #[instruction(name = "v_ldexp_f16", opcode(GFX8 | GFX9 => 0x33, GFX10_UP => 0x3b))]
    pub type VLdexpF16 = Row<Vop2<fn(F16, I16) -> F16>>;
    /// Multiplies a single-precision float by a power of two.
    #[instruction(name = "v_ldexp_f32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x2b, GFX8 | GFX9 => 0x288, GFX10 => 0x362, GFX11_UP => 0x31c))]
    pub type VLdexpF32 = Row<Vop2Or3<fn(F32, I32) -> F32, VOP2_ON_GFX6>>;
    /// Multiplies a double-precision float by a power of two.
    #[instruction(name = "v_ldexp_f64", opcode(GFX6 | GFX7 | GFX10 => 0x168, GFX8 | GFX9 => 0x284, GFX11_UP => 0x32b))]
    pub type VLdexpF64 = Row<Vop3Binary<fn(F64, I32) -> F64>>;

    /// Multiplies and adds half-precision floats, rounding once.
    #[instruction(name = "v_fma_f16", opcode(GFX8 => 0x1ee, GFX9 => 0x206, GFX10 => 0x34b, GFX11_UP => 0x248))]
    #[instruction(llvm("V_FMA_F16", "V_FMA_F16_gfx9"))]
    pub type VFmaF16 = Row<Vop3<F16, OP_SEL>>;
    /// Multiplies and adds single-precision floats, rounding once.
    #[instruction(name = "v_fma_f32", opcode(GFX6 | GFX7 | GFX10 => 0x14b, GFX8 | GFX9 => 0x1cb, GFX11_UP => 0x213))]
    pub type VFmaF32 = Row<Vop3<F32>>;
    /// Multiplies and adds double-precision floats, rounding once.
    #[instruction(name = "v_fma_f64", opcode(GFX6 | GFX7 | GFX10 => 0x14c, GFX8 | GFX9 => 0x1cc, GFX11_UP => 0x214))]
    #[instruction(properties(DOUBLE_FMA))]
    pub type VFmaF64 = Row<Vop3<F64>>;
    /// Adds a product of half-precision floats to the result, rounding once.
    #[instruction(name = "v_fmac_f16", opcode(GFX10_UP => 0x36))]
    pub type VFmacF16 = Row<Vop2<F16, ACCUMULATES>>;
    /// Adds a product of single-precision floats to the result, rounding once.
    #[instruction(name = "v_fmac_f32", opcode(GFX9 => 0x3b, GFX10_UP => 0x2b), requires = DL_INSTS)]
    pub type VFmacF32 = Row<Vop2<F32, ACCUMULATES>>;
    /// Adds a product of double-precision floats to the result, rounding once.
    #[instruction(name = "v_fmac_f64", opcode(GFX9 => 0x04), requires = GFX90A_INSTS & FMACF64_INST)]
    #[instruction(properties(DOUBLE_FMA))]
    pub type VFmacF64 = Row<Vop2<F64, ACCUMULATES>>;
    /// Multiplies half-precision floats and adds a literal, rounding once.
    #[instruction(name = "v_fmaak_f16", opcode(GFX10_UP => 0x38))]
    pub type VFmaakF16 = Row<AddLiteral<F16>>;
    /// Multiplies single-precision floats and adds a literal, rounding once.
    #[instruction(name = "v_fmaak_f32", opcode(GFX940_INSTS => 0x18, GFX10_UP => 0x2d))]
    pub type VFmaakF32 = Row<AddLiteral>;
    /// Multiplies a half-precision float by a literal and adds, rounding once.
    #[instruction(name = "v_fmamk_f16", opcode(GFX10_UP => 0x37))]
    pub type VFmamkF16 = Row<MulLiteral<F16>>;
    /// Multiplies a single-precision float by a literal and adds, rounding once.
    #[instruction(name = "v_fmamk_f32", opcode(GFX940_INSTS => 0x17, GFX10_UP => 0x2c))]
    pub type VFmamkF32 = Row<MulLiteral>;
    /// Multiplies and adds half-precision floats as GFX8 does, clearing the high half of the result's register.
    #[instruction(name = "v_fma_legacy_f16", opcode(GFX9 => 0x1ee), llvm = "V_FMA_F16")]
    pub type VFmaLegacyF16 = Row<Vop3<F16>>;
    /// Multiplies and adds, rounding once, where zero times anything is zero.
    #[instruction(name = "v_fma_legacy_f32", opcode(GFX10 & GFX10_3_INSTS => 0x140, GFX11_UP => 0x209))]
    #[instruction(renamed(GFX11_UP => "v_fma_dx9_zero_f32"))]
    pub type VFmaLegacyF32 = Row<Vop3<F32, NO_DPP>>;
    /// Adds a product to the result, rounding once, where zero times anything is zero.
    #[instruction(name = "v_fmac_legacy_f32", opcode(GFX11 | GFX10 & GFX10_3_INSTS => 0x06))]
    #[instruction(renamed(GFX11 => "v_fmac_dx9_zero_f32"))]
    pub type VFmacLegacyF32 = Row<Vop2<F32, { NO_DPP | ACCUMULATES }>>;
    /// Adds the products of two pairs of half-precision floats to the result's pair.
    #[instruction(name = "v_pk_fmac_f16", opcode(GFX9_UP => 0x3c), requires = PK_FMAC_F16_INST)]
    #[instruction(form(sdwa = GFX9, dpp = !GFX11_UP, dpp8 = GFX10))]
    pub type VPkFmacF16 = Row<Vop2Dot<PkF16, REPEATS_INLINE>>;

    /// Multiplies and adds half-precision floats, without denormals.
    #[instruction(name = "v_mad_f16", opcode(GFX8 => 0x1ea, GFX9 => 0x203), llvm("V_MAD_F16", "V_MAD_F16_gfx9"))]
    pub type VMadF16 = Row<Vop3<F16, OP_SEL>>;
    /// Multiplies and adds single-precision floats, without denormals.
    #[instruction(name = "v_mad_f32", opcode(GFX6 | GFX7 | GFX10 => 0x141, GFX8 | GFX9 => 0x1c1), requires = MAD_MAC)]
    pub type VMadF32 = Row<Vop3<F32>>;
    /// Adds a product of half-precision floats to the result, without denormals.
    #[instruction(name = "v_mac_f16", opcode(GFX8 | GFX9 => 0x23))]
    pub type VMacF16 = Row<Vop2<F16, ACCUMULATES>>;
    /// Adds a product of single-precision floats to the result, without denormals.
    #[instruction(name = "v_mac_f32", opcode(GFX6 | GFX7 | GFX10 => 0x1f, GFX8 | GFX9 => 0x16), requires = MAD_MAC)]
    pub type VMacF32 = Row<Vop2<F32, ACCUMULATES>>;
    /// Multiplies half-precision floats and adds a literal, without denormals.
    #[instruction(name = "v_madak_f16", opcode(GFX8 | GFX9 => 0x25))]
    pub type VMadakF16 = Row<AddLiteral<F16>>;
    /// Multiplies single-precision floats and adds a literal, without denormals.
    #[instruction(name = "v_madak_f32", opcode(GFX6 | GFX7 | GFX10 => 0x21, GFX8 | GFX9 => 0x18), requires = MAD_MAC)]
    pub type VMadakF32 = Row<AddLiteral>;
    /// Multiplies a half-precision float by a literal and adds, without denormals.
    #[instruction(name = "v_madmk_f16", opcode(GFX8 | GFX9 => 0x24))]
    pub type VMadmkF16 = Row<MulLiteral<F16>>;
    /// Multiplies a single-precision float by a literal and adds, without denormals.
    #[instruction(name = "v_madmk_f32", opcode(GFX6 | GFX7 | GFX10 => 0x20, GFX8 | GFX9 => 0x17), requires = MAD_MAC)]
    pub type VMadmkF32 = Row<MulLiteral>;
    /// Multiplies and adds without denormals as GFX8 does, clearing the high half of the result's register.
    #[instruction(name = "v_mad_legacy_f16", opcode(GFX9 => 0x1ea), llvm = "V_MAD_F16")]
    pub type VMadLegacyF16 = Row<Vop3<F16>>;
    /// Multiplies and adds without denormals, where zero times anything is zero.
    #[instruction(name = "v_mad_legacy_f32", opcode(GFX6 | GFX7 | GFX10 => 0x140, GFX8 | GFX9 => 0x1c0))]
    #[instruction(requires = MAD_MAC)]
    pub type VMadLegacyF32 = Row<Vop3<F32>>;
    /// Adds a product to the result without denormals, where zero times anything is zero.
    #[instruction(name = "v_mac_legacy_f32", opcode(GFX6 | GFX7 | GFX10 => 0x06), requires = MAD_MAC)]
    pub type VMacLegacyF32 = Row<Vop2<F32, { NO_DPP | ACCUMULATES }>>;
    /// Multiplies for lighting, with its own rules for zero and infinity.
    #[instruction(name = "v_mullit_f32", opcode(GFX6 | GFX7 | GFX10 => 0x150, GFX11_UP => 0x218))]
    pub type VMullitF32 = Row<Vop3<F32>>;

    /// Scales an operand of a division of single-precision floats, and says where the quotient must be scaled back.
    #[instruction(name = "v_div_scale_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x16d, GFX8 | GFX9 => 0x1e0, GFX11_UP => 0x2fc))]
    #[instruction(rules(div_scale_sources))]
    pub struct VDivScaleF32(pub Vop3b<F32>);
    /// Scales an operand of a division of double-precision floats, and says where the quotient must be scaled back.
    #[instruction(name = "v_div_scale_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x16e, GFX8 | GFX9 => 0x1e1, GFX11_UP => 0x2fd))]
    #[instruction(rules(div_scale_sources))]
    pub struct VDivScaleF64(pub Vop3b<F64>);
    /// The last multiply-add of a division of single-precision floats, scaled back where `vcc` is set.
    #[instruction(name = "v_div_fmas_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x16f, GFX8 | GFX9 => 0x1e2, GFX11_UP => 0x237))]
    #[instruction(reads(WAVE64 => VCC, WAVE32 => VCC_LO), properties(ENDS_DIVISION))]
    pub type VDivFmasF32 = Row<Vop3<F32, NO_DPP>>;
    /// The last multiply-add of a division of double-precision floats, scaled back where `vcc` is set.
    #[instruction(name = "v_div_fmas_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x170, GFX8 | GFX9 => 0x1e3, GFX11_UP => 0x238))]
    #[instruction(reads(WAVE64 => VCC, WAVE32 => VCC_LO), properties(ENDS_DIVISION))]
    pub type VDivFmasF64 = Row<Vop3<F64>>;
    /// Corrects a quotient of half-precision floats in the special cases, given the denominator and the numerator.
    #[instruction(name = "v_div_fixup_f16", opcode(GFX8 => 0x1ef, GFX9 => 0x207, GFX10 => 0x35f, GFX11_UP => 0x254))]
    #[instruction(llvm("V_DIV_FIXUP_F16", "V_DIV_FIXUP_F16_gfx9"))]
    pub type VDivFixupF16 = Row<Vop3<F16, OP_SEL>>;
    /// Corrects a quotient of single-precision floats in the special cases, given the denominator and the numerator.
    #[instruction(name = "v_div_fixup_f32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x15f, GFX8 | GFX9 => 0x1de, GFX11_UP => 0x227))]
    pub type VDivFixupF32 = Row<Vop3<F32, NO_DPP>>;
    /// Corrects a quotient of double-precision floats in the special cases, given the denominator and the numerator.
    #[instruction(name = "v_div_fixup_f64")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x160, GFX8 | GFX9 => 0x1df, GFX11_UP => 0x228))]
    pub type VDivFixupF64 = Row<Vop3<F64>>;
    /// Corrects a quotient as GFX8 does, clearing the high half of the result's register.
    #[instruction(name = "v_div_fixup_legacy_f16", opcode(GFX9 => 0x1ef), llvm = "V_DIV_FIXUP_F16")]
    pub type VDivFixupLegacyF16 = Row<Vop3<F16>>;
}
