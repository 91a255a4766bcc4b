//! What the two halves of a VOPD demand of each other.

use isa_core::{Context, Finding, Value, rule};

use base::VGPRS;
use base::feature::GFX12;

const fn vector(value: Value) -> Option<u32> {
    match value.reg() {
        Some(reg) if reg.is_in(VGPRS) && !reg.is_virtual() => Some(reg.index()),
        _ => None,
    }
}

const fn share_bank(x: Value, y: Value, banks: u32) -> bool {
    matches!((vector(x), vector(y)), (Some(x), Some(y)) if x % banks == y % banks)
}

/// Of the two results of a dual instruction, one is an even register and the other an odd one. The encoding has a low
/// bit only for the first.
#[rule(
    name = "amd-vopd-destinations",
    example(
        "gfx1100",
        "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v2, v5",
        "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v3, v5"
    )
)]
pub(crate) const fn destinations(vdst_x: Value, vdst_y: Value) -> Option<Finding> {
    Finding::new("one result must be even and the other odd").on("vdst_y").when(share_bank(vdst_x, vdst_y, 2))
}

/// A half's second and third sources. The register that follows a literal factor is the third.
const fn later_sources(factor: Value, src1: Value, kept: Value) -> (Value, Value) {
    if factor.is_absent() { (src1, kept) } else { (Value::ABSENT, src1) }
}

/// The halves of a dual instruction read their vector registers at once, so matching sources are in different banks:
/// the first two differ modulo 4, and the third modulo 2. On GFX12, two moves are exempt.
#[rule(
    name = "amd-vopd-banks",
    example(
        "gfx1100",
        "v_dual_mul_f32 v0, v4, v5 :: v_dual_add_f32 v1, v8, v6",
        "v_dual_mul_f32 v0, v4, v5 :: v_dual_add_f32 v1, v9, v6"
    )
)]
pub(crate) const fn banks(
    context: &Context<'_>,
    src0_x: Value,
    src1_x: Value,
    src0_y: Value,
    src1_y: Value,
) -> Option<Finding> {
    if context.has(GFX12) && src1_x.is_absent() && src1_y.is_absent() {
        return None;
    }
    let (second_x, third_x) = later_sources(context.get("factor_x"), src1_x, context.get("kept_x"));
    let (second_y, third_y) = later_sources(context.get("factor_y"), src1_y, context.get("kept_y"));
    if share_bank(src0_x, src0_y, 4) {
        Some(Finding::new("the first sources are in one bank: their numbers must differ modulo 4").on("src0_y"))
    } else if share_bank(second_x, second_y, 4) {
        Some(Finding::new("the second sources are in one bank: their numbers must differ modulo 4").on("src1_y"))
    } else {
        // Two accumulators are the results, which have their own rule.
        let is_new = !(third_x.same(context.get("kept_x")) && third_y.same(context.get("kept_y")));
        let addend = if context.get("factor_y").is_absent() { "vdst_y" } else { "src1_y" };
        let finding = Finding::new("the addends are in one bank: one must be even and the other odd");
        finding.on(addend).when(is_new && share_bank(third_x, third_y, 2))
    }
}
