//! The forward dataflow solver.
//!
//! It takes each block outside a cycle once. It goes round each cycle in silence until no state changes, and then
//! takes those blocks again that had something to report. A state is kept only until its block has been reported on.

use alloc::boxed::Box;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::order::Order;
use super::{At, Entry, Graph, Node, Report};
use crate::lists::Lists;

/// How an edge is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Way {
    /// On to the next instruction, as after a call that has come back.
    Next,
    /// To the target of a branch.
    Taken,
    /// Into the function that is called.
    Call,
}

/// A way from the last instruction of a block to the first of another.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Edge<'a> {
    /// The instruction that it leaves.
    pub from: Node<'a>,
    /// The position that it comes to.
    pub to: At,
    /// How.
    pub way: Way,
}

/// A state, a join and a step.
pub trait Analysis {
    /// What may hold before an instruction.
    type State: Clone;

    /// Whether states flow into the functions that the graph itself calls. If not, each of those is an entry.
    const FOLLOWS_CALLS: bool = false;

    /// The state from which nothing is reported.
    fn unknown(&self) -> Self::State;

    /// Makes `state` cover `other` too, and tells whether it has changed. It must change only so many times.
    fn join(&self, state: &mut Self::State, other: &Self::State) -> bool;

    /// Checks an instruction, and turns the state before it into that after it.
    fn step(&self, state: &mut Self::State, node: Node<'_>, report: &mut Report);

    /// The state at an entry, or nothing if the analysis does not start there.
    fn enter(&self, _entry: &Entry) -> Option<Self::State> {
        Some(self.unknown())
    }

    /// Changes the state along an edge, and tells whether to follow that.
    fn follow(&self, _state: &mut Self::State, _edge: Edge<'_>, _report: &mut Report) -> bool {
        true
    }

    /// A state from which the cause of a finding has its effect again. The search for the finding's path starts there.
    fn before_cause(&self) -> Self::State {
        self.unknown()
    }
}

/// Runs an analysis over every path of a graph, and adds what it finds to `report`.
pub fn solve<A: Analysis>(graph: &Graph, analysis: &A, report: &mut Report) {
    let with_calls = (A::FOLLOWS_CALLS && !graph.calls.is_empty()).then(|| graph.order_with_calls());
    let order = with_calls.as_ref().unwrap_or(&graph.order);
    let states = core::iter::repeat_with(|| None).take(graph.block_count()).collect();
    let mut solver = Solver { graph, analysis, order, states, entries: graph.entries_by_rank(order, report) };
    let (first, mut rank, mut cycles) = (report.findings.len(), 0, order.cycles.iter().peekable());
    while (rank as usize) < order.blocks.len() {
        let cycle = cycles.next_if(|cycle| cycle.start == rank);
        let ranks = cycle.cloned().unwrap_or(rank..rank + 1);
        solver.enter(ranks.end);
        let exits = if cycle.is_some() { solver.settle(&ranks) } else { Vec::new() };
        rank = ranks.end;
        solver.report(ranks, exits, report);
    }
    super::path::trace(graph, analysis, &mut report.findings[first..]);
}

/// For each block of a cycle that has nothing to report, the states that leave the cycle, with their ranks.
type Exits<S> = Vec<Option<Vec<(u32, Box<S>)>>>;

struct Solver<'a, A: Analysis> {
    graph: &'a Graph,
    analysis: &'a A,
    order: &'a Order,
    /// By rank.
    states: Vec<Option<Box<A::State>>>,
    /// Those that are still to come, with their ranks, descending.
    entries: Vec<(u32, Entry)>,
}

impl<A: Analysis> Solver<'_, A> {
    fn enter(&mut self, end: u32) {
        while let Some((rank, entry)) = self.entries.pop_if(|(rank, _)| *rank < end) {
            if (!A::FOLLOWS_CALLS || entry.is_exported || entry.is_named || entry.is_unseen)
                && let Some(state) = self.analysis.enter(&entry)
            {
                merge(self.analysis, &mut self.states[rank as usize], Box::new(state));
            }
        }
    }

    fn settle(&mut self, ranks: &Range<u32>) -> Exits<A::State> {
        let Self { graph, analysis, order, ref mut states, .. } = *self;
        let mut queued: Vec<bool> = ranks.clone().map(|rank| states[rank as usize].is_some()).collect();
        // By round, and then by rank.
        let mut queue: BinaryHeap<_> =
            ranks.clone().zip(&queued).filter(|(_, queued)| **queued).map(|(rank, _)| Reverse((0_u32, rank))).collect();
        let mut exits: Exits<A::State> = ranks.clone().map(|_| None).collect();
        while let Some(Reverse((round, rank))) = queue.pop() {
            queued[(rank - ranks.start) as usize] = false;
            let Some(state) = states[rank as usize].clone() else { continue };
            let block = order.blocks[rank as usize];
            let (mut silent, mut leaving) = (Report::silent(), Vec::new());
            run(graph, analysis, graph.positions(block), block, state, &mut silent, |to, _, state| {
                let to = order.rank[to as usize];
                if !ranks.contains(&to) {
                    leaving.push((to, state));
                } else if merge(analysis, &mut states[to as usize], state)
                    && !core::mem::replace(&mut queued[(to - ranks.start) as usize], true)
                {
                    queue.push(Reverse((round + u32::from(to <= rank), to)));
                }
            });
            exits[(rank - ranks.start) as usize] = Some(leaving).filter(|_| silent.has_nothing());
        }
        exits
    }

    fn report(&mut self, ranks: Range<u32>, exits: Exits<A::State>, report: &mut Report) {
        let Self { graph, analysis, order, ref mut states, .. } = *self;
        for (rank, exits) in ranks.clone().zip(exits.into_iter().chain(core::iter::repeat_with(|| None))) {
            let Some(state) = states[rank as usize].take() else { continue };
            if let Some(exits) = exits {
                exits.into_iter().for_each(|(to, state)| _ = merge(analysis, &mut states[to as usize], state));
                continue;
            }
            let block = order.blocks[rank as usize];
            run(graph, analysis, graph.positions(block), block, state, report, |to, _, state| {
                let to = order.rank[to as usize];
                if to >= ranks.end {
                    merge(analysis, &mut states[to as usize], state);
                }
            });
        }
    }
}

/// Tells whether `slot` has changed.
pub(super) fn merge<A: Analysis>(analysis: &A, slot: &mut Option<Box<A::State>>, state: Box<A::State>) -> bool {
    match slot {
        Some(known) => analysis.join(known, &state),
        None => slot.replace(state).is_none(),
    }
}

/// Steps through `positions`, which end `block`, and hands `reach` each block that follows, with its state.
pub(super) fn run<A: Analysis>(
    graph: &Graph,
    analysis: &A,
    positions: Range<u32>,
    block: u32,
    mut state: Box<A::State>,
    report: &mut Report,
    mut reach: impl FnMut(u32, Way, Box<A::State>),
) {
    for at in positions.clone() {
        match graph.node(At(at)) {
            Some(node) => analysis.step(&mut state, node, report),
            None => *state = analysis.unknown(),
        }
    }
    let from = graph.node(At(positions.end - 1));
    let mut follow = |to: u32, way: Way, mut state: Box<A::State>| {
        let edge = from.map(|from| Edge { from, to: At(graph.starts[to as usize]), way });
        if edge.is_none_or(|edge| analysis.follow(&mut state, edge, report)) {
            reach(to, way, state);
        }
    };
    if A::FOLLOWS_CALLS
        && let Ok(call) = graph.calls.binary_search_by_key(&block, |(from, _)| *from)
    {
        follow(graph.calls[call].1, Way::Call, state.clone());
    }
    // The edge to the next instruction comes first.
    let falls = |index: usize, to: u32| index == 0 && to == block + 1 && from.is_none_or(|it| it.flags.falls_through());
    let way = |index: usize, to: u32| if falls(index, to) { Way::Next } else { Way::Taken };
    if let [others @ .., last] = graph.successors.of(block) {
        others.iter().enumerate().for_each(|(index, to)| follow(*to, way(index, *to), state.clone()));
        follow(*last, way(others.len(), *last), state);
    }
}

impl Graph {
    #[inline]
    fn order_with_calls(&self) -> Order {
        let own = |from: u32| self.successors.of(from).iter().map(move |to| (from, *to));
        let edges: Vec<_> = (0..self.block_count() as u32).flat_map(own).chain(self.calls.iter().copied()).collect();
        let (mut successors, mut predecessors) = <(Lists, Lists)>::default();
        successors.group(self.block_count(), edges.iter().copied());
        predecessors.group(self.block_count(), edges.iter().map(|&(from, to)| (to, from)));
        Order::new(&successors, &predecessors, self.block_count())
    }

    #[inline]
    fn entries_by_rank(&self, order: &Order, report: &Report) -> Vec<(u32, Entry)> {
        let own = self.entries.iter().filter(|it| report.share.as_ref().is_none_or(|own| own.contains(&it.at.index())));
        let mut entries: Vec<_> = own.map(|it| (order.rank[self.block(it.at) as usize], *it)).collect();
        entries.sort_unstable_by_key(|(rank, _)| Reverse(*rank));
        entries
    }
}
