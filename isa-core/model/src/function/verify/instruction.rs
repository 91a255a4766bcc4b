//! The rules of one instruction in a function.

use alloc::vec::Vec;

use super::generic;
use super::memo::Memo;
use super::sink::{Sink, Site};
use super::subclass::Subclasses;
use crate::function::{
    Class, Complain, Function, InstView, Machine, MachineOperand, Opcode, OperandFlags as Is, Part, Role, Stage, rules,
};
use crate::{Context, Descriptor, Flags, Reg, Severity, SymbolKind, Target, Value};

pub(super) struct Local {
    machine: &'static dyn Machine,
    values: Vec<Value>,
    subclasses: Subclasses,
    memo: Memo,
}

/// The part of its virtual register that an operand names, unless that is the whole.
#[inline]
pub(super) fn part(operand: &MachineOperand, class: &Class) -> Option<Part> {
    let reg = operand.reg()?;
    let is_part = operand.is(Is::SUBREGISTER) || !class.is_none() && reg != class.virt(reg.index());
    is_part.then(|| Part { half: reg.half(), ..Part::new(reg.offset(), reg.width()) })
}

impl Local {
    #[inline]
    pub fn new(machine: &'static dyn Machine) -> Self {
        Self { machine, values: Vec::new(), subclasses: Subclasses::default(), memo: Memo::new() }
    }

    /// Checks `inst`, and tells whether it is known to name no block or symbol.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn check(&mut self, function: &impl Function, inst: &InstView<'_>, site: Site, sink: &mut Sink<'_>) -> bool {
        let is_known = self.memo.knows(function, inst);
        if !is_known {
            self.check_anew(function, inst, site, sink);
        }
        is_known
    }

    #[inline(never)]
    fn check_anew(&mut self, function: &impl Function, inst: &InstView<'_>, site: Site, sink: &mut Sink<'_>) {
        let before = sink.faults.len();
        let class = |id: u32| ((id as usize) < function.virtual_register_count()).then(|| function.class(id));
        self.check_with(function.stage(), &class, inst, site, sink);
        if sink.faults.len() == before {
            self.memo.remember();
        }
    }

    #[inline]
    fn check_with(&mut self, stage: Stage, class: &Classes<'_>, inst: &InstView<'_>, site: Site, sink: &mut Sink<'_>) {
        let before = sink.faults.len();
        let explicit = inst.explicit();
        for (position, operand) in inst.operands.iter().enumerate() {
            let site = site.operand(position);
            self.register(operand, stage, class, site, sink);
            if let Some(result) = operand.tied {
                // A definition compares the physical registers that it ties.
                let compared = position < explicit.len() && matches!(inst.opcode, Opcode::Target(_));
                tie(operand, inst.operands.get(usize::from(result)), stage, compared, site, sink);
            }
            if operand.is(Is::DEBUG) && inst.opcode != Opcode::Meta {
                sink.error(&rules::DEF_USE, site, format_args!("only a debug instruction has a `debug-use` operand"));
            }
            if position >= explicit.len() && (!operand.is(Is::IMPLICIT) || operand.reg().is_none()) {
                sink.error(
                    &rules::IMPLICIT_OPERANDS,
                    site,
                    format_args!("only implicit registers may follow an implicit one"),
                );
            }
        }
        match inst.opcode {
            Opcode::Target(descriptor) => {
                // A wrong sub-register makes a wrong operand too, which need not be said twice.
                if sink.faults[before..].iter().all(|fault| fault.rule.name != rules::SUBREGISTER_INDEX.name) {
                    self.definition(descriptor, explicit, class, site, sink);
                }
                constraints(descriptor, inst, explicit, site, sink);
            }
            Opcode::Derived(descriptor) => {
                for (position, operand) in explicit.iter().enumerate() {
                    if let Some(reg) = operand.reg().filter(|_| operand.is(Is::DEF | Is::EARLY_CLOBBER)) {
                        let name = descriptor.operand(position).map_or("a result", |info| info.name);
                        clobbers_no_input(descriptor, name, reg, explicit, site.operand(position), sink);
                    }
                }
            }
            Opcode::Unknown | Opcode::Meta => return,
            _ => generic::check(inst, stage, class, self.machine, site, sink),
        }
        if inst.memory != Flags::NONE && inst.opcode != Opcode::Bundle {
            for (access, name) in [(Flags::LOAD, "load"), (Flags::STORE, "store")] {
                if inst.memory.contains(access) && !self.machine.accesses(inst).contains(access) {
                    let message = format_args!("{} is annotated with a {name}, but does not {name}", inst.opcode);
                    sink.error(&rules::MEMORY_OPERAND, site, message);
                }
            }
        }
        let target = sink.target;
        let complain: &mut Complain<'_> = &mut |rule, operand, message| {
            sink.error(rule, operand.map_or(site, |operand| site.operand(operand)), message);
        };
        self.machine.check(inst, target, complain);
        if !stage.ssa {
            self.machine.check_out_of_ssa(inst, target, complain);
        }
    }

    /// What holds of a register in any instruction.
    #[inline]
    fn register(&self, operand: &MachineOperand, stage: Stage, class: &Classes<'_>, site: Site, sink: &mut Sink<'_>) {
        let Some(reg) = operand.reg() else { return };
        let name = sink.register(reg);
        if operand.is(Is::DEF) && operand.is(Is::KILL) {
            sink.error(&rules::DEF_USE, site, format_args!("{name} is written, so it cannot be `killed`"));
        } else if !operand.is(Is::DEF) && (operand.is(Is::DEAD) || operand.is(Is::EARLY_CLOBBER)) {
            sink.error(
                &rules::DEF_USE,
                site,
                format_args!("{name} is read, so it cannot be `dead` or `early-clobber`"),
            );
        }
        if !reg.is_virtual() {
            if operand.is(Is::SUBREGISTER) {
                sink.error(&rules::SUBREGISTER_INDEX, site, format_args!("{name} is physical, and so takes no index"));
            }
            if operand.is(Is::RENAMABLE) && self.machine.role(reg, sink.target) == Role::Reserved {
                sink.error(
                    &rules::RENAMABLE_RESERVED,
                    site,
                    format_args!("{name} is reserved, so it is not `renamable`"),
                );
            }
            return;
        }
        if stage.no_virtual_registers {
            sink.error(
                &rules::FUNCTION_PROPERTIES,
                site,
                format_args!("{name} is virtual, in a function that claims to have none"),
            );
        }
        let Some(class) = class(reg.index()) else {
            return sink.error(
                &rules::VIRTUAL_REGISTER_DEFINED,
                site,
                format_args!("{name} is no register of this function"),
            );
        };
        match part(operand, &class) {
            Some(_) if !class.is_none() && reg.file() != class.virt(0).file() => {
                sink.error(
                    &crate::rules::REGISTER_CLASS,
                    site,
                    format_args!("{name} is used as if it were in another file"),
                );
            }
            Some(part)
                if !generic::has_part(&class, Part { bits: operand.bits, ..part }, self.machine, sink.target) =>
            {
                sink.error(
                    &rules::SUBREGISTER_INDEX,
                    site,
                    format_args!("the class of {name} has no such sub-register"),
                );
            }
            None if operand.is(Is::DEF) && operand.is(Is::UNDEF) => {
                sink.error(&rules::UNDEF_DEF, site, format_args!("all of {name} is written, so `undef` means nothing"));
            }
            _ => {}
        }
    }

    /// The definition's own rules, and what it cannot see of a virtual register.
    #[inline]
    fn definition(
        &mut self,
        descriptor: Descriptor,
        explicit: &[MachineOperand],
        class: &Classes<'_>,
        site: Site,
        sink: &mut Sink<'_>,
    ) {
        let before = sink.faults.len();
        self.values.clear();
        let target = sink.target;
        self.values.extend(explicit.iter().enumerate().map(|(position, operand)| match operand.value.symbol() {
            Some(symbol) if symbol.kind == SymbolKind::FrameSlot => {
                address(descriptor, position, operand.value, target)
            }
            _ => operand.value,
        }));
        Context::new(descriptor, &self.values, target).for_each_violation(|violation| {
            // Assembly may overlap them with a warning. A compiler has no reason to, unless the input does not matter.
            if violation.rule().name != crate::rules::EARLY_CLOBBER_OVERLAP.name {
                sink.violation(violation, violation.severity(), site);
            } else if !violation.operand_index().is_some_and(|position| explicit[position].is(Is::UNDEF)) {
                sink.violation(violation, Severity::Error, site);
            }
        });
        for (position, operand) in explicit.iter().enumerate() {
            let Some(reg) = operand.reg().filter(|reg| reg.is_virtual()) else { continue };
            let (Some(info), Some(class)) = (descriptor.operand(position), class(reg.index())) else { continue };
            if let Some(member) =
                self.subclasses.refused(info, &class, part(operand, &class), self.machine, sink.target)
                && sink.faults[before..].iter().all(|fault| fault.operand.is_some_and(|other| other != position))
            {
                let (name, member) = (sink.register(reg), sink.register(member));
                let message =
                    format_args!("{descriptor}: the class of {name} has {member}, which `{}` cannot be", info.name);
                sink.error(&crate::rules::REGISTER_CLASS, site.operand(position), message);
            }
        }
    }
}

/// A frame slot may stand for any input register: the one that will hold its address.
#[inline]
fn address(descriptor: Descriptor, position: usize, slot: Value, target: &Target) -> Value {
    let Some(info) = descriptor.operand(position).filter(|info| !info.def && info.choice(slot, target).is_none())
    else {
        return slot;
    };
    let register =
        info.ty.choices.iter().filter(|choice| choice.when.holds(target)).find_map(|choice| choice.first()?.reg());
    register.map_or(slot, |reg| Reg::virt(reg.file(), u32::MAX).with_width(reg.width()).value().marked_like(slot))
}

/// The class of a virtual register, if the function has that register.
pub(super) type Classes<'a> = dyn Fn(u32) -> Option<Class> + 'a;

#[inline]
fn tie(
    input: &MachineOperand,
    result: Option<&MachineOperand>,
    stage: Stage,
    compared: bool,
    site: Site,
    sink: &mut Sink<'_>,
) {
    let Some(from) = input.reg() else { return };
    let Some(to) = result.filter(|result| result.is(Is::DEF) && !input.is(Is::DEF)).and_then(MachineOperand::reg)
    else {
        return sink.error(&crate::rules::TIED_OPERANDS, site, format_args!("a tie must join an input to a result"));
    };
    let must_match = if from.is_virtual() || to.is_virtual() { stage.ties_rewritten } else { !compared };
    if must_match && from != to {
        let (from, to) = (sink.register(from), sink.register(to));
        sink.error(
            &crate::rules::TIED_OPERANDS,
            site,
            format_args!("{from} is tied to {to}, so they must be the same"),
        );
    }
}

/// The operands' flags say what the descriptor does.
#[inline]
fn constraints(
    descriptor: Descriptor,
    inst: &InstView<'_>,
    explicit: &[MachineOperand],
    site: Site,
    sink: &mut Sink<'_>,
) {
    for (position, operand) in explicit.iter().enumerate() {
        let (Some(info), Some(reg)) = (descriptor.operand(position), operand.reg()) else { continue };
        let (site, name) = (site.operand(position), info.name);
        if operand.is(Is::DEF) != info.def {
            let (is, marked) = if info.def { ("a result", "an input") } else { ("an input", "a result") };
            sink.error(
                &rules::DEF_USE,
                site,
                format_args!("{descriptor}: `{name}` is {is}, but is marked as {marked}"),
            );
            continue;
        }
        let tied =
            info.tied.filter(|&result| explicit.get(usize::from(result)).is_some_and(|result| result.reg().is_some()));
        if operand.tied != tied.map(u16::from) {
            let result = tied.and_then(|result| descriptor.operand(result.into())).map(|result| result.name);
            let (quote, result) = result.map_or(("", "anything"), |result| ("`", result));
            let not = if tied.is_some() { "" } else { " not" };
            let message = format_args!("{descriptor}: `{name}` must{not} be tied to {quote}{result}{quote}");
            sink.error(&crate::rules::TIED_OPERANDS, site, message);
        }
        match (descriptor.is_early_clobber(position), operand.is(Is::EARLY_CLOBBER)) {
            (true, false) => {
                let message = format_args!(
                    "{descriptor}: `{name}` is written before the inputs are all read, but is not marked `early-clobber`"
                );
                sink.error(&rules::EARLY_CLOBBER_FLAG, site, message);
            }
            // The descriptor checks those that it demands.
            (false, true) if !reg.is_virtual() => clobbers_no_input(descriptor, name, reg, explicit, site, sink),
            _ => {}
        }
    }
    let target = sink.target;
    for implicit in descriptor.implicit().filter(|implicit| implicit.when.holds(target)) {
        let names_it = |operand: &MachineOperand| {
            let is_it = |reg: Reg| reg == implicit.reg || operand.is(Is::IMPLICIT) && reg.contains(implicit.reg);
            operand.is(Is::DEF) == implicit.def && operand.reg().is_some_and(is_it)
        };
        if !inst.operands.iter().rev().any(names_it) {
            let (verb, flag) = if implicit.def { ("writes", "implicit-def") } else { ("reads", "implicit") };
            let name = sink.register(implicit.reg);
            sink.error(
                &rules::IMPLICIT_OPERANDS,
                site,
                format_args!("{descriptor} {verb} {name}, but lacks `{flag} {name}`"),
            );
        }
    }
}

/// The early-clobber result `reg` overlaps no input whose value matters, but for one that is tied.
#[inline]
fn clobbers_no_input(
    descriptor: Descriptor,
    name: &str,
    reg: Reg,
    explicit: &[MachineOperand],
    site: Site,
    sink: &mut Sink<'_>,
) {
    let reads = |other: &&MachineOperand| !other.is(Is::DEF) && !other.is(Is::UNDEF) && other.tied.is_none();
    if let Some(input) = explicit.iter().filter(reads).filter_map(MachineOperand::reg).find(|it| it.overlaps(reg)) {
        let register = sink.register(input);
        let message = format_args!("{descriptor}: `{name}` is early-clobber, but overlaps the input {register}");
        sink.error(&crate::rules::EARLY_CLOBBER_OVERLAP, site, message);
    }
}
