//! Puts recovered work back among the other puzzles of its collection.
//!
//! A recovery file holds only the puzzles that were worked on, since the rest may be millions.
//! And after a crash during a save, only the file can tell whether that save landed.

use std::sync::Arc;

use crate::editor::desk::Desk;
use crate::editor::document::Document;
use crate::editor::files::{FileCommand, Loaded, Progress, load};
use crate::editor::job::{Job, Waker};
use crate::editor::notice::{Notice, Tone};
use crate::editor::snapshot::Snapshot;
use crate::grid::Game;
use crate::solve::Monitor;

pub(in crate::editor) struct Rejoining {
    excerpt: Snapshot,
    progress: Arc<Progress>,
    /// A save that waits for the whole collection.
    pub save: Option<FileCommand>,
    job: Job<Option<(Snapshot, Vec<usize>)>>,
}

impl Rejoining {
    /// `None` unless the document is an excerpt, or the crash came while it was `saving`.
    pub fn start(document: &Document, saving: Vec<Game>, wake: &Waker) -> Option<Self> {
        let saving = (saving.len() == document.entry_count()).then_some(saving);
        let needs_its_file = document.collection().is_excerpt || saving.is_some();
        let excerpt = needs_its_file.then(|| document.snapshot())?;
        let (path, saved): (_, Vec<Game>) = (
            excerpt.origin.path().map(ToOwned::to_owned),
            excerpt.all_saved().collect(),
        );
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let job = Job::search(wake, Monitor::default(), move |monitor| {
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
            .then(|| self.progress.notice(&document.name()))
    }

    /// Returns whether it has ended.
    pub fn poll(&self, desk: &mut Desk) -> bool {
        let is_same = Arc::ptr_eq(desk.document.collection(), &self.excerpt.collection);
        if !is_same || *desk.document.origin() != self.excerpt.origin {
            return true;
        }
        match self.job.poll() {
            None => return false,
            Some(Ok(Some((whole, places)))) => desk.document.rejoin(whole, &places),
            // Its next save will ask about the changed file.
            Some(_) if !self.excerpt.collection.is_excerpt => {}
            Some(_) => {
                let detail = "Only the puzzles that you worked on are here. \
                              Their file has changed or gone, or they were part of a very long paste.";
                desk.notices
                    .tell(Notice::new(Tone::Warning, "Your work is back", detail));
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
