//! The second step: gives every instruction, item and label its size and its address.
//!
//! The file is cut into fragments: bytes whose size is fixed, and then at most one thing whose size depends on addresses.
//! Rounds of layout look only at those, so their cost does not follow the number of instructions.

mod fragments;
mod measure;
mod profiles;
mod settle;

use std::ops::Range;

pub(crate) use self::measure::{Measures, Note, PART, Role, part_count, part_range};
use crate::eval::{Places, View};
use crate::text::fault::Fault;
use crate::unit::{Entry, Finding, Formulas, Item, Unit};

/// What a file is laid out as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// As `llvm-mc` would: each section starts at 0, and what lies outside it is left to a linker.
    Object,
    /// As raw bytes at address 0, only to be checked. Outside symbols are left open.
    Draft,
    /// As raw bytes at this address.
    Image(u64),
}

impl Goal {
    pub fn is_emitted(self) -> bool {
        matches!(self, Self::Image(_))
    }

    pub fn compresses(self, unit: &Unit) -> bool {
        self == Self::Object || unit.compress
    }
}

/// A place among the fixed bytes of a fragment, or right after them.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Spot {
    fragment: u32,
    offset: u64,
}

/// What ends a fragment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tail {
    None,
    Item(u32),
    Note(u32),
}

#[derive(Debug, Clone, Copy)]
struct Fragment {
    address: u64,
    fixed: u64,
    tail: Tail,
    tail_size: u64,
    /// The last round that gave it an address.
    round: u32,
}

/// What is written to one chain between two switches.
#[derive(Debug, Clone)]
struct Piece {
    chain: u32,
    fragments: Range<usize>,
    items: Range<usize>,
    statements: Range<usize>,
}

/// Where a section came to lie.
#[derive(Debug, Clone, Default)]
pub(crate) struct Extent {
    /// In the unit's list.
    pub section: usize,
    pub addresses: Range<u64>,
    pub alignment: u64,
    /// In the order of the output.
    pieces: Range<usize>,
}

/// Where everything is.
#[derive(Debug)]
pub(crate) struct Layout {
    pub goal: Goal,
    /// In the order of the output. Those that are not loaded come last.
    pub extents: Vec<Extent>,
    /// By instruction.
    pub sizes: Vec<u32>,
    /// In the order of the file.
    pub notes: Vec<(Note, Spot)>,
    /// What only a layout shows of the items, in the order of the file.
    pub findings: Vec<Finding>,
    /// Why there is no layout that can be relied on, if there is none.
    pub failure: Option<Finding>,
    pieces: Vec<Piece>,
    fragments: Vec<Fragment>,
    /// By definition.
    labels: Vec<Spot>,
    /// Each instruction that follows something else, which may have left it misaligned.
    starts: Vec<(u32, Spot)>,
    /// The section, address and note of each anchor, in that order.
    anchors: Vec<(usize, u64, usize)>,
    /// The formulas' values, if any depends on the layout.
    formulas: Option<Formulas>,
    round: u32,
    /// How far this round has moved the fragments so far. Those still to come are taken to move as much, so that a
    /// table with an `.org` for each entry does not take a round for each.
    drift: u64,
}

/// A layout with its unit.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub unit: &'a Unit,
    pub layout: &'a Layout,
}

impl Places for Placed<'_> {
    fn distance(&self, to: u32, from: u32) -> Option<i64> {
        let is_known = self.has_addresses() || self.unit.section_of(to) == self.unit.section_of(from);
        is_known.then(|| self.address(to).wrapping_sub(self.address(from)))
    }

    fn has_addresses(&self) -> bool {
        self.layout.goal != Goal::Object
    }

    fn address(&self, label: u32) -> i64 {
        self.layout.label(label) as i64
    }
}

impl<'a> Placed<'a> {
    pub fn view(&self) -> View<'_> {
        View { unit: self.unit, formulas: self.layout.formulas.as_ref().unwrap_or(&self.unit.formulas), places: self }
    }

    /// All that is in a section, in order, each with its addresses.
    pub fn contents(self, extent: &Extent) -> impl Iterator<Item = (Entry<'a>, Range<u64>)> + use<'a> {
        let Self { unit, layout } = self;
        layout.pieces[extent.pieces.clone()].iter().flat_map(move |piece| {
            let mut fragments = layout.fragments[piece.fragments.clone()].iter();
            let mut address = layout.fragments[piece.fragments.start].address;
            unit.entries(piece.items.clone(), piece.statements.clone()).map(move |entry| {
                let size = match entry {
                    Entry::Instruction(statement) => layout.sizes[statement].into(),
                    Entry::Item(index, item) => layout.fixed_size(item).unwrap_or_else(|| {
                        fragments.find(|it| it.tail == Tail::Item(index as u32)).map_or(0, |it| it.tail_size)
                    }),
                };
                let start = address;
                address = address.wrapping_add(size);
                (entry, start..address)
            })
        })
    }
}

impl Layout {
    /// Lays `unit` out for the goal of `measures`.
    pub fn new(unit: &Unit, measures: &Measures) -> Self {
        let (extents, sizes, notes, findings, failure, pieces) = Default::default();
        let (fragments, labels, starts, anchors, formulas, round, drift) = Default::default();
        let goal = measures.goal();
        let mut layout = Self {
            goal,
            extents,
            sizes,
            notes,
            findings,
            failure,
            pieces,
            fragments,
            labels,
            starts,
            anchors,
            formulas,
            round,
            drift,
        };
        match layout.cut(unit, measures) {
            Ok(()) => layout.settle(unit),
            Err(error) => layout.failure = Some(Finding::between(0, unit.start(), Fault::out_of_memory(error))),
        }
        layout
    }

    pub fn address(&self, Spot { fragment, offset }: Spot) -> u64 {
        let fragment = &self.fragments[fragment as usize];
        fragment.address.wrapping_add(offset).wrapping_add(if fragment.round == self.round { 0 } else { self.drift })
    }

    /// The address of the definition `label`.
    pub fn label(&self, label: u32) -> u64 {
        self.address(self.labels[label as usize])
    }

    /// The note of the anchor at a label.
    pub fn anchor_at(&self, unit: &Unit, label: u32) -> Option<&(Note, Spot)> {
        let place = (unit.section_of(label)?, self.label(label));
        let found = self.anchors.binary_search_by_key(&place, |(section, address, _)| (*section, *address)).ok()?;
        Some(&self.notes[self.anchors[found].2])
    }

    /// The notes of these instructions.
    pub fn notes_in(&self, statements: Range<usize>) -> &[(Note, Spot)] {
        let at = |statement: usize| self.notes.partition_point(|(note, _)| (note.statement as usize) < statement);
        &self.notes[at(statements.start)..at(statements.end)]
    }

    fn fixed_size(&self, item: &Item) -> Option<u64> {
        match item {
            Item::Omitted(omitted) => Some(if self.goal == Goal::Object { omitted.size } else { 0 }),
            _ => item.fixed_size(),
        }
    }
}
