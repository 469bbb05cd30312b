//! Shares a limited time among many searches.

use std::time::Duration;

use crate::grid::{Grid, Placement};
use crate::solve::{Allowance, Interrupted, Monitor, Search, Watcher};

/// The guesses that each task gets in the first round.
const FIRST_ALLOWANCE: u64 = 100;

/// When a check must give up.
#[derive(Clone, Copy)]
pub(crate) struct Limit<'a> {
    pub monitor: &'a Monitor,
    /// For each question that the check asks.
    pub time: Duration,
}

impl Limit<'_> {
    /// The time for someone who asked for a check.
    pub const PATIENT_TIME: Duration = Duration::from_secs(5);
    /// The time for marking that comes along with something else.
    pub const BRIEF_TIME: Duration = Duration::from_millis(500);

    /// A tenth of the time, though no less than marking gets.
    pub(super) fn brief(self) -> Self {
        let time = (self.time / 10).max(Self::BRIEF_TIME).min(self.time);
        Self { time, ..self }
    }
}

/// The time that one question of a check may take. It counts from the first search.
pub(super) struct Budget<'a> {
    limit: Limit<'a>,
    /// On the clock of the monitor.
    started: Option<Duration>,
    is_cut_short: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit<'a>) -> Self {
        Self {
            limit,
            started: None,
            is_cut_short: false,
        }
    }

    /// Whether time ran out before some task was done.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Runs `task` for as long as there is time.
    pub fn run<T>(&mut self, task: impl FnOnce(&Attempt) -> Result<T, Interrupted>) -> Option<T> {
        let result = task(&self.attempt(u64::MAX));
        self.is_cut_short |= result.is_err();
        result.ok()
    }

    /// Runs `task` on each item. One that proves hard waits for a later round with more guesses,
    /// so that it cannot use up the time of the easy ones.
    pub fn run_each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut task: impl FnMut(&Attempt, &T) -> Result<(), Interrupted>,
    ) {
        let mut waiting = Vec::from_iter(items);
        let mut allowance = FIRST_ALLOWANCE;
        while !waiting.is_empty() && !self.attempt(0).is_over() {
            waiting.retain(|item| task(&self.attempt(allowance), item).is_err());
            allowance = allowance.saturating_mul(8);
        }
        self.is_cut_short |= !waiting.is_empty();
    }

    fn attempt(&mut self, guesses: u64) -> Attempt<'a> {
        Attempt {
            limit: self.limit,
            started: *self
                .started
                .get_or_insert_with(|| self.limit.monitor.elapsed()),
            allowance: Allowance::of(guesses),
        }
    }
}

/// One try at a task. Its searches fail when the time or its allowance of guesses runs out.
pub(super) struct Attempt<'a> {
    limit: Limit<'a>,
    started: Duration,
    allowance: Allowance,
}

impl Attempt<'_> {
    /// Fails once the time is up. Loops that may never reach a guess ask this themselves.
    pub fn check_stopped(&self) -> Result<(), Interrupted> {
        if self.is_over() {
            return Err(Interrupted);
        }
        Ok(())
    }

    /// Adds solutions of `grid` to `found`, until it holds `most`.
    pub fn collect(
        &self,
        grid: &Grid,
        most: usize,
        found: &mut Vec<Grid>,
    ) -> Result<(), Interrupted> {
        self.check_stopped()?;
        let mut search = Search::new(grid);
        while found.len() < most
            && let Some(solution) = search.next(self)?
        {
            found.push(solution);
        }
        Ok(())
    }

    pub fn solutions(&self, grid: &Grid, most: usize) -> Result<Vec<Grid>, Interrupted> {
        let mut found = Vec::new();
        self.collect(grid, most, &mut found)?;
        Ok(found)
    }

    pub fn any_solution(&self, grid: &Grid) -> Result<Option<Grid>, Interrupted> {
        Ok(self.solutions(grid, 1)?.pop())
    }

    /// A solution of `grid` that also holds one of `choices`, which are for empty cells.
    pub fn solution_with_any(
        &self,
        grid: &Grid,
        choices: impl IntoIterator<Item = Placement>,
    ) -> Result<Option<Grid>, Interrupted> {
        let solve = |choice| self.any_solution(&grid.with([choice])).transpose();
        choices.into_iter().find_map(solve).transpose()
    }

    fn is_over(&self) -> bool {
        self.limit.monitor.is_stopped()
            || self.limit.monitor.elapsed().saturating_sub(self.started) >= self.limit.time
    }
}

impl Watcher for Attempt<'_> {
    type Stop = Interrupted;

    fn before_guess(&self) -> Result<(), Interrupted> {
        self.allowance.before_guess()?;
        self.check_stopped()
    }
}
