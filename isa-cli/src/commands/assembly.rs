//! `verify` and `encode` on assembly.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use isa_asm::{Assembly, Diagnostic, Line, Options, Program};
use isa_report::{Counts, Location};

use super::{Run, output};
use crate::failure::{Failure, Result};
use crate::input::hex::DATA_COMMENT;
use crate::parallel;
use crate::report::{Batch, Report, printable};
use crate::rules::USAGE;

/// How much of a listing is gathered before it is written.
const FLUSH_BYTES: usize = 1 << 16;

pub fn read(run: &mut Run<'_>, file: &str, text: String, options: Options) -> Result<Program> {
    let mut unknown = Vec::new();
    let (target, mut dialect) = run.flags.resolve_assembly(&text, &mut unknown)?;
    run.warn_of(unknown)?;
    let options = options.includes(run.args.paths("include").cloned()).levels((*run.report.batch().levels()).clone());
    let options = run.args.symbols().fold(options, |options, (name, value)| options.define(name, *value));
    Program::read(file, text, &target, &mut *dialect, &options).map_err(|limit| past_limit(file, *limit))
}

fn past_limit(file: &str, limit: Diagnostic) -> Failure {
    let failure = match limit.file == file {
        true => Failure::new(limit.rule, &limit.message).line(limit.line),
        false => Failure::new(limit.rule, format!("{}, at {}:{}", limit.message, limit.file, limit.line)),
    };
    limit.help.into_iter().fold(failure, Failure::help)
}

/// Shows a finding, or keeps it in `limit` if it refuses the file. A refusal is counted where it is reported.
fn show(batch: &mut Batch, limit: &mut Option<Diagnostic>, found: Diagnostic) {
    if found.rule == isa_asm::rules::LIMIT && limit.is_none() { *limit = Some(found) } else { batch.show(None, &found) }
}

fn without_refusal(mut counts: Counts, limit: Option<&Diagnostic>) -> Counts {
    counts.errors -= usize::from(limit.is_some());
    counts
}

pub fn verify(run: &mut Run<'_>, file: &str, text: String) -> Result {
    let program = read(run, file, text, Options::new().compress())?;
    check(run, file, &program)
}

pub fn check(run: &mut Run<'_>, file: &str, program: &Program) -> Result {
    let empty = run.report.batch();
    let work = |(): &mut (), part| {
        let (mut batch, mut limit) = (empty.clone(), None);
        let counts = program.check_part(part, &mut |found| show(&mut batch, &mut limit, found));
        batch.counts = without_refusal(counts, limit.as_ref());
        (batch, limit)
    };
    let mut refusal = None;
    parallel::ordered(run.threads, program.parts(), work, |part, (batch, limit)| {
        run.report.progress(part + 1, program.parts());
        refusal = refusal.take().or(limit);
        run.report.write(batch)
    })?;
    refusal.map_or(Ok(()), |limit| Err(past_limit(file, limit)))
}

pub fn encode(run: &mut Run<'_>, file: &str, text: String) -> Result {
    let (output, json) = (run.args.paths("output").next(), !run.report.batch().is_for_people());
    let to_stdout = output.is_some_and(|path| path == Path::new("-"));
    if to_stdout && json {
        return Err(Failure::new(USAGE, "`-o -` and `--format json` would both write to standard output"));
    }
    let program = read(run, file, text, Options::new())?;
    if let Some(path) = output.filter(|_| !to_stdout) {
        output::spare(path, run.args.paths("file").map(PathBuf::as_path).chain(program.included()))?;
    }
    let assembly = program.assemble();
    if json {
        list_statements(run.report, &assembly)?;
    } else if output.is_none() {
        list_lines(run.report, &assembly)?;
    }
    let (mut batch, mut limit) = (run.report.batch(), None);
    assembly.diagnostics().for_each(|found| show(&mut batch, &mut limit, found));
    batch.counts = without_refusal(assembly.counts(), limit.as_ref());
    run.report.write(batch)?;
    // A denied warning about the flags is an error that the assembler does not know of.
    match (limit, output.filter(|_| run.report.counts.errors == 0)) {
        (Some(limit), _) => Err(past_limit(file, limit)),
        (None, Some(_)) if to_stdout => {
            let mut out = io::BufWriter::new(io::stdout().lock());
            assembly.write_to(&mut out).and_then(|()| out.flush()).map_err(Failure::Output)
        }
        (None, Some(path)) => output::replace(path, |out| assembly.write_to(out)),
        (None, None) => Ok(()),
    }
}

/// A record for each instruction as it was written.
fn list_statements(report: &mut Report, assembly: &Assembly<'_>) -> Result {
    let mut batch = report.batch();
    for listed in assembly.listing() {
        let place = Location { file: Some(listed.file), line: Some(listed.line), ..Location::default() };
        batch.instruction(&place, listed.bytes, &listed.text());
        if batch.out.len() > FLUSH_BYTES {
            report.write(std::mem::replace(&mut batch, report.batch()))?;
        }
    }
    report.write(batch)
}

/// All the bytes, as `decode --hex` reads them.
fn list_lines(report: &mut Report, assembly: &Assembly<'_>) -> Result {
    let (mut batch, mut out, place) = (report.batch(), io::stdout().lock(), Location::default());
    let listed = assembly.lines(&mut |line| {
        match line {
            Line::Instruction(bytes, text) => batch.instruction(&place, bytes, &printable(text)),
            Line::Data(bytes) => batch.instruction(&place, bytes, DATA_COMMENT),
            Line::Padding(size) => batch.line(&format!("# {size} bytes of padding are not listed")),
            _ => {}
        }
        if batch.out.len() > FLUSH_BYTES { out.write_all(&std::mem::take(&mut batch.out)) } else { Ok(()) }
    });
    listed.map_err(Failure::Output).and_then(|()| report.write(batch))
}
