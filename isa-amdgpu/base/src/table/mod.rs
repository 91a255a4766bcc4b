//! SOPP: program control.

use crate::Amdgpu;
use crate::feature::*;
use crate::format::*;
use crate::operand::scalar::{BranchOffset, Delay, Depctr, Hex16, IndexMode, Message, Waitcnt};
use crate::property::{
    AWAITS_ALUS, AWAITS_BARRIER, AWAITS_COUNTERS, AWAITS_EXPORTS, AWAITS_LOADS, AWAITS_LOCAL, AWAITS_RAYS,
    AWAITS_SAMPLES, AWAITS_SCALARS, AWAITS_STORES, DELAYS, FILLER, IDLES, PROGRAM_CONTROL, SENDS, SETS_DENORMALS,
    STARTS_CLAUSE, TRAPS,
};
use crate::reg::{EXEC, M0, MODE, SCC, VCC, VCC_LO};

crate::instructions! {
    /// Program control.
    pub static SOPP;

    /// Ends the wave.
    #[instruction(isa = Amdgpu, syntax = "s_endpgm{? {code}}", flags(return, barrier, side_effects))]
    #[instruction(opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 1, GFX11_UP => 48))]
    #[instruction(encoding(101111111 opcode[6:0] code[15:0]), properties(PROGRAM_CONTROL))]
    pub struct SEndpgm {
        /// A number for tools, which the hardware ignores.
        #[operand(range = 0..=0xffff, default)]
        pub code: u32,
    }
    /// Ends a wave whose context has been saved.
    #[instruction(name = "s_endpgm_saved", opcode(GFX8 | GFX9 | GFX10 => 27, GFX11_UP => 49), flags(return, barrier))]
    pub type SEndpgmSaved = Row<SoppBare>;
    /// Leaves the ordered section of a pixel shader, and ends the wave.
    #[instruction(name = "s_endpgm_ordered_ps_done", opcode(GFX9 | GFX10 => 30, GFX11 => 50), flags(return, barrier))]
    pub type SEndpgmOrderedPsDone = Row<SoppBare>;
    /// Marks the end of the code, and traps.
    #[instruction(name = "s_code_end", opcode(GFX10_UP => 31), flags(return, barrier))]
    #[instruction(properties(FILLER))]
    pub type SCodeEnd = Row<SoppBare>;
    /// Does nothing, one more time than the constant says.
    #[instruction(name = "s_nop", opcode = 0, flags(side_effects), properties(IDLES))]
    pub type SNop = Row<Sopp>;

    /// Jumps.
    #[instruction(name = "s_branch", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 2, GFX11_UP => 32))]
    #[instruction(flags(branch, barrier))]
    pub type SBranch = Row<Sopp<BranchOffset>>;
    /// Jumps if `scc` is clear.
    #[instruction(name = "s_cbranch_scc0", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 4, GFX11_UP => 33), reads(SCC))]
    #[instruction(flags(branch, conditional))]
    pub type SCbranchScc0 = Row<Sopp<BranchOffset>>;
    /// Jumps if `scc` is set.
    #[instruction(name = "s_cbranch_scc1", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 5, GFX11_UP => 34), reads(SCC))]
    #[instruction(flags(branch, conditional))]
    pub type SCbranchScc1 = Row<Sopp<BranchOffset>>;
    /// Jumps if `vcc` is zero.
    #[instruction(name = "s_cbranch_vccz", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 6, GFX11_UP => 35))]
    #[instruction(reads(WAVE32 => VCC_LO, WAVE64 => VCC), flags(branch, conditional))]
    pub type SCbranchVccz = Row<Sopp<BranchOffset>>;
    /// Jumps if `vcc` is not zero.
    #[instruction(name = "s_cbranch_vccnz", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 7, GFX11_UP => 36))]
    #[instruction(reads(WAVE32 => VCC_LO, WAVE64 => VCC), flags(branch, conditional))]
    pub type SCbranchVccnz = Row<Sopp<BranchOffset>>;
    /// Jumps if no lane is active.
    #[instruction(name = "s_cbranch_execz", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 8, GFX11_UP => 37))]
    #[instruction(reads(EXEC), flags(branch, conditional))]
    pub type SCbranchExecz = Row<Sopp<BranchOffset>>;
    /// Jumps if a lane is active.
    #[instruction(name = "s_cbranch_execnz", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 9, GFX11_UP => 38))]
    #[instruction(reads(EXEC), flags(branch, conditional))]
    pub type SCbranchExecnz = Row<Sopp<BranchOffset>>;
    /// Jumps if the system's debug flag is set.
    #[instruction(name = "s_cbranch_cdbgsys", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 23, GFX11 => 39))]
    #[instruction(flags(branch, conditional))]
    pub type SCbranchCdbgsys = Row<Sopp<BranchOffset>>;
    /// Jumps if the user's debug flag is set.
    #[instruction(name = "s_cbranch_cdbguser", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 24, GFX11 => 40))]
    #[instruction(flags(branch, conditional))]
    pub type SCbranchCdbguser = Row<Sopp<BranchOffset>>;
    /// Jumps if either debug flag is set.
    #[instruction(name = "s_cbranch_cdbgsys_or_user", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 25, GFX11 => 41))]
    #[instruction(flags(branch, conditional))]
    pub type SCbranchCdbgsysOrUser = Row<Sopp<BranchOffset>>;
    /// Jumps if both debug flags are set.
    #[instruction(name = "s_cbranch_cdbgsys_and_user", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 26, GFX11 => 42))]
    #[instruction(flags(branch, conditional))]
    pub type SCbranchCdbgsysAndUser = Row<Sopp<BranchOffset>>;

    /// Waits for memory accesses and exports.
    #[instruction(name = "s_waitcnt", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 12, GFX11_UP => 9))]
    #[instruction(flags(side_effects), properties(AWAITS_COUNTERS))]
    pub type SWaitcnt = Row<Sopp<Waitcnt>>;
    /// Waits for results of the arithmetic units.
    #[instruction(name = "s_waitcnt_depctr", opcode(GFX10 => 35, GFX11_UP => 8), renamed(GFX12 => "s_wait_alu"))]
    #[instruction(properties(AWAITS_ALUS))]
    pub type SWaitcntDepctr = Row<Sopp<Depctr>>;
    /// Waits for vector loads.
    #[instruction(name = "s_wait_loadcnt", opcode(GFX12 => 64), flags(side_effects), properties(AWAITS_LOADS))]
    pub type SWaitLoadcnt = Row<Sopp<Hex16>>;
    /// Waits for vector stores.
    #[instruction(name = "s_wait_storecnt", opcode(GFX12 => 65), flags(side_effects), properties(AWAITS_STORES))]
    pub type SWaitStorecnt = Row<Sopp<Hex16>>;
    /// Waits for image samples.
    #[instruction(name = "s_wait_samplecnt", opcode(GFX12 => 66), flags(side_effects), properties(AWAITS_SAMPLES))]
    pub type SWaitSamplecnt = Row<Sopp<Hex16>>;
    /// Waits for ray intersections.
    #[instruction(name = "s_wait_bvhcnt", opcode(GFX12 => 67), flags(side_effects), properties(AWAITS_RAYS))]
    pub type SWaitBvhcnt = Row<Sopp<Hex16>>;
    /// Waits for exports.
    #[instruction(name = "s_wait_expcnt", opcode(GFX12 => 68), flags(side_effects), properties(AWAITS_EXPORTS))]
    pub type SWaitExpcnt = Row<Sopp<Hex16>>;
    /// Waits for the data share.
    #[instruction(name = "s_wait_dscnt", opcode(GFX12 => 70), flags(side_effects), properties(AWAITS_LOCAL))]
    pub type SWaitDscnt = Row<Sopp<Hex16>>;
    /// Waits for scalar loads and messages.
    #[instruction(name = "s_wait_kmcnt", opcode(GFX12 => 71), flags(side_effects), properties(AWAITS_SCALARS))]
    pub type SWaitKmcnt = Row<Sopp<Hex16>>;
    /// Waits for vector loads and the data share.
    #[instruction(name = "s_wait_loadcnt_dscnt", opcode(GFX12 => 72), flags(side_effects), properties(AWAITS_LOADS, AWAITS_LOCAL))]
    pub type SWaitLoadcntDscnt = Row<Sopp<Hex16>>;
    /// Waits for vector stores and the data share.
    #[instruction(name = "s_wait_storecnt_dscnt", opcode(GFX12 => 73), flags(side_effects), properties(AWAITS_STORES, AWAITS_LOCAL))]
    pub type SWaitStorecntDscnt = Row<Sopp<Hex16>>;
    /// Waits for an event, such as the wave's turn to export.
    #[instruction(name = "s_wait_event", opcode(GFX11_UP => 11), flags(side_effects))]
    pub type SWaitEvent = Row<Sopp<Hex16>>;
    /// Waits for all that the wave has under way.
    #[instruction(name = "s_wait_idle", opcode(GFX10 => 34, GFX11_UP => 10), properties(AWAITS_COUNTERS, AWAITS_ALUS))]
    pub type SWaitIdle = Row<SoppBare>;
    /// Says what the next instructions depend on, so that another wave can run meanwhile.
    #[instruction(name = "s_delay_alu", opcode(GFX11_UP => 7), properties(DELAYS))]
    pub type SDelayAlu = Row<Sopp<Delay>>;
    /// Keeps the next instructions together.
    #[instruction(name = "s_clause", opcode(GFX10 => 33, GFX11_UP => 5), properties(STARTS_CLAUSE))]
    pub type SClause = Row<Sopp<Hex16>>;
    /// Waits for the other waves of the workgroup.
    #[instruction(name = "s_barrier", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 10, GFX11 => 61))]
    #[instruction(properties(AWAITS_BARRIER))]
    #[instruction(flags(side_effects))]
    pub type SBarrier = Row<SoppBare>;
    /// Waits until a barrier is complete.
    #[instruction(name = "s_barrier_wait", opcode(GFX12 => 20), flags(side_effects), properties(AWAITS_BARRIER))]
    pub type SBarrierWait = Row<Sopp>;
    /// Leaves a named barrier.
    #[instruction(name = "s_barrier_leave", opcode(GFX12 => 21), writes(SCC), flags(side_effects))]
    pub type SBarrierLeave = Row<SoppBare>;
    /// Sleeps for about 64 cycles times the constant.
    #[instruction(name = "s_sleep", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 14, GFX11_UP => 3))]
    #[instruction(flags(side_effects))]
    pub type SSleep = Row<Sopp>;
    /// Wakes the sleeping waves of the workgroup.
    #[instruction(name = "s_wakeup", opcode(GFX8 | GFX9 | GFX10 => 3, GFX11_UP => 52))]
    #[instruction(flags(load, store, side_effects))]
    pub type SWakeup = Row<SoppBare>;

    /// Sets the wave's priority.
    #[instruction(name = "s_setprio", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 15, GFX11_UP => 53))]
    #[instruction(flags(side_effects))]
    pub type SSetprio = Row<Sopp>;
    /// Halts or resumes the wave.
    #[instruction(name = "s_sethalt", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 13, GFX11_UP => 2))]
    #[instruction(flags(side_effects))]
    pub type SSethalt = Row<Sopp>;
    /// Kills the wave if the constant is odd.
    #[instruction(name = "s_setkill", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 11, GFX11_UP => 1))]
    #[instruction(flags(side_effects))]
    pub type SSetkill = Row<Sopp>;
    /// Enters the trap handler.
    #[instruction(name = "s_trap", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 18, GFX11_UP => 16))]
    #[instruction(flags(side_effects), properties(TRAPS))]
    pub type STrap = Row<Sopp>;
    /// Sends a message.
    #[instruction(name = "s_sendmsg", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 16, GFX11_UP => 54), reads(EXEC, M0))]
    #[instruction(flags(side_effects), properties(SENDS))]
    pub type SSendmsg = Row<Sopp<Message>>;
    /// Sends a message, and halts.
    #[instruction(name = "s_sendmsghalt", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 17, GFX11_UP => 55))]
    #[instruction(reads(EXEC, M0), flags(side_effects), properties(SENDS))]
    pub type SSendmsghalt = Row<Sopp<Message>>;
    /// Sets the rounding mode.
    #[instruction(name = "s_round_mode", opcode(GFX10 => 36, GFX11_UP => 17), reads(MODE), writes(MODE))]
    pub type SRoundMode = Row<Sopp<Hex16>>;
    /// Sets how denormals are treated.
    #[instruction(name = "s_denorm_mode", opcode(GFX10 => 37, GFX11_UP => 18), reads(MODE), writes(MODE))]
    #[instruction(properties(SETS_DENORMALS))]
    pub type SDenormMode = Row<Sopp>;
    /// Sets which operands of vector instructions are indexed.
    #[instruction(name = "s_set_gpr_idx_mode", opcode(GFX8 | GFX9 => 29), reads(MODE), writes(M0, MODE))]
    pub type SSetGprIdxMode = Row<Sopp<IndexMode>>;
    /// Turns off the indexing of vector registers.
    #[instruction(name = "s_set_gpr_idx_off", opcode(GFX8 | GFX9 => 28), reads(MODE), writes(MODE))]
    #[instruction(flags(side_effects))]
    pub type SSetGprIdxOff = Row<SoppBare>;
    /// Invalidates the instruction cache.
    #[instruction(name = "s_icache_inv", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 19, GFX11_UP => 60))]
    #[instruction(flags(side_effects))]
    pub type SIcacheInv = Row<SoppBare>;
    /// Sets how far ahead instructions are fetched.
    #[instruction(name = "s_inst_prefetch", opcode(GFX10 => 32, GFX11 => 4))]
    #[instruction(renamed(GFX11 => "s_set_inst_prefetch_distance"))]
    pub type SInstPrefetch = Row<Sopp<Hex16>>;
    /// Raises a performance counter.
    #[instruction(name = "s_incperflevel", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 20, GFX11_UP => 56))]
    #[instruction(flags(side_effects))]
    pub type SIncperflevel = Row<Sopp>;
    /// Lowers a performance counter.
    #[instruction(name = "s_decperflevel", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 21, GFX11_UP => 57))]
    #[instruction(flags(side_effects))]
    pub type SDecperflevel = Row<Sopp>;
    /// Writes `m0` to the thread trace.
    #[instruction(name = "s_ttracedata", opcode(GFX6 | GFX7 | GFX8 | GFX9 | GFX10 => 22, GFX11_UP => 58), reads(M0))]
    #[instruction(flags(side_effects), properties(SENDS))]
    pub type STtracedata = Row<SoppBare>;
    /// Writes the constant to the thread trace.
    #[instruction(name = "s_ttracedata_imm", opcode(GFX10 => 40, GFX11_UP => 59), flags(side_effects))]
    pub type STtracedataImm = Row<Sopp<Hex16>>;
}
