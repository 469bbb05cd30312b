//! The open puzzle and the collection around it: their histories, and whether they are saved.

mod caveat;
mod clearing;
mod collection;
mod history;
mod link;
mod names;
mod original;
mod snapshot;
mod status;
mod timer;
mod working_copy;

use std::path::Path;
use std::sync::Arc;

pub(crate) use self::collection::Collection;
pub(crate) use self::history::{History, Step, Target};
pub(crate) use self::link::{RowDetails, StoreLink, StoredRow};
pub(crate) use self::names::{file_name, short_title};
pub(crate) use self::original::Original;
pub(crate) use self::snapshot::{Origin, Snapshot};
pub(crate) use self::status::ClueStatus;
pub(crate) use self::timer::Timer;
pub(crate) use self::working_copy::{Cursor, Solved, WorkingCopy};
use super::command::PuzzleId;
use crate::formats::ReadError;
use crate::grid::{CellSet, Contents, Game, Grid};
use crate::rules::Violation;
use crate::text::{Text, printable, text};

/// Changes whenever the puzzle does, and never repeats. Slow work carries the one it started from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

pub(crate) struct Document {
    /// The collection, and the work on its puzzles.
    state: Snapshot,
    revision: Revision,
    /// The revision at which this puzzle took the place of the one before.
    opened_at: Revision,
    conflicts: Vec<Violation>,
    /// The documents that Undo and Redo reach, past the ends of the history.
    before_clear: Option<Box<Self>>,
    after_clear: Option<Box<Self>>,
}

impl Document {
    pub fn new(snapshot: Snapshot) -> Self {
        Self::starting_after(Revision::default(), snapshot)
    }

    /// Opens another file. Undo does not reach back into this one.
    pub fn replace(&mut self, snapshot: Snapshot) {
        *self = Self::starting_after(self.revision, snapshot);
    }

    fn starting_after(revision: Revision, snapshot: Snapshot) -> Self {
        let mut document = Self {
            state: snapshot,
            revision,
            opened_at: revision,
            conflicts: Vec::new(),
            before_clear: None,
            after_clear: None,
        };
        document.changed();
        document
    }

    /// Opens another puzzle of the collection. This one keeps its work and its history.
    pub fn turn_to(&mut self, index: usize) -> Result<(), ReadError> {
        if index == self.state.index {
            return Ok(());
        }
        let copy = match self.state.parked.remove(&index) {
            Some(copy) => copy,
            None => self
                .state
                .collection
                .working_copy(index)
                .map_err(Clone::clone)?,
        };
        let left = std::mem::replace(&mut self.state.open, copy);
        if left.is_kept || left.current.seconds() != left.saved.seconds() {
            self.state.parked.insert(self.state.index, left);
        }
        (self.state.index, self.opened_at) = (index, self.revision);
        self.after_clear = None;
        self.changed();
        Ok(())
    }

    /// Makes the open puzzle, which was resumed without its collection, the open entry of `whole`.
    pub fn rejoin(&mut self, whole: Snapshot) {
        (self.state.origin, self.state.collection) = (whole.origin, whole.collection);
        (self.state.index, self.state.parked) = (whole.index, whole.parked);
        self.state.open.saved = whole.open.saved;
    }

    /// Opens the puzzle again as it was last opened or saved, with no history.
    pub fn revert(&mut self) {
        let mut fresh = self.state.open.reverted();
        fresh.sets_no_record = self.state.open.sets_no_record;
        (self.opened_at, self.before_clear, self.after_clear) = (self.revision, None, None);
        self.state.open = fresh;
        self.changed();
    }

    /// Drops the work on a puzzle that has been deleted from My puzzles. Its collection stays open.
    pub fn forget(&mut self, id: PuzzleId) {
        self.forget_if_cleared(id);
        match self.place_of(id) {
            Some(_) if !self.is_collection() => self.replace(Snapshot::blank(self.game().layout())),
            Some(place) if let Some(copy) = self.state.parked.get_mut(&place) => {
                *copy = copy.reverted();
            }
            Some(_) => self.revert(),
            None => {}
        }
    }

    pub fn open_copy(&self) -> &WorkingCopy {
        &self.state.open
    }

    /// Where in the collection this puzzle of My puzzles is, if it is here.
    pub fn place_of(&self, id: PuzzleId) -> Option<usize> {
        self.state
            .copies()
            .find_map(|(place, copy)| (copy.link.id() == Some(id)).then_some(place))
    }

    pub fn game(&self) -> &Game {
        &self.state.open.current
    }

    /// The open puzzle, for work on another thread.
    pub fn shared_game(&self) -> Arc<Game> {
        Arc::clone(&self.state.open.current)
    }

    /// The open puzzle's place in the collection.
    pub fn index(&self) -> usize {
        self.state.index
    }

    /// The number of entries in the collection.
    pub fn entry_count(&self) -> usize {
        self.state.collection.len()
    }

    pub fn is_collection(&self) -> bool {
        self.entry_count() > 1
    }

    /// The entry at `index`, with the work done on it.
    pub fn entry(&self, index: usize) -> Result<Game, &ReadError> {
        self.state.current(index)
    }

    /// The open puzzle as it was read, before any edit.
    #[cfg(test)]
    pub fn as_opened(&self) -> Game {
        self.state.collection.get(self.state.index).unwrap()
    }

    /// The conflicts among the digits that show.
    pub fn conflicts(&self) -> &[Violation] {
        &self.conflicts
    }

    /// The file's name, or else the title.
    pub fn name(&self) -> Text {
        match (self.state.origin.path(), self.game().title().trim()) {
            (Some(path), _) => file_name(path),
            (None, title) if title.is_empty() || self.is_collection() => text!(untitled),
            (None, title) => short_title(&printable(title)),
        }
    }

    /// Whether the clues are just those that the generator gave.
    pub fn is_generated(&self) -> bool {
        self.state.open.is_generated()
    }

    /// Whether the person has filled the board by the rules, with or without help along the way.
    pub fn is_finished(&self) -> bool {
        let game = self.game();
        let was_typed = matches!(self.targets().next(), Some(Target::Cell(_)));
        let is_uncorrected = || game.count(|contents| contents.corrected().is_some()) == 0;
        let fits_file = |solution: &Grid| game.grid(Contents::digit) == *solution;
        let is_right = game
            .published_solution()
            .map_or(self.conflicts.is_empty(), fits_file);
        is_right && game.is_full() && (game.is_solved() || (was_typed && is_uncorrected()))
    }

    /// The picture that the open puzzle was read from.
    pub fn original(&self) -> Option<&Original> {
        self.state.open.original.as_ref()
    }

    /// This is no edit, and Undo does not take it back.
    pub fn set_original(&mut self, original: Original) {
        self.state.open.original = Some(original);
    }

    /// Records that `cells` were read rightly from the picture. Undo does not take this back.
    pub fn confirm(&mut self, cells: CellSet) {
        if let Some(original) = &mut self.state.open.original {
            original.confirmed = original.confirmed | cells;
            self.state.open.is_kept = true;
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.state.copies().any(|(_, copy)| copy.is_unsaved())
    }

    /// Whether the open puzzle has a file, and work that is not in it.
    pub fn is_ahead_of_its_file(&self) -> bool {
        self.state.origin.path().is_some() && self.state.open.is_unsaved()
    }

    pub fn can_undo(&self) -> bool {
        self.state.open.history.can_undo() || self.before_clear.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.state.open.history.can_redo() || self.after_clear.is_some()
    }

    /// What each edit that led to the present board was made on, latest first.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        self.state
            .open
            .history
            .done()
            .iter()
            .rev()
            .map(|step| step.target)
    }

    pub fn origin(&self) -> &Origin {
        &self.state.origin
    }

    pub fn collection(&self) -> &Arc<Collection> {
        &self.state.collection
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn opened_at(&self) -> Revision {
        self.opened_at
    }

    pub fn snapshot(&self) -> Snapshot {
        self.state.clone()
    }

    /// Records that `written` is now in the file at `path`. The document may have been edited
    /// since.
    pub fn mark_saved(&mut self, path: &Path, written: &Snapshot) {
        // Clear, or its Undo, may have come while the file was written.
        if !Arc::ptr_eq(&self.state.collection, &written.collection) {
            for other in self.before_clear.iter_mut().chain(&mut self.after_clear) {
                other.mark_saved(path, written);
            }
            return;
        }
        self.state.origin = Origin::File(path.to_owned());
        for (index, written) in written.copies() {
            if let Some(copy) = self.state.copy_mut(index) {
                copy.saved = Arc::clone(&written.current);
            }
        }
    }

    /// Makes one undoable step of `change`, and returns whether it changed anything.
    pub fn edit(&mut self, target: Target, change: impl FnOnce(&mut Game)) -> bool {
        self.edit_at(self.state.index, target, change)
    }

    /// The same for the puzzle at `index`, if that is open or has been worked on.
    pub fn edit_at(
        &mut self,
        index: usize,
        target: Target,
        change: impl FnOnce(&mut Game),
    ) -> bool {
        let has_changed = self
            .state
            .copy_mut(index)
            .is_some_and(|copy| copy.edit(target, change));
        if has_changed {
            self.after_clear = None;
            self.changed();
        }
        has_changed
    }

    pub fn set_cursor(&mut self, cursor: Cursor) {
        self.state.open.cursor = Some(cursor);
    }

    /// Keeps the open puzzle's time out of the statistics.
    pub fn rule_out_a_record(&mut self) {
        self.state.open.sets_no_record = true;
    }

    /// See [`WorkingCopy::mark_solved`].
    pub fn mark_solved(&mut self, at: i64, was_timed: bool) {
        self.state.open.mark_solved(at, was_timed);
    }

    /// Adds to the puzzle's time. This makes no step of undo, and leaves nothing unsaved.
    pub fn add_time(&mut self, seconds: u32) {
        let game = Arc::make_mut(&mut self.state.open.current);
        game.set_seconds(game.seconds().saturating_add(seconds));
    }

    /// Counts a hint that was given. Undo does not take this back.
    pub fn count_hint(&mut self) {
        let game = Arc::make_mut(&mut self.state.open.current);
        game.tally_mut().hints += 1;
    }

    pub fn undo(&mut self) -> Option<Target> {
        let open = &mut self.state.open;
        let game = Arc::make_mut(&mut open.current);
        let target = open.history.undo(game).or_else(|| self.undo_clear())?;
        self.changed();
        Some(target)
    }

    pub fn redo(&mut self) -> Option<Target> {
        let open = &mut self.state.open;
        let game = Arc::make_mut(&mut open.current);
        let target = open.history.redo(game).or_else(|| self.redo_clear())?;
        self.changed();
        Some(target)
    }

    fn changed(&mut self) {
        self.revision.0 += 1;
        self.conflicts = self.game().grid(Contents::digit).violations();
    }
}
