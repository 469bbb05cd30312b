//! One deduction.

use std::sync::Arc;

use super::lesson::Lesson;
use super::name::TechniqueName;
use super::position::Position;
use super::score::Score;
use super::writer::{LessonWriter, Reason};
use crate::grid::{CellSet, DigitSet, Game, Placement};
use crate::text::{Text, text};

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: &'static TechniqueName,
    pub score: Score,
    pub placement: Option<Placement>,
    /// In reading order. It leaves out what follows from the placement.
    pub eliminations: Vec<Placement>,
    pub(super) reason: Arc<dyn Reason>,
}

impl Step {
    /// `position` is the one that the step was found in.
    pub fn lesson(&self, position: &Position) -> Lesson {
        LessonWriter::write(&*self.reason, position, &self.eliminations)
    }

    /// The same for a child, if it is simple enough. Its summary asks a question, and its first line
    /// tells where to look.
    pub fn lesson_for_child(&self, position: &Position) -> Option<Lesson> {
        LessonWriter::write_plainly(&*self.reason, position, &self.eliminations)
    }

    /// "r1c2 is 4", "rules out 4 in r1c2", "rules out 4 and 5 in 3 cells".
    pub fn outcome(&self) -> Text {
        if let Some((cell, digit)) = self.placement {
            return text!(step_places, cell, digit);
        }
        let (cells, digits): (Vec<_>, Vec<_>) = self.eliminations.iter().copied().unzip();
        let cells = CellSet::from_iter(cells);
        let digits = Text::all_of(DigitSet::from_iter(digits).iter());
        match cells.len() {
            ..=2 => text!(step_rules_out, digits, cells = Text::all_of(cells)),
            count => text!(step_rules_out_in_many, digits, count),
        }
    }

    /// Makes the step on a person's board, which remembers what it rules out.
    pub fn record_in(&self, game: &mut Game) {
        for &(cell, digit) in &self.eliminations {
            game.rule_out(cell, digit.into());
        }
        if let Some((cell, digit)) = self.placement {
            game.set_answer(cell, Some(digit));
            game.prune_notes_around(cell);
        }
    }

    pub fn apply(&self, position: &mut Position) {
        for &candidate in &self.eliminations {
            position.remove(candidate);
        }
        if let Some(placement) = self.placement {
            position.place(placement);
        }
    }
}
