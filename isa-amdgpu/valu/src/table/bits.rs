//! Logic, shifts and bit fields.

use super::prelude::*;

base::instructions! {
    pub(super) static GROUP;

    /// Inverts 16 bits.
    #[instruction(name = "v_not_b16", opcode(GFX11_UP => 0x69))]
    pub type VNotB16 = Row<Vop1<B16>>;
    /// Inverts 32 bits.
    #[instruction(name = "v_not_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x37, GFX8 | GFX9 => 0x2b))]
    pub type VNotB32 = Row<Vop1<B32>>;
    /// The bitwise and of 16-bit values.
    #[instruction(name = "v_and_b16", opcode(GFX11_UP => 0x362))]
    pub type VAndB16 = Row<Vop3Binary<B16>>;
    /// The bitwise and of 32-bit values.
    #[instruction(name = "v_and_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x1b, GFX8 | GFX9 => 0x13))]
    pub type VAndB32 = Row<Vop2<B32>>;
    /// The bitwise or of 16-bit values.
    #[instruction(name = "v_or_b16", opcode(GFX11_UP => 0x363))]
    pub type VOrB16 = Row<Vop3Binary<B16>>;
    /// The bitwise or of 32-bit values.
    #[instruction(name = "v_or_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x1c, GFX8 | GFX9 => 0x14))]
    pub type VOrB32 = Row<Vop2<B32>>;
    /// The bitwise exclusive or of 16-bit values.
    #[instruction(name = "v_xor_b16", opcode(GFX11_UP => 0x364))]
    pub type VXorB16 = Row<Vop3Binary<B16>>;
    /// The bitwise exclusive or of 32-bit values.
    #[instruction(name = "v_xor_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x1d, GFX8 | GFX9 => 0x15))]
    pub type VXorB32 = Row<Vop2<B32>>;
    /// The inverse of the bitwise exclusive or.
    #[instruction(name = "v_xnor_b32", opcode(GFX9 => 0x3d, GFX10_UP => 0x1e), requires = DL_INSTS)]
    pub type VXnorB32 = Row<Vop2<B32>>;
    /// The bitwise or of three values.
    #[instruction(name = "v_or3_b32", opcode(GFX9 => 0x202, GFX10 => 0x372, GFX11_UP => 0x258))]
    pub type VOr3B32 = Row<Vop3<B32>>;
    /// The bitwise exclusive or of three values.
    #[instruction(name = "v_xor3_b32", opcode(GFX10 => 0x178, GFX11_UP => 0x240))]
    pub type VXor3B32 = Row<Vop3<B32>>;
    /// `(a & b) | c`.
    #[instruction(name = "v_and_or_b32", opcode(GFX9 => 0x201, GFX10 => 0x371, GFX11_UP => 0x257))]
    pub type VAndOrB32 = Row<Vop3<B32>>;
    /// `(a << b) | c`.
    #[instruction(name = "v_lshl_or_b32", opcode(GFX9 => 0x200, GFX10 => 0x36f, GFX11_UP => 0x256))]
    pub type VLshlOrB32 = Row<Vop3<B32>>;

    /// Shifts 32 bits left.
    #[instruction(name = "v_lshl_b32", opcode(GFX6 | GFX7 => 0x19))]
    pub type VLshlB32 = Row<Vop2<B32>>;
    /// Shifts 64 bits left.
    #[instruction(name = "v_lshl_b64", opcode(GFX6 | GFX7 => 0x161))]
    pub type VLshlB64 = Row<Vop3Binary<fn(B64, I32) -> B64>>;
    /// Shifts 32 bits right, bringing in zeros.
    #[instruction(name = "v_lshr_b32", opcode(GFX6 | GFX7 => 0x15))]
    pub type VLshrB32 = Row<Vop2<B32>>;
    /// Shifts 64 bits right, bringing in zeros.
    #[instruction(name = "v_lshr_b64", opcode(GFX6 | GFX7 => 0x162))]
    pub type VLshrB64 = Row<Vop3Binary<fn(B64, I32) -> B64>>;
    /// Shifts a signed 32-bit integer right, keeping its sign.
    #[instruction(name = "v_ashr_i32", opcode(GFX6 | GFX7 => 0x17))]
    pub type VAshrI32 = Row<Vop2<I32>>;
    /// Shifts a signed 64-bit integer right, keeping its sign.
    #[instruction(name = "v_ashr_i64", opcode(GFX6 | GFX7 => 0x163))]
    pub type VAshrI64 = Row<Vop3Binary<fn(B64, I32) -> B64>>;
    /// Shifts 16 bits left, with the count first.
    #[instruction(name = "v_lshlrev_b16", opcode(GFX8 | GFX9 => 0x2a, GFX10 => 0x314, GFX11_UP => 0x338))]
    #[instruction(llvm("V_LSHLREV_B16", "V_LSHLREV_B16_opsel"), properties(REVERSED))]
    pub type VLshlrevB16 = Row<Vop2Or3<B16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// Shifts 32 bits left, with the count first.
    #[instruction(name = "v_lshlrev_b32", opcode(GFX6 | GFX7 | GFX10 => 0x1a, GFX8 | GFX9 => 0x12, GFX11_UP => 0x18))]
    #[instruction(properties(REVERSED))]
    pub type VLshlrevB32 = Row<Vop2<B32>>;
    /// Shifts 64 bits left, with the count first.
    #[instruction(name = "v_lshlrev_b64", opcode(GFX8 | GFX9 => 0x28f, GFX10 => 0x2ff, GFX11 => 0x33c, GFX12 => 0x1f))]
    #[instruction(llvm("V_LSHLREV_B64", "V_LSHLREV_B64_pseudo"), properties(REVERSED, SHIFT64))]
    pub type VLshlrevB64 = Row<Vop2Or3<fn(I32, B64) -> B64, VOP2_ON_GFX12>>;
    /// Shifts 16 bits right, bringing in zeros, with the count first.
    #[instruction(name = "v_lshrrev_b16", opcode(GFX8 | GFX9 => 0x2b, GFX10 => 0x307, GFX11_UP => 0x339))]
    #[instruction(llvm("V_LSHRREV_B16", "V_LSHRREV_B16_opsel"), properties(REVERSED))]
    pub type VLshrrevB16 = Row<Vop2Or3<B16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// Shifts 32 bits right, bringing in zeros, with the count first.
    #[instruction(name = "v_lshrrev_b32", opcode(GFX6 | GFX7 | GFX10 => 0x16, GFX8 | GFX9 => 0x10, GFX11_UP => 0x19))]
    #[instruction(properties(REVERSED))]
    pub type VLshrrevB32 = Row<Vop2<B32>>;
    /// Shifts 64 bits right, bringing in zeros, with the count first.
    #[instruction(name = "v_lshrrev_b64", opcode(GFX8 | GFX9 => 0x290, GFX10 => 0x300, GFX11_UP => 0x33d))]
    #[instruction(properties(REVERSED, SHIFT64))]
    pub type VLshrrevB64 = Row<Vop3Binary<fn(I32, B64) -> B64>>;
    /// Shifts a signed 16-bit integer right, keeping its sign, with the count first.
    #[instruction(name = "v_ashrrev_i16", opcode(GFX8 | GFX9 => 0x2c, GFX10 => 0x308, GFX11_UP => 0x33a))]
    #[instruction(llvm("V_ASHRREV_I16", "V_ASHRREV_I16_opsel"), properties(REVERSED))]
    pub type VAshrrevI16 = Row<Vop2Or3<I16, { VOP2_ON_GFX8 | OP_SEL_GFX10 }>>;
    /// Shifts a signed 32-bit integer right, keeping its sign, with the count first.
    #[instruction(name = "v_ashrrev_i32", opcode(GFX6 | GFX7 | GFX10 => 0x18, GFX8 | GFX9 => 0x11, GFX11_UP => 0x1a))]
    #[instruction(properties(REVERSED))]
    pub type VAshrrevI32 = Row<Vop2<I32>>;
    /// Shifts a signed 64-bit integer right, keeping its sign, with the count first.
    #[instruction(name = "v_ashrrev_i64", opcode(GFX8 | GFX9 => 0x291, GFX10 => 0x301, GFX11_UP => 0x33e))]
    #[instruction(properties(REVERSED, SHIFT64))]
    pub type VAshrrevI64 = Row<Vop3Binary<fn(I32, B64) -> B64>>;
    /// Takes 32 bits of the pair `a:b`, from bit `c` up.
    #[instruction(name = "v_alignbit_b32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x14e, GFX8 | GFX9 => 0x1ce, GFX11_UP => 0x216))]
    #[instruction(llvm("V_ALIGNBIT_B32", "V_ALIGNBIT_B32_opsel"))]
    pub type VAlignbitB32 = Row<Vop3<B32, { OP_SEL_CLAMP | NARROWED }>>;
    /// Takes 32 bits of the pair `a:b`, from byte `c` up.
    #[instruction(name = "v_alignbyte_b32")]
    #[instruction(opcode(GFX6 | GFX7 | GFX10 => 0x14f, GFX8 | GFX9 => 0x1cf, GFX11_UP => 0x217))]
    #[instruction(llvm("V_ALIGNBYTE_B32", "V_ALIGNBYTE_B32_opsel"))]
    pub type VAlignbyteB32 = Row<Vop3<B32, { OP_SEL_CLAMP | NARROWED }>>;

    /// Extracts the `c` bits from bit `b` up, as a signed 32-bit integer.
    #[instruction(name = "v_bfe_i32", opcode(GFX6 | GFX7 | GFX10 => 0x149, GFX8 | GFX9 => 0x1c9, GFX11_UP => 0x211))]
    pub type VBfeI32 = Row<Vop3<I32>>;
    /// Extracts the `c` bits from bit `b` up, as an unsigned 32-bit integer.
    #[instruction(name = "v_bfe_u32", opcode(GFX6 | GFX7 | GFX10 => 0x148, GFX8 | GFX9 => 0x1c8, GFX11_UP => 0x210))]
    pub type VBfeU32 = Row<Vop3<I32>>;
    /// Takes the bits of `b` where `a` is set, and of `c` elsewhere.
    #[instruction(name = "v_bfi_b32", opcode(GFX6 | GFX7 | GFX10 => 0x14a, GFX8 | GFX9 => 0x1ca, GFX11_UP => 0x212))]
    pub type VBfiB32 = Row<Vop3<B32>>;
    /// Makes a mask of `a` ones, shifted left by `b`.
    #[instruction(name = "v_bfm_b32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x1e, GFX8 | GFX9 => 0x293, GFX10 => 0x363, GFX11_UP => 0x31d))]
    pub type VBfmB32 = Row<Vop2Or3<B32, VOP2_ON_GFX6>>;
    /// Reverses the order of the bits.
    #[instruction(name = "v_bfrev_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x38, GFX8 | GFX9 => 0x2c))]
    pub type VBfrevB32 = Row<Vop1<B32>>;
    /// Builds a value from bytes of the pair `a:b`, as the bytes of `c` choose.
    #[instruction(name = "v_perm_b32", opcode(GFX8 | GFX9 => 0x1ed, GFX10 => 0x344, GFX11_UP => 0x244))]
    pub type VPermB32 = Row<Vop3<B32>>;
    /// Counts the bits that are set, and adds the second source.
    #[instruction(name = "v_bcnt_u32_b32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x22, GFX8 | GFX9 => 0x28b, GFX10 => 0x364, GFX11_UP => 0x31e))]
    pub type VBcntU32B32 = Row<Vop2Or3<B32, VOP2_ON_GFX6>>;
    /// Counts the set bits of a mask's low half that belong to earlier lanes, and adds the second source.
    #[instruction(name = "v_mbcnt_lo_u32_b32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x23, GFX8 | GFX9 => 0x28c, GFX10 => 0x365, GFX11_UP => 0x31f))]
    pub type VMbcntLoU32B32 = Row<Vop2Or3<B32, VOP2_ON_GFX6>>;
    /// Counts the set bits of a mask's high half that belong to earlier lanes, and adds the second source.
    #[instruction(name = "v_mbcnt_hi_u32_b32")]
    #[instruction(opcode(GFX6 | GFX7 => 0x24, GFX8 | GFX9 => 0x28d, GFX10 => 0x366, GFX11_UP => 0x320))]
    pub type VMbcntHiU32B32 = Row<Vop2Or3<B32, VOP2_ON_GFX6>>;
    /// Counts the leading zeros, or gives -1 if all bits are clear.
    #[instruction(name = "v_ffbh_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x39, GFX8 | GFX9 => 0x2d))]
    #[instruction(renamed(GFX11_UP => "v_clz_i32_u32"))]
    pub type VFfbhU32 = Row<Vop1<I32>>;
    /// Counts the leading bits that equal the sign, or gives -1 if all do.
    #[instruction(name = "v_ffbh_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x3b, GFX8 | GFX9 => 0x2f))]
    #[instruction(renamed(GFX11_UP => "v_cls_i32"))]
    pub type VFfbhI32 = Row<Vop1<I32>>;
    /// Counts the trailing zeros, or gives -1 if all bits are clear.
    #[instruction(name = "v_ffbl_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x3a, GFX8 | GFX9 => 0x2e))]
    #[instruction(renamed(GFX11_UP => "v_ctz_i32_b32"))]
    pub type VFfblB32 = Row<Vop1<B32>>;
    /// Steps a pseudo-random number generator.
    #[instruction(name = "v_prng_b32", opcode(GFX9 => 0x58), requires = PRNG_INST)]
    pub type VPrngB32 = Row<Vop1<B32>>;
}
