//! What is wrong with a file, and where.

use std::ops::Range;

use isa_core::Severity;
use isa_report::{Excerpt, Location};

use crate::rules;

/// An error or a warning in an assembly file. The fields of its [`Place`] can be read as its own.
pub type Diagnostic = isa_report::Diagnostic<Place>;

/// A place in an assembly file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of the file.
    pub file: String,
    /// The line, from 1. For text that a macro produced, that of the outermost call.
    pub line: usize,
    /// The column in characters, from 1, where there is one to give.
    pub column: Option<usize>,
    /// The offending line, with macro arguments put in.
    pub excerpt: String,
    /// The offending bytes of `excerpt`.
    pub highlight: Range<usize>,
}

impl isa_report::Place for Place {
    type Rule = &'static str;

    fn location(&self) -> Location<'_> {
        Location { file: Some(&self.file), line: Some(self.line), column: self.column, ..Location::default() }
    }

    fn excerpt(&self) -> Option<Excerpt<'_>> {
        Some(Excerpt { text: &self.excerpt, highlight: self.highlight.clone() })
    }
}

/// What is wrong with one statement. The reader adds the place, and makes it a [`Diagnostic`].
#[derive(Debug, Clone)]
pub struct Fault {
    pub(crate) severity: Severity,
    pub(crate) rule: &'static str,
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    /// Where the offending slice lies in memory, from which its place in the statement follows.
    pub(crate) addresses: Option<Range<usize>>,
    /// The only stage that it matters to.
    pub(crate) only: Option<Stage>,
    /// Whether there are bytes in spite of it.
    pub(crate) is_encodable: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Verify,
    Assemble,
}

impl Fault {
    /// An error against `rule`.
    pub fn error(rule: &'static str, message: impl Into<String>) -> Self {
        let (severity, message) = (Severity::Error, message.into());
        Self { severity, rule, message, help: None, addresses: None, only: None, is_encodable: false }
    }

    /// A warning against `rule`.
    pub fn warning(rule: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(rule, message) }
    }

    /// A directive whose operands are wrong.
    pub fn syntax(message: impl Into<String>) -> Self {
        Self::error(rules::DIRECTIVE_SYNTAX, message)
    }

    /// Underlines `part`, a slice of the statement, instead of the whole.
    #[must_use]
    pub fn at(self, part: &str) -> Self {
        Self { addresses: Some(addresses_of(part)), ..self }
    }

    /// Says what to change.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::error(rules::LIMIT, message)
    }

    pub(crate) fn out_of_memory<E>(_: E) -> Self {
        Self::limit("there is not enough memory for this file")
    }

    /// `llvm-mc` refuses `what`, though its meaning is plain.
    pub(crate) fn unportable(what: impl std::fmt::Display) -> Self {
        Self::error(rules::PORTABILITY, format!("llvm-mc refuses {what}")).encodable().only(Stage::Verify)
    }

    pub(crate) fn encodable(self) -> Self {
        Self { is_encodable: true, ..self }
    }

    pub(crate) fn only(self, stage: Stage) -> Self {
        Self { only: Some(stage), ..self }
    }

    pub(crate) fn lenient(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }
}

pub(crate) fn addresses_of(text: &str) -> Range<usize> {
    text.as_ptr().addr()..text.as_ptr().addr() + text.len()
}

/// Quotes the user's text for a message, cut if it is long.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 100;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}
