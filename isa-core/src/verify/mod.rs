//! The verifier of one instruction.
//!
//! It proves that the subtarget has the instruction, that there are as many operands as the form lists, that each is
//! a value of its type, that ties, computed widths and early-clobbers hold, that all trailing values are one word,
//! that every rule of the definition holds, and that it would be decoded as itself. Of a virtual register it checks only the file and the width; the rest
//! is the function verifier's.

mod allowed;
pub(crate) mod diagnose;
mod rule;
pub mod rules;
mod violation;

pub use allowed::Allowed;
pub(crate) use allowed::Requirements;
pub use rule::{Example, Finding, Rule, Severity};
pub(crate) use violation::Detail;
pub use violation::Violation;

use crate::descriptor::OperandInfo;
use crate::key::key;
use crate::{Choice, Descriptor, Feature, Properties, Target, Value};

/// An instruction on a subtarget, as rules see it. It borrows its operands, so there may be any number.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub(crate) descriptor: Descriptor,
    pub(crate) values: &'a [Value],
    pub(crate) target: &'a Target,
}

impl<'a> Context<'a> {
    /// Puts the three together.
    #[inline(always)]
    pub const fn new(descriptor: Descriptor, values: &'a [Value], target: &'a Target) -> Self {
        Self { descriptor, values, target }
    }

    /// Which instruction it is.
    #[inline(always)]
    pub const fn descriptor(&self) -> Descriptor {
        self.descriptor
    }

    /// The operands, in the order of [`Descriptor::operands`].
    #[inline(always)]
    pub const fn values(&self) -> &'a [Value] {
        self.values
    }

    /// The subtarget.
    #[inline(always)]
    pub const fn target(&self) -> &'a Target {
        self.target
    }

    /// Whether the subtarget has the feature.
    #[inline(always)]
    pub const fn has(&self, feature: Feature) -> bool {
        self.target.has(feature)
    }

    /// Whether the instruction has these properties.
    #[inline(always)]
    pub const fn is(&self, properties: Properties) -> bool {
        self.descriptor.properties().contains(properties)
    }

    /// The operand of this name, or [`Value::ABSENT`] if the form has none.
    #[inline(always)]
    pub const fn get(&self, name: &str) -> Value {
        match self.__find(key(name)) {
            Some(value) => value,
            None => Value::ABSENT,
        }
    }

    #[doc(hidden)]
    #[inline(always)]
    pub const fn __find(&self, key: u64) -> Option<Value> {
        match self.descriptor.form().position(key) {
            Some(at) if at < self.values.len() => Some(self.values[at]),
            _ => None,
        }
    }

    /// The choice that takes the operand at `index`, if it is legal by itself.
    #[inline(always)]
    pub const fn choice(&self, index: usize) -> Option<&'static Choice> {
        match self.descriptor.operand(index) {
            Some(info) if index < self.values.len() => info.choice(self.values[index], self.target),
            _ => None,
        }
    }

    /// Checks the instruction.
    ///
    /// # Errors
    /// The first error. Warnings count only on a strict subtarget.
    pub fn verify(&self) -> Result<(), Violation> {
        let mut first = Ok(());
        self.visit(|violation| {
            if violation.is_error() {
                first = Err(violation);
            }
            first.is_ok()
        });
        first
    }

    /// Hands every violation, warnings too, to `found`.
    pub fn for_each_violation(&self, mut found: impl FnMut(Violation)) {
        self.visit(|violation| {
            found(violation);
            true
        });
    }

    /// Every violation, warnings too.
    pub fn violations(&self) -> impl Iterator<Item = Violation> + use<'a> {
        let context = *self;
        (0..).map_while(move |step| context.step(step)).flatten()
    }

    /// Runs the steps while `go_on` says so.
    #[inline]
    fn visit(&self, mut go_on: impl FnMut(Violation) -> bool) {
        match self.descriptor.is_available(self.target) {
            true => self.visit_available(go_on),
            false => self.visit_in_steps(&mut go_on),
        }
    }

    /// As [`visit`](Self::visit), for an instruction that the subtarget is known to have.
    #[inline]
    pub(crate) fn visit_available(&self, mut go_on: impl FnMut(Violation) -> bool) {
        if !self.is_native() || !self.is_plainly_legal() {
            self.visit_in_steps(&mut go_on);
        } else if self.visit_rules(&mut go_on)
            && self.descriptor.form().must_read_back
            && let Some(violation) = self.check_read_back()
        {
            go_on(violation);
        }
    }

    /// As [`visit_available`](Self::visit_available), for one that was decoded: each operand is legal by itself, and
    /// there is only one trailing word.
    #[inline]
    pub(crate) fn visit_screened(&self, mut go_on: impl FnMut(Violation) -> bool) {
        match self.is_native() && (!self.has_relations() || self.operands_agree()) {
            true => _ = self.visit_rules(go_on),
            false => self.visit_in_steps(&mut go_on),
        }
    }

    /// Whether the rules found no error, and `go_on` said so throughout.
    #[inline(always)]
    fn visit_rules(&self, mut go_on: impl FnMut(Violation) -> bool) -> bool {
        let mut is_legal = true;
        for rules in [self.descriptor.form().rules, self.descriptor.definition.rules] {
            for rule in rules {
                let Some(finding) = rule.check.and_then(|check| check(self)) else { continue };
                let violation = self.violation(rule, finding);
                is_legal &= !violation.is_error();
                if !go_on(violation) {
                    return false;
                }
            }
        }
        is_legal
    }

    #[cold]
    pub(crate) fn visit_in_steps(&self, go_on: &mut dyn FnMut(Violation) -> bool) {
        let _stopped = self.violations().any(|violation| !go_on(violation));
    }

    const fn built_in_steps(&self) -> usize {
        3 + 3 * self.values.len()
    }

    /// The checks are numbered, and each finds at most one violation. `None` is past the last.
    pub(crate) fn step(&self, step: usize) -> Option<Option<Violation>> {
        let count = self.values.len();
        Some(match step {
            0 => self.check_availability(),
            _ if !self.is_native() => return None,
            1 => self.check_count(),
            _ if !self.has_right_count() => return None,
            _ if step < 2 + count => self.check_operand(step - 2),
            _ if step < 2 + 2 * count => self.check_width(step - 2 - count),
            _ if step < 2 + 3 * count => self.check_relations(step - 2 - 2 * count),
            _ if step == 2 + 3 * count => self.check_trailing(),
            _ => match self.descriptor.rules().map(Some).chain([None]).nth(step - self.built_in_steps())? {
                Some(rule) => rule.check.and_then(|check| check(self)).map(|finding| self.violation(rule, finding)),
                None if !self.descriptor.form().must_read_back => None,
                // An earlier error says better what is wrong.
                None if (0..step).filter_map(|earlier| self.step(earlier)?).any(|it| it.is_error()) => None,
                None => self.check_read_back(),
            },
        })
    }

    /// Whether it is quickly seen that the steps between availability and the rules would find nothing.
    fn is_plainly_legal(&self) -> bool {
        let operands = self.descriptor.operands();
        if operands.len() != self.values.len() {
            return false;
        }
        let mut trailing = 0;
        for (info, value) in operands.iter().zip(self.values) {
            // The compiler has checked that some choice takes a default.
            if info.ty.index.is_fixed && info.is_default(*value) {
                continue;
            }
            let Some(choice) = info.choice(*value, self.target) else { return false };
            trailing += usize::from(choice.trailing != 0);
        }
        trailing < 2 && !self.has_relations() || self.operands_agree()
    }

    #[inline(never)]
    fn operands_agree(&self) -> bool {
        let holds = |at| self.check_width(at).is_none() && self.check_relations(at).is_none();
        self.check_trailing().is_none() && (0..self.values.len()).all(holds)
    }

    /// The first error of the checks that const code can run, which leaves computed widths and rules.
    pub(crate) const fn first_built_in(&self) -> Option<Violation> {
        macro_rules! stop_at {
            ($check:expr) => {
                if let Some(violation) = $check
                    && violation.is_error()
                {
                    return Some(violation);
                }
            };
        }
        stop_at!(self.check_availability());
        stop_at!(self.check_count());
        each!(at, _ in self.values => { stop_at!(self.check_operand(at)); });
        if self.has_relations() {
            each!(at, _ in self.values => { stop_at!(self.check_relations(at)); });
        }
        stop_at!(self.check_trailing());
        None
    }

    #[inline(always)]
    pub(crate) const fn has_relations(&self) -> bool {
        self.descriptor.form().has_relations || self.descriptor.definition.__early_clobber != 0
    }

    /// Features are numbers, so another architecture's subtarget could pass for one of its own.
    #[inline(always)]
    const fn is_native(&self) -> bool {
        self.descriptor.form().arch == self.target.arch.id
    }

    #[inline(always)]
    const fn check_availability(&self) -> Option<Violation> {
        if !self.is_native() {
            return Some(self.violation(&rules::KNOWN_OPCODE, Finding::new("belongs to another architecture")));
        }
        if self.descriptor.is_available(self.target) {
            return None;
        }
        Some(self.raise(&rules::SUBTARGET_PREDICATE, None, Detail::Unavailable))
    }

    #[inline(always)]
    const fn has_right_count(&self) -> bool {
        let form = self.descriptor.form();
        self.values.len() == form.operands.len() || form.is_variadic() && self.values.len() + 1 >= form.operands.len()
    }

    #[inline(always)]
    const fn check_count(&self) -> Option<Violation> {
        if self.has_right_count() {
            return None;
        }
        let form = self.descriptor.form();
        let message =
            if form.is_variadic() { "takes at least {} operands, not {}" } else { "takes {} operands, not {}" };
        let due = form.operands.len() as i64 - form.is_variadic() as i64;
        Some(self.violation(&rules::OPERAND_COUNT, Finding::new(message).with(due).with(self.values.len() as i64)))
    }

    #[inline(always)]
    const fn info(&self, at: usize) -> &'static OperandInfo {
        let all = self.descriptor.operands();
        &all[if at < all.len() { at } else { all.len() - 1 }]
    }

    #[inline(always)]
    const fn check_operand(&self, at: usize) -> Option<Violation> {
        match self.info(at).choice(self.values[at], self.target) {
            Some(_) => None,
            None => Some(diagnose::operand(self.descriptor, at, self.values[at], self.target)),
        }
    }

    #[inline(always)]
    fn check_width(&self, at: usize) -> Option<Violation> {
        let due = self.info(at).width?(self);
        self.choice(at).and(self.check_width_is(at, due))
    }

    #[inline]
    pub(crate) const fn check_width_is(&self, at: usize, due: u8) -> Option<Violation> {
        let holds = match self.values[at].reg() {
            Some(reg) => reg.width() == due,
            None => self.values[at].is_absent() == (due == 0),
        };
        if holds { None } else { Some(self.raise(&rules::REGISTER_WIDTH, Some(at), Detail::Width(due))) }
    }

    /// As [`check_relations`](Self::check_relations), without its warnings.
    pub(crate) fn check_tie(&self, at: usize) -> Option<Violation> {
        self.check_relations(at).filter(|violation| core::ptr::eq(violation.rule(), &rules::TIED_OPERANDS))
    }

    /// Checks the register at `at` against the result that it is tied to, and against early-clobber results.
    #[inline(always)]
    pub(crate) const fn check_relations(&self, at: usize) -> Option<Violation> {
        let info = self.info(at);
        let Some(reg) = self.values[at].reg() else { return None };
        if info.def || reg.is_virtual() {
            return None;
        }
        each!(def, other in self.descriptor.operands() => {
            if def >= self.values.len() || !other.def {
                continue;
            }
            let Some(result) = self.values[def].reg() else { continue };
            if matches!(info.tied, Some(tied) if tied as usize == def) {
                if !result.is_virtual() && !result.same(reg) {
                    return Some(self.raise(&rules::TIED_OPERANDS, Some(at), Detail::Tied(def as u8, result)));
                }
            } else if self.descriptor.is_early_clobber(def) && result.overlaps(reg) {
                return Some(self.raise(&rules::EARLY_CLOBBER_OVERLAP, Some(at), Detail::Clobbered(def as u8, result)));
            }
        });
        None
    }

    #[inline(always)]
    pub(crate) const fn check_trailing(&self) -> Option<Violation> {
        if !self.descriptor.form().has_trailing {
            return None;
        }
        let mut first: Option<(usize, Value)> = None;
        let has_sizes = self.descriptor.form().has_word_sizes;
        each!(at, value in self.values => {
            let Some(word) = (if value.reg().is_some() { None } else { self.trailing(at) }) else { continue };
            match first {
                None => first = Some((at, word)),
                Some((other, seen)) if !seen.same(word) || has_sizes && self.word_size(other) != self.word_size(at) => {
                    return Some(self.raise(&rules::LITERAL_COUNT, Some(at), Detail::SecondLiteral(other as u8)));
                }
                Some(_) => {}
            }
        });
        None
    }

    const fn word_size(&self, index: usize) -> u8 {
        if let Some(choice) = self.choice(index) { choice.trailing } else { 0 }
    }

    /// What the operand at `index` puts in the trailing word, if anything: the word's bits, or a symbol.
    #[inline]
    pub const fn trailing(&self, index: usize) -> Option<Value> {
        match self.choice(index) {
            Some(choice) if choice.trailing != 0 => Some(match self.values[index].number() {
                Some(int) => Value::from_int(choice.word_of(int) as i64),
                None => self.values[index].unmarked(),
            }),
            _ => None,
        }
    }

    /// The violation of `rule` that `finding` describes.
    #[inline(always)]
    pub const fn violation(&self, rule: &'static Rule, finding: Finding) -> Violation {
        let at = match finding.operand {
            rule::Place::Name(key) => self.descriptor.form().position(key),
            rule::Place::Index(at) => Some(at),
            rule::Place::Whole => None,
        };
        let violation = self.raise(rule, at, Detail::Message(finding.message, finding.numbers));
        if finding.warning && !self.target.strict { violation.with_severity(Severity::Warning) } else { violation }
    }

    #[inline(always)]
    pub(crate) const fn raise(&self, rule: &'static Rule, at: Option<usize>, detail: Detail) -> Violation {
        let value = match at {
            Some(at) if at < self.values.len() => self.values[at],
            _ => Value::ABSENT,
        };
        Violation::new(rule, self.descriptor, at, value, detail, self.target)
    }
}
