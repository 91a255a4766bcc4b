//! What is known of callers and callees.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::Range;

use isa_core::Control;
use isa_core::flow::{At, Compiled, Destination, Node};

use super::{Span, Table, kind};

/// More link registers than this are not looked into.
const MOST_LINKS: usize = 8;

/// The calls of code in the graph that neither waits nor starts anything, so that what is pending stays so.
pub(crate) struct Helpers(Vec<At>);

impl Helpers {
    /// A computed call is taken to go to what returns through its link register, unless that is the convention's.
    pub fn new(table: &Table<'_>, counts: impl Fn(Node<'_>) -> bool) -> Self {
        let graph = table.graph;
        let register = |node: Node<'_>| table.accesses(&table.facts[node.id]).first().map(|it| it.span);
        let controls = graph.table(|inst| inst.control());
        let calls: Vec<_> = graph.nodes_where(|id| controls[id] == Control::Call).collect();
        let jumps: BTreeSet<_> = graph.nodes_where(|id| controls[id] == Control::Indirect).map(register).collect();
        let computed = calls.iter().filter(|it| graph.destination(it.at).is_none());
        let links: BTreeSet<_> = computed.map(|it| register(*it)).filter(|link| jumps.contains(link)).collect();
        if links.is_empty() && calls.iter().all(|it| !matches!(graph.destination(it.at), Some(Destination::Inside(_))))
        {
            return Self(Vec::new());
        }
        let goes_out = |node: Node<'_>| {
            node.flags.control() == Control::Call
                && graph.destination(node.at).is_none_or(|to| to == Destination::Outside)
        };
        let is_busy = graph.leads_to(|at| graph.node(at).is_none_or(|node| counts(node) || goes_out(node)));
        // A long branch may use the same register, but has just worked it out.
        let returns_through = |link: Option<Span>, at: At| {
            let sets_link = |node: Node<'_>| link.zip(register(node)).is_some_and(|(link, own)| link.overlaps(own));
            graph.node(at).is_some_and(|node| node.flags.control() == Control::Indirect && register(node) == link)
                && !graph
                    .node(At(at.0.wrapping_sub(1)))
                    .is_some_and(|it| it.flags.control() == Control::Next && sets_link(it))
        };
        let is_idle = |link: &_| {
            let returns = graph.leads_to(|at| returns_through(*link, at));
            let mut callees = graph.entries().iter().filter(|entry| returns(entry.at)).peekable();
            callees.peek().is_some() && callees.all(|entry| !is_busy(entry.at))
        };
        let idle: Vec<_> = links.into_iter().take(MOST_LINKS).filter(is_idle).collect();
        let is_helper = |call: &&Node<'_>| match graph.destination(call.at) {
            Some(Destination::Inside(to)) => !is_busy(to),
            Some(Destination::Outside) => false,
            None => idle.contains(&register(**call)),
        };
        Self(calls.iter().filter(is_helper).map(|call| call.at).collect())
    }

    pub fn are_called_at(&self, at: At) -> bool {
        self.0.binary_search(&at).is_ok()
    }
}

impl Table<'_> {
    /// The starts of the functions that a compiler has made to be called, which may rely on its convention.
    pub fn callable(&self) -> Vec<At> {
        let symbols = if self.graph.attached::<Compiled>().is_some() { self.graph.symbols() } else { &[] };
        let returns = |node: Node<'_>| match node.flags.control() {
            Control::Return if self.facts[node.id].is(kind::ENDPGM) => None,
            Control::Return => Some(true),
            _ => Some(false),
        };
        let is_callable = |(_, positions): &(At, Range<u32>)| {
            let mut nodes = positions.clone().filter_map(|at| self.graph.node(At(at)));
            let last = self.graph.node(At(positions.end.saturating_sub(1)));
            let ends_in_tail_call = last.is_some_and(|last| last.flags.control() == Control::Indirect);
            nodes.try_fold(ends_in_tail_call, |any, node| Some(any | returns(node)?)) == Some(true)
        };
        let starts = symbols.iter().filter(|symbol| symbol.is_function).map(|symbol| symbol.at);
        let ends = starts.clone().skip(1).map(|end| end.0).chain([self.graph.len() as u32]);
        starts.zip(ends).map(|(start, end)| (start, start.0..end)).filter(is_callable).map(|(start, _)| start).collect()
    }
}
