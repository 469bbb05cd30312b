//! A puzzle with any rules, and the answers on it.

use std::fmt;
use std::str::FromStr;

use super::error::{Error, ErrorKind};
use super::stop::Stop;
use crate::check::HiddenRule;
use crate::grid::{Contents, Digit, Game, Grid};
use crate::open::{Caveat, Input};
use crate::solve::{Search, Verdict, solve_watched};
use crate::text::{Text, text};

/// A puzzle of any kind, classic, killer, samurai or a setter's own, with the answers entered so far.
///
/// It parses from any text that Ninefold opens, if that holds one puzzle. It displays as its clues and
/// answers on one line, with `.` for an empty cell or a hole. Rows and columns count from 0.
///
/// ```
/// use ninefold::{Puzzle, Stop};
///
/// let puzzle: Puzzle = r#"Ninefold(version: 3, clues: ["1...", "..2.", "....", "...."], layout: Variant(
///     size: 4,
///     rules: [Diagonal(Falling), Cage(total: 7, cells: "r1c3 r1c4"), Cage(total: 4, cells: "r2c2")],
/// ))"#.parse()?;
/// assert_eq!(puzzle.size(), 4);
/// assert_eq!(puzzle.clue_at(1, 2).map(|digit| digit.value()), Some(2));
/// assert_eq!(puzzle.count(2, &Stop::new())?, 1);
/// assert_eq!(puzzle.solve(&Stop::new())?.to_string(), "1243342121344312");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) game: Game,
    caveat: Option<Caveat>,
}

impl Puzzle {
    pub(super) fn new(game: Game) -> Self {
        Self { game, caveat: None }
    }

    /// Each puzzle of a file, in any format that Ninefold opens. A bad one does not end the rest.
    ///
    /// A picture is taken as it was read, with no review.
    ///
    /// ```
    /// let file = "1.....2..3.....4\n1.....2..3....4\n4.....2..3.....1\n";
    /// let is_read: Vec<bool> = ninefold::Puzzle::read_all(file).map(|puzzle| puzzle.is_ok()).collect();
    /// assert_eq!(is_read, [true, false, true]);
    /// ```
    pub fn read_all(contents: impl Into<Vec<u8>>) -> impl Iterator<Item = Result<Self, Error>> {
        Input::from_bytes(contents, text!(library_input)).map(|entry| {
            let entry = entry.map_err(|error| Error::new(ErrorKind::Unreadable, error))?;
            Ok(Self {
                game: entry.game,
                caveat: entry.caveat,
            })
        })
    }

    /// Says why this may not be the puzzle that its file meant, as where a rule is only in words.
    ///
    /// ```
    /// use ninefold::{Puzzle, Stop};
    ///
    /// let puzzle: Puzzle = r#"{"title": "A killer sudoku", "puzzle": "1.....2..3.....4"}"#.parse()?;
    /// assert!(puzzle.warning(&Stop::new())?.is_some_and(|warning| warning.contains("rule")));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is stopped.
    pub fn warning(&self, stop: &Stop) -> Result<Option<String>, Error> {
        let verdict = self
            .game
            .published()
            .map(|_| self.verdict(stop))
            .transpose()?;
        let sign = HiddenRule::of(&self.game, verdict.as_ref());
        let warning = sign
            .map(|sign| sign.warning(&self.game))
            .or(self.caveat.map(Text::from));
        Ok(warning.map(|warning| warning.to_string()))
    }

    /// It may be empty.
    #[must_use]
    pub fn title(&self) -> &str {
        self.game.title()
    }

    /// The number of cells to a side, holes and all: 21 for a samurai.
    #[must_use]
    pub fn size(&self) -> usize {
        self.game.layout().size()
    }

    /// The clue at this row and column, if there is one.
    #[must_use]
    pub fn clue_at(&self, row: usize, column: usize) -> Option<Digit> {
        self.game.at(self.game.layout().cell(row, column)?).clue
    }

    /// The answer at this row and column, if there is one.
    #[must_use]
    pub fn answer_at(&self, row: usize, column: usize) -> Option<Digit> {
        self.game.at(self.game.layout().cell(row, column)?).answer
    }

    /// Enters an answer, right or wrong. `None` erases it.
    ///
    /// ```
    /// let mut puzzle: ninefold::Puzzle = "1.....2..3.....4".parse()?;
    /// puzzle.set_answer(0, 1, Some(2))?;
    /// assert_eq!(puzzle.answer_at(0, 1).map(|digit| digit.value()), Some(2));
    /// assert!(puzzle.set_answer(0, 0, Some(2)).is_err(), "that cell holds a clue");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board has no such cell or digit, or the cell holds a clue.
    pub fn set_answer(
        &mut self,
        row: usize,
        column: usize,
        value: Option<usize>,
    ) -> Result<(), Error> {
        let no_cell = || Error::invalid_answer(&text!(library_no_cell, row, column));
        let cell = self.game.layout().cell(row, column).ok_or_else(no_cell)?;
        if self.game.at(cell).clue.is_some() {
            return Err(Error::invalid_answer(&text!(library_holds_a_clue, cell)));
        }
        let digits = self.game.layout().digits();
        let digit = |value| {
            let digit = Digit::new(value).filter(|&digit| digits.contains(digit));
            digit.ok_or_else(|| {
                Error::invalid_answer(&text!(library_no_digit, value, most = digits.len()))
            })
        };
        self.game.set_answer(cell, value.map(digit).transpose()?);
        Ok(())
    }

    /// Counts the solutions of its clues, and stops on reaching `limit`.
    ///
    /// # Errors
    ///
    /// If it is stopped.
    pub fn count(&self, limit: u64, stop: &Stop) -> Result<u64, Error> {
        let count = Search::new(&self.game.clues()).count(limit, stop.monitor());
        count.map_err(Error::stopped)
    }

    /// The same puzzle, with a solution of its clues as its answers. There may be other solutions.
    ///
    /// # Errors
    ///
    /// If the clues have no solution, or it is stopped.
    pub fn solve(&self, stop: &Stop) -> Result<Self, Error> {
        let solution = Search::new(&self.game.clues()).next(stop.monitor());
        let solution = solution
            .map_err(Error::stopped)?
            .ok_or_else(Error::no_solution)?;
        let mut solved = self.clone();
        solved.game.show_solution(&solution);
        solved.game.adopt_solution();
        Ok(solved)
    }

    pub(super) fn verdict(&self, stop: &Stop) -> Result<Verdict, Error> {
        solve_watched(&self.game.clues(), stop.monitor()).map_err(Error::stopped)
    }

    pub(super) fn only_solution(&self, stop: &Stop) -> Result<Grid, Error> {
        match self.verdict(stop)? {
            Verdict::Unique(solution) => Ok(solution),
            Verdict::Several(_) => Err(Error::new(
                ErrorKind::SeveralSolutions,
                text!(library_several_solutions),
            )),
            Verdict::Unsolvable | Verdict::Conflicting(_) => Err(Error::no_solution()),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut puzzles = Self::read_all(text);
        match (puzzles.next(), puzzles.next()) {
            (Some(Err(error)), _) | (_, Some(Err(error))) => Err(error),
            (Some(Ok(only)), None) => Ok(only),
            _ => Err(Error::new(
                ErrorKind::Unreadable,
                text!(library_several_puzzles),
            )),
        }
    }
}

/// The grid's digits become the clues.
impl From<&Grid> for Puzzle {
    fn from(clues: &Grid) -> Self {
        Self::new(Game::from_clues(clues))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.grid(Contents::entered).fmt(f)
    }
}
