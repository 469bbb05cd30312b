//! Compare: every algorithm in turn on one puzzle, as far as its first solution.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::editor::job::{Job, Waker};
use crate::grid::Grid;
use crate::solve::{Interrupted, Monitor};
use crate::textbook::{Algorithm, Halt, Run, Tally};

/// A run of microseconds is at the mercy of the caches, so it is repeated for this long.
const REPEAT_FOR: Duration = Duration::from_millis(20);

pub(crate) struct Comparison {
    clues: Grid,
    wake: Waker,
    trials: Vec<Trial>,
    running: Option<Job<Trial>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub algorithm: Algorithm,
    pub tally: Tally,
    pub time: Duration,
    /// `None` if it hit the time cap.
    pub halt: Option<Halt>,
}

impl Comparison {
    pub const TIME_CAP: Duration = Duration::from_secs(2);

    pub(super) fn start(clues: &Grid, wake: &Waker) -> Self {
        let mut comparison = Self {
            clues: clues.clone(),
            wake: Arc::clone(wake),
            trials: Vec::new(),
            running: None,
        };
        comparison.start_next();
        comparison
    }

    /// Those that have ended.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// The first that has no trial yet. The slowest go last, so that the table fills at once.
    pub fn current(&self) -> Option<Algorithm> {
        Algorithm::ALL.into_iter().nth_back(self.trials.len())
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn poll(&mut self) {
        match self.running.as_ref().and_then(Job::poll) {
            Some(Ok(trial)) => {
                self.trials.push(trial);
                self.start_next();
            }
            Some(Err(Interrupted)) => self.running = None,
            None => {}
        }
    }

    fn start_next(&mut self) {
        self.running = self.current().map(|algorithm| {
            let clues = self.clues.clone();
            let monitor = Monitor::with_time_limit(Self::TIME_CAP);
            Job::search(&self.wake, monitor, move |monitor| {
                Ok(Trial::best(algorithm, &clues, monitor))
            })
        });
    }
}

impl Trial {
    fn best(algorithm: Algorithm, clues: &Grid, monitor: &Monitor) -> Self {
        let started = Instant::now();
        let mut best = Self::run(algorithm, clues, monitor);
        while started.elapsed() < REPEAT_FOR {
            let again = Self::run(algorithm, clues, monitor);
            if again.halt.is_some() && again.time < best.time {
                best = again;
            }
        }
        best
    }

    fn run(algorithm: Algorithm, clues: &Grid, monitor: &Monitor) -> Self {
        let started = Instant::now();
        let mut run = Run::new(algorithm, clues);
        let mut halt = None;
        while halt.is_none() && !monitor.is_stopped() {
            halt = run.search_a_while();
        }
        Self {
            algorithm,
            tally: run.tally(),
            time: started.elapsed(),
            halt,
        }
    }
}
