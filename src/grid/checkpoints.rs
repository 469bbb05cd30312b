//! Positions that a person has marked, to try something and come back.

use super::contents::Contents;
use super::entries::NoteKind;
use super::game::Game;
use crate::basics::CellSet;

impl Game {
    pub const MOST_CHECKPOINTS: usize = 20;

    pub fn checkpoint_count(&self) -> usize {
        self.progress.checkpoints.len()
    }

    /// The board as it was at each checkpoint, earliest first.
    pub fn checkpoints(&self) -> impl Iterator<Item = Self> {
        self.progress.checkpoints.iter().map(|entries| {
            let mut game = Self::new(self.puzzle.clone());
            game.progress.entries.clone_from(entries);
            game
        })
    }

    /// Marks the present position.
    pub fn set_checkpoint(&mut self) {
        self.add_checkpoint(self.clone());
    }

    /// Marks `position`, which has the same clues. Past the limit, it does nothing.
    pub fn add_checkpoint(&mut self, position: Self) {
        if self.checkpoint_count() < Self::MOST_CHECKPOINTS {
            self.progress.checkpoints.push(position.progress.entries);
        }
    }

    /// Goes back to the latest checkpoint, which ends it. What was tried since is no mistake.
    pub fn return_to_checkpoint(&mut self) {
        let Some(entries) = self.progress.checkpoints.pop() else {
            return;
        };
        let (size, answers) = (self.layout().size(), self.answers());
        for (cell, digit) in answers {
            if entries.cells[cell].answer != Some(digit) {
                self.progress.tally.forget((cell, digit), size);
            }
        }
        self.progress.entries = entries;
    }

    /// Ends the latest checkpoint, and keeps what came since.
    pub fn drop_checkpoint(&mut self) {
        self.progress.checkpoints.pop();
    }

    /// The cells that have another answer than at the latest checkpoint, or a note added or struck.
    pub fn entered_since_checkpoint(&self) -> CellSet {
        let Some(then) = self.progress.checkpoints.last() else {
            return CellSet::EMPTY;
        };
        let blocked = self.grid(Contents::entered).blocked_digits();
        let has_new = |cell, kind| {
            let (now, before) = (self.notes(cell, kind), then.notes(cell, kind));
            // The notes that an answer has removed are no entries of their own.
            let changed = (now - before) | (before - now - blocked[cell]);
            self.at(cell).digit().is_none() && !changed.is_empty()
        };
        let cells = self.layout().cells();
        cells
            .filter(|&cell| {
                self.at(cell).answer != then.cells[cell].answer
                    || NoteKind::ALL.into_iter().any(|kind| has_new(cell, kind))
            })
            .collect()
    }
}
