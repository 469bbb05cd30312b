//! The open puzzle and the collection around it: their histories, and whether they are saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::collection::Collection;
use super::history::History;
use super::snapshot::{Draft, Origin, Snapshot};
use crate::formats::ReadError;
use crate::grid::{Cell, Conflict, Contents, Game};
use crate::words::{printable, printable_path};

/// Changes whenever the puzzle does, and never repeats. Slow work carries the one it started from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision(u64);

struct Step {
    game: Arc<Game>,
    cause: Cause,
}

/// The edit that led to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// An entry at this cell, where undo and redo bring the cursor.
    Cell(Cell),
    Board,
    Title,
}

/// One puzzle's history.
struct Page {
    history: History<Step>,
    saved: Arc<Game>,
}

impl Page {
    fn new(draft: Draft) -> Self {
        let start = Step {
            game: draft.current,
            cause: Cause::Board,
        };
        Self {
            history: History::new(start),
            saved: draft.saved,
        }
    }

    fn draft(&self) -> Draft {
        let current = Arc::clone(&self.history.current().game);
        Draft {
            saved: Arc::clone(&self.saved),
            current,
        }
    }

    /// Undo does not turn the clock back.
    fn undo(&mut self) -> Option<Cause> {
        let seconds = self.history.current().game.seconds();
        let cause = self.history.undo()?.cause;
        self.catch_up(seconds);
        Some(cause)
    }

    /// Nor does redo, unless it is of a restart.
    fn redo(&mut self) -> Option<Cause> {
        let seconds = self.history.current().game.seconds();
        let step = self.history.redo()?;
        let (cause, is_restart) = (step.cause, !step.game.has_work());
        self.catch_up(if is_restart { 0 } else { seconds });
        Some(cause)
    }

    fn catch_up(&mut self, seconds: u32) {
        let game = &mut self.history.current_mut().game;
        if game.seconds() < seconds {
            Arc::make_mut(game).set_seconds(seconds);
        }
    }

    fn is_unsaved(&self) -> bool {
        self.history.current().game != self.saved
    }
}

pub(crate) struct Document {
    origin: Origin,
    collection: Arc<Collection>,
    index: usize,
    open: Page,
    parked: BTreeMap<usize, Page>,
    revision: Revision,
    /// The revision at which this puzzle took the place of the one before.
    opened_at: Revision,
    conflicts: Vec<Conflict>,
}

impl Document {
    pub(super) fn new(snapshot: Snapshot) -> Self {
        Self::starting_after(Revision::default(), snapshot)
    }

    /// Opens another file. Undo does not reach back into this one.
    pub(super) fn replace(&mut self, snapshot: Snapshot) {
        *self = Self::starting_after(self.revision, snapshot);
    }

    fn starting_after(revision: Revision, snapshot: Snapshot) -> Self {
        let parked = snapshot.parked.into_iter();
        let mut document = Self {
            origin: snapshot.origin,
            collection: snapshot.collection,
            index: snapshot.index,
            open: Page::new(snapshot.open),
            parked: parked
                .map(|(index, draft)| (index, Page::new(draft)))
                .collect(),
            revision,
            opened_at: revision,
            conflicts: Vec::new(),
        };
        document.changed();
        document
    }

    /// Opens another puzzle of the collection. This one keeps its work and its history.
    pub(super) fn turn_to(&mut self, index: usize) -> Result<(), ReadError> {
        if index == self.index {
            return Ok(());
        }
        let page = match self.parked.remove(&index) {
            Some(page) => page,
            None => Page::new(Draft::unedited(
                self.collection.get(index).map_err(Clone::clone)?,
            )),
        };
        let left = std::mem::replace(&mut self.open, page);
        let is_as_read = self.collection.get(self.index).is_ok_and(|read| {
            read == *left.saved && read.seconds() == left.history.current().game.seconds()
        });
        if left.is_unsaved() || left.history.can_undo() || left.history.can_redo() || !is_as_read {
            self.parked.insert(self.index, left);
        }
        (self.index, self.opened_at) = (index, self.revision);
        self.changed();
        Ok(())
    }

    /// Puts an excerpt back in its `whole` collection, in which its puzzles have these `places`.
    pub(super) fn rejoin(&mut self, whole: Snapshot, places: &[usize]) {
        let parked = std::mem::take(&mut self.parked).into_iter();
        self.parked = parked.map(|(index, page)| (places[index], page)).collect();
        self.index = places[self.index];
        (self.origin, self.collection) = (whole.origin, whole.collection);
        for (&index, page) in self
            .parked
            .iter_mut()
            .chain([(&self.index, &mut self.open)])
        {
            if let Ok(stored) = self.collection.get(index) {
                page.saved = Arc::new(stored);
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.open.history.current().game
    }

    /// The open puzzle, for work on another thread.
    pub(super) fn shared_game(&self) -> Arc<Game> {
        Arc::clone(&self.open.history.current().game)
    }

    /// The open puzzle's place in the collection.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The number of entries in the collection.
    pub fn entry_count(&self) -> usize {
        self.collection.len()
    }

    pub fn is_collection(&self) -> bool {
        self.entry_count() > 1
    }

    /// The entry at `index`, with the work done on it.
    pub fn entry(&self, index: usize) -> Result<Game, &ReadError> {
        let page = if index == self.index {
            Some(&self.open)
        } else {
            self.parked.get(&index)
        };
        let edited = page.map(|page| Ok(Game::clone(&page.history.current().game)));
        edited.unwrap_or_else(|| self.collection.get(index))
    }

    /// The open puzzle as it was read, before any edit.
    #[cfg(test)]
    pub fn as_opened(&self) -> Game {
        self.collection.get(self.index).unwrap()
    }

    /// The conflicts among the digits that show.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// The file's name, or else the title.
    pub fn name(&self) -> String {
        match (self.origin.path(), self.game().title().trim()) {
            (Some(path), _) => file_name(path),
            (None, title) if title.is_empty() || self.is_collection() => "Untitled".to_owned(),
            (None, title) => printable(title),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.open.is_unsaved() || self.parked.values().any(Page::is_unsaved)
    }

    pub fn can_undo(&self) -> bool {
        self.open.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.open.history.can_redo()
    }

    /// What undo would bring back, latest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &Game> {
        self.open.history.past().map(|step| &*step.game)
    }

    /// The edit that led to the present board.
    pub(super) fn cause(&self) -> Cause {
        self.open.history.current().cause
    }

    pub(super) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(super) fn collection(&self) -> &Arc<Collection> {
        &self.collection
    }

    pub(super) fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn opened_at(&self) -> Revision {
        self.opened_at
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            origin: self.origin.clone(),
            collection: Arc::clone(&self.collection),
            index: self.index,
            open: self.open.draft(),
            parked: self
                .parked
                .iter()
                .map(|(&index, page)| (index, page.draft()))
                .collect(),
        }
    }

    /// Records that `written`, which later edits may have left behind, is now in the file at `path`.
    pub(super) fn mark_saved(&mut self, path: PathBuf, written: &Snapshot) {
        self.origin = Origin::File(path);
        for (index, draft) in written.drafts() {
            let page = if index == self.index {
                Some(&mut self.open)
            } else {
                self.parked.get_mut(&index)
            };
            if let Some(page) = page {
                page.saved = Arc::clone(&draft.current);
            }
        }
    }

    /// Makes one undoable step of `change`, and returns whether it changed anything.
    pub(super) fn edit(&mut self, cause: Cause, change: impl FnOnce(&mut Game)) -> bool {
        let mut game = self.game().clone();
        change(&mut game);
        if game == *self.game() && game.seconds() == self.game().seconds() {
            return false;
        }
        let Page { history, saved } = &mut self.open;
        // A title is typed letter by letter, and undone at once, but never past a save.
        let is_retitling = cause == Cause::Title && history.current().cause == Cause::Title;
        if is_retitling && history.current().game != *saved {
            history.undo();
        }
        let game = Arc::new(game);
        history.push(Step { game, cause });
        self.changed();
        true
    }

    /// This is no edit: it makes no step, and leaves nothing unsaved.
    pub(super) fn add_time(&mut self, seconds: u32) {
        self.open
            .catch_up(self.game().seconds().saturating_add(seconds));
    }

    pub(super) fn undo(&mut self) -> Option<Cause> {
        let cause = self.open.undo()?;
        self.changed();
        Some(cause)
    }

    pub(super) fn redo(&mut self) -> Option<Cause> {
        let cause = self.open.redo()?;
        self.changed();
        Some(cause)
    }

    fn changed(&mut self) {
        self.revision.0 += 1;
        self.conflicts = self.game().grid(Contents::digit).conflicts();
    }
}

/// The last part of `path`, fit to show.
pub(crate) fn file_name(path: &Path) -> String {
    printable_path(path.file_name().map_or(path, Path::new))
}
