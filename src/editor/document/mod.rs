//! The open puzzle and the collection around it: their histories, and whether they are saved.

mod clearing;
mod collection;
mod history;
mod snapshot;
mod status;
mod timer;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub(crate) use self::collection::Collection;
use self::history::History;
pub(crate) use self::history::Target;
pub(crate) use self::snapshot::{Origin, Snapshot, Versions};
pub(crate) use self::status::ClueStatus;
pub(crate) use self::timer::Timer;
use super::view::{Notice, Tone};
use crate::formats::ReadError;
use crate::generate::level_in_title;
use crate::grid::{Conflict, Contents, Edit, Game, Grid};
use crate::logic::Level;
use crate::text::{Text, printable, text};

/// Changes whenever the puzzle does, and never repeats. Slow work carries the one it started from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

/// A puzzle that is open or has been, with its history.
struct WorkingCopy {
    versions: Versions,
    history: History,
    /// The clues that it opened with, if Ninefold generated them.
    generated: Option<Grid>,
}

impl WorkingCopy {
    fn new(versions: Versions) -> Self {
        let history = History::default();
        let generated = level_in_title(versions.saved.title()).map(|_| versions.saved.clues());
        Self {
            versions,
            history,
            generated,
        }
    }

    fn is_unsaved(&self) -> bool {
        self.versions.current != self.versions.saved
    }
}

pub(crate) struct Document {
    origin: Origin,
    collection: Arc<Collection>,
    index: usize,
    open: WorkingCopy,
    parked: BTreeMap<usize, WorkingCopy>,
    revision: Revision,
    /// The revision at which this puzzle took the place of the one before.
    opened_at: Revision,
    conflicts: Vec<Conflict>,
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
        let parked = snapshot.parked.into_iter();
        let mut document = Self {
            origin: snapshot.origin,
            collection: snapshot.collection,
            index: snapshot.index,
            open: WorkingCopy::new(snapshot.open),
            parked: parked
                .map(|(index, versions)| (index, WorkingCopy::new(versions)))
                .collect(),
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
        if index == self.index {
            return Ok(());
        }
        let copy = match self.parked.remove(&index) {
            Some(copy) => copy,
            None => WorkingCopy::new(Versions::unedited(
                self.collection.get(index).map_err(Clone::clone)?,
            )),
        };
        let left = std::mem::replace(&mut self.open, copy);
        let is_as_read = self.collection.get(self.index).is_ok_and(|read| {
            read == *left.versions.saved && read.seconds() == left.versions.current.seconds()
        });
        if left.is_unsaved() || left.history.can_undo() || left.history.can_redo() || !is_as_read {
            self.parked.insert(self.index, left);
        }
        (self.index, self.opened_at) = (index, self.revision);
        self.after_clear = None;
        self.changed();
        Ok(())
    }

    /// Puts an excerpt back in its `whole` collection, in which its puzzles have these `places`.
    pub fn rejoin(&mut self, whole: Snapshot, places: &[usize]) {
        let parked = std::mem::take(&mut self.parked).into_iter();
        self.parked = parked.map(|(index, copy)| (places[index], copy)).collect();
        self.index = places[self.index];
        (self.origin, self.collection) = (whole.origin, whole.collection);
        for (&index, copy) in self
            .parked
            .iter_mut()
            .chain([(&self.index, &mut self.open)])
        {
            if let Ok(stored) = self.collection.get(index) {
                copy.versions.saved = Arc::new(stored);
            }
        }
    }

    pub fn game(&self) -> &Game {
        &self.open.versions.current
    }

    /// The open puzzle, for work on another thread.
    pub fn shared_game(&self) -> Arc<Game> {
        Arc::clone(&self.open.versions.current)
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
        let copy = if index == self.index {
            Some(&self.open)
        } else {
            self.parked.get(&index)
        };
        let edited = copy.map(|copy| Ok(Game::clone(&copy.versions.current)));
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
    pub fn name(&self) -> Text {
        match (self.origin.path(), self.game().title().trim()) {
            (Some(path), _) => file_name(path),
            (None, title) if title.is_empty() || self.is_collection() => text!(untitled),
            (None, title) => short_title(&printable(title)),
        }
    }

    /// Whether the clues are just those that the generator gave.
    pub fn is_generated(&self) -> bool {
        self.open
            .generated
            .as_ref()
            .is_some_and(|clues| *clues == self.game().clues())
    }

    /// Whether the person has filled the board by the rules, with or without help along the way.
    pub fn is_finished(&self) -> bool {
        let game = self.game();
        let was_typed = matches!(self.targets().next(), Some(Target::Cell(_)));
        let is_uncorrected = || game.count(|contents| contents.corrected().is_some()) == 0;
        self.conflicts.is_empty()
            && game.is_full()
            && (game.is_solved() || (was_typed && is_uncorrected()))
    }

    /// Warns of clues that may be answers or notes, if the open puzzle has any.
    pub fn doubt_about_clues(&self) -> Option<Notice> {
        let (headline, detail) = (text!(card_lone_digits), text!(card_lone_digits_detail));
        let is_doubtful = self.collection.has_doubtful_clues(self.index);
        is_doubtful.then(|| Notice::new(Tone::Warning, headline, detail))
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.open.is_unsaved() || self.has_unsaved_work_on_others()
    }

    pub fn can_undo(&self) -> bool {
        self.open.history.can_undo() || self.before_clear.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.open.history.can_redo() || self.after_clear.is_some()
    }

    /// What undo would bring back, latest first.
    pub fn past(&self) -> impl Iterator<Item = Game> {
        let edits = self.open.history.done();
        edits.scan(self.game().clone(), |game, (edit, _)| {
            edit.inverse().apply(game);
            Some(game.clone())
        })
    }

    /// What each edit that led to the present board was made on, latest first.
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        self.open.history.done().map(|&(_, target)| target)
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn collection(&self) -> &Arc<Collection> {
        &self.collection
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn opened_at(&self) -> Revision {
        self.opened_at
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            origin: self.origin.clone(),
            collection: Arc::clone(&self.collection),
            index: self.index,
            open: self.open.versions.clone(),
            parked: self
                .parked
                .iter()
                .map(|(&index, copy)| (index, copy.versions.clone()))
                .collect(),
        }
    }

    /// Records that `written`, which later edits may have left behind, is now in the file at `path`.
    pub fn mark_saved(&mut self, path: &Path, written: &Snapshot) {
        // Clear, or its Undo, may have come while the file was written.
        if !Arc::ptr_eq(&self.collection, &written.collection) {
            for other in self.before_clear.iter_mut().chain(&mut self.after_clear) {
                other.mark_saved(path, written);
            }
            return;
        }
        self.origin = Origin::File(path.to_owned());
        for (index, versions) in written.all_versions() {
            let copy = if index == self.index {
                Some(&mut self.open)
            } else {
                self.parked.get_mut(&index)
            };
            if let Some(copy) = copy {
                copy.versions.saved = Arc::clone(&versions.current);
            }
        }
    }

    /// Makes one undoable step of `change`, and returns whether it changed anything.
    pub fn edit(&mut self, target: Target, change: impl FnOnce(&mut Game)) -> bool {
        let mut game = self.game().clone();
        change(&mut game);
        if game == *self.game() && game.seconds() == self.game().seconds() {
            return false;
        }
        let mut edit = Edit::between(self.game(), &game);
        // A title is typed letter by letter, and undone at once, but never past a save.
        let is_retitling = target == Target::Title && self.targets().next() == Some(Target::Title);
        if is_retitling && self.open.is_unsaved() {
            self.undo();
            edit = Edit::between(self.game(), &game);
        }
        self.open.history.push(edit, target);
        self.after_clear = None;
        // Outside the edit, so that Undo does not take it back.
        for answer @ (cell, digit) in game.answers() {
            if self.game().at(cell).answer != Some(digit) {
                game.tally_mut().add(answer, self.game().layout().size());
            }
        }
        self.open.versions.current = Arc::new(game);
        self.changed();
        true
    }

    /// This is no edit: it makes no step, and leaves nothing unsaved.
    pub fn add_time(&mut self, seconds: u32) {
        let game = Arc::make_mut(&mut self.open.versions.current);
        game.set_seconds(game.seconds().saturating_add(seconds));
    }

    /// Like time, it is no edit.
    pub fn count_hint(&mut self) {
        Arc::make_mut(&mut self.open.versions.current)
            .tally_mut()
            .hints += 1;
    }

    pub fn undo(&mut self) -> Option<Target> {
        let game = Arc::make_mut(&mut self.open.versions.current);
        let target = self.open.history.undo(game).or_else(|| self.undo_clear())?;
        self.changed();
        Some(target)
    }

    pub fn redo(&mut self) -> Option<Target> {
        let game = Arc::make_mut(&mut self.open.versions.current);
        let target = self.open.history.redo(game).or_else(|| self.redo_clear())?;
        self.changed();
        Some(target)
    }

    fn changed(&mut self) {
        self.revision.0 += 1;
        self.conflicts = self.game().grid(Contents::digit).conflicts();
    }
}

/// A title for someone who has not asked for details: that of a generated puzzle is just its level.
pub(crate) fn short_title(title: &str) -> Text {
    level_in_title(title).map_or_else(|| Text::verbatim(title), Level::label)
}

/// The last part of `path`, fit to show.
pub(crate) fn file_name(path: &Path) -> Text {
    path.file_name().map_or(path, Path::new).into()
}
