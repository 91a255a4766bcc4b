//! The control-flow graph, its dominator tree and its loops. Every walk keeps its own stack.

use alloc::vec::Vec;

use crate::lists::{Lists, refill};

/// No block, or the rank of a block that the entry does not reach.
pub(super) const NONE: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Graph {
    pub successors: Lists,
    pub predecessors: Lists,
    /// By block: its reachable predecessors that have no lower rank.
    pub backward: Lists,
    /// The reachable blocks in reverse postorder.
    pub order: Vec<u32>,
    /// Each block's position in `order`.
    rank: Vec<u32>,
    /// By block: the head of the innermost loop round it. A head is not inside its own loop.
    loop_head: Vec<u32>,
    /// By block, while loops are being found: the head of the outermost one round it so far, or else itself.
    outermost: Vec<u32>,
    /// The ranks, ascending, of the blocks that a backward edge enters from outside what they dominate.
    side_entries: Vec<u32>,
    /// Each block's number in preorder, which indexes `nodes`.
    number: Vec<u32>,
    nodes: Vec<Node>,
    stack: Vec<(u32, u32)>,
}

/// A reachable block. The fields that name nodes hold preorder numbers.
#[derive(Clone, Copy)]
struct Node {
    block: u32,
    /// The parent in the search tree, and in the end the immediate dominator.
    parent: u32,
    semidominator: u32,
    /// The forest with path compression, and the least semidominator on the way to `ancestor`.
    ancestor: u32,
    least: u32,
    /// The nodes that this one dominates have their `first` in `first..first + size`.
    first: u32,
    size: u32,
}

impl Graph {
    /// Analyses the graph whose entry is block 0.
    #[inline]
    pub fn build(&mut self, blocks: usize, edges: &[(u32, u32)]) {
        self.successors.group(blocks, edges.iter().copied());
        self.predecessors.group(blocks, edges.iter().map(|&(from, to)| (to, from)));
        self.search(blocks);
        let rank = |block: u32| self.rank[block as usize];
        let backward = edges.iter().filter(|&&(from, to)| rank(from) != NONE && rank(from) >= rank(to));
        self.backward.group(blocks, backward.map(|&(from, to)| (to, from)));
        self.find_dominators();
        self.number_dominator_tree();
        self.find_loops(blocks);
    }

    #[inline]
    pub fn rank(&self, block: u32) -> u32 {
        self.rank[block as usize]
    }

    #[inline]
    pub fn is_reachable(&self, block: u32) -> bool {
        self.rank(block) != NONE
    }

    /// The heads of the loops round a reachable block, from the inside out.
    #[inline]
    pub fn loop_heads(&self, block: u32) -> impl Iterator<Item = u32> {
        let head = |block: &u32| Some(self.loop_head[*block as usize]).filter(|&head| head != NONE);
        core::iter::successors(head(&block), head)
    }

    /// The ranks, ascending, at which cycles that have no head are entered. The lowest block of a path is its first,
    /// the head of a loop round that, or one of these.
    #[inline]
    pub fn side_entries(&self) -> &[u32] {
        &self.side_entries
    }

    /// The immediate dominator of a reachable block. That of the entry is itself.
    #[inline]
    pub fn dominator(&self, block: u32) -> u32 {
        self.nodes[self.nodes[self.number[block as usize] as usize].parent as usize].block
    }

    /// The outermost dominator of a reachable block whose rank is at least `floor`, or else the block.
    #[inline]
    pub fn dominator_from(&self, block: u32, floor: u32) -> u32 {
        let reaches = |node: u32| self.rank(self.nodes[node as usize].block) >= floor;
        let mut at = self.number[block as usize];
        while at != 0 && reaches(self.nodes[at as usize].parent) {
            let Node { parent, ancestor, .. } = self.nodes[at as usize];
            at = if reaches(ancestor) { ancestor } else { parent };
        }
        self.nodes[at as usize].block
    }

    /// The range of positions in the dominator tree of the blocks that `block` dominates, itself first.
    #[inline]
    pub fn dominated(&self, block: u32) -> core::ops::Range<u32> {
        self.nodes
            .get(self.number[block as usize] as usize)
            .map_or(NONE..NONE, |node| node.first..node.first + node.size)
    }

    #[inline]
    fn search(&mut self, blocks: usize) {
        refill(&mut self.number, blocks, NONE);
        refill(&mut self.rank, blocks, NONE);
        self.nodes.clear();
        self.order.clear();
        if blocks > 0 {
            self.enter(0, 0);
        }
        while let Some((block, next)) = self.stack.last_mut() {
            let (block, successor) = (*block, self.successors.of(*block).get(*next as usize).copied());
            *next += 1;
            match successor {
                Some(to) if self.number[to as usize] == NONE => self.enter(to, self.number[block as usize]),
                Some(_) => {}
                None => {
                    self.order.push(block);
                    self.stack.pop();
                }
            }
        }
        self.order.reverse();
        (0..).zip(&self.order).for_each(|(rank, &block)| self.rank[block as usize] = rank);
    }

    #[inline]
    fn enter(&mut self, block: u32, parent: u32) {
        let own = self.nodes.len() as u32;
        self.number[block as usize] = own;
        self.nodes.push(Node { block, parent, semidominator: own, ancestor: parent, least: own, first: 0, size: 1 });
        self.stack.push((block, 0));
    }

    /// Semidominators as Lengauer and Tarjan find them, then each dominator as a nearest common ancestor.
    #[inline]
    fn find_dominators(&mut self) {
        let Self { nodes, stack, number, predecessors, .. } = self;
        for own in (1..nodes.len()).rev() {
            let mut best = nodes[own].parent;
            for &from in predecessors.of(nodes[own].block) {
                match number[from as usize] {
                    NONE => {}
                    from if from as usize <= own => best = best.min(from),
                    from => best = best.min(least_on_path(nodes, stack, from, own as u32)),
                }
            }
            (nodes[own].semidominator, nodes[own].least) = (best, best);
        }
        // `ancestor` becomes a skew-binary jump pointer and `least` the depth, so that a climb takes logarithmic time.
        for own in 1..nodes.len() {
            let (limit, mut above) = (nodes[own].semidominator, nodes[own].parent);
            while above > limit {
                let node = nodes[above as usize];
                above = if node.ancestor > limit { node.ancestor } else { node.parent };
            }
            let parent = nodes[above as usize];
            let jump = nodes[parent.ancestor as usize];
            let even = parent.least - jump.least == jump.least - nodes[jump.ancestor as usize].least;
            let node = &mut nodes[own];
            (node.parent, node.least, node.ancestor) =
                (above, parent.least + 1, if even { jump.ancestor } else { above });
        }
    }

    /// A dominator comes before what it dominates in preorder, so two sweeps do for a walk of the tree.
    #[inline]
    fn number_dominator_tree(&mut self) {
        let nodes = &mut self.nodes;
        for own in (1..nodes.len()).rev() {
            let Node { parent, size, .. } = nodes[own];
            nodes[own].first = nodes[parent as usize].size;
            nodes[parent as usize].size += size;
        }
        for own in 1..nodes.len() {
            nodes[own].first += nodes[nodes[own].parent as usize].first;
        }
    }

    /// Inner loops have later heads, so they are found first, and each then stands for all its blocks.
    #[inline]
    fn find_loops(&mut self, blocks: usize) {
        refill(&mut self.loop_head, blocks, NONE);
        self.outermost.clear();
        self.outermost.extend(0..blocks as u32);
        self.side_entries.clear();
        for rank in (0..self.order.len() as u32).rev() {
            let head = self.order[rank as usize];
            for &from in self.backward.of(head) {
                if self.dominated(head).contains(&self.dominated(from).start) {
                    self.stack.push((from, 0));
                } else {
                    self.side_entries.push(rank);
                }
            }
            while let Some((mut block, _)) = self.stack.pop() {
                while self.outermost[block as usize] != block {
                    let above = self.outermost[self.outermost[block as usize] as usize];
                    (self.outermost[block as usize], block) = (above, above);
                }
                if block != head && self.is_reachable(block) {
                    (self.loop_head[block as usize], self.outermost[block as usize]) = (head, head);
                    self.stack.extend(self.predecessors.of(block).iter().map(|&from| (from, 0)));
                }
            }
        }
        self.side_entries.reverse();
    }
}

/// The least semidominator among `from` and its ancestors numbered above `limit`.
#[inline]
fn least_on_path(nodes: &mut [Node], stack: &mut Vec<(u32, u32)>, from: u32, limit: u32) -> u32 {
    let mut at = from;
    while nodes[at as usize].ancestor > limit {
        stack.push((at, nodes[at as usize].ancestor));
        at = nodes[at as usize].ancestor;
    }
    while let Some((below, above)) = stack.pop() {
        let Node { least, ancestor, .. } = nodes[above as usize];
        let node = &mut nodes[below as usize];
        (node.least, node.ancestor) = (node.least.min(least), ancestor);
    }
    nodes[from as usize].least
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaches(blocks: usize, edges: &[(u32, u32)], without: u32) -> Vec<bool> {
        let mut seen = alloc::vec![false; blocks];
        seen[0] = without != 0;
        for _ in 0..blocks {
            edges.iter().for_each(|&(from, to)| seen[to as usize] |= seen[from as usize] && to != without);
        }
        seen
    }

    #[test]
    fn a_dominator_is_a_block_whose_removal_cuts_another_off() {
        let mut state = 1u64;
        let mut random = |below: u32| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as u32 % below
        };
        let mut graph = Graph::default();
        for _ in 0..500 {
            let blocks = 1 + random(20);
            let edges: Vec<_> = (0..random(2 * blocks + 4)).map(|_| (random(blocks), random(blocks))).collect();
            graph.build(blocks as usize, &edges);
            let reachable = reaches(blocks as usize, &edges, NONE);
            for above in 0..blocks {
                let still = reaches(blocks as usize, &edges, above);
                for below in 0..blocks as usize {
                    let dominates = graph.dominated(above).contains(&graph.dominated(below as u32).start);
                    assert_eq!(dominates, reachable[below] && !still[below], "{edges:?}");
                }
            }
        }
    }
}
