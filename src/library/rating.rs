//! How hard a puzzle is.

use super::error::Error;
use super::puzzle::Puzzle;
use super::stop::Stop;
use crate::logic;

/// A range of scores. A harder level compares as greater.
///
/// ```
/// assert!(ninefold::Level::Hard > ninefold::Level::Medium);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5.
    Easy,
    /// Up to 2.8.
    Medium,
    /// Up to 4.4.
    Hard,
    /// Up to 7.0.
    Expert,
    /// Above 7.0.
    Extreme,
}

/// How hard a puzzle is: as hard as the hardest step on the easiest way through it.
///
/// ```
/// use ninefold::{Level, Puzzle, Stop};
///
/// let rating = "1.....2..3.....4".parse::<Puzzle>()?.rate(&Stop::new())?;
/// assert_eq!((rating.level(), rating.score()), (Level::Easy, 1.2));
/// assert_eq!(rating.hardest(), "hidden-single");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating(logic::Rating);

impl Rating {
    /// The range that its score is in.
    #[must_use]
    pub fn level(&self) -> Level {
        match self.0.level() {
            logic::Level::Easy => Level::Easy,
            logic::Level::Medium => Level::Medium,
            logic::Level::Hard => Level::Hard,
            logic::Level::Expert => Level::Expert,
            logic::Level::Extreme => Level::Extreme,
        }
    }

    /// From 1 to 12, on Sudoku Explainer's scale. Above 7.0, a later release may score otherwise.
    #[must_use]
    pub fn score(&self) -> f64 {
        self.0.score.into()
    }

    /// The technique of the hardest step, named as by [`Hint::technique`](super::Hint::technique).
    #[must_use]
    pub fn hardest(&self) -> &str {
        self.0.hardest.json_id()
    }
}

impl Puzzle {
    /// Rates its clues.
    ///
    /// # Errors
    ///
    /// If the clues have no single solution, or it is stopped.
    pub fn rate(&self, stop: &Stop) -> Result<Rating, Error> {
        let rating = logic::rate(
            &self.game.clues(),
            &self.only_solution(stop)?,
            stop.monitor(),
        );
        rating.map(Rating).map_err(Error::stopped)
    }
}
