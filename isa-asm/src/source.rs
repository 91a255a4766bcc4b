//! The texts that a program is read from, and positions in them.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Fault, Place};

/// How much of a long line is shown on each side of a fault.
const EXCERPT_MARGIN: usize = 240;
/// How many macro calls a diagnostic lists.
const SHOWN_CALLS: usize = 4;

/// A file, or text made from a part of one.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub text: Arc<String>,
    /// The file where the text was written.
    pub file: Arc<str>,
    /// The macro call that made it.
    pub call: Option<Span>,
}

/// A part of a source. `line` counts in the file where the text was written.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Span {
    pub source: u32,
    pub start: u32,
    pub end: u32,
    pub line: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Debug, Default)]
pub(crate) struct Sources(Vec<Source>);

impl Sources {
    /// Adds a source, and returns the whole of it. The limits keep its length within 32 bits.
    pub fn add(&mut self, source: Source, line: u32) -> Span {
        let span = Span { source: self.0.len() as u32, start: 0, end: source.text.len() as u32, line };
        self.0.push(source);
        span
    }

    /// Adds text that stands for `original`.
    pub fn derive(&mut self, original: Span, text: String, call: Option<Span>) -> Span {
        let from = self.get(original);
        self.add(Source { text: Arc::new(text), file: from.file.clone(), call: call.or(from.call) }, original.line)
    }

    pub fn get(&self, span: Span) -> &Source {
        &self.0[span.source as usize]
    }

    pub fn text(&self, span: Span) -> &str {
        &self.get(span).text[span.range()]
    }

    pub fn bytes(&self, span: Span) -> &[u8] {
        &self.get(span).text.as_bytes()[span.range()]
    }

    /// Narrows `span` to the slice at these addresses, if that lies within its text.
    pub fn narrow(&self, span: Span, addresses: Range<usize>) -> Span {
        let whole = addresses_of(self.text(span));
        if addresses.start < whole.start || addresses.end > whole.end {
            return span;
        }
        let offset = |address: usize| span.start + (address - whole.start) as u32;
        Span { start: offset(addresses.start), end: offset(addresses.end), ..span }
    }

    /// `span`, then the macro calls that led to it, innermost first.
    fn calls(&self, span: Span) -> impl Iterator<Item = Span> {
        std::iter::successors(Some(span), |inner| self.get(*inner).call)
    }

    /// The file and line to blame: for the text of a macro, those of the outermost call.
    pub fn place(&self, span: Span) -> (&str, u32) {
        let outermost = self.calls(span).last().unwrap_or(span);
        (&self.get(outermost).file, outermost.line)
    }

    pub fn diagnose(&self, statement: Span, fault: Fault) -> Diagnostic {
        let span = fault.addresses.map_or(statement, |addresses| self.narrow(statement, addresses));
        let source = self.get(span);
        let (excerpt, highlight, whole_start) = excerpt(&source.text, span.range());
        let column = (whole_start && source.call.is_none()).then(|| excerpt[..highlight.start].chars().count() + 1);
        let notes = self.calls(span).take(SHOWN_CALLS).filter_map(|inner| {
            let source = self.get(inner);
            let name = crate::lex::split_word(self.text(source.call?)).0;
            Some(format!("in the expansion of the macro `{name}`, written at {}:{}", source.file, inner.line))
        });
        let (file, line) = self.place(span);
        let place =
            Place { file: file.to_owned(), line: line as usize, column, excerpt: excerpt.to_owned(), highlight };
        Diagnostic::new(fault.severity, fault.rule, fault.message, place).with_notes(notes).with_help(fault.help)
    }
}

pub(crate) fn addresses_of(text: &str) -> Range<usize> {
    text.as_ptr().addr()..text.as_ptr().addr() + text.len()
}

/// The line around `range`, cut if it is long; where `range` lies in it; and whether the line's start is there.
fn excerpt(text: &str, range: Range<usize>) -> (&str, Range<usize>, bool) {
    let boundary = |at: usize| (0..=at.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let (from, to) = (boundary(range.start.saturating_sub(EXCERPT_MARGIN)), boundary(range.start + EXCERPT_MARGIN));
    let line_start = text[from..range.start].rfind('\n').map(|at| from + at + 1);
    let start = line_start.unwrap_or(from);
    let end = text[range.start..to].find('\n').map_or(to, |at| range.start + at);
    (&text[start..end], range.start - start..range.end.min(end) - start, line_start.is_some() || from == 0)
}
