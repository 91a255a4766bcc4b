//! Copies, selections and moves between lanes.

use super::prelude::*;
use crate::rules::{READS_INDEXED, WRITES_INDEXED};

instructions! {
    pub(super) static GROUP;

    /// Copies 16 bits.
    #[instruction(name = "v_mov_b16", opcode(GFX11_UP => 0x1c), requires = REAL_TRUE16, properties(ONLY_HALVES))]
    pub struct VMovB16(pub Vop1<B16>);
    /// Copies 32 bits.
    #[instruction(name = "v_mov_b32", opcode = 0x01)]
    pub struct VMovB32(pub Vop1<B32>);
    /// Copies 64 bits.
    #[instruction(name = "v_mov_b64", opcode(GFX940_INSTS => 0x38))]
    pub struct VMovB64(pub Vop1<B64>);
    /// Copies one accumulator register to another.
    #[instruction(name = "v_accvgpr_mov_b32", opcode(GFX90A_INSTS => 0x52))]
    pub struct VAccvgprMovB32(pub VectorMove<AGPR>);
    /// Exchanges 16 bits between two registers.
    #[instruction(name = "v_swap_b16", opcode(GFX11_UP => 0x66), reads(EXEC), requires = REAL_TRUE16)]
    #[instruction(properties(ONLY_HALVES))]
    pub struct VSwapB16(pub Swap<B16>);
    /// Exchanges 32 bits between two registers.
    #[instruction(name = "v_swap_b32", opcode(GFX9 => 0x51, GFX10_UP => 0x65), reads(EXEC))]
    pub struct VSwapB32(pub Swap);
    /// Takes 16 bits from the second source where the mask is set, and from the first elsewhere.
    #[instruction(name = "v_cndmask_b16", opcode(GFX11_UP => 0x25d))]
    pub struct VCndmaskB16(pub Vop3Select<B16>);
    /// Takes 32 bits from the second source where the mask is set, and from the first elsewhere.
    #[instruction(name = "v_cndmask_b32", opcode(GFX6 | GFX7 | GFX8 | GFX9 => 0x00, GFX10_UP => 0x01))]
    pub struct VCndmaskB32(pub Vop2Select<B32>);

    /// Copies to the register `m0` places after the result.
    #[instruction(name = "v_movreld_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x42, GFX8 => 0x36))]
    #[instruction(properties(WRITES_INDEXED))]
    pub struct VMovreldB32(pub Vop1<B32, INDEXED_RESULT>);
    /// Copies from the register `m0` places after the source.
    #[instruction(name = "v_movrels_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x43, GFX8 => 0x37))]
    #[instruction(properties(READS_INDEXED))]
    pub struct VMovrelsB32(pub Vop1<B32, INDEXED_SOURCE>);
    /// Copies with `m0` added to both register numbers.
    #[instruction(name = "v_movrelsd_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x44, GFX8 => 0x38))]
    pub struct VMovrelsdB32(pub Vop1<B32, { INDEXED_SOURCE | INDEXED_RESULT }>);
    /// Copies with a separate field of `m0` added to each register number.
    #[instruction(name = "v_movrelsd_2_b32", opcode(GFX10_UP => 0x48))]
    pub struct VMovrelsd2B32(pub Vop1<B32, { INDEXED_SOURCE | INDEXED_RESULT }>);
    /// Exchanges two registers, with one field of `m0` added to each one's number.
    #[instruction(name = "v_swaprel_b32", opcode(GFX10_UP => 0x68), reads(M0))]
    pub struct VSwaprelB32(pub Swap);

    /// Copies the first active lane to a scalar register.
    #[instruction(name = "v_readfirstlane_b32", opcode = 0x02)]
    pub struct VReadfirstlaneB32(pub ReadFirstLane);
    /// Copies one lane to a scalar register.
    #[instruction(name = "v_readlane_b32", opcode(GFX6 | GFX7 => 0x01, GFX8 | GFX9 => 0x289, GFX10_UP => 0x360))]
    pub struct VReadlaneB32(pub ReadLane);
    /// Copies a scalar to one lane.
    #[instruction(name = "v_writelane_b32", opcode(GFX6 | GFX7 => 0x02, GFX8 | GFX9 => 0x28a, GFX10_UP => 0x361))]
    pub struct VWritelaneB32(pub WriteLane);
    /// Gathers within each row of 16 lanes.
    #[instruction(name = "v_permlane16_b32", opcode(GFX10 => 0x377, GFX11_UP => 0x25b))]
    pub struct VPermlane16B32(pub Permute);
    /// Gathers from the neighbouring row of 16 lanes.
    #[instruction(name = "v_permlanex16_b32", opcode(GFX10 => 0x378, GFX11_UP => 0x25c))]
    pub struct VPermlanex16B32(pub Permute);
    /// Gathers within each row of 16 lanes, each lane choosing its own source.
    #[instruction(name = "v_permlane16_var_b32", opcode(GFX12 => 0x30f))]
    pub struct VPermlane16VarB32(pub PermuteByLane);
    /// Gathers from the neighbouring row of 16 lanes, each lane choosing its own source.
    #[instruction(name = "v_permlanex16_var_b32", opcode(GFX12 => 0x310))]
    pub struct VPermlanex16VarB32(pub PermuteByLane);
    /// Copies with the two halves of a wave64 exchanged.
    #[instruction(name = "v_permlane64_b32", opcode(GFX11_UP => 0x67))]
    pub struct VPermlane64B32(pub VectorMove);
    /// Exchanges the odd rows of one register with the even rows of another.
    #[instruction(name = "v_permlane16_swap_b32", opcode(GFX9 => 0x59), requires = PERMLANE16_SWAP)]
    pub struct VPermlane16SwapB32(pub SwapLanes);
    /// Exchanges the upper 32 lanes of one register with the lower 32 of another.
    #[instruction(name = "v_permlane32_swap_b32", opcode(GFX9 => 0x5a), requires = PERMLANE32_SWAP)]
    pub struct VPermlane32SwapB32(pub SwapLanes);
}
