//! Integer arithmetic.

use super::prelude::*;

base::instructions! {
    pub(super) static GROUP;

    /// Adds signed 16-bit integers.
    #[instruction(name = "v_add_i16", opcode(GFX9 => 0x29e, GFX10_UP => 0x30d), replaced(GFX10_UP => "v_add_nc_i16"))]
    pub type VAddI16 = Row<Vop3Binary<I16, { CLAMP | OP_SEL }>>;
    /// Adds unsigned 16-bit integers.
    #[instruction(name = "v_add_u16", opcode(GFX8 | GFX9 => 0x26, GFX10_UP => 0x303))]
    #[instruction(replaced(GFX10_UP => "v_add_nc_u16"), llvm("V_ADD_U16", "V_ADD_NC_U16"))]
    pub type VAddU16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | CLAMP | OP_SEL }>>;
    /// Adds signed 32-bit integers.
    #[instruction(name = "v_add_i32", opcode(GFX9 => 0x29c, GFX10 => 0x37f, GFX11_UP => 0x326))]
    #[instruction(renamed(GFX11_UP => "v_add_nc_i32"), replaced(GFX10 => "v_add_nc_i32"))]
    pub type VAddI32 = Row<Vop3Binary<I32, CLAMP>>;
    /// Adds unsigned 32-bit integers.
    #[instruction(name = "v_add_u32", opcode(GFX9 => 0x34, GFX10_UP => 0x25), renamed(GFX11_UP => "v_add_nc_u32"))]
    #[instruction(replaced(GFX10 => "v_add_nc_u32"))]
    pub type VAddU32 = Row<Vop2<I32, CLAMP>>;
    /// Subtracts signed 16-bit integers.
    #[instruction(name = "v_sub_i16", opcode(GFX9 => 0x29f, GFX10_UP => 0x30e), replaced(GFX10_UP => "v_sub_nc_i16"))]
    pub type VSubI16 = Row<Vop3Binary<I16, { CLAMP | OP_SEL }>>;
    /// Subtracts unsigned 16-bit integers.
    #[instruction(name = "v_sub_u16", opcode(GFX8 | GFX9 => 0x27, GFX10_UP => 0x304))]
    #[instruction(replaced(GFX10_UP => "v_sub_nc_u16"), llvm("V_SUB_U16", "V_SUB_NC_U16"))]
    pub type VSubU16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | CLAMP | OP_SEL }>>;
    /// Subtracts signed 32-bit integers.
    #[instruction(name = "v_sub_i32", opcode(GFX9 => 0x29d, GFX10 => 0x376, GFX11_UP => 0x325))]
    #[instruction(renamed(GFX11_UP => "v_sub_nc_i32"), replaced(GFX10 => "v_sub_nc_i32"))]
    pub type VSubI32 = Row<Vop3Binary<I32, CLAMP>>;
    /// Subtracts unsigned 32-bit integers.
    #[instruction(name = "v_sub_u32", opcode(GFX9 => 0x35, GFX10_UP => 0x26), renamed(GFX11_UP => "v_sub_nc_u32"))]
    #[instruction(replaced(GFX10 => "v_sub_nc_u32"))]
    pub type VSubU32 = Row<Vop2<I32, CLAMP>>;
    /// Subtracts the first source from the second, as unsigned 16-bit integers.
    #[instruction(name = "v_subrev_u16", opcode(GFX8 | GFX9 => 0x28), properties(REVERSED))]
    pub type VSubrevU16 = Row<Vop2<I16, CLAMP>>;
    /// Subtracts the first source from the second, as unsigned 32-bit integers.
    #[instruction(name = "v_subrev_u32", opcode(GFX9 => 0x36, GFX10_UP => 0x27))]
    #[instruction(renamed(GFX11_UP => "v_subrev_nc_u32"), replaced(GFX10 => "v_subrev_nc_u32"), properties(REVERSED))]
    pub type VSubrevU32 = Row<Vop2<I32, CLAMP>>;
    /// Adds three 32-bit integers.
    #[instruction(name = "v_add3_u32", opcode(GFX9 => 0x1ff, GFX10 => 0x36d, GFX11_UP => 0x255))]
    pub type VAdd3U32 = Row<Vop3<I32>>;
    /// Adds, then shifts left: `(a + b) << c`.
    #[instruction(name = "v_add_lshl_u32", opcode(GFX9 => 0x1fe, GFX10 => 0x347, GFX11_UP => 0x247))]
    pub type VAddLshlU32 = Row<Vop3<I32>>;
    /// Shifts an unsigned 32-bit integer left, then adds: `(a << b) + c`.
    #[instruction(name = "v_lshl_add_u32", opcode(GFX9 => 0x1fd, GFX10 => 0x346, GFX11_UP => 0x246))]
    pub type VLshlAddU32 = Row<Vop3<I32>>;
    /// Shifts an unsigned 64-bit integer left, then adds: `(a << b) + c`.
    #[instruction(name = "v_lshl_add_u64", opcode(GFX9 => 0x208), requires = LSHL_ADD_U64_INST)]
    pub type VLshlAddU64 = Row<Vop3<fn(I64, I32, I64) -> I64>>;
    /// Adds to an exclusive or: `(a ^ b) + c`.
    #[instruction(name = "v_xad_u32", opcode(GFX9 => 0x1f3, GFX10 => 0x345, GFX11_UP => 0x245))]
    pub type VXadU32 = Row<Vop3<I32>>;

    /// Adds, and gives the carry.
    #[instruction(name = "v_add_co_u32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x25, GFX8 | GFX9 => 0x19, GFX10 => 0x30f, GFX11_UP => 0x300))]
    #[instruction(renamed(GFX6 | GFX7 => "v_add_i32"), replaced(GFX8 => "v_add_u32"))]
    pub type VAddCoU32 = Row<Vop2CarryOut<I32>>;
    /// Subtracts, and gives the borrow.
    #[instruction(name = "v_sub_co_u32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x26, GFX8 | GFX9 => 0x1a, GFX10 => 0x310, GFX11_UP => 0x301))]
    #[instruction(renamed(GFX6 | GFX7 => "v_sub_i32"), replaced(GFX8 => "v_sub_u32"))]
    pub type VSubCoU32 = Row<Vop2CarryOut<I32>>;
    /// Subtracts the first source from the second, and gives the borrow.
    #[instruction(name = "v_subrev_co_u32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x27, GFX8 | GFX9 => 0x1b, GFX10 => 0x319, GFX11_UP => 0x302))]
    #[instruction(renamed(GFX6 | GFX7 => "v_subrev_i32"), replaced(GFX8 => "v_subrev_u32"), properties(REVERSED))]
    pub type VSubrevCoU32 = Row<Vop2CarryOut<I32>>;
    /// Adds with a carry in and out.
    #[instruction(name = "v_addc_co_u32", opcode(GFX6 | GFX7 | GFX10 => 0x28, GFX8 | GFX9 => 0x1c, GFX11_UP => 0x20))]
    #[instruction(replaced(GFX6 | GFX7 | GFX8 => "v_addc_u32", GFX10_UP => "v_add_co_ci_u32"), llvm = "V_ADDC_U32")]
    pub type VAddcCoU32 = Row<Vop2Carry<I32>>;
    /// Subtracts with a borrow in and out.
    #[instruction(name = "v_subb_co_u32", opcode(GFX6 | GFX7 | GFX10 => 0x29, GFX8 | GFX9 => 0x1d, GFX11_UP => 0x21))]
    #[instruction(replaced(GFX6 | GFX7 | GFX8 => "v_subb_u32", GFX10_UP => "v_sub_co_ci_u32"), llvm = "V_SUBB_U32")]
    pub type VSubbCoU32 = Row<Vop2Carry<I32>>;
    /// Subtracts the first source from the second, with a borrow in and out.
    #[instruction(name = "v_subbrev_co_u32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x2a, GFX8 | GFX9 => 0x1e, GFX11_UP => 0x22))]
    #[instruction(replaced(GFX6 | GFX7 | GFX8 => "v_subbrev_u32", GFX10_UP => "v_subrev_co_ci_u32"))]
    #[instruction(llvm = "V_SUBBREV_U32", properties(REVERSED))]
    pub type VSubbrevCoU32 = Row<Vop2Carry<I32>>;

    /// Multiplies signed 24-bit integers, and gives the low 32 bits.
    #[instruction(name = "v_mul_i32_i24", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x09, GFX8 | GFX9 => 0x06))]
    pub type VMulI32I24 = Row<Vop2<I32, CLAMP>>;
    /// Multiplies unsigned 24-bit integers, and gives the low 32 bits.
    #[instruction(name = "v_mul_u32_u24", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x0b, GFX8 | GFX9 => 0x08))]
    pub type VMulU32U24 = Row<Vop2<I32, CLAMP>>;
    /// Multiplies unsigned 16-bit integers, and gives the low half.
    #[instruction(name = "v_mul_lo_u16", opcode(GFX8 | GFX9 => 0x29, GFX10_UP => 0x305))]
    #[instruction(llvm("V_MUL_LO_U16", "V_MUL_LO_U16_opsel"))]
    pub type VMulLoU16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// Multiplies signed 32-bit integers, and gives the low half.
    #[instruction(name = "v_mul_lo_i32", opcode(GFX6 | GFX7 | GFX10 & !GFX10_3_INSTS => 0x16b, GFX8 | GFX9 => 0x285))]
    pub type VMulLoI32 = Row<Vop3Binary<I32, NO_DPP>>;
    /// Multiplies unsigned 32-bit integers, and gives the low half.
    #[instruction(name = "v_mul_lo_u32", opcode(GFX6 | GFX7 | GFX10 => 0x169, GFX8 | GFX9 => 0x285, GFX11_UP => 0x32c))]
    #[instruction(overrides(VMulLoI32))]
    pub type VMulLoU32 = Row<Vop3Binary<I32, NO_DPP>>;
    /// Multiplies signed 32-bit integers, and gives the bits from 32 up.
    #[instruction(name = "v_mul_hi_i32", opcode(GFX6 | GFX7 | GFX10 => 0x16c, GFX8 | GFX9 => 0x287, GFX11_UP => 0x32e))]
    pub type VMulHiI32 = Row<Vop3Binary<I32, NO_DPP>>;
    /// Multiplies signed 24-bit integers, and gives the bits from 32 up.
    #[instruction(name = "v_mul_hi_i32_i24", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x0a, GFX8 | GFX9 => 0x07))]
    pub type VMulHiI32I24 = Row<Vop2<I32>>;
    /// Multiplies unsigned 32-bit integers, and gives the bits from 32 up.
    #[instruction(name = "v_mul_hi_u32", opcode(GFX6 | GFX7 | GFX10 => 0x16a, GFX8 | GFX9 => 0x286, GFX11_UP => 0x32d))]
    pub type VMulHiU32 = Row<Vop3Binary<I32, NO_DPP>>;
    /// Multiplies unsigned 24-bit integers, and gives the bits from 32 up.
    #[instruction(name = "v_mul_hi_u32_u24", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x0c, GFX8 | GFX9 => 0x09))]
    pub type VMulHiU32U24 = Row<Vop2<I32>>;
    /// Multiplies signed 16-bit integers, and adds a signed 16-bit integer.
    #[instruction(name = "v_mad_i16", opcode(GFX8 => 0x1ec, GFX9 => 0x205, GFX10 => 0x35e, GFX11_UP => 0x253))]
    #[instruction(llvm("V_MAD_I16", "V_MAD_I16_gfx9"))]
    pub type VMadI16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// Multiplies unsigned 16-bit integers, and adds an unsigned 16-bit integer.
    #[instruction(name = "v_mad_u16", opcode(GFX8 => 0x1eb, GFX9 => 0x204, GFX10 => 0x340, GFX11_UP => 0x241))]
    #[instruction(llvm("V_MAD_U16", "V_MAD_U16_gfx9"))]
    pub type VMadU16 = Row<Vop3<I16, { CLAMP | OP_SEL }>>;
    /// Multiplies signed 16-bit integers, and adds a signed 32-bit integer.
    #[instruction(name = "v_mad_i32_i16", opcode(GFX9 => 0x1f2, GFX10 => 0x375, GFX11_UP => 0x25a))]
    pub type VMadI32I16 = Row<Vop3<fn(I16, I16, I32) -> I32, { CLAMP | OP_SEL }>>;
    /// Multiplies signed 24-bit integers, and adds a signed 32-bit integer.
    #[instruction(name = "v_mad_i32_i24")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x142, GFX8 | GFX9 => 0x1c2, GFX11_UP => 0x20a))]
    pub type VMadI32I24 = Row<Vop3<I32, CLAMP>>;
    /// Multiplies unsigned 16-bit integers, and adds an unsigned 32-bit integer.
    #[instruction(name = "v_mad_u32_u16", opcode(GFX9 => 0x1f1, GFX10 => 0x373, GFX11_UP => 0x259))]
    pub type VMadU32U16 = Row<Vop3<fn(I16, I16, I32) -> I32, { CLAMP | OP_SEL }>>;
    /// Multiplies unsigned 24-bit integers, and adds an unsigned 32-bit integer.
    #[instruction(name = "v_mad_u32_u24")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x143, GFX8 | GFX9 => 0x1c3, GFX11_UP => 0x20b))]
    pub type VMadU32U24 = Row<Vop3<I32, CLAMP>>;
    /// Multiplies signed 32-bit integers, and adds a signed 64-bit integer.
    #[instruction(name = "v_mad_i64_i32", opcode(GFX7 | GFX10 => 0x177, GFX8 | GFX9 => 0x1e9, GFX11_UP => 0x2ff))]
    #[instruction(renamed(GFX12 => "v_mad_co_i64_i32"))]
    pub type VMadI64I32 = Row<Vop3b<fn(I32, I32, I64) -> I64>>;
    /// Multiplies unsigned 32-bit integers, and adds an unsigned 64-bit integer.
    #[instruction(name = "v_mad_u64_u32", opcode(GFX7 | GFX10 => 0x176, GFX8 | GFX9 => 0x1e8, GFX11_UP => 0x2fe))]
    #[instruction(renamed(GFX12 => "v_mad_co_u64_u32"))]
    pub type VMadU64U32 = Row<Vop3b<fn(I32, I32, I64) -> I64>>;
    /// Multiplies and adds signed 16-bit integers as GFX8 does, clearing the high half of the result's register.
    #[instruction(name = "v_mad_legacy_i16", opcode(GFX9 => 0x1ec), llvm = "V_MAD_I16")]
    pub type VMadLegacyI16 = Row<Vop3<I16, CLAMP>>;
    /// Multiplies and adds unsigned 16-bit integers as GFX8 does, clearing the high half of the result's register.
    #[instruction(name = "v_mad_legacy_u16", opcode(GFX9 => 0x1eb), llvm = "V_MAD_U16")]
    pub type VMadLegacyU16 = Row<Vop3<I16, CLAMP>>;
}
