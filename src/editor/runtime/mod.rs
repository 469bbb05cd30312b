//! Threads, the clock and chance: all that can differ between two runs on the same input.
//!
//! The editor is handed a [`Runtime`]. The window gives it the real one, and a test that must
//! replay exactly gives it a simulation.

mod job;
#[cfg(test)]
mod simulation;

use std::sync::Arc;
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local, Utc};

pub(crate) use self::job::Job;
#[cfg(test)]
pub(crate) use self::simulation::Simulation;
use crate::generate::fresh_seed;
use crate::solve::Monitor;

/// Each call does some work, and returns how long to sleep before the next call. `None` ends the
/// task.
pub(crate) type BackgroundTask = Box<dyn FnMut() -> Option<Duration> + Send>;

pub(crate) type SharedRuntime = Arc<dyn Runtime>;

pub(crate) trait Runtime: Send + Sync {
    fn now(&self) -> Instant;

    /// Milliseconds since 1970, which is how My puzzles stores a moment.
    fn timestamp(&self) -> i64;

    /// The date and time where the person is. It may read the disk for the time zone.
    fn local_time(&self) -> DateTime<FixedOffset>;

    /// A monitor for a search, which measures its time limits.
    fn monitor(&self) -> Monitor;

    /// A seed for a new puzzle.
    fn seed(&self) -> u64;

    /// Runs `task` off the window's thread. Unparking the returned thread wakes it from a sleep.
    ///
    /// A task that cannot be started is dropped.
    fn spawn(&self, task: BackgroundTask) -> Option<Thread>;

    /// Wakes an idle window, so that it polls the editor.
    fn wake(&self);
}

/// The system's own threads and clock, with the function that wakes the window.
pub(crate) struct SystemRuntime<F>(pub F);

impl<F: Fn() + Send + Sync> Runtime for SystemRuntime<F> {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn timestamp(&self) -> i64 {
        Utc::now().timestamp_millis()
    }

    fn local_time(&self) -> DateTime<FixedOffset> {
        Local::now().fixed_offset()
    }

    fn monitor(&self) -> Monitor {
        Monitor::default()
    }

    fn seed(&self) -> u64 {
        fresh_seed()
    }

    fn spawn(&self, mut task: BackgroundTask) -> Option<Thread> {
        let thread = thread::Builder::new().spawn(move || {
            while let Some(rest) = task() {
                thread::park_timeout(rest);
            }
        });
        Some(thread.ok()?.thread().clone())
    }

    fn wake(&self) {
        self.0();
    }
}
