//! The texts that a program is read from, and positions in them.

use std::ops::Range;
use std::sync::Arc;

use super::allowances::Allowances;
use super::fault::{Diagnostic, Fault, Place, addresses_of};
use super::lex;
use super::markers::Markers;

/// How much of a long line is shown on each side of a fault.
const EXCERPT_MARGIN: usize = 240;
/// How many macro calls a diagnostic lists.
const SHOWN_CALLS: usize = 4;

/// A file, or text made from a part of one.
#[derive(Debug, Clone)]
pub(crate) struct Source {
    pub text: Arc<String>,
    /// The file where the text was written.
    file: u32,
    /// The macro call that made it.
    call: Option<Span>,
    /// The statement that it is, without its comments.
    uncommented: Option<Span>,
}

/// A part of a source. `line` counts in the file where the text was written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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

/// A file that was read as text.
#[derive(Debug)]
pub(crate) struct File {
    pub name: String,
    markers: Markers,
    allowances: Allowances,
}

#[derive(Debug, Default)]
pub(crate) struct Sources {
    sources: Vec<Source>,
    files: Vec<File>,
}

impl Sources {
    /// Adds a source, and returns the whole of it. The limits keep its length within 32 bits.
    fn add(&mut self, source: Source, line: u32) -> Span {
        let span = Span { source: self.sources.len() as u32, start: 0, end: source.text.len() as u32, line };
        self.sources.push(source);
        span
    }

    pub fn add_file(&mut self, name: String, text: String, allowances: Allowances) -> Span {
        self.files.push(File { name, markers: Markers::find(&text), allowances });
        self.add(Source { text: Arc::new(text), file: self.files.len() as u32 - 1, call: None, uncommented: None }, 1)
    }

    /// Adds text that stands for `original`.
    pub fn derive(&mut self, original: Span, text: String, call: Option<Span>) -> Span {
        let from = self.get(original);
        self.add(
            Source { text: Arc::new(text), file: from.file, call: call.or(from.call), uncommented: None },
            original.line,
        )
    }

    /// Adds a statement without its comments.
    pub fn uncomment(&mut self, original: Span, text: String) -> Span {
        let span = self.derive(original, text, None);
        self.sources[span.source as usize].uncommented = Some(original);
        span
    }

    /// The line of a statement and the text before it there, if it stands in the first file, and not in a macro or a copy.
    pub fn written_at(&self, span: Span) -> Option<(usize, &str)> {
        let span = self.get(span).uncommented.unwrap_or(span);
        let before = &self.get(span).text[..span.start as usize];
        (span.source == 0).then(|| (span.line as usize, before.rsplit('\n').next().unwrap_or(before)))
    }

    pub fn reserve(&mut self, sources: usize) -> Result<(), Fault> {
        self.sources.try_reserve(sources).map_err(Fault::out_of_memory)
    }

    pub fn get(&self, span: Span) -> &Source {
        &self.sources[span.source as usize]
    }

    pub fn file(&self, span: Span) -> &File {
        &self.files[self.get(span).file as usize]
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

    /// The file and line where `span` was written, by the line markers if there are any.
    fn origin(&self, span: Span) -> (&str, u32) {
        let file = self.file(span);
        file.markers.origin(span.line).unwrap_or((&file.name, span.line))
    }

    /// `span`, or for the text of a macro the outermost call.
    pub fn outermost(&self, span: Span) -> Span {
        self.calls(span).last().unwrap_or(span)
    }

    /// The file and line to blame.
    pub fn place(&self, span: Span) -> (&str, u32) {
        self.origin(self.outermost(span))
    }

    /// Whether a comment allows `rule` at `span`, or at a macro call that led to it.
    pub fn allows(&self, span: Span, rule: &str) -> bool {
        self.calls(span).any(|span| self.file(span).allowances.allows(rule, span.line))
    }

    pub fn diagnose(&self, statement: Span, fault: Fault) -> Diagnostic {
        let span = fault.addresses.map_or(statement, |addresses| self.narrow(statement, addresses));
        let source = self.get(span);
        let (excerpt, highlight, whole_start) = excerpt(&source.text, span.range());
        let column = (whole_start && source.call.is_none()).then(|| excerpt[..highlight.start].chars().count() + 1);
        let notes = self.calls(span).take(SHOWN_CALLS).filter_map(|inner| {
            let (name, (file, line)) = (lex::split_word(self.text(self.get(inner).call?)).0, self.origin(inner));
            Some(format!("in the expansion of the macro `{name}`, written at {file}:{line}"))
        });
        let (outermost, (file, line)) = (self.outermost(span), self.place(span));
        let read_at = self
            .file(outermost)
            .markers
            .origin(outermost.line)
            .map(|_| format!("after preprocessing, this is {}:{}", self.file(outermost).name, outermost.line));
        let place =
            Place { file: file.to_owned(), line: line as usize, column, excerpt: excerpt.to_owned(), highlight };
        let found = Diagnostic::new(fault.severity, fault.rule, fault.message, place);
        found.with_notes(notes.chain(read_at)).with_help(fault.help).allowable_if(fault.is_encodable)
    }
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
