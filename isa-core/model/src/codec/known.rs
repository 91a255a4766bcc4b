//! What a decoder has learnt of its subtarget: which runs of an operand's codes stand for which values.
//!
//! Searching an operand's choices is a chain of branches that the processor cannot foresee. With the answer at hand,
//! every operand takes the same few steps.

use super::decode::{apply_widths, in_word, operand, selects_word, value_of};
use crate::descriptor::encoding::Fields;
use crate::descriptor::{Bits, Encoding, OperandInfo};
use crate::{Accepts, Descriptor, Inst, MAX_OPERANDS, Target, Value};

const SLOTS: usize = 2048;

/// Consecutive codes of one operand of one form, whose values are consecutive too, and legal.
#[derive(Clone, Copy)]
struct Run {
    /// The form's address plus the operand's position. Inverted, it says that the code selects the trailing word, and
    /// `bits` is then the position of the choice.
    operand: usize,
    /// The bits of the first value, and its code.
    bits: u64,
    code: u32,
    /// How far the last code is from the first.
    span: u16,
    /// The bits that are clear in that distance, for values that are aligned.
    gaps: u8,
    tag: u8,
}

impl Run {
    const NONE: Self = Self { operand: 0, bits: 0, code: 0, span: 0, gaps: 0, tag: 0 };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn value(&self, operand: usize, code: u64) -> Option<Value> {
        let distance = code.wrapping_sub(self.code.into());
        let has_it = (self.operand == operand) & (distance <= self.span.into()) & (distance as u8 & self.gaps == 0);
        has_it.then_some(Value { bits: self.bits.wrapping_add(distance), head: self.tag.into() })
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn hash(word: u64) -> usize {
    (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize
}

/// Where the run of a form's operand is. The kinds of value that an operand takes mostly lie in different blocks of
/// codes, and within a block the operands of a form are neighbours in the cache.
#[cfg_attr(not(debug_assertions), inline(always))]
fn block_slot(form: usize, at: usize, code: u64) -> usize {
    (hash(form as u64) + at + 131 * (code >> 6).min(7) as usize) % SLOTS
}

/// A run is kept under its block of codes, or under the code that led to it if the operand has another run there.
#[derive(Clone)]
pub(crate) struct Known([Run; SLOTS]);

impl Known {
    pub const NOTHING: Self = Self([Run::NONE; SLOTS]);

    /// As [`unpack`](super::unpack), and each operand is then legal by itself. `None` leaves the word to that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn unpack(
        &mut self,
        descriptor: Descriptor,
        encoding: &Encoding,
        bits: &Bits,
        bytes: &[u8],
        target: &Target,
        inst: &mut Inst,
    ) -> Option<usize> {
        let (form, fields) = (descriptor.form(), encoding.fields);
        let (values, limbs) = (inst.reset_encodable(descriptor), [bits.0[0], bits.0[1], bits.0[2], 0]);
        let (address, mut more) = (core::ptr::from_ref(form).addr(), 0);
        for (at, value) in values[..form.operands.len().min(MAX_OPERANDS)].iter_mut().enumerate() {
            let code = match fields.runs[at] {
                Fields::SCATTERED => super::decode::gather(encoding.segments(at), bits).0,
                run => limbs[usize::from(run / 64)] >> (run % 64) & fields.placed[at],
            };
            match self.0[block_slot(address, at, code)].value(address + at, code) {
                Some(found) => *value = found,
                None => {
                    let place = Place { info: &form.operands[at], encoding, at, operand: address + at, target };
                    let rest = &bytes[usize::from(encoding.len)..];
                    more = more.max(self.look_further(&place, code, bits, rest, value)?);
                }
            }
        }
        let values = inst.values_mut();
        if !bits.agrees(&Bits([0; 3]), &fields.mark_bits) {
            mark(form.operands, encoding, bits, values, target)?;
        }
        if form.has_relations {
            relate(descriptor, fields, values, target)?;
        }
        Some(usize::from(encoding.len) + more)
    }

    /// Decodes an operand whose block has another run, or none. Gives the length of its trailing word.
    #[inline(never)]
    fn look_further(
        &mut self,
        place: &Place<'_>,
        code: u64,
        bits: &Bits,
        rest: &[u8],
        value: &mut Value,
    ) -> Option<usize> {
        let Place { info, operand, at, target, .. } = *place;
        let own_slot = hash((operand as u64) << 16 ^ code);
        if let Some(found) = self.0[own_slot].value(operand, code) {
            *value = found;
            return Some(0);
        }
        if let Some(choice) = self.0[own_slot].value(!operand, code).map(|it| &info.ty.choices[it.bits as usize])
            && let Some(Ok(found)) = in_word(info, choice, rest, target)
            && info.permits(found, target)
        {
            *value = found;
            return Some(choice.trailing.into());
        }
        let (more, run) = place.learn(code, bits, rest, value)?;
        if let Some(run) = run {
            let block = &mut self.0[block_slot(operand - at, at, code)];
            if more == 0 && block.operand != operand {
                *block = run;
            } else {
                self.0[own_slot] = run;
            }
        }
        Some(more)
    }
}

fn mark(
    operands: &[OperandInfo],
    encoding: &Encoding,
    bits: &Bits,
    values: &mut [Value],
    target: &Target,
) -> Option<()> {
    for (limb, (word, places)) in (0..).zip(bits.0.iter().zip(encoding.fields.mark_bits.0)) {
        let mut set = word & places;
        while set != 0 {
            let bit = 64 * limb + set.trailing_zeros() as u8;
            for segment in encoding.operands.iter().filter(|segment| segment.at == bit && segment.mark) {
                let at = usize::from(segment.operand);
                values[at] = values[at].with_marks(values[at].marks() | 1 << segment.from);
                (encoding.fields.placed[at] != 0 && operands[at].permits(values[at], target)).then_some(())?;
            }
            set &= set - 1;
        }
    }
    Some(())
}

fn relate(descriptor: Descriptor, fields: &Fields, values: &mut [Value], target: &Target) -> Option<()> {
    descriptor.form().complete(values, fields.given | !descriptor.form().tied, target);
    apply_widths(descriptor, values, fields.given, target).ok()?;
    for (info, value) in descriptor.operands().iter().zip(&*values) {
        if (info.tied.is_some() || info.restore.is_some()) && !info.ty.is_nil() {
            info.choice(*value, target)?;
        }
    }
    Some(())
}

/// An operand in an encoding.
struct Place<'a> {
    info: &'a OperandInfo,
    encoding: &'a Encoding,
    at: usize,
    operand: usize,
    target: &'a Target,
}

impl Place<'_> {
    /// Decodes it in full. Gives the length of its trailing word, and the run that `code` is in if that can be kept.
    fn learn(&self, code: u64, bits: &Bits, rest: &[u8], value: &mut Value) -> Option<(usize, Option<Run>)> {
        let Self { info, encoding, at, target, .. } = *self;
        let more = operand(info, encoding, at, bits, rest, target, value).ok()?;
        let (plain, (before, after, gaps)) = match more {
            Some(0) => (
                Some(value.unmarked()).filter(|it| info.permits(*it, target)),
                self.neighbours(code).unwrap_or_default(),
            ),
            // `relate` would take it to be missing.
            Some(_) if info.tied.is_some() => return None,
            Some(_) => {
                let choice = info.ty.choices.iter().position(|choice| selects_word(choice, code, target));
                (choice.map(|choice| Value::from_int(choice as i64)), Default::default())
            }
            None => {
                *value = info.implied(target);
                (info.tied.is_some() && !info.ty.is_nil() || info.choice(*value, target).is_some()).then_some(())?;
                (Some(*value), Default::default())
            }
        };
        let run = plain.and_then(|plain| {
            let (code, tag) = (u32::try_from(code - u64::from(before)).ok()?, u8::try_from(plain.head).ok()?);
            let bits = plain.bits.wrapping_sub(before.into());
            let operand = if more.unwrap_or(0) == 0 { self.operand } else { !self.operand };
            Some(Run { operand, bits, code, span: before + after, gaps, tag })
        });
        Some((more.unwrap_or(0), run))
    }

    /// How many codes below and above `code` have the values next to its own, and the gaps that alignment leaves.
    fn neighbours(&self, code: u64) -> Option<(u16, u16, u8)> {
        const FAR: i64 = 0x7fff;
        let Self { info, target, .. } = *self;
        let placed = self.encoding.fields.placed[self.at];
        let width = 64 - placed.leading_zeros() as u8;
        let live =
            || info.ty.choices.iter().filter(|it| it.when.holds(target) && it.accepts as u8 <= Accepts::Integers as u8);
        let (position, choice) =
            live().enumerate().find(|(_, it)| value_of(core::slice::from_ref(it), code, width, target).is_some())?;
        // Every code of an absent operand has the same value.
        let counts_up =
            choice.shift == 0 && !choice.descending && choice.accepts != Accepts::Absent && info.code.is_none();
        if !counts_up || !(1..=32).contains(&width) || !info.exclude.is_empty() || !info.requires.holds(target) {
            return None;
        }
        // A signed field has its negative codes in its upper half.
        let (code, half) = (code as i64, 1 << (width - 1));
        let (own, mut low, mut high) = match choice.code {
            0.. => (code, 0, 2 * half - 1),
            _ if code < half => (code, 0, half - 1),
            _ => (code - 2 * half, -half, -1),
        };
        low = low.max(choice.code);
        high = high.min(choice.code.saturating_add(choice.last().checked_sub(choice.min)?));
        for (first, last) in live().take(position).map(crate::Choice::codes) {
            match own {
                _ if first < 0 || own < 0 => return None,
                _ if last < own => low = low.max(last + 1),
                _ if first > own => high = high.min(first - 1),
                _ => return None,
            }
        }
        let gaps = u8::try_from((1_u64 << choice.align_log2) - 1).ok()?;
        Some(((own - low).min(FAR) as u16 & !u16::from(gaps), (high - own).min(FAR) as u16, gaps))
    }
}
