//! What the command prints. Threads each fill a [`Batch`]; the [`Report`] writes the batches in order.

mod escape;
mod human;
mod json;
mod progress;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

pub use escape::{digits, printable};
use isa_core::Severity;
use isa_report::{Counts, Diagnostic, Excerpt, Levels, Location, Place};
pub use json::Record;
use progress::Progress;

use crate::failure::{Failure, Result};

/// What a shell reports for a program that wrote to a closed pipe.
const CLOSED_PIPE: u8 = 141;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Human,
    Json,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub format: Format,
    pub color: bool,
    pub progress: bool,
    /// How many errors, and how many warnings, people are shown.
    pub limit: usize,
}

/// The place of one of the command's own findings, with the line of hex that it is about.
pub struct Quoted<'a>(pub Location<'a>, pub Option<Excerpt<'a>>);

impl Place for Quoted<'_> {
    type Rule = &'static str;

    fn location(&self) -> Location<'_> {
        self.0
    }

    fn excerpt(&self) -> Option<Excerpt<'_>> {
        self.1.clone()
    }
}

/// A part of the report.
#[derive(Debug, Clone)]
pub struct Batch {
    style: Style,
    levels: Arc<Levels>,
    pub counts: Counts,
    /// For standard output.
    pub out: Vec<u8>,
    /// Diagnostics for people, which go to standard error.
    shown: Vec<(Severity, String)>,
    /// How many more errors and warnings are worth rendering.
    room: [usize; 2],
}

fn slot(severity: Severity) -> usize {
    usize::from(severity != Severity::Error)
}

impl Batch {
    pub fn is_for_people(&self) -> bool {
        self.style.format == Format::Human
    }

    /// Reports and counts a finding, at the level that the flags give its rule.
    pub fn diagnostic<P: Place>(&mut self, found: Diagnostic<P>) {
        self.add(None, found);
    }

    /// As [`diagnostic`](Self::diagnostic), for a reader that does not know the name of its file.
    pub fn diagnostic_in<P: Place>(&mut self, file: &str, found: Diagnostic<P>) {
        self.add(Some(file), found);
    }

    fn add<P: Place>(&mut self, file: Option<&str>, found: Diagnostic<P>) {
        let Some(found) = self.levels.apply(found, &mut self.counts) else { return };
        let (location, slot) = (found.location(), slot(found.severity));
        let location = Location { file: location.file.or(file), ..location };
        if self.style.format == Format::Json {
            json::diagnostic(&mut self.out, &location, &found);
        } else if self.room[slot] > 0 {
            self.room[slot] -= 1;
            self.shown.push((found.severity, human::diagnostic(&location, &found, self.style.color)));
        }
    }

    /// Lists an instruction that was encoded or decoded. For people, any name in `text` must have been made [`printable`].
    #[inline]
    pub fn instruction(&mut self, place: &Location<'_>, bytes: &[u8], text: &str) {
        match self.style.format {
            Format::Json => json::instruction(&mut self.out, place, bytes, text),
            Format::Human => human::instruction(&mut self.out, place, bytes, text),
        }
    }

    /// Adds a line for people alone.
    pub fn line(&mut self, text: &str) {
        if self.style.format == Format::Human {
            self.out.extend_from_slice(printable(text).as_bytes());
            self.out.push(b'\n');
        }
    }
}

pub struct Report {
    /// The template for new batches, with the room that is left.
    empty: Batch,
    pub counts: Counts,
    /// Files that were refused.
    refused: usize,
    /// Whether any file was read through, so that there is something to sum up.
    pub read_any: bool,
    progress: Progress,
}

impl Report {
    pub fn new(style: Style) -> Self {
        let empty = Batch {
            style,
            levels: Arc::default(),
            counts: Counts::default(),
            out: Vec::new(),
            shown: Vec::new(),
            room: [style.limit; 2],
        };
        let progress = Progress::new(style.progress);
        Self { empty, counts: Counts::default(), refused: 0, read_any: false, progress }
    }

    /// An empty batch. Clone it for each piece of work.
    pub fn batch(&self) -> Batch {
        self.empty.clone()
    }

    pub fn write(&mut self, batch: Batch) -> Result {
        self.counts += batch.counts;
        if batch.out.is_empty() && batch.shown.is_empty() {
            return Ok(());
        }
        let _hidden = self.progress.hide();
        let mut out = io::stdout().lock();
        out.write_all(&batch.out).and_then(|()| out.flush()).map_err(Failure::Output)?;
        for (severity, text) in batch.shown {
            if let Some(room) = self.empty.room[slot(severity)].checked_sub(1) {
                self.empty.room[slot(severity)] = room;
                complain(&text);
            }
        }
        Ok(())
    }

    /// Reports one diagnostic at once.
    pub fn diagnostic(&mut self, diagnostic: Diagnostic<impl Place>) -> Result {
        let mut batch = self.batch();
        batch.diagnostic(diagnostic);
        self.write(batch)
    }

    /// Names the file that progress is shown for.
    pub fn start(&mut self, file: &str) {
        self.progress.start(file);
    }

    pub fn progress(&mut self, done: usize, total: usize) {
        self.progress.advance(done, total);
    }

    /// Reports that a file, or the flags, were refused. Only a failure of the output is passed on.
    pub fn refuse(&mut self, file: Option<&str>, failure: Failure) -> Result {
        let Failure::Refused { rule, message, line, help } = failure else { return Err(failure) };
        let place = Location { file, line, ..Location::default() };
        let diagnostic = Diagnostic::new(Severity::Error, rule, message, place).with_help(help);
        self.refused += 1;
        if self.empty.style.format == Format::Json && file.is_some() {
            self.diagnostic(diagnostic.clone())?;
        }
        let _hidden = self.progress.hide();
        complain(&human::diagnostic(&place, &diagnostic, self.empty.style.color));
        Ok(())
    }

    /// Ends the report. `verdict` is whether people get the counts even when all is well.
    pub fn summarize(&mut self, verdict: bool) -> Result {
        self.progress.stop();
        let (mut batch, counts, style) = (self.batch(), self.counts, self.empty.style);
        match style.format {
            _ if !self.read_any => {}
            Format::Json => json::summary(&mut batch.out, &counts),
            Format::Human => {
                let hidden = [counts.errors, counts.warnings].map(|count| count.saturating_sub(style.limit));
                if let Some(note) = human::closing_note(&counts, hidden) {
                    complain(&note);
                }
                if verdict {
                    batch.line(&human::summary(&counts, self.refused));
                }
            }
        }
        self.write(batch)
    }

    pub fn exit(mut self, outcome: Result, deny_warnings: bool) -> ExitCode {
        self.progress.stop();
        ExitCode::from(match outcome.or_else(|failure| self.refuse(None, failure)) {
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => CLOSED_PIPE,
            Err(Failure::Output(error)) => {
                complain(&format!("error: cannot write the output: {error}"));
                2
            }
            Ok(()) if self.refused == 0 => {
                u8::from(self.counts.errors > 0 || deny_warnings && self.counts.warnings > 0)
            }
            _ => 2,
        })
    }
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
fn complain(text: &str) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}
