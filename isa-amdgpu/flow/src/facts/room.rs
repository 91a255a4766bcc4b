//! Where a cure can go without breaking a clause, or an address that counts from `s_getpc_b64`.

use alloc::vec::Vec;
use core::ops::Range;

use isa_core::Control;
use isa_core::flow::{At, Node};

use super::{Table, clause_length, kind, role};

/// How many instructions after `s_getpc_b64` may count from it.
const PC_REACH: u32 = 32;
const PC_READ_BYTES: u64 = 4;

impl Table<'_> {
    /// How many of the instructions after this one nothing may be put among: its clause, or those that count from it.
    pub fn bound_to(&self, head: Node<'_>) -> u32 {
        match self.facts[head.id].is(kind::CLAUSE) {
            true => self.straight(head, clause_length(&head.inst)).count() as u32,
            false => self.sums(head).last().map_or(0, |(last, _)| last.at.0 - head.at.0),
        }
    }

    /// Where the cure of `victim` can go, if it must follow `cause`.
    pub fn place(&self, victim: At, cause: At) -> Option<At> {
        let is_head = |node: &Node<'_>| self.facts[node.id].is(kind::CLAUSE | kind::GETPC);
        let heads = (victim.0.saturating_sub(64)..victim.0).filter_map(|at| self.graph.node(At(at))).filter(is_head);
        let place = match heads.into_iter().find(|head| head.at.0 + self.bound_to(*head) >= victim.0) {
            None => Some(victim),
            Some(head) if !(head.at..victim).contains(&cause) => Some(head.at),
            Some(head) => self.facts[head.id].is(kind::CLAUSE).then_some(victim),
        };
        let counted = self.counted.get_or_init(|| self.counted_spans());
        place.filter(|at| counted.get(counted.partition_point(|it| it.end <= *at)).is_none_or(|it| *at < it.start))
    }

    fn straight(&self, head: Node<'_>, most: u32) -> impl Iterator<Item = Node<'_>> {
        let first = head.at.0;
        let next = move |step| self.graph.node(At(first + step)).filter(|it| !self.graph.is_branched_to(it.at));
        (1..=most).map_while(next).take_while(|it| it.flags.control() == Control::Next)
    }

    /// The scalar instructions that first add to each half of the program counter, each with whether that is the low
    /// one.
    fn sums(&self, head: Node<'_>) -> Vec<(Node<'_>, bool)> {
        let facts = &self.facts[head.id];
        let Some(address) = self.accesses(facts).first().filter(|_| facts.is(kind::GETPC)) else { return Vec::new() };
        let (mut sums, mut left) = (Vec::new(), address.span);
        for node in self.straight(head, PC_REACH).filter(|node| self.facts[node.id].is(kind::SALU | kind::SMEM)) {
            let accesses = self.accesses(&self.facts[node.id]);
            let touched =
                |roles| accesses.iter().find(|it| it.role & roles != 0 && it.span.overlaps(left)).map(|it| it.span);
            let is_sum = node.inst.descriptor().position("ssrc1").is_some() || self.facts[node.id].is(kind::SMEM);
            match (touched(role::READ), touched(role::WRITTEN)) {
                (Some(read), _) if is_sum => {
                    sums.push((node, read.start == address.span.start));
                    left.start = read.end;
                }
                (None, Some(_)) => break,
                _ => {}
            }
            if left.start >= left.end {
                break;
            }
        }
        sums
    }

    /// They are in order, and apart.
    fn counted_spans(&self) -> Vec<Range<At>> {
        let span = |head: Node<'_>| {
            let (sum, _) = self.sums(head).into_iter().find(|(_, is_low)| *is_low)?;
            if (head.at.0..=sum.at.0).any(|at| self.graph.is_symbolic(At(at))) {
                return None;
            }
            // A distance in a register, or that of a load, is taken to be any.
            let constant = ["ssrc0", "ssrc1"].into_iter().find_map(|name| sum.inst.get(name).int());
            let (from, bytes) =
                (self.graph.address(head.at)?.saturating_add(PC_READ_BYTES), constant.map_or(i32::MAX, |it| it as i32));
            let ends = match (bytes < 0) != sum.inst.is(base::property::SUBTRACTS) {
                true => [from.saturating_sub(bytes.unsigned_abs().into()), from],
                false => [from, from.saturating_add(bytes.unsigned_abs().into())],
            };
            let [start, end] = ends.map(|address| self.graph.near(head.at, address));
            Some(start..end)
        };
        let mut spans: Vec<_> =
            self.graph.nodes().filter(|it| self.facts[it.id].is(kind::GETPC)).filter_map(span).collect();
        spans.sort_by_key(|span| span.start);
        spans.dedup_by(|next, last| {
            let meets = next.start <= last.end;
            last.end = if meets { last.end.max(next.end) } else { last.end };
            meets
        });
        spans
    }
}
