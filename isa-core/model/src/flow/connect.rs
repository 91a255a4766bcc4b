//! Resolves what a builder has gathered into blocks, edges and entries.

use alloc::vec::Vec;

use super::graph::Jump;
use super::locate::Addresses;
use super::order::{Order, spread};
use super::{At, Builder, Destination, Entry, Graph, To};
use crate::Control;

/// What is known of a position, as bits.
const STARTS_BLOCK: u8 = 1;
const CUT: u8 = 1 << 1;
const AFTER_FUNCTION: u8 = 1 << 2;
const BRANCHED_TO: u8 = 1 << 3;
const EXPORTED: u8 = 1 << 4;
const CALLED: u8 = 1 << 5;
const NAMED: u8 = 1 << 6;
const UNSEEN: u8 = 1 << 7;
const ENTERED: u8 = EXPORTED | CALLED | NAMED | UNSEEN;

impl Builder<'_> {
    /// The graph of all that it has been given.
    #[inline]
    pub fn finish(mut self) -> Graph {
        self.cut();
        let mut marks = self.marks();
        let mut graph = self.graph;
        graph.sections = self.sections.iter().map(|(_, first)| *first).collect();
        graph.starts = (0..).zip(&marks).filter(|(_, mark)| **mark != 0).map(|(at, _)| at).collect();
        let mut blocks = alloc::vec![0; marks.len()];
        (0..).zip(&graph.starts).for_each(|(block, start)| blocks[*start as usize] = block);
        let is_compiled = graph.attached::<super::Compiled>().is_some();
        let mut edges = graph.edges(&marks, &blocks, is_compiled);
        graph.link(&edges);
        if !is_compiled && !graph.calls.is_empty() {
            graph.drop_what_never_returns(&mut edges);
        }
        graph.find_entries(&mut marks);
        graph.order = Order::new(&graph.successors, &graph.predecessors, graph.block_count());
        graph
    }

    /// Resolves the jumps, and marks each position and the end.
    #[inline]
    fn marks(&mut self) -> Vec<u8> {
        let placed = &self.graph.placed;
        let unnamed = self.sections.first().is_none_or(|(_, first)| first.0 > 0).then_some((u32::MAX, At(0)));
        let firsts = unnamed.into_iter().chain(self.sections.iter().copied());
        let ends = firsts.clone().skip(1).map(|(_, first)| first.index()).chain([placed.len()]);
        let sections: Vec<_> =
            firsts.zip(ends).map(|((number, first), end)| Addresses::new(number, placed, first.index()..end)).collect();
        let mut by_number: Vec<_> = sections.iter().collect();
        by_number.sort_by_key(|section| section.number);
        let find = |from: At, to: To| match to {
            To::Label(number) => *self.labels.get(number as usize)?,
            To::Outside => None,
            To::Address(number, address) => {
                by_number[by_number.binary_search_by_key(&number, |it| it.number).ok()?].find(placed, address)
            }
            To::Distance(distance) => {
                let own = &sections[sections.partition_point(|it| it.first <= from.index()) - 1];
                own.find(placed, placed.get(from.index())?.address.wrapping_add_signed(distance))
            }
        };
        let mut marks = alloc::vec![0; self.graph.len() + 1];
        marks[0] = STARTS_BLOCK;
        let mut jumps = Vec::with_capacity(self.jumps.len());
        for &(from, is_call, to) in &self.jumps {
            let found = find(from, to);
            if let Some(to) = found {
                marks[to.index()] |= if is_call { CALLED } else { BRANCHED_TO };
            }
            let is_counted = matches!(to, To::Distance(_));
            jumps.push(Jump { from, to: found.map_or(Destination::Outside, Destination::Inside), is_counted });
        }
        self.named.iter().filter_map(|to| find(At(0), *to)).for_each(|at| marks[at.index()] |= NAMED);
        self.cuts.iter().for_each(|at| marks[at.index()] |= CUT);
        self.ends.iter().for_each(|at| marks[at.index()] |= AFTER_FUNCTION);
        for symbol in &self.graph.symbols {
            let (exported, function) = (u8::from(symbol.is_exported), u8::from(symbol.is_function));
            marks[symbol.at.index()] |= STARTS_BLOCK | (exported * EXPORTED) | (function * AFTER_FUNCTION);
        }
        self.turns.iter().for_each(|at| marks[at.index()] |= STARTS_BLOCK);
        self.graph.jumps = jumps;
        marks
    }
}

impl Graph {
    /// The edges between blocks, in order. It notes the calls and the open ends on the way.
    #[inline]
    fn edges(&mut self, marks: &[u8], blocks: &[u32], is_compiled: bool) -> Vec<(u32, u32)> {
        let (mut edges, mut jump) = (Vec::with_capacity(2 * self.block_count()), 0);
        for block in 0..self.block_count() as u32 {
            let last = At(self.positions(block).end - 1);
            let (flags, next) = (self.flags(last), marks[last.index() + 1]);
            let is_call = flags.is_some_and(|flags| flags.control() == Control::Call);
            let barred = match is_call {
                true if is_compiled => CUT | AFTER_FUNCTION | BRANCHED_TO | CALLED | NAMED,
                true => CUT | AFTER_FUNCTION,
                false => CUT,
            };
            match flags.is_none_or(|flags| flags.falls_through()) {
                true if next & barred == 0 => edges.push((block, block + 1)),
                true if flags.is_some() && !is_call => self.open_ends.push(last),
                _ => {}
            }
            while let Some(&Jump { to, .. }) = self.jumps.get(jump).filter(|it| it.from <= last) {
                jump += 1;
                let Destination::Inside(to) = to else { continue };
                if is_call { &mut self.calls } else { &mut edges }.push((block, blocks[to.index()]));
            }
        }
        edges
    }

    #[inline]
    fn link(&mut self, edges: &[(u32, u32)]) {
        self.successors.group(self.starts.len(), edges.iter().copied());
        self.predecessors.group(self.starts.len(), edges.iter().map(|&(from, to)| (to, from)));
    }

    /// Takes away the edge after each call of a function that has no way out.
    #[inline]
    fn drop_what_never_returns(&mut self, edges: &mut Vec<(u32, u32)>) {
        let leaves = |block: &u32| {
            let last = At(self.positions(*block).end - 1);
            match (self.control(last), self.destination(last)) {
                (Some(Control::Call | Control::Stop), _) => false,
                (Some(Control::Next), _) | (_, Some(Destination::Inside(_))) => self.runs_off(last),
                _ => true,
            }
        };
        let exits = (0..self.block_count() as u32).filter(leaves).collect();
        let returns = spread(self.block_count(), exits, &[&self.predecessors]);
        let stuck: Vec<u32> =
            self.calls.iter().filter(|(_, to)| !returns[*to as usize]).map(|(from, _)| *from).collect();
        if !stuck.is_empty() {
            edges.retain(|(from, _)| stuck.binary_search(from).is_err());
            self.link(edges);
        }
    }

    /// Gives every block an entry that it can be reached from.
    #[inline]
    fn find_entries(&mut self, marks: &mut [u8]) {
        for (block, &start) in (0..).zip(&self.starts[..self.block_count()]) {
            let mark = &mut marks[start as usize];
            let is_bare_start = start == 0 && self.symbols_at(At(0)).is_empty();
            if *mark & ENTERED == 0 && self.predecessors.of(block).is_empty() || is_bare_start {
                *mark |= UNSEEN;
            }
        }
        let (mut reached, mut stack) = (alloc::vec![false; self.block_count()], Vec::new());
        for needed in [ENTERED, u8::MAX] {
            for block in 0..self.block_count() {
                let mark = &mut marks[self.starts[block] as usize];
                if *mark & needed != 0 && !reached[block] {
                    *mark |= if *mark & ENTERED == 0 { UNSEEN } else { 0 };
                    stack.push(block as u32);
                    super::order::flood(&mut reached, &mut stack, &[&self.successors]);
                }
            }
        }
        let entry = |&start: &u32| {
            let [is_exported, is_called, is_named, is_unseen] =
                [EXPORTED, CALLED, NAMED, UNSEEN].map(|bit| marks[start as usize] & bit != 0);
            Entry { at: At(start), is_exported, is_called, is_named, is_unseen }
        };
        let entered = self.starts[..self.block_count()].iter().filter(|start| marks[**start as usize] & ENTERED != 0);
        self.entries = entered.map(entry).collect();
    }
}
