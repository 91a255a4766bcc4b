//! Which values an operand has, and which two have in common.

use crate::descriptor::OperandInfo;
use crate::operand::{Run, common_number};
use crate::{Accepts, Arch, Choice, Predicate, Target, Value};

/// How two values are compared.
#[derive(Clone, Copy)]
pub(super) enum Likeness {
    Same,
    /// They have one spelling, in which a tuple goes by its first register.
    Spelled,
    /// The first is the second with a minus before it, and is at most this.
    Negated(i128),
}

/// Whether the choices have a value in common which their operands do not exclude.
#[inline]
pub(super) const fn meet(choices: [&Choice; 2], excluded: [&[Value]; 2], likeness: Likeness) -> bool {
    let [a, b] = choices;
    if a.accepts as u8 != b.accepts as u8 {
        return false;
    }
    match (a.accepts, likeness) {
        (Accepts::Integers, _) => {}
        (_, Likeness::Negated(_)) => return false,
        (Accepts::Symbols, _) => return a.specifiers & b.specifiers != 0,
        (Accepts::Absent | Accepts::FrameSlots, _) => return matches!(likeness, Likeness::Same),
        (Accepts::Registers, _) => {
            let same_width =
                a.width == b.width || a.width == 0 || b.width == 0 || matches!(likeness, Likeness::Spelled);
            if a.file != b.file || a.part != b.part || !same_width {
                return false;
            }
        }
    }
    let (Some(x), Some(y)) = (a.values(), b.values()) else { return false };
    let (x, y, excluded) = match likeness {
        Likeness::Negated(most) => (x.within(i128::MIN / 2, most), y.negated(), [excluded[0], &[]]),
        _ => (Some(x), y, excluded),
    };
    matches!(x, Some(x) if matches!(x.meet(y), Some(both) if common_number(both, choices, excluded).is_some()))
}

/// Whether the operands may have a value in common on `on`.
#[inline]
pub(super) const fn overlap(a: &OperandInfo, b: &OperandInfo, likeness: Likeness, on: &Target) -> bool {
    each!(x in a.ty.choices => {
        each!(y in if x.when.holds(on) { b.ty.choices } else { &[] } => {
            if x.accepts as u8 == y.accepts as u8 && meet([x, y], [a.exclude, b.exclude], likeness) && y.when.holds(on) {
                return true;
            }
        });
    });
    false
}

/// Whether `b` reads a value of `a` above `i64::MAX` as the negative one with the same bits.
#[inline]
pub(super) const fn wraps(a: &OperandInfo, b: &OperandInfo, on: &Target) -> bool {
    each!(x in if a.ty.index.has_huge && !b.ty.index.has_huge { a.ty.choices } else { &[] } => {
        let (true, Some(run)) = (x.is_huge() && x.when.holds(on), x.values()) else { continue };
        let wrapped = Run { low: run.low - (1 << 64), high: run.high - (1 << 64), ..run };
        each!(y in b.ty.choices => {
            if matches!(y.accepts, Accepts::Integers) && y.when.holds(on) && matches!(y.values(), Some(own) if wrapped.meet(own).is_some()) {
                return true;
            }
        });
    });
    false
}

/// Whether `choice` has a value that `info` does not exclude.
#[inline]
pub(super) const fn has_value(info: &OperandInfo, choice: &Choice) -> bool {
    match choice.values() {
        Some(run) => matches!(info.exclude, []) || common_number(run, [choice; 2], [info.exclude, &[]]).is_some(),
        None => matches!(choice.accepts, Accepts::Symbols | Accepts::FrameSlots),
    }
}

/// Whether some choice takes `value` somewhere, and the operand does not exclude it.
#[inline]
pub(super) const fn covers(info: &OperandInfo, value: Value) -> bool {
    each!(choice in info.ty.choices => {
        if choice.covers(value) {
            return !info.excludes(value) && info.stray_marks(value) == 0;
        }
    });
    false
}

/// Whether, on some subtarget that passes both `gates`, the operand takes a value besides its implied one.
#[inline]
pub(super) const fn varies(arch: &Arch, info: &OperandInfo, gates: [&Predicate; 2]) -> bool {
    let [first, second] = gates;
    each!(at, choice in info.ty.choices => {
        let Some(Run { low, high, .. }) = choice.values() else { continue };
        let Some(value) = choice.value_at(low as i64) else { continue };
        if info.width.is_some() && value.is_absent() {
            continue;
        }
        let applies = [first, second, &info.requires, &choice.when];
        let is_other = low != high || info.default.is_some() && !info.is_default(value) || choice.width == 0 && info.width.is_none();
        if is_other && Predicate::satisfiable(&applies, arch.features, !0) {
            return true;
        }
        each!(earlier in info.ty.choices.split_at(at).0 => {
            let both = [first, second, &info.requires, &choice.when, &earlier.when];
            if !earlier.covers(value) && earlier.values().is_some() && Predicate::satisfiable(&both, arch.features, !0) {
                return true;
            }
        });
    });
    false
}
