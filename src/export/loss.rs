//! What of a person's work does not reach a file.

use super::format::{Format, Part};
use crate::grid::Game;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "the four losses are independent of each other"
)]
pub(crate) struct Loss {
    drops_answers: bool,
    /// They are written, but will read back as clues.
    merges_answers: bool,
    drops_notes: bool,
    /// Corner notes, colours or checkpoints.
    drops_marks: bool,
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
            drops_marks: !is_whole && format != Format::Ron && game.has_marks(),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            drops_answers: self.drops_answers || other.drops_answers,
            merges_answers: self.merges_answers || other.merges_answers,
            drops_notes: self.drops_notes || other.drops_notes,
            drops_marks: self.drops_marks || other.drops_marks,
        }
    }

    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }

    pub fn drops_answers(self) -> bool {
        self.drops_answers
    }
}

/// A clause, such as "the notes are left out".
impl From<Loss> for Text {
    fn from(loss: Loss) -> Self {
        let rest = match (loss.drops_answers, loss.merges_answers, loss.drops_notes) {
            (true, _, true) => text!(export_loses_answers_and_notes),
            (true, _, false) => text!(export_loses_answers),
            (false, true, true) => text!(export_merges_answers_and_loses_notes),
            (false, true, false) => text!(export_merges_answers),
            (false, false, true) => text!(export_loses_notes),
            (false, false, false) if loss.drops_marks => return text!(export_loses_marks),
            (false, false, false) => text!(export_loses_nothing),
        };
        if loss.drops_marks {
            text!(export_loses_marks_too, rest)
        } else {
            rest
        }
    }
}
