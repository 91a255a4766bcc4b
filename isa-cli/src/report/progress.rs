//! A line on the terminal that shows a long run is alive.

use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::escape::printable;

const FIRST_SHOWN: Duration = Duration::from_millis(700);
const REDRAWN: Duration = Duration::from_millis(150);
/// A line that wrapped could not be erased, so only the end of a long name is shown.
const NAME_CHARACTERS: usize = 48;
const ERASE_LINE: &str = "\r\x1b[K";

#[derive(Default)]
pub struct State {
    file: String,
    percent: Option<usize>,
    drawn: bool,
    stopped: bool,
}

pub struct Progress(Option<Arc<Mutex<State>>>);

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Progress {
    pub fn new(enabled: bool) -> Self {
        Self(enabled.then(|| {
            let state = Arc::default();
            let shared = Arc::clone(&state);
            // If no thread can be started the run goes on without the line.
            let _ = std::thread::Builder::new().spawn(move || draw(&shared));
            state
        }))
    }

    pub fn start(&self, file: &str) {
        if let Some(mut state) = self.0.as_deref().map(lock) {
            let file = printable(file);
            state.file = file.chars().skip(file.chars().count().saturating_sub(NAME_CHARACTERS)).collect();
            state.percent = None;
        }
    }

    pub fn advance(&self, done: usize, total: usize) {
        if let Some(mut state) = self.0.as_deref().map(lock) {
            state.percent = done.saturating_mul(100).checked_div(total);
        }
    }

    /// Erases the line, and keeps it away for as long as the result is held.
    pub fn hide(&self) -> Option<MutexGuard<'_, State>> {
        let mut state = lock(self.0.as_deref()?);
        if std::mem::take(&mut state.drawn) {
            let _ = write!(std::io::stderr(), "{ERASE_LINE}");
        }
        Some(state)
    }

    pub fn stop(&self) {
        if let Some(mut state) = self.hide() {
            state.stopped = true;
        }
    }
}

fn draw(state: &Mutex<State>) {
    let started = Instant::now();
    std::thread::sleep(FIRST_SHOWN);
    loop {
        let mut state = lock(state);
        if state.stopped {
            return;
        }
        if !state.file.is_empty() {
            let percent = state.percent.map(|percent| format!("{percent}%, ")).unwrap_or_default();
            let line = format!("{ERASE_LINE}{} ({percent}{} s)", state.file, started.elapsed().as_secs());
            state.drawn = std::io::stderr().write_all(line.as_bytes()).is_ok();
        }
        drop(state);
        std::thread::sleep(REDRAWN);
    }
}
