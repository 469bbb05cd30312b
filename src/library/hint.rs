//! Taking the next step, as a person would.

use std::fmt;

use super::error::{Error, ErrorKind};
use super::puzzle::Puzzle;
use super::stop::Stop;
use crate::grid::{Cell, Contents, Digit};
use crate::logic::{self, Position};
use crate::text::text;

/// One step of logic. It displays as its reasoning, in English.
///
/// ```
/// use ninefold::{Puzzle, Stop};
///
/// let (mut puzzle, stop) = ("1.....2..3.....4".parse::<Puzzle>()?, Stop::new());
/// while let Some(hint) = puzzle.take_hint(&stop)? {
///     println!("{}: {hint}", hint.technique());
///     assert!(hint.placement().is_some() || !hint.eliminations().is_empty());
/// }
/// assert_eq!(puzzle.to_string(), "1243342143122134");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    technique: &'static str,
    placement: Option<(Cell, Digit)>,
    eliminations: Vec<(Cell, Digit)>,
    reasoning: String,
}

impl Hint {
    /// Its name as `ninefold explain --json` gives it, such as `x-wing`.
    #[must_use]
    pub fn technique(&self) -> &str {
        self.technique
    }

    /// The answer that it enters, if any.
    #[must_use]
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    /// The candidates that it rules out, besides those that follow from its placement.
    #[must_use]
    pub fn eliminations(&self) -> &[(Cell, Digit)] {
        &self.eliminations
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reasoning.fmt(f)
    }
}

impl Puzzle {
    /// Finds the easiest step from its clues, answers and earlier hints, and makes it.
    /// `None` once it is solved.
    ///
    /// # Errors
    ///
    /// If the clues have no single solution, an answer is wrong, or it is stopped. The puzzle is
    /// then unchanged.
    pub fn take_hint(&mut self, stop: &Stop) -> Result<Option<Hint>, Error> {
        let solution = self.only_solution(stop)?;
        let mut answers = self.game.answers().into_iter();
        if let Some((cell, _)) = answers.find(|&answer| !solution.holds(answer)) {
            return Err(Error::new(ErrorKind::Mistake, text!(library_mistake, cell)));
        }
        let mut position = Position::new(&self.game.grid(Contents::entered), Some(&solution));
        position.recall_hints(&self.game);
        let easiest = logic::easiest(&position, stop.monitor()).map_err(Error::stopped)?;
        Ok(easiest.map(|easiest| {
            easiest.record_in(&mut self.game);
            Hint {
                technique: easiest.technique.json_id(),
                reasoning: easiest.lesson(&position).to_string(),
                placement: easiest.placement,
                eliminations: easiest.eliminations,
            }
        }))
    }
}
