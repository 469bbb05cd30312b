//! How hard a puzzle is: as hard as the hardest step on its path.

use super::catalogue::TechniqueSet;
use super::name::TechniqueName;
use super::path::PathBuilder;
use super::position::Position;
use super::score::{Level, Score};
use super::techniques::{FULL_HOUSE, GUESS};
use crate::grid::{CellSet, Grid};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub score: Score,
    pub hardest: &'static TechniqueName,
    /// The techniques that the path uses, up to its first guess.
    pub techniques: TechniqueSet,
}

impl Rating {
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

/// How far a puzzle can be solved with steps up to some score.
pub(crate) struct PartialSolve {
    /// The rating of the steps that were taken.
    pub rating: Rating,
    /// The cells that they leave empty.
    pub unsolved: CellSet,
}

/// `solution` is the only one that `clues` have.
pub(crate) fn rate(
    clues: &Grid,
    solution: &Grid,
    monitor: &Monitor,
) -> Result<Rating, Interrupted> {
    let PartialSolve { rating, unsolved } = solve_up_to(
        Score::HIGHEST,
        &Position::new(clues, Some(solution)),
        monitor,
    )?;
    Ok(if unsolved.is_empty() {
        rating
    } else {
        Rating {
            score: GUESS.score,
            hardest: &GUESS.name,
            ..rating
        }
    })
}

/// Follows the path until it would take a step above `ceiling`.
pub(crate) fn solve_up_to(
    ceiling: Score,
    start: &Position,
    monitor: &Monitor,
) -> Result<PartialSolve, Interrupted> {
    let mut builder = PathBuilder::new(start);
    let mut rating = Rating {
        score: FULL_HOUSE.score,
        hardest: &FULL_HOUSE.name,
        techniques: TechniqueSet::default(),
    };
    // No score is higher than that of a guess, so the rest of the path cannot matter.
    while rating.score < Score::HIGHEST && !builder.position.board().is_full() {
        let Some(step) = builder.take_step(ceiling, monitor)? else {
            break;
        };
        rating.techniques.insert(step.technique);
        if step.score > rating.score {
            (rating.score, rating.hardest) = (step.score, step.technique);
        }
    }
    Ok(PartialSolve {
        rating,
        unsolved: builder.position.board().empty_cells().collect(),
    })
}
