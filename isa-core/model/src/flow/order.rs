//! The order in which the solver takes the blocks. Every walk keeps its own stack.

use alloc::vec::Vec;
use core::ops::Range;

use crate::lists::Lists;

/// The strongly connected components in topological order, each in reverse postorder.
#[derive(Default)]
pub(super) struct Order {
    pub blocks: Vec<u32>,
    /// By block, its position in `blocks`.
    pub rank: Vec<u32>,
    /// The ranks of each component that has a cycle, ascending.
    pub cycles: Vec<Range<u32>>,
}

impl Order {
    /// Kosaraju's two walks.
    #[inline]
    pub fn new(successors: &Lists, predecessors: &Lists, count: usize) -> Self {
        let finished = postorder(successors, count);
        let mut lateness = alloc::vec![0; count];
        (0..).zip(finished.iter().rev()).for_each(|(late, block): (u32, _)| lateness[*block as usize] = late);
        let (mut order, mut taken) = (Self::default(), alloc::vec![false; count]);
        for &root in finished.iter().rev() {
            if core::mem::replace(&mut taken[root as usize], true) {
                continue;
            }
            let (start, mut next) = (order.blocks.len(), order.blocks.len());
            order.blocks.push(root);
            while let Some(&block) = order.blocks.get(next) {
                let is_new = |from: &&u32| !core::mem::replace(&mut taken[**from as usize], true);
                order.blocks.extend(predecessors.of(block).iter().filter(is_new));
                next += 1;
            }
            if next > start + 1 || successors.of(root).contains(&root) {
                order.blocks[start..].sort_unstable_by_key(|block| lateness[*block as usize]);
                order.cycles.push(start as u32..next as u32);
            }
        }
        order.rank = lateness;
        (0..).zip(&order.blocks).for_each(|(rank, block)| order.rank[*block as usize] = rank);
        order
    }

    /// The number of the cycle that a block is part of.
    #[inline]
    pub fn cycle(&self, block: u32) -> Option<usize> {
        let rank = self.rank[block as usize];
        let at = self.cycles.partition_point(|cycle| cycle.end <= rank);
        self.cycles.get(at)?.contains(&rank).then_some(at)
    }
}

/// Edges are taken from the last, so that the reverse stays close to the layout.
#[inline]
fn postorder(successors: &Lists, count: usize) -> Vec<u32> {
    let (mut finished, mut seen) = (Vec::with_capacity(count), alloc::vec![false; count]);
    let mut stack = Vec::new();
    for root in 0..count as u32 {
        if core::mem::replace(&mut seen[root as usize], true) {
            continue;
        }
        stack.push((root, successors.of(root)));
        while let Some((block, rest)) = stack.last_mut() {
            match rest.split_off_last() {
                Some(&to) if !core::mem::replace(&mut seen[to as usize], true) => stack.push((to, successors.of(to))),
                Some(_) => {}
                None => {
                    finished.push(*block);
                    stack.pop();
                }
            }
        }
    }
    finished
}

/// Marks the blocks on the stack, and all that `edges` lead to from them.
#[inline]
pub(super) fn flood(marked: &mut [bool], stack: &mut Vec<u32>, edges: &[&Lists]) {
    while let Some(block) = stack.pop() {
        if !core::mem::replace(&mut marked[block as usize], true) {
            edges.iter().for_each(|edges| stack.extend_from_slice(edges.of(block)));
        }
    }
}

/// By block, whether `edges` lead to it from one of `from`.
#[inline]
pub(super) fn spread(count: usize, mut from: Vec<u32>, edges: &[&Lists]) -> Vec<bool> {
    let mut marked = alloc::vec![false; count];
    flood(&mut marked, &mut from, edges);
    marked
}
