//! What of a person's work does not reach a file.

use std::fmt;

use super::format::{Format, Part};
use crate::grid::Game;

/// It reads as a clause, such as "the notes are left out".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Loss {
    drops_answers: bool,
    /// They are written, but will read back as clues.
    merges_answers: bool,
    drops_notes: bool,
}

impl Loss {
    pub fn of(game: &Game, format: Format, part: Part) -> Self {
        // A picture shows what was asked for, and is not read back.
        let is_whole = format.is_drawn() && part == Part::Board;
        let has_answers = !is_whole && !format.holds_answers() && !game.answer_order().is_empty();
        let has_notes = || game.count(|contents| !contents.shown_notes().is_empty()) > 0;
        Self {
            drops_answers: has_answers && part == Part::Clues,
            merges_answers: has_answers && part == Part::Board,
            drops_notes: !is_whole && !format.holds_notes() && has_notes(),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            drops_answers: self.drops_answers || other.drops_answers,
            merges_answers: self.merges_answers || other.merges_answers,
            drops_notes: self.drops_notes || other.drops_notes,
        }
    }

    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }

    pub fn drops_answers(self) -> bool {
        self.drops_answers
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            match (self.drops_answers, self.merges_answers, self.drops_notes) {
                (true, _, true) => "the answers and notes are left out",
                (true, _, false) => "the answers are left out",
                (false, true, true) => {
                    "the answers will read back as clues, and the notes are left out"
                }
                (false, true, false) => "the answers will read back as clues",
                (false, false, true) => "the notes are left out",
                (false, false, false) => "nothing is left out",
            },
        )
    }
}
