//! Checking answers.

use std::time::Duration;

use super::error::Error;
use super::puzzle::Puzzle;
use super::stop::Stop;
use crate::check::{Limit, NearestSolution};
use crate::grid::Cell;
use crate::solve::{Interrupted, Verdict};

/// How the answers on a puzzle fare.
///
/// ```
/// use ninefold::{Puzzle, Stop};
///
/// let mut puzzle: Puzzle = "1.....2..3.....4".parse()?;
/// puzzle.set_answer(0, 1, Some(2))?;
/// puzzle.set_answer(0, 2, Some(3))?;
/// let check = puzzle.check(&Stop::new())?;
/// assert_eq!(check.mistakes().len(), 1);
/// assert_eq!(check.mistakes()[0].to_string(), "r1c3");
/// assert!(!check.is_solved());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    mistakes: Vec<Cell>,
    is_solved: bool,
}

impl Check {
    /// The fewest answers that must go before the board can be completed, earliest first.
    #[must_use]
    pub fn mistakes(&self) -> &[Cell] {
        &self.mistakes
    }

    /// Whether every cell is filled, with no mistake.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }
}

impl Puzzle {
    /// Judges its answers: by the setter's solution if its file had one, and otherwise by the
    /// solution that keeps the most of them.
    ///
    /// # Errors
    ///
    /// If the clues have no solution, or it is stopped.
    pub fn check(&self, stop: &Stop) -> Result<Check, Error> {
        let verdict = match self.game.published_solution() {
            Some(solution) => Verdict::Unique(solution.clone()),
            None => self.verdict(stop)?,
        };
        let limit = Limit {
            monitor: stop.monitor(),
            time: Duration::MAX,
        };
        let nearest =
            NearestSolution::of(&self.game, &verdict, limit).ok_or_else(Error::no_solution)?;
        if nearest.is_cut_short {
            return Err(Error::stopped(Interrupted));
        }
        Ok(Check {
            is_solved: nearest.mistakes.is_empty() && self.game.is_solved(),
            mistakes: nearest.mistakes,
        })
    }
}
