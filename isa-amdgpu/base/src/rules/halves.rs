//! What `op_sel` has to do with register halves.

use isa_core::{Context, Finding, Half, Inst, Target, Value, rule};

use crate::VGPRS;
use crate::feature::{GFX11_INSTS, REAL_TRUE16};
use crate::operand::{OP_SEL as HIGH, OP_SEL_HI};
use crate::property::ONLY_HALVES;

/// The operands that the bits of `op_sel` stand for.
pub const SELECTED: [&str; 4] = ["src0", "src1", "src2", "vdst"];

const fn half(value: Value) -> Option<Half> {
    if let Some(reg) = value.reg() { reg.half() } else { None }
}

/// The bits of `op_sel` whose operand is a half, and those whose operand is a high one.
pub const fn halves(context: &Context<'_>) -> (i64, i64) {
    let (mut any, mut high, mut bit) = (0, 0, 0);
    while bit < SELECTED.len() && context.target().has(GFX11_INSTS) {
        if let Some(half) = half(context.get(SELECTED[bit])) {
            any |= 1 << bit;
            high |= (matches!(half, Half::High) as i64) << bit;
        }
        bit += 1;
    }
    (any, high)
}

/// The `op_sel` that the halves of the registers imply.
pub const fn infer_op_sel(context: &Context<'_>) -> Value {
    Value::from_int(halves(context).1)
}

/// VOP3 gives both halves of a register one code, and says in bit `BIT` of `op_sel` which is meant.
pub const fn restore_half<const BIT: usize>(context: &Context<'_>) -> Value {
    let value = context.get(SELECTED[BIT]);
    match value.reg() {
        Some(reg) if reg.half().is_some() && context.get("op_sel").int_or(0) >> BIT & 1 != 0 => {
            reg.with_half(Some(Half::High)).value().marked_like(value)
        }
        _ => value,
    }
}

/// The 16-bit vector registers of an instruction are either all halves (`v1.l`, `v1.h`) or all whole, and `op_sel`
/// agrees with the halves. `v_mov_b16` and `v_swap_b16` take only halves.
#[rule(
    name = "amd-true16",
    example(
        "gfx1100",
        "v_add_f16_e64 v1.l, v2.h, v3.l op_sel:[0,1,0]",
        "v_add_f16_e64 v1.l, v2.h, v3.l op_sel:[1,0,0]"
    )
)]
pub const fn true16(context: &Context<'_>, op_sel: Option<Value>) -> Option<Finding> {
    if !context.has(REAL_TRUE16) {
        return None;
    }
    let (values, mut at, mut has_half, mut whole) = (context.values(), 0, false, None);
    while at < values.len() {
        match values[at].reg() {
            Some(reg) if reg.half().is_some() => has_half = true,
            Some(reg) if reg.is_in(VGPRS) && whole.is_none() && takes_halves(context, at) => whole = Some(at),
            _ => {}
        }
        at += 1;
    }
    if !has_half {
        let Some(at) = whole else { return None };
        let finding = Finding::new("takes only halves, so this register needs `.l` or `.h`");
        return finding.at(at).when(context.is(ONLY_HALVES));
    }
    if let Some(at) = whole {
        return Some(Finding::new("names a half of one 16-bit register, so this one needs `.l` or `.h` too").at(at));
    }
    let (Some(op_sel), (any, high)) = (op_sel, halves(context)) else { return None };
    Finding::new("`op_sel` contradicts a register's `.l` or `.h`").on("op_sel").when(op_sel.int_or(0) & any != high)
}

/// The halves come within the first few choices of a type that has them.
const fn takes_halves(context: &Context<'_>, at: usize) -> bool {
    let Some(info) = context.descriptor().operand(at) else { return false };
    let mut choices = info.ty.choices();
    while let [choice, rest @ ..] = choices
        && choice.file == VGPRS.index()
    {
        if choice.half.is_some() {
            return true;
        }
        choices = rest;
    }
    false
}

/// Gathers `op_sel`, which LLVM keeps in the modifiers of the sources, and in the registers where they are halves.
pub fn read_op_sel(inst: &mut Inst, _: &str, _: &[Value], target: &Target) -> Option<Finding> {
    let mut bits = 0;
    for (bit, name) in [(0, SELECTED[0]), (1, SELECTED[1]), (2, SELECTED[2]), (2, "old")] {
        if let Some(value) = inst.get_mut(name) {
            // A half that is tied to the result has no bit of its own.
            let is_tied_half = name == "old" && half(*value).is_some();
            *value = value.marked(HIGH, value.has(HIGH) && !is_tied_half);
            bits |= i64::from(value.has(HIGH)) << bit | i64::from(bit == 0 && value.has(OP_SEL_HI)) << 3;
            *value = value.marked(HIGH, false).marked(OP_SEL_HI, false);
        }
    }
    let (any, high) = halves(&inst.context(target));
    *inst.get_mut("op_sel")? = Value::from_int(bits & !any | high);
    None
}
