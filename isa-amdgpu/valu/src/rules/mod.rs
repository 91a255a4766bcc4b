//! The rules of particular formats.

use isa_core::{Context, Finding, Value, rule};

use base::feature::{DPP_64BIT, GFX10_INSTS, GFX11_INSTS};
use base::operand::vector::dpp::DppCtrl;
use base::operand::vector::modifier::OpSelLayout;
use base::operand::{ABS, NEG};
use base::reg;

/// `op_sel` has a bit only for operands that can use their high half.
#[rule(
    name = "amd-op-sel",
    example(
        "gfx1200",
        "v_dot2_f16_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]",
        "v_dot2_f16_f16 v0, v1, v2, v3 op_sel:[0,0,1,0]"
    )
)]
pub const fn op_sel_bits(context: &Context<'_>, op_sel: Value) -> Option<Finding> {
    if !op_sel.is_set() {
        return None;
    }
    let Some(at) = context.descriptor().position("op_sel") else { return None };
    let allowed = OpSelLayout::of(context.descriptor().operands()[at].ty).allowed(context.target());
    let finding = Finding::new("`op_sel` chooses a half of an operand that is always used whole").at(at);
    finding.when(op_sel.int_or(0) & !allowed != 0)
}

/// Only floats can be negated or made absolute. From GFX11 on, the classes in a 16-bit test count as one.
#[rule(
    name = "amd-vop3-modifiers",
    example("gfx900", "v_cmp_class_f16_e64 vcc, v1, -v2", "v_cmp_class_f16_e64 vcc, -v1, v2")
)]
pub const fn class_marks(context: &Context<'_>, src1: Value) -> Option<Finding> {
    let is_marked = src1.has(NEG) || src1.has(ABS);
    Finding::new("the set of classes takes no modifier").on("src1").when(is_marked && !context.has(GFX11_INSTS))
}

/// Where DPP moves 64 bits at a time, the only pattern is `row_newbcast`.
#[rule(
    name = "amd-dpp-64bit",
    example("gfx90a", "v_ceil_f64_dpp v[2:3], v[4:5] row_shl:1", "v_ceil_f64_dpp v[2:3], v[4:5] row_newbcast:1")
)]
pub const fn dpp_64bit(context: &Context<'_>, vdst: Value, src0: Value, dpp_ctrl: Value) -> Option<Finding> {
    const fn is_wide(value: Value) -> bool {
        matches!(value.reg(), Some(reg) if reg.width() > 1)
    }
    let is_broken = context.has(DPP_64BIT) && (is_wide(vdst) || is_wide(src0)) && !DppCtrl::is_row_share(dpp_ctrl);
    Finding::new("has a 64-bit operand, so its only pattern is `row_newbcast`").on("dpp_ctrl").when(is_broken)
}

/// `v_div_scale` scales its first source, which must be the denominator (the second) or the numerator (the third).
/// Where one of the three is a constant, which a register may hold too, this is a warning.
#[rule(
    name = "amd-div-scale-sources",
    example("gfx900", "v_div_scale_f32 v1, vcc, v2, v3, v4", "v_div_scale_f32 v1, vcc, v3, v3, v4")
)]
pub const fn div_scale_sources(src0: Value, src1: Value, src2: Value) -> Option<Finding> {
    const fn is_physical(value: Value) -> bool {
        !matches!(value.reg(), Some(reg) if reg.is_virtual())
    }
    let (src0, src1, src2) = (src0.unmarked(), src1.unmarked(), src2.unmarked());
    let are_registers = src0.reg().is_some() && src1.reg().is_some() && src2.reg().is_some();
    // Before register allocation, a compiler often has such a constant in a register as well.
    let is_known = are_registers || is_physical(src0) && is_physical(src1) && is_physical(src2);
    let finding = Finding::new("the first source must be the same as the second or the third").on("src0");
    if are_registers { finding } else { finding.warning() }.when(is_known && !src0.same(src1) && !src0.same(src2))
}

/// Before GFX10, `v_writelane_b32` reads one scalar value. A lane number in `m0` does not count.
#[rule(name = "amd-writelane", example("gfx900", "v_writelane_b32 v1, s2, s3", "v_writelane_b32 v1, s2, m0"))]
pub const fn writelane(context: &Context<'_>, src0: Value, src1: Value) -> Option<Finding> {
    const fn uses_bus(value: Value) -> bool {
        matches!(value.reg(), Some(reg) if !reg.same(reg::M0.reg()) && !reg.same(reg::LDS_DIRECT.reg()))
    }
    let is_literal = matches!(context.descriptor().position("src0"), Some(at) if context.trailing(at).is_some());
    let is_broken = !context.has(GFX10_INSTS) && (uses_bus(src0) || is_literal) && uses_bus(src1) && !src0.same(src1);
    Finding::new("reads two scalar values; put the lane number in `m0`").on("src1").when(is_broken)
}
