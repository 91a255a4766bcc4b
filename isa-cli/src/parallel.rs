//! Work on several threads, with the results in order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, OnceLock, PoisonError};

use rayon_core::{ThreadPoolBuilder, Yield};

/// How many results for each thread may be under way or waiting. This bounds memory when the output is slow.
const AHEAD: usize = 4;
/// More threads than this would only wait for the one that writes.
const MOST_THREADS: usize = 32;
const STACK_BYTES: usize = 8 << 20;

/// Starts the threads, of which the caller is one, unless they are running, and gives their number. Call it early: a
/// new thread may wait for milliseconds before the system gives it a core.
pub fn start(threads: Option<NonZeroUsize>) -> usize {
    static STARTED: OnceLock<usize> = OnceLock::new();
    *STARTED.get_or_init(|| {
        let wanted = threads.or_else(|| std::thread::available_parallelism().ok());
        let count = wanted.map_or(1, usize::from).min(MOST_THREADS);
        let pool = ThreadPoolBuilder::new().num_threads(count).stack_size(STACK_BYTES).use_current_thread();
        pool.build_global().map_or(1, |()| count)
    })
}

/// Calls `work` for each of `0..count`, and gives the results to `take` in that order, until it fails. Each
/// thread has an `S` of its own to keep things in.
pub fn ordered<S: Default + Send, T: Send, E>(
    threads: Option<NonZeroUsize>,
    count: usize,
    work: impl Fn(&mut S, usize) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    let threads = if count > 1 { start(threads) } else { 1 };
    if threads == 1 {
        let mut state = S::default();
        return (0..count).try_for_each(|job| take(job, work(&mut state, job)));
    }
    let states: Vec<Mutex<Option<Box<S>>>> = (0..threads).map(|_| Mutex::default()).collect();
    let work = &|job| {
        let own = &states[rayon_core::current_thread_index().unwrap_or(0)];
        work(own.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_default(), job)
    };
    rayon_core::in_place_scope_fifo(|scope| {
        let mut jobs = (0..count).map(|job| {
            let (sender, result) = mpsc::sync_channel(1);
            scope.spawn_fifo(move |_| drop(sender.send(work(job))));
            (job, result)
        });
        let mut started: VecDeque<_> = jobs.by_ref().take(AHEAD * threads).collect();
        // A job that panics sends nothing, and the scope passes the panic on.
        while let Some((job, result)) = started.pop_front().and_then(|(job, result)| Some((job, wait(&result)?))) {
            started.extend(jobs.next());
            take(job, result)?;
        }
        Ok(())
    })
}

/// Calls `other` on another thread while `own` runs on this one.
pub fn beside<T: Send, U>(
    threads: Option<NonZeroUsize>,
    other: impl FnOnce() -> T + Send,
    own: impl FnOnce() -> U,
) -> (T, U) {
    if start(threads) == 1 {
        let own = own();
        return (other(), own);
    }
    let mut theirs = None;
    let own = rayon_core::in_place_scope(|scope| {
        scope.spawn(|_| theirs = Some(other()));
        own()
    });
    (theirs.expect("a scope waits for its jobs"), own)
}

/// Does jobs until the result has come.
fn wait<T>(result: &Receiver<T>) -> Option<T> {
    loop {
        match result.try_recv() {
            Ok(result) => return Some(result),
            Err(_) if rayon_core::yield_local() == Some(Yield::Executed) => {}
            Err(_) => return result.recv().ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;

    const THREADS: usize = 3;

    #[test]
    fn results_come_in_order_and_few_wait() {
        let (started, mut seen) = (AtomicUsize::new(0), Vec::new());
        let work = |(): &mut (), job: usize| {
            started.fetch_add(1, SeqCst);
            (0..job % 7).for_each(|_| std::thread::yield_now());
            job * job
        };
        let outcome = ordered(NonZeroUsize::new(THREADS), 500, work, |job, square| {
            assert!(started.load(SeqCst) <= job + 1 + AHEAD * THREADS);
            seen.push(square);
            if job == 400 { Err("full") } else { Ok(()) }
        });
        assert_eq!(outcome, Err("full"));
        assert!(seen.into_iter().eq((0..=400).map(|job| job * job)));
    }

    #[test]
    #[should_panic(expected = "panicked")]
    fn a_panic_in_any_thread_ends_the_work() {
        let work = |(): &mut (), job: usize| assert_ne!(job, 70, "the job panicked");
        ordered(NonZeroUsize::new(THREADS), 500, work, |_, ()| Ok::<(), ()>(())).unwrap();
    }
}
