//! An error or a warning.

use std::fmt;
use std::ops::{Deref, DerefMut};

use isa_core::{Rule, Severity};

use crate::Place;

/// A rule, or only its name.
pub trait Named: Copy + fmt::Debug {
    /// The name that [`Levels`](crate::Levels) and reports know the rule by.
    fn name(self) -> &'static str;
}

impl Named for &'static str {
    fn name(self) -> &'static str {
        self
    }
}

impl Named for &'static Rule {
    fn name(self) -> &'static str {
        self.name
    }
}

/// The other place of a fault that lies between instructions.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause<P> {
    /// Where the fault starts.
    pub place: P,
    /// What happens there.
    pub message: String,
}

/// An error or a warning at a place in some input. The fields of its place can be read as its own.
///
/// Its strings quote the input as it is. Escape control characters before you print them to a terminal.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic<P: Place, R = <P as Place>::Rule> {
    /// Whether it is an error or a warning.
    pub severity: Severity,
    /// The rule that was broken.
    // As `P::Rule`, it would keep the lifetime of a place from shrinking.
    pub rule: R,
    /// What is wrong.
    pub message: String,
    /// Where.
    pub place: P,
    /// What else explains it, such as the macros that produced the line.
    pub notes: Vec<String>,
    /// What to change.
    pub help: Option<String>,
    /// Whether the code has an encoding in spite of it. Only then can it be [allowed](crate::Levels).
    pub is_allowable: bool,
    /// Where it starts, if that is another instruction.
    pub cause: Option<Box<Cause<P>>>,
    /// The instructions whose insertion mends it, if any do.
    pub cure: Vec<String>,
    /// Whether an earlier one of its rule and function counts it, so that people need not see it.
    pub is_repeat: bool,
}

impl<P: Place> Diagnostic<P> {
    /// A diagnostic with no notes or help. A warning can be allowed, and an error cannot.
    pub fn new(severity: Severity, rule: P::Rule, message: impl Into<String>, place: P) -> Self {
        let is_allowable = severity != Severity::Error;
        let (message, (notes, help, cause, cure, is_repeat)) = (message.into(), Default::default());
        Self { severity, rule, message, place, notes, help, is_allowable, cause, cure, is_repeat }
    }

    /// Adds notes.
    #[doc(hidden)]
    #[must_use]
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Says what to change, if that is known.
    #[doc(hidden)]
    #[must_use]
    pub fn with_help(self, help: Option<impl Into<String>>) -> Self {
        Self { help: help.map(Into::into), ..self }
    }

    /// Lets an error be allowed, if the code `is_encodable` in spite of it.
    #[doc(hidden)]
    #[must_use]
    pub fn allowable_if(self, is_encodable: bool) -> Self {
        Self { is_allowable: self.is_allowable || is_encodable, ..self }
    }

    /// The same finding at a place in other terms, without its cause.
    #[doc(hidden)]
    pub fn at<Q: Place<Rule = P::Rule>>(self, place: Q) -> Diagnostic<Q> {
        let Self { severity, rule, message, notes, help, is_allowable, cure, is_repeat, .. } = self;
        Diagnostic { severity, rule, message, place, notes, help, is_allowable, cause: None, cure, is_repeat }
    }

    /// Whether it is more than a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl<P: Place> Deref for Diagnostic<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.place
    }
}

impl<P: Place> DerefMut for Diagnostic<P> {
    fn deref_mut(&mut self) -> &mut P {
        &mut self.place
    }
}

impl<P: Place> fmt::Display for Diagnostic<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error() { "" } else { "warning: " };
        write!(f, "{}: {severity}{} [{}]", self.place.location(), self.message, self.rule.name())
    }
}

impl<P: Place + fmt::Debug> std::error::Error for Diagnostic<P> {}
