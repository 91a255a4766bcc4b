//! SOPK: scalar operations with a 16-bit constant.

use crate::feature::*;
use crate::operand::*;
use crate::reg::{EXEC, MODE, SCC};
use crate::scalar::format::sopk::*;
use crate::scalar::operand::{BranchOffset, Hwreg, Signed16, Unsigned16};

instructions! {
    /// The scalar operations with a 16-bit constant.
    pub(crate) static SOPK;

    /// Loads a constant, extending its sign.
    #[instruction(name = "s_movk_i32", opcode = 0)]
    pub struct SMovkI32(pub Sopk);
    /// Does so if `scc` is set.
    #[instruction(name = "s_cmovk_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 2, GFX8 | GFX9 => 1), reads(SCC))]
    pub struct SCmovkI32(pub Sopk);
    /// Adds a constant, with signed overflow in `scc`.
    #[instruction(name = "s_addk_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 15, GFX8 | GFX9 => 14))]
    #[instruction(renamed(GFX12 => "s_addk_co_i32"), writes(SCC))]
    pub struct SAddkI32(pub SopkTied);
    /// Multiplies by a constant.
    #[instruction(name = "s_mulk_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 | GFX12 => 16, GFX8 | GFX9 => 15))]
    pub struct SMulkI32(pub SopkTied);

    /// `a == constant`, signed.
    #[instruction(name = "s_cmpk_eq_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 3, GFX8 | GFX9 => 2), writes(SCC))]
    pub struct SCmpkEqI32(pub SopkSource<Signed16>);
    /// `a != constant`, signed.
    #[instruction(name = "s_cmpk_lg_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 4, GFX8 | GFX9 => 3), writes(SCC))]
    pub struct SCmpkLgI32(pub SopkSource<Signed16>);
    /// `a > constant`, signed.
    #[instruction(name = "s_cmpk_gt_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 5, GFX8 | GFX9 => 4), writes(SCC))]
    pub struct SCmpkGtI32(pub SopkSource<Signed16>);
    /// `a >= constant`, signed.
    #[instruction(name = "s_cmpk_ge_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 6, GFX8 | GFX9 => 5), writes(SCC))]
    pub struct SCmpkGeI32(pub SopkSource<Signed16>);
    /// `a < constant`, signed.
    #[instruction(name = "s_cmpk_lt_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 7, GFX8 | GFX9 => 6), writes(SCC))]
    pub struct SCmpkLtI32(pub SopkSource<Signed16>);
    /// `a <= constant`, signed.
    #[instruction(name = "s_cmpk_le_i32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 8, GFX8 | GFX9 => 7), writes(SCC))]
    pub struct SCmpkLeI32(pub SopkSource<Signed16>);
    /// `a == constant`, unsigned.
    #[instruction(name = "s_cmpk_eq_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 9, GFX8 | GFX9 => 8), writes(SCC))]
    pub struct SCmpkEqU32(pub SopkSource<Unsigned16>);
    /// `a != constant`, unsigned.
    #[instruction(name = "s_cmpk_lg_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 10, GFX8 | GFX9 => 9), writes(SCC))]
    pub struct SCmpkLgU32(pub SopkSource<Unsigned16>);
    /// `a > constant`, unsigned.
    #[instruction(name = "s_cmpk_gt_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 11, GFX8 | GFX9 => 10), writes(SCC))]
    pub struct SCmpkGtU32(pub SopkSource<Unsigned16>);
    /// `a >= constant`, unsigned.
    #[instruction(name = "s_cmpk_ge_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 12, GFX8 | GFX9 => 11), writes(SCC))]
    pub struct SCmpkGeU32(pub SopkSource<Unsigned16>);
    /// `a < constant`, unsigned.
    #[instruction(name = "s_cmpk_lt_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 13, GFX8 | GFX9 => 12), writes(SCC))]
    pub struct SCmpkLtU32(pub SopkSource<Unsigned16>);
    /// `a <= constant`, unsigned.
    #[instruction(name = "s_cmpk_le_u32", opcode(GFX6 | GFX7 | GFX10 | GFX11 => 14, GFX8 | GFX9 => 13), writes(SCC))]
    pub struct SCmpkLeU32(pub SopkSource<Unsigned16>);

    /// Reads bits of a hardware register.
    #[instruction(name = "s_getreg_b32", opcode(GFX6 | GFX7 | GFX10 => 18, GFX8 | GFX9 | GFX11 | GFX12 => 17))]
    #[instruction(reads(MODE), flags(side_effects))]
    pub struct SGetregB32(pub Sopk<Hwreg>);
    /// Writes bits of a hardware register.
    #[instruction(name = "s_setreg_b32", opcode(GFX6 | GFX7 | GFX10 => 19, GFX8 | GFX9 | GFX11 | GFX12 => 18))]
    #[instruction(reads(MODE), writes(MODE), flags(side_effects))]
    #[instruction(llvm("S_SETREG_B32", "S_SETREG_B32_mode"))]
    pub struct SSetregB32(pub SopkSet);
    /// Writes a literal to bits of a hardware register.
    #[instruction(name = "s_setreg_imm32_b32", opcode(GFX6 | GFX7 | GFX10 => 21, GFX8 | GFX9 => 20, GFX11_UP => 19))]
    #[instruction(reads(MODE), writes(MODE), flags(side_effects))]
    #[instruction(llvm("S_SETREG_IMM32_B32", "S_SETREG_IMM32_B32_mode"))]
    pub struct SSetregImm32B32(pub SopkSetLiteral);

    /// Calls a label, and gives the address to return to.
    #[instruction(name = "s_call_b64", opcode(GFX9 => 21, GFX10 => 22, GFX11_UP => 20), flags(call))]
    pub struct SCallB64(pub Sopk<BranchOffset, B64>);
    /// Splits the lanes by a mask, some to go to a label.
    #[instruction(name = "s_cbranch_i_fork", opcode(GFX6 | GFX7 => 17, GFX8 | GFX9 => 16), flags(side_effects))]
    pub struct SCbranchIFork(pub SopkSource<BranchOffset, B64>);
    /// Starts a stretch that runs once for each half of the wave.
    #[instruction(name = "s_subvector_loop_begin", opcode(GFX10 => 27, GFX11 => 22), reads(EXEC), writes(EXEC))]
    #[instruction(flags(branch, conditional))]
    pub struct SSubvectorLoopBegin(pub SopkLoop);
    /// Ends that stretch.
    #[instruction(name = "s_subvector_loop_end", opcode(GFX10 => 28, GFX11 => 23), reads(EXEC), writes(EXEC))]
    #[instruction(flags(branch, conditional))]
    pub struct SSubvectorLoopEnd(pub SopkLoop);
    /// Does nothing, and tells tools what the program is for.
    #[instruction(name = "s_version", opcode(GFX10_UP => 1))]
    pub struct SVersion(pub SopkVersion);

    /// Waits for vector stores.
    #[instruction(name = "s_waitcnt_vscnt", opcode(GFX10 => 23, GFX11 => 24), flags(load, store, side_effects))]
    pub struct SWaitcntVscnt(pub SopkWait);
    /// Waits for vector loads.
    #[instruction(name = "s_waitcnt_vmcnt", opcode(GFX10 => 24, GFX11 => 25), flags(load, store, side_effects))]
    pub struct SWaitcntVmcnt(pub SopkWait);
    /// Waits for exports.
    #[instruction(name = "s_waitcnt_expcnt", opcode(GFX10 => 25, GFX11 => 26), flags(load, store, side_effects))]
    pub struct SWaitcntExpcnt(pub SopkWait);
    /// Waits for the data shares, scalar loads and messages.
    #[instruction(name = "s_waitcnt_lgkmcnt", opcode(GFX10 => 26, GFX11 => 27), flags(load, store, side_effects))]
    pub struct SWaitcntLgkmcnt(pub SopkWait);
}
