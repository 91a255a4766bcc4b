//! Changes to an instruction that keep its constraints, or do not happen.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use super::{Fault, Function, InstView, MachineFunction, MachineInst, MachineOperand, Opcode, OperandFlags as Is};
use super::{Position, Verifier, rules};
use crate::{Descriptor, Flags, Rule, Severity, Target, Value};

/// A change to one instruction: a new opcode, new operands, or both at once.
///
/// Operands carry over to a new opcode by name. Ties, `early-clobber` and implicit operands follow the new descriptor.
/// The result must pass every rule that needs no other instruction; whether a register that it newly reads or writes
/// is live there is for the verifier to say after the pass.
#[derive(Clone, Debug, Default)]
#[must_use = "a rewrite does nothing until it is applied"]
pub struct Rewrite<'a> {
    opcode: Option<Descriptor>,
    operands: Vec<(&'a str, Value)>,
    dropped: Vec<&'a str>,
}

impl<'a> Rewrite<'a> {
    /// Changes nothing yet.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }

    /// Changes the opcode.
    #[inline]
    pub fn opcode(mut self, descriptor: Descriptor) -> Self {
        self.opcode = Some(descriptor);
        self
    }

    /// Sets the operand that the resulting opcode calls `name`. An input keeps its marks, such as a negation, unless
    /// `value` has marks of its own.
    pub fn operand(mut self, name: &'a str, value: impl Into<Value>) -> Self {
        self.operands.push((name, value.into()));
        self
    }

    /// Lets the old opcode's operand `name` go, although it is in use and the new opcode has no place for it.
    #[inline]
    pub fn without(mut self, name: &'a str) -> Self {
        self.dropped.push(name);
        self
    }

    /// What `inst`, which stands at `at` in a function of any IR, would become.
    ///
    /// # Errors
    /// If the result would break a rule, or lose an operand that is in use.
    pub fn preview(
        &self,
        verifier: &mut Verifier,
        function: &impl Function,
        at: Position,
        inst: &InstView<'_>,
    ) -> Result<Vec<MachineOperand>, Fault> {
        let refuse = |rule: &'static Rule, message: fmt::Arguments<'_>| Fault {
            rule,
            severity: Severity::Error,
            block: at.block,
            instruction: Some(at.index),
            operand: None,
            message: message.to_string(),
            violation: None,
        };
        let Opcode::Target(old) = inst.opcode else {
            return Err(refuse(&rules::REWRITE, format_args!("{} has no descriptor to rewrite it by", inst.opcode)));
        };
        let new = self.opcode.unwrap_or(old);
        let operands = self.carry(old, new, inst, verifier.target(), |message| refuse(&rules::REWRITE, message))?;
        let view = InstView { opcode: new.into(), operands: &operands, memory: accesses(inst.memory, new), ..*inst };
        verifier.check(function, at, &view)?;
        Ok(operands)
    }

    /// Whether the instruction at `at` may be changed so.
    ///
    /// # Errors
    /// Why it may not.
    ///
    /// # Panics
    /// If there is no instruction at `at`.
    #[inline]
    pub fn check(&self, verifier: &mut Verifier, function: &MachineFunction, at: Position) -> Result<(), Fault> {
        self.preview(verifier, function, at, &function[at].view()).map(drop)
    }

    /// Changes the instruction at `at`.
    ///
    /// # Errors
    /// If it may not be changed so. It is then as it was.
    ///
    /// # Panics
    /// If there is no instruction at `at`.
    #[inline]
    pub fn apply(&self, verifier: &mut Verifier, function: &mut MachineFunction, at: Position) -> Result<(), Fault> {
        let operands = self.preview(verifier, function, at, &function[at].view())?;
        let inst = &mut function[at];
        inst.operands = operands;
        if let Some(descriptor) = self.opcode {
            (inst.opcode, inst.memory) = (descriptor.into(), accesses(inst.memory, descriptor));
        }
        Ok(())
    }

    fn carry(
        &self,
        old: Descriptor,
        new: Descriptor,
        inst: &InstView<'_>,
        target: &Target,
        refuse: impl Fn(fmt::Arguments<'_>) -> Fault,
    ) -> Result<Vec<MachineOperand>, Fault> {
        if let Some((name, _)) = self.operands.iter().find(|(name, _)| new.position(name).is_none()) {
            return Err(refuse(format_args!("{new} has no operand `{}`", name.escape_debug())));
        }
        let explicit = inst.explicit();
        let named = |name: &str| old.position(name).and_then(|position| explicit.get(position));
        let mut result = MachineInst::new(new, []);
        for info in new.operands() {
            let before = named(info.name)
                .filter(|before| !before.value.is_absent() || info.choice(before.value, target).is_some());
            let tied = info.tied.and_then(|position| result.operands.get(usize::from(position)));
            let operand = match (self.operands.iter().rfind(|(name, _)| *name == info.name), before) {
                (Some(&(_, value)), _) => replace(before, value),
                (None, Some(before)) => *before,
                _ if info.variadic => break,
                // An allocated instruction has only one choice for a tied input.
                _ => match (tied.and_then(MachineOperand::reg).filter(|reg| !reg.is_virtual()), info.default) {
                    (_, Some(default)) => MachineOperand::input(default),
                    (Some(reg), _) => MachineOperand::input(reg),
                    _ => return Err(refuse(format_args!("{new} needs a value for `{}`", info.name))),
                },
            };
            result.operands.push(operand);
        }
        for (position, operand) in explicit.iter().enumerate() {
            let Some(info) = old.operand(position) else { continue };
            let kept = new.position(info.name).and_then(|position| new.operand(position));
            let in_tail = position >= old.operands().len();
            if in_tail && kept.is_some_and(|kept| kept.variadic) {
                result.operands.push(*operand);
            } else if (in_tail || kept.is_none())
                && !self.dropped.contains(&info.name)
                && !operand.value.is_absent()
                && !info.is_default(operand.value)
            {
                return Err(refuse(format_args!("{new} has no place for `{}`", info.name)));
            }
        }
        // The old descriptor's implicit operands go, unless the new one has them too. Those that a pass added stay.
        let has = |descriptor: Descriptor, operand: &MachineOperand| {
            let mut all = descriptor.implicit().filter(|implicit| implicit.when.holds(target));
            all.any(|implicit| Some(implicit.reg) == operand.reg() && implicit.def == operand.is(Is::DEF))
        };
        let mut moved: Vec<Option<usize>> = (0..explicit.len())
            .map(|position| old.operand(position).and_then(|info| new.position(info.name)))
            .collect();
        let first_implicit = result.operands.len();
        for operand in inst.implicit() {
            let stays = has(new, operand) || !has(old, operand);
            moved.push(stays.then_some(result.operands.len()));
            result.operands.extend(stays.then_some(*operand));
        }
        for operand in &mut result.operands[first_implicit..] {
            operand.tied = operand.tied.and_then(|to| u16::try_from((*moved.get(usize::from(to))?)?).ok());
        }
        result.constrain(new, target);
        Ok(result.operands)
    }
}

/// What was said of the old register's life does not hold of a new one.
#[inline]
fn replace(before: Option<&MachineOperand>, value: Value) -> MachineOperand {
    match before {
        Some(before) if before.value.unmarked() == value => *before,
        Some(before) if value == value.unmarked() => MachineOperand::input(value.marked_like(before.value)),
        _ => MachineOperand::input(value),
    }
}

/// The annotations that still apply.
#[inline]
fn accesses(memory: Flags, descriptor: Descriptor) -> Flags {
    let applies = |access: &Flags| memory.contains(*access) && descriptor.flags().contains(*access);
    [Flags::LOAD, Flags::STORE].into_iter().filter(applies).fold(Flags::NONE, Flags::union)
}
