//! Why a call of the library failed.

use crate::solve::Interrupted;
use crate::text::{Text, text};

/// Why a call failed. It displays as an English clause that names the cause, and any place.
///
/// ```
/// use ninefold::{ErrorKind, Puzzle};
///
/// let error = "1.....2..3.....".parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Unreadable);
/// assert!(error.to_string().contains("line 1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What went wrong, for a program to act on.
///
/// ```
/// use ninefold::{ErrorKind, Puzzle, Stop};
///
/// let puzzle: Puzzle = "1...............".parse()?;
/// let advice = match puzzle.rate(&Stop::new()).map_err(|error| error.kind()) {
///     Ok(_) => "",
///     Err(ErrorKind::SeveralSolutions) => "add a clue",
///     Err(_) => "look at the clues again",
/// };
/// assert_eq!(advice, "add a clue");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input holds no puzzle that Ninefold plays.
    Unreadable,
    /// The format has no room for the puzzle.
    Unwritable,
    /// The board has no such cell or digit, or the cell holds a clue.
    InvalidAnswer,
    /// The clues have no solution.
    NoSolution,
    /// The clues have several solutions, where one is needed.
    SeveralSolutions,
    /// An answer is wrong, so no hint can follow from the board.
    Mistake,
    /// No puzzle fits the recipe.
    ImpossibleRecipe,
    /// A [`Stop`](super::Stop) ended the work. This says nothing of the puzzle.
    Stopped,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, message: impl std::fmt::Display) -> Self {
        let message = message.to_string();
        Self { kind, message }
    }

    pub(super) fn no_solution() -> Self {
        Self::new(ErrorKind::NoSolution, text!(library_no_solution))
    }

    pub(super) fn stopped(_: Interrupted) -> Self {
        Self::new(ErrorKind::Stopped, text!(library_stopped))
    }

    pub(super) fn invalid_answer(cause: &Text) -> Self {
        Self::new(ErrorKind::InvalidAnswer, cause)
    }

    /// What went wrong.
    #[must_use]
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}
