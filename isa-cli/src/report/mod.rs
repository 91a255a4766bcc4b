//! What the command prints. Threads each fill a [`Batch`]; the [`Report`] writes the batches in order.

mod escape;
mod human;
pub mod json;
mod progress;
mod short;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

pub use escape::{digits, printable};
use isa_core::Severity;
use isa_report::{Cause, Counts, Diagnostic, Levels, Location, Place};
use progress::Progress;

use crate::failure::{Failure, Result};

/// What a shell reports for a program that wrote to a closed pipe.
const CLOSED_PIPE: u8 = 141;
pub const REFUSED: u8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Human,
    Short,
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
    /// How many errors and warnings an earlier one has stood for.
    repeats: [usize; 2],
}

fn slot(severity: Severity) -> usize {
    usize::from(severity != Severity::Error)
}

pub fn severity_name(severity: Severity) -> &'static str {
    if severity == Severity::Error { "error" } else { "warning" }
}

/// The place of a cause, which is in the file of its victim unless it names one.
fn of_cause<'a>(cause: &'a Cause<impl Place>, victim: &Location<'a>) -> Location<'a> {
    let location = cause.place.location();
    Location { file: location.file.or(victim.file), ..location }
}

impl Style {
    fn render(&self, location: &Location<'_>, found: &Diagnostic<impl Place>) -> String {
        match self.format {
            Format::Short => short::diagnostic(location, found),
            Format::Human | Format::Json => human::diagnostic(location, found, self.color),
        }
    }
}

impl Batch {
    pub fn is_for_people(&self) -> bool {
        self.style.format != Format::Json
    }

    /// What the flags allow and deny.
    pub fn levels(&self) -> Arc<Levels> {
        Arc::clone(&self.levels)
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
        if let Some(found) = self.levels.apply(found, &mut self.counts) {
            self.show(file, &found);
        }
    }

    /// Whether [`show`](Self::show) would do anything with it.
    pub fn has_room_for<P: Place>(&self, found: &Diagnostic<P>) -> bool {
        !self.is_for_people() || self.room[slot(found.severity)] > 0
    }

    /// Reports a finding that a library has given its level and counted.
    pub fn show<P: Place>(&mut self, file: Option<&str>, found: &Diagnostic<P>) {
        let location = found.location();
        let location = Location { file: location.file.or(file), ..location };
        if !self.is_for_people() {
            json::diagnostic(&mut self.out, &location, found);
        } else if found.is_repeat && self.style.format == Format::Human {
            self.repeats[slot(found.severity)] += 1;
        } else if self.has_room_for(found) {
            self.room[slot(found.severity)] -= 1;
            self.shown.push((found.severity, self.style.render(&location, found)));
        }
    }

    /// Lists an instruction that was encoded or decoded. For people, any name in `text` must have been made [`printable`].
    #[inline]
    pub fn instruction(&mut self, place: &Location<'_>, bytes: &[u8], text: &str) {
        self.instruction_with_target(place, bytes, text, None);
    }

    /// As [`instruction`](Self::instruction), with the symbol that it refers to. People find that in `text`.
    #[inline]
    pub fn instruction_with_target(&mut self, place: &Location<'_>, bytes: &[u8], text: &str, target: Option<&str>) {
        match self.is_for_people() {
            true => human::instruction(&mut self.out, place, bytes, text),
            false => json::instruction(&mut self.out, place, bytes, text, target),
        }
    }

    /// Adds a line for people alone.
    pub fn line(&mut self, text: &str) {
        if self.is_for_people() {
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
    repeats: [usize; 2],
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
            repeats: [0; 2],
        };
        let progress = Progress::new(style.progress);
        Self { empty, counts: Counts::default(), refused: 0, repeats: [0; 2], read_any: false, progress }
    }

    pub fn set_levels(&mut self, levels: Levels) {
        self.empty.levels = Arc::new(levels);
    }

    /// An empty batch. Clone it for each piece of work.
    pub fn batch(&self) -> Batch {
        self.empty.clone()
    }

    pub fn write(&mut self, batch: Batch) -> Result {
        self.counts += batch.counts;
        self.repeats = [0, 1].map(|slot| self.repeats[slot] + batch.repeats[slot]);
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

    /// Says how many instructions `isa fix` has inserted. Standard output may hold the file.
    pub fn fixed(&mut self, file: &str, inserted: usize) -> Result {
        let mut batch = self.batch();
        match batch.style.format {
            Format::Json => json::record(
                &mut batch.out,
                "fixed",
                &[&[json::text("file", file), json::value("inserted", Some(inserted))]],
            ),
            Format::Human => complain(&human::inserted(inserted, &self.counts)),
            Format::Short => {}
        }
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
        let (style, mut found) =
            (self.empty.style, Diagnostic::new(Severity::Error, rule, message, place).with_help(help));
        self.refused += 1;
        if style.format == Format::Json && file.is_some() {
            let mut batch = self.batch();
            batch.counts.errors += 1;
            batch.show(None, &found);
            self.write(batch)?;
        }
        if let Some(help) = found.help.take_if(|_| style.format == Format::Short) {
            found.message.extend(["; ", &help]);
        }
        let _hidden = self.progress.hide();
        complain(&style.render(&place, &found));
        Ok(())
    }

    /// Ends the report. `verdict` is whether people get the counts even when all is well.
    pub fn summarize(&mut self, verdict: bool) -> Result {
        self.progress.stop();
        let (mut batch, counts, style) = (self.batch(), self.counts, self.empty.style);
        match style.format {
            _ if !self.read_any => {}
            Format::Json => json::summary(&mut batch.out, &counts),
            Format::Human | Format::Short => {
                let hidden = [counts.errors - self.repeats[0], counts.warnings - self.repeats[1]]
                    .map(|count| count.saturating_sub(style.limit));
                if let Some(note) = human::closing_note(&counts, hidden).filter(|_| style.format == Format::Human) {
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
                REFUSED
            }
            Ok(()) if self.refused == 0 => {
                u8::from(self.counts.errors > 0 || deny_warnings && self.counts.warnings > 0)
            }
            _ => REFUSED,
        })
    }
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
fn complain(text: &str) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}
