//! LLVM's MIR files and pass logs.

use std::ops::Range;

use isa_mir::{Checked, Checker, Input, Sequence, Source};

use super::Run;
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::report::{Batch, Diagnostic, Excerpt, Place};
use crate::rules::UNREADABLE_INPUT;
use crate::subtarget::{Machine, Request};

/// How much text a thread takes at a time.
const JOB_BYTES: usize = 1 << 18;
/// How many lines are shown on each side of a fault, and how far from it they may reach.
const NEIGHBOURS: usize = 2;
const REACH_BYTES: usize = 1 << 12;

/// Neighbouring functions of one subtarget.
struct Job {
    functions: Range<usize>,
    bytes: usize,
    machine: Machine,
}

pub fn verify(run: &mut Run<'_>, file: &str, text: &str) -> Result {
    let input = Input::parse(text).map_err(refusal)?;
    let sources: Vec<_> = input.functions().collect();
    let jobs = jobs(run, &input, &sources)?;
    // A checker remembers the names that it has looked up, so each thread keeps one.
    let work = |kept: &mut Option<_>, job: usize| {
        let Job { functions, machine, .. } = &jobs[job];
        kept.take_if(|checker: &mut Checker<'_>| *checker.target() != machine.target);
        let checker = kept.get_or_insert_with(|| Checker::new(machine.family.mir, &machine.target));
        sources[functions.clone()].iter().map(|source| checker.check(source)).collect::<Vec<_>>()
    };
    let mut sequence = Sequence::new(&input);
    parallel::ordered(run.threads, jobs.len(), work, |job, results| {
        let mut batch = run.report.batch();
        let all_read = sources[jobs[job].functions.clone()].iter().zip(results).try_for_each(|(source, checked)| {
            add(&mut batch, file, text, &sequence.next(source, checked.map_err(refusal)?));
            Ok(())
        });
        run.report.progress(job + 1, jobs.len());
        run.report.write(batch).and(all_read)
    })
}

fn jobs(run: &mut Run<'_>, input: &Input<'_>, sources: &[Source<'_, '_>]) -> Result<Vec<Job>> {
    let declared = |source: &Source<'_, '_>| Request {
        triple: input.triple().map(str::to_owned),
        cpu: source.attribute("target-cpu").map(str::to_owned),
        arch: None,
        features: source.attribute("target-features").unwrap_or_default().to_owned(),
    };
    let (mut jobs, mut last) = (Vec::<Job>::new(), None);
    for (index, source) in sources.iter().enumerate() {
        let request = declared(source);
        let machine = match jobs.last() {
            Some(job) if last.as_ref() == Some(&request) => job.machine,
            _ => run.machine(&request)?,
        };
        last = Some(request);
        match jobs.last_mut() {
            Some(job) if job.bytes < JOB_BYTES && job.machine.target == machine.target => {
                job.functions.end += 1;
                job.bytes += source.size();
            }
            _ => jobs.push(Job { functions: index..index + 1, bytes: source.size(), machine }),
        }
    }
    Ok(jobs)
}

fn refusal(error: isa_mir::Error) -> Failure {
    match error {
        isa_mir::Error::Limit { line, what, limit } => {
            Failure::new(isa_asm::rules::LIMIT, format!("{what} is past the limit of {limit}")).line(line)
        }
        _ => Failure::new(UNREADABLE_INPUT, error)
            .help("`llc -stop-after=PASS` writes MIR, and `llc -print-after-all` a log, from instruction selection on"),
    }
}

fn add(batch: &mut Batch, file: &str, text: &str, checked: &Checked<'_>) {
    batch.counts.verified += checked.verified;
    batch.counts.unsupported += checked.unsupported;
    for found in &checked.diagnostics {
        let block = found.block.map(|number| format!("bb.{number}"));
        let place = Place {
            file: Some(file),
            line: Some(found.line),
            column: Some(found.column),
            pass: found.pass,
            function: Some(found.function),
            block: block.as_deref(),
            ..Place::default()
        };
        let excerpt = batch.is_for_people().then(|| excerpt(text, &found.span));
        batch.diagnostic(&Diagnostic {
            excerpt,
            ..Diagnostic::new(found.severity, found.rule.name, &found.message, place)
        });
    }
}

/// The line of `span` among its neighbours.
fn excerpt<'a>(text: &'a str, span: &Range<usize>) -> Excerpt<'a> {
    let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    let (from, to) = (boundary(span.start.saturating_sub(REACH_BYTES)), boundary(span.end + REACH_BYTES));
    let start = text[from..span.start].rmatch_indices('\n').nth(NEIGHBOURS).map_or(from, |(at, _)| from + at + 1);
    let end = text[span.end..to].match_indices('\n').nth(NEIGHBOURS).map_or(to, |(at, _)| span.end + at);
    Excerpt { text: &text[start..end], highlight: span.start - start..span.end - start }
}
