//! Where we are known to differ from `llvm-mc`. Nothing else may differ.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// LLVM encodes a line that breaks this rule of ours.
    WeRefuse(&'static str),
    LlvmRefuses,
    OtherBytes,
}
use Difference::{LlvmRefuses, OtherBytes, WeRefuse};

const RANGE: Difference = WeRefuse("immediate-range");
const ALIGNMENT: Difference = WeRefuse("immediate-alignment");

/// The instructions whose modifiers are lists, with a bit for each operand.
const PACKED: &str = "^v_pk_|^v_dot|_mix|^v_interp_|^v_mfma_|^v_wmma_|^v_swmmac_|^v_cvt_scalef32_|^v_cvt_sr_";

/// An inline constant as a source, with any modifiers.
const CONSTANT: &str =
    ".0|.5|, 0|, 1|, 2|, 3|, 4|, 5|, 6|, -1|, -2|, -3|, -4|, -5|, -6|, -7|, -8|, -9|, 7|, 8|, 9|neg(";

/// The start of the subtarget's name, the difference, and the words that the line has. `|` separates alternatives.
const EXPLAINED: &[(&str, Difference, &[&str])] = &[
    // These are ratified, and LLVM 22 does not have them.
    ("rv", LlvmRefuses, &["fcvt.h.q |fcvt.q.h "]),
    // LLVM drops the bits that do not fit.
    ("gfx", RANGE, &["buffer_", " offset:4096"]),
    ("gfx", RANGE, &["image_", " dmask:0x10| dmask:-0x1"]),
    ("gfx", RANGE, &["_mask:0x10|_mask:-0x1| fi:-1| fi:2| bitop3:-1| bitop3:0x100"]),
    ("gfx", RANGE, &["^s_", " 0x10000$| -0x8001$| 65536$| -32769$"]),
    ("gfx", RANGE, &["^s_atc_probe|^s_prefetch|^s_buffer_prefetch", " -1,| 32,| 0x80,| -1$| 32$"]),
    ("gfx", RANGE, &["^s_setreg_imm32_b32", " -0x80000001$| 0x100000000$"]),
    ("gfx1", RANGE, &["^s_sendmsg_rtn", " 256$| 65535$| -1$"]),
    ("gfx950", RANGE, &["^v_cvt_scalef32_", " 0x"]),
    ("gfx12", RANGE, &["^v_ldexp_f16_e64", "0x"]),
    ("gfx12", ALIGNMENT, &["^v_ldexp_f16_e64", "0x"]),
    // LLVM drops a modifier that has no bit.
    ("gfx", RANGE, &[PACKED, " op_sel:[| op_sel_hi:[| neg_lo:[| neg_hi:[| neg:["]),
    ("gfx1", ALIGNMENT, &[PACKED, " neg_lo:[| neg_hi:["]),
    ("gfx1", WeRefuse("amd-op-sel"), &["^v_cmp", " op_sel:["]),
    ("gfx6", WeRefuse("operand-unavailable"), &["^v_div_scale", " clamp"]),
    ("gfx7", WeRefuse("operand-unavailable"), &["^v_div_scale", " clamp"]),
    ("gfx9", RANGE, &["^buffer_wbl2|^buffer_inv", " nt"]),
    ("gfx90a", WeRefuse("amd-cache-policy"), &["_atomic_", " scc"]),
    ("gfx10", WeRefuse("amd-cache-policy"), &["^buffer_atomic_", " dlc"]),
    // LLVM gives a literal's code to an encoding that has no room for one.
    ("gfx1", RANGE, &["^v_fma_mix", "_dpp", "0x"]),
    ("gfx1", ALIGNMENT, &["^v_fma_mix", "_dpp", "0x"]),
    // Only LLVM's machine verifier has the first two rules, and its assembler has the third only before GFX12.
    ("gfx", WeRefuse("amd-div-scale-sources"), &[]),
    ("gfx803", WeRefuse("amd-scalar-store-offset"), &[]),
    ("gfx12", WeRefuse("amd-atomic-return"), &["^flat_atomic|^global_atomic", "_RETURN"]),
    // LLVM takes these registers, and gives them a code that means something else or nothing.
    ("gfx", WeRefuse("register-class"), &["^v_|^s_get_barrier_state", " src_"]),
    ("gfx1", WeRefuse("register-class"), &["^scratch_|^s_barrier_|^s_get_barrier_state|_addtid", " null"]),
    // The encoding holds these, and LLVM's assembler does not take them.
    ("gfx6", LlvmRefuses, &["^v_cvt_f32_f16_e64", CONSTANT]),
    ("gfx7", LlvmRefuses, &["^v_cvt_f32_f16_e64", CONSTANT]),
    ("gfx", LlvmRefuses, &["_sdwa |_e64_dpp |^v_wmma_", "0.15915494"]),
    ("gfx1", LlvmRefuses, &["^image_sample", " off, "]),
    ("gfx1", LlvmRefuses, &["^v_dual_", "v_dual_cndmask_b32", "vcc_lo"]),
    ("gfx11", LlvmRefuses, &["^v_cmpx_", "_f16_e64_dpp", " op_sel:["]),
    ("gfx11", LlvmRefuses, &["^v_mov_b16_e32", "."]),
    ("gfx12", LlvmRefuses, &["^s_load_b96 ttmp|^s_buffer_load_b96 ttmp"]),
    ("gfx9", LlvmRefuses, &["^global_atomic_", "_f32 a|_f16 a|_bf16 a", " sc0"]),
    // LLVM makes a 16-bit integer inline if its bits are those of an inline constant of another type.
    ("gfx1", OtherBytes, &["^v_ldexp_f16_e64|_class_f16_e64|^v_cvt_pk_f32_fp8|^v_cvt_pk_f32_bf8", " 0x"]),
    // LLVM takes these and leaves them out of the bytes; we encode what is written.
    ("gfx", OtherBytes, &["^s_setreg_imm32_b32", "."]),
    ("gfx9", OtherBytes, &["_atomic_", "_f64 a", " sc1"]),
];

/// `^` and `$` stand for the ends of the line.
pub fn is_explained(machine: &str, difference: Difference, line: &str) -> bool {
    let line = format!("^{line}$");
    let has = |choices: &&str| choices.split('|').any(|word| line.contains(word));
    EXPLAINED.iter().any(|(on, kind, words)| machine.starts_with(on) && *kind == difference && words.iter().all(has))
}
