//! Watching and stopping a search from another thread.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The work was stopped before it had an answer. This never means "no solution".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interrupted;

impl From<Interrupted> for std::io::Error {
    fn from(_: Interrupted) -> Self {
        std::io::ErrorKind::Interrupted.into()
    }
}

/// Is told of each guess, and may end the search there.
pub(crate) trait Watcher {
    /// Why the search ended early.
    type Stop;

    fn before_guess(&self) -> Result<(), Self::Stop>;
}

/// Lets a search run to its end. Its type proves that it does.
pub(super) struct Unwatched;

impl Watcher for Unwatched {
    type Stop = std::convert::Infallible;

    fn before_guess(&self) -> Result<(), Self::Stop> {
        Ok(())
    }
}

/// Stops a search once it has used up so many guesses.
pub(crate) struct Allowance(Cell<u64>);

impl Allowance {
    pub fn of(guesses: u64) -> Self {
        Self(Cell::new(guesses))
    }
}

impl Watcher for Allowance {
    type Stop = Interrupted;

    fn before_guess(&self) -> Result<(), Interrupted> {
        self.0.set(self.0.get().checked_sub(1).ok_or(Interrupted)?);
        Ok(())
    }
}

/// A stop flag and a count of guesses, to share between a search and whoever waits for it.
#[derive(Debug, Default)]
pub(crate) struct Monitor {
    stopped: Arc<AtomicBool>,
    guesses: AtomicU64,
    clock: Clock,
    /// On that clock.
    deadline: Option<Duration>,
}

/// What a monitor tells the time by.
#[derive(Clone, Debug)]
enum Clock {
    Since(Instant),
    /// It moves on by `tick` whenever it is read, so that work is cut short at the same place in
    /// every run.
    #[cfg(test)]
    Simulated {
        tick: Duration,
        readings: Arc<AtomicU64>,
    },
}

impl Default for Clock {
    fn default() -> Self {
        Self::Since(Instant::now())
    }
}

impl Monitor {
    #[cfg(test)]
    pub fn simulated(tick: Duration) -> Self {
        let readings = Arc::default();
        Self {
            clock: Clock::Simulated { tick, readings },
            ..Self::default()
        }
    }

    /// The time since it, or the monitor that it is a part of, was made.
    pub fn elapsed(&self) -> Duration {
        match &self.clock {
            Clock::Since(start) => start.elapsed(),
            #[cfg(test)]
            Clock::Simulated { tick, readings } => {
                *tick * readings.fetch_add(1, Ordering::Relaxed) as u32
            }
        }
    }

    /// A monitor for a part of the work, which stops with this one or after `limit`.
    pub fn part(&self, limit: Duration) -> Self {
        let own = self.elapsed().saturating_add(limit);
        Self {
            stopped: Arc::clone(&self.stopped),
            guesses: AtomicU64::new(0),
            clock: self.clock.clone(),
            deadline: Some(self.deadline.map_or(own, |whole| whole.min(own))),
        }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        let is_late = self.deadline.is_some_and(|end| self.elapsed() >= end);
        is_late || self.stopped.load(Ordering::Relaxed)
    }

    /// Fails if the work has been stopped, so that `?` ends it.
    pub fn check_stopped(&self) -> Result<(), Interrupted> {
        if self.is_stopped() {
            return Err(Interrupted);
        }
        Ok(())
    }

    pub fn guesses(&self) -> u64 {
        self.guesses.load(Ordering::Relaxed)
    }
}

impl Watcher for Monitor {
    type Stop = Interrupted;

    fn before_guess(&self) -> Result<(), Interrupted> {
        self.guesses.fetch_add(1, Ordering::Relaxed);
        self.check_stopped()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_ends_no_later_than_the_whole() {
        let (none, long) = (Duration::ZERO, Duration::from_hours(1));
        assert!(Monitor::default().part(none).part(long).is_stopped());
        assert!(Monitor::default().part(long).part(none).is_stopped());
        assert!(!Monitor::default().part(long).part(long).is_stopped());
    }
}
