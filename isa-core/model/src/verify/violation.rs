//! A broken rule, as data and in words.

use core::fmt;

use super::Allowed;
use crate::descriptor::{OperandInfo, Requirements};
use crate::text::ValueText;
use crate::{Descriptor, FeatureTable, Reg, Rule, Severity, Target, Value};

/// What a violation says beyond its rule, operand and value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Unavailable,
    OperandUnavailable,
    /// Which choices of the operand apply on the subtarget; see [`Allowed::live`].
    Allowed(u64),
    /// The code that was decoded, which no value has.
    Reserved(u64),
    Marks,
    Width(u8),
    Tied(u8, Reg),
    Clobbered(u8, Reg),
    SecondLiteral(u8),
    /// What decoding would give, if anything.
    ReadBack(Option<Value>),
    /// The computed code, which has a bit that has no place.
    WideCode(u64),
    /// A field of a typed instruction that no form has together with the others.
    NoForm(&'static str),
    Message(&'static str, [i64; 3]),
}

/// A rule that an instruction breaks.
#[derive(Clone, Copy)]
pub struct Violation {
    rule: &'static Rule,
    descriptor: Descriptor,
    table: &'static FeatureTable,
    value: Value,
    pub(crate) detail: Detail,
    operand: u32,
    severity: Severity,
    /// The position among the definition's spellings of the one that the subtarget prints.
    spelling: Option<u8>,
}

impl Violation {
    #[cold]
    #[inline(never)]
    pub(crate) const fn new(
        rule: &'static Rule,
        descriptor: Descriptor,
        at: Option<usize>,
        value: Value,
        detail: Detail,
        target: &Target,
    ) -> Self {
        let operand = if let Some(at) = at { at as u32 } else { u32::MAX };
        let severity = if target.strict { Severity::Error } else { rule.severity };
        let spelling = descriptor.definition.renaming(target);
        Self { rule, descriptor, table: target.table, value, detail, operand, severity, spelling }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn with_severity(mut self, severity: Severity) -> Self {
        self.severity = severity;
        self
    }

    /// It, for a rule that is never a warning. The optimiser then sees that, and that the `Result` or `Option` around
    /// it is no `Ok` or `None`: the severity's byte holds their tag.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn error(self) -> Self {
        self.with_severity(Severity::Error)
    }

    /// The rule.
    pub const fn rule(&self) -> &'static Rule {
        self.rule
    }

    /// How bad it is on the subtarget that was asked.
    pub const fn severity(&self) -> Severity {
        self.severity
    }

    /// Whether it is an error, not a warning.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn is_error(&self) -> bool {
        matches!(self.severity, Severity::Error)
    }

    /// The instruction.
    pub const fn descriptor(&self) -> Descriptor {
        self.descriptor
    }

    /// The position of the operand at fault, if one is.
    pub const fn operand_index(&self) -> Option<usize> {
        if self.operand == u32::MAX { None } else { Some(self.operand as usize) }
    }

    /// The operand at fault, if one is.
    pub const fn operand(&self) -> Option<&'static OperandInfo> {
        if self.operand == u32::MAX { None } else { self.descriptor.operand(self.operand as usize) }
    }

    /// The value of the operand at fault, if one is.
    pub const fn value(&self) -> Option<Value> {
        if self.operand == u32::MAX { None } else { Some(self.value) }
    }

    /// What the operand takes on the subtarget, if the fault is that its value is none of that.
    pub fn allowed(&self) -> Option<Allowed> {
        let Detail::Allowed(live) = self.detail else { return None };
        Some(Allowed::from_mask(self.descriptor.arch(), self.operand()?, live))
    }

    /// Whether the fault is that the subtarget lacks the instruction.
    pub const fn is_unavailable(&self) -> bool {
        matches!(self.detail, Detail::Unavailable)
    }

    /// How far the instruction got through the checks, for choosing among the failures of several forms.
    pub(crate) const fn progress(&self) -> u32 {
        match self.detail {
            Detail::NoForm(_) => 0,
            Detail::Unavailable => 1,
            // At one operand, a value of the right kind is closer than one of the wrong kind.
            Detail::Allowed(_) | Detail::Reserved(_) | Detail::Marks | Detail::OperandUnavailable => {
                let is_right_kind = !crate::key::same_text(self.rule.name, super::rules::OPERAND_KIND.name);
                2 + 2 * self.operand + is_right_kind as u32
            }
            _ => u32::MAX,
        }
    }

    /// Stops compilation with this violation, for code that verifies in const context.
    ///
    /// # Panics
    /// Always.
    #[track_caller]
    pub const fn panic(&self) -> ! {
        let mut message = crate::check::Message::new(self.descriptor.name()).text(self.descriptor.form().suffix());
        message = message.text(" breaks the rule ").name(self.rule.name);
        if let Some(operand) = self.operand() {
            message = message.text(" at ").name(operand.name);
        }
        if let Some(int) = self.value.int() {
            message = message.text(", which is ").number(int as i128);
        }
        panic!("{}", message.as_str())
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let descriptor = self.descriptor;
        let name = self.operand().map_or("", |operand| operand.name);
        let other = |at: u8| descriptor.operands()[usize::from(at)].name;
        let value = ValueText::new(descriptor.arch(), self.operand(), self.value);
        let show = |reg: Reg| reg.display(descriptor.arch());
        match self.spelling.filter(|_| !self.is_unavailable()) {
            Some(at) => {
                let mnemonic = descriptor.definition.spellings[usize::from(at)].mnemonic;
                write!(f, "{mnemonic}{}: ", descriptor.form().suffix())?;
            }
            None => write!(f, "{descriptor}: ")?,
        }
        match self.detail {
            Detail::Unavailable => write!(f, "needs {}", Requirements(descriptor, self.table)),
            Detail::OperandUnavailable => {
                let requires = self.operand().map_or(crate::Predicate::NEVER, |operand| operand.requires);
                match requires.is_never() {
                    true => write!(f, "`{name}` is {value}, but this instruction does not take it"),
                    false => write!(f, "`{name}` is {value}, which needs {}", requires.display(self.table)),
                }
            }
            Detail::Allowed(_) => {
                write!(f, "`{name}` is {value}")?;
                self.allowed().map_or(Ok(()), |allowed| write!(f, ", but must be {allowed}"))
            }
            Detail::Reserved(code) if self.operand().is_some_and(|operand| operand.ty.is_nil()) => {
                write!(f, "it has no `{name}`, but the field for that holds {code}")
            }
            Detail::Reserved(code) => write!(f, "`{name}` has the reserved code {code}"),
            Detail::Marks => write!(f, "`{name}` does not take this modifier"),
            Detail::Width(0) => write!(f, "`{name}` is {value}, but the other operands call for none"),
            Detail::Width(1) => write!(f, "`{name}` is {value}, but the other operands call for one register"),
            Detail::Width(due) => write!(f, "`{name}` is {value}, but the other operands call for {due} registers"),
            Detail::Tied(def, reg) => {
                write!(f, "`{name}` is {value}, but is tied to `{}`, which is {}", other(def), show(reg))
            }
            Detail::Clobbered(def, reg) => {
                write!(
                    f,
                    "`{name}` is {value}, which overlaps the early-clobber result `{}` in {}",
                    other(def),
                    show(reg)
                )
            }
            Detail::SecondLiteral(first) => {
                write!(f, "`{name}` is {value}, but `{}` has taken the one literal that fits", other(first))
            }
            Detail::WideCode(code) => write!(f, "`{name}` is {value}, but its code {code:#x} does not fit its bits"),
            Detail::ReadBack(None) => write!(f, "`{name}` is {value}, but its bits would not be decoded"),
            Detail::ReadBack(Some(back)) => {
                let back = ValueText::new(descriptor.arch(), self.operand(), back);
                let is_alone = self.operand().is_some_and(|operand| operand.code.is_some());
                let given = if is_alone { "" } else { "with the other operands " };
                write!(f, "`{name}` is {value}, but {given}its bits would be decoded as {back}")
            }
            Detail::NoForm(field) => write!(f, "no form takes `{field}` together with the other modifiers"),
            Detail::Message(message, numbers) => {
                let mut parts = message.splitn(numbers.len() + 1, "{}");
                f.write_str(parts.next().unwrap_or_default())?;
                numbers.iter().zip(parts).try_for_each(|(number, part)| write!(f, "{number}{part}"))?;
                if self.value.is_absent() { Ok(()) } else { write!(f, " (`{name}` is {value})") }
            }
        }
    }
}

impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}[{}]: {self}", self.severity, self.rule.name)
    }
}

impl PartialEq for Violation {
    fn eq(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.rule.name, it.descriptor, it.operand, it.value, it.detail, it.severity);
        facts(self) == facts(other)
    }
}

impl Eq for Violation {}

impl core::error::Error for Violation {}
