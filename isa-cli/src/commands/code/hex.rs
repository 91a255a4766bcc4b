//! Lines of hex.

use isa_core::Severity;
use isa_elf::{Content, Walker};
use isa_report::{Counts, Diagnostic, Excerpt, Location, Place};

use super::{Listing, order, reuse, with_hint};
use crate::commands::Run;
use crate::failure::Result;
use crate::input::hex::{self, BadHex, Line};
use crate::parallel;
use crate::report::Batch;
use crate::rules::HEX_SYNTAX;
use crate::subtarget::{Request, Setup};

const LINES_IN_A_PART: usize = 4096;

/// A part of a line.
#[derive(Clone)]
struct Quoted<'a> {
    line: Location<'a>,
    excerpt: Excerpt<'a>,
}

impl Place for Quoted<'_> {
    type Rule = &'static str;

    fn location(&self) -> Location<'_> {
        let column = self.excerpt.text[..self.excerpt.highlight.start].chars().count() + 1;
        Location { column: Some(column), ..self.line }
    }

    fn excerpt(&self) -> Option<Excerpt<'_>> {
        Some(self.excerpt.clone())
    }
}

pub fn run(run: &mut Run<'_>, file: &str, text: &str, listing: Option<Listing>) -> Result {
    let (setup, words) = (run.setup(&Request::default())?, run.args.switch("words"));
    order::check(file, text, words, &setup).map_or(Ok(()), |warning| run.report.diagnostic(warning))?;
    let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
    let starts: Vec<_> = [0].into_iter().chain(line_starts).step_by(LINES_IN_A_PART).collect();
    let empty = run.report.batch();
    let work = |kept: &mut _, part: usize| {
        let (walker, mut line) = (reuse(kept, &setup), Line::default());
        let mut checker = Checker { batch: empty.clone(), walker, setup: &setup, listing, text: String::new() };
        for (index, text) in text[starts[part]..].lines().take(LINES_IN_A_PART).enumerate() {
            let place =
                Location { file: Some(file), line: Some(part * LINES_IN_A_PART + index + 1), ..Location::default() };
            let quote = |highlight| Quoted { line: place, excerpt: Excerpt { text, highlight } };
            match line.parse(text, words) {
                Ok(()) if line.bytes.is_empty() => {}
                Ok(()) if hex::is_data(text) => {
                    if listing.is_some() && checker.batch.is_for_people() {
                        checker.batch.instruction(&place, &line.bytes, hex::DATA_COMMENT);
                    }
                }
                Ok(()) => checker.instruction(&mut line, &place, &|| {
                    let content = hex::content(text).trim_start();
                    let start = content.as_ptr().addr() - text.as_ptr().addr();
                    quote(start..start + content.len())
                }),
                Err(BadHex { span, message }) => {
                    checker.batch.diagnostic(Diagnostic::new(Severity::Error, HEX_SYNTAX, message, quote(span)));
                }
            }
        }
        checker.batch
    };
    parallel::ordered(run.threads, starts.len(), work, |part, batch| {
        run.report.progress(part + 1, starts.len());
        run.report.write(batch)
    })
}

struct Checker<'a> {
    batch: Batch,
    walker: &'a mut Walker<'static>,
    setup: &'a Setup,
    listing: Option<Listing>,
    text: String,
}

impl Checker<'_> {
    fn instruction<'a>(&mut self, line: &mut Line, place: &Location<'_>, quote: &dyn Fn() -> Quoted<'a>) {
        let Self { batch, walker, setup, listing, text } = self;
        line.fit(setup.family.instructions);
        let (code, mut counts, mut findings) = (isa_elf::Run::raw(&line.bytes), Counts::default(), Vec::new());
        let Some(step) = walker.step(&code, 0, &batch.levels(), &mut counts, &mut |found| findings.push(found)) else {
            return;
        };
        let turn = || {
            order::whole(&line.turned(), setup)
                .map(|_| format!("reversed, this is an instruction: {}", order::advice(line)))
        };
        if step.content != Content::Undecodable && step.bytes.len() < line.bytes.len() {
            let (all, first) = (line.bytes.len(), step.bytes.len());
            let message = format!("the line has {all} bytes, but the instruction that starts it has {first}");
            let help = turn().unwrap_or_else(|| "give each instruction a line of its own".to_owned());
            return batch
                .diagnostic(Diagnostic::new(Severity::Error, HEX_SYNTAX, message, quote()).with_help(Some(help)));
        }
        batch.counts += counts;
        for found in findings {
            let found = match found.is_error().then(turn).flatten() {
                Some(help) => found.with_help(Some(help)),
                None => with_hint(found, setup),
            };
            batch.show(None, &found.at(quote()));
        }
        if let Some(listing) = listing {
            listing.add(batch, place, (walker, &step), None, text);
        }
    }
}
