//! The rules that every instruction of the vector unit obeys, whatever its format.

pub mod halves;

use isa_core::descriptor::Implicit;
use isa_core::{Context, Finding, Value, rule};

use crate::feature::GFX10_INSTS;
use crate::operand::Data;
use crate::property::{REVERSED, SHIFT64};
use crate::{AGPRS, VGPRS, reg};

/// The distinct scalar values that an instruction reads, up to one more than any may.
struct Bus {
    seen: [(Value, u32); 3],
    count: usize,
}

impl Bus {
    /// A literal that is read at two sizes takes two turns.
    #[inline]
    const fn read(&mut self, value: Value, bits: u32) {
        let mut at = 0;
        while at < self.count {
            if self.seen[at].0.same(value) && self.seen[at].1 == bits {
                return;
            }
            at += 1;
        }
        if self.count < self.seen.len() {
            self.seen[self.count] = (value, bits);
            self.count += 1;
        }
    }

    #[inline]
    const fn read_implicit(&mut self, mut all: &[Implicit], context: &Context<'_>) {
        while let [implicit, rest @ ..] = all {
            let is = implicit.reg;
            let is_usual = is.same(reg::EXEC.reg()) || is.same(reg::MODE.reg());
            let counts = !is_usual && (is.overlaps(reg::VCC.reg()) || is.same(reg::M0.reg()));
            if counts && !implicit.def && implicit.when.holds(context.target()) {
                self.read(implicit.reg.value(), 0);
            }
            all = rest;
        }
    }
}

/// An instruction of the vector unit reads at most one scalar value, or two from GFX10 on, since they all come over
/// one bus. 64-bit shifts read one everywhere.
///
/// Each distinct scalar register counts, as do a literal and an implied `vcc` or `m0`. Inline constants, `null` and
/// the implied `exec` are free.
#[rule(name = "amd-constant-bus", example("gfx900", "v_add_f32 v0, s1, s2", "v_add_f32 v0, s1, s1"))]
pub const fn constant_bus(context: &Context<'_>) -> Option<Finding> {
    let (descriptor, values) = (context.descriptor(), context.values());
    let limit = if context.has(GFX10_INSTS) && !context.is(SHIFT64) { 2 } else { 1 };
    let mut bus = Bus { seen: [(Value::ABSENT, 0); 3], count: 0 };
    bus.read_implicit(descriptor.form().implicit, context);
    bus.read_implicit(descriptor.definition().implicit, context);
    let implied = bus.count;

    let mut at = 0;
    while at < values.len()
        && let Some(info) = descriptor.operand(at)
    {
        match values[at].reg() {
            Some(reg) if info.def || reg.is_in(VGPRS) || reg.is_in(AGPRS) => {}
            Some(reg) if reg.same(reg::NULL.reg()) || reg.same(reg::LDS_DIRECT.reg()) => {}
            Some(reg) => bus.read(reg.value(), 0),
            None => {
                if !values[at].is_absent()
                    && let Some(data) = Data::of(info.ty)
                    && let Some(word) = context.trailing(at)
                {
                    bus.read(word, if data.registers() > 1 { 64 } else { 32 });
                }
            }
        }
        if bus.count > limit {
            let message = if implied == 0 {
                "reads {} scalar values (registers and literals), but the constant bus carries {}"
            } else {
                "reads {} scalar values, with the `vcc` or `m0` that it implies, but the constant bus carries {}"
            };
            return Some(Finding::new(message).with(bus.count as i64).with(limit as i64).at(at));
        }
        at += 1;
    }
    None
}

/// Only the first source may be `src_lds_direct`, and not in an operation that swaps its sources.
#[rule(
    name = "amd-lds-direct",
    example("gfx900", "v_subrev_f32 v0, src_lds_direct, v1", "v_sub_f32 v0, src_lds_direct, v1")
)]
pub const fn lds_direct(
    context: &Context<'_>,
    src0: Value,
    src1: Option<Value>,
    src2: Option<Value>,
) -> Option<Finding> {
    const fn is_lds(value: Option<Value>) -> bool {
        matches!(value, Some(value) if value.unmarked().same(reg::LDS_DIRECT.value()))
    }
    if is_lds(src1) || is_lds(src2) {
        let source = if is_lds(src1) { "src1" } else { "src2" };
        return Some(Finding::new("only the first source may be `src_lds_direct`").on(source));
    }
    let swapped = Finding::new("swaps its sources, so it cannot read `src_lds_direct`");
    swapped.on("src0").when(is_lds(Some(src0)) && context.is(REVERSED))
}
