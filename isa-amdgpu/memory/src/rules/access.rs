//! The rules that the encodings have in common.

use isa_core::{Context, Finding, Flags, Value, rule};

use base::feature::*;
use base::operand::CachePolicy;
use base::property::{ATOMIC, ON_BUFFER, ON_FLOATS};

/// Whether both are registers, and of different files.
const fn mix_files(a: Option<Value>, b: Option<Value>) -> bool {
    let (Some(a), Some(b)) = (a, b) else { return false };
    matches!((a.reg(), b.reg()), (Some(a), Some(b)) if a.file() != b.file())
}

/// The data operands and the result of one memory instruction are all vector registers or all accumulators, since one
/// bit of the encoding speaks for them all.
#[rule(name = "amd-agpr-same-file", example("gfx90a", "ds_write2_b32 v1, a2, v3", "ds_write2_b32 v1, a2, a3"))]
pub(crate) const fn same_file(
    vdst: Option<Value>,
    vdata: Option<Value>,
    data0: Option<Value>,
    data1: Option<Value>,
) -> Option<Finding> {
    let finding = Finding::new("the data and the result must be all vector registers or all accumulators");
    if mix_files(vdst, vdata) {
        Some(finding.on("vdata"))
    } else if mix_files(vdst, data0) {
        Some(finding.on("data0"))
    } else {
        finding.on("data1").when(mix_files(data0, data1))
    }
}

/// An atomic has a result exactly if its return bit is set: `glc`, `sc0` on gfx942, or `th:TH_ATOMIC_RETURN` on GFX12.
#[rule(
    name = "amd-atomic-return",
    example("gfx900", "flat_atomic_add v1, v[2:3], v4", "flat_atomic_add v1, v[2:3], v4 glc")
)]
pub(crate) const fn atomic_return(returns: Value, cache: Value) -> Option<Finding> {
    match (returns.int(), cache.int_or(0) & 1) {
        (Some(1), 0) => Some(Finding::new("has a result, so it needs the return bit (glc, sc0 or TH_ATOMIC_RETURN)")),
        (Some(0), 1) => Some(Finding::new("has the return bit set, but no result").on("cache")),
        _ => None,
    }
}

/// An atomic has fewer cache policies than other accesses: no `scc` for floats on gfx90a, no `dlc` for buffers on
/// GFX10, and on GFX12 not the hint that would mean bypassing the caches at the scope of the system.
#[rule(
    name = "amd-cache-policy",
    example("gfx90a", "flat_atomic_add_f64 v[2:3], v[4:5] scc", "flat_atomic_add_x2 v[2:3], v[4:5] scc")
)]
pub(crate) const fn atomic_policy(context: &Context<'_>, cache: Value) -> Option<Finding> {
    const BYPASS: u8 = CachePolicy::SCOPE_SYS.0 | CachePolicy::TH_ATOMIC_NT.0 | CachePolicy::TH_ATOMIC_RETURN.0;
    let (bits, is_gfx90a) = (cache.int_or(0), context.has(GFX90A_INSTS) && !context.has(GFX940_INSTS));
    let message = if !context.is(ATOMIC) {
        return None;
    } else if is_gfx90a && context.is(ON_FLOATS) && bits & CachePolicy::SCC.0 as i64 != 0 {
        "an atomic on floats has no `scc`"
    } else if context.has(GFX10) && context.is(ON_BUFFER) && bits & CachePolicy::DLC.0 as i64 != 0 {
        "an atomic on a buffer has no `dlc` on GFX10"
    } else if context.has(GFX12) && bits == BYPASS as i64 {
        "`TH_ATOMIC_NT_RETURN` does not go with `SCOPE_SYS`"
    } else {
        return None;
    };
    Some(Finding::new(message).on("cache"))
}

/// On GFX12, the temporal hint is one that has a meaning for the kind of access: a load has no hint 7, and an atomic
/// neither 5 nor 7.
#[rule(name = "amd-cache-policy")]
pub(crate) const fn known_hint(context: &Context<'_>, cache: Value) -> Option<Finding> {
    let hint = cache.int_or(0) & 7;
    let is_reserved = if context.is(ATOMIC) {
        hint & 5 == 5
    } else {
        hint == 7 && !context.descriptor().flags().contains(Flags::STORE)
    };
    Finding::new("the temporal hint {} is reserved").with(hint).on("cache").when(is_reserved && context.has(GFX12))
}
