//! SOPK: scalar operations with a 16-bit constant.

use crate::format::sopk::*;
use base::feature::*;
use base::operand::scalar::{BranchOffset, Hwreg, Signed16, Unsigned16};
use base::operand::*;
use base::property::{AWAITS_EXPORTS, AWAITS_LOADS, AWAITS_LOCAL, AWAITS_STORES, GETS_HARDWARE};
use base::reg::{EXEC, MODE, SCC};

base::instructions! {
    /// The scalar operations with a 16-bit constant.
    pub(crate) static SOPK;

    /// Loads a constant, extending its sign.
    #[instruction(name = "s_movk_i32", opcode = 0)]
    pub type SMovkI32 = Row<Sopk>;
    /// Does so if `scc` is set.
    #[instruction(name = "s_cmovk_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 2, GFX8 | GFX9 => 1), reads(SCC))]
    pub type SCmovkI32 = Row<Sopk>;
    /// Adds a constant, with signed overflow in `scc`.
    #[instruction(name = "s_addk_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 15, GFX8 | GFX9 => 14))]
    #[instruction(renamed(GFX12 => "s_addk_co_i32"), writes(SCC))]
    pub type SAddkI32 = Row<SopkTied>;
    /// Multiplies by a constant.
    #[instruction(name = "s_mulk_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 16, GFX8 | GFX9 => 15))]
    pub type SMulkI32 = Row<SopkTied>;

    /// `a == constant`, signed.
    #[instruction(name = "s_cmpk_eq_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 3, GFX8 | GFX9 => 2), writes(SCC))]
    pub type SCmpkEqI32 = Row<SopkSource<Signed16>>;
    /// `a != constant`, signed.
    #[instruction(name = "s_cmpk_lg_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 4, GFX8 | GFX9 => 3), writes(SCC))]
    pub type SCmpkLgI32 = Row<SopkSource<Signed16>>;
    /// `a > constant`, signed.
    #[instruction(name = "s_cmpk_gt_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 5, GFX8 | GFX9 => 4), writes(SCC))]
    pub type SCmpkGtI32 = Row<SopkSource<Signed16>>;
    /// `a >= constant`, signed.
    #[instruction(name = "s_cmpk_ge_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 6, GFX8 | GFX9 => 5), writes(SCC))]
    pub type SCmpkGeI32 = Row<SopkSource<Signed16>>;
    /// `a < constant`, signed.
    #[instruction(name = "s_cmpk_lt_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 7, GFX8 | GFX9 => 6), writes(SCC))]
    pub type SCmpkLtI32 = Row<SopkSource<Signed16>>;
    /// `a <= constant`, signed.
    #[instruction(name = "s_cmpk_le_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 8, GFX8 | GFX9 => 7), writes(SCC))]
    pub type SCmpkLeI32 = Row<SopkSource<Signed16>>;
    /// `a == constant`, unsigned.
    #[instruction(name = "s_cmpk_eq_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 9, GFX8 | GFX9 => 8), writes(SCC))]
    pub type SCmpkEqU32 = Row<SopkSource<Unsigned16>>;
    /// `a != constant`, unsigned.
    #[instruction(name = "s_cmpk_lg_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 10, GFX8 | GFX9 => 9), writes(SCC))]
    pub type SCmpkLgU32 = Row<SopkSource<Unsigned16>>;
    /// `a > constant`, unsigned.
    #[instruction(name = "s_cmpk_gt_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 11, GFX8 | GFX9 => 10), writes(SCC))]
    pub type SCmpkGtU32 = Row<SopkSource<Unsigned16>>;
    /// `a >= constant`, unsigned.
    #[instruction(name = "s_cmpk_ge_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 12, GFX8 | GFX9 => 11), writes(SCC))]
    pub type SCmpkGeU32 = Row<SopkSource<Unsigned16>>;
    /// `a < constant`, unsigned.
    #[instruction(name = "s_cmpk_lt_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 13, GFX8 | GFX9 => 12), writes(SCC))]
    pub type SCmpkLtU32 = Row<SopkSource<Unsigned16>>;
    /// `a <= constant`, unsigned.
    #[instruction(name = "s_cmpk_le_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 14, GFX8 | GFX9 => 13), writes(SCC))]
    pub type SCmpkLeU32 = Row<SopkSource<Unsigned16>>;

    /// Reads bits of a hardware register.
    #[instruction(name = "s_getreg_b32", opcode(GFX6 | GFX7 | GFX10 => 18, GFX8 | GFX9 | GFX11 | GFX12 => 17))]
    #[instruction(reads(MODE), flags(side_effects), properties(GETS_HARDWARE))]
    pub type SGetregB32 = Row<Sopk<Hwreg>>;
    /// Writes bits of a hardware register.
    #[instruction(name = "s_setreg_b32", opcode(GFX6 | GFX7 | GFX10 => 19, GFX8 | GFX9 | GFX11 | GFX12 => 18))]
    #[instruction(reads(MODE), writes(MODE), flags(side_effects))]
    #[instruction(llvm("S_SETREG_B32", "S_SETREG_B32_mode"))]
    pub type SSetregB32 = Row<SopkSet>;
    /// Writes a literal to bits of a hardware register.
    #[instruction(name = "s_setreg_imm32_b32", opcode(GFX6 | GFX7 | GFX10 => 21, GFX8 | GFX9 => 20, GFX11_UP => 19))]
    #[instruction(reads(MODE), writes(MODE), flags(side_effects))]
    #[instruction(llvm("S_SETREG_IMM32_B32", "S_SETREG_IMM32_B32_mode"))]
    pub type SSetregImm32B32 = Row<SopkSetLiteral>;

    /// Calls a label, and gives the address to return to.
    #[instruction(name = "s_call_b64", opcode(GFX9 => 21, GFX10 => 22, GFX11_UP => 20), flags(call))]
    pub type SCallB64 = Row<Sopk<BranchOffset, B64>>;
    /// Splits the lanes by a mask, some to go to a label.
    #[instruction(name = "s_cbranch_i_fork", opcode(GFX6 | GFX7 => 17, GFX8 | GFX9 => 16), flags(side_effects))]
    pub type SCbranchIFork = Row<SopkSource<BranchOffset, B64>>;
    /// Starts a stretch that runs once for each half of the wave.
    #[instruction(name = "s_subvector_loop_begin", opcode(GFX10 => 27, GFX11 => 22), reads(EXEC), writes(EXEC))]
    #[instruction(flags(branch, conditional))]
    pub type SSubvectorLoopBegin = Row<SopkLoop>;
    /// Ends that stretch.
    #[instruction(name = "s_subvector_loop_end", opcode(GFX10 => 28, GFX11 => 23), reads(EXEC), writes(EXEC))]
    #[instruction(flags(branch, conditional))]
    pub type SSubvectorLoopEnd = Row<SopkLoop>;
    /// Does nothing, and tells tools what the program is for.
    #[instruction(name = "s_version", opcode(GFX10_UP => 1))]
    pub type SVersion = Row<SopkVersion>;

    /// Waits for vector stores.
    #[instruction(name = "s_waitcnt_vscnt", opcode(GFX10 => 23, GFX11 => 24), flags(load, store, side_effects))]
    #[instruction(properties(AWAITS_STORES))]
    pub type SWaitcntVscnt = Row<SopkWait>;
    /// Waits for vector loads.
    #[instruction(name = "s_waitcnt_vmcnt", opcode(GFX10 => 24, GFX11 => 25), flags(load, store, side_effects))]
    #[instruction(properties(AWAITS_LOADS))]
    pub type SWaitcntVmcnt = Row<SopkWait>;
    /// Waits for exports.
    #[instruction(name = "s_waitcnt_expcnt", opcode(GFX10 => 25, GFX11 => 26), flags(load, store, side_effects))]
    #[instruction(properties(AWAITS_EXPORTS))]
    pub type SWaitcntExpcnt = Row<SopkWait>;
    /// Waits for the data shares, scalar loads and messages.
    #[instruction(name = "s_waitcnt_lgkmcnt", opcode(GFX10 => 26, GFX11 => 27), flags(load, store, side_effects))]
    #[instruction(properties(AWAITS_LOCAL))]
    pub type SWaitcntLgkmcnt = Row<SopkWait>;
}
