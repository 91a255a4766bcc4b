//! Definitions, dominance and kill flags of virtual registers.
//!
//! A read that its own block answers is settled on the spot. The rest are settled together at the end: by the dominator
//! tree where that is enough, and otherwise by a walk back from the read. The walk goes straight to a dominator when
//! nothing on the way can matter to the register, so its cost follows the blocks that touch it and not its live range.

use alloc::vec::Vec;
use core::ops::Range;

use super::graph::{Graph, NONE};
use super::sink::{Sink, Site};
use crate::function::rules;
use crate::lists::refill;

/// Why a register holds no value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Killed,
    Dead,
}

/// What one block does to one register.
#[derive(Clone, Copy)]
struct Touch {
    block: u32,
    /// The same register's touch in an earlier block.
    previous: u32,
    defines: bool,
    /// Whether this or an earlier touch defines the register.
    ever_defined: bool,
    end: Option<End>,
}

/// A read of a value that comes from outside the block.
#[derive(Clone, Copy)]
struct Demand {
    register: u32,
    site: Site,
    /// For a PHI's input, the block at whose end the value is due.
    edge: Option<u32>,
}

#[derive(Default)]
pub(super) struct Virtuals {
    latest: Vec<u32>,
    touches: Vec<Touch>,
    demands: Vec<Demand>,
    /// By block: the touch of the register being settled, valid if the first number is that register.
    touch_in: Vec<(u32, u32)>,
    /// By block: the number of the last walk that came by.
    visited: Vec<usize>,
    walk: usize,
    pending: Vec<u32>,
    covered: Vec<Range<u32>>,
    /// The ranks, ascending, of the blocks that a walk must not pass over.
    stops: Vec<u32>,
}

impl Virtuals {
    #[inline]
    pub fn start(&mut self, registers: usize, blocks: usize) {
        refill(&mut self.latest, registers, NONE);
        refill(&mut self.touch_in, blocks, (NONE, NONE));
        refill(&mut self.visited, blocks, 0);
        self.touches.clear();
        self.demands.clear();
        self.walk = 0;
    }

    /// The register's touch in `block`, and whether it is new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn touch(&mut self, register: u32, block: u32) -> (&mut Touch, bool) {
        let latest = &mut self.latest[register as usize];
        let before = self.touches.get(*latest as usize);
        let new = before.is_none_or(|touch| touch.block != block);
        if new {
            let ever_defined = before.is_some_and(|touch| touch.ever_defined);
            self.touches.push(Touch { block, previous: *latest, defines: false, ever_defined, end: None });
            *latest = self.touches.len() as u32 - 1;
        }
        (&mut self.touches[*latest as usize], new)
    }

    #[inline]
    pub fn read(&mut self, register: u32, site: Site, sink: &mut Sink<'_>) {
        match self.touch(register, site.block) {
            (_, true) => self.demands.push(Demand { register, site, edge: None }),
            (touch, false) => {
                if let Some(end) = touch.end.take() {
                    report_ended(register, end, site, None, sink);
                }
            }
        }
    }

    #[inline]
    pub fn read_on_edge(&mut self, register: u32, from: u32, site: Site) {
        self.demands.push(Demand { register, site, edge: Some(from) });
    }

    #[inline]
    pub fn end(&mut self, register: u32, block: u32, end: End) {
        self.touch(register, block).0.end = Some(end);
    }

    /// Returns whether the register already had a definition.
    #[inline]
    pub fn define(&mut self, register: u32, block: u32) -> bool {
        let (touch, _) = self.touch(register, block);
        (touch.defines, touch.end) = (true, None);
        core::mem::replace(&mut touch.ever_defined, true)
    }

    #[inline]
    pub fn settle(&mut self, graph: &Graph, sink: &mut Sink<'_>) {
        let mut demands = core::mem::take(&mut self.demands);
        demands.sort_unstable_by_key(|demand| (demand.register, demand.site));
        for demands in demands.chunk_by(|a, b| a.register == b.register) {
            self.settle_register(demands, graph, sink);
        }
        self.demands = demands;
    }

    #[inline]
    fn settle_register(&mut self, demands: &[Demand], graph: &Graph, sink: &mut Sink<'_>) {
        let register = demands[0].register;
        let name = sink.virtual_register(register);
        let (mut definitions, mut home) = (0, NONE);
        self.covered.clear();
        self.stops.clear();
        for (index, touch) in chain(&self.touches, self.latest[register as usize]) {
            self.touch_in[touch.block as usize] = (register, index);
            if touch.defines {
                (definitions, home) = (definitions + 1, touch.block);
                self.covered.push(graph.dominated(touch.block));
                self.stops.push(graph.rank(touch.block));
            }
        }
        if definitions == 0 {
            let message = format_args!("{name} is read but never defined");
            return sink.error(&rules::VIRTUAL_REGISTER_DEFINED, demands[0].site, message);
        }
        self.covered.sort_unstable_by_key(|range| range.start);
        self.covered.dedup_by(|inner, outer| inner.end <= outer.end);
        self.stops.sort_unstable();

        let reachable = || demands.iter().filter(|demand| graph.is_reachable(demand.edge.unwrap_or(demand.site.block)));
        self.walk += 1;
        // With one definition, the first block that it does not dominate has a path from the entry that avoids it.
        let undefined = reachable().find(|demand| {
            let step = |this: &Self, block| match this.is_covered(graph, block) {
                true => Step::Stop,
                false if block == 0 || definitions == 1 => Step::Found(()),
                false => Step::Continue,
            };
            let Demand { edge, site: Site { block, .. }, .. } = **demand;
            let is_settled = edge.is_none() && self.is_covered(graph, graph.dominator(block));
            edge.is_none() && block == 0 || !is_settled && self.walk_back(demand, 0, graph, step).is_some()
        });
        if let Some(&Demand { site, edge, .. }) = undefined {
            return match edge.map(|from| sink.block(from)) {
                Some(from) => {
                    let message = format_args!("{name} is not defined on every path to the end of {from}");
                    sink.error(&rules::PHI_INPUT_AVAILABLE, site, message);
                }
                None => {
                    let message = format_args!("a path reaches this read of {name} without passing its definition");
                    sink.error(&rules::DEF_DOMINATES_USE, site, message);
                }
            };
        }

        // A sole definition is on every path to a read from a block of lower rank.
        let base = if definitions == 1 && graph.is_reachable(home) { graph.rank(home) + 1 } else { 0 };
        let Some(floor) = self.add_ends(register, base, graph) else { return };
        self.walk += 1;
        for demand in reachable() {
            let found = self.walk_back(demand, floor, graph, |this, block| match this.touch_of(register, block) {
                Some(Touch { end: Some(end), .. }) => Step::Found((end, block)),
                Some(Touch { defines: true, .. }) => Step::Stop,
                _ if graph.rank(block) < floor => Step::Stop,
                _ => Step::Continue,
            });
            if let Some((end, block)) = found {
                return report_ended(register, end, demand.site, Some(block), sink);
            }
        }
    }

    /// Adds to the stops the blocks that end the register, and the heads from rank `base` on by which a path from those
    /// may go back. Gives the lowest rank that such a path can have, if the register ends anywhere.
    #[inline]
    fn add_ends(&mut self, register: u32, base: u32, graph: &Graph) -> Option<u32> {
        let first = self.stops.len();
        self.walk += 1;
        for (_, &Touch { block, end, .. }) in chain(&self.touches, self.latest[register as usize]) {
            if end.is_some() && graph.is_reachable(block) {
                let is_new = |head: &u32| core::mem::replace(&mut self.visited[*head as usize], self.walk) != self.walk;
                let heads = graph.loop_heads(block).take_while(|&head| graph.rank(head) >= base).take_while(is_new);
                self.stops.extend(heads.chain([block]).map(|block| graph.rank(block)));
            }
        }
        let lowest = *self.stops[first..].iter().min()?;
        self.stops.sort_unstable();
        Some(graph.side_entries().first().map_or(lowest, |&entry| lowest.min(entry.max(base))))
    }

    #[inline]
    fn touch_of(&self, register: u32, block: u32) -> Option<Touch> {
        let (owner, index) = self.touch_in[block as usize];
        (owner == register).then(|| self.touches[index as usize])
    }

    /// Whether a block that defines the register dominates `block`.
    #[inline]
    fn is_covered(&self, graph: &Graph, block: u32) -> bool {
        let position = graph.dominated(block).start;
        let after = self.covered.partition_point(|range| range.start <= position);
        after > 0 && self.covered[after - 1].contains(&position)
    }

    /// The greatest rank up to `rank` that a walk must not pass over, or else 0.
    #[inline]
    fn last_stop(&self, rank: u32, graph: &Graph) -> u32 {
        let last = |ranks: &[u32]| ranks[..ranks.partition_point(|&it| it <= rank)].last().copied().unwrap_or(0);
        last(&self.stops).max(last(graph.side_entries()))
    }

    /// Adds the blocks from whose ends a value comes to the start of `block`, leaving out those below rank `floor`.
    #[inline]
    fn add_sources(&mut self, block: u32, floor: u32, graph: &Graph) {
        let (rank, dominator) = (graph.rank(block), graph.dominator(block));
        if rank > floor && self.last_stop(rank - 1, graph) > graph.rank(dominator) {
            return self.pending.extend(graph.predecessors.of(block));
        }
        self.pending.extend((rank > floor).then_some(dominator));
        if self.last_stop(rank, graph) == rank {
            self.pending.extend(graph.backward.of(block));
        }
    }

    /// Asks `step` about the end of each reachable block from which the value would flow to `demand`, but for those
    /// that the [`stops`](Self::stops) let it pass over. Nothing below rank `floor` matters.
    fn walk_back<T>(
        &mut self,
        demand: &Demand,
        floor: u32,
        graph: &Graph,
        step: impl Fn(&Self, u32) -> Step<T>,
    ) -> Option<T> {
        self.pending.clear();
        match demand.edge {
            Some(from) => self.pending.push(from),
            None => self.add_sources(demand.site.block, floor, graph),
        }
        while let Some(block) = self.pending.pop() {
            let seen = core::mem::replace(&mut self.visited[block as usize], self.walk) == self.walk;
            if seen || !graph.is_reachable(block) {
                continue;
            }
            match step(self, block) {
                Step::Stop => {}
                Step::Continue => match graph.dominator_from(block, self.last_stop(graph.rank(block), graph)) {
                    above if above == block => self.add_sources(block, floor, graph),
                    above => self.pending.push(above),
                },
                Step::Found(found) => return Some(found),
            }
        }
        None
    }
}

enum Step<T> {
    Stop,
    Continue,
    Found(T),
}

#[inline]
fn chain(touches: &[Touch], latest: u32) -> impl Iterator<Item = (u32, &Touch)> {
    let at = |index: u32| Some((index, touches.get(index as usize)?));
    core::iter::successors(at(latest), move |(_, touch)| at(touch.previous))
}

#[inline]
fn report_ended(register: u32, end: End, site: Site, block: Option<u32>, sink: &mut Sink<'_>) {
    let (name, block) = (sink.virtual_register(register), sink.block(block.unwrap_or(site.block)));
    match end {
        End::Killed => sink.error(&rules::KILL_FLAG, site, format_args!("{name} is read after {block} has killed it")),
        End::Dead => {
            sink.error(&rules::DEAD_FLAG, site, format_args!("{name} is read, but its definition in {block} is dead"));
        }
    }
}
