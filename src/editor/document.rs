//! The open puzzle: its history, where it came from, and whether it is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::History;
use crate::grid::{Cell, Conflict, Contents, Layout, Puzzle};
use crate::words::{printable, printable_path};

/// Changes whenever the puzzle does, and never repeats. Slow work carries the one it started from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision(u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// A new board or an example.
    Nowhere,
    /// A file in another program's format, which a save must not write over.
    Imported(PathBuf),
    /// Ninefold's own file, where a save goes.
    File(PathBuf),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Nowhere => None,
            Self::Imported(path) | Self::File(path) => Some(path),
        }
    }
}

/// A document without its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Snapshot {
    pub origin: Origin,
    /// The puzzle as it was last opened or saved.
    pub saved: Arc<Puzzle>,
    pub current: Arc<Puzzle>,
}

impl Snapshot {
    pub fn unedited(puzzle: Puzzle, origin: Origin) -> Self {
        let current = Arc::new(puzzle);
        Self {
            origin,
            saved: Arc::clone(&current),
            current,
        }
    }

    pub fn blank(layout: &Layout) -> Self {
        Self::unedited(Puzzle::empty(layout), Origin::Nowhere)
    }
}

struct Step {
    puzzle: Arc<Puzzle>,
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

pub(crate) struct Document {
    history: History<Step>,
    origin: Origin,
    saved: Arc<Puzzle>,
    revision: Revision,
    /// The revision at which this puzzle took the place of the one before.
    opened_at: Revision,
    conflicts: Vec<Conflict>,
}

impl Document {
    pub(super) fn new(snapshot: Snapshot) -> Self {
        Self::starting_after(Revision::default(), snapshot)
    }

    /// Opens another puzzle. Undo does not reach back into this one.
    pub(super) fn replace(&mut self, snapshot: Snapshot) {
        *self = Self::starting_after(self.revision, snapshot);
    }

    fn starting_after(revision: Revision, snapshot: Snapshot) -> Self {
        let mut document = Self {
            history: History::new(Step {
                puzzle: snapshot.current,
                cause: Cause::Board,
            }),
            origin: snapshot.origin,
            saved: snapshot.saved,
            revision,
            opened_at: revision,
            conflicts: Vec::new(),
        };
        document.changed();
        document
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.history.current().puzzle
    }

    /// The conflicts among the digits that show.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// The file's name, or else the title.
    pub fn name(&self) -> String {
        match (self.origin.path(), self.puzzle().title().trim()) {
            (Some(path), _) => file_name(path),
            (None, "") => "Untitled".to_owned(),
            (None, title) => printable(title),
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        *self.puzzle() != *self.saved
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// What undo would bring back, latest first.
    pub(super) fn past(&self) -> impl Iterator<Item = &Puzzle> {
        self.history.past().map(|step| &*step.puzzle)
    }

    /// The edit that led to the present board.
    pub(super) fn cause(&self) -> Cause {
        self.history.current().cause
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
            saved: Arc::clone(&self.saved),
            current: Arc::clone(&self.history.current().puzzle),
        }
    }

    /// Records that `puzzle`, which later edits may have left behind, is now in the file at `path`.
    pub(super) fn mark_saved(&mut self, path: PathBuf, puzzle: Arc<Puzzle>) {
        self.origin = Origin::File(path);
        self.saved = puzzle;
    }

    /// Makes one undoable step of `change`, and returns whether it changed anything.
    pub(super) fn edit(&mut self, cause: Cause, change: impl FnOnce(&mut Puzzle)) -> bool {
        let mut puzzle = self.puzzle().clone();
        change(&mut puzzle);
        if puzzle == *self.puzzle() {
            return false;
        }
        // A title is typed letter by letter, and undone at once, but never past a save.
        let is_retitling = cause == Cause::Title && self.history.current().cause == Cause::Title;
        if is_retitling && !Arc::ptr_eq(&self.history.current().puzzle, &self.saved) {
            self.history.undo();
        }
        let puzzle = Arc::new(puzzle);
        self.history.push(Step { puzzle, cause });
        self.changed();
        true
    }

    pub(super) fn undo(&mut self) -> Option<Cause> {
        let cause = self.history.undo()?.cause;
        self.changed();
        Some(cause)
    }

    pub(super) fn redo(&mut self) -> Option<Cause> {
        let cause = self.history.redo()?.cause;
        self.changed();
        Some(cause)
    }

    fn changed(&mut self) {
        self.revision.0 += 1;
        self.conflicts = self.puzzle().grid(Contents::digit).conflicts();
    }
}

/// The last part of `path`, fit to show.
pub(crate) fn file_name(path: &Path) -> String {
    printable_path(path.file_name().map_or(path, Path::new))
}
