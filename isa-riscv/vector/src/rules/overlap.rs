//! What is illegal under every `vtype`. The smallest groups are one register, so these compare first registers.

use isa_core::{Context, Finding, Value, rule};

use super::shape::{Role, SINGLE_RESULT, WIDE_RESULT, Width, fields};

/// Whether both are there, and are the same register.
const fn coincide(a: Option<Value>, b: Option<Value>) -> bool {
    matches!((a, b), (Some(a), Some(b)) if a.reg().is_some() && a.same(b))
}

const fn physical_index(value: Option<Value>) -> Option<u32> {
    match value {
        Some(value) => match value.reg() {
            Some(reg) if !reg.is_virtual() => Some(reg.index()),
            _ => None,
        },
        None => None,
    }
}

/// An instruction that reads its mask or carries from `v0` does not write `v0`, unless its result is a comparison, a
/// carry or a reduction.
#[rule(name = "vector-mask-overlap", example("rv64gcv", "vadd.vv v0, v8, v12, v0.t", "vadd.vv v4, v8, v12, v0.t"))]
pub const fn mask_overlap(context: &Context<'_>, vd: Value, vm: Value) -> Option<Finding> {
    let broken = coincide(Some(vd), Some(vm)) && Role::Mask.is_apart(context);
    Finding::new("the result must not be v0, which holds the mask").on("vd").when(broken)
}

/// A result does not start at an input with narrower elements, nor overlap an input that is read out of order: those
/// of slides up, gathers, `vcompress`, `viota`, the set-first instructions and some cryptographic ones, and the offsets
/// of a segment load.
#[rule(name = "vector-source-overlap", example("rv64gcv", "vwadd.vv v8, v8, v12", "vwadd.vv v4, v8, v12"))]
pub const fn source_overlap(
    context: &Context<'_>,
    vd: Value,
    vs2: Option<Value>,
    vs1: Option<Value>,
) -> Option<Finding> {
    if coincide(Some(vd), vs2)
        && let Some(finding) = same_as_result(context, Role::Vs2)
    {
        return Some(finding.on("vs2"));
    }
    if coincide(Some(vd), vs1)
        && let Some(finding) = same_as_result(context, Role::Vs1)
    {
        return Some(finding.on("vs1"));
    }
    let (Some(first), Some(offsets)) = (physical_index(Some(vd)), physical_index(vs2)) else { return None };
    let broken = fields(context) > 1 && offsets.wrapping_sub(first) < fields(context);
    Finding::new("the offsets must not be among the {} fields that are loaded")
        .with(fields(context) as i64)
        .on("vs2")
        .warning()
        .when(broken)
}

const fn same_as_result(context: &Context<'_>, input: Role) -> Option<Finding> {
    if input.is_apart(context) {
        return Some(Finding::new("the result must not overlap this input"));
    }
    let widths = (Role::Data.width(context), input.width(context));
    let widens = matches!(widths, (Width::Scaled(result), Width::Scaled(input)) if result > input);
    let finding = Finding::new("the result must not start at an input with narrower elements");
    // LLVM lets the extending instructions pass.
    if context.is(WIDE_RESULT) { finding } else { finding.warning() }.when(widens && !context.is(SINGLE_RESULT))
}

/// One instruction does not read a register with two element widths. A mask has elements of one bit.
#[rule(name = "vector-two-widths", warning, example("rv64gcv", "vwadd.wv v2, v8, v8", "vwadd.wv v2, v8, v10"))]
pub const fn one_width(
    context: &Context<'_>,
    vs3: Option<Value>,
    vs2: Option<Value>,
    vs1: Option<Value>,
    vm: Option<Value>,
) -> Option<Finding> {
    let operand = if coincide(vs3, vm) {
        "vs3"
    } else if coincide(vs2, vm) && Role::Vs2.width(context).always_differs(Width::Mask) {
        "vs2"
    } else if coincide(vs1, vm) && Role::Vs1.width(context).always_differs(Width::Mask)
        || coincide(vs1, vs2) && Role::Vs1.width(context).always_differs(Role::Vs2.width(context))
    {
        "vs1"
    } else {
        return None;
    };
    Some(Finding::new("reads this register with two element widths").on(operand))
}

/// The fields of a segment load or store end at or before `v31`.
#[rule(name = "vector-segment-fits", warning, example("rv64gcv", "vlseg8e8.v v25, (a0)", "vlseg8e8.v v24, (a0)"))]
pub const fn segment_fits(context: &Context<'_>, vd: Option<Value>, vs3: Option<Value>) -> Option<Finding> {
    let Some(first) = physical_index(if vd.is_some() { vd } else { vs3 }) else { return None };
    let broken = first < 32 && first + fields(context) > 32;
    Finding::new("its {} fields run past v31").with(fields(context) as i64).at(0).when(broken)
}
