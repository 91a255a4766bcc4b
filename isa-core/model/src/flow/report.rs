//! What an analysis finds.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::At;
use crate::{CompactInst, Inst, Rule, Severity};

/// The instruction that a fault starts at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// Its position.
    pub at: At,
    /// What it does to the victim.
    pub message: String,
    /// The branches that are taken on a path from it to the victim. It is empty too if no short search finds one.
    pub branches: Vec<At>,
}

/// Instructions whose insertion mends a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cure {
    /// They go before this instruction, and after its labels.
    pub before: At,
    /// The instructions.
    pub instructions: Vec<CompactInst>,
}

/// A fault that lies between instructions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The rule that is broken.
    pub rule: &'static Rule,
    /// The rule's own, unless the analysis knows better.
    pub severity: Severity,
    /// The victim: the instruction that goes wrong.
    pub at: At,
    /// What goes wrong.
    pub message: String,
    /// Where it starts.
    pub cause: Option<Cause>,
    /// What to change, in words.
    pub help: Option<String>,
    /// What to change, as data.
    pub cure: Option<Cure>,
    /// Whether people need see only the first of its rule in each function.
    pub is_common: bool,
}

impl Finding {
    /// A finding at its victim.
    pub fn new(rule: &'static Rule, at: At, message: impl Into<String>) -> Self {
        let (severity, message) = (rule.severity, message.into());
        Self { rule, severity, at, message, cause: None, help: None, cure: None, is_common: false }
    }

    /// Names the cause.
    #[must_use]
    pub fn because(self, at: At, message: impl Into<String>) -> Self {
        Self { cause: Some(Cause { at, message: message.into(), branches: Vec::new() }), ..self }
    }

    /// Says what to change.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Gives it a [`Cure`].
    #[must_use]
    pub fn cured_by(self, before: At, instructions: impl IntoIterator<Item = Inst>) -> Self {
        let instructions = instructions.into_iter().map(CompactInst::from).collect();
        Self { cure: Some(Cure { before, instructions }), ..self }
    }

    /// Makes it no more than a warning, unless it `is_certain`.
    #[must_use]
    #[inline]
    pub fn warning_unless(self, is_certain: bool) -> Self {
        Self { severity: if is_certain { self.severity } else { Severity::Warning }, ..self }
    }

    /// Sets [`is_common`](Self::is_common).
    #[must_use]
    #[inline]
    pub fn common(self) -> Self {
        Self { is_common: true, ..self }
    }
}

/// Takes what checks find.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(super) findings: Vec<Finding>,
    pub(super) left_out: usize,
    is_silent: bool,
    has_withheld: bool,
    /// The positions whose entries the solver starts from, if not all.
    pub(super) share: Option<Range<usize>>,
}

impl Report {
    #[inline]
    pub(super) fn silent() -> Self {
        Self { is_silent: true, ..Self::default() }
    }

    #[inline]
    pub(super) fn from_entries_in(share: Range<usize>) -> Self {
        Self { share: Some(share), ..Self::default() }
    }

    /// Adds a finding. While the solver goes round a loop, `finding` is not called.
    pub fn add(&mut self, finding: impl FnOnce() -> Finding) {
        match self.is_silent {
            true => self.has_withheld = true,
            false => self.findings.push(finding()),
        }
    }

    #[inline]
    pub(super) fn has_nothing(&self) -> bool {
        self.findings.is_empty() && !self.has_withheld && self.left_out == 0
    }

    /// Counts an instruction whose check is left out, since the state before it is unknown.
    #[inline]
    pub fn leave_out(&mut self) {
        self.left_out += 1;
    }

    /// What it has been given, in that order.
    #[inline]
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }
}
