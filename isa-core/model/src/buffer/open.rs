//! An instruction that waits for a symbol, and the ever longer forms that it can take.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Base, CodeRules, Error, ErrorKind, Hole, Relaxation};
use crate::{
    Accepts, Choice, Descriptor, Encoded, Inst, Mark, PcRelative, Reg, Specifier, Symbol, SymbolKind, Target, Value,
    Violation,
};

/// An [`Inst`] in as little memory as it needs.
#[derive(Clone, Debug)]
pub(super) struct Stored(Descriptor, Box<[Value]>);

impl Stored {
    #[inline]
    pub fn new(inst: &Inst) -> Self {
        Self(inst.descriptor(), inst.values().into())
    }

    #[inline]
    pub fn inst(&self) -> Inst {
        Inst::new(self.0, &self.1).unwrap_or(Inst::blank(self.0))
    }
}

/// The position of the first open operand, and its symbol.
#[inline]
pub(super) fn open_operand(inst: &Inst) -> Option<(usize, Symbol)> {
    inst.values().iter().enumerate().find_map(|(at, value)| Some((at, value.symbol()?)))
}

/// How the open operand is measured, if it is a bare symbol that stands for the distance to it.
#[inline]
pub(super) fn pc_relative(inst: &Inst) -> Option<PcRelative> {
    let (at, _) = open_operand(inst).filter(|(_, symbol)| symbol.specifier == Specifier::NONE)?;
    inst.descriptor().operand(at)?.ty.pc_relative
}

/// Encodes `inst` with `number` in place of its symbol. A symbol in a trailing word stays there, so that the length
/// does not depend on the number.
#[inline]
pub(super) fn close(inst: &Inst, number: i64, target: &Target) -> Result<Encoded, Violation> {
    let mut closed = *inst;
    for (at, value) in closed.values_mut().iter_mut().enumerate().filter(|(_, value)| value.symbol().is_some()) {
        let choice = inst.descriptor().operand(at).and_then(|info| info.choice(*value, target));
        let trailing = choice.is_some_and(|choice| choice.trailing != 0);
        *value = Value::from_int(number).marked_like(*value).marked(Mark::TRAILING, trailing);
    }
    closed.encode(target)
}

/// The runs of numbers that the open operand takes.
#[inline]
fn numbers(inst: &Inst, target: &Target) -> impl Iterator<Item = &'static Choice> + Clone {
    let info = open_operand(inst).and_then(|(at, _)| inst.descriptor().operand(at));
    let choices = info.map_or(&[][..], |info| info.ty.choices).iter();
    choices.filter(|choice| choice.accepts == Accepts::Integers && choice.when.holds(target))
}

/// Encodes `inst` with 0 for its symbol, or with another number if 0 is not allowed.
#[inline]
pub(super) fn placeholder(inst: &Inst, target: &Target) -> Result<Encoded, Violation> {
    close(inst, 0, target).or_else(|first| {
        // Where a function computes the code, the start of a run may have none.
        let code = open_operand(inst).and_then(|(at, _)| inst.descriptor().operand(at)?.code);
        let coded = code.into_iter().flat_map(|code| (0..=u8::MAX).filter_map(|it| (code.decode)(it.into())?.int()));
        let mut others = numbers(inst, target).map(|run| run.min).chain(coded);
        others.find_map(|number| close(inst, number, target).ok()).ok_or(first)
    })
}

const ANYWHERE: (i64, i64) = (i64::MIN, i64::MAX);

/// The steps from the shortest form to the longest are this one, one for each form of the family, and then one for each
/// level of relaxation.
const COMPRESSED: u16 = 0;
const FIRST_FORM: u16 = 1;

/// One form of an open instruction.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    step: u16,
    /// The alignment that its operand asks of the symbol. A sequence that stands in for it might drop the low bits.
    align_log2: u8,
    pub(super) size: usize,
    /// The least and the greatest distance, from its start, at which its label may lie.
    reach: (i64, i64),
    avoided: Option<i64>,
}

impl Shape {
    /// How many bytes it takes.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The distances from its start that its branch spans, unless it has no branch to the bare symbol.
    #[inline]
    pub fn reach(&self) -> Option<RangeInclusive<i64>> {
        (self.reach != ANYWHERE).then_some(self.reach.0..=self.reach.1)
    }

    /// The distance at which it must not be used, if there is one.
    #[inline]
    pub const fn avoided(&self) -> Option<i64> {
        self.avoided
    }

    /// Whether it comes after `other` among the forms of their instruction, and is no shorter.
    #[inline]
    pub const fn follows(&self, other: &Self) -> bool {
        self.step > other.step && self.size >= other.size
    }

    #[inline]
    pub(super) const fn multiple(&self) -> i64 {
        1 << self.align_log2
    }

    /// Whether it will do for a label at this distance from its start.
    #[inline]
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
    /// The forms of its family that it may take, from the shortest on. Empty if it has only the one that is stored.
    forms: Box<[u8]>,
    scratch: Option<Reg>,
    pub(super) shape: Shape,
    /// Whether there may be a longer form.
    pub(super) can_grow: bool,
    /// Whether it stopped growing for want of a scratch register.
    pub(super) lacks_scratch: bool,
}

impl Open {
    /// `inst` in its shortest form, which is that of its family unless it may `compress`. Only a branch to a
    /// [label](SymbolKind::Label) has several.
    ///
    /// # Errors
    /// If it is illegal, or has not just one symbol.
    #[inline]
    pub fn new(inst: &Inst, target: &Target, rules: &CodeRules, compress: bool) -> Result<Self, Error> {
        Self::with(inst, target, rules, None, compress, false)
    }

    #[inline]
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
        let shape = Shape { step: FIRST_FORM, align_log2: 0, size: 0, reach: ANYWHERE, avoided: None };
        let (stored, forms) = (Stored::new(inst), Box::default());
        let mut open = Self { stored, symbol, target: *target, forms, scratch, shape, can_grow, lacks_scratch: false };
        if inst.descriptor().definition().forms.len() > 1 && pc_relative(inst).is_some() {
            open.forms = open.family(inst, rules);
        }
        open.shape = open.measure(FIRST_FORM, rules)?;
        if compress && can_grow {
            open.shape = open.usable(COMPRESSED, rules).unwrap_or(open.shape);
        }
        Ok(open)
    }

    /// The forms that do what the branch `written` does, from the shortest on. If it cannot grow, only the one that
    /// reaches furthest.
    #[inline]
    fn family(&mut self, written: &Inst, rules: &CodeRules) -> Box<[u8]> {
        let (own, mut found) = (written.descriptor(), Vec::new());
        let key = open_operand(written).and_then(|(at, _)| own.operand(at)).map_or(0, |info| info.key);
        let is_relative = |form: &Descriptor| {
            form.form().position(key).is_some_and(|at| form.operands()[at].ty.pc_relative.is_some())
        };
        for form in own.definition().descriptors().filter(is_relative) {
            self.forms = [form.form_index() as u8].into();
            found.extend(self.usable(FIRST_FORM, rules).map(|shape| (form, shape)));
        }
        // A suffix such as that of `b.w` asks for the longer form.
        let size = found.iter().find(|(form, _)| *form == own).map_or(0, |(_, shape)| shape.size);
        found.retain(|(form, shape)| shape.size >= size || form.form().suffix() == own.form().suffix());
        found.sort_by_key(|(_, shape)| shape.size);
        let index = |(form, _): &(Descriptor, Shape)| form.form_index() as u8;
        if self.can_grow {
            return found.iter().map(index).collect();
        }
        let furthest = found.iter().rev().max_by_key(|(_, shape)| shape.reach.1.abs_diff(shape.reach.0));
        furthest.map(index).into_iter().collect()
    }

    #[inline]
    fn last_form(&self) -> u16 {
        FIRST_FORM.max(self.forms.len() as u16)
    }

    /// It in the form of its family that `step` is, or is made from.
    #[inline]
    fn inst_at(&self, step: u16) -> Option<Inst> {
        let stored = self.stored.inst();
        match self.forms.get(usize::from(step.clamp(FIRST_FORM, self.last_form()) - FIRST_FORM)) {
            Some(form) => {
                stored.in_form(Descriptor::new(stored.descriptor().definition(), (*form).into()), &self.target)
            }
            None => Some(stored),
        }
    }

    /// It in the form of its family that it now has.
    #[inline]
    pub(super) fn inst(&self) -> Inst {
        self.inst_at(self.shape.step).unwrap_or_else(|| self.stored.inst())
    }

    /// Hands `emit` the instructions of one of its [`shapes`](Self::shapes).
    #[inline]
    pub fn instructions(&self, shape: Shape, rules: &CodeRules, emit: &mut dyn FnMut(Inst)) {
        // Measuring the form has shown that its instructions are legal.
        if let Some(inst) = &self.inst_at(shape.step) {
            let _ = self.instructions_of(inst, shape.step, self.scratch, rules, emit);
        }
    }

    #[inline]
    fn instructions_of(
        &self,
        inst: &Inst,
        step: u16,
        scratch: Option<Reg>,
        rules: &CodeRules,
        emit: &mut dyn FnMut(Inst),
    ) -> Result<(), Violation> {
        let target = &self.target;
        match (step.checked_sub(self.last_form() + 1).map(u8::try_from), rules.relax) {
            (None, _) if step == COMPRESSED => rules.compress(inst, target).into_iter().for_each(emit),
            (None, _) => inst.expand(target, emit)?,
            (Some(Ok(level)), Some(relax)) => relax(&Relaxation { inst, level, target, scratch }, emit),
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn measure(&self, step: u16, rules: &CodeRules) -> Result<Shape, Violation> {
        let (mut shape, mut outcome) = (Shape { step, align_log2: 0, size: 0, reach: ANYWHERE, avoided: None }, Ok(()));
        let Some(source) = &self.inst_at(step) else { return Ok(shape) };
        let choice = open_operand(source).and_then(|(at, _)| source.context(&self.target).choice(at));
        shape.align_log2 = choice.map_or(0, |choice| choice.align_log2);
        let is_form = (FIRST_FORM..=self.last_form()).contains(&step);
        self.instructions_of(source, step, self.scratch, rules, &mut |inst| {
            if let Some(PcRelative { bias, unit }) = pc_relative(&inst) {
                let bytes =
                    |steps: i64| steps.saturating_mul(unit.into()).saturating_add(shape.size as i64 + i64::from(bias));
                let runs = numbers(&inst, &self.target);
                let (least, most) = (runs.clone().map(|it| it.min).min(), runs.map(|it| it.max).max());
                shape.reach = (bytes(least.unwrap_or(0)), bytes(most.unwrap_or(0)));
                shape.avoided = (rules.avoid)(&inst, &self.target).filter(|_| is_form);
            }
            match placeholder(&inst, &self.target) {
                Ok(encoded) => shape.size += encoded.len(),
                Err(violation) => outcome = outcome.and(Err(violation)),
            }
        })?;
        outcome.map(|()| shape)
    }

    #[inline]
    fn usable(&self, step: u16, rules: &CodeRules) -> Option<Shape> {
        self.measure(step, rules).ok().filter(|shape| shape.size > 0)
    }

    /// Its current form, and then the longer ones.
    #[inline]
    pub fn shapes(&self, rules: &CodeRules) -> impl Iterator<Item = Shape> {
        let longer = (self.shape.step + 1..).take_while(|_| self.can_grow).map_while(|step| self.usable(step, rules));
        core::iter::once(self.shape).chain(longer)
    }

    /// If `shape` has no encoding for a label at `distance`, the first later form that has one.
    #[inline]
    pub fn replacement(&self, shape: Shape, distance: i64, rules: &CodeRules) -> Option<Shape> {
        if self.encodes(shape, distance, rules) {
            return None;
        }
        // A label that lies ahead moves on as the branch grows.
        let moved =
            |later: &Shape| distance.saturating_add(if distance > 0 { (later.size - shape.size) as i64 } else { 0 });
        // A sequence that stands in for it might drop the low bits.
        let shapes =
            self.shapes(rules).take_while(|later| later.step <= self.last_form() || self.is_whole_steps(distance));
        shapes.filter(|later| later.follows(&shape)).find(|later| self.encodes(*later, moved(later), rules))
    }

    /// Whether `distance` suits the unit and the alignment of its longest form.
    #[inline]
    fn is_whole_steps(&self, distance: i64) -> bool {
        let Some(inst) = &self.inst_at(self.last_form()) else { return false };
        let align_log2 = numbers(inst, &self.target).map(|choice| choice.align_log2).min().unwrap_or(0);
        let holds =
            |it: PcRelative| (i128::from(distance) - i128::from(it.bias)) % (i128::from(it.unit) << align_log2) == 0;
        pc_relative(inst).is_some_and(holds)
    }

    #[inline]
    fn encodes(&self, shape: Shape, distance: i64, rules: &CodeRules) -> bool {
        let (mut at, mut holds) = (0, shape.reaches(distance));
        self.instructions(shape, rules, &mut |inst| {
            let len = placeholder(&inst, &self.target).map_or(0, |encoded| encoded.len());
            if let Some(hole) = Hole::of(&inst, rules).filter(|hole| !hole.needs_linker() && !hole.needs_place())
                && let Base::Instruction(bias) = hole.base()
            {
                let addresses = [distance as u64, at as u64 + u64::from(bias)];
                holds &= hole.fill_exactly(&inst, addresses, shape.multiple(), len, &self.target).is_ok();
            }
            at += len;
        });
        holds
    }

    /// Takes the shortest form of at least `size` bytes, if it has one.
    #[inline]
    pub(super) fn grow_to(&mut self, size: usize, rules: &CodeRules) {
        let found = self.shapes(rules).find(|shape| shape.size >= size);
        self.shape = found.unwrap_or(self.shape);
    }

    /// Takes the shortest form that reaches `distance`, or else the longest. Tells whether its size changed.
    #[inline]
    pub(super) fn grow(&mut self, distance: i64, rules: &CodeRules) -> bool {
        let mut last = self.shape;
        let found = self.shapes(rules).inspect(|shape| last = *shape).any(|shape| shape.reaches(distance));
        self.can_grow = found;
        if !found && let Some(inst) = &self.inst_at(last.step + 1) {
            // Nothing is encoded, so any register will do to ask.
            let emits = |scratch| {
                let mut any = false;
                self.instructions_of(inst, last.step + 1, scratch, rules, &mut |_| any = true).is_ok() && any
            };
            self.lacks_scratch = !emits(self.scratch) && emits(Some(Reg::virt(0, 0)));
        }
        core::mem::replace(&mut self.shape, last).size != last.size
    }
}
