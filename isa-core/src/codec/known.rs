//! What a decoder has learnt of its subtarget: which runs of an operand's codes stand for which values.
//!
//! Searching an operand's choices is a chain of branches that the processor cannot foresee. With the answer at hand,
//! every operand takes the same few steps.

use super::decode::{apply_widths, operand, value_of};
use crate::descriptor::encoding::Fields;
use crate::descriptor::{Bits, Encoding, OperandInfo};
use crate::{Accepts, Descriptor, Inst, MAX_OPERANDS, Target, Value};

const SLOTS: usize = 512;

/// Consecutive codes of one operand of one form, whose values are consecutive too, and legal.
#[derive(Clone, Copy)]
struct Run {
    /// The form's address plus the operand's position.
    operand: usize,
    /// The first code, and the bits of its value.
    code: u64,
    bits: u64,
    /// How far the last code is from the first.
    span: u32,
    /// The bits that are clear in that distance, for values that are aligned.
    gaps: u16,
    head: u16,
}

#[derive(Clone)]
pub(crate) struct Known([Run; SLOTS]);

impl Known {
    pub const NOTHING: Self = Self([Run { operand: 0, code: 0, bits: 0, span: 0, gaps: 0, head: 0 }; SLOTS]);

    /// As [`unpack`](super::unpack), and each operand is then legal by itself. `None` leaves the word to that.
    #[inline(always)]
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
        for at in 0..form.operands.len().min(MAX_OPERANDS) {
            let code = match fields.runs[at] {
                Fields::SCATTERED => super::decode::gather(encoding.segments(at), bits).0,
                run => limbs[usize::from(run / 64)] >> (run % 64) & fields.placed[at],
            };
            // The kinds of value that an operand takes mostly lie in different blocks of codes.
            let key = ((address + at) as u64) << 3 | (code >> 6).min(7);
            let run = &mut self.0[(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2())) as usize];
            let distance = code.wrapping_sub(run.code);
            if (run.operand == address + at) & (distance <= run.span.into()) & (distance as u16 & run.gaps == 0) {
                values[at] = Value { bits: run.bits.wrapping_add(distance), head: run.head.into() };
            } else {
                let place = Place { info: &form.operands[at], encoding, at, operand: address + at, target };
                more = more.max(place.learn(run, code, bits, bytes, &mut values[at])?);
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
}

fn mark(operands: &[OperandInfo], encoding: &Encoding, bits: &Bits, values: &mut [Value], target: &Target) -> Option<()> {
    let mut marked = 0_u32;
    for segment in encoding.operands.iter().filter(|segment| segment.mark) {
        let (value, marks) = (&mut values[usize::from(segment.operand)], bits.take(segment) as u8);
        *value = value.with_marks(value.marks() | marks);
        marked |= u32::from(marks != 0) << segment.operand;
    }
    while marked != 0 {
        let at = marked.trailing_zeros() as usize;
        (encoding.fields.placed[at] != 0 && operands[at].permits(values[at], target)).then_some(())?;
        marked &= marked - 1;
    }
    Some(())
}

fn relate(descriptor: Descriptor, fields: &Fields, values: &mut [Value], target: &Target) -> Option<()> {
    let operands = descriptor.operands();
    let given = (0..operands.len()).fold(0, |given, at| given | u32::from(fields.placed[at] != 0) << at);
    apply_widths(descriptor, values, given, target).ok()?;
    let may_have_changed = |(info, _): &(&OperandInfo, _)| info.tied.is_some() || info.restore.is_some();
    operands.iter().zip(&*values).filter(may_have_changed).all(|(info, value)| info.choice(*value, target).is_some()).then_some(())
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
    /// Decodes it in full, and notes in `run` the codes around its own. Gives the length of its trailing word.
    #[inline(never)]
    fn learn(&self, run: &mut Run, code: u64, bits: &Bits, bytes: &[u8], value: &mut Value) -> Option<usize> {
        let Self { info, encoding, at, target, .. } = *self;
        let more = operand(info, encoding, at, bits, &bytes[usize::from(encoding.len)..], target, value).ok()?;
        let (before, after, gaps) = match more {
            Some(0) => self.neighbours(code).unwrap_or_default(),
            // `relate` would take it to be missing.
            Some(_) if info.tied.is_some() => return None,
            Some(len) => return Some(len),
            None => {
                *value = info.implied(target);
                (info.tied.is_some() && !info.ty.is_nil() || info.choice(*value, target).is_some()).then_some(())?;
                Default::default()
            }
        };
        let plain = if more.is_some() { value.unmarked() } else { *value };
        // A default that is a symbol has no room here.
        if let Ok(head) = u16::try_from(plain.head)
            && (*value == plain || info.permits(plain, target))
        {
            let (code, bits) = (code - u64::from(before), plain.bits.wrapping_sub(before.into()));
            *run = Run { operand: self.operand, code, bits, span: before + after, gaps, head };
        }
        Some(0)
    }

    /// How many codes below and above `code` have the values next to its own, and the gaps that alignment leaves.
    fn neighbours(&self, code: u64) -> Option<(u32, u32, u16)> {
        const FAR: i64 = 1 << 30;
        let Self { info, target, .. } = *self;
        let placed = self.encoding.fields.placed[self.at];
        let width = 64 - placed.leading_zeros() as u8;
        let live = || info.ty.choices.iter().filter(|it| it.when.holds(target) && it.accepts as u8 <= Accepts::Integers as u8);
        let (position, choice) = live().enumerate().find(|(_, it)| value_of(core::slice::from_ref(it), code, width, target).is_some())?;
        if choice.shift != 0 || choice.descending || width > 32 || !info.exclude.is_empty() || !info.requires.holds(target) {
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
        let gaps = u16::try_from((1_u64 << choice.align_log2) - 1).ok()?;
        Some(((own - low).min(FAR) as u32 & !u32::from(gaps), (high - own).min(FAR) as u32, gaps))
    }
}
