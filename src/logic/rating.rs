//! How hard a puzzle is: as hard as the hardest step on its path.

use super::collector::Technique;
use super::name::TechniqueName;
use super::path::PathBuilder;
use super::position::Position;
use super::score::{Level, Score};
use super::techniques::{FULL_HOUSE, GUESS};
use crate::grid::Grid;
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub score: Score,
    pub hardest: &'static TechniqueName,
}

impl Rating {
    fn of(technique: &'static Technique) -> Self {
        Self {
            score: technique.score,
            hardest: &technique.name,
        }
    }

    pub fn level(self) -> Level {
        self.score.level()
    }

    /// As it stands alone: "Hard, 4.2 (XY-wing)".
    pub fn label(self) -> Text {
        let (level, technique) = (self.level(), self.hardest.title());
        text!(rating_label, level, score = self.score, technique)
    }
}

/// "hard, 4.2 (XY-wing)".
impl From<Rating> for Text {
    fn from(rating: Rating) -> Self {
        let (level, technique) = (rating.level(), rating.hardest.title());
        text!(rating, level, score = rating.score, technique)
    }
}

/// `solution` is the only one that `clues` have.
pub(crate) fn rate(
    clues: &Grid,
    solution: &Grid,
    monitor: &Monitor,
) -> Result<Rating, Interrupted> {
    let start = Position::new(clues, Some(solution));
    Ok(rate_up_to(Score::HIGHEST, &start, monitor)?.unwrap_or(Rating::of(&GUESS)))
}

/// `None` if it takes a step above `ceiling`.
pub(crate) fn rate_up_to(
    ceiling: Score,
    start: &Position,
    monitor: &Monitor,
) -> Result<Option<Rating>, Interrupted> {
    let mut builder = PathBuilder::new(start);
    let mut rating = Rating::of(&FULL_HOUSE);
    // No score is higher than that of a guess, so the rest of the path cannot matter.
    while rating.score < Score::HIGHEST && !builder.position.board().is_full() {
        let Some(step) = builder.take_step(ceiling, monitor)? else {
            return Ok(None);
        };
        if step.score > rating.score {
            (rating.score, rating.hardest) = (step.score, step.technique);
        }
    }
    Ok(Some(rating))
}
