//! SOP1: scalar operations with one source.

use isa_core::{Context, Flags};

use crate::format::sop1::*;
use base::feature::*;
use base::operand::*;
use base::property::{ANSWERS_LATER, INDEXES_SCALARS, LEAVES_TRAP, READS_PC};
use base::reg::{EXEC, M0, MODE, SCC};

/// By the calling convention, a jump through `s[30:31]` returns.
fn jump(context: &Context<'_>) -> Flags {
    if context.get("ssrc0").reg() == Some(base::SGPRS.reg(30).with_width(2)) { Flags::RETURN } else { Flags::NONE }
}

base::instructions! {
    /// Moves, bits and control.
    static INTEGER;

    /// Copies 32 bits.
    #[instruction(name = "s_mov_b32", opcode(GFX6 | GFX7 | GFX10 => 3, GFX8 | GFX9 | GFX11 | GFX12 => 0))]
    #[instruction(llvm("S_MOV_B32", "S_MOV_B32_sideeffects"))]
    pub type SMovB32 = Row<Sop1>;
    /// Copies 64 bits.
    #[instruction(name = "s_mov_b64", opcode(GFX6 | GFX7 | GFX10 => 4, GFX8 | GFX9 | GFX11 | GFX12 => 1))]
    pub type SMovB64 = Row<Sop1<B64>>;
    /// Copies 32 bits if `scc` is set.
    #[instruction(name = "s_cmov_b32", opcode(GFX6 | GFX7 | GFX10 => 5, GFX8 | GFX9 | GFX11 | GFX12 => 2), reads(SCC))]
    pub type SCmovB32 = Row<Sop1>;
    /// Copies 64 bits if `scc` is set.
    #[instruction(name = "s_cmov_b64", opcode(GFX6 | GFX7 | GFX10 => 6, GFX8 | GFX9 | GFX11 | GFX12 => 3), reads(SCC))]
    pub type SCmovB64 = Row<Sop1<B64>>;
    /// Copies 32 bits from `m0` registers past the source.
    #[instruction(name = "s_movrels_b32", opcode(GFX6 | GFX7 | GFX10 => 46, GFX8 | GFX9 => 42, GFX11_UP => 64))]
    #[instruction(reads(M0))]
    pub type SMovrelsB32 = Row<Sop1IndexedSource>;
    /// Copies 64 bits from `m0` registers past the source.
    #[instruction(name = "s_movrels_b64", opcode(GFX6 | GFX7 | GFX10 => 47, GFX8 | GFX9 => 43, GFX11_UP => 65))]
    #[instruction(reads(M0))]
    pub type SMovrelsB64 = Row<Sop1IndexedSource<B64>>;
    /// Copies 32 bits to `m0` registers past the destination.
    #[instruction(name = "s_movreld_b32", opcode(GFX6 | GFX7 | GFX10 => 48, GFX8 | GFX9 => 44, GFX11_UP => 66))]
    #[instruction(reads(M0))]
    pub type SMovreldB32 = Row<Sop1IndexedResult>;
    /// Copies 64 bits to `m0` registers past the destination.
    #[instruction(name = "s_movreld_b64", opcode(GFX6 | GFX7 | GFX10 => 49, GFX8 | GFX9 => 45, GFX11_UP => 67))]
    #[instruction(reads(M0))]
    pub type SMovreldB64 = Row<Sop1IndexedResult<B64>>;
    /// Copies 32 bits, with an index in `m0` for each side.
    #[instruction(name = "s_movrelsd_2_b32", opcode(GFX10 => 73, GFX11_UP => 68), reads(M0))]
    #[instruction(properties(INDEXES_SCALARS))]
    pub type SMovrelsd2B32 = Row<Sop1>;
    /// Sets the index of vector registers.
    #[instruction(name = "s_set_gpr_idx_idx", opcode(GFX8 | GFX9 => 50), reads(M0, MODE), writes(M0, MODE))]
    pub type SSetGprIdxIdx = Row<Sop1Source>;

    /// Inverts 32 bits.
    #[instruction(name = "s_not_b32", opcode(GFX6 | GFX7 | GFX10 => 7, GFX8 | GFX9 => 4, GFX11_UP => 30), writes(SCC))]
    pub type SNotB32 = Row<Sop1>;
    /// Inverts 64 bits.
    #[instruction(name = "s_not_b64", opcode(GFX6 | GFX7 | GFX10 => 8, GFX8 | GFX9 => 5, GFX11_UP => 31), writes(SCC))]
    pub type SNotB64 = Row<Sop1<B64>>;
    /// Reverses 32 bits.
    #[instruction(name = "s_brev_b32", opcode(GFX6 | GFX7 | GFX10 => 11, GFX8 | GFX9 => 8, GFX11_UP => 4))]
    pub type SBrevB32 = Row<Sop1>;
    /// Reverses 64 bits.
    #[instruction(name = "s_brev_b64", opcode(GFX6 | GFX7 | GFX10 => 12, GFX8 | GFX9 => 9, GFX11_UP => 5))]
    pub type SBrevB64 = Row<Sop1<B64>>;
    /// Fills each group of four among 32 bits that has a bit set.
    #[instruction(name = "s_wqm_b32", opcode(GFX6 | GFX7 | GFX10 => 9, GFX8 | GFX9 => 6, GFX11_UP => 28), writes(SCC))]
    pub type SWqmB32 = Row<Sop1>;
    /// Fills each group of four among 64 bits that has a bit set.
    #[instruction(name = "s_wqm_b64", opcode(GFX6 | GFX7 | GFX10 => 10, GFX8 | GFX9 => 7, GFX11_UP => 29), writes(SCC))]
    pub type SWqmB64 = Row<Sop1<B64>>;
    /// Reduces each group of four among 32 bits to whether it has a bit set.
    #[instruction(name = "s_quadmask_b32", opcode(GFX6 | GFX7 | GFX10 => 44, GFX8 | GFX9 => 40, GFX11_UP => 26))]
    #[instruction(writes(SCC))]
    pub type SQuadmaskB32 = Row<Sop1>;
    /// Reduces each group of four among 64 bits to whether it has a bit set.
    #[instruction(name = "s_quadmask_b64", opcode(GFX6 | GFX7 | GFX10 => 45, GFX8 | GFX9 => 41, GFX11_UP => 27))]
    #[instruction(writes(SCC))]
    pub type SQuadmaskB64 = Row<Sop1<B64>>;
    /// Doubles each bit.
    #[instruction(name = "s_bitreplicate_b64_b32", opcode(GFX9 => 55, GFX10 => 59, GFX11_UP => 20))]
    pub type SBitreplicateB64B32 = Row<Sop1<B64, B32>>;
    /// Clears one of 32 bits.
    #[instruction(name = "s_bitset0_b32", opcode(GFX6 | GFX7 | GFX10 => 27, GFX8 | GFX9 => 24, GFX11_UP => 16))]
    pub type SBitset0B32 = Row<Sop1Tied>;
    /// Clears one of 64 bits.
    #[instruction(name = "s_bitset0_b64", opcode(GFX6 | GFX7 | GFX10 => 28, GFX8 | GFX9 => 25, GFX11_UP => 17))]
    pub type SBitset0B64 = Row<Sop1Tied<B64>>;
    /// Sets one of 32 bits.
    #[instruction(name = "s_bitset1_b32", opcode(GFX6 | GFX7 | GFX10 => 29, GFX8 | GFX9 => 26, GFX11_UP => 18))]
    pub type SBitset1B32 = Row<Sop1Tied>;
    /// Sets one of 64 bits.
    #[instruction(name = "s_bitset1_b64", opcode(GFX6 | GFX7 | GFX10 => 30, GFX8 | GFX9 => 27, GFX11_UP => 19))]
    pub type SBitset1B64 = Row<Sop1Tied<B64>>;
    /// Counts the zeros among 32 bits.
    #[instruction(name = "s_bcnt0_i32_b32", opcode(GFX6 | GFX7 | GFX10 => 13, GFX8 | GFX9 => 10, GFX11_UP => 22))]
    #[instruction(writes(SCC))]
    pub type SBcnt0I32B32 = Row<Sop1>;
    /// Counts the zeros among 64 bits.
    #[instruction(name = "s_bcnt0_i32_b64", opcode(GFX6 | GFX7 | GFX10 => 14, GFX8 | GFX9 => 11, GFX11_UP => 23))]
    #[instruction(writes(SCC))]
    pub type SBcnt0I32B64 = Row<Sop1<B32, B64>>;
    /// Counts the ones among 32 bits.
    #[instruction(name = "s_bcnt1_i32_b32", opcode(GFX6 | GFX7 | GFX10 => 15, GFX8 | GFX9 => 12, GFX11_UP => 24))]
    #[instruction(writes(SCC))]
    pub type SBcnt1I32B32 = Row<Sop1>;
    /// Counts the ones among 64 bits.
    #[instruction(name = "s_bcnt1_i32_b64", opcode(GFX6 | GFX7 | GFX10 => 16, GFX8 | GFX9 => 13, GFX11_UP => 25))]
    #[instruction(writes(SCC))]
    pub type SBcnt1I32B64 = Row<Sop1<B32, B64>>;
    /// Finds the lowest zero among 32 bits.
    #[instruction(name = "s_ff0_i32_b32", opcode(GFX6 | GFX7 | GFX10 => 17, GFX8 | GFX9 => 14))]
    pub type SFf0I32B32 = Row<Sop1>;
    /// Finds the lowest zero among 64 bits.
    #[instruction(name = "s_ff0_i32_b64", opcode(GFX6 | GFX7 | GFX10 => 18, GFX8 | GFX9 => 15))]
    pub type SFf0I32B64 = Row<Sop1<B32, B64>>;
    /// Finds the lowest one among 32 bits.
    #[instruction(name = "s_ff1_i32_b32", opcode(GFX6 | GFX7 | GFX10 => 19, GFX8 | GFX9 => 16, GFX11_UP => 8))]
    #[instruction(renamed(GFX11_UP => "s_ctz_i32_b32"))]
    pub type SFf1I32B32 = Row<Sop1>;
    /// Finds the lowest one among 64 bits.
    #[instruction(name = "s_ff1_i32_b64", opcode(GFX6 | GFX7 | GFX10 => 20, GFX8 | GFX9 => 17, GFX11_UP => 9))]
    #[instruction(renamed(GFX11_UP => "s_ctz_i32_b64"))]
    pub type SFf1I32B64 = Row<Sop1<B32, B64>>;
    /// Counts the leading zeros of 32 bits.
    #[instruction(name = "s_flbit_i32_b32", opcode(GFX6 | GFX7 | GFX10 => 21, GFX8 | GFX9 => 18, GFX11_UP => 10))]
    #[instruction(renamed(GFX11_UP => "s_clz_i32_u32"))]
    pub type SFlbitI32B32 = Row<Sop1>;
    /// Counts the leading zeros of 64 bits.
    #[instruction(name = "s_flbit_i32_b64", opcode(GFX6 | GFX7 | GFX10 => 22, GFX8 | GFX9 => 19, GFX11_UP => 11))]
    #[instruction(renamed(GFX11_UP => "s_clz_i32_u64"))]
    pub type SFlbitI32B64 = Row<Sop1<B32, B64>>;
    /// Counts the leading sign bits of 32 bits.
    #[instruction(name = "s_flbit_i32", opcode(GFX6 | GFX7 | GFX10 => 23, GFX8 | GFX9 => 20, GFX11_UP => 12))]
    #[instruction(renamed(GFX11_UP => "s_cls_i32"))]
    pub type SFlbitI32 = Row<Sop1>;
    /// Counts the leading sign bits of 64 bits.
    #[instruction(name = "s_flbit_i32_i64", opcode(GFX6 | GFX7 | GFX10 => 24, GFX8 | GFX9 => 21, GFX11_UP => 13))]
    #[instruction(renamed(GFX11_UP => "s_cls_i32_i64"))]
    pub type SFlbitI32I64 = Row<Sop1<B32, B64>>;
    /// Extends the sign of a byte.
    #[instruction(name = "s_sext_i32_i8", opcode(GFX6 | GFX7 | GFX10 => 25, GFX8 | GFX9 => 22, GFX11_UP => 14))]
    pub type SSextI32I8 = Row<Sop1>;
    /// Extends the sign of 16 bits.
    #[instruction(name = "s_sext_i32_i16", opcode(GFX6 | GFX7 | GFX10 => 26, GFX8 | GFX9 => 23, GFX11_UP => 15))]
    pub type SSextI32I16 = Row<Sop1>;
    /// Takes the absolute value.
    #[instruction(name = "s_abs_i32", opcode(GFX6 | GFX7 | GFX10 => 52, GFX8 | GFX9 => 48, GFX11_UP => 21))]
    #[instruction(writes(SCC))]
    pub type SAbsI32 = Row<Sop1>;

    /// Gives the address of the next instruction.
    #[instruction(name = "s_getpc_b64", opcode(GFX6 | GFX7 | GFX10 => 31, GFX8 | GFX9 => 28, GFX11_UP => 71))]
    #[instruction(llvm("S_GETPC_B64", "S_GETPC_B64_pseudo"), properties(READS_PC))]
    pub type SGetpcB64 = Row<Sop1Result>;
    /// Jumps to an address.
    #[instruction(name = "s_setpc_b64", opcode(GFX6 | GFX7 | GFX10 => 32, GFX8 | GFX9 => 29, GFX11_UP => 72))]
    #[instruction(flags(branch, indirect, barrier), flow = jump)]
    pub type SSetpcB64 = Row<Sop1Register<B64>>;
    /// Calls an address, and gives the one to return to.
    #[instruction(name = "s_swappc_b64", opcode(GFX6 | GFX7 | GFX10 => 33, GFX8 | GFX9 => 30, GFX11_UP => 73))]
    #[instruction(flags(call, indirect))]
    pub type SSwappcB64 = Row<Sop1<B64>>;
    /// Returns from the trap handler.
    #[instruction(name = "s_rfe_b64", opcode(GFX6 | GFX7 | GFX10 => 34, GFX8 | GFX9 => 31, GFX11_UP => 74))]
    #[instruction(flags(side_effects), properties(LEAVES_TRAP), flow = |_| Flags::BARRIER)]
    pub type SRfeB64 = Row<Sop1Register<B64>>;
    /// Ends one side of a fork, and goes on with the other or after both.
    #[instruction(name = "s_cbranch_join", opcode(GFX6 | GFX7 => 50, GFX8 | GFX9 => 46), flags(side_effects))]
    pub type SCbranchJoin = Row<Sop1Register>;
    /// Sends a message, and gets 32 bits back.
    #[instruction(name = "s_sendmsg_rtn_b32", opcode(GFX11_UP => 76), flags(side_effects))]
    pub type SSendmsgRtnB32 = Row<Sop1Message>;
    /// Sends a message, and gets 64 bits back.
    #[instruction(name = "s_sendmsg_rtn_b64", opcode(GFX11_UP => 77), flags(side_effects))]
    pub type SSendmsgRtnB64 = Row<Sop1Message<B64>>;
    /// Asks for a number of vector registers.
    #[instruction(name = "s_alloc_vgpr", opcode(GFX12 => 83), writes(SCC), flags(side_effects))]
    pub type SAllocVgpr = Row<Sop1Source>;
    /// Sleeps for a time that the source gives.
    #[instruction(name = "s_sleep_var", opcode(GFX12 => 88), flags(side_effects))]
    pub type SSleepVar = Row<Sop1Source>;

    /// Sets up a named barrier.
    #[instruction(name = "s_barrier_init", opcode(GFX12 => 81), reads(M0), flags(side_effects))]
    pub type SBarrierInit = Row<Sop1Barrier>;
    /// Joins a named barrier.
    #[instruction(name = "s_barrier_join", opcode(GFX12 => 82), flags(side_effects))]
    pub type SBarrierJoin = Row<Sop1Barrier>;
    /// Arrives at a barrier.
    #[instruction(name = "s_barrier_signal", opcode(GFX12 => 78), flags(side_effects))]
    pub type SBarrierSignal = Row<Sop1Barrier>;
    /// Arrives at a barrier, and sets `scc` if this wave is the first.
    #[instruction(name = "s_barrier_signal_isfirst", opcode(GFX12 => 79), reads(SCC), writes(SCC), flags(side_effects))]
    #[instruction(properties(ANSWERS_LATER))]
    pub type SBarrierSignalIsfirst = Row<Sop1Barrier>;
    /// Reads the state of a barrier.
    #[instruction(name = "s_get_barrier_state", opcode(GFX12 => 80), flags(side_effects))]
    pub type SGetBarrierState = Row<Sop1BarrierResult>;
}

base::instructions! {
    /// Changes of the active lanes.
    static LANES, each(reads(EXEC), writes(EXEC, SCC), flags(side_effects));

    /// Saves 32 bits of `exec`, and sets them to `source & exec`.
    #[instruction(name = "s_and_saveexec_b32", opcode(GFX10 => 60, GFX11_UP => 32))]
    pub type SAndSaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `source & exec`.
    #[instruction(name = "s_and_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 36, GFX8 | GFX9 => 32, GFX11_UP => 33))]
    pub type SAndSaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `source | exec`.
    #[instruction(name = "s_or_saveexec_b32", opcode(GFX10 => 61, GFX11_UP => 34))]
    pub type SOrSaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `source | exec`.
    #[instruction(name = "s_or_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 37, GFX8 | GFX9 => 33, GFX11_UP => 35))]
    pub type SOrSaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `source ^ exec`.
    #[instruction(name = "s_xor_saveexec_b32", opcode(GFX10 => 62, GFX11_UP => 36))]
    pub type SXorSaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `source ^ exec`.
    #[instruction(name = "s_xor_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 38, GFX8 | GFX9 => 34, GFX11_UP => 37))]
    pub type SXorSaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `!(source & exec)`.
    #[instruction(name = "s_nand_saveexec_b32", opcode(GFX10 => 65, GFX11_UP => 38))]
    pub type SNandSaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `!(source & exec)`.
    #[instruction(name = "s_nand_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 41, GFX8 | GFX9 => 37, GFX11_UP => 39))]
    pub type SNandSaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `!(source | exec)`.
    #[instruction(name = "s_nor_saveexec_b32", opcode(GFX10 => 66, GFX11_UP => 40))]
    pub type SNorSaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `!(source | exec)`.
    #[instruction(name = "s_nor_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 42, GFX8 | GFX9 => 38, GFX11_UP => 41))]
    pub type SNorSaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `!(source ^ exec)`.
    #[instruction(name = "s_xnor_saveexec_b32", opcode(GFX10 => 67, GFX11_UP => 42))]
    pub type SXnorSaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `!(source ^ exec)`.
    #[instruction(name = "s_xnor_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 43, GFX8 | GFX9 => 39))]
    pub type SXnorSaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `!source & exec`.
    #[instruction(name = "s_andn1_saveexec_b32", opcode(GFX10 => 68, GFX11_UP => 44))]
    #[instruction(renamed(GFX11_UP => "s_and_not0_saveexec_b32"))]
    pub type SAndn1SaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `!source & exec`.
    #[instruction(name = "s_andn1_saveexec_b64", opcode(GFX9 => 51, GFX10 => 55, GFX11_UP => 45))]
    #[instruction(renamed(GFX11_UP => "s_and_not0_saveexec_b64"))]
    pub type SAndn1SaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `!source | exec`.
    #[instruction(name = "s_orn1_saveexec_b32", opcode(GFX10 => 69, GFX11_UP => 46))]
    #[instruction(renamed(GFX11_UP => "s_or_not0_saveexec_b32"))]
    pub type SOrn1SaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `!source | exec`.
    #[instruction(name = "s_orn1_saveexec_b64", opcode(GFX9 => 52, GFX10 => 56, GFX11_UP => 47))]
    #[instruction(renamed(GFX11_UP => "s_or_not0_saveexec_b64"))]
    pub type SOrn1SaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `source & !exec`.
    #[instruction(name = "s_andn2_saveexec_b32", opcode(GFX10 => 63, GFX11_UP => 48))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_saveexec_b32"))]
    pub type SAndn2SaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `source & !exec`.
    #[instruction(name = "s_andn2_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 39, GFX8 | GFX9 => 35, GFX11_UP => 49))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_saveexec_b64"))]
    pub type SAndn2SaveexecB64 = Row<Sop1<B64>>;
    /// Saves 32 bits of `exec`, and sets them to `source | !exec`.
    #[instruction(name = "s_orn2_saveexec_b32", opcode(GFX10 => 64, GFX11_UP => 50))]
    #[instruction(renamed(GFX11_UP => "s_or_not1_saveexec_b32"))]
    pub type SOrn2SaveexecB32 = Row<Sop1>;
    /// Saves 64 bits of `exec`, and sets them to `source | !exec`.
    #[instruction(name = "s_orn2_saveexec_b64", opcode(GFX6 | GFX7 | GFX10 => 40, GFX8 | GFX9 => 36, GFX11_UP => 51))]
    #[instruction(renamed(GFX11_UP => "s_or_not1_saveexec_b64"))]
    pub type SOrn2SaveexecB64 = Row<Sop1<B64>>;
    /// Sets 32 bits of `exec`, and the result, to `!source & exec`.
    #[instruction(name = "s_andn1_wrexec_b32", opcode(GFX10 => 70, GFX11_UP => 52))]
    #[instruction(renamed(GFX11_UP => "s_and_not0_wrexec_b32"))]
    pub type SAndn1WrexecB32 = Row<Sop1>;
    /// Sets 64 bits of `exec`, and the result, to `!source & exec`.
    #[instruction(name = "s_andn1_wrexec_b64", opcode(GFX9 | GFX11 | GFX12 => 53, GFX10 => 57))]
    #[instruction(renamed(GFX11_UP => "s_and_not0_wrexec_b64"))]
    pub type SAndn1WrexecB64 = Row<Sop1<B64>>;
    /// Sets 32 bits of `exec`, and the result, to `source & !exec`.
    #[instruction(name = "s_andn2_wrexec_b32", opcode(GFX10 => 71, GFX11_UP => 54))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_wrexec_b32"))]
    pub type SAndn2WrexecB32 = Row<Sop1>;
    /// Sets 64 bits of `exec`, and the result, to `source & !exec`.
    #[instruction(name = "s_andn2_wrexec_b64", opcode(GFX9 => 54, GFX10 => 58, GFX11_UP => 55))]
    #[instruction(renamed(GFX11_UP => "s_and_not1_wrexec_b64"))]
    pub type SAndn2WrexecB64 = Row<Sop1<B64>>;
}

base::instructions! {
    /// Floating point. As in LLVM, a constant is 32 bits even where the float is 16.
    static FLOAT, each(requires = SALU_FLOAT, reads(MODE));

    /// Rounds a 32-bit float up.
    #[instruction(name = "s_ceil_f32", opcode(GFX11_UP => 96))]
    pub type SCeilF32 = Row<Sop1>;
    /// Rounds a 32-bit float down.
    #[instruction(name = "s_floor_f32", opcode(GFX11_UP => 97))]
    pub type SFloorF32 = Row<Sop1>;
    /// Rounds a 32-bit float towards zero.
    #[instruction(name = "s_trunc_f32", opcode(GFX11_UP => 98))]
    pub type STruncF32 = Row<Sop1>;
    /// Rounds a 32-bit float to the nearest integer, ties to even.
    #[instruction(name = "s_rndne_f32", opcode(GFX11_UP => 99))]
    pub type SRndneF32 = Row<Sop1>;
    /// Rounds a 16-bit float up.
    #[instruction(name = "s_ceil_f16", opcode(GFX11_UP => 107))]
    pub type SCeilF16 = Row<Sop1>;
    /// Rounds a 16-bit float down.
    #[instruction(name = "s_floor_f16", opcode(GFX11_UP => 108))]
    pub type SFloorF16 = Row<Sop1>;
    /// Rounds a 16-bit float towards zero.
    #[instruction(name = "s_trunc_f16", opcode(GFX11_UP => 109))]
    pub type STruncF16 = Row<Sop1>;
    /// Rounds a 16-bit float to the nearest integer, ties to even.
    #[instruction(name = "s_rndne_f16", opcode(GFX11_UP => 110))]
    pub type SRndneF16 = Row<Sop1>;

    /// Converts a signed integer to a float.
    #[instruction(name = "s_cvt_f32_i32", opcode(GFX11_UP => 100))]
    pub type SCvtF32I32 = Row<Sop1>;
    /// Converts an unsigned integer to a float.
    #[instruction(name = "s_cvt_f32_u32", opcode(GFX11_UP => 101))]
    pub type SCvtF32U32 = Row<Sop1>;
    /// Converts a float to a signed integer.
    #[instruction(name = "s_cvt_i32_f32", opcode(GFX11_UP => 102))]
    pub type SCvtI32F32 = Row<Sop1>;
    /// Converts a float to an unsigned integer.
    #[instruction(name = "s_cvt_u32_f32", opcode(GFX11_UP => 103))]
    pub type SCvtU32F32 = Row<Sop1>;
    /// Narrows a float to 16 bits.
    #[instruction(name = "s_cvt_f16_f32", opcode(GFX11_UP => 104))]
    pub type SCvtF16F32 = Row<Sop1>;
    /// Widens the float in the low half.
    #[instruction(name = "s_cvt_f32_f16", opcode(GFX11_UP => 105))]
    pub type SCvtF32F16 = Row<Sop1>;
    /// Widens the float in the high half.
    #[instruction(name = "s_cvt_hi_f32_f16", opcode(GFX11_UP => 106))]
    pub type SCvtHiF32F16 = Row<Sop1>;
}

isa_core::group! {
    /// The scalar operations with one source.
    pub(crate) static SOP1 = [INTEGER, LANES, FLOAT];
}
