//! What decoding would give for the operands whose bits do not settle them: those that share a bit, and those that a
//! `width` or `restore` function completes. The compiler cannot see into such a function, so the verifier runs it.

use super::decode::{gather, value_of, widened};
use crate::descriptor::Bits;
use crate::verify::Detail;
use crate::{Context, Inst, Value, Violation, rules};

/// An instruction on its way back from its bits. Generated code calls the functions itself, since const code cannot
/// call through a pointer.
#[doc(hidden)]
#[derive(Debug)]
pub struct ReadBack<'a> {
    original: Context<'a>,
    inst: Inst,
    /// A bit for each operand in doubt.
    doubtful: u32,
    /// The first operand that the decoder would refuse.
    refused: Option<usize>,
}

#[doc(hidden)]
impl<'a> ReadBack<'a> {
    /// What the bits of a legal instruction hold. Nothing if it has no bits yet, or none of them is in doubt.
    pub const fn new(original: &Context<'a>) -> Option<Self> {
        let Context { descriptor, values, target } = *original;
        let (form, Some(encoding)) = (descriptor.form(), descriptor.encoding(target)) else { return None };
        let (mut doubtful, mut bits) = (form.completed | encoding.fields.sharing, Bits([0; 3]));
        let (1.., Some(inst)) = (doubtful, Inst::new(descriptor, values)) else { return None };
        // The functions that complete an operand see each other one as it is decoded.
        each!(at, info in if form.completed != 0 { form.operands } else { &[] } => {
            let may_change = info.ty.index.has_synonyms && encoding.placed(at) != 0 && at < values.len();
            if may_change && !values[at].is_symbol() && values[at].number().is_some() {
                doubtful |= 1 << at;
            }
        });
        each!(at, value in values => {
            let Some(number) = value.number() else {
                if value.is_symbol() && doubtful >> at & 1 == 0 { continue } else { return None }
            };
            if doubtful >> at & 1 != 0 && let Some(choice) = original.choice(at) {
                each!(segment in encoding.segments(at) => {
                    bits.place(segment, if segment.mark { value.marks() as u64 } else { choice.code_of(number) as u64 });
                });
            }
        });

        let mut back = Self { original: *original, inst, doubtful, refused: None };
        each!(at, info in form.operands => {
            if doubtful >> at & 1 == 0 || info.ty.is_nil() {
                continue;
            }
            let (code, width, marks) = gather(encoding.segments(at), &bits);
            let (found, own) = (value_of(info.ty.choices_with(code), code, width, target), original.choice(at));
            back.inst.values_mut()[at] = match found {
                Some((_, true)) if matches!(own, Some(own) if own.trailing != 0 && own.code as u64 == code) => values[at],
                _ if width == 0 => info.implied(target),
                // Another trailing word, or none, would change the length.
                Some((value, false)) if original.trailing(at).is_none() && info.permits(value.with_marks(marks), target) => value.with_marks(marks),
                _ => return Some(Self { refused: Some(at), ..back }),
            };
        });
        form.complete(back.inst.values_mut(), encoding.fields.given | !form.tied, target);
        Some(back)
    }

    #[inline]
    pub const fn context(&self) -> Context<'_> {
        self.inst.context(self.original.target)
    }

    #[inline]
    pub const fn widen(&mut self, at: usize, width: u8) {
        self.inst.values_mut()[at] = widened(self.inst.values()[at], width);
        if self.refused.is_none() && self.context().choice(at).is_none() {
            self.refused = Some(at);
        }
    }

    #[inline]
    pub const fn restore(&mut self, at: usize, value: Value) {
        self.inst.values_mut()[at] = value;
    }

    /// The first operand that has not come back.
    pub const fn loss(&self) -> Option<Violation> {
        if let Some(at) = self.refused {
            return Some(self.original.raise(&rules::READS_BACK, Some(at), Detail::ReadBack(None)));
        }
        each!(at, value in self.inst.values() => {
            let is_bitless_tie = self.original.descriptor.form().tied >> at & 1 != 0 && !self.has_bits(at);
            if self.doubtful >> at & 1 != 0 && !is_bitless_tie && !self.original.means(at, *value) {
                return Some(self.original.raise(&rules::READS_BACK, Some(at), Detail::ReadBack(Some(*value))));
            }
        });
        None
    }

    const fn has_bits(&self, at: usize) -> bool {
        matches!(self.original.descriptor.encoding(self.original.target), Some(encoding) if encoding.placed(at) != 0)
    }
}

impl Context<'_> {
    /// Whether the operand at `index` is `other`, or declared to be another way to write it.
    pub(crate) const fn means(&self, index: usize, other: Value) -> bool {
        const LENGTH: crate::Mark = crate::Mark::TRAILING;
        let (own, Some(info)) = (self.values[index], self.descriptor.operand(index)) else { return false };
        if own.marked(LENGTH, false).same(other.marked(LENGTH, false)) {
            return true;
        }
        let (Some(a), Some(x), Some(y)) = (info.choice(own, self.target), own.number(), other.number()) else {
            return false;
        };
        if own.marked(LENGTH, false).marks() != other.marked(LENGTH, false).marks() || !info.permits(other, self.target)
        {
            return false;
        }
        // A negative code is cut to the size of its field.
        let cut = match self.descriptor.encoding(self.target) {
            Some(encoding) => encoding.placed(index).leading_zeros() % 64,
            None => 0,
        };
        each!(b in info.ty.choices => {
            if (a.is_synonym || b.is_synonym)
                && b.takes(other, self.target)
                && (a.code_of(x) ^ b.code_of(y)) << cut == 0
                && a.trailing == b.trailing
                && (a.trailing == 0 || a.word_of(x) == b.word_of(y) || a.min < 0 && x.abs_diff(y) == a.max as u64 + 1)
            {
                return true;
            }
        });
        false
    }

    /// Checks that an instruction which is legal otherwise would be decoded as itself.
    #[inline(never)]
    pub(crate) fn check_read_back(&self) -> Option<Violation> {
        let (mut back, operands) = (ReadBack::new(self)?, self.descriptor.operands());
        for (at, width) in operands.iter().enumerate().filter_map(|(at, info)| Some((at, info.width?))) {
            back.widen(at, width(&back.context()));
        }
        for (at, restore) in operands.iter().enumerate().filter_map(|(at, info)| Some((at, info.restore?))) {
            back.restore(at, restore(&back.context()));
        }
        back.loss()
    }
}
