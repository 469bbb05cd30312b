//! The status line. It speaks of the clues alone, so it spoils nothing.

use std::time::Duration;

use crate::editor::runtime::{Job, SharedRuntime};
use crate::grid::{Grid, Layout};
use crate::logic::{Level, Rating, rate};
use crate::solve::{Interrupted, Monitor, Verdict, solve_watched};
use crate::text::{Text, text};

/// Nobody asked for this search, so it must not keep an idle machine busy.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// What is known of the clues: how many solutions they have, and their rating. Both are worked out
/// in the background whenever the clues change.
#[derive(Default)]
pub(crate) struct ClueStatus {
    clues: Option<Grid>,
    job: Option<Job<Verdict>>,
    verdict: Option<Verdict>,
    /// What the line says of the solutions. It stays during a quick recount, so that it does not
    /// flicker.
    verdict_text: Option<Text>,
    rating: Option<Result<Rating, Interrupted>>,
    rating_job: Option<Job<Rating>>,
}

impl ClueStatus {
    /// Counts the solutions again, if the clues have changed.
    pub fn follow(&mut self, clues: Grid, runtime: &SharedRuntime) {
        if self.clues.as_ref() == Some(&clues) {
            return;
        }
        (self.clues, self.verdict) = (Some(clues.clone()), None);
        (self.rating, self.rating_job) = (None, None);
        if !clues.gives_anything() {
            (self.job, self.verdict_text) = (None, None);
            return;
        }

        let count = move |monitor: &Monitor| solve_watched(&clues, &monitor.part(TIME_LIMIT));
        self.job = Some(Job::start(runtime, count));
    }

    pub fn poll(&mut self, runtime: &SharedRuntime) {
        if let Some(rating) = self.rating_job.as_ref().and_then(Job::poll) {
            (self.rating, self.rating_job) = (Some(rating), None);
        }
        match self.job.as_ref().map(|job| (job.poll(), job.is_slow())) {
            Some((Some(Ok(verdict)), _)) => self.learn(&verdict, runtime),
            Some((Some(Err(_)), _)) => {
                self.job = None;
                self.verdict_text = Some(text!(status_uncounted));
            }
            Some((None, true)) => self.verdict_text = Some(text!(status_counting)),
            Some((None, false)) | None => {}
        }
    }

    /// Takes a verdict on the present clues.
    pub fn learn(&mut self, verdict: &Verdict, runtime: &SharedRuntime) {
        if let (None, Some(clues), Some(solution)) =
            (&self.verdict, &self.clues, verdict.only_solution())
        {
            let (clues, solution) = (clues.clone(), solution.clone());
            let rate = move |monitor: &Monitor| rate(&clues, &solution, &monitor.part(TIME_LIMIT));
            self.rating_job = Some(Job::start(runtime, rate));
        }
        (self.job, self.verdict) = (None, Some(verdict.clone()));
        self.verdict_text = Some(match verdict {
            Verdict::Unique(_) => text!(status_unique),
            Verdict::Several(_) => text!(status_several),
            Verdict::Unsolvable => text!(status_unsolvable),
            Verdict::Conflicting(_) => text!(status_conflicting),
        });
    }

    /// The verdict on the present clues, once it is known.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The solution of the present clues, once it is known that they have just one.
    pub fn only_solution(&self) -> Option<&Grid> {
        self.verdict()?.only_solution()
    }

    pub fn level(&self) -> Option<Level> {
        Some(self.rating?.ok()?.level())
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some() || self.rating_job.is_some()
    }

    /// The rating is one word, since a technique's name is a spoiler.
    pub fn line(&self) -> Text {
        self.line_with(|rating| rating.level().label())
    }

    pub fn detailed_line(&self) -> Text {
        self.line_with(Rating::label)
    }

    /// For a narrow window: it leaves out the hardest technique.
    pub fn short_detailed_line(&self) -> Text {
        self.line_with(|rating| {
            text!(
                status_short_rating,
                level = rating.level(),
                score = rating.score
            )
        })
    }

    fn line_with(&self, describe: fn(Rating) -> Text) -> Text {
        let Some(clues) = &self.clues else {
            return text!(status_blank);
        };
        let kind = Some(clues.layout())
            .filter(|layout| !layout.is_classic())
            .map(Layout::label);
        let amount = if clues.gives_anything() {
            clues.amount()
        } else {
            text!(status_blank)
        };
        let rating = self
            .rating
            .map(|rating| rating.map_or_else(|_| text!(status_unrated), describe));
        let parts = [kind, Some(amount), self.verdict_text.clone(), rating];
        Text::joined(" · ", parts.into_iter().flatten())
    }
}
