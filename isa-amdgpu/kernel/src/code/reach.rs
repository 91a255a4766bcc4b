//! Walks all that a kernel may run, and reports where that goes on past its end.
//!
//! It follows branches and direct calls. After a computed jump or call it takes in the kernel's own code that nothing
//! else leads to, but reports no end from there. It does not find a function whose address is computed.

use alloc::format;
use alloc::vec::Vec;

use base::property::{FILLER, TRAPS};
use isa_core::flow::{At, Destination, Finding, Graph, Node, Report};
use isa_core::{Control, Flags};

use super::Starts;
use super::usage::registers;
use crate::Kernel;
use crate::rules::RUNS_OFF;

/// Kernels may share code. Once the walks have been over the graph so many times, each skips what another has had.
const MOST_PASSES: usize = 8;

pub(super) struct Reach<'a> {
    graph: &'a Graph,
    starts: &'a Starts<'a>,
    /// Where each kernel and each function starts, in order.
    bounds: Vec<At>,
    /// By position, the number of the last walk that came there.
    seen: Vec<u32>,
    walks: u32,
    steps: usize,
    waiting: Vec<At>,
}

/// What a walk has come across.
#[derive(Default)]
struct Met {
    computed: bool,
    /// The end of the program, or what may be that.
    end: bool,
    /// The instructions after which there is no more of the kernel, each with what there is.
    open: Vec<(At, Option<At>)>,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph, starts: &'a Starts<'a>) -> Self {
        let symbols = graph.symbols().iter().filter(|symbol| symbol.is_function || starts.at(symbol.at).is_some());
        let bounds = symbols.map(|symbol| symbol.at).collect();
        Self { graph, starts, bounds, seen: alloc::vec![0; graph.len()], walks: 0, steps: 0, waiting: Vec::new() }
    }

    pub fn walk(&mut self, start: At, kernel: &Kernel, visit: &mut impl FnMut(Node<'_>), report: &mut Report) {
        self.walks += 1;
        self.waiting.push(start);
        let met = self.flood(start, kernel, visit);
        // A compiler writes nothing for a path that it knows to be never taken.
        for (last, next) in met.open.into_iter().filter(|_| !(met.end && kernel.is_compiled())) {
            let message = match next.and_then(|next| self.graph.function(next)) {
                Some(next) => format!("the kernel `{}` goes on from here into `{}`", kernel.name, next.name),
                None => format!("the kernel `{}` goes on from here past the end of its code", kernel.name),
            };
            report.add(|| Finding::new(&RUNS_OFF, last, message).help("end this path with `s_endpgm`"));
        }
        if met.computed {
            let (symbols, entries) = (self.graph.symbols(), self.graph.entries());
            let end = symbols.get(symbols.partition_point(|it| it.at <= start)).map(|it| it.at);
            let later = &entries[entries.partition_point(|it| it.at <= start)..];
            let own = later.iter().map(|it| it.at).take_while(|at| end.is_none_or(|end| *at < end));
            self.waiting.extend(own.take((MOST_PASSES * self.graph.len()).saturating_sub(self.steps)));
            self.steps += self.waiting.len();
            self.flood(start, kernel, visit);
        }
    }

    fn flood(&mut self, start: At, kernel: &Kernel, visit: &mut impl FnMut(Node<'_>)) -> Met {
        let (graph, mut met) = (self.graph, Met::default());
        while let Some(first) = self.waiting.pop() {
            let end = self.bounds.get(self.bounds.partition_point(|bound| *bound <= first)).copied();
            // The instruction before, and whether control may have stopped there or before the padding that ends there.
            let (mut before, mut may_have_stopped) = (first, false);
            for at in (first.0..).map(At) {
                let seen = core::mem::replace(&mut self.seen[at.index()], self.walks);
                if seen == self.walks || seen != 0 && self.steps > MOST_PASSES * graph.len() {
                    break;
                }
                self.steps += 1;
                let (node, next) = (graph.node(at), At(at.0 + 1));
                let flags = node.map_or(Flags::NONE, |node| node.flags);
                node.into_iter().for_each(&mut *visit);
                match node.filter(|_| flags.control() != Control::Next) {
                    Some(node) if node.inst.is(FILLER) => {
                        met.open.extend((!may_have_stopped).then_some((before, None)))
                    }
                    Some(node) => self.follow(node, start, kernel, &mut met),
                    None => {}
                }
                let may_stop = node.is_none_or(|node| node.inst.is(TRAPS)) || flags.control() == Control::Call;
                let is_padding = || node.is_some_and(|node| registers(&node.inst).next().is_none());
                (before, may_have_stopped) = (at, may_stop || may_have_stopped && is_padding());
                met.end |= may_stop;
                if !flags.falls_through() || may_stop && (next.index() == graph.len() || !graph.has_predecessor(next)) {
                    break;
                } else if graph.runs_off(at) || Some(next) == end {
                    met.open.extend((!may_have_stopped).then_some((at, Some(next).filter(|_| !graph.runs_off(at)))));
                    break;
                }
            }
        }
        met
    }

    /// Goes where a branch or a call leads.
    fn follow(&mut self, node: Node<'_>, start: At, kernel: &Kernel, met: &mut Met) {
        // A label after a kernel's last instruction is one of whatever comes next.
        let is_past = |to: At| match kernel.is_compiled() {
            true => self.bounds.binary_search(&to).is_ok(),
            false => self.starts.at(to).is_some(),
        };
        // In a text, a distance that is a number may lead into words that were not read as code.
        let is_sure = || node.inst.distance().is_none() || kernel.descriptor.is_decoded();
        match (node.flags.control(), self.graph.destination(node.at)) {
            (Control::Branch, Some(Destination::Inside(to))) if to != start && is_past(to) => {
                met.open.push((node.at, Some(to)));
            }
            (_, Some(Destination::Inside(to))) => self.waiting.push(to),
            (Control::Branch, Some(Destination::Outside)) if is_sure() => met.open.push((node.at, None)),
            _ => (met.end, met.computed) = (true, met.computed || node.flags.contains(Flags::INDIRECT)),
        }
    }
}
