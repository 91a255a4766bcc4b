//! Puts the results of single functions together, in the file's order.

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{self, UNSUPPORTED_OPCODE};
use crate::input::Text;
use crate::text::log::Margin;
use crate::text::{line, line_end, line_start};
use crate::{Checked, Diagnostic, Input, Source};

/// A kind of fault, and whether it is an error.
type Kind<'a> = (diagnostic::Kind<'a>, bool);

/// Numbers the lines of diagnostics, and drops those that have been reported before.
///
/// In a log a fault is reported under the first pass after which it appears. Later passes rename its registers and
/// move it about, so a fault counts as old while the function's last dump had as many of its kind. An opcode that is
/// not modelled is reported once in a file.
pub struct Sequence<'a> {
    text: &'a str,
    /// A byte offset, and its line and column.
    counted: (usize, usize, usize),
    unsupported: FxHashSet<&'a str>,
    /// By function, the faults of its last dump and their lines.
    last: FxHashMap<&'a str, Vec<(Kind<'a>, &'a str)>>,
}

impl<'a> Sequence<'a> {
    /// Starts at the top of `input`.
    pub fn new(input: &Input<'a>) -> Self {
        Self { text: input.text, counted: (0, 1, 1), unsupported: FxHashSet::default(), last: FxHashMap::default() }
    }

    /// Takes the result of the next function, and gives what is new in it.
    pub fn next(&mut self, source: &Source<'a, '_>, mut checked: Checked<'a>) -> Checked<'a> {
        let diagnostics = &mut checked.diagnostics;
        diagnostics.retain(|it| it.rule.name != UNSUPPORTED_OPCODE.name || self.unsupported.insert(it.written_opcode));
        if let Text::Dump(dump) = source.text {
            self.drop_old(dump.name, dump.margin, diagnostics);
        }
        for diagnostic in diagnostics {
            let (from, line, column) = if self.counted.0 <= diagnostic.span.start { self.counted } else { (0, 1, 1) };
            let between = self.text.get(from..diagnostic.span.start).unwrap_or_default();
            diagnostic.line = line + memchr::memchr_iter(b'\n', between.as_bytes()).count();
            let (column, last_line) = between.rsplit_once('\n').map_or((column, between), |(_, last)| (1, last));
            diagnostic.column = column + last_line.chars().count();
            self.counted = (diagnostic.span.start, diagnostic.line, diagnostic.column);
            if let Some(cause) = diagnostic.cause.as_mut().map(|cause| &mut cause.place) {
                let (at, (victim, line, _)) = (cause.span.start, self.counted);
                let lines = memchr::memchr_iter(b'\n', &self.text.as_bytes()[at.min(victim)..at.max(victim)]).count();
                cause.line = if at < victim { line - lines } else { line + lines };
                cause.column = 1 + self.text[line_start(self.text, at)..at].chars().count();
            }
        }
        checked
    }

    fn drop_old(&mut self, function: &'a str, margin: Margin<'_>, diagnostics: &mut Vec<Diagnostic<'a>>) {
        let text = self.text;
        let identify = |it: &Diagnostic<'a>| {
            let at = it.span.start.min(text.len());
            let written = line::content(margin.strip(&text[line_start(text, at)..line_end(text, at)]));
            ((diagnostic::kind(it), it.is_error()), written)
        };
        let now: Vec<_> = diagnostics.iter().map(identify).collect();
        let before = self.last.remove(function).unwrap_or_default();
        let (mut lines, mut kinds) = (FxHashMap::<_, usize>::default(), FxHashMap::<_, usize>::default());
        for &(kind, written) in &before {
            *lines.entry((kind, written)).or_default() += 1;
            *kinds.entry(kind).or_default() += 1;
        }
        let take = |count: Option<&mut usize>| count.filter(|count| **count > 0).map(|count| *count -= 1).is_some();
        // Those whose line has not changed are surely the old ones.
        let same: Vec<bool> = now.iter().map(|it| take(lines.get_mut(it)) && take(kinds.get_mut(&it.0))).collect();
        let mut old = now.iter().zip(same).map(|(it, same)| same || take(kinds.get_mut(&it.0)));
        diagnostics.retain(|_| old.next() == Some(false));
        if !now.is_empty() {
            self.last.insert(function, now);
        }
    }
}

impl fmt::Debug for Sequence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sequence").field("line", &self.counted.1).finish_non_exhaustive()
    }
}
