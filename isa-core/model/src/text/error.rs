//! Why a text is no instruction.

use core::fmt;
use core::ops::Range;

use crate::descriptor::Layout;
use crate::key::same_word;
use crate::{Allowed, Descriptor, Predicate, Rule, rules};

/// A range of bytes in the text that was parsed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last.
    pub end: u32,
}

impl Span {
    /// The span of these bytes.
    #[inline]
    pub fn new(range: Range<usize>) -> Self {
        let clamp = |at: usize| u32::try_from(at).unwrap_or(u32::MAX);
        Self { start: clamp(range.start), end: clamp(range.end) }
    }

    /// It as a range to slice with.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Complaint {
    Message(&'static str),
    /// The syntax has ended, and the text goes on.
    Leftover(&'static str),
    Expected(&'static str),
    Token(&'static str),
    /// A value of the operand being parsed.
    Operand,
    /// The subtarget fails this predicate of an alias, or else lacks the instruction.
    Needs(Option<&'static Predicate>),
    /// The subtarget has this mnemonic for the instruction.
    Renamed(&'static str),
}

/// What stopped the reading of an operand or expression. It is cheap, since the parser tries several forms.
#[derive(Clone, Copy, Debug)]
pub struct SyntaxError {
    pub(super) span: Span,
    pub(super) complaint: Complaint,
    pub(super) rule: &'static Rule,
}

impl SyntaxError {
    /// An error with a message of its own.
    pub fn new(span: Span, message: &'static str) -> Self {
        Self { span, complaint: Complaint::Message(message), rule: &rules::SYNTAX }
    }

    /// Files it under `rule` in place of `syntax`.
    #[must_use]
    pub fn under(mut self, rule: &'static Rule) -> Self {
        self.rule = rule;
        self
    }

    /// Whether it says what is wrong with the text, and not only that something else was due.
    pub(super) fn is_specific(&self) -> bool {
        matches!(self.complaint, Complaint::Message(_))
    }

    /// Where it is.
    pub fn span(&self) -> Span {
        self.span
    }

    /// The rule that it is filed under.
    pub fn rule(&self) -> &'static Rule {
        self.rule
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.complaint {
            Complaint::Message(message) | Complaint::Leftover(message) => f.write_str(message),
            Complaint::Expected(what) => write!(f, "expected {what}"),
            Complaint::Token(token) => write!(f, "expected `{token}`"),
            Complaint::Operand => f.write_str("expected an operand"),
            Complaint::Needs(_) => f.write_str("not on this subtarget"),
            Complaint::Renamed(name) => write!(f, "this subtarget calls it `{name}`"),
        }
    }
}

impl core::error::Error for SyntaxError {}

/// An instruction under the name that the text gave it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    descriptor: Descriptor,
    mnemonic: &'static str,
    suffix: &'static str,
}

impl Written {
    pub fn new(descriptor: Descriptor, word: &str) -> Self {
        let (definition, form) = (descriptor.definition, descriptor.form());
        let own = if matches!(Layout::of(form.syntax), Layout::Free) { definition.name } else { definition.mnemonic };
        let others = definition.spellings.iter().map(|it| it.mnemonic);
        let names = others.chain(definition.aliases.iter().map(|it| it.mnemonic)).chain([own]);
        let stems =
            names.filter(|name| !name.is_empty() && word.get(..name.len()).is_some_and(|stem| same_word(name, stem)));
        let found = stems.max_by_key(|name| name.len()).map(|mnemonic| {
            (
                mnemonic,
                form.suffixes.iter().copied().find(|it| same_word(it, &word[mnemonic.len()..])).unwrap_or_default(),
            )
        });
        let (mnemonic, suffix) = found.unwrap_or((own, form.suffix()));
        Self { descriptor, mnemonic, suffix }
    }
}

/// Why a line is no instruction. An instruction that reads well and breaks a rule is not this: see
/// [`Parsed`](super::Parsed).
#[derive(Clone, Copy, Debug)]
pub struct ParseError {
    pub(super) error: SyntaxError,
    /// The instruction that came closest.
    pub(super) written: Option<Written>,
    /// What the operand being read takes.
    pub(super) operand: Option<Allowed>,
}

impl ParseError {
    /// Where it is.
    pub fn span(&self) -> Span {
        self.error.span
    }

    /// The rule that it is filed under.
    pub fn rule(&self) -> &'static Rule {
        self.error.rule
    }

    /// The instruction that came closest. If there is none, the mnemonic is unknown, and
    /// [`InstructionSet::nearest_mnemonic`](crate::InstructionSet::nearest_mnemonic) may have a suggestion.
    pub fn descriptor(&self) -> Option<Descriptor> {
        self.written.map(|written| written.descriptor)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Written { mnemonic, suffix, .. }) = self.written {
            write!(f, "{mnemonic}{suffix}: ")?;
        }
        match (self.error.complaint, self.operand, self.descriptor()) {
            (Complaint::Needs(Some(predicate)), _, Some(descriptor)) => {
                write!(f, "needs {}", predicate.display(descriptor.arch().features))
            }
            (Complaint::Needs(None), _, Some(descriptor)) => write!(f, "needs {}", descriptor.requirements()),
            (Complaint::Operand, Some(allowed), _) if self.error.span.range().is_empty() => {
                write!(f, "`{}` is missing; it must be {allowed}", allowed.name())
            }
            (Complaint::Operand, Some(allowed), _) => write!(f, "`{}` must be {allowed}", allowed.name()),
            _ => self.error.fmt(f),
        }
    }
}

impl core::error::Error for ParseError {}
