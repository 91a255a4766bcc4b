//! A function of machine instructions as a source, and its cures.

use alloc::vec::Vec;

use super::{At, Builder, Checks, Graph, Outcome, Source, To};
use crate::function::mir::real_operand;
use crate::function::{Block, Function, InstView, MachineFunction, MachineInst, Opcode, OperandFlags, Position};
use crate::{Control, Inst, MAX_OPERANDS, Reg, Target, Value};

/// Any [`Function`] on its subtarget, as a [`Source`]. A position's origin is the number of instructions before it.
///
/// An instruction with a virtual register counts as one that could not be read.
#[derive(Clone, Copy, Debug)]
pub struct InFunction<'a, F>(pub &'a F, pub &'a Target);

impl<F: Function> Source for InFunction<'_, F> {
    fn build(&self, builder: &mut Builder<'_>) {
        let (&Self(function, target), mut origin) = (self, 0);
        builder.graph.is_function = true;
        builder.symbol(function.name(), true, false);
        builder.names(To::Label(0));
        for block in (0..function.block_count() as u32).map(Block) {
            let (first, mut address) = (builder.next(), u64::from(block.0) << 32);
            builder.label(block.0);
            if function.is_landing_pad(block) {
                builder.names(To::Label(block.0));
            }
            function.instructions(block, |inst| {
                builder.machine_inst(&inst, target, address, origin);
                (address, origin) = (address + 1, origin + 1);
            });
            if builder.next() == first {
                continue;
            } else if builder.last_control() == Some(Control::Indirect) {
                function.successors(block).for_each(|to| builder.goes_to(To::Label(to.0)));
            }
            if function.successors(block).all(|to| to.0 != block.0 + 1) {
                builder.cut();
            }
        }
    }
}

impl Source for MachineFunction {
    #[inline]
    fn build(&self, builder: &mut Builder<'_>) {
        InFunction(self, self.target()).build(builder);
    }
}

impl Builder<'_> {
    #[inline]
    fn machine_inst(&mut self, view: &InstView<'_>, target: &Target, address: u64, origin: u32) {
        let descriptor = match view.opcode {
            Opcode::Target(descriptor) | Opcode::Derived(descriptor) => descriptor,
            Opcode::Unknown | Opcode::Copy => return self.push_unknown(address, origin),
            _ => return,
        };
        let (mut values, explicit) = ([Value::ABSENT; MAX_OPERANDS], view.explicit());
        let count =
            values.iter_mut().zip(explicit).take(descriptor.operands().len()).map(|(to, it)| *to = it.value).count();
        if let Opcode::Derived(_) = view.opcode {
            values.iter_mut().zip(descriptor.operands()).for_each(|(value, info)| *value = real_operand(*value, info));
        }
        let is_read = |reg| view.operands.iter().any(|it| !it.is(OperandFlags::DEF) && it.reg() == Some(reg));
        // Until a pass has made the state that it reads, a derived instruction does not name that.
        let is_ready = !matches!(view.opcode, Opcode::Derived(_)) || descriptor.implicit_uses(target).any(is_read);
        let is_allocated = !explicit.iter().filter_map(|it| it.reg()).any(Reg::is_virtual);
        let inst = Inst::new(descriptor, &values[..count]).filter(|_| is_ready && is_allocated);
        let Some(ids) = inst.and_then(|inst| self.pool().add_expanded(&inst, target)) else {
            return self.push_unknown(address, origin);
        };
        ids.for_each(|id| self.push(id, address, origin));
        if self.last_control() != Some(Control::Next)
            && let Some(operand) = explicit.iter().find(|it| it.value.symbol().is_some())
        {
            self.goes_to(operand.block().map_or(To::Outside, |block| To::Label(block.0)));
        }
    }
}

impl Graph {
    /// Where a position is in the function that the graph was made of, if it was made of one.
    #[inline]
    pub fn position(&self, at: At) -> Option<Position> {
        let address = self.placed.get(at.index()).filter(|_| self.is_function)?.address;
        Some(Position { block: Block((address >> 32) as u32), index: address as u32 as usize })
    }
}

impl Checks {
    /// Inserts the cures that an allocated function lacks, and gives what is left to be said of it.
    #[inline]
    pub fn cure_function(&self, function: &mut MachineFunction) -> Outcome {
        let target = *function.target();
        self.cure(function, &|_| true, &mut |function, graph, cures| {
            let mut cures = cures.iter().filter_map(|cure| Some((graph.position(cure.before)?, cure))).peekable();
            while let Some(block) = cures.peek().map(|(at, _)| at.block) {
                let old = core::mem::take(&mut function[block].instructions);
                let mut new = Vec::with_capacity(old.len() + 1);
                for (index, victim) in old.into_iter().enumerate() {
                    while let Some((_, cure)) = cures.next_if(|(at, _)| *at == Position { block, index }) {
                        for inst in cure.instructions.iter().map(crate::CompactInst::inst) {
                            let inserted = MachineInst::of(inst.descriptor(), inst.values(), &target);
                            new.push(MachineInst { bundled: victim.bundled, ..inserted });
                        }
                    }
                    new.push(victim);
                }
                function[block].instructions = new;
            }
        })
    }
}
