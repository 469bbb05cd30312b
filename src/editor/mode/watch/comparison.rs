//! Compare: every algorithm in turn on one puzzle, as far as its first solution.

use std::sync::Arc;
use std::time::Duration;

use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::view::SearchCost;
use crate::grid::Grid;
use crate::solve::{Interrupted, Monitor};
use crate::textbook::{Algorithm, Execution, Halt, StepCounts};

/// A run of microseconds is at the mercy of the caches, so it is repeated for this long.
const REPEAT_FOR: Duration = Duration::from_millis(20);

pub(super) struct Comparison {
    clues: Grid,
    runtime: SharedRuntime,
    measurements: Vec<Measurement>,
    running: Option<Job<Measurement>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Measurement {
    pub algorithm: Algorithm,
    pub tally: StepCounts,
    pub time: Duration,
    /// `None` if it hit the time cap.
    pub halt: Option<Halt>,
}

impl Comparison {
    pub fn start(clues: &Grid, runtime: &SharedRuntime) -> Self {
        let mut comparison = Self {
            clues: clues.clone(),
            runtime: Arc::clone(runtime),
            measurements: Vec::new(),
            running: None,
        };
        comparison.start_next();
        comparison
    }

    /// `None` until its run has ended.
    pub fn measurement(&self, algorithm: Algorithm) -> Option<&Measurement> {
        self.measurements
            .iter()
            .find(|measured| measured.algorithm == algorithm)
    }

    /// The first that has no measurement yet. The slowest go last, so that the table fills at once.
    pub fn current(&self) -> Option<Algorithm> {
        Algorithm::ALL.into_iter().nth_back(self.measurements.len())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn poll(&mut self) {
        match self.running.as_ref().and_then(Job::poll) {
            Some(Ok(measurement)) => {
                self.measurements.push(measurement);
                self.start_next();
            }
            Some(Err(Interrupted)) => self.running = None,
            None => {}
        }
    }

    fn start_next(&mut self) {
        self.running = self.current().map(|algorithm| {
            let clues = self.clues.clone();

            Job::start(&self.runtime, move |monitor| {
                Ok(Measurement::best(
                    algorithm,
                    &clues,
                    &monitor.part(SearchCost::TIME_CAP),
                ))
            })
        });
    }
}

impl Measurement {
    fn best(algorithm: Algorithm, clues: &Grid, monitor: &Monitor) -> Self {
        let mut best = Self::run(algorithm, clues, monitor);
        while monitor.elapsed() < REPEAT_FOR {
            let again = Self::run(algorithm, clues, monitor);
            if again.halt.is_some() && again.time < best.time {
                best = again;
            }
        }
        best
    }

    fn run(algorithm: Algorithm, clues: &Grid, monitor: &Monitor) -> Self {
        let started = monitor.elapsed();
        let mut run = Execution::new(algorithm, clues);
        let mut halt = None;
        while halt.is_none() && !monitor.is_stopped() {
            halt = run.search_a_while();
        }
        Self {
            algorithm,
            tally: run.tally(),
            time: monitor.elapsed().saturating_sub(started),
            halt,
        }
    }
}
