//! Work on several threads, with the results in order.

use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

/// How many results a thread may have ready before it waits. This bounds memory when the output is slow.
const AHEAD: usize = 4;
/// More threads than this would only wait for the one that writes.
const MOST_THREADS: usize = 32;
const STACK_BYTES: usize = 8 << 20;

/// Calls `work` for each of `0..count`, and gives the results to `take` in that order, until it fails. Each
/// thread has an `S` of its own to keep things in.
pub fn ordered<S: Default, T: Send, E>(
    threads: Option<NonZeroUsize>,
    count: usize,
    work: impl Fn(&mut S, usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    let threads = match count {
        0 | 1 => 1,
        _ => {
            threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from).min(count).min(MOST_THREADS)
        }
    };
    thread::scope(|scope| {
        let work = &work;
        let spawn = |first: usize| {
            let (sender, results) = mpsc::sync_channel(AHEAD);
            let run = move || {
                let mut state = S::default();
                (first..count).step_by(threads).try_for_each(|job| sender.send(work(&mut state, job)).ok())
            };
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run).ok().map(|_| results)
        };
        // This thread does the first share, and that of any thread that could not be started.
        let shares: Vec<_> = (0..threads).map(|first| (first > 0).then(|| spawn(first)).flatten()).collect();
        let mut state = S::default();
        (0..count).try_for_each(|job| {
            let ready = shares[job % threads].as_ref().and_then(|results| results.recv().ok());
            take(job, ready.unwrap_or_else(|| work(&mut state, job)))
        })
    })
}
