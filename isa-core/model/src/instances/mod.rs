//! Instances of a descriptor on each side of every boundary, for testing a definition against another tool.
//!
//! ```
//! # use isa_core::{Instruction, Subtarget, architecture};
//! # architecture! { pub struct Tiny { name: "tiny", byte_order: Little } }
//! #[derive(Instruction)]
//! #[instruction(isa = Tiny, syntax = "wait {cycles}", encoding(0001 cycles[3:0]))]
//! struct Wait {
//!     #[operand(range = 1..=12)]
//!     cycles: u8,
//! }
//!
//! let all = isa_core::instances::of(Wait::DEFINITION.descriptor(), &Subtarget::<Tiny>::new());
//! let illegal: Vec<_> = all.iter().filter(|it| !it.is_legal()).map(|it| it.inst.to_string()).collect();
//! assert_eq!(illegal, ["wait 0", "wait 13"]);
//! ```

mod round_trip;
mod subtargets;

use alloc::vec::Vec;

use crate::descriptor::OperandInfo;
use crate::{
    Accepts, Choice, Context, Descriptor, Inst, Mark, Operand, Specifier, Style, Symbol, SymbolKind, Target, Value,
    Violation,
};

/// How many changes the search for a legal instance tries.
const ATTEMPTS: usize = 3000;

/// An instruction, and what the verifier says of it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Instance {
    /// The instruction.
    pub inst: Inst,
    /// The operand in which it differs from the first instance.
    pub varied: Option<usize>,
    /// Its first error.
    pub error: Option<Violation>,
}

impl Instance {
    /// Whether it verifies.
    #[inline]
    pub fn is_legal(&self) -> bool {
        self.error.is_none()
    }
}

/// A legal instance, and then that with each operand in turn at, and just past, each end of each of its choices; at
/// each single bit of its range; misaligned; excluded; and with each of its marks.
///
/// Empty if `target` lacks the instruction, or no legal instance is found. The result is always the same.
#[inline]
pub fn of(descriptor: Descriptor, target: &Target) -> Vec<Instance> {
    let Some(start) = legal(descriptor, target, 0) else { return Vec::new() };
    let mut all = alloc::vec![Instance { inst: start, varied: None, error: None }];
    for (at, info) in descriptor.operands().iter().enumerate().take(start.values().len()) {
        let first = all.len();
        let coded = codes(descriptor, at, target).filter_map(|code| (info.code?.decode)(code));
        for value in probes(info, start.values()[at], target).into_iter().chain(coded) {
            let mut inst = start;
            inst.values_mut()[at] = value;
            if inst != start && !all[first..].iter().any(|seen| seen.inst.values()[at] == value) {
                follow(&mut inst, Some(at), target);
                all.push(Instance { inst, varied: Some(at), error: inst.verify(target).err() });
            }
        }
    }
    all
}

/// An instance without any violation, warnings included. Seed 0 keeps to defaults where it can; others are random.
#[inline]
pub fn legal(descriptor: Descriptor, target: &Target, seed: u64) -> Option<Inst> {
    if !descriptor.is_available(target) {
        return None;
    }
    let mut random = Random(seed);
    let mut inst = Inst::blank(descriptor);
    for (info, value) in descriptor.operands().iter().zip(inst.values_mut()) {
        *value = info
            .default
            .filter(|_| seed == 0 || random.below(2) == 0)
            .unwrap_or_else(|| random.operand(descriptor, info, target));
    }
    let count = inst.values().len();
    let mut warned = None;
    for attempt in 0..ATTEMPTS {
        follow(&mut inst, None, target);
        let Some(violation) = inst.violations(target).next() else { return Some(inst) };
        if warned.is_none() && inst.verify(target).is_ok() {
            warned = Some(inst);
        }
        // The operand that a rule blames is not always the one to change.
        let at = violation
            .operand_index()
            .filter(|_| attempt % 3 != 2)
            .or_else(|| (count > 0).then(|| random.below(count as u64) as usize));
        let Some(at) = at else { break };
        let (info, other) = (&descriptor.operands()[at], inst.values()[random.below(count as u64) as usize]);
        inst.values_mut()[at] = match (random.below(4), info.default) {
            (0, Some(default)) => default,
            // Some rules want two operands to be the same, which chance alone would not find.
            (1, _) if info.choice(other, target).is_some() => other,
            _ => random.operand(descriptor, info, target),
        };
    }
    warned
}

/// Brings computed widths and ties into line with the other operands, but for the one at `keep`.
#[inline]
fn follow(inst: &mut Inst, keep: Option<usize>, target: &Target) {
    let descriptor = inst.descriptor();
    let others = || descriptor.operands().iter().enumerate().filter(|(at, info)| Some(*at) != keep && !info.variadic);
    for (at, info) in others() {
        let Some(width) = info.width else { continue };
        let due = width(&Context::new(descriptor, inst.values(), target));
        let mut registers = info
            .ty
            .choices
            .iter()
            .filter(|choice| choice.when.holds(target))
            .filter_map(|choice| choice.first()?.reg());
        let value = &mut inst.values_mut()[at];
        *value = match value.reg().or_else(|| registers.next().filter(|_| value.is_absent())) {
            _ if due == 0 => Value::ABSENT,
            Some(reg) => reg.with_width(due).value().marked_like(*value),
            None => *value,
        };
    }
    for (at, info) in others().filter(|(_, info)| !info.ty.is_nil()) {
        if let Some(def) = info.tied {
            inst.values_mut()[at] = inst.values()[usize::from(def)].unmarked();
        }
    }
}

/// For an operand whose code is computed: the codes with one bit set, and with one bit clear.
#[inline]
fn codes(descriptor: Descriptor, at: usize, target: &Target) -> impl Iterator<Item = u64> {
    let placed = descriptor.encoding(target).map_or(0, |encoding| encoding.placed(at));
    (0..=64).flat_map(move |bit| [1_u64.unbounded_shl(bit), !1_u64.unbounded_shl(bit)]).map(move |code| code & placed)
}

#[inline]
fn probes(info: &OperandInfo, start: Value, target: &Target) -> Vec<Value> {
    let mut all = Vec::new();
    for choice in info.ty.choices.iter().filter(|choice| choice.when.holds(target)) {
        if choice.accepts == Accepts::Absent {
            all.push(Value::ABSENT);
            continue;
        }
        // A choice of any width takes that of the legal instance.
        let width = start.reg().filter(|_| choice.width == 0).map(|reg| reg.width());
        let sized = width.map_or(*choice, |width| choice.width(width));
        let (Some((first, last)), step) = (sized.numbers(), 1_i64 << choice.align_log2) else { continue };
        let bits = (choice.align_log2..63).map(|bit| 1_i64 << bit).filter(|bit| (first..=last).contains(bit));
        let edges = [
            Some(first),
            Some(last),
            first.checked_sub(step),
            last.checked_add(step),
            (step > 1).then_some(first.wrapping_add(step / 2)),
        ];
        let numbers = edges
            .into_iter()
            .flatten()
            .chain(bits)
            .filter(|number| *number >= 0 || choice.accepts == Accepts::Integers);
        all.extend(numbers.filter_map(|number| sized.value_at(number)));
    }
    all.extend(info.exclude);
    all.extend((0..7).map(Mark::new).filter(|mark| info.ty.takes_mark(*mark)).map(|mark| start.marked(mark, true)));
    all
}

/// A symbol for each specifier that the operand takes.
#[inline]
fn symbols(info: &OperandInfo, target: &Target) -> impl Iterator<Item = Symbol> + use<> {
    let live = info.ty.choices.iter().filter(|choice| choice.when.holds(target));
    let specifiers = live.fold(0, |all, choice| all | choice.specifiers);
    (0..64)
        .filter(move |bit| specifiers >> bit & 1 != 0)
        .map(|bit| Symbol::new(SymbolKind::External, 0).with_specifier(Specifier(bit)))
}

/// SplitMix64.
struct Random(u64);

impl Random {
    #[inline]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    #[inline]
    fn below(&mut self, limit: u64) -> u64 {
        self.next() % limit.max(1)
    }

    /// A value of the operand `info` of `descriptor`.
    #[inline]
    fn operand(&mut self, descriptor: Descriptor, info: &OperandInfo, target: &Target) -> Value {
        let Some(code) = info.code else { return self.value(info, target) };
        let place = descriptor.encoding(target).zip(descriptor.position(info.name));
        let placed = place.map_or(0, |(encoding, at)| encoding.placed(at));
        // Few values may have a code, few codes a value in the range, and a pseudo-instruction has no codes to try.
        for _ in 0..64 {
            let small = self.next() as i64 >> (52 + self.below(12));
            let value = match self.below(4) {
                0 | 1 if placed != 0 => (code.decode)(self.next() & placed),
                2 => Some(self.value(info, target)),
                _ if matches!(info.ty.style, Style::Float { .. }) => Some((small as f64 / 4.0).into_value()),
                _ => Some(small.into_value()),
            };
            if let Some(value) = value.filter(|it| info.choice(*it, target).is_some() && (code.encode)(*it).is_some()) {
                return value;
            }
        }
        self.value(info, target)
    }

    /// A value of one of the operand's choices. Half are of the first, which is its most ordinary.
    #[inline]
    fn value(&mut self, info: &OperandInfo, target: &Target) -> Value {
        if !info.requires.holds(target) {
            return info.implied(target);
        }
        let live: Vec<&Choice> =
            info.ty.choices.iter().filter(|choice| choice.when.holds(target) && choice.numbers().is_some()).collect();
        let at = if self.below(2) == 0 { 0 } else { self.below(live.len() as u64) as usize };
        let Some((choice, (first, last))) = live.get(at).and_then(|choice| Some((choice, choice.numbers()?))) else {
            return symbols(info, target).next().map_or(Value::ABSENT, Value::from);
        };
        let steps = last.abs_diff(first) >> choice.align_log2;
        let number = first.wrapping_add_unsigned(self.below(steps.saturating_add(1)) << choice.align_log2);
        choice.value_at(number).unwrap_or(Value::ABSENT)
    }
}
