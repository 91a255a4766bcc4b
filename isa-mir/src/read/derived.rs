//! Holds a pseudo-instruction that has no definition to its signature, and to the rules of the real instruction.

use std::fmt;

use isa_core::function::mir::{Dialect, Numbers, Parameter, Signature, real_operand};
use isa_core::function::{self, Class, MachineOperand, OperandFlags as Is, Part, Role};
use isa_core::{Context, MAX_OPERANDS, Reg, Rule, SymbolKind, Value, rules};

use super::Reader;
use super::body::Span;
use super::instruction::Given;

/// What a parameter takes, for a report.
struct Due<'a>(&'a Parameter);

impl fmt::Display for Due<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.class.is_none(), self.0.numbers) {
            (true, numbers) => numbers.fmt(f),
            (false, Numbers::NONE) => f.write_str("a register"),
            (false, numbers) => write!(f, "a register, or {numbers}"),
        }
    }
}

/// A physical register, as MIR writes it.
struct Named(&'static dyn Dialect, Reg);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("$").and_then(|()| self.0.write_register(self.1, f))
    }
}

fn is_frame_slot(value: Value) -> bool {
    value.symbol().is_some_and(|symbol| symbol.kind == SymbolKind::FrameSlot)
}

impl<'a> Reader<'a> {
    /// Appends the real instruction's operands to the body, unless the number of operands is wrong.
    pub(super) fn derived(&mut self, signature: &Signature, name: &'a str) -> bool {
        let parameters = signature.parameters();
        let (count, due) = (self.given.iter().take_while(|given| !given.is_implicit()).count(), parameters.len());
        if count != due {
            self.note(&rules::OPERAND_COUNT, name, format_args!("{name} takes {due} explicit operands, not {count}"));
            return false;
        }
        let before = self.notes.len();
        for (index, parameter) in parameters.iter().enumerate() {
            self.parameter_value(parameter, self.given[index], name);
            self.parameter_flags(parameter, index, name);
        }
        let (first, are_sound) = (self.body.operands.len(), self.notes.len() == before);
        self.place_real(signature, name);
        if !signature.real.is_available(&self.target) {
            let needs = signature.real.requirements();
            self.note(&rules::SUBTARGET_PREDICATE, name, format_args!("{name}: needs {needs}"));
        } else if let Some(why) = signature.unavailable {
            self.note(&rules::SUBTARGET_PREDICATE, name, format_args!("the subtarget lacks {name}: {why}"));
        } else if are_sound {
            self.real_rules(signature, first, name);
        }
        let names = |reg, it: &Given<'_>| it.operand.is(Is::DEF) && it.operand.reg() == Some(reg);
        if let Some(reg) = signature.writes.filter(|&reg| !self.given[count..].iter().any(|it| names(reg, it))) {
            let reg = reg.display(self.target.arch());
            let message = format_args!("{name} writes ${reg}, but lacks `implicit-def ${reg}`");
            self.note(&function::rules::IMPLICIT_OPERANDS, name, message);
        }
        true
    }

    fn parameter_value(&mut self, parameter: &Parameter, Given { operand, text, .. }: Given<'a>, name: &str) {
        let (value, takes_registers) = (operand.value, !parameter.class.is_none());
        let usual: &'static Rule = match (value.reg(), value.int()) {
            _ if !takes_registers && parameter.numbers == Numbers::NONE => return,
            _ if value.is_absent() && parameter.is_optional => return,
            // A frame slot stands for the register that will hold its address.
            _ if is_frame_slot(value)
                && takes_registers
                && parameter.rule.is_none()
                && self.holds_address(parameter) =>
            {
                return;
            }
            (Some(reg), _) if takes_registers => return self.parameter_register(parameter, reg, &operand, text, name),
            (_, Some(int)) if parameter.numbers.contains(int) => return,
            (_, Some(_)) if !takes_registers => &rules::IMMEDIATE_RANGE,
            _ => &rules::OPERAND_KIND,
        };
        let message = format_args!("{name}: `{}` must be {}", parameter.name, Due(parameter));
        self.note(parameter.rule.unwrap_or(usual), text, message);
    }

    fn holds_address(&self, parameter: &Parameter) -> bool {
        !parameter.def
            && self.dialect.frame_registers().iter().any(|&pointer| parameter.class.has(pointer, &self.target))
    }

    fn parameter_register(&mut self, due: &Parameter, reg: Reg, operand: &MachineOperand, at: &'a str, name: &str) {
        let (rule, what) = (due.rule.unwrap_or(&rules::REGISTER_CLASS), due.name);
        let class = self.body.virtuals.class(reg.index()).copied().filter(|_| reg.is_virtual());
        let refused = match class {
            Some(class) if class.is_none() => {
                return self.note(rule, at, format_args!("{name}: `{what}` must have a register class"));
            }
            Some(class) => self.refused_member(&class, operand.is(Is::SUBREGISTER).then_some(reg), &due.class),
            None if self.dialect.role(reg, &self.target) == Role::Missing => Some(reg),
            None => Some(reg).filter(|&reg| !due.class.has(reg, &self.target)),
        };
        if let Some(member) = refused {
            let (member, width) = (Named(self.dialect, member), due.class.width);
            let fault = if reg.width() != width && reg.file() == due.class.virt(0).file() {
                format!("has {} registers in a row, but must have {width}", reg.width())
            } else if reg.is_virtual() {
                format!("cannot be {member}, which is in this register's class")
            } else {
                format!("cannot be {member}")
            };
            self.note(rule, at, format_args!("{name}: `{what}` {fault}"));
        } else if operand.bits != 0 && due.class.bits != 0 && operand.bits != due.class.bits {
            let message = format_args!("{name}: `{what}` has {} bits, but {} are due", operand.bits, due.class.bits);
            self.note(rule, at, message);
        }
    }

    /// A member of `class`, or that `part` of one, that is not in `due`.
    fn refused_member(&self, class: &Class, part: Option<Reg>, due: &Class) -> Option<Reg> {
        let members = || {
            let wholes = class.registers(self.dialect, &self.target);
            wholes.map(|whole| part.map_or(whole, |part| Part::new(part.offset(), part.width()).of(whole)))
        };
        let is_taken = |member: Reg| due.has(member, &self.target);
        members().find(|&member| !is_taken(member)).filter(|_| !class.approximate || !members().any(is_taken))
    }

    fn parameter_flags(&mut self, parameter: &Parameter, index: usize, name: &'a str) {
        let (Given { operand, text, .. }, what) = (self.given[index], parameter.name);
        if operand.reg().is_none() {
        } else if operand.is(Is::DEF) != parameter.def {
            let (is, marked) = if parameter.def { ("a result", "an input") } else { ("an input", "a result") };
            let message = format_args!("{name}: `{what}` is {is}, but is marked as {marked}");
            self.note(&function::rules::DEF_USE, text, message);
        } else if parameter.early_clobber && !operand.is(Is::EARLY_CLOBBER) {
            let message = format_args!(
                "{name}: `{what}` is written before the inputs are all read, but is not marked `early-clobber`"
            );
            self.note(&function::rules::EARLY_CLOBBER_FLAG, text, message);
        } else if parameter.tied.is_none() && operand.tied.is_some() {
            self.note(&rules::TIED_OPERANDS, text, format_args!("{name}: `{what}` must not be tied to anything"));
        }
        if let Some(result) = parameter.tied.filter(|_| operand.reg().is_some() && !operand.is(Is::DEF)) {
            self.tied_input(index, result.into(), name);
        }
    }

    fn place_real(&mut self, signature: &Signature, name: &'a str) {
        let first = self.given.first().map_or(Value::ABSENT, |given| given.operand.value);
        for (at, info) in (0..).zip(signature.real.operands()) {
            let source = signature.parameters().iter().position(|parameter| parameter.place == Some(at));
            let (operand, text) = match source.map(|index| &mut self.given[index]) {
                Some(given) => {
                    given.place = Some(at.into());
                    (given.operand, given.text)
                }
                None => (MachineOperand::input(info.default.unwrap_or(first)).with(Is::UNDEF), name),
            };
            self.body.operands.push(operand);
            self.body.spans.push(Span::of(text, self.body.lines));
        }
    }

    /// Runs the real definition's rules on the operands from `first` on.
    fn real_rules(&mut self, signature: &Signature, first: usize, name: &'a str) {
        let (real, target) = (signature.real, self.target);
        let mut values = [Value::ABSENT; MAX_OPERANDS];
        for ((at, info), operand) in (0..).zip(real.operands()).zip(&self.body.operands[first..]) {
            let parameter = signature.parameters().iter().find(|parameter| parameter.place == Some(at));
            let value = match (parameter, info.tied) {
                // The function verifier compares what is tied.
                (_, Some(result)) => values[usize::from(result)],
                // A frame slot or `$noreg` counts as a register that no other operand is.
                (Some(Parameter { class, .. }), _) if !class.is_none() && operand.reg().is_none() => {
                    class.virt(u32::MAX - u32::from(at)).value()
                }
                _ => operand.value,
            };
            values[usize::from(at)] = real_operand(value, info);
        }
        for violation in Context::new(real, &values[..real.operands().len()], &target).violations() {
            let span = violation.operand_index().and_then(|at| self.body.spans.get(first + at));
            self.note(violation.rule(), span.map_or(name, |it| it.text(self.body.lines)), format_args!("{violation}"));
            self.notes.last_mut().into_iter().for_each(|note| note.severity = violation.severity());
        }
    }
}
