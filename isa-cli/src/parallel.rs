//! Work on several threads, with the results in order.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many results for each thread may be under way or waiting. This bounds memory when the output is slow.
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
    take: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    with_crew(threads, count, work, |crew| crew.ordered(count, take))
}

/// Starts the threads for about `jobs` jobs, and lets `lead` prepare for them meanwhile. A new thread may wait for
/// milliseconds before the system gives it a core of its own.
pub fn with_crew<S: Default, T: Send, R>(
    threads: Option<NonZeroUsize>,
    jobs: usize,
    work: impl Fn(&mut S, usize) -> T + Sync,
    lead: impl FnOnce(Crew<'_, S, T>) -> R,
) -> R {
    let threads = match jobs {
        0 | 1 => 1,
        _ => {
            threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from).min(jobs).min(MOST_THREADS)
        }
    };
    let progress = Progress { taken: 0, results: VecDeque::new(), end: usize::MAX, room: 0 };
    let queue = Queue { progress: Mutex::new(progress), changed: Condvar::new() };
    thread::scope(|scope| {
        let _stop = StopOnDrop(&queue);
        for _ in 1..threads {
            // What a thread that cannot start would have done is left to the others.
            _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || queue.help(&work));
        }
        lead(Crew { queue: &queue, work: &work, threads })
    })
}

/// Threads that wait for jobs.
pub struct Crew<'a, S, T> {
    queue: &'a Queue<T>,
    work: &'a dyn Fn(&mut S, usize) -> T,
    threads: usize,
}

impl<S: Default, T> Crew<'_, S, T> {
    /// As [`ordered`].
    pub fn ordered<E>(self, count: usize, mut take: impl FnMut(usize, T) -> Result<(), E>) -> Result<(), E> {
        let Self { queue, work, threads } = self;
        let (mut state, mut progress) = (S::default(), queue.lock());
        (progress.end, progress.room) = (count, AHEAD * threads);
        queue.changed.notify_all();
        while progress.taken < progress.end {
            if let Some((job, result)) = progress.take() {
                drop(progress);
                queue.changed.notify_all();
                take(job, result)?;
                progress = queue.lock();
            } else {
                progress = queue.work_or_wait(progress, |job| work(&mut state, job));
            }
        }
        Ok(())
    }
}

/// Whichever thread is free does the next job, so one that starts late or runs slowly holds up no other.
struct Queue<T> {
    progress: Mutex<Progress<T>>,
    changed: Condvar,
}

struct Progress<T> {
    taken: usize,
    /// A place for each job that has been started and not taken.
    results: VecDeque<Option<T>>,
    end: usize,
    room: usize,
}

impl<T> Progress<T> {
    fn next_job(&self) -> Option<usize> {
        Some(self.taken + self.results.len()).filter(|job| *job < self.end)
    }

    fn take(&mut self) -> Option<(usize, T)> {
        let result = self.results.front_mut()?.take()?;
        self.results.pop_front();
        self.taken += 1;
        Some((self.taken - 1, result))
    }
}

type Locked<'a, T> = MutexGuard<'a, Progress<T>>;

impl<T> Queue<T> {
    fn lock(&self) -> Locked<'_, T> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn help<S: Default>(&self, work: impl Fn(&mut S, usize) -> T) {
        let stop_on_panic = StopOnDrop(self);
        let (mut state, mut progress) = (S::default(), self.lock());
        while progress.next_job().is_some() {
            progress = self.work_or_wait(progress, |job| work(&mut state, job));
        }
        std::mem::forget(stop_on_panic);
    }

    fn work_or_wait<'a>(&'a self, mut progress: Locked<'a, T>, work: impl FnOnce(usize) -> T) -> Locked<'a, T> {
        let Some(job) = progress.next_job().filter(|_| progress.results.len() < progress.room) else {
            return self.changed.wait(progress).unwrap_or_else(PoisonError::into_inner);
        };
        progress.results.push_back(None);
        drop(progress);
        let result = work(job);
        let mut progress = self.lock();
        let place = job - progress.taken;
        progress.results[place] = Some(result);
        self.changed.notify_all();
        progress
    }
}

/// Lets no thread wait for one that has failed.
struct StopOnDrop<'a, T>(&'a Queue<T>);

impl<T> Drop for StopOnDrop<'_, T> {
    fn drop(&mut self) {
        self.0.lock().end = 0;
        self.0.changed.notify_all();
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
            (0..job % 7).for_each(|_| thread::yield_now());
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
