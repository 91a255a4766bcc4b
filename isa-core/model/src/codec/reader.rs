//! The decoder of a simple form, specialised by the compiler from the general steps.

use super::decode::{gather, value_of};
use crate::descriptor::{Bits, Form};
use crate::operand::SHORT;
use crate::{Architecture, Format, MAX_OPERANDS, Target, Value};

/// `unpack` for one form of at most eight bytes, given those.
pub(crate) type Reader = fn(u64, &Target, &mut [Value; MAX_OPERANDS]) -> Reading;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// Each operand is legal by itself.
    Legal,
    /// The word is of this form, but an operand that has no bits is illegal.
    Doubtful,
    Refused,
}

/// The most operands of a form that gets a [`Reader`].
const MOST_OPERANDS: usize = 6;

/// The reader for `form`, which is the one form of `F`. Unoptimised, it would only cost time to compile.
pub(crate) const fn reader<F: Format>(form: &Form) -> Option<Reader> {
    if cfg!(debug_assertions) {
        return None;
    }
    let mut is_simple = matches!(form.encodings, [only] if only.len <= 8)
        && form.operands.len() <= MOST_OPERANDS
        && !form.has_trailing
        && !form.has_codes;
    if !is_simple {
        return None;
    }
    each!(at, info in form.operands => {
        is_simple &= info.ty.choices.len() <= SHORT && info.width.is_none() && info.restore.is_none();
        if let Some(def) = info.tied {
            let encoding = &form.encodings[0];
            is_simple &= encoding.segments(at).is_empty() && ((def as usize) < at || encoding.placed(def as usize) != 0);
        }
    });
    if is_simple { Some(read::<F>) } else { None }
}

/// The steps of `unpack` over a const form, which folds them to shifts and compares.
fn read<F: Format>(memory: u64, target: &Target, values: &mut [Value; MAX_OPERANDS]) -> Reading {
    let form = const { F::FORMS[0] };
    let encoding = &form.encodings[0];
    let bits = encoding.flip(encoding.reorder(Bits([memory, 0, 0]), const { F::Isa::ARCH.byte_order }));
    let has_values = operand::<F, 0>(&bits, target, values)
        && operand::<F, 1>(&bits, target, values)
        && operand::<F, 2>(&bits, target, values)
        && operand::<F, 3>(&bits, target, values)
        && operand::<F, 4>(&bits, target, values)
        && operand::<F, 5>(&bits, target, values);
    if !has_values {
        return Reading::Refused;
    }
    let mut is_legal = true;
    unrolled!(at in F::FORMS[0].operands.len() => {
        if encoding.segments(at).is_empty() {
            let info = &form.operands[at];
            values[at] = info.unwritten(values, target);
            is_legal &= info.permits(values[at], target) && info.ty.folded_takes(values[at], target);
        }
    });
    if is_legal { Reading::Legal } else { Reading::Doubtful }
}

/// Reads the operand at `AT` if it has bits, and tells whether it takes them. Left to itself, the optimiser would keep the
/// loop over its choices.
#[cfg_attr(not(debug_assertions), inline(always))]
fn operand<F: Format, const AT: usize>(bits: &Bits, target: &Target, values: &mut [Value; MAX_OPERANDS]) -> bool {
    if const { choices_to_read::<F>(AT) == 0 } {
        return true;
    }
    let form = const { F::FORMS[0] };
    let (info, mut found) = (&form.operands[AT], None);
    let (code, width, marks) = gather(form.encodings[0].segments(AT), bits);
    unrolled!(at in choices_to_read::<F>(AT) => {
        if found.is_none() {
            found = value_of(&info.ty.choices[at..=at], code, width, target);
        }
    });
    let Some((value, _)) = found else { return false };
    values[AT] = value.with_marks(marks);
    info.permits(values[AT], target)
}

const fn choices_to_read<F: Format>(at: usize) -> usize {
    match F::FORMS[0] {
        Form { operands, encodings: [only], .. } if !only.segments(at).is_empty() => operands[at].ty.choices.len(),
        _ => 0,
    }
}
