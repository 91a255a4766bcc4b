//! `verify` and `encode` on assembly.

use std::path::{Path, PathBuf};

use isa_asm::{Options, Program};
use isa_report::Location;

use super::{Run, output};
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::report::printable;
use crate::rules::USAGE;

/// How much of a listing is gathered before it is written.
const FLUSH_BYTES: usize = 1 << 16;

fn read(run: &mut Run<'_>, file: &str, text: String) -> Result<Program> {
    let mut unknown = Vec::new();
    let (target, mut dialect) = run.flags.resolve_assembly(&text, &mut unknown)?;
    run.warn_of(unknown)?;
    let options = Options::new().includes(run.args.paths("include").cloned());
    let program =
        Program::read(file, text, &target, &mut *dialect, &options).map_err(|limit| past_limit(file, *limit))?;
    run.report.counts.unsupported += program.unchecked();
    Ok(program)
}

fn past_limit(file: &str, limit: isa_asm::Diagnostic) -> Failure {
    let failure = match limit.file == file {
        true => Failure::new(limit.rule, &limit.message).line(limit.line),
        false => Failure::new(limit.rule, format!("{}, at {}:{}", limit.message, limit.file, limit.line)),
    };
    limit.help.into_iter().fold(failure, Failure::help)
}

pub fn verify(run: &mut Run<'_>, file: &str, text: String) -> Result {
    let (program, empty) = (read(run, file, text)?, run.report.batch());
    let work = |(): &mut (), part| {
        let mut batch = empty.clone();
        batch.counts.verified = program.verify_part(part, &mut |found| batch.diagnostic(found));
        batch
    };
    parallel::ordered(run.threads, program.parts(), work, |part, batch| {
        run.report.progress(part + 1, program.parts());
        run.report.write(batch)
    })
}

pub fn encode(run: &mut Run<'_>, file: &str, text: String) -> Result {
    let (output, json) = (run.args.paths("output").next(), !run.report.batch().is_for_people());
    let to_stdout = output.is_some_and(|path| path == Path::new("-"));
    if to_stdout && json {
        return Err(Failure::new(USAGE, "`-o -` and `--format json` would both write to standard output"));
    }
    let program = read(run, file, text)?;
    if let Some(path) = output.filter(|_| !to_stdout) {
        output::spare(path, run.args.paths("file").map(PathBuf::as_path))?;
    }
    let assembly = program.assemble();
    let mut batch = run.report.batch();
    for listed in assembly.listing() {
        batch.counts.verified += 1;
        if json || output.is_none() {
            let place = Location { file: Some(listed.file), line: Some(listed.line), ..Location::default() };
            let text = listed.text();
            batch.instruction(&place, listed.bytes, &if json { text.as_str().into() } else { printable(&text) });
        }
        if batch.out.len() > FLUSH_BYTES {
            run.report.write(std::mem::replace(&mut batch, run.report.batch()))?;
        }
    }
    let mut limit = None;
    for found in assembly.diagnostics() {
        match found.rule {
            isa_asm::rules::LIMIT => limit = limit.or(Some(found)),
            _ => batch.diagnostic(found),
        }
    }
    // A denied warning is an error that the assembler does not know of.
    let bytes = assembly.bytes().filter(|_| run.report.counts.errors + batch.counts.errors == 0);
    if to_stdout {
        batch.out.extend_from_slice(bytes.unwrap_or_default());
    }
    run.report.write(batch)?;
    match (limit, output.zip(bytes)) {
        (Some(limit), _) => Err(past_limit(file, limit)),
        (None, Some((path, bytes))) if !to_stdout => output::replace(path, |out| out.write_all(bytes)),
        (None, _) => Ok(()),
    }
}
