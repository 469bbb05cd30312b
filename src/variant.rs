//! The library's type for a puzzle with any rules.

use std::{fmt, io};

use crate::grid::{Digit, Grid};
use crate::open::Input;
use crate::text::Text;

/// The clues and the rules of a killer, a jigsaw, a samurai or any other puzzle, classic ones too.
///
/// It displays as its digits on one line, with `.` for an empty cell or a hole.
///
/// ```
/// let file = r#"Ninefold(version: 3, clues: ["1...", "..2.", "....", "...."], layout: Variant(
///     size: 4,
///     rules: [Diagonal(Falling), Cage(total: 7, cells: "r1c3 r1c4"), Cage(total: 4, cells: "r2c2")],
/// ))"#;
/// for puzzle in ninefold::Variant::read_all(file) {
///     let puzzle = puzzle?;
///     assert_eq!(puzzle.count(2), 1);
///     assert_eq!(puzzle.solve().map(|solved| solved.to_string()).as_deref(), Some("1243342121344312"));
/// }
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant(Grid);

impl Variant {
    /// Each puzzle of a file in any format that Ninefold opens. An error names its cause and its place.
    pub fn read_all(contents: impl Into<Vec<u8>>) -> impl Iterator<Item = io::Result<Self>> {
        Input::from_bytes(contents.into(), Text::verbatim("input")).map(|entry| match entry {
            Ok(entry) => Ok(Self(entry.game.clues())),
            Err(error) => Err(io::Error::new(
                io::ErrorKind::InvalidData,
                error.to_string(),
            )),
        })
    }

    /// The number of cells to a side, holes and all: 21 for a samurai.
    #[must_use]
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// The digit at this row and column, counted from 0. Empty cells and holes have none.
    #[must_use]
    pub fn digit_at(&self, row: usize, column: usize) -> Option<Digit> {
        self.0.digit_at(row, column)
    }

    /// Counts its solutions, and stops on reaching `limit`.
    #[must_use]
    pub fn count(&self, limit: u64) -> u64 {
        crate::solve::count(&self.0, limit)
    }

    /// The same puzzle with every cell filled, if it has a solution. It may have others.
    #[must_use]
    pub fn solve(&self) -> Option<Self> {
        crate::solve::first_solution(&self.0).map(Self)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
