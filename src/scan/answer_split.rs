//! One way to divide typed digits into clues and answers.

use crate::grid::{Cell, CellSet};

/// Which of a screenshot's digits are answers.
#[derive(Clone, Copy, Default)]
pub(super) struct AnswerSplit {
    pub answers: CellSet,
    /// These may be clues or answers: they are highlighted or in conflict, or the clues are broken.
    pub unsure: CellSet,
}

impl AnswerSplit {
    /// These are the answers, and no cell is in doubt.
    pub fn certain(answers: CellSet) -> Self {
        Self {
            answers,
            unsure: CellSet::EMPTY,
        }
    }

    /// The chance that the digit in `cell` is an answer, unless it is plainly a clue.
    pub fn share(&self, cell: Cell) -> Option<f32> {
        match (self.answers.contains(cell), self.unsure.contains(cell)) {
            (true, false) => Some(1.0),
            (true, true) => Some(0.6),
            (false, true) => Some(0.4),
            (false, false) => None,
        }
    }
}
