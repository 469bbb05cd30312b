//! What one cell holds, and which of it shows.

use crate::basics::{Digit, DigitSet};

/// Who put a digit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Clue,
    Answer,
    Solver,
}

/// All that one cell holds.
///
/// A clue has no other digit beside it. The solver's digit lies over a wrong answer, and any digit
/// lies over the notes, so that taking a layer off brings back what was under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    pub clue: Option<Digit>,
    pub answer: Option<Digit>,
    pub solver: Option<Digit>,
    pub notes: DigitSet,
    /// What hints have shown cannot go here. It is kept for someone who makes no notes.
    pub ruled_out: DigitSet,
}

impl Contents {
    /// The digit on top.
    pub fn shown(self) -> Option<(Digit, Ink)> {
        let inked = |digit: Option<Digit>, ink| digit.map(|digit| (digit, ink));
        inked(self.clue, Ink::Clue)
            .or(inked(self.solver, Ink::Solver))
            .or(inked(self.answer, Ink::Answer))
    }

    pub fn digit(self) -> Option<Digit> {
        self.shown().map(|(digit, _)| digit)
    }

    /// The person's own digit: a clue or an answer.
    pub fn entered(self) -> Option<Digit> {
        self.clue.or(self.answer)
    }

    /// An answer, or notes that no clue covers.
    pub fn has_own_work(self) -> bool {
        self.clue.is_none() && (self.answer.is_some() || !self.notes.is_empty())
    }

    /// The answer that the solver's digit replaces.
    pub fn corrected(self) -> Option<Digit> {
        self.solver.and(self.answer)
    }

    /// The notes, unless a digit covers them.
    pub fn shown_notes(self) -> DigitSet {
        match self.shown() {
            Some(_) => DigitSet::EMPTY,
            None => self.notes,
        }
    }
}
