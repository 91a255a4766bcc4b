//! Working out the live-in lists, which register allocation leaves stale.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{BasicBlock, Machine, MachineFunction, MachineOperand, Opcode, OperandFlags as Is, Role};
use crate::Reg;

impl MachineFunction {
    /// Sets each block's live-ins to the physical registers that some path from its start reads before it writes them.
    /// Tuples are listed register by register, and reserved registers are left out.
    ///
    /// A read of a register that nothing wrote ends up in the entry's list, so compare that with what the calling
    /// convention supplies.
    #[inline]
    pub fn recompute_live_ins(&mut self, machine: &dyn Machine) {
        let mut predecessors = alloc::vec![Vec::new(); self.blocks.len()];
        for (index, block) in self.blocks.iter().enumerate() {
            for to in &block.successors {
                predecessors.get_mut(to.index()).into_iter().for_each(|list| list.push(index));
            }
        }
        let is_tracked = |reg: &Reg| {
            matches!(machine.role(*reg, self.target()), Role::Allocatable | Role::Status)
                && !self.reserved.iter().any(|reserved| reserved.overlaps(*reg))
        };
        let mut live_ins = alloc::vec![BTreeSet::new(); self.blocks.len()];
        let mut stale: BTreeSet<usize> = (0..self.blocks.len()).collect();
        while let Some(index) = stale.pop_last() {
            let block = &self.blocks[index];
            let mut live =
                block.successors.iter().filter_map(|to| live_ins.get(to.index())).flatten().copied().collect();
            step_back(block, &mut live);
            live.retain(is_tracked);
            if live != live_ins[index] {
                live_ins[index] = live;
                stale.extend(&predecessors[index]);
            }
        }
        for (block, live) in self.blocks.iter_mut().zip(live_ins) {
            block.live_ins = live.into_iter().collect();
        }
    }
}

/// Turns what is live at the end of `block` into what is live at its start.
#[inline]
fn step_back(block: &BasicBlock, live: &mut BTreeSet<Reg>) {
    for bundle in block.instructions.chunk_by(|_, next| next.bundled).rev() {
        let operands = || bundle.iter().filter(|inst| inst.opcode != Opcode::Meta).flat_map(|inst| &inst.operands);
        for preserved in bundle.iter().filter_map(|inst| inst.preserved) {
            live.retain(|reg| preserved.iter().any(|kept| kept.overlaps(*reg)));
        }
        for written in operands().filter(|operand| operand.is(Is::DEF)).flat_map(singles) {
            live.retain(|reg| !written.contains(*reg));
        }
        let reads =
            |operand: &&MachineOperand| ![Is::DEF, Is::UNDEF, Is::INTERNAL].iter().any(|flag| operand.is(*flag));
        live.extend(operands().filter(reads).flat_map(singles));
    }
}

/// The registers of a physical operand, one by one.
#[inline]
fn singles(operand: &MachineOperand) -> impl Iterator<Item = Reg> + use<> {
    operand.reg().filter(|reg| !reg.is_virtual()).into_iter().flat_map(|reg| {
        let single = move |at| Reg::physical(reg.file(), reg.index().saturating_add(at)).with_half(reg.half());
        (0..u32::from(reg.width())).map(single)
    })
}
