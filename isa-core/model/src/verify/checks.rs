//! The built-in checks, one by one. `order` runs them.

use super::{Detail, Violation, diagnose, rules};
use crate::descriptor::OperandInfo;
use crate::{Context, FEW, Finding, Rule, Value};

impl Context<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn has_relations(&self) -> bool {
        self.descriptor.form().has_relations || self.descriptor.definition.__early_clobber != 0
    }

    /// Features are numbers, so another architecture's subtarget could pass for one of its own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn is_native(&self) -> bool {
        self.descriptor.form().arch == self.target.arch.id
    }

    #[cold]
    pub(super) const fn foreign(&self) -> Violation {
        self.violation(&rules::KNOWN_OPCODE, Finding::new("belongs to another architecture"))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn check_availability(&self) -> Option<Violation> {
        if self.descriptor.is_available(self.target) {
            return None;
        }
        Some(self.raise(&rules::SUBTARGET_PREDICATE, None, Detail::Unavailable).error())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn has_right_count(&self) -> bool {
        let form = self.descriptor.form();
        self.values.len() == form.operands.len() || form.is_variadic() && self.values.len() + 1 >= form.operands.len()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn check_count(&self) -> Option<Violation> {
        if self.has_right_count() {
            return None;
        }
        let form = self.descriptor.form();
        let message =
            if form.is_variadic() { "takes at least {} operands, not {}" } else { "takes {} operands, not {}" };
        let due = form.operands.len() as i64 - form.is_variadic() as i64;
        Some(self.violation(&rules::OPERAND_COUNT, Finding::new(message).with(due).with(self.values.len() as i64)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    const fn info(&self, at: usize) -> &'static OperandInfo {
        let all = self.descriptor.operands();
        &all[if at < all.len() { at } else { all.len() - 1 }]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn check_operand<const N: usize>(&self, at: usize) -> Option<Violation> {
        let (info, value, target) = (self.info(at), self.values[at], self.target);
        let is_legal = if const { N <= FEW } {
            info.permits(value, target) && info.ty.folded_takes(value, target)
        } else {
            info.choice(value, target).is_some()
        };
        if is_legal { None } else { Some(diagnose::operand(self.descriptor, at, value, target).error()) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_width(&self, at: usize) -> Option<Violation> {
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn check_relations(&self, at: usize) -> Option<Violation> {
        let info = self.info(at);
        // The tie comes first, since an overlap is only a warning and would hide it.
        if let (Some(def), Some(reg), false) = (info.tied, self.values[at].reg(), info.def)
            && (def as usize) < self.values.len()
            && let Some(result) = self.values[def as usize].reg()
            && self.info(def as usize).def
            && !(reg.is_virtual() || result.is_virtual() || result.same(reg))
        {
            return Some(self.raise(&rules::TIED_OPERANDS, Some(at), Detail::Tied(def, result)));
        }
        if self.descriptor.form().has_lists
            && let found @ Some(_) = self.check_lists(at)
        {
            return found;
        }
        let Some(reg) = self.values[at].reg() else { return None };
        if info.def || reg.is_virtual() {
            return None;
        }
        each!(def, other in self.descriptor.operands() => {
            if def >= self.values.len() || !other.def {
                continue;
            }
            let Some(result) = self.values[def].reg() else { continue };
            let is_tied = matches!(info.tied, Some(tied) if tied as usize == def);
            if !is_tied && self.descriptor.is_early_clobber(def) && result.overlaps(reg) {
                return Some(self.raise(&rules::EARLY_CLOBBER_OVERLAP, Some(at), Detail::Clobbered(def as u8, result)));
            }
        });
        None
    }

    /// What [`check_relations`](Self::check_relations) does not see of lists and masks.
    const fn check_lists(&self, at: usize) -> Option<Violation> {
        let (info, value, arch) = (self.info(at), self.values[at], self.target.arch);
        if info.ty.list > 1 && matches!(value.reg(), Some(first) if first.is_virtual()) {
            return Some(
                self.violation(&rules::REGISTER_CLASS, Finding::new("a list takes physical registers").at(at)),
            );
        }
        each!(def, other in if info.def { &[] } else { self.descriptor.operands() } => {
            let is_apart = other.def && self.descriptor.is_early_clobber(def) && !matches!(info.tied, Some(tied) if tied as usize == def);
            let mut position = 0;
            while is_apart && def < self.values.len() && let Some(reg) = info.ty.member(value, position, arch) {
                if !reg.is_virtual() && let Some(result) = other.ty.overlapping(self.values[def], reg, arch) {
                    return Some(self.raise(&rules::EARLY_CLOBBER_OVERLAP, Some(at), Detail::Clobbered(def as u8, result)));
                }
                position += 1;
            }
        });
        None
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn check_trailing(&self) -> Option<Violation> {
        if !self.descriptor.form().has_trailing {
            return None;
        }
        let mut first: Option<(usize, Value)> = None;
        let has_sizes = self.descriptor.form().has_word_sizes;
        each!(at, value in self.values => {
            let may_trail = value.reg().is_none() && self.info(at).ty.index.has_trailing;
            let Some(word) = (if may_trail { self.trailing(at) } else { None }) else { continue };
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn check_rule(&self, rule: &'static Rule) -> Option<Violation> {
        Some(self.violation(rule, rule.check?(self)?))
    }

    const fn word_size(&self, index: usize) -> u8 {
        if let Some(choice) = self.choice(index) { choice.trailing } else { 0 }
    }
}
