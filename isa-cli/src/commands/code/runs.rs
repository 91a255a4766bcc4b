//! Shares runs of instructions out among threads, and reports on them in order.

use std::ops::Range;

use isa_elf::{Object, Walker};
use isa_report::{Counts, Location};

use super::listing::{Listing, heading};
use super::{reuse, with_hint};
use crate::commands::Run;
use crate::failure::Result;
use crate::parallel;
use crate::report::Batch;
use crate::subtarget::Setup;

/// How much code makes one batch of the report. Its listing is then small enough for the allocator to reuse.
const BATCH_BYTES: usize = 4 << 10;
/// About how many bytes of a listing a byte of code makes.
const LISTED_PER_BYTE: usize = 20;
/// A run has only one place to start decoding from. One longer than this is not given to a thread, whose whole
/// output would have to wait in memory.
const LONG_RUN: usize = 256 << 10;

pub struct Runs<'r, 'a> {
    pub file: &'r str,
    pub object: Option<&'r Object<'a>>,
    pub runs: &'r [isa_elf::Run<'a>],
    /// The subtarget of each run.
    pub setups: &'r [&'r Setup],
    pub listing: Option<Listing>,
}

impl Runs<'_, '_> {
    pub fn report(&self, run: &mut Run<'_>) -> Result {
        let size = |index: usize| self.runs[index].bytes.len();
        let (total, mut done, mut next) = ((0..self.runs.len()).map(size).sum(), 0, 0);
        let mut take = |run: &mut Run<'_>, batch: Batch, bytes: usize| {
            done += bytes;
            run.report.progress(done, total);
            run.report.write(batch)
        };
        while next < self.runs.len() {
            // The short runs up to the next long one are shared out.
            let mut jobs: Vec<(Range<usize>, usize)> = Vec::new();
            while next < self.runs.len() && size(next) <= LONG_RUN {
                match jobs.last_mut() {
                    Some((range, bytes)) if *bytes < BATCH_BYTES => {
                        (range.end, *bytes) = (next + 1, *bytes + size(next))
                    }
                    _ => jobs.push((next..next + 1, size(next))),
                }
                next += 1;
            }
            let empty = run.report.batch();
            let work = |kept: &mut _, job: usize| {
                let mut batch = empty.clone();
                batch.out.reserve(if self.listing.is_some() { LISTED_PER_BYTE * jobs[job].1 } else { 0 });
                for index in jobs[job].0.clone() {
                    self.walk(kept, index, 0..size(index), &mut batch);
                }
                batch
            };
            parallel::ordered(run.threads, jobs.len(), work, |job, batch| take(run, batch, jobs[job].1))?;
            let (mut at, mut kept) = (0, None);
            while next < self.runs.len() && at < size(next) {
                let mut batch = run.report.batch();
                let end = self.walk(&mut kept, next, at..at + BATCH_BYTES, &mut batch);
                take(run, batch, end - std::mem::replace(&mut at, end))?;
            }
            next += 1;
        }
        Ok(())
    }

    /// Goes through the instructions of a run that start in `offsets`, and gives the offset after the last.
    fn walk(
        &self,
        kept: &mut Option<Walker<'static>>,
        index: usize,
        offsets: Range<usize>,
        batch: &mut Batch,
    ) -> usize {
        let (run, setup, mut at) = (&self.runs[index], self.setups[index], offsets.start);
        if at == 0 && self.listing.is_some() {
            heading(batch, run, self.runs[..index].last());
        }
        let (walker, levels, mut counts, mut text) =
            (reuse(kept, setup), batch.levels(), Counts::default(), String::new());
        while at < offsets.end {
            let mut report = |found: isa_elf::Diagnostic<'_>| {
                if batch.has_room_for(&found) {
                    batch.show(Some(self.file), &with_hint(found, setup));
                }
            };
            let Some(step) = walker.step(run, at, &levels, &mut counts, &mut report) else { break };
            at += step.bytes.len();
            if let Some(listing) = self.listing {
                let place = Location { file: Some(self.file), ..run.location(step.address) };
                listing.add(batch, &place, (walker, &step), Some((run, self.object)), &mut text);
            }
        }
        batch.counts += counts;
        at
    }
}
