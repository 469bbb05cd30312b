//! Undo and redo, as a position in a list of edits.

use crate::grid::{Cell, Edit, Game};

/// What an edit was made on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// An entry at this cell, where undo and redo bring the cursor.
    Cell(Cell),
    Board,
    Title,
}

#[derive(Default)]
pub(super) struct History {
    edits: Vec<(Edit, Target)>,
    /// How many of the edits are done. The rest can be redone.
    done: usize,
}

impl History {
    /// Adds an edit that has been made, and forgets those that could have been redone.
    pub fn push(&mut self, edit: Edit, target: Target) {
        self.forget_undone();
        self.edits.push((edit, target));
        self.done += 1;
    }

    pub fn forget_undone(&mut self) {
        self.edits.truncate(self.done);
    }

    /// The edits that are done, latest first.
    pub fn done(&self) -> impl Iterator<Item = &(Edit, Target)> {
        self.edits[..self.done].iter().rev()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.edits.len()
    }

    /// It never turns the clock back, and undoing a restart brings the earlier time back.
    pub fn undo(&mut self, game: &mut Game) -> Option<Target> {
        self.done = self.done.checked_sub(1)?;
        let ((edit, target), spent) = (&mut self.edits[self.done], game.seconds());
        edit.inverse().apply(game);
        if spent > 0 {
            game.set_seconds(game.seconds().max(spent));
            // Redoing the restart must not wipe out the time that was spent after it.
            edit.forget_time();
        }
        Some(*target)
    }

    pub fn redo(&mut self, game: &mut Game) -> Option<Target> {
        let (edit, target) = self.edits.get_mut(self.done)?;
        edit.remember_time(game.seconds());
        edit.apply(game);
        self.done += 1;
        Some(*target)
    }
}
