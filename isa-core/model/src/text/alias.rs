//! Between an instruction and the operands that an alias shows.

use crate::descriptor::{Alias, Computed, Formula};
use crate::{Context, Descriptor, Inst, Target};

/// Why what is written is not the instruction.
#[derive(Clone, Copy)]
pub(crate) enum Misfit {
    /// A closure has no value for the written operand at this position.
    Operand(usize),
    Condition,
}

/// Gives `inst` the operands that have no bit in `given`: those that `alias` fixes, and then the rest as the parser does.
/// Gives `given` with the bits of the former.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn fill(inst: &mut Inst, mut given: u32, alias: Option<&Alias>, target: &Target) -> u32 {
    let (definition, form) = (inst.descriptor().definition, inst.descriptor().form());
    if alias.is_some() && !definition.__fields.is_empty() {
        // What an alias leaves out means the same in every form, so one that needs another value is illegal.
        for (at, (info, slot)) in form.operands.iter().zip(inst.values_mut()).enumerate() {
            if let Some(default) = definition.family_default(info).filter(|_| given >> at & 1 == 0) {
                (*slot, given) = (default, given | 1 << at);
            }
        }
    }
    for preset in alias.map_or(&[][..], |alias| alias.presets) {
        if preset.copy_of.is_some() {
            // What it copies may have been left out.
            form.complete(inst.values_mut(), given, target);
        }
        if let Some((at, value)) = preset.resolve(form, inst.values())
            && let Some(slot) = inst.values_mut().get_mut(at)
        {
            (*slot, given) = (value, given | 1 << at);
        }
    }
    form.complete(inst.values_mut(), given, target);
    inst.infer(given, target);
    if form.completed != 0 && target.arch.notation.parse_register.is_none() {
        inst.widen(given, target);
    }
    given
}

fn holds(condition: Option<Formula>, context: &Context<'_>) -> bool {
    condition.is_none_or(|condition| condition.on(context).is_some_and(crate::Value::is_set))
}

fn has_legal_operands(context: &Context<'_>) -> bool {
    (0..context.values.len()).all(|at| context.choice(at).is_some() && context.check_code(at).is_none())
}

impl Computed {
    /// The instruction that `alias` stands for where the legal operands of `written` are shown. It may be illegal.
    pub(crate) fn read(&self, alias: &Alias, written: &Context<'_>, descriptor: Descriptor) -> Result<Inst, Misfit> {
        let (mut inst, mut given, target) = (Inst::blank(descriptor), 0, written.target);
        let mut give = |name, value| {
            if let Some(at) = descriptor.position(name).filter(|at| *at < inst.values().len()) {
                (inst.values_mut()[at], given) = (value, given | 1 << at);
            }
        };
        written.descriptor.operands().iter().zip(written.values).for_each(|(info, value)| give(info.name, *value));
        for formula in self.forward {
            let blamed = formula.reads.iter().filter_map(|(name, _)| written.descriptor.position(name)).next_back();
            give(formula.name, formula.on(written).ok_or(blamed.map_or(Misfit::Condition, Misfit::Operand))?);
        }
        fill(&mut inst, given, Some(alias), target);
        // The verifier says better what is wrong with an illegal operand.
        let is_misfit = has_legal_operands(&inst.context(target)) && !holds(self.condition, &inst.context(target));
        if is_misfit { Err(Misfit::Condition) } else { Ok(inst) }
    }

    /// What `alias` shows of `real`, if it is to be printed so. That is only where it would be read back as `real`.
    pub(crate) fn write(&self, alias: &Alias, real: &Context<'_>) -> Option<Inst> {
        if !has_legal_operands(real) || !holds(self.condition, real) || !holds(self.preference, real) {
            return None;
        }
        let mut written = Inst::blank(self.written.descriptor());
        for (info, value) in self.written.descriptor().operands().iter().zip(written.values_mut()) {
            let formula = self.backward.iter().find(|formula| formula.name == info.name);
            *value = formula.map_or(Some(real.get(info.name)), |formula| formula.on(real))?;
        }
        written.verify(real.target).ok()?;
        let back = self.read(alias, &written.context(real.target), real.descriptor).ok()?;
        (back.values() == real.values).then_some(written)
    }
}
