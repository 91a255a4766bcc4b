//! LLVM's MIR files and pass logs.

use std::ops::Range;

use isa_mir::{Checked, Checker, Input, Sequence, Source};

use super::Run;
use crate::failure::{Failure, Result};
use crate::parallel;
use crate::report::Batch;
use crate::rules::UNREADABLE_INPUT;
use crate::subtarget::{Request, Setup};

/// How much text a thread takes at a time.
const JOB_BYTES: usize = 1 << 18;

/// Neighbouring functions of one subtarget.
struct Job {
    functions: Range<usize>,
    bytes: usize,
    setup: Setup,
}

pub fn verify(run: &mut Run<'_>, file: &str, text: &str) -> Result {
    let input = Input::parse(text).map_err(refusal)?;
    let sources: Vec<_> = input.functions().collect();
    let jobs = jobs(run, &input, &sources)?;
    // A checker remembers the names that it has looked up, so each thread keeps one.
    let work = |kept: &mut Option<_>, job: usize| {
        let Job { functions, setup, .. } = &jobs[job];
        kept.take_if(|checker: &mut Checker<'_>| *checker.target() != setup.target);
        let checker = kept.get_or_insert_with(|| Checker::new(setup.family.mir, &setup.target));
        sources[functions.clone()].iter().map(|source| checker.check(source)).collect::<Vec<_>>()
    };
    let mut sequence = Sequence::new(&input);
    parallel::ordered(run.threads, jobs.len(), work, |job, results| {
        let mut batch = run.report.batch();
        let all_read = sources[jobs[job].functions.clone()].iter().zip(results).try_for_each(|(source, checked)| {
            add(&mut batch, file, sequence.next(source, checked.map_err(refusal)?));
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
        let setup = match jobs.last() {
            Some(job) if last.as_ref() == Some(&request) => job.setup,
            _ => run.setup(&request)?,
        };
        last = Some(request);
        match jobs.last_mut() {
            Some(job) if job.bytes < JOB_BYTES && job.setup.target == setup.target => {
                job.functions.end += 1;
                job.bytes += source.size();
            }
            _ => jobs.push(Job { functions: index..index + 1, bytes: source.size(), setup }),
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

fn add(batch: &mut Batch, file: &str, checked: Checked<'_>) {
    batch.counts.verified += checked.verified;
    batch.counts.unsupported += checked.unsupported;
    batch.counts.left_out += checked.left_out;
    checked.diagnostics.into_iter().for_each(|found| batch.diagnostic_in(file, found));
}
