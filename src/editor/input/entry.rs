//! What writing or erasing in each kind of entry does to a game.

use crate::editor::command::EntryKind;
use crate::grid::{Cell, Contents, Digit, DigitSet, Game, Ink, NoteKind, Placement};

impl EntryKind {
    /// Whether this digit may go in its cell. Clues are safe from the other kinds.
    pub(super) fn can_write(self, game: &Game, (cell, digit): Placement) -> bool {
        match self {
            Self::Clues => true,
            Self::Answers => game.at(cell).clue.is_none(),
            Self::Notes | Self::CornerNotes => game.at(cell).shown().is_none(),
            Self::NoteColour(_) => game.noted_digits(cell).contains(digit),
        }
    }

    /// Whether the cell shows its digit as this kind.
    pub(super) fn shows(self, game: &Game, (cell, digit): Placement) -> bool {
        match self {
            Self::Clues => game.at(cell).shown() == Some((digit, Ink::Clue)),
            Self::Answers => game.at(cell).shown() == Some((digit, Ink::Answer)),
            Self::Notes => game.shown_notes(cell, NoteKind::Plain).contains(digit),
            Self::CornerNotes => game.shown_notes(cell, NoteKind::Corner).contains(digit),
            Self::NoteColour(colour) => game.markup(cell).note_colour(digit) == Some(colour),
        }
    }

    /// Writes `digit` in those of `cells` that take it. A note or a colour that they all have is removed.
    pub(super) fn write(self, game: &mut Game, cells: &[Cell], digit: Digit) {
        let mut cells = cells.to_vec();
        cells.retain(|&cell| self.can_write(game, (cell, digit)));
        let adds = !cells.iter().all(|&cell| self.shows(game, (cell, digit)));
        for &cell in &cells {
            match self {
                Self::Clues => game.set_clue(cell, Some(digit)),
                Self::Answers => game.set_answer(cell, Some(digit)),
                Self::Notes => set_note(game, (cell, digit), NoteKind::Plain, adds),
                Self::CornerNotes => set_note(game, (cell, digit), NoteKind::Corner, adds),
                Self::NoteColour(colour) => {
                    game.set_note_colour((cell, digit), adds.then_some(colour));
                }
            }
        }
        // Only now is it known which of the new digits are in conflict.
        for cell in cells {
            game.prune_notes_around(cell);
        }
    }

    /// Erases what shows in each of `cells`: a digit, or notes. If there is nothing to erase, their
    /// colours go.
    pub(super) fn erase(self, game: &mut Game, cells: &[Cell]) {
        let before = game.clone();
        let any_shows = |kind| {
            cells
                .iter()
                .any(|&cell| !before.shown_notes(cell, kind).is_empty())
        };
        // While notes are entered, only notes of that kind are erased, if the selection has any.
        let only = self.note_kind().filter(|&kind| any_shows(kind));
        // The notes go first, since an answer that goes may bring some back.
        for &cell in cells
            .iter()
            .filter(|&&cell| before.at(cell).digit().is_none())
        {
            match only {
                Some(kind) => game.set_notes_of_kind(cell, kind, DigitSet::EMPTY),
                None => game.remove_notes(cell, before.layout().digits()),
            }
        }
        for &cell in cells.iter().filter(|_| only.is_none()) {
            match before.at(cell).shown() {
                Some((_, Ink::Solver)) => game.set_solver_digit(cell, None),
                Some((_, Ink::Answer)) => game.set_answer(cell, None),
                Some((_, Ink::Clue)) if self == Self::Clues => game.set_clue(cell, None),
                Some((_, Ink::Clue)) | None => {}
            }
        }
        if *game == before {
            for &cell in cells {
                game.set_colour(cell, None);
            }
        }
    }

    /// Turns what was typed in `cells` as another kind into this one, and returns how many.
    pub(super) fn convert(self, game: &mut Game, cells: &[Cell]) -> usize {
        let find = |digit: &dyn Fn(Contents) -> Option<Digit>| -> Vec<Placement> {
            let found = cells
                .iter()
                .map(|&cell| Some((cell, digit(game.at(cell))?)));
            found.flatten().collect()
        };
        let is_whole_board = cells.len() == game.layout().cells().count();
        let mut digits = find(&|contents| match self {
            Self::Clues => contents.answer,
            // With the whole board selected, the clues stay: nobody wants a puzzle with none.
            Self::Answers => contents.clue.filter(|_| !is_whole_board),
            _ => contents.entered(),
        });
        // A lone note may be a real one, so it is taken only when nothing else was meant.
        let takes_notes = digits.is_empty() && !self.is_for_notes();
        if takes_notes {
            digits = find(&|contents| contents.shown_notes().single());
        }
        for &(cell, digit) in &digits {
            game.set_clue(cell, None);
            game.set_answer(cell, None);
            match self {
                Self::Clues => game.set_clue(cell, Some(digit)),
                Self::Answers => game.set_answer(cell, Some(digit)),
                _ => game.set_notes(cell, digit.into()),
            }
        }
        for &(cell, _) in &digits {
            game.prune_notes_around(cell);
        }
        digits.len()
    }
}

fn set_note(game: &mut Game, (cell, digit): Placement, kind: NoteKind, is_on: bool) {
    let notes = game.notes(cell, kind);
    let notes = if is_on {
        notes | digit.into()
    } else {
        notes.without(digit)
    };
    game.set_notes_of_kind(cell, kind, notes);
}
