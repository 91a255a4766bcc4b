//! The rules on the widths and groups of elements, under a known `vtype`. Sizes are base-two logarithms.

use isa_core::{Context, Finding, Rule};

use super::exact::{Checked, demand};
use super::setting::least_length;
use super::shape::{
    FLOAT_ELEMENTS, GROUPS_OF_4, GROUPS_OF_8, HIGH_PRODUCT, MINIMAL_HALF, NARROW_INTEGERS, ONLY_SEW_16, ONLY_SEW_32,
    ONLY_SEW_64, SHA2_WORDS, WIDE_INTEGERS, WIDE_RESULT, WIDE_VS2,
};
use base::feature::{V, ZVE64D, ZVFH, ZVFHMIN, ZVKNHB};

pub(super) static WIDTH: Rule = Rule::new(
    "vector-element-width",
    "The instruction exists at the SEW in force. Floats have a width that the subtarget has, bfloat16 and the \
     cryptographic instructions each have their own, and `vmulh` and `vsmul` take 64 bits only with V itself.",
)
.example(
    "rv64gcv",
    "vsetvli t0, a0, e16, m1, ta, ma\nvfadd.vv v1, v2, v3",
    "vsetvli t0, a0, e32, m1, ta, ma\nvfadd.vv v1, v2, v3",
);

pub(super) static GROUP: Rule = Rule::new(
    "vector-element-group",
    "A register group holds a whole element group of a cryptographic instruction, at the least VLEN that the \
     subtarget allows. On a core where it does not, the instruction traps.",
)
.warning()
.example(
    "rv64gcv_zvksh",
    "vsetvli t0, a0, e32, m1, ta, ma\nvsm3me.vv v2, v4, v6",
    "vsetvli t0, a0, e32, m2, ta, ma\nvsm3me.vv v2, v4, v6",
);

/// How many elements the instruction takes at a time.
pub const fn group_size(context: &Context<'_>) -> u32 {
    match () {
        () if context.is(GROUPS_OF_8) => 8,
        () if context.is(GROUPS_OF_4) => 4,
        () => 1,
    }
}

pub(super) fn check_width(context: &Context<'_>, sew: i8) -> Checked {
    for (property, only) in [(ONLY_SEW_16, 4), (ONLY_SEW_32, 5), (ONLY_SEW_64, 6)] {
        let finding = Finding::new("takes only elements of {} bits").with(1 << only);
        demand(sew == only || !context.is(property), &WIDTH, finding)?;
    }
    let finding = Finding::new("takes only elements of 32 bits, or with zvknhb of 64");
    demand(!context.is(SHA2_WORDS) || sew == 5 || sew == 6 && context.has(ZVKNHB), &WIDTH, finding)?;
    let finding = Finding::new("takes elements of 64 bits only with v");
    demand(!context.is(HIGH_PRODUCT) || sew < 6 || context.has(V), &WIDTH, finding)?;

    if context.is(FLOAT_ELEMENTS) && !context.is(NARROW_INTEGERS) {
        check_float(context, sew)?;
    }
    if context.is(FLOAT_ELEMENTS) && !context.is(WIDE_INTEGERS) && (context.is(WIDE_RESULT) || context.is(WIDE_VS2)) {
        check_float(context, sew + 1)?;
    }
    Ok(())
}

fn check_float(context: &Context<'_>, width: i8) -> Checked {
    let (exists, message) = match width {
        4 if context.is(MINIMAL_HALF) => (context.has(ZVFHMIN), "floats of {} bits need zvfhmin"),
        4 => (context.has(ZVFH), "floats of {} bits need zvfh"),
        6 => (context.has(ZVE64D), "floats of {} bits need zve64d"),
        _ => (width == 5, "there are no floats of {} bits"),
    };
    demand(exists, &WIDTH, Finding::new(message).with(1 << width))
}

pub(super) fn check_group(context: &Context<'_>, sew: i8, lmul: i8) -> Checked {
    let size = group_size(context);
    let finding = Finding::new("needs {} bits in a register group, which takes a greater LMUL or VLEN");
    demand(size == 1 || least_length(context, sew, lmul) >= size, &GROUP, finding.with(i64::from(size) << sew))
}
