//! Goes round until sizes and addresses agree.
//!
//! What an expression sizes may grow or shrink, and is settled first. Only then do branches grow, and none ever shrinks.

use std::sync::Arc;

use isa_core::buffer::Shape;

use super::fragments::MOST_BYTES;
use super::measure::Branch;
use super::{Goal, Layout, Placed, Role, Spot, Tail};
use crate::eval::{self, Forms, Instruction, Purpose, View, size_of_closed};
use crate::limits;
use crate::rules::{INSTRUCTION_ALIGNMENT, RELOCATION};
use crate::text::fault::Fault;
use crate::text::number::encode_integer;
use crate::text::source::Span;
use crate::unit::{Expression, Finding, Gap, Item, Size, Term, Unit};

/// Real code settles in a few rounds. A chain in which each branch pushes just one more out of reach would take as many
/// rounds as it has links, so after this many, every branch that could yet be pushed out is relaxed at once.
const EXACT_ROUNDS: usize = 32;
/// No relaxation makes code longer by more than this factor.
const MOST_GROWTH: i64 = 8;

/// After this many rounds no integer of varying length shrinks. One that measures a distance across an alignment, as in
/// an exception table, could else go back and forth.
const FREE_ROUNDS: usize = 4;

/// What a round does with the sizes that expressions give.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizes {
    Kept,
    Free,
    /// Integers only grow.
    Growing,
}

impl Layout {
    pub(super) fn settle(&mut self, unit: &Unit) {
        let order = &unit.formulas.order;
        let placed: Vec<_> =
            order.iter().copied().filter(|it| unit.formulas.get(*it).is_some_and(|it| it.is_placed)).collect();
        self.formulas = (!placed.is_empty()).then(|| unit.formulas.clone());
        self.place(unit, self.extents.len(), Sizes::Kept);
        // Debug information has many expressions and no branch, so it waits until the rest is still.
        let loaded = self.extents.partition_point(|extent| unit.sections[extent.section].is_loaded);
        for extents in [loaded, self.extents.len()].into_iter().take(1 + usize::from(loaded < self.extents.len())) {
            for round in 1.. {
                if let Err(span) = self.settle_expressions(unit, extents, &placed) {
                    let message = "the addresses never settle: sizes depend on distances that depend on those sizes";
                    self.failure = Some(Finding::between(0, span, Fault::limit(message)));
                    return;
                } else if !self.grow_branches(unit, if round % EXACT_ROUNDS == 0 { MOST_GROWTH } else { 1 })
                    && !self.replace_refused_branches(unit)
                {
                    break;
                }
                self.place(unit, extents, Sizes::Kept);
            }
        }
        self.conclude(unit);
    }

    /// Fails with a statement whose size goes on changing.
    fn settle_expressions(&mut self, unit: &Unit, extents: usize, formulas: &[u32]) -> Result<(), Span> {
        let mut changed = None;
        for round in 0..limits::LAYOUT_ROUNDS {
            for &formula in formulas {
                if let Ok(value) = eval::evaluate_formula(Placed { unit, layout: self }.view(), formula) {
                    self.formulas.iter_mut().for_each(|all| all.set(formula, value.clone()));
                }
            }
            changed = self.place(unit, extents, if round < FREE_ROUNDS { Sizes::Free } else { Sizes::Growing });
            if changed.is_none() {
                break;
            }
        }
        changed.map_or(Ok(()), Err)
    }

    /// Gives addresses to the first so many sections. Tells of a statement whose expression gave it another size.
    fn place(&mut self, unit: &Unit, extents: usize, sizes: Sizes) -> Option<Span> {
        let evaluates = sizes != Sizes::Kept;
        let (mut address, mut changed) = (if let Goal::Image(address) = self.goal { address } else { 0 }, None);
        let base = address;
        self.round += 1;
        self.findings.clear();
        for index in 0..extents {
            let extent = self.extents[index].clone();
            let is_alone = self.goal == Goal::Object || !unit.sections[extent.section].is_loaded;
            let (origin, before) = if is_alone { (0, 0) } else { (base, address.wrapping_sub(base)) };
            let (start, mut offset) =
                (origin.wrapping_add(before.next_multiple_of(extent.alignment).min(MOST_BYTES)), 0);
            for at in extent.pieces.clone().flat_map(|piece| self.pieces[piece].fragments.clone()).collect::<Vec<_>>() {
                let fragment = &mut self.fragments[at];
                self.drift = start.wrapping_add(offset).wrapping_sub(fragment.address);
                (fragment.address, fragment.round) = (start.wrapping_add(offset), self.round);
                let (tail, old) = (fragment.tail, fragment.tail_size);
                offset += fragment.fixed;
                let size = match tail {
                    Tail::Item(item) => self.size_item(unit, item as usize, extent.section, start, offset, evaluates),
                    Tail::Note(note) if evaluates => self.size_instruction(unit, note as usize),
                    _ => None,
                };
                let (size, span) = size.map_or((old, None), |(size, span)| (size.min(MOST_BYTES), span));
                let is_integer =
                    matches!(tail, Tail::Item(item) if matches!(unit.items[item as usize].1, Item::Integer(..)));
                let size = if is_integer && sizes == Sizes::Growing { size.max(old) } else { size };
                changed = changed.or(span.filter(|_| size != old));
                self.fragments[at].tail_size = size;
                offset = (offset + size).min(MOST_BYTES);
            }
            self.extents[index].addresses = start..start.wrapping_add(offset);
            address = if is_alone { address } else { start.wrapping_add(offset) };
        }
        self.drift = 0;
        changed
    }

    /// The size of an item at `offset` in the section at `start`, and its statement if an expression gave that.
    fn size_item(
        &mut self,
        unit: &Unit,
        index: usize,
        section: usize,
        start: u64,
        offset: u64,
        evaluates: bool,
    ) -> Option<(u64, Option<Span>)> {
        let (placed, (before, item)) = (Placed { unit, layout: self }, &unit.items[index]);
        let (size, span) = match item {
            Item::Gap(gap) => match gap.size {
                Size::Align { log2, most } => {
                    return Some((
                        Some(offset.wrapping_neg() % (1 << log2)).filter(|size| *size <= most).unwrap_or(0),
                        None,
                    ));
                }
                Size::Times(count) if evaluates => (repeated(placed.view(), count, gap), count.span),
                Size::Origin(to) if evaluates => (distance_to_origin(placed, to, section, start, offset), to.span),
                _ => return None,
            },
            // Whoever writes the value reports its faults.
            Item::Integer(expression, width) if evaluates => {
                let number = placed.view().number(*expression).unwrap_or(0);
                (encode_integer(number, *width, unit.byte_order()).map(|bytes| bytes.len() as u64), expression.span)
            }
            _ => return None,
        };
        let size = size.map_err(|fault| self.findings.push(Finding::between(*before as usize, span, fault)));
        Some((size.unwrap_or(0), Some(span)))
    }

    fn size_instruction(&mut self, unit: &Unit, note: usize) -> Option<(u64, Option<Span>)> {
        let ((note, spot), compress) = (&self.notes[note], self.goal.compresses(unit));
        let statement = matches!(note.role, Role::Dependent).then_some(note.statement as usize)?;
        let size = |it: Instruction<'_>| match &it.term {
            Some(term) => {
                let (forms, least) = (Forms::new(unit, statement, false, &it).ok()?, self.sizes[statement] as usize);
                let distance = self.distance_to(term, self.address(*spot)).filter(|_| unit.object_rules.is_none());
                let reaching = distance.and_then(|distance| forms.reaching(distance, least));
                reaching.or_else(|| forms.all().next()).map(|shape| shape.size())
            }
            None => size_of_closed(unit, statement, compress, &it),
        };
        let size =
            Placed { unit, layout: self }.view().instruction(statement, Purpose::Measure, &mut drop, size).value??;
        self.sizes[statement] = size as u32;
        Some((size as u64, Some(unit.statements[statement].span)))
    }

    /// Lengthens the branches that fall short of `factor` times their distance, and tells whether any did.
    fn grow_branches(&mut self, unit: &Unit, factor: i64) -> bool {
        let mut has_grown = false;
        for index in 0..self.notes.len() {
            let (note, spot) = &self.notes[index];
            let Role::Branch(branch) = &note.role else { continue };
            let distance = self.distance(branch, *spot);
            let reaches = |shape: &Shape| shape.reaches(distance) && shape.reaches(distance.saturating_mul(factor));
            if !branch.can_grow || reaches(&branch.shape) {
                continue;
            }
            let (statement, fragment, old) = (note.statement as usize, spot.fragment as usize, *branch.shape);
            let is_near = self.goal == Goal::Object || statement < unit.pinned || factor > 1;
            let longer = |it: Instruction<'_>| {
                let forms = Forms::new(unit, statement, self.goal.compresses(unit), &it).ok()?;
                let shapes: Vec<_> = if is_near { forms.near().collect() } else { forms.all().collect() };
                let mut shapes = shapes.into_iter().filter(|shape| shape.follows(&old));
                shapes.clone().find(reaches).or(shapes.next_back())
            };
            let known = branch.next.clone().filter(|next| reaches(next));
            let shape = known.or_else(|| {
                View::unplaced(unit).instruction(statement, Purpose::Measure, &mut drop, longer).value?.map(Arc::new)
            });
            let Role::Branch(branch) = &mut self.notes[index].0.role else { continue };
            has_grown |= shape.is_some();
            (branch.next, branch.can_grow) = (None, shape.is_some() || factor > 1);
            shape.into_iter().for_each(|shape| branch.shape = shape);
            (self.sizes[statement], self.fragments[fragment].tail_size) =
                (branch.shape.size() as u32, branch.shape.size() as u64);
        }
        has_grown
    }

    /// The distance from an address to `term`, if that is an offset from a label.
    pub fn distance_to(&self, term: &Term, from: u64) -> Option<i64> {
        Some((self.label(term.label()?).wrapping_sub(from) as i64).wrapping_add(term.addend))
    }

    fn distance(&self, branch: &Branch, from: Spot) -> i64 {
        (self.label(branch.label).wrapping_sub(self.address(from)) as i64).wrapping_add(branch.addend)
    }

    /// Gives a later form to each branch that is within the ends of its range and yet has no encoding, and tells whether
    /// there was one. `llvm-mc` goes by those ends alone, so a dialect that follows it does too.
    fn replace_refused_branches(&mut self, unit: &Unit) -> bool {
        let mut has_changed = false;
        for index in 0..if unit.object_rules.is_none() { self.notes.len() } else { 0 } {
            let (note, spot) = &self.notes[index];
            let Role::Branch(branch @ Branch { can_grow: true, .. }) = &note.role else { continue };
            let (statement, fragment) = (note.statement as usize, spot.fragment as usize);
            let later = |it: Instruction<'_>| {
                let forms = Forms::new(unit, statement, self.goal.compresses(unit), &it).ok()?;
                forms.replacement(*branch.shape, self.distance(branch, *spot))
            };
            let later = View::unplaced(unit).instruction(statement, Purpose::Measure, &mut drop, later).value.flatten();
            if let (Some(shape), Role::Branch(branch)) = (later, &mut self.notes[index].0.role) {
                (branch.shape, branch.next, has_changed) = (Arc::new(shape), None, true);
                (self.sizes[statement], self.fragments[fragment].tail_size) =
                    (shape.size() as u32, shape.size() as u64);
            }
        }
        has_changed
    }

    fn conclude(&mut self, unit: &Unit) {
        let alignment = u64::from(unit.instruction_alignment);
        for &(statement, spot) in &self.starts {
            let excess = self.address(spot) % alignment;
            if excess != 0 {
                let bytes = if excess == 1 { "byte" } else { "bytes" };
                let fault = Fault::warning(
                    INSTRUCTION_ALIGNMENT,
                    format!("this instruction lies {excess} {bytes} past a multiple of {alignment}"),
                );
                self.findings
                    .push(unit.finding(statement as usize, fault.help(format!("put `.balign {alignment}` before it"))));
            }
        }
        self.findings.sort_by_key(|finding| finding.before);
        let anchors = self.notes.iter().enumerate().filter(|(_, (note, _))| note.is_anchor);
        self.anchors = anchors
            .map(|(at, (note, spot))| (unit.section_at(note.statement as usize), self.address(*spot), at))
            .collect();
        self.anchors.sort_unstable();
    }
}

fn repeated(view: View<'_>, count: Expression, gap: &Gap) -> Result<u64, Fault> {
    let times = view.number(count)?;
    let times = u64::try_from(times).map_err(|_| Fault::syntax(format!("this is {times}, but cannot be negative")))?;
    Ok(times.saturating_mul(gap.pattern.as_ref().map_or(1, |pattern| pattern.len() as u64)))
}

/// The bytes from `offset` to the place that `.org` names.
fn distance_to_origin(
    placed: Placed<'_>,
    to: Expression,
    section: usize,
    start: u64,
    offset: u64,
) -> Result<u64, Fault> {
    let term: Term = placed.view().evaluate(to)?;
    let goal = match (term.number(), term.label()) {
        (Some(number), _) => number,
        (_, Some(label)) if placed.unit.section_of(label) == Some(section) => {
            (placed.layout.label(label).wrapping_sub(start) as i64).wrapping_add(term.addend)
        }
        _ => {
            return Err(term
                .outside()
                .next()
                .map_or_else(|| Fault::error(RELOCATION, "this is no place in this section"), eval::undefined));
        }
    };
    let backwards = || Fault::syntax(format!("`.org` cannot move back from offset {offset} to {goal}"));
    u64::try_from(goal).ok().and_then(|goal| goal.checked_sub(offset)).ok_or_else(backwards)
}
