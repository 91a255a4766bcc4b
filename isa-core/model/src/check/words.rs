//! Which words an encoding matches, and whether two match one.
//!
//! A set of words is a cube: some bits are known, and the rest are free. An operand takes none, all or some of a cube,
//! and in the last case the cube is halved. A range needs about two halvings for each of its bits, however wide it is.

use crate::codec::gather;
use crate::descriptor::{Bits, Encoding, Form, OperandInfo};
use crate::operand::Run;
use crate::{ByteOrder, Choice, Definition, Descriptor, Severity, Target};

/// After this many cubes a search gives up, and says that there is such a word.
const MOST_CUBES: usize = 20_000;
/// Against rivals the halvings of the operands multiply, and giving up only leaves a hidden instruction unreported.
const MOST_CUBES_WITH_RIVALS: usize = 2_000;
/// How many overriding forms are held against one instruction.
const MOST_RIVALS: usize = 64;

const NOTHING: Bits = Bits([0; 3]);
const EVERYTHING: Bits = Bits([!0; 3]);

#[derive(Clone, Copy)]
struct Cube {
    known: Bits,
    /// 0 where it is not known.
    bits: Bits,
}

/// How much of a cube is taken.
#[derive(Clone, Copy)]
enum Share<Bit> {
    None,
    All,
    /// With the bit to halve it at.
    Some(Bit),
}

/// One encoding of a form, with an opcode.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub form: &'static Form,
    encoding: &'static Encoding,
    order: ByteOrder,
    /// In memory order, as all cubes are.
    fixed: Cube,
}

#[inline]
const fn or(a: Bits, b: Bits) -> Bits {
    Bits([a.0[0] | b.0[0], a.0[1] | b.0[1], a.0[2] | b.0[2]])
}

#[inline]
const fn and(a: Bits, b: Bits) -> Bits {
    Bits([a.0[0] & b.0[0], a.0[1] & b.0[1], a.0[2] & b.0[2]])
}

#[inline]
const fn without(a: Bits, b: Bits) -> Bits {
    Bits([a.0[0] & !b.0[0], a.0[1] & !b.0[1], a.0[2] & !b.0[2]])
}

#[inline]
const fn lowest(bits: Bits) -> Option<Bits> {
    match bits.0 {
        [0, 0, 0] => None,
        [0, 0, c] => Some(Bits([0, 0, c & c.wrapping_neg()])),
        [0, b, _] => Some(Bits([0, b & b.wrapping_neg(), 0])),
        [a, ..] => Some(Bits([a & a.wrapping_neg(), 0, 0])),
    }
}

impl Cube {
    /// The words that are in both.
    #[inline]
    const fn meet(self, other: Self) -> Option<Self> {
        let agrees = self.bits.agrees(&other.bits, &and(self.known, other.known));
        if agrees { Some(Self { known: or(self.known, other.known), bits: or(self.bits, other.bits) }) } else { None }
    }
}

impl Side {
    #[inline]
    pub const fn new(form: &'static Form, encoding: &'static Encoding, opcode: u64, order: ByteOrder) -> Self {
        let (known, bits) = (encoding.reorder(encoding.mask, order), encoding.reorder(encoding.pattern(opcode), order));
        Self { form, encoding, order, fixed: Cube { known, bits } }
    }

    /// Where the code of the operand at `at` lies.
    #[inline]
    const fn place(&self, at: usize, code: u64) -> Bits {
        let mut bits = NOTHING;
        each!(segment in self.encoding.segments(at) => {
            if !segment.mark {
                bits.place(segment, code);
            }
        });
        self.encoding.reorder(bits, self.order)
    }

    /// What the operands with a bit in `operands` take of `cube`, the fixed bits aside.
    #[inline]
    const fn share(&self, operands: u32, cube: &Cube, on: &Target) -> Share<Bits> {
        let (known, bits) =
            (self.encoding.reorder(cube.known, self.order), self.encoding.reorder(cube.bits, self.order));
        let bits = and(self.encoding.flip(bits), known);
        let (mut share, mut left) = (Share::All, operands & self.encoding.fields.given);
        while left != 0 {
            let at = left.trailing_zeros() as usize;
            let (info, segments, placed) =
                (&self.form.operands[at], self.encoding.segments(at), self.encoding.fields.placed[at]);
            let (free, (code, width, _)) = (placed & !gather(segments, &known).0, gather(segments, &bits));
            // A `Nil` has no say in a bit that it shares.
            let ignored =
                if self.encoding.fields.sharing != 0 && info.ty.is_nil() { self.encoding.shared(at) } else { 0 };
            match (operand_share(info, code & !ignored, free & !ignored, width, on), share) {
                (Share::None, _) => return Share::None,
                (Share::Some(bit), Share::All) => share = Share::Some(self.place(at, bit)),
                _ => {}
            }
            left &= left - 1;
        }
        share
    }

    /// A bit for each operand whose code has a bit in `bits`.
    #[inline]
    const fn operands_in(&self, bits: Bits) -> u32 {
        let (bits, mut operands) = (self.encoding.reorder(bits, self.order), 0);
        each!(segment in self.encoding.operands => {
            let run = bits.0[segment.at as usize / 64] >> (segment.at % 64) << (64 - segment.len);
            operands |= ((run != 0 && !segment.mark) as u32) << segment.operand;
        });
        operands
    }

    #[inline]
    const fn places(&self, mut operands: u32) -> Bits {
        let mut bits = NOTHING;
        while operands != 0 {
            bits = or(bits, self.place(operands.trailing_zeros() as usize, !0));
            operands &= operands - 1;
        }
        bits
    }
}

/// What an operand takes of the codes of `width` bits that are `code` but for the `free` bits.
#[inline]
const fn operand_share(info: &OperandInfo, code: u64, free: u64, width: u8, on: &Target) -> Share<u64> {
    // Any code may be one that the function gives.
    if info.code.is_some() {
        return Share::All;
    }
    let (only, mut share) = (if info.requires.holds(on) { None } else { info.default }, Share::None);
    each!(choice in if free == 0 { info.ty.choices_with(code) } else { info.ty.choices } => {
        let span = if choice.trailing != 0 { 0 } else { (choice.max as i128 - choice.min as i128) >> choice.shift };
        let is_elsewhere = choice.code >= 0 && (choice.code as u64 > code | free || choice.code as i128 + span < code as i128);
        if is_elsewhere || !choice.when.holds(on) {
            continue;
        }
        let choice = match only {
            Some(default) if !choice.covers(default) => continue,
            Some(default) if choice.trailing == 0 => {
                let Some(min) = default.number() else { continue };
                &Choice { min, max: min + choice.width.saturating_sub(1) as i64, code: choice.code_of(min), ..*choice }
            }
            _ => choice,
        };
        each!(run in &choice.codes_in(width as u32) => {
            if let Some(run) = run {
                match (run_share(info, choice, run, (code, free, width)), share) {
                    (Share::All, _) => return Share::All,
                    (some @ Share::Some(_), Share::None) => share = some,
                    _ => {}
                }
            }
        });
    });
    share
}

#[inline]
const fn run_share(info: &OperandInfo, choice: &Choice, run: &Run, (code, free, width): (u64, u64, u8)) -> Share<u64> {
    let (low, high, aligned) = (run.low as u64, run.high as u64, (run.step - 1) as u64);
    if (code ^ low) & aligned & !free != 0 {
        return Share::None;
    }
    let excluded = if choice.trailing == 0 { info.exclude } else { &[] };
    let (mut from, mut is_whole) = (low, free & aligned == 0 && low <= code && code | free <= high);
    each!(value in excluded => {
        if choice.covers(*value) && let Some(number) = value.number() {
            is_whole &= (choice.code_of(number) as u64 ^ code) & !free & u64::MAX >> (64 - width) != 0;
        }
    });
    if is_whole {
        return Share::All;
    }
    while let Some(next) = least_from(from, code | low & aligned & free, free & !aligned)
        && next <= high
    {
        if matches!(excluded, []) || !matches!(choice.value_of(next, width), Some(value) if info.excludes(value)) {
            // Alignment is settled first, or every halving above it would have to settle it again.
            return Share::Some(if free & aligned != 0 { 1 << (free & aligned).ilog2() } else { 1 << free.ilog2() });
        }
        let Some(after) = next.checked_add(1) else { break };
        from = after;
    }
    Share::None
}

/// The least number from `from` on that is `code` but for the `free` bits.
#[inline]
const fn least_from(from: u64, code: u64, free: u64) -> Option<u64> {
    let Some(top) = ((from ^ code) & !free).checked_ilog2() else { return Some(from) };
    // Either that bit has to go up, or the lowest free zero above it.
    let rising = if code >> top & 1 != 0 { 1 << top } else { free & !from & (u64::MAX << top) };
    if rising == 0 {
        return None;
    }
    let bit = rising & rising.wrapping_neg();
    Some(from & bit.wrapping_neg() | bit | code & (bit - 1))
}

/// Whether `start` has a word that each of `wanted` takes with the given operands, and none of `unwanted` matches.
#[inline]
const fn has_word(start: Cube, wanted: &[(&Side, u32)], unwanted: &[Side], on: &Target) -> bool {
    let mut budget = if unwanted.is_empty() { MOST_CUBES } else { MOST_CUBES_WITH_RIVALS };
    let (mut stack, mut len) = ([start; 8 * crate::MAX_LENGTH + 1], 1);
    'cubes: while len > 0 {
        (len, budget) = (len - 1, budget - 1);
        let (cube, mut halve) = (stack[len], None);
        each!((side, operands) in wanted => {
            match (side.share(*operands, &cube, on), halve) {
                (Share::None, _) => continue 'cubes,
                (Share::Some(bit), None) if unwanted.is_empty() => halve = Some(bit),
                _ => {}
            }
        });
        each!(side in unwanted => {
            let Some(within) = cube.meet(side.fixed) else { continue };
            match (side.share(!0, &within, on), lowest(without(side.fixed.known, cube.known)), halve) {
                (Share::All, None, _) => continue 'cubes,
                (Share::All | Share::Some(_), Some(bit), None) | (Share::Some(bit), None, None) => halve = Some(bit),
                _ => {}
            }
        });
        let (Some(bit), 1..) = (halve, budget) else { return true };
        let known = or(cube.known, bit);
        (stack[len], stack[len + 1]) = (Cube { known, bits: or(cube.bits, bit) }, Cube { known, ..cube });
        len += 2;
    }
    false
}

/// Whether an operand that the other side's fixed bits settle refuses them, as is so of most pairs.
#[inline]
pub(super) const fn plainly_apart(a: &Side, b: &Side, on: &Target) -> bool {
    let Some(both) = a.fixed.meet(b.fixed) else { return true };
    let free = without(EVERYTHING, both.known);
    matches!(a.share(!a.operands_in(free), &both, on), Share::None)
        || matches!(b.share(!b.operands_in(free), &both, on), Share::None)
}

/// Whether both may match one word.
#[inline]
pub(super) const fn overlap(a: &Side, b: &Side, on: &Target) -> bool {
    let Some(both) = a.fixed.meet(b.fixed) else { return false };
    if matches!(a.share(!0, &both, on), Share::None) || matches!(b.share(!0, &both, on), Share::None) {
        return false;
    }
    // Operands that have no free bit in common are searched apart, or their halvings would multiply.
    let mut left = a.encoding.fields.given;
    while left != 0 {
        let (mut ours, mut theirs) = (left & left.wrapping_neg(), 0);
        loop {
            let free = without(or(a.places(ours), b.places(theirs)), both.known);
            match (ours | a.operands_in(free), b.operands_in(free)) {
                (more, others) if more == ours && others == theirs => break,
                grown => (ours, theirs) = grown,
            }
        }
        if theirs != 0 && !has_word(both, &[(a, ours), (b, theirs)], &[], on) {
            return false;
        }
        left &= !ours;
    }
    true
}

/// Whether `side` is encoded as some word that none of `rivals` is sure to take.
#[inline]
pub(super) const fn is_visible(side: &Side, rivals: &[&'static Definition], on: &Target) -> bool {
    let (mut hiding, mut len) = ([*side; MOST_RIVALS], 0);
    each!(rival in rivals => {
        each!(at, form in rival.forms => {
            let descriptor = Descriptor::new(rival, at);
            let mut may_refuse = form.completed != 0 || form.has_codes || form.has_trailing || form.must_read_back;
            each!(rules in &[form.rules, rival.rules] => {
                each!(rule in rules => { may_refuse |= matches!(rule.severity, Severity::Error); });
            });
            if let (Some(encoding), Some(opcode)) = (descriptor.encoding(on), rival.opcode(on))
                && !may_refuse && len < MOST_RIVALS && descriptor.is_available(on)
                && form.tied & encoding.fields.given == 0 && encoding.len <= side.encoding.len
            {
                hiding[len] = Side::new(form, encoding, opcode, side.order);
                len += 1;
            }
        });
    });
    // An ignored bit is encoded as 0.
    let mut free = NOTHING;
    each!(segment in side.encoding.operands => { free.place(segment, !0); });
    let own = Cube { known: without(EVERYTHING, side.encoding.reorder(free, side.order)), bits: side.fixed.bits };
    len == 0 || has_word(own, &[(side, !0)], hiding.split_at(len).0, on)
}
