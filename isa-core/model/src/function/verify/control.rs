//! How a block ends, and whether its successors agree.

use alloc::vec::Vec;

use super::graph::Graph;
use super::sink::{Sink, Site};
use crate::Flags;
use crate::function::{InstView, MachineOperand, Opcode, rules};
use crate::lists::refill;

#[derive(Default)]
pub(super) struct Control {
    blocks: usize,
    /// Whether anything but a PHI has come by.
    past_phis: bool,
    /// Whether a terminator has come by, before the current bundle and at all.
    terminated_before_bundle: bool,
    terminated: bool,
    /// Whether the block's instructions do not show everywhere it may go.
    opaque: bool,
    /// Whether the last instruction might be a terminator for all we know.
    ends_unknown: bool,
    falls_through: bool,
    /// Whether an unconditional branch to a block has come by.
    has_jumped: bool,
    branches: Vec<(u32, Site)>,
    /// By block: the stamp of the last list that it was seen in, and where in that list.
    marks: Vec<(usize, usize)>,
    stamp: usize,
}

impl Control {
    #[inline]
    pub fn start_function(&mut self, blocks: usize) {
        refill(&mut self.marks, blocks, (0, 0));
        (self.blocks, self.stamp) = (blocks, 0);
    }

    #[inline]
    pub fn start_block(&mut self) {
        (self.past_phis, self.terminated, self.terminated_before_bundle) = (false, false, false);
        (self.opaque, self.ends_unknown, self.falls_through, self.has_jumped) = (false, false, true, false);
        self.branches.clear();
    }

    #[inline]
    pub fn instruction(&mut self, inst: &InstView<'_>, may_name_blocks: bool, site: Site, sink: &mut Sink<'_>) {
        if inst.opcode != Opcode::Phi {
            self.past_phis = true;
        } else if self.past_phis {
            sink.error(&rules::PHI_POSITION, site, format_args!("a PHI follows an instruction that is not one"));
        }
        let flags = inst.opcode.flags();
        let is_terminator = flags.contains(Flags::TERMINATOR);
        let earlier_branches = self.branches.len();
        for (position, operand) in if may_name_blocks { inst.operands } else { &[] }.iter().enumerate() {
            let Some(block) = operand.block() else { continue };
            if block.index() >= self.blocks {
                let other = sink.block(block.0);
                let message = format_args!("there is no block {other}");
                sink.error(&rules::BLOCK_REFERENCE, site.operand(position), message);
                self.opaque = true;
            } else if is_terminator {
                // A branch after a jump is never taken.
                self.branches.extend((!self.has_jumped).then_some((block.0, site.operand(position))));
            } else if inst.opcode == Opcode::Unknown {
                self.opaque = true;
            }
        }
        if !inst.bundled {
            self.terminated_before_bundle = self.terminated;
        }
        if is_terminator && self.has_jumped {
            if flags.falls_through() {
                let message = format_args!("{} follows an unconditional branch", inst.opcode);
                sink.error(&rules::TERMINATOR_ORDER, site, message);
                self.opaque = true;
            }
        } else if is_terminator {
            let names_target = self.branches.len() > earlier_branches;
            self.opaque |= !names_target && (flags.contains(Flags::BRANCH) || !flags.falls_through());
            self.falls_through &= flags.falls_through();
            self.has_jumped = names_target && !flags.falls_through();
            self.terminated = true;
        } else if self.terminated_before_bundle
            && !inst.bundled
            && !matches!(inst.opcode, Opcode::Unknown | Opcode::Bundle)
        {
            sink.error(&rules::TERMINATOR_ORDER, site, format_args!("{} follows a terminator", inst.opcode));
        }
        if inst.opcode != Opcode::Meta {
            self.ends_unknown = inst.opcode == Opcode::Unknown;
        }
    }

    /// Checks that a PHI's pairs are one for each predecessor, and hands `input` those that are.
    pub fn phi(
        &mut self,
        operands: &[MachineOperand],
        site: Site,
        graph: &Graph,
        sink: &mut Sink<'_>,
        mut input: impl FnMut(usize, u32),
    ) {
        self.stamp += 1;
        let predecessors = graph.predecessors.of(site.block);
        predecessors.iter().for_each(|&from| self.marks[from as usize] = (self.stamp, 0));
        for position in (1..operands.len()).step_by(2) {
            let Some(from) = operands.get(position + 1).and_then(MachineOperand::block) else { return };
            let Some((stamp, first)) = self.marks.get_mut(from.index()) else { return };
            let name = sink.block(from.0);
            if *stamp != self.stamp {
                sink.error(
                    &rules::PHI_PREDECESSORS,
                    site.operand(position + 1),
                    format_args!("{name} is not a predecessor"),
                );
            } else if *first == 0 {
                *first = position;
                input(position, from.0);
            } else if operands[*first].value != operands[position].value {
                sink.error(
                    &rules::PHI_PREDECESSORS,
                    site.operand(position),
                    format_args!("{name} is given two values"),
                );
            }
        }
        let lacks_value = |from: &&u32| self.marks[**from as usize].1 == 0 && graph.is_reachable(site.block);
        if let Some(&from) = predecessors.iter().find(lacks_value) {
            let other = sink.block(from);
            let message = format_args!("there is no value for the predecessor {other}");
            sink.error(&rules::PHI_PREDECESSORS, site, message);
        }
    }

    #[inline]
    pub fn finish_block(
        &mut self,
        block: u32,
        graph: &Graph,
        is_landing_pad: &dyn Fn(u32) -> bool,
        sink: &mut Sink<'_>,
    ) {
        const UNUSED: usize = 0;
        const USED: usize = 1;
        self.stamp += 1;
        let (successors, here) = (graph.successors.of(block), Site::block(block));
        for &to in successors {
            if core::mem::replace(&mut self.marks[to as usize], (self.stamp, UNUSED)).0 == self.stamp {
                sink.error(&rules::SUCCESSORS, here, format_args!("{} is listed twice as a successor", sink.block(to)));
            }
        }
        let mut take = |to: u32| match &mut self.marks[to as usize] {
            (stamp, used) if *stamp == self.stamp => {
                *used = USED;
                true
            }
            _ => false,
        };
        for &(to, site) in &self.branches {
            if !take(to) {
                let other = sink.block(to);
                let message = format_args!("this goes to {other}, which is not a successor of the block");
                sink.error(&rules::SUCCESSORS, site, message);
            }
        }
        if self.opaque || self.ends_unknown {
            return;
        }
        // A block without a branch may end in a call that never returns, and so need not go on.
        let next = block + 1;
        let listed = self.falls_through && (next as usize) < self.blocks && take(next);
        if let Some(&(_, site)) = self.branches.last().filter(|_| self.falls_through && !listed) {
            if next as usize == self.blocks {
                let site = Site { operand: None, ..site };
                sink.error(
                    &rules::FALL_OFF_END,
                    site,
                    format_args!("if this is not taken, control leaves the function"),
                );
            } else {
                let other = sink.block(next);
                let message = format_args!("the block falls through to {other}, which is not a successor");
                sink.error(&rules::SUCCESSORS, here, message);
            }
        }
        for &to in successors.iter().filter(|&&to| self.marks[to as usize].1 == UNUSED && !is_landing_pad(to)) {
            let other = sink.block(to);
            let message = format_args!("{other} is a successor, but the block neither branches nor falls to it");
            sink.error(&rules::SUCCESSORS, here, message);
        }
    }
}
