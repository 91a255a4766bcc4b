//! Copies, selections and moves between lanes.

use super::prelude::*;
use base::property::{PERMUTES, READS_INDEXED, WRITES_INDEXED};

base::instructions! {
    pub(super) static GROUP;

    /// Copies 16 bits.
    #[instruction(name = "v_mov_b16", opcode(GFX11_UP => 0x1c), requires = REAL_TRUE16, properties(ONLY_HALVES))]
    pub type VMovB16 = Row<Vop1<B16>>;
    /// Copies 32 bits.
    #[instruction(name = "v_mov_b32", opcode = 0x01)]
    pub type VMovB32 = Row<Vop1<B32>>;
    /// Copies 64 bits.
    #[instruction(name = "v_mov_b64", opcode(GFX940_INSTS => 0x38))]
    pub type VMovB64 = Row<Vop1<B64>>;
    /// Copies one accumulator register to another.
    #[instruction(name = "v_accvgpr_mov_b32", opcode(GFX90A_INSTS => 0x52))]
    pub type VAccvgprMovB32 = Row<VectorMove<AGPR>>;
    /// Exchanges 16 bits between two registers.
    #[instruction(name = "v_swap_b16", opcode(GFX11_UP => 0x66), reads(EXEC), requires = REAL_TRUE16)]
    #[instruction(properties(ONLY_HALVES))]
    pub type VSwapB16 = Row<Swap<B16>>;
    /// Exchanges 32 bits between two registers.
    #[instruction(name = "v_swap_b32", opcode(GFX9 => 0x51, GFX10_UP => 0x65), reads(EXEC))]
    pub type VSwapB32 = Row<Swap>;
    /// Takes 16 bits from the second source where the mask is set, and from the first elsewhere.
    #[instruction(name = "v_cndmask_b16", opcode(GFX11_UP => 0x25d))]
    pub type VCndmaskB16 = Row<Vop3Select<B16>>;
    /// Takes 32 bits from the second source where the mask is set, and from the first elsewhere.
    #[instruction(name = "v_cndmask_b32", opcode(GFX6 | GFX7 | GFX8 | GFX9 => 0x00, GFX10_UP => 0x01))]
    pub type VCndmaskB32 = Row<Vop2Select<B32>>;

    /// Copies to the register `m0` places after the result.
    #[instruction(name = "v_movreld_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x42, GFX8 => 0x36))]
    #[instruction(properties(WRITES_INDEXED))]
    pub type VMovreldB32 = Row<Vop1<B32, INDEXED_RESULT>>;
    /// Copies from the register `m0` places after the source.
    #[instruction(name = "v_movrels_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x43, GFX8 => 0x37))]
    #[instruction(properties(READS_INDEXED))]
    pub type VMovrelsB32 = Row<Vop1<B32, INDEXED_SOURCE>>;
    /// Copies with `m0` added to both register numbers.
    #[instruction(name = "v_movrelsd_b32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 0x44, GFX8 => 0x38))]
    pub type VMovrelsdB32 = Row<Vop1<B32, { INDEXED_SOURCE | INDEXED_RESULT }>>;
    /// Copies with a separate field of `m0` added to each register number.
    #[instruction(name = "v_movrelsd_2_b32", opcode(GFX10_UP => 0x48))]
    pub type VMovrelsd2B32 = Row<Vop1<B32, { INDEXED_SOURCE | INDEXED_RESULT }>>;
    /// Exchanges two registers, with one field of `m0` added to each one's number.
    #[instruction(name = "v_swaprel_b32", opcode(GFX10_UP => 0x68), reads(M0))]
    pub type VSwaprelB32 = Row<Swap>;

    /// Copies the first active lane to a scalar register.
    #[instruction(name = "v_readfirstlane_b32", opcode = 0x02)]
    pub type VReadfirstlaneB32 = Row<ReadFirstLane>;
    /// Copies one lane to a scalar register.
    #[instruction(name = "v_readlane_b32", opcode(GFX6 | GFX7 => 0x01, GFX8 | GFX9 => 0x289, GFX10_UP => 0x360))]
    pub type VReadlaneB32 = Row<ReadLane>;
    /// Copies a scalar to one lane.
    #[instruction(name = "v_writelane_b32", opcode(GFX6 | GFX7 => 0x02, GFX8 | GFX9 => 0x28a, GFX10_UP => 0x361))]
    pub type VWritelaneB32 = Row<WriteLane>;
    /// Gathers within each row of 16 lanes.
    #[instruction(name = "v_permlane16_b32", opcode(GFX10 => 0x377, GFX11_UP => 0x25b))]
    pub type VPermlane16B32 = Row<Permute>;
    /// Gathers from the neighbouring row of 16 lanes.
    #[instruction(name = "v_permlanex16_b32", opcode(GFX10 => 0x378, GFX11_UP => 0x25c))]
    pub type VPermlanex16B32 = Row<Permute>;
    /// Gathers within each row of 16 lanes, each lane choosing its own source.
    #[instruction(name = "v_permlane16_var_b32", opcode(GFX12 => 0x30f))]
    pub type VPermlane16VarB32 = Row<PermuteByLane>;
    /// Gathers from the neighbouring row of 16 lanes, each lane choosing its own source.
    #[instruction(name = "v_permlanex16_var_b32", opcode(GFX12 => 0x310))]
    pub type VPermlanex16VarB32 = Row<PermuteByLane>;
    /// Copies with the two halves of a wave64 exchanged.
    #[instruction(name = "v_permlane64_b32", opcode(GFX11_UP => 0x67), properties(PERMUTES))]
    pub type VPermlane64B32 = Row<VectorMove>;
    /// Exchanges the odd rows of one register with the even rows of another.
    #[instruction(name = "v_permlane16_swap_b32", opcode(GFX9 => 0x59), requires = PERMLANE16_SWAP)]
    pub type VPermlane16SwapB32 = Row<SwapLanes>;
    /// Exchanges the upper 32 lanes of one register with the lower 32 of another.
    #[instruction(name = "v_permlane32_swap_b32", opcode(GFX9 => 0x5a), requires = PERMLANE32_SWAP)]
    pub type VPermlane32SwapB32 = Row<SwapLanes>;
}
