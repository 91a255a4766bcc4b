//! Where we differ from `llvm-mc` on purpose. Nothing else may differ.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// LLVM encodes a line that breaks this rule of ours.
    WeRefuse(&'static str),
    LlvmRefuses,
    OtherBytes,
}
use Difference::{LlvmRefuses, OtherBytes, WeRefuse};

const RANGE: Difference = WeRefuse("immediate-range");

/// The start of the subtarget's name, the difference, and the words that the line has. `|` separates alternatives.
const EXPLAINED: &[(&str, Difference, &[&str])] = &[
    // These are ratified, and LLVM 22 does not have them.
    ("rv", LlvmRefuses, &["fcvt.h.q |fcvt.q.h "]),
    // LLVM drops the bits that do not fit.
    ("gfx", RANGE, &["buffer_", " offset:4096"]),
    ("gfx", RANGE, &["image_", " dmask:0x10| dmask:-0x1"]),
    ("gfx", RANGE, &["_mask:0x10|_mask:-0x1| fi:-1| fi:2| bitop3:-1"]),
    ("gfx", RANGE, &["^v_dot", " neg_hi:[0,0,0,1]| neg_lo:[0,0,0,1]"]),
    ("gfx", RANGE, &["^s_", " 0x10000$| -0x8001$| 65536$| -32769$"]),
    ("gfx", RANGE, &["^s_atc_probe|^s_prefetch|^s_buffer_prefetch", " -1,| 128,| -1$| 32$"]),
    // Only LLVM's machine verifier has these rules.
    ("gfx", WeRefuse("amd-div-scale-sources"), &[]),
    ("gfx803", WeRefuse("amd-scalar-store-offset"), &[]),
    // LLVM takes these registers, and gives them a code that means something else or nothing.
    ("gfx", WeRefuse("register-class"), &["^v_", " src_"]),
    ("gfx10", WeRefuse("register-class"), &["^scratch_", " null"]),
    // LLVM drops this `clamp`, which has no bit.
    ("gfx7", WeRefuse("operand-unavailable"), &["^v_div_scale", " clamp"]),
    // The encoding holds these constants, and LLVM's assembler does not take them.
    ("gfx7", LlvmRefuses, &["^v_cvt_f32_f16"]),
    ("gfx", LlvmRefuses, &["_i16_sdwa|_u16_sdwa|_b16_sdwa|^v_ldexp_f16_sdwa", "0.15915494"]),
    // LLVM makes this exponent inline if its bits are those of an inline half-precision float.
    ("gfx10", OtherBytes, &["^v_ldexp_f16_e64", " 0x"]),
    // LLVM takes these and leaves them out of the bytes; we encode what is written.
    ("gfx", OtherBytes, &["^s_setreg_imm32_b32", "."]),
    ("gfx10", OtherBytes, &["^buffer_atomic_", " dlc"]),
    ("gfx9", OtherBytes, &["_atomic_", "_f16 |_f32 |_f64 |_bf16 ", " scc| sc1"]),
];

/// `^` and `$` stand for the ends of the line.
pub fn is_explained(machine: &str, difference: Difference, line: &str) -> bool {
    let line = format!("^{line}$");
    let has = |choices: &&str| choices.split('|').any(|word| line.contains(word));
    EXPLAINED.iter().any(|(on, kind, words)| machine.starts_with(on) && *kind == difference && words.iter().all(has))
}
