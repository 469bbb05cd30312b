//! Clear puts a blank document in front of the open one, and Undo brings that one back.

use super::{Document, Origin, Snapshot, Target};
use crate::editor::command::PuzzleId;
use crate::grid::Game;

impl Document {
    /// Leaves an untitled board of the same size, with no file.
    pub fn clear(&mut self) {
        self.open_in_front(Game::empty(&self.game().layout().cleared()));
    }

    /// Opens `game` as a new document with no file. Undo brings this document back.
    pub fn open_in_front(&mut self, game: Game) {
        let front = Self::new(Snapshot::unedited(game, Origin::Nowhere));
        // Like any edit, it takes the place of what could have been redone.
        self.state.open.history.forget_undone();
        self.after_clear = None;
        self.before_clear = Some(self.swap_for(front));
    }

    /// Drops any document that Undo or Redo could bring back, if it has the puzzle `id`. That
    /// puzzle has been renamed or deleted in My puzzles, so the copy here is out of date.
    pub fn forget_if_cleared(&mut self, id: PuzzleId) {
        for other in [&mut self.before_clear, &mut self.after_clear] {
            other.take_if(|other| other.place_of(id).is_some());
            if let Some(other) = other {
                other.forget_if_cleared(id);
            }
        }
    }

    pub(super) fn undo_clear(&mut self) -> Option<Target> {
        let earlier = self.before_clear.take()?;
        self.after_clear = Some(self.swap_for(*earlier));
        Some(Target::Board)
    }

    pub(super) fn redo_clear(&mut self) -> Option<Target> {
        let later = self.after_clear.take()?;
        self.before_clear = Some(self.swap_for(*later));
        Some(Target::Board)
    }

    /// Puts `other` in the place of this document, and returns this one.
    fn swap_for(&mut self, mut other: Self) -> Box<Self> {
        (other.revision, other.opened_at) = (self.revision, self.revision);
        other.changed();
        Box::new(std::mem::replace(self, other))
    }
}
