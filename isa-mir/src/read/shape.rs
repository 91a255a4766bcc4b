//! Moves the operands of a target's instruction from LLVM's order into its descriptor's.

use isa_core::descriptor::MirSlot;
use isa_core::function::{self, MachineOperand, OperandFlags as Is, Role};
use isa_core::{Descriptor, Finding, Inst, MAX_OPERANDS, Mark, OperandType, Value, rules};

use super::Reader;
use super::body::Span;
use super::instruction::Given;
use super::opcodes::Candidate;

/// An instruction in its descriptor's order.
struct Arranged {
    inst: Inst,
    /// For each operand, which of the given ones it is.
    sources: [Option<u8>; MAX_OPERANDS],
    finding: Option<Finding>,
}

/// `value` without the sign that LLVM has extended. It does that to any flag, so one that is set may be -1.
fn unsigned(value: Value, ty: &OperandType) -> Value {
    match (value.int(), ty.choices()) {
        (Some(int @ ..0), [range])
            if range.min == 0 && (range.max == 1 || ty.signed_in_mir) && !int <= range.max / 2 =>
        {
            Value::from_int(int + range.max + 1)
        }
        _ => value,
    }
}

impl<'a> Reader<'a> {
    /// Appends the descriptor's operands to the body, unless they do not fit any of the candidates.
    pub(super) fn shape(&mut self, candidates: &[Candidate], name: &'a str) -> Option<Descriptor> {
        let count = self.given.iter().take_while(|given| !given.is_implicit()).count();
        let fits = |it: &&Candidate| {
            count == it.slots.len() || it.descriptor.form().is_variadic() && count + 1 >= it.slots.len()
        };
        let is_legal = |it: &&Candidate| {
            let arranged = self.arrange(it, name, count);
            arranged.finding.is_none() && arranged.inst.verify(&self.target).is_ok()
        };
        let legal = if candidates.len() > 1 { candidates.iter().filter(fits).find(is_legal) } else { None };
        // A hook's objection may only mean that the name is another form's.
        let is_named = |it: &&Candidate| candidates.len() > 1 && self.arrange(it, name, count).finding.is_none();
        let named = || candidates.iter().filter(fits).find(is_named);
        let Some(candidate) = legal.or_else(named).or_else(|| candidates.iter().find(fits)) else {
            let due = candidates.first()?.slots.len();
            self.note(&rules::OPERAND_COUNT, name, format_args!("{name} takes {due} explicit operands, not {count}"));
            return None;
        };
        if !candidate.applies && candidate.descriptor.is_available(&self.target) {
            self.note(&rules::SUBTARGET_PREDICATE, name, format_args!("{name} is an opcode of other subtargets"));
        }
        let arranged = self.arrange(candidate, name, count);
        if let Some(finding) = arranged.finding {
            let violation = arranged.inst.context(&self.target).violation(&rules::OPERAND_KIND, finding);
            self.note(violation.rule(), name, format_args!("{violation}"));
        }
        self.place(&arranged, name, count);
        self.check_slots(candidate, name, count);
        Some(arranged.inst.descriptor())
    }

    fn arrange(&self, candidate: &Candidate, name: &str, count: usize) -> Arranged {
        let descriptor = candidate.descriptor;
        let mut arranged = Arranged { inst: Inst::blank(descriptor), sources: [None; MAX_OPERANDS], finding: None };
        let (values, given) = (arranged.inst.values_mut(), &self.given[..count]);
        let mut filled = 0u32;
        for (index, (slot, given)) in (0..).zip(candidate.slots.iter().zip(given)) {
            if let MirSlot::Operand(at) = *slot
                && let Some(value) = values.get_mut(usize::from(at)).filter(|_| filled >> at & 1 == 0)
            {
                *value = unsigned(given.operand.value, descriptor.operands()[usize::from(at)].ty);
                arranged.sources[usize::from(at)] = Some(index);
                filled |= 1 << at;
            }
        }
        if filled.count_ones() as usize != values.len() {
            for preset in candidate.shape.map_or(&[][..], |shape| shape.presets) {
                let copied = preset.copy_of.and_then(|name| values.get(descriptor.position(name)?)).copied();
                if let Some(at) = descriptor.position(preset.name).filter(|&at| at < values.len()) {
                    values[at] = copied.unwrap_or(preset.value);
                    filled |= 1 << at;
                }
            }
            descriptor.form().complete(values, filled, &self.target);
        }
        for (slot, given) in candidate.slots.iter().zip(given) {
            if let (MirSlot::Marks(at), Some(bits @ 1..)) = (*slot, given.operand.value.int()) {
                let value = &mut values[usize::from(at)];
                *value = (0..7)
                    .filter(|bit| bits >> bit & 1 != 0)
                    .fold(*value, |value, bit| value.marked(Mark::new(bit), true));
            }
        }
        if let Some(hook) = candidate.shape.and_then(|shape| shape.hook) {
            let mut written = [Value::ABSENT; 2 * MAX_OPERANDS];
            let length = written.iter_mut().zip(given).map(|(value, given)| *value = given.operand.value).count();
            arranged.finding = hook(&mut arranged.inst, name, &written[..length], &self.target);
        }
        arranged
    }

    /// Appends the operands, each with the flags of the one that it was written as.
    fn place(&mut self, arranged: &Arranged, name: &'a str, count: usize) {
        let descriptor = arranged.inst.descriptor();
        let values = arranged.inst.values();
        let mut sources = arranged.sources.map(|source| source.map(usize::from));
        for (at, source) in sources[..values.len()].iter_mut().enumerate() {
            // A hook may have moved a register.
            *source = source.filter(|&index| self.given[index].operand.reg() == values[at].reg());
            source.inspect(|&index| self.given[index].place = Some(at as u16));
        }
        for (at, (info, &value)) in descriptor.operands().iter().zip(values).enumerate() {
            let mut operand = MachineOperand::input(value);
            let mut text = name;
            // MIR may give as an implicit operand what the descriptor names, as it does the `vcc` of a 32-bit compare.
            let is_it = |given: &Given<'_>| match (given.operand.reg(), value.reg()) {
                _ if given.place.is_some() || given.operand.is(Is::DEF) != info.def => false,
                (Some(written), Some(reg)) => written == reg || given.is_implicit() && written.contains(reg),
                _ => false,
            };
            let found = sources[at].or_else(|| value.reg().and_then(|_| self.given.iter().position(is_it)));
            if let Some(given) = found.map(|index| &mut self.given[index]) {
                (operand.flags, operand.bits) = (given.operand.flags.without(Is::IMPLICIT), given.operand.bits);
                (given.place, text) = (Some(at as u16), given.text);
            } else if let Some(reg) = value.reg() {
                operand.flags = if info.def { Is::DEF } else { Is::UNDEF };
                let is_copy =
                    values.iter().zip(&sources).any(|(other, source)| source.is_some() && other.reg() == Some(reg));
                if !is_copy && self.dialect.role(reg, &self.target) != Role::Reserved {
                    let flag = if info.def { "implicit-def" } else { "implicit" };
                    let (reg, rule) = (reg.display(self.target.arch()), &function::rules::IMPLICIT_OPERANDS);
                    self.note(rule, name, format_args!("{name} lacks the `{flag}` operand for {reg}"));
                }
            }
            // A MIR file leaves out the descriptor's ties, and a log leaves out those of operands that LLVM lacks.
            let is_register = |at: u8| value.reg().is_some() && values[usize::from(at)].reg().is_some();
            if let Some(result) = info.tied.filter(|&result| is_register(result))
                && (self.margin.is_none() || sources[at].is_none() || sources[usize::from(result)].is_none())
            {
                operand.tied = Some(result.into());
            }
            self.body.operands.push(operand);
            self.body.spans.push(Span::of(text, self.body.lines));
        }
        if descriptor.form().is_variadic() {
            let tail = self.given[..count].iter_mut().filter(|given| given.place.is_none());
            for (at, given) in (values.len() as u16..=u16::MAX).zip(tail) {
                given.place = Some(at);
                self.body.operands.push(given.operand);
                self.body.spans.push(Span::of(given.text, self.body.lines));
            }
        }
    }

    /// Checks the operands that only MIR has.
    fn check_slots(&mut self, candidate: &Candidate, name: &'a str, count: usize) {
        let is_early_clobber = candidate.shape.is_some_and(|shape| shape.early_clobber);
        for (index, slot) in candidate.slots.iter().enumerate().take(count) {
            let Given { operand, text, place, .. } = self.given[index];
            match *slot {
                MirSlot::Marks(_) if !matches!(operand.value.int(), Some(0..128)) => {
                    self.note(&rules::OPERAND_MODIFIER, text, format_args!("{name}: this is not a set of modifiers"));
                }
                MirSlot::Operand(_) if index == 0 && is_early_clobber && !operand.is(Is::EARLY_CLOBBER) => {
                    let message = format_args!("{name}: the result is not marked `early-clobber`");
                    self.note(&function::rules::EARLY_CLOBBER_FLAG, text, message);
                }
                // A second mention of a result is the input that is tied to it.
                MirSlot::Operand(at) if place.is_none() => {
                    let first = candidate.slots[..index].iter().position(|slot| *slot == MirSlot::Operand(at));
                    first.inspect(|&result| self.tied_input(index, result, name));
                }
                _ => {}
            }
        }
    }

    pub(super) fn tied_input(&mut self, input: usize, result: usize, name: &'a str) {
        let (Given { operand, text, .. }, result) = (self.given[input], self.given[result]);
        if operand.value.is_absent() {
        } else if operand.reg().is_none() || operand.is(Is::DEF) {
            self.note(&rules::OPERAND_KIND, text, format_args!("{name}: this must be a register that is read"));
        } else if self.margin.is_none() && operand.tied.is_none() {
            self.given[input].operand.tied = Some(result.written);
        } else if operand.tied != Some(result.written) {
            self.note(
                &rules::TIED_OPERANDS,
                text,
                format_args!("{name}: this must be tied to operand {}", result.written),
            );
        }
    }
}
