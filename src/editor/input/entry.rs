//! What writing or erasing in each kind of entry does to a game.

use crate::editor::command::EntryKind;
use crate::grid::{Cell, Contents, Digit, DigitSet, Game, Ink, Placement};

impl EntryKind {
    /// Whether a digit of this kind may go in a cell. Clues are safe from the other kinds.
    pub(super) fn can_write(self, contents: Contents) -> bool {
        match self {
            Self::Clues => true,
            Self::Answers => contents.clue.is_none(),
            Self::Notes => contents.shown().is_none(),
        }
    }

    /// Whether a cell shows `digit` as this kind.
    pub(super) fn shows(self, contents: Contents, digit: Digit) -> bool {
        match self {
            Self::Clues => contents.shown() == Some((digit, Ink::Clue)),
            Self::Answers => contents.shown() == Some((digit, Ink::Answer)),
            Self::Notes => contents.shown_notes().contains(digit),
        }
    }

    /// Writes `digit` in those of `cells` that take it. A note that they all have is removed.
    pub(super) fn write(self, game: &mut Game, cells: &[Cell], digit: Digit) {
        let mut cells = cells.to_vec();
        cells.retain(|&cell| self.can_write(game.at(cell)));
        let all_show_it = cells.iter().all(|&cell| self.shows(game.at(cell), digit));
        let note = DigitSet::only(digit);
        for &cell in &cells {
            match self {
                Self::Clues => game.set_clue(cell, Some(digit)),
                Self::Answers => game.set_answer(cell, Some(digit)),
                Self::Notes if all_show_it => game.set_notes(cell, game.at(cell).notes - note),
                Self::Notes => game.set_notes(cell, game.at(cell).notes | note),
            }
        }
        // Only now is it known which of the new digits are in conflict.
        for cell in cells {
            game.prune_notes_around(cell);
        }
    }

    /// Takes the top layer off each of `cells`.
    pub(super) fn erase(self, game: &mut Game, cells: &[Cell]) {
        let shows_notes = |&cell: &Cell| !game.at(cell).shown_notes().is_empty();
        // Sweeping notes from a region spares the answers that stand among them.
        let notes_only = self == Self::Notes && cells.iter().any(shows_notes);
        let tops: Vec<_> = cells.iter().map(|&c| (c, game.at(c).shown())).collect();
        for (cell, top) in tops {
            match top {
                None => game.set_notes(cell, DigitSet::EMPTY),
                Some(_) if notes_only => {}
                Some((_, Ink::Solver)) => game.set_solver_digit(cell, None),
                Some((_, Ink::Answer)) => game.set_answer(cell, None),
                Some((_, Ink::Clue)) if self == Self::Clues => game.set_clue(cell, None),
                Some((_, Ink::Clue)) => {}
            }
        }
    }

    /// Turns what was typed in `cells` as another kind into this one, and returns how many.
    pub(super) fn adopt(self, game: &mut Game, cells: &[Cell]) -> usize {
        let find = |digit: &dyn Fn(Contents) -> Option<Digit>| -> Vec<Placement> {
            let found = cells
                .iter()
                .map(|&cell| Some((cell, digit(game.at(cell))?)));
            found.flatten().collect()
        };
        let mut digits = find(&|contents| match self {
            Self::Clues => contents.answer,
            Self::Answers => contents.clue,
            Self::Notes => contents.entered(),
        });
        // A lone note may be a real one, so it is taken only when nothing else was meant.
        if digits.is_empty() && self != Self::Notes {
            digits = find(&|contents| contents.shown_notes().single());
        }
        for &(cell, digit) in &digits {
            game.set_clue(cell, None);
            game.set_answer(cell, None);
            game.set_notes(cell, DigitSet::EMPTY);
            match self {
                Self::Clues => game.set_clue(cell, Some(digit)),
                Self::Answers => game.set_answer(cell, Some(digit)),
                Self::Notes => game.set_notes(cell, DigitSet::only(digit)),
            }
        }
        digits.len()
    }
}
