//! Puts recovered work back among the other puzzles of its collection.
//!
//! A recovery file holds only the puzzles that were worked on, since the rest may be millions.
//! And after a crash during a save, only the file can tell whether that save landed.

use std::sync::Arc;

use super::load_job::{LoadProgress, Loaded, load};
use crate::editor::command::FileCommand;
use crate::editor::document::{Document, Snapshot};
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::session::Session;
use crate::editor::view::{Notice, Tone};
use crate::grid::Game;
use crate::text::text;

pub(super) struct Rejoining {
    excerpt: Snapshot,
    progress: Arc<LoadProgress>,
    /// A save that waits for the whole collection.
    pub save: Option<FileCommand>,
    job: Job<Option<(Snapshot, Vec<usize>)>>,
}

impl Rejoining {
    /// `None` unless the document is an excerpt, or the crash came while it was `saving`.
    pub fn start(document: &Document, saving: Vec<Game>, runtime: &SharedRuntime) -> Option<Self> {
        let saving = (saving.len() == document.entry_count()).then_some(saving);
        let needs_its_file = document.collection().is_excerpt || saving.is_some();
        let excerpt = needs_its_file.then(|| document.snapshot())?;
        let (path, saved): (_, Vec<Game>) = (
            excerpt.origin.path().map(ToOwned::to_owned),
            excerpt.all_saved().collect(),
        );
        let progress = Arc::new(LoadProgress::default());
        let shared = Arc::clone(&progress);
        let job = Job::start(runtime, move |monitor| {
            Ok(match path.map(|path| load(&path, &shared, monitor)) {
                Some(Ok(Loaded::Puzzles(whole))) => {
                    let mut states = saving.iter().chain([&saved]);
                    states
                        .find_map(|state| places(state, &whole))
                        .map(|at| (whole, at))
                }
                _ => None,
            })
        });
        Some(Self {
            excerpt,
            progress,
            save: None,
            job,
        })
    }

    pub fn progress(&self, document: &Document) -> Option<Notice> {
        self.job
            .is_slow()
            .then(|| self.progress.notice(document.name()))
    }

    /// Returns whether it has ended.
    pub fn poll(&self, session: &mut Session) -> bool {
        let is_same = Arc::ptr_eq(session.document.collection(), &self.excerpt.collection);
        if !is_same || *session.document.origin() != self.excerpt.origin {
            return true;
        }
        match self.job.poll() {
            None => return false,
            Some(Ok(Some((whole, places)))) => session.document.rejoin(whole, &places),
            // Its next save will ask about the changed file.
            Some(_) if !self.excerpt.collection.is_excerpt => {}
            Some(_) => {
                let detail = text!(file_recovered_in_part);
                session
                    .notices
                    .tell(Notice::new(Tone::Warning, text!(file_recovered), detail));
            }
        }
        true
    }
}

/// Finds each puzzle by what it holds, so the file may have been added to or sorted.
fn places(wanted: &[Game], whole: &Snapshot) -> Option<Vec<usize>> {
    let mut places = vec![None; wanted.len()];
    for index in 0..whole.collection.len() {
        let entry = whole.collection.get(index);
        let is_match =
            |&slot: &usize| places[slot].is_none() && entry.as_ref() == Ok(&wanted[slot]);
        if let Some(slot) = (0..wanted.len()).find(is_match) {
            places[slot] = Some(index);
        }
    }
    places.into_iter().collect()
}
