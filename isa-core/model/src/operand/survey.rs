//! What can be wrong with an operand type, as far as that does not depend on its architecture or its place.
//!
//! It is worked out once, when the type is made, so that the checks of each operand need only read the outcome.

use super::Run;
use crate::key::{Seen, caseless_hash, same_caseless};
use crate::{Accepts, Choice, FeatureTable, Predicate, Style, Value};

const MOST_SUSPECTS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Survey {
    /// Whether each choice is well formed, lies within its file, and agrees with the others on the two ids below.
    pub is_regular: bool,
    /// Identify the architecture of its registers and the table of its features, or are 0.
    pub arch: u16,
    pub table: u16,
    pub greatest_specifier: u8,
    /// Whether each value has a name of its own, if the style goes by names.
    pub is_named: bool,
    /// The pairs of choices that may give two values one code. If they are too many to list, any pair may. The compiler
    /// walks a flat array in one step.
    suspects: [u8; 2 * MOST_SUSPECTS],
    suspect_count: u8,
}

impl Survey {
    #[inline]
    pub const fn new(choices: &[Choice], style: Style) -> Self {
        let (is_named, suspects) = (is_named(choices, style), [0; 2 * MOST_SUSPECTS]);
        let mut survey =
            Self { is_regular: true, arch: 0, table: 0, greatest_specifier: 0, is_named, suspects, suspect_count: 0 };
        // A bit for each code so far, with all from 1,023 on and all below 0 in one.
        let (mut taken, mut has_trailing) = ([0_u128; 8], false);
        each!(at, choice in choices => {
            let is_simple = matches!(choice, Choice { is_dense: false, trailing: 0, width: 1, half: None, specifiers: 0, .. });
            let is_register = matches!(choice.accepts, Accepts::Registers);
            survey.is_regular &= choice.min <= choice.max && choice.width != 0 && (!is_register || choice.is_in_file);
            if !is_simple || matches!(choice.accepts, Accepts::Symbols) {
                survey.is_regular &= malformed(choice).is_none() && word_fit(choice).is_none();
                if choice.specifiers >> survey.greatest_specifier > 1 {
                    survey.greatest_specifier = choice.specifiers.ilog2() as u8;
                }
            }
            survey.is_regular &= (choice.arch == 0 || survey.arch == 0 || choice.arch == survey.arch)
                && (choice.when.table == 0 || survey.table == 0 || choice.when.table == survey.table);
            (survey.arch, survey.table) = (survey.arch | choice.arch, survey.table | choice.when.table);
            if matches!(choices, [_]) || choice.accepts as u8 > Accepts::Integers as u8 {
                continue;
            }
            let (low, high) = code_bounds(choice);
            let (mut low, high, mut is_taken) = (if low < 0 { 0 } else if low > 1023 { 1023 } else { low }, if low < 0 || high > 1023 { 1023 } else { high }, false);
            while low <= high {
                let end = if high < low | 127 { high } else { low | 127 };
                let bits = u128::MAX >> (127 - (end - low)) << (low % 128);
                is_taken |= taken[low as usize / 128] & bits != 0;
                taken[low as usize / 128] |= bits;
                low = end + 1;
            }
            has_trailing |= choice.trailing != 0;
            if is_taken && (has_trailing || !choice.is_synonym) && survey.suspect_count != u8::MAX {
                survey.suspect(choices, at);
            }
        });
        survey
    }

    /// Notes the choices before the one at `at` that may collide with it.
    #[inline]
    const fn suspect(&mut self, choices: &[Choice], at: usize) {
        let (b, (low, high)) = (&choices[at], code_bounds(&choices[at]));
        each!(earlier, a in choices.split_at(at).0 => {
            // Where a negative code lies depends on the size of the field.
            let is_signed = a.code < 0 || low < 0;
            if !is_signed && a.code as i128 > high || a.when.may & b.when.may == 0 || !is_signed && code_bounds(a).1 < low {
                continue;
            }
            if can_collide(a, b)
                && (is_signed || collision(a, b, 64).is_some())
                && Predicate::satisfiable(&[&a.when, &b.when], &FeatureTable::EMPTY, !0)
            {
                if self.suspect_count as usize == MOST_SUSPECTS || at > u8::MAX as usize {
                    self.suspect_count = u8::MAX;
                    return;
                }
                let next = 2 * self.suspect_count as usize;
                (self.suspects[next], self.suspects[next + 1]) = (earlier as u8, at as u8);
                self.suspect_count += 1;
            }
        });
    }

    /// The positions of the pairs of choices that may collide, unless any may.
    #[inline]
    pub const fn suspects(&self) -> Option<&[[u8; 2]]> {
        if self.suspect_count == u8::MAX {
            None
        } else {
            Some(self.suspects.split_at(2 * self.suspect_count as usize).0.as_chunks().0)
        }
    }
}

/// No code of `choice` lies outside these.
#[inline]
const fn code_bounds(choice: &Choice) -> (i128, i128) {
    let span = if choice.trailing != 0 || choice.min > choice.max {
        0
    } else {
        (choice.max as i128 - choice.min as i128) >> choice.shift
    };
    (choice.code as i128, choice.code as i128 + span)
}

/// What is wrong with a choice by itself, in words that follow "a choice".
#[inline]
pub(crate) const fn malformed(choice: &Choice) -> Option<&'static str> {
    let origin = if choice.descending { choice.max } else { choice.min };
    Some(if choice.min > choice.max {
        "is empty; put the lower end first"
    } else if choice.shift > choice.align_log2 || choice.is_dense && choice.shift == 0 && choice.align_log2 > 0 {
        "has `dense` before its last `align`, so its codes do not follow its values; put `dense` last"
    } else if choice.shift > 0 && choice.trailing == 0 && origin & ((1 << choice.shift) - 1) != 0 {
        "is `dense`, but counts its codes from an end that is not aligned; move that end to a multiple of `align`"
    } else if !matches!(choice.accepts, Accepts::Registers) && (choice.width != 1 || matches!(choice.half, Some(_))) {
        "has a `width` or `half`, which only registers can have; remove that"
    } else if choice.width > 1 && matches!(choice.half, Some(_)) {
        "has both a `width` and a `half`, but only one register has halves; remove one"
    } else if choice.trailing != 0 && !matches!(choice.accepts, Accepts::Integers | Accepts::Symbols) {
        "is `trailing`, but only integers and symbols can be; give it a `code`"
    } else if choice.trailing != 0 && choice.code < 0 {
        "selects the trailing word with a negative code; give the code's bits as a number from 0"
    } else if matches!(choice.accepts, Accepts::Symbols) && choice.specifiers == 0 {
        "takes no specifier, and so no symbol; add `Specifier::NONE` for the bare one"
    } else {
        return None;
    })
}

/// How the values of a choice fail to fit its trailing word.
#[derive(Clone, Copy)]
pub(crate) enum Misfit {
    TooWide,
    /// A negative value has the bits of a positive one.
    BothSigns,
}

#[inline]
pub(crate) const fn word_fit(choice: &Choice) -> Option<Misfit> {
    let (1.., Some(Run { low, high, .. })) = (choice.trailing, choice.word_run()) else { return None };
    match 1 << (8 * choice.trailing) {
        size if low < -size / 2 || high >= size => Some(Misfit::TooWide),
        size if low < 0 && high >= low + size && !choice.is_synonym => Some(Misfit::BothSigns),
        _ => None,
    }
}

/// Whether both have codes, and neither is declared to share them.
#[inline]
pub(crate) const fn can_collide(a: &Choice, b: &Choice) -> bool {
    // No synonym makes two lengths one.
    (!a.is_synonym && !b.is_synonym || a.trailing != b.trailing)
        && a.accepts as u8 <= Accepts::Integers as u8
        && b.accepts as u8 <= Accepts::Integers as u8
}

/// A value of each choice, which differ and have one code of `bits` bits.
#[inline]
pub(crate) const fn collision(a: &Choice, b: &Choice, bits: u32) -> Option<(Value, Value)> {
    each!(x in &a.codes_in(bits) => {
        each!(y in &b.codes_in(bits) => {
            let (Some(x), Some(y)) = (x, y) else { continue };
            let Some(both) = x.meet(*y) else { continue };
            if a.trailing != 0 && a.trailing == b.trailing && a.shift == b.shift {
                return match (wraps_into(a, b), wraps_into(b, a)) {
                    (None, Some((y, x))) | (Some((x, y)), _) => Some((x, y)),
                    (None, None) => None,
                };
            }
            // Two linear maps that agree at both ends agree throughout.
            each!(code in &[both.low as u64, both.high as u64] => {
                if let (Some(x), Some(y)) = (a.value_of(*code, bits as u8), b.value_of(*code, bits as u8))
                    && (!x.same(y) || a.trailing != 0 || b.trailing != 0)
                {
                    return Some((x, y));
                }
            });
        });
    });
    None
}

/// A negative value of `a`, and one of `b` that has the same trailing word.
#[inline]
const fn wraps_into(a: &Choice, b: &Choice) -> Option<(Value, Value)> {
    let (Some(x), Some(y), bits) = (a.word_run(), b.word_run(), 8 * a.trailing as u32) else { return None };
    let [_, Some(negative)] = x.in_bits(bits, true) else { return None };
    let Some(Run { low, .. }) = negative.meet(y) else { return None };
    Some((Value::__from_wide((low - (1 << bits)) << a.shift), Value::__from_wide(low << b.shift)))
}

/// What is wrong with the names of a type's values.
#[derive(Clone, Copy)]
pub(crate) enum Misnaming {
    /// These two values have this name.
    Twice(i64, i64, &'static str),
    Unnamed(i128),
    NotInteger,
    /// It can be left out, and has a value whose name is empty.
    TwoBlanks,
}

#[inline]
pub(crate) const fn is_named(choices: &[Choice], style: Style) -> bool {
    !matches!(style, Style::Names(_) | Style::Flag) || misnaming(choices, style, &[]).is_none()
}

/// Checks that each value but the `excluded` has a name of its own, if the style goes by names.
#[inline]
pub(crate) const fn misnaming(choices: &[Choice], style: Style, excluded: &[Value]) -> Option<Misnaming> {
    let names = match style {
        Style::Names(names) => names,
        Style::Flag => &[(0, ""), (1, "set")],
        _ => return None,
    };
    let mut seen = Seen::NONE;
    each!(at, (number, text) in if matches!(style, Style::Flag) { &[] } else { names } => {
        let text = text.trim_ascii();
        each!((other, earlier) in if seen.insert(caseless_hash(text) as u64) { names.split_at(at).0 } else { &[] } => {
            if *other != *number && same_caseless(earlier.trim_ascii(), text) {
                return Some(Misnaming::Twice(*other, *number, text));
            }
        });
    });
    let (mut at, mut is_absent, mut is_blank) = (0, false, false);
    each!(choice in choices => {
        let mut run = match (choice.accepts, choice.values()) {
            (Accepts::Absent, _) => {
                is_absent = true;
                continue;
            }
            (Accepts::Integers, Some(run)) => run,
            (Accepts::Integers, None) => continue,
            _ => return Some(Misnaming::NotInteger),
        };
        while run.low <= run.high {
            // Names mostly come in the order of their values.
            let mut left = names.len();
            while left > 0 && names[at].0 as i128 != run.low {
                (at, left) = ((at + 1) % names.len(), left - 1);
            }
            if left == 0 && super::common_number(Run { high: run.low, ..run }, [choice; 2], [excluded, &[]]).is_some() {
                return Some(Misnaming::Unnamed(run.low));
            }
            is_blank |= left > 0 && names[at].1.trim_ascii().is_empty();
            run.low += run.step;
        }
    });
    if is_absent && is_blank { Some(Misnaming::TwoBlanks) } else { None }
}
