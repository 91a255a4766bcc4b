//! Instructions with their places, cut into blocks with edges between them.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;
use core::ops::Range;

use super::order::Order;
use super::{Finding, Id, Pool};
use crate::lists::Lists;
use crate::{Context, Control, Flags};

/// The id of what could not be read.
pub(super) const UNKNOWN: Id = Id::MAX;

/// An instruction's position in a [`Graph`]. They count up in the order of the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct At(pub u32);

impl At {
    /// It as an index.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// An instruction at its position.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Node<'a> {
    /// Its position.
    pub at: At,
    /// Its index in what [`Graph::table`] gives. Equal instructions mostly share one.
    pub id: usize,
    /// The instruction.
    pub inst: Context<'a>,
    /// Its flags, with those that follow from its operands.
    pub flags: Flags,
}

/// A name for a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// The name.
    pub name: String,
    /// The first instruction under it.
    pub at: At,
    /// Whether it is declared to be a function, and is no mere label.
    pub is_function: bool,
    /// Whether code outside the graph can name it.
    pub is_exported: bool,
}

/// A position that control may come to other than along an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "the ways are independent")]
pub struct Entry {
    /// The position.
    pub at: At,
    /// It has an exported symbol.
    pub is_exported: bool,
    /// A call in the graph goes to it.
    pub is_called: bool,
    /// Data or an instruction takes its address.
    pub is_named: bool,
    /// Nothing in the graph is seen to lead to it.
    pub is_unseen: bool,
}

/// Where a branch or a call goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To an instruction of the graph.
    Inside(At),
    /// To a symbol or an address that is none.
    Outside,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub address: u64,
    pub id: Id,
    pub origin: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub from: At,
    pub to: Destination,
    /// Whether the code gives it as a distance, which an insertion would spoil.
    pub is_counted: bool,
}

/// The code of a file, a buffer or a function. A [`Builder`](super::Builder) makes one.
#[derive(Default)]
pub struct Graph {
    pub(super) pool: Pool,
    pub(super) placed: Vec<Placed>,
    /// Whether an address is a block's number above an index in that block.
    pub(super) is_function: bool,
    /// By position, as are the next four.
    pub(super) symbols: Vec<Symbol>,
    pub(super) jumps: Vec<Jump>,
    pub(super) entries: Vec<Entry>,
    pub(super) aligned: Vec<At>,
    /// The instructions that fall through, but not into anything.
    pub(super) open_ends: Vec<At>,
    /// The jumps to a function that never returns.
    pub(super) fatal: Vec<At>,
    /// The first position of each section.
    pub(super) sections: Vec<At>,
    /// The instructions that were decoded from data.
    pub(super) data: Vec<At>,
    /// Those with an operand that is worked out from symbols.
    pub(super) symbolic: Vec<At>,
    /// The first position of each block, and then the end.
    pub(super) starts: Vec<u32>,
    /// By block. A call leads to what follows it.
    pub(super) successors: Lists,
    pub(super) predecessors: Lists,
    /// Each block that ends in a call within the graph, with the block that it calls.
    pub(super) calls: Vec<(u32, u32)>,
    pub(super) order: Order,
    /// What reading data as code has shown.
    pub(super) findings: Vec<Finding>,
    pub(super) attached: Vec<Box<dyn Any + Send + Sync>>,
}

impl Graph {
    /// How many positions it has.
    #[inline]
    pub fn len(&self) -> usize {
        self.placed.len()
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    /// The instruction at a position, unless that could not be read or there is no such position.
    #[inline]
    pub fn node(&self, at: At) -> Option<Node<'_>> {
        let id = self.placed.get(at.index())?.id;
        let flags = self.pool.stored.get(id as usize)?.flags;
        Some(Node { at, id: id as usize, inst: self.pool.get(id), flags })
    }

    /// Every instruction that could be read, in order.
    #[inline]
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.len() as u32).filter_map(|at| self.node(At(at)))
    }

    /// Those whose [`Node::id`] is `wanted`.
    pub fn nodes_where(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Node<'_>> {
        let found = (0..).zip(&self.placed).filter(move |(_, it)| it.id != UNKNOWN && wanted(it.id as usize));
        found.filter_map(|(at, _)| self.node(At(at)))
    }

    /// Its instructions by [`Node::id`], without most of the repeats.
    #[inline]
    pub fn distinct(&self) -> impl ExactSizeIterator<Item = Context<'_>> {
        (0..self.pool.next_id()).map(|id| self.pool.get(id))
    }

    /// The subtargets of its instructions, perhaps with repeats.
    #[inline]
    pub fn targets(&self) -> &[crate::Target] {
        &self.pool.targets
    }

    /// What `facts` says of each instruction, by [`Node::id`], so that an analysis need work it out only once.
    pub fn table<T>(&self, mut facts: impl FnMut(&Context<'_>) -> T) -> Vec<T> {
        self.distinct().map(|inst| facts(&inst)).collect()
    }

    /// The address of a position in its section. The instructions of a function have none.
    #[inline]
    pub fn address(&self, at: At) -> Option<u64> {
        self.placed.get(at.index()).filter(|_| !self.is_function).map(|placed| placed.address)
    }

    /// The first position at or past an address, in the section of `at`; or the end of that.
    #[inline]
    pub fn near(&self, at: At, address: u64) -> At {
        let after = self.sections.partition_point(|first| *first <= at);
        let start = after.checked_sub(1).map_or(0, |own| self.sections[own].index());
        let end = self.sections.get(after).map_or(self.len(), |first| first.index());
        At((start + self.placed[start..end].partition_point(|it| it.address < address)) as u32)
    }

    /// How far a position will be past a multiple of `bytes`, a power of two, once a linker has trimmed the padding.
    #[inline]
    pub fn misalignment(&self, at: At, bytes: u64) -> Option<u64> {
        let mark = self.aligned[..self.aligned.partition_point(|mark| *mark <= at)].last();
        Some(self.address(at)?.wrapping_sub(mark.map_or(Some(0), |mark| self.address(*mark))?) & (bytes - 1))
    }

    /// What the source has tagged a position with.
    ///
    /// # Panics
    /// If there is no such position.
    #[inline]
    pub fn origin(&self, at: At) -> u32 {
        self.placed[at.index()].origin
    }

    /// Its symbols, in order.
    #[inline]
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// The symbols of a position.
    #[inline]
    pub fn symbols_at(&self, at: At) -> &[Symbol] {
        &self.symbols[self.symbols.partition_point(|it| it.at < at)..self.symbols.partition_point(|it| it.at <= at)]
    }

    /// The last symbol at or before a position.
    #[inline]
    pub fn function(&self, at: At) -> Option<&Symbol> {
        self.symbols[..self.symbols.partition_point(|it| it.at <= at)].last()
    }

    /// Its entries, in order.
    #[inline]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Where a branch or a call goes, unless that is computed.
    #[inline]
    pub fn destination(&self, at: At) -> Option<Destination> {
        self.jumps.get(self.jumps.partition_point(|it| it.from < at)).filter(|it| it.from == at).map(|it| it.to)
    }

    /// Whether an edge leads to the start of the block that has this position.
    #[inline]
    pub fn has_predecessor(&self, at: At) -> bool {
        !self.predecessors.of(self.block(at)).is_empty()
    }

    /// Whether an edge other than that from the instruction before leads here.
    #[inline]
    pub fn is_branched_to(&self, at: At) -> bool {
        let block = self.block(at);
        self.starts[block as usize] == at.0 && self.predecessors.of(block).iter().any(|from| from + 1 != block)
    }

    /// Whether control goes on from an instruction that is no call, although no code follows it.
    #[inline]
    pub fn runs_off(&self, at: At) -> bool {
        self.open_ends.binary_search(&at).is_ok()
    }

    /// Whether an instruction jumps to a function that is well known never to return.
    #[inline]
    pub fn jumps_for_good(&self, at: At) -> bool {
        self.fatal.binary_search(&at).is_ok()
    }

    /// Whether an instruction has an operand that is worked out from symbols, and so follows what they name.
    #[inline]
    pub fn is_symbolic(&self, at: At) -> bool {
        self.symbolic.binary_search(&at).is_ok()
    }

    /// Whether control can go from each of two positions to the other.
    #[inline]
    pub fn share_a_loop(&self, a: At, b: At) -> bool {
        self.order.cycle(self.block(a)).is_some_and(|cycle| Some(cycle) == self.order.cycle(self.block(b)))
    }

    /// Tells of the start of any block whether a path from there, through calls too, comes to a position that is
    /// `wanted`.
    pub fn leads_to(&self, wanted: impl Fn(At) -> bool) -> impl Fn(At) -> bool {
        let mut callers = Lists::default();
        callers.group(self.block_count(), self.calls.iter().map(|&(from, to)| (to, from)));
        let has_one = |block: &u32| self.positions(*block).any(|at| wanted(At(at)));
        let found = (0..self.block_count() as u32).filter(has_one).collect();
        let leads = super::order::spread(self.block_count(), found, &[&self.predecessors, &callers]);
        move |at| leads[self.block(at) as usize]
    }

    /// Tells of any position whether an instruction can go before it without spoiling a distance that the code counts.
    #[inline]
    pub fn has_room_before(&self) -> impl Fn(At) -> bool + use<> {
        let mut spans = alloc::vec![0_i32; self.len() + 1];
        for jump in self.jumps.iter().filter(|jump| jump.is_counted) {
            let Destination::Inside(to) = jump.to else { continue };
            let (next, to) = (jump.from.index() + 1, to.index());
            spans[next.min(to)] += 1;
            spans[next.max(to)] -= 1;
        }
        (1..spans.len()).for_each(|at| spans[at] += spans[at - 1]);
        move |at| spans[at.index()] == 0
    }

    /// What the source has said of the code as a whole, by its type.
    pub fn attached<T: Any>(&self) -> Option<&T> {
        self.attached.iter().find_map(|it| it.downcast_ref())
    }

    #[inline]
    pub(super) fn control(&self, at: At) -> Option<Control> {
        self.flags(at).map(Flags::control)
    }

    #[inline]
    pub(super) fn flags(&self, at: At) -> Option<Flags> {
        Some(self.pool.stored.get(self.placed[at.index()].id as usize)?.flags)
    }

    #[inline]
    pub(super) fn block_count(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    #[inline]
    pub(super) fn block(&self, at: At) -> u32 {
        self.starts.partition_point(|start| *start <= at.0) as u32 - 1
    }

    #[inline]
    pub(super) fn positions(&self, block: u32) -> Range<u32> {
        self.starts[block as usize]..self.starts[block as usize + 1]
    }
}

impl fmt::Debug for Graph {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graph").field("len", &self.len()).field("blocks", &self.block_count()).finish_non_exhaustive()
    }
}
