//! Parses every instruction once, for its size. The parts are independent, so any number of threads can share them.

use std::collections::TryReserveError;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use isa_core::buffer::{Base, Shape};
use isa_core::{Flags, Specifier};
use rustc_hash::FxBuildHasher;

use super::Goal;
use super::profiles::{Profile, Profiles};
use crate::eval::{Instruction, Purpose, View, encode_closed, size_of_closed};
use crate::flow::Record;
use crate::memory;
use crate::unit::{Statement, Term, Unit};

/// The instructions in one part: enough to be worth a thread's while.
pub(crate) const PART: usize = 1024;
const UNPROBED_PARTS: usize = 64;
const MOST_CLEAN_LINES: usize = 1 << 16;
/// A smaller addend takes no address out of the reach of a pair of instructions.
const HARMLESS_ADDEND: u64 = 1 << 29;

pub(crate) fn part_count(unit: &Unit) -> usize {
    unit.statements.len() / PART + 1
}

/// The instructions of a part. The last part ends one past them, for what follows the last.
pub(crate) fn part_range(unit: &Unit, part: usize) -> Range<usize> {
    let at = |part: usize| part.saturating_mul(PART).min(unit.statements.len() + 1);
    at(part)..at(part.saturating_add(1))
}

/// An instruction that needs another look once there is a layout.
#[derive(Debug, Clone)]
pub(crate) struct Note {
    pub statement: u32,
    pub role: Role,
    /// Whether it begins an address that a later instruction may complete.
    pub is_anchor: bool,
    /// Whether it is known to be right if its role is fulfilled.
    pub is_routine: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Role {
    None,
    /// Its size may depend on the layout.
    Dependent,
    /// It completes the address begun at this label.
    Paired(u32),
    Branch(Branch),
}

#[derive(Debug, Clone)]
pub(crate) struct Branch {
    pub label: u32,
    pub addend: i64,
    pub shape: Arc<Shape>,
    /// The form after that, if it is known already.
    pub next: Option<Arc<Shape>>,
    pub can_grow: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Measured {
    pub sizes: Vec<u32>,
    pub notes: Vec<Note>,
    /// If the goal is raw bytes, those of each instruction that has no note.
    pub bytes: Vec<u8>,
    /// Otherwise, the instructions, until a graph takes them.
    record: Mutex<Record>,
}

/// The measuring of one file for one goal.
#[derive(Debug)]
pub(crate) struct Measures {
    goal: Goal,
    parts: Box<[OnceLock<Result<Measured, TryReserveError>>]>,
    claimed: AtomicUsize,
    /// By the hash of its text, an instruction that names nothing and was found clean, above its size. Compilers repeat
    /// more than half of their lines.
    clean: Box<[AtomicU64]>,
    /// One for each thread, which takes it for the length of a part.
    profiles: Mutex<Vec<Profiles>>,
}

impl Measures {
    pub fn new(unit: &Unit, goal: Goal) -> Self {
        let slots = if goal.is_emitted() { 1 } else { unit.statements.len().min(MOST_CLEAN_LINES).next_power_of_two() };
        Self {
            goal,
            parts: (0..part_count(unit)).map(|_| OnceLock::new()).collect(),
            claimed: AtomicUsize::new(0),
            profiles: Mutex::default(),
            clean: (0..slots).map(|_| AtomicU64::new(u64::MAX)).collect(),
        }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Measures parts until none is left that another thread has not taken.
    pub fn help(&self, unit: &Unit) {
        while self.claimed.load(Relaxed) < self.parts.len()
            && let part = self.claimed.fetch_add(1, Relaxed)
            && part < self.parts.len()
        {
            _ = self.part(unit, part);
        }
    }

    pub fn part(&self, unit: &Unit, part: usize) -> Result<&Measured, TryReserveError> {
        let measure = || {
            // A small file is spared the system call.
            let room = if part < UNPROBED_PARTS { Ok(()) } else { memory::probe(memory::SPARE_BYTES) };
            room.map(|()| self.measure(unit, part_range(unit, part)))
        };
        self.parts[part].get_or_init(measure).as_ref().map_err(Clone::clone)
    }

    /// What each part has kept for the checks across instructions. It can be taken once.
    pub fn take_records(&self, unit: &Unit) -> impl Iterator<Item = Record> {
        let take = |part: &Measured| std::mem::take(&mut *part.record.lock().unwrap_or_else(PoisonError::into_inner));
        (0..self.parts.len()).map(move |part| self.part(unit, part).map(take).unwrap_or_default())
    }

    fn measure(&self, unit: &Unit, range: Range<usize>) -> Measured {
        let mut part = Measured { sizes: Vec::with_capacity(range.len()), ..Measured::default() };
        let mut profiles = self.spare_profiles().pop().unwrap_or_default();
        let line = |it: &Statement| (unit.sources.bytes(it.span), it.mode);
        let mut record = (unit.checks.is_some() && !self.goal.is_emitted()).then(Record::default);
        for (index, statement) in range.clone().zip(&unit.statements[range.start.min(unit.statements.len())..]) {
            let slot = &self.clean[FxBuildHasher.hash_one(line(statement)) as usize & (self.clean.len() - 1)];
            let known = slot.load(Relaxed);
            record.iter_mut().for_each(Record::open);
            if unit.statements.get((known >> 32) as usize).is_some_and(|it| line(it) == line(statement)) {
                part.sizes.push(known as u32);
                record.iter_mut().for_each(|record| record.like((known >> 32) as u32));
                continue;
            }
            let (mut is_quiet, held) = (true, part.bytes.len());
            let outcome = View::unplaced(unit).instruction(index, Purpose::Measure, &mut |_| is_quiet = false, |it| {
                record.iter_mut().for_each(|record| record.own(index, &it, &unit.mode(index).target));
                match &it.term {
                    Some(term) => self.open(unit, index, &it, term, &mut profiles),
                    None => self.closed(unit, index, &it, &mut part.bytes).map(|size| (size, None)),
                }
            });
            let (size, mut note) = outcome.value.flatten().unwrap_or_else(|| {
                is_quiet = false;
                (unit.instruction_alignment.into(), None)
            });
            if outcome.met.placed || !is_quiet {
                let note = note.get_or_insert(Note {
                    statement: index as u32,
                    role: Role::None,
                    is_anchor: false,
                    is_routine: false,
                });
                note.is_routine = false;
                if outcome.met.placed {
                    note.role = Role::Dependent;
                    record.iter_mut().for_each(Record::later);
                }
                part.bytes.truncate(held);
            } else if note.is_none()
                && !outcome.met.name
                && !self.goal.is_emitted()
                && !unit.numeric.contains_key(&index)
            {
                slot.store((index as u64) << 32 | size as u64, Relaxed);
            }
            part.sizes.push(size as u32);
            part.notes.extend(note);
        }
        self.spare_profiles().push(profiles);
        Measured { record: record.unwrap_or_default().into(), ..part }
    }

    fn spare_profiles(&self) -> MutexGuard<'_, Vec<Profiles>> {
        self.profiles.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn closed(&self, unit: &Unit, index: usize, it: &Instruction<'_>, bytes: &mut Vec<u8>) -> Option<usize> {
        let (compress, start) = (self.goal.compresses(unit), bytes.len());
        if !self.goal.is_emitted() {
            return size_of_closed(unit, index, compress, it);
        }
        encode_closed(unit, index, compress, it, |_, encoded| bytes.extend_from_slice(encoded.as_bytes())).ok()?;
        unit.finish_numeric(index, &mut bytes[start..]);
        Some(bytes.len() - start)
    }

    fn open(
        &self,
        unit: &Unit,
        index: usize,
        it: &Instruction<'_>,
        term: &Term,
        profiles: &mut Profiles,
    ) -> Option<(usize, Option<Note>)> {
        let Profile { first, second, longest, hole } = profiles.get(unit, index, self.goal.compresses(unit), it)?;
        let is_simple = term.plus.is_some() && term.minus.is_none() && term.addend.unsigned_abs() < HARMLESS_ADDEND;
        let is_routine = is_simple && self.goal == Goal::Object;
        let (mut note, mut size) =
            (Note { statement: index as u32, role: Role::None, is_anchor: false, is_routine }, first.size());
        match (hole, term.label()) {
            (_, label) if first.reach().is_some() => {
                let is_here = label.is_some_and(|label| unit.section_of(label) == Some(unit.section_at(index)));
                let is_settled =
                    self.goal != Goal::Object || is_here && label.is_some_and(|it| !unit.symbols.is_preemptible(it));
                // The linker gets the longest form, since it cannot make one longer.
                let shape = if is_settled { first } else { longest };
                size = shape.size();
                if let Some(label) = label.filter(|_| is_settled || is_here) {
                    let branch = Branch { label, addend: term.addend, shape, next: second, can_grow: is_settled };
                    note.role = Role::Branch(branch);
                }
            }
            (Some((Base::Paired, _)), Some(label)) if term.addend == 0 => note.role = Role::Paired(label),
            (Some((Base::Paired, _)), _) => note.is_routine = false,
            (Some((Base::Instruction(_), specifier)), _) => {
                note.is_anchor = specifier != Specifier::NONE && !it.inst.descriptor().flags().contains(Flags::CALL);
            }
            _ => {}
        }
        let is_needed = !note.is_routine || note.is_anchor || !matches!(note.role, Role::None);
        Some((size, is_needed.then_some(note)))
    }
}
