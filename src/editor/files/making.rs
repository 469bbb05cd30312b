//! Making new puzzles, off the window's thread: to work on, or for a booklet.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::leaving::Departure;
use super::output::Output;
use super::{Files, Stage};
use crate::editor::command::NewPuzzles;
use crate::editor::document::{Collection, Origin, Snapshot};
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Tone};
use crate::generate::{Recipe, RecipeError};
use crate::grid::{Game, Layout};
use crate::logic::Level;
use crate::text::{Text, text};

pub(super) struct GenerateJob {
    wanted: NewPuzzles,
    made: Arc<AtomicUsize>,
    job: Job<Result<Vec<Game>, RecipeError>>,
}

impl GenerateJob {
    pub fn start(wanted: NewPuzzles, runtime: &SharedRuntime) -> Self {
        let made = Arc::new(AtomicUsize::new(0));
        let (recipes, count, shared) = (wanted.recipes.clone(), wanted.count, Arc::clone(&made));
        let seed = wanted.seed.unwrap_or_else(|| runtime.seed());
        let job = Job::start(runtime, move |monitor| {
            let puzzles = (0..count).into_par_iter().map(|index| {
                recipes[index * recipes.len() / count].make(seed, index as u64, monitor)
            });
            puzzles
                .inspect(|_| _ = shared.fetch_add(1, Ordering::Relaxed))
                .collect()
        });
        Self { wanted, made, job }
    }

    pub fn another(level: Level, session: &Session) -> Self {
        let (usual, open) = (session.settings.get().recipe(), session.game().layout());
        let generated = Recipe::in_title(session.game().title())
            .filter(|recipe| recipe.difficulty.level() == level);
        let layout = Some(open.clone())
            .filter(Layout::is_classic)
            .or_else(|| Layout::of_size(open.digit_count()).next());
        let recipe = Recipe {
            layout: layout.unwrap_or(usual.layout),
            symmetry: usual.symmetry,
            ..generated.unwrap_or(Recipe::new(level))
        };
        Self::start(
            NewPuzzles {
                recipes: vec![recipe],
                seed: None,
                count: 1,
                booklet: None,
            },
            &session.runtime,
        )
    }

    pub fn is_for_a_booklet(&self) -> bool {
        self.wanted.booklet.is_some()
    }

    pub fn progress(&self) -> Option<Notice> {
        let headline = text!(file_making, count = self.wanted.count);
        let percent = 100 * self.made.load(Ordering::Relaxed) / self.wanted.count.max(1);
        let notice = Notice::progress(headline, Text::EMPTY).at_percent(percent);
        self.job.is_slow().then(|| notice.offering(Offer::Cancel))
    }
}

impl Files {
    pub(super) fn poll_making(&mut self, making: GenerateJob, session: &mut Session) {
        let cause = match making.job.poll() {
            None => return self.stage = Stage::Making(making),
            Some(Ok(Ok(puzzles))) => return self.land_puzzles(&making.wanted, puzzles, session),
            Some(Ok(Err(error))) => error.sentences(),
            Some(Err(_)) => text!(file_making_interrupted),
        };
        session
            .notices
            .tell(Notice::new(Tone::Warning, text!(file_not_made), cause));
        self.resume_waiting(session);
    }

    fn land_puzzles(&mut self, wanted: &NewPuzzles, puzzles: Vec<Game>, session: &mut Session) {
        let mut collection = Collection::default();
        for game in puzzles {
            collection.push(game);
        }
        match (
            Snapshot::of_collection(collection, Origin::Ninefold),
            &wanted.booklet,
        ) {
            (Some(snapshot), None) => self.depart(Departure::Show(snapshot), session),
            (Some(snapshot), Some(printout)) => {
                let title = Text::verbatim(snapshot.open.current.title());
                let stem = text!(file_stem_of_booklet, title).to_string();
                self.print(Output::of_snapshot(snapshot, stem), printout, session);
                // A dialog is now open, and what was asked for meanwhile would close it.
                if printout.is_saved {
                    self.waiting.clear();
                }
            }
            (None, _) => {}
        }
    }
}
