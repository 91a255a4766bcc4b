//! An instruction that waits for a symbol, and the ever longer forms that it can take.

use alloc::boxed::Box;
use core::ops::RangeInclusive;

use super::{CodeRules, Error, ErrorKind, Relaxation};
use crate::{
    Accepts, Descriptor, Encoded, Inst, Mark, PcRelative, Reg, Specifier, Symbol, SymbolKind, Target, Value, Violation,
};

/// An [`Inst`] in as little memory as it needs.
#[derive(Clone, Debug)]
pub(super) struct Stored(Descriptor, Box<[Value]>);

impl Stored {
    pub fn new(inst: &Inst) -> Self {
        Self(inst.descriptor(), inst.values().into())
    }

    pub fn inst(&self) -> Inst {
        Inst::new(self.0, &self.1).unwrap_or(Inst::blank(self.0))
    }
}

/// The position of the first open operand, and its symbol.
pub(super) fn open_operand(inst: &Inst) -> Option<(usize, Symbol)> {
    inst.values().iter().enumerate().find_map(|(at, value)| Some((at, value.symbol()?)))
}

/// How the open operand is measured, if it is a bare symbol that stands for the distance to it.
pub(super) fn pc_relative(inst: &Inst) -> Option<PcRelative> {
    let (at, _) = open_operand(inst).filter(|(_, symbol)| symbol.specifier == Specifier::NONE)?;
    inst.descriptor().operand(at)?.ty.pc_relative
}

/// Encodes `inst` with `number` in place of its symbol. A symbol in a trailing word stays there, so that the length
/// does not depend on the number.
pub(super) fn close(inst: &Inst, number: i64, target: &Target) -> Result<Encoded, Violation> {
    let mut closed = *inst;
    for (at, value) in closed.values_mut().iter_mut().enumerate().filter(|(_, value)| value.symbol().is_some()) {
        let choice = inst.descriptor().operand(at).and_then(|info| info.choice(*value, target));
        let trailing = choice.is_some_and(|choice| choice.trailing != 0);
        *value = Value::from_int(number).marked_like(*value).marked(Mark::TRAILING, trailing);
    }
    closed.encode(target)
}

/// The ranges of numbers that the open operand takes.
fn ranges(inst: &Inst, target: &Target) -> impl Iterator<Item = RangeInclusive<i64>> + Clone {
    let info = open_operand(inst).and_then(|(at, _)| inst.descriptor().operand(at));
    let choices = info.map_or(&[][..], |info| info.ty.choices).iter();
    choices
        .filter(|choice| choice.accepts == Accepts::Integers && choice.when.holds(target))
        .map(|choice| choice.min..=choice.max)
}

/// Encodes `inst` with 0 for its symbol, or with another number if 0 is not allowed.
pub(super) fn placeholder(inst: &Inst, target: &Target) -> Result<Encoded, Violation> {
    close(inst, 0, target)
        .or_else(|first| ranges(inst, target).find_map(|range| close(inst, *range.start(), target).ok()).ok_or(first))
}

const ANYWHERE: (i64, i64) = (i64::MIN, i64::MAX);

const COMPRESSED: u8 = 0;
const AS_WRITTEN: u8 = 1;
const FIRST_RELAXED: u8 = 2;

/// One form of an open instruction.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    step: u8,
    pub(super) size: usize,
    /// The least and the greatest distance, from its start, at which its label may lie.
    reach: (i64, i64),
    avoided: Option<i64>,
}

impl Shape {
    /// How many bytes it takes.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The distances from its start that its branch spans, unless it has no branch to the bare symbol.
    pub fn reach(&self) -> Option<RangeInclusive<i64>> {
        (self.reach != ANYWHERE).then_some(self.reach.0..=self.reach.1)
    }

    /// The distance at which it must not be used, if there is one.
    pub const fn avoided(&self) -> Option<i64> {
        self.avoided
    }

    /// Whether it will do for a label at this distance from its start.
    pub fn reaches(&self, distance: i64) -> bool {
        (self.reach.0..=self.reach.1).contains(&distance) && self.avoided != Some(distance)
    }
}

/// An instruction with a symbol, for an assembler that lays code out itself. [`Hole`](super::Hole) completes it.
#[derive(Clone, Debug)]
pub struct Open {
    stored: Stored,
    pub(super) symbol: Symbol,
    pub(super) target: Target,
    /// The alignment that its operand asks of the symbol. A sequence that stands in for it might drop the low bits.
    pub(super) multiple: i64,
    scratch: Option<Reg>,
    pub(super) shape: Shape,
    /// Whether there may be a longer form.
    pub(super) can_grow: bool,
}

impl Open {
    /// `inst` in its shortest form, which is the one written unless it may `compress`. Only a branch to a
    /// [label](SymbolKind::Label) has other forms.
    ///
    /// # Errors
    /// If it is illegal, or has not just one symbol.
    pub fn new(inst: &Inst, target: &Target, rules: &CodeRules, compress: bool) -> Result<Self, Error> {
        Self::with(inst, target, rules, None, compress, false)
    }

    pub(super) fn with(
        inst: &Inst,
        target: &Target,
        rules: &CodeRules,
        scratch: Option<Reg>,
        compress: bool,
        pinned: bool,
    ) -> Result<Self, Error> {
        // A pseudo-instruction that stands for one branch is compressed and relaxed as that branch.
        let (mut count, mut real) = (0, *inst);
        inst.expand(target, &mut |next| (count, real) = (count + 1, next))?;
        let inst = if count == 1 && pc_relative(&real).is_some() { &real } else { inst };
        let mut symbols = inst.values().iter().filter_map(|value| value.symbol());
        let symbol =
            symbols.next().filter(|first| symbols.all(|other| other == *first)).ok_or(ErrorKind::SeveralSymbols)?;
        // The distance to an outside symbol is not known in time to choose a form by it.
        let can_grow = !pinned && symbol.kind == SymbolKind::Label && pc_relative(inst).is_some();
        let shape = Shape { step: AS_WRITTEN, size: 0, reach: ANYWHERE, avoided: None };
        let choice = open_operand(inst).and_then(|(at, _)| inst.context(target).choice(at));
        let multiple = choice.map_or(1, |choice| 1 << choice.align_log2);
        let mut open = Self { stored: Stored::new(inst), symbol, target: *target, multiple, scratch, shape, can_grow };
        open.shape = open.measure(AS_WRITTEN, rules)?;
        if compress && can_grow {
            open.shape = open.usable(COMPRESSED, rules).unwrap_or(open.shape);
        }
        Ok(open)
    }

    /// Hands `emit` the instructions of one of its [`shapes`](Self::shapes).
    pub fn instructions(&self, shape: Shape, rules: &CodeRules, emit: &mut dyn FnMut(Inst)) {
        // Measuring the form has shown that its instructions are legal.
        let _ = self.instructions_at(shape.step, rules, emit);
    }

    fn instructions_at(&self, step: u8, rules: &CodeRules, emit: &mut dyn FnMut(Inst)) -> Result<(), Violation> {
        let (inst, target) = (&self.stored.inst(), &self.target);
        match (step, rules.compress, rules.relax) {
            (AS_WRITTEN, ..) => inst.expand(target, emit)?,
            (COMPRESSED, Some(compress), _) => compress(inst, target).into_iter().for_each(emit),
            (FIRST_RELAXED.., _, Some(relax)) => {
                relax(&Relaxation { inst, level: step - FIRST_RELAXED, target, scratch: self.scratch }, emit);
            }
            _ => {}
        }
        Ok(())
    }

    fn measure(&self, step: u8, rules: &CodeRules) -> Result<Shape, Violation> {
        let (mut shape, mut outcome) = (Shape { step, size: 0, reach: ANYWHERE, avoided: None }, Ok(()));
        self.instructions_at(step, rules, &mut |inst| {
            if let Some(PcRelative { bias, unit }) = pc_relative(&inst) {
                let bytes =
                    |steps: i64| steps.saturating_mul(unit.into()).saturating_add(shape.size as i64 + i64::from(bias));
                let ranges = ranges(&inst, &self.target);
                let (least, most) = (ranges.clone().map(|it| *it.start()).min(), ranges.map(|it| *it.end()).max());
                shape.reach = (bytes(least.unwrap_or(0)), bytes(most.unwrap_or(0)));
                shape.avoided = (rules.avoid)(&inst, &self.target).filter(|_| step == AS_WRITTEN);
            }
            match placeholder(&inst, &self.target) {
                Ok(encoded) => shape.size += encoded.len(),
                Err(violation) => outcome = outcome.and(Err(violation)),
            }
        })?;
        outcome.map(|()| shape)
    }

    fn usable(&self, step: u8, rules: &CodeRules) -> Option<Shape> {
        self.measure(step, rules).ok().filter(|shape| shape.size > 0)
    }

    /// Its current form, and then the longer ones.
    pub fn shapes(&self, rules: &CodeRules) -> impl Iterator<Item = Shape> {
        let longer =
            (self.shape.step..u8::MAX).take_while(|_| self.can_grow).map_while(|step| self.usable(step + 1, rules));
        core::iter::once(self.shape).chain(longer)
    }

    /// Takes the shortest form of at least `size` bytes, if it has one.
    pub(super) fn grow_to(&mut self, size: usize, rules: &CodeRules) {
        let found = self.shapes(rules).find(|shape| shape.size >= size);
        self.shape = found.unwrap_or(self.shape);
    }

    /// Takes the shortest form that reaches `distance`, or else the longest. Tells whether its size changed.
    pub(super) fn grow(&mut self, distance: i64, rules: &CodeRules) -> bool {
        let mut last = self.shape;
        let found = self.shapes(rules).inspect(|shape| last = *shape).any(|shape| shape.reaches(distance));
        self.can_grow = found;
        core::mem::replace(&mut self.shape, last).size != last.size
    }
}
