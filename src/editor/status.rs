//! The status line. It speaks of the clues alone, so it spoils nothing.

use std::time::Duration;

use super::job::{Job, Waker};
use crate::grid::Grid;
use crate::logic::{Rating, rate};
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};
use crate::words::{capitalised, counted};

/// Nobody asked for this search, so it must not keep an idle machine busy.
const TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Status {
    clues: Option<Grid>,
    job: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
    /// The latest finding. It stays up for the instant that a recount mostly takes.
    finding: Option<&'static str>,
    rating: Option<Result<Rating, Interrupted>>,
    rating_job: Option<Job<Rating>>,
}

impl Status {
    /// Counts the solutions again, if the clues have changed.
    pub fn follow(&mut self, clues: Grid, wake: &Waker) {
        if self.clues.as_ref() == Some(&clues) {
            return;
        }
        (self.clues, self.verdict) = (Some(clues.clone()), None);
        (self.rating, self.rating_job) = (None, None);
        if clues.filled().next().is_none() {
            (self.job, self.finding) = (None, None);
            return;
        }
        let monitor = Monitor::with_time_limit(TIME_LIMIT);
        let count = move |monitor: &Monitor| solve_watched(&clues, monitor);
        self.job = Some(Job::search(wake, monitor, count));
    }

    pub fn poll(&mut self, wake: &Waker) {
        if let Some(rating) = self.rating_job.as_ref().and_then(Job::poll) {
            (self.rating, self.rating_job) = (Some(rating), None);
        }
        match self.job.as_ref().map(|job| (job.poll(), job.is_slow())) {
            Some((Some(Ok(verdict)), _)) => self.learn(&verdict, wake),
            Some((Some(Err(_)), _)) => {
                self.job = None;
                self.finding = Some("too hard to count at a glance");
            }
            Some((None, true)) => self.finding = Some("counting solutions…"),
            Some((None, false)) | None => {}
        }
    }

    /// Takes a verdict on the present clues.
    pub fn learn(&mut self, verdict: &Verdict, wake: &Waker) {
        if let (None, Some(clues), Some(solution)) =
            (&self.verdict, &self.clues, verdict.only_solution())
        {
            let (clues, solution) = (clues.clone(), solution.clone());
            let rate = move |monitor: &Monitor| rate(&clues, &solution, monitor);
            self.rating_job = Some(Job::search(
                wake,
                Monitor::with_time_limit(TIME_LIMIT),
                rate,
            ));
        }
        (self.job, self.verdict) = (None, Some(verdict.clone()));
        self.finding = Some(match verdict {
            Verdict::Unique(_) => "one solution",
            Verdict::Several(_) => "several solutions",
            Verdict::Unsolvable => "no solution",
            Verdict::Conflicting(_) => "no solution: clues conflict",
        });
    }

    /// On the present clues, once it is known.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some() || self.rating_job.is_some()
    }

    pub fn line(&self) -> String {
        let clues = self.clues.iter().flat_map(Grid::filled).count();
        if clues == 0 {
            return "No clues yet".to_owned();
        }
        let parts = [
            Some(counted(clues, "clue")),
            self.finding.map(String::from),
            self.rating.map(|rating| {
                rating.map_or("too hard to rate at a glance".to_owned(), capitalised)
            }),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
