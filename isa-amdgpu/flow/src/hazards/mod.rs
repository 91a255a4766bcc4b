//! Wait states and the other hazards: one analysis of all the rows in `table`.
//!
//! - The state is the recent producers, each with the rows that it may still break and how much has run since.
//! - The join keeps those of either path, with the shorter distance.
//! - A step checks the instruction as a consumer, ages the producers, and adds the instruction as one. After a fault it
//!   goes on as if the cure were there.
//!
//! An instruction is one wait state, and `s_nop N` is N + 1. An MFMA also waits until the one before has left the
//! matrix core, which LLVM does not count. No other stall is credited, so a warning here may be harmless on the
//! hardware. A producer is followed into a call, but not out of one.

mod index;
mod report;
mod row;
mod table;

use alloc::vec::Vec;

use isa_core::flow::{Analysis, At, Edge, Graph, Node, Report, Way, solve};
use isa_core::{Control, InstructionSet, Rule};

use self::index::{ALL, COUNT, Index, LONGEST, Rows};
use self::row::{Cure, Pair, Row};
use crate::facts::kind::{DELAY, DEPCTR, LDS, MFMA, NOP, SALU, TRANS, VALU, VMEM};
use crate::facts::{Access, Facts, Generation, NO_WAIT, Table, role};

/// More producers than this are never in force at once in real code. The furthest then give way.
const MOST_PRODUCERS: usize = 64;

/// The rules that [`check`] applies. Several rows may have one.
pub static RULES: [&Rule; COUNT] = {
    let (mut rules, mut at) = ([ALL[0].rule; COUNT], 0);
    while at < COUNT {
        rules[at] = ALL[at].rule;
        at += 1;
    }
    rules
};

/// Checks the hazards of a graph. Its cures are instructions of `set`.
pub fn check(graph: &Graph, set: &InstructionSet, report: &mut Report) {
    let table = Table::new(graph);
    solve(graph, &Hazards { index: Index::new(&table.facts), table, set }, report);
}

/// Whether a function shows that the compiler has cured its hazards, by an instruction that only comes of that or
/// later.
pub fn shows_cures(graph: &Graph) -> bool {
    let is_late = |facts: &Facts| match facts.generation {
        generation if generation >= Generation::Gfx1100 => facts.is(DELAY),
        _ => facts.is(DEPCTR) || facts.is(NOP) && facts.is(SALU),
    };
    Table::new(graph).facts.iter().any(is_late)
}

/// A producer, and what has run since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Producer {
    /// The rows that it may still break, and those whose instruction `through` has been passed.
    rows: Rows,
    passed: Rows,
    at: At,
    id: u32,
    /// The id of a second producer, for the rows that need one. The distances then count from that.
    second: Option<u32>,
    /// Wait states, VALUs, transcendentals and memory accesses.
    since: [u8; 4],
}

#[derive(Clone, Debug, Default)]
struct Recent {
    producers: Vec<Producer>,
    /// For how many more wait states the matrix core is busy, at least.
    busy: u8,
}

/// A hazard that an instruction runs into.
#[derive(Clone, Copy)]
struct Hit<'a> {
    row: &'static Row,
    bit: Rows,
    producer: Producer,
    /// The wait states that it needs in all, or 0 if its cure is another.
    needed: u8,
    /// The producer's register and the consumer's.
    registers: [Option<&'a Access>; 2],
}

impl Hit<'_> {
    fn missing(&self) -> u8 {
        self.needed.saturating_sub(self.producer.since[0])
    }
}

struct Hazards<'a> {
    table: Table<'a>,
    index: Index,
    set: &'a InstructionSet,
}

impl Analysis for Hazards<'_> {
    type State = Recent;

    const FOLLOWS_CALLS: bool = true;

    fn unknown(&self) -> Recent {
        Recent::default()
    }

    fn join(&self, state: &mut Recent, other: &Recent) -> bool {
        let before = state.clone();
        state.busy = state.busy.min(other.busy);
        for theirs in &other.producers {
            match state.producers.iter_mut().find(|it| (it.at, it.second) == (theirs.at, theirs.second)) {
                Some(ours) => {
                    // A row that ends after the instruction `through` is spared only if both paths have passed that.
                    let surely = (ours.passed | !ours.rows) & (theirs.passed | !theirs.rows);
                    ours.rows |= theirs.rows;
                    ours.passed = (ours.passed | theirs.passed) & (surely | self.index.need_through);
                    ours.since = core::array::from_fn(|unit| ours.since[unit].min(theirs.since[unit]));
                }
                None => state.producers.push(*theirs),
            }
        }
        if state.producers.len() > MOST_PRODUCERS {
            state.producers.sort_by_key(|it| (it.since[0], it.at));
            state.producers.truncate(MOST_PRODUCERS);
        }
        state.busy != before.busy
            || state.producers != before.producers && state.producers.iter().any(|it| !before.producers.contains(it))
    }

    #[inline]
    fn step(&self, state: &mut Recent, node: Node<'_>, report: &mut Report) {
        let (facts, parts) = (&self.table.facts[node.id], self.index.parts(node.id));
        if facts.alus.va_vdst & facts.alus.vm_vsrc != NO_WAIT {
            self.wait(state, facts);
        }
        if state.producers.iter().any(|it| it.rows & parts.consumes != 0) {
            self.check(state, node, parts.consumes, report);
        }
        let stall = if facts.is(MFMA) { state.busy } else { 0 };
        state.busy = if facts.is(MFMA) { facts.passes - 1 } else { state.busy.saturating_sub(facts.states) };
        let units = [
            stall.saturating_add(facts.states),
            facts.is(VALU).into(),
            facts.is(TRANS).into(),
            facts.is(VMEM | LDS).into(),
        ];
        let seconds = parts.produces & self.index.need_second;
        let pairs = if seconds == 0 { Vec::new() } else { self.pair(state, node, seconds) };
        if facts.states > 0 {
            for producer in &mut state.producers {
                producer.rows &= !(parts.ends | parts.then_ends & producer.passed);
                producer.passed |= parts.passes;
            }
            self.age(state, units);
        }
        state.producers.extend(pairs);
        if parts.produces != 0 {
            let (at, id) = (node.at, node.id as u32);
            state.producers.retain(|it| it.id != id || it.second.is_some() || it.passed & it.rows != 0 && it.at != at);
            if state.producers.len() >= MOST_PRODUCERS {
                state.producers.remove(0);
            }
            state.producers.push(Producer { rows: parts.produces, passed: 0, at, id, second: None, since: [0; 4] });
        }
    }

    fn follow(&self, state: &mut Recent, edge: Edge<'_>, _: &mut Report) -> bool {
        if edge.from.flags.control() == Control::Call && edge.way != Way::Call {
            *state = Recent::default();
        }
        true
    }
}

impl Hazards<'_> {
    #[inline]
    fn age(&self, state: &mut Recent, units: [u8; 4]) {
        state.producers.retain_mut(|it| {
            it.since = core::array::from_fn(|unit| it.since[unit].saturating_add(units[unit]).min(LONGEST as u8));
            let over = |unit: usize| self.index.over[unit][usize::from(it.since[unit])];
            it.rows &= !(over(0) | over(1) | over(2));
            it.passed &= it.rows;
            it.rows != 0
        });
    }

    /// Ends what a wait on the ALUs' counters retires.
    fn wait(&self, state: &mut Recent, facts: &Facts) {
        let (vdst, vsrc) = (facts.alus.va_vdst, facts.alus.vm_vsrc);
        for it in &mut state.producers {
            let by_vdst =
                if vdst == 0 { self.index.by_vdst } else { self.index.by_valus * Rows::from(it.since[1] >= vdst) };
            it.rows &= !(by_vdst | (self.index.by_vsrc * Rows::from(it.since[3] >= vsrc)));
        }
    }

    /// Makes pairs of the producers that wait for a second one, and of this. What it overwrites has no more part in
    /// any.
    fn pair(&self, state: &mut Recent, node: Node<'_>, rows: Rows) -> Vec<Producer> {
        let results =
            |id: usize| self.table.accesses(&self.table.facts[id]).iter().filter(|it| it.role & role::WRITTEN != 0);
        let is_overwritten =
            |id: u32| results(id as usize).any(|old| results(node.id).any(|new| new.span.overlaps(old.span)));
        let mut pairs = Vec::new();
        for it in &mut state.producers {
            for (bit, row) in index::each(it.rows & rows) {
                let [between, after] = row.second.unwrap_or_default();
                let is_stale = is_overwritten(it.id) || it.second.is_some_and(is_overwritten);
                if it.second.is_none() && it.passed & bit != 0 && it.since[1] < between && !is_stale {
                    pairs.push(Producer { rows: bit, second: Some(node.id as u32), since: [0; 4], ..*it });
                }
                if is_stale || it.since[1] + 1 >= if it.second.is_some() { after } else { between } {
                    it.rows &= !bit;
                }
            }
        }
        pairs
    }

    fn check(&self, state: &mut Recent, node: Node<'_>, rows: Rows, report: &mut Report) {
        let mut hits = Vec::<Hit<'_>>::new();
        for producer in &state.producers {
            let ready = !self.index.need_through | producer.passed;
            let ready = ready & if producer.second.is_some() { !0 } else { !self.index.need_second };
            for hit in index::each(producer.rows & rows & ready).filter_map(|row| self.hit(state, producer, node, row))
            {
                match hits.iter_mut().find(|known| core::ptr::eq(known.row.rule, hit.row.rule)) {
                    Some(known)
                        if (hit.missing(), !hit.producer.since[1]) > (known.missing(), !known.producer.since[1]) =>
                    {
                        *known = hit;
                    }
                    Some(_) => {}
                    None => hits.push(hit),
                }
            }
        }
        if hits.is_empty() {
            return;
        }
        // Only the first cure at a place is inserted at a time, and any instruction is a wait state too.
        hits.sort_by_key(|hit| (hit.needed != 0, !hit.missing()));
        for hit in &hits {
            report.add(|| self.finding(hit, node));
            let is_cured = |row: &Row| matches!((row.cure, hit.row.cure), (Cure::Insert(a), Cure::Insert(b)) if a == b);
            let cured = if hit.needed == 0 { hit.bit | index::rows_where(is_cured) } else { 0 };
            let is_older =
                |it: &&mut Producer| !matches!(hit.row.cure, Cure::CountedVdst) || it.since[1] >= hit.producer.since[1];
            state.producers.iter_mut().filter(is_older).for_each(|it| it.rows &= !cured);
        }
        let states = hits.iter().map(Hit::missing).max().unwrap_or(0);
        state.busy = state.busy.saturating_sub(states);
        self.age(state, [states, 0, 0, 0]);
    }

    /// The worst way in which an instruction breaks a row after a producer.
    fn hit(
        &self,
        state: &Recent,
        producer: &Producer,
        node: Node<'_>,
        (bit, row): (Rows, &'static Row),
    ) -> Option<Hit<'_>> {
        let (first, last) = (&self.table.facts[producer.id as usize], &self.table.facts[node.id]);
        let registers = |facts: &Facts, side: &row::Side| {
            let (roles, files) = (side.roles, side.files);
            let own = self.table.accesses(facts).iter().filter(move |it| it.is(roles, files)).map(Some);
            own.chain((roles == 0).then_some(None))
        };
        let is_linked = row.producer.files & row.consumer.files != 0 && !row.consumer.is_any_register;
        let meets = |from: &Option<&Access>, to: &Option<&Access>| match from.zip(*to) {
            Some((from, to)) if is_linked => from.span.overlaps(to.span),
            _ => true,
        };
        let is_written_by = |id: u32, to: &Option<&Access>| {
            registers(&self.table.facts[id as usize], &row.producer).any(|from| meets(&from, to))
        };
        // Of two producers, each must be the last to write an operand of its own.
        let later = state.producers.iter().filter(|it| it.rows & !it.passed & bit != 0).map(|it| it.id);
        let is_own = |to: &Option<&Access>| {
            producer.second.is_none_or(|second| !later.clone().chain([second]).any(|id| is_written_by(id, to)))
        };
        if let Some(second) = producer.second {
            registers(last, &row.consumer).find(|to| is_written_by(second, to))?;
        }
        let mut worst = None::<Hit<'_>>;
        for from in registers(first, &row.producer) {
            for to in registers(last, &row.consumer).filter(|to| meets(&from, to) && is_own(to)) {
                let is_exact = from.zip(to).is_some_and(|(from, to)| from.span == to.span);
                let pair = Pair { producer: first, consumer: last, is_exact, role: to.map_or(0, |to| to.role) };
                let needed = match row.cure {
                    Cure::States(states) => states,
                    Cure::StatesBy(need) => need(&pair),
                    Cure::Insert(_) | Cure::CountedVdst => {
                        return Some(Hit { row, bit, producer: *producer, needed: 0, registers: [from, to] });
                    }
                };
                if needed > worst.map_or(producer.since[0], |worst| worst.needed) {
                    worst = Some(Hit { row, bit, producer: *producer, needed, registers: [from, to] });
                }
            }
        }
        worst
    }
}
