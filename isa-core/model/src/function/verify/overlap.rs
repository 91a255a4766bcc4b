//! An early-clobber result may share a register with an input tuple, if that lane of the input holds no value.
//!
//! After allocation nothing marks such a lane, so this goes by what the block has done with the register.

use super::physical::{Need, Physical};
use super::sink::Sink;
use crate::function::{InstView, MachineOperand, Opcode, OperandFlags as Is};
use crate::{Reg, Severity, rules};

/// How sure it is that someone wants what `inst` writes to `reg`.
#[inline]
pub(super) fn need(inst: &InstView<'_>, reg: Reg) -> Need {
    // A copy of a tuple is expanded lane by lane, with the tuple as an implicit operand.
    let is_tuple = |other: Reg| other.file() == reg.file() && other.width() > 1;
    let implicit = || inst.operands.iter().rev().take_while(|operand| operand.is(Is::IMPLICIT));
    match inst.opcode {
        _ if reg.is_virtual() => Need::Unknown,
        Opcode::ImplicitDef | Opcode::Kill => Need::Unknown,
        _ if reg.width() > 1 || implicit().filter_map(MachineOperand::reg).any(is_tuple) => Need::Likely,
        _ => Need::Sure,
    }
}

/// Drops the faults from `first` on that say that a result of `inst` overlaps an input, or makes them warnings, unless
/// it is sure that the input is lost.
#[cold]
#[inline]
pub(super) fn weigh(inst: &InstView<'_>, physical: &Physical, first: usize, sink: &mut Sink<'_>) {
    let (Opcode::Target(descriptor) | Opcode::Derived(descriptor)) = inst.opcode else { return };
    let is_early = |&(at, it): &(usize, &MachineOperand)| it.is(Is::EARLY_CLOBBER) || descriptor.is_early_clobber(at);
    let is_read = |(_, it): &(usize, &MachineOperand)| !it.is(Is::DEF) && !it.is(Is::UNDEF) && it.tied.is_none();
    let registers = |(at, &MachineOperand { value, .. }): (usize, &MachineOperand)| {
        // The operands of a derived instruction are not of the descriptor's types.
        let info = descriptor.operand(at).filter(|_| matches!(inst.opcode, Opcode::Target(_)));
        let listed = info.into_iter().flat_map(move |info| info.ty.registers(value, descriptor.arch()));
        listed.chain(value.reg().filter(|_| info.is_none()))
    };
    let mut need = Need::Unknown;
    for result in inst.explicit().iter().enumerate().filter(is_early).flat_map(registers) {
        let inputs = inst.explicit().iter().enumerate().filter(is_read).flat_map(registers);
        for input in inputs.filter(|input| input.overlaps(result)) {
            let is_all_lost = input.is_virtual() || result.contains(input);
            need = need.max(if is_all_lost { Need::Sure } else { physical.need_of_shared(result, input) });
        }
    }
    for mut fault in sink.faults.split_off(first) {
        match need {
            _ if fault.rule.name != rules::EARLY_CLOBBER_OVERLAP.name => {}
            Need::Sure => {}
            Need::Likely => {
                fault.severity = if sink.target.is_strict() { Severity::Error } else { Severity::Warning };
                fault.message += ", which is right only if the lane that they share holds no value";
            }
            Need::Unknown => continue,
        }
        sink.faults.push(fault);
    }
}
