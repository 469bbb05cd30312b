//! How hard a puzzle is: as hard as the hardest step on its path.

use std::fmt;

use super::finds::Technique;
use super::path::Walk;
use super::position::Position;
use super::score::{Level, Score};
use super::step::Name;
use super::techniques::{FULL_HOUSE, GUESS};
use crate::grid::Grid;
use crate::solve::{Interrupted, Monitor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub score: Score,
    pub hardest: &'static Name,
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
}

/// "hard, 4.2 (XY-wing)".
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, {} ({})",
            self.level(),
            self.score,
            self.hardest.title
        )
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
    let mut walk = Walk::new(start);
    let mut rating = Rating::of(&FULL_HOUSE);
    // Nothing can outdo a guess.
    while rating.score < Score::HIGHEST && !walk.position.board().is_full() {
        let Some(step) = walk.take_step(ceiling, monitor)? else {
            return Ok(None);
        };
        if step.score > rating.score {
            (rating.score, rating.hardest) = (step.score, step.technique);
        }
    }
    Ok(Some(rating))
}
