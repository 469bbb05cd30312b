//! Making new puzzles, off the UI thread: to work on, or for a booklet.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::command::Series;
use super::leaving::Departure;
use super::store::Storing;
use super::{Files, Stage};
use crate::editor::collection::Collection;
use crate::editor::desk::Desk;
use crate::editor::job::{Job, Waker};
use crate::editor::notice::{Notice, Offer, Tone};
use crate::editor::snapshot::{Origin, Snapshot};
use crate::generate::{Refusal, fresh_seed};
use crate::grid::Game;
use crate::solve::Monitor;
use crate::words::{capitalised, counted};

pub(super) struct Making {
    series: Series,
    made: Arc<AtomicUsize>,
    job: Job<Result<Vec<Game>, Refusal>>,
}

impl Making {
    pub fn start(series: Series, wake: &Waker) -> Self {
        let made = Arc::new(AtomicUsize::new(0));
        let (recipe, count, shared) = (series.recipe.clone(), series.count, Arc::clone(&made));
        let seed = series.seed.unwrap_or_else(fresh_seed);
        let job = Job::search(wake, Monitor::default(), move |monitor| {
            let puzzles = (0..count)
                .into_par_iter()
                .map(|index| recipe.make(seed, index as u64, monitor));
            puzzles
                .inspect(|_| _ = shared.fetch_add(1, Ordering::Relaxed))
                .collect()
        });
        Self { series, made, job }
    }

    pub fn is_for_a_booklet(&self) -> bool {
        self.series.booklet.is_some()
    }

    pub fn progress(&self) -> Option<Notice> {
        let headline = format!("Making {}…", counted(self.series.count, "puzzle"));
        let percent = 100 * self.made.load(Ordering::Relaxed) / self.series.count.max(1);
        let notice = Notice::progress(headline, "").at_percent(percent);
        self.job.is_slow().then(|| notice.offering(Offer::Cancel))
    }
}

impl Files {
    pub(super) fn poll_making(&mut self, making: Making, desk: &mut Desk) {
        let cause = match making.job.poll() {
            None => return self.stage = Stage::Making(making),
            Some(Ok(Ok(puzzles))) => return self.land_series(&making.series, puzzles, desk),
            Some(Ok(Err(refusal))) => format!("{}.", capitalised(refusal)),
            Some(Err(_)) => "The work was interrupted.".to_owned(),
        };
        desk.notices
            .tell(Notice::new(Tone::Warning, "No puzzle was made", cause));
        self.resume_waiting(desk);
    }

    fn land_series(&mut self, series: &Series, puzzles: Vec<Game>, desk: &mut Desk) {
        let mut collection = Collection::default();
        for game in puzzles {
            collection.push(game);
        }
        match (
            Snapshot::of_collection(collection, Origin::Ninefold),
            series.booklet,
        ) {
            (Some(snapshot), None) => self.depart(Departure::Show(snapshot), desk),
            (Some(snapshot), Some(options)) => {
                self.stage = Stage::Storing(Storing::of_booklet(snapshot, options, desk));
            }
            (None, _) => {}
        }
    }
}
