//! Writing a puzzle.

use super::error::{Error, ErrorKind};
use super::puzzle::Puzzle;
use crate::export::{self, Options, Part};
use crate::solve::Monitor;
use crate::text::Text;

/// A format to write. Only [`Ron`](Self::Ron) holds all of a puzzle and of the work on it.
///
/// ```
/// use ninefold::{Format, Puzzle};
///
/// let puzzle: Puzzle = "1.....2..3.....4".parse()?;
/// assert_eq!(puzzle.write(Format::Line)?, b"1.....2..3.....4\n");
/// assert!(puzzle.write(Format::Pdf)?.starts_with(b"%PDF"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Ninefold's own file.
    Ron,
    /// The rules, clues, answers and notes, for other programs.
    Json,
    /// The clues of a classic puzzle, on one line.
    Line,
    /// The clues of a classic puzzle, as a grid for people to read.
    Grid,
    /// The rules and clues, as an address that `SudokuPad` opens.
    Link,
    /// A drawing of the rules and clues.
    Svg,
    /// A picture of the rules and clues.
    Png,
    /// A page with the rules and clues.
    Pdf,
}

impl Puzzle {
    /// The contents of a file that holds it.
    ///
    /// ```
    /// use ninefold::{Format, Puzzle};
    ///
    /// let mut puzzle: Puzzle = "1.....2..3.....4".parse()?;
    /// puzzle.set_answer(0, 1, Some(2))?;
    /// let file = puzzle.write(Format::Ron)?;
    /// assert_eq!(Puzzle::read_all(file).next(), Some(Ok(puzzle)));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the format has no room for its rules.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, Error> {
        let (format, part) = match format {
            Format::Ron => (export::Format::Ron, Part::Board),
            Format::Json => (export::Format::Json, Part::Clues),
            Format::Line => (export::Format::Line, Part::Clues),
            Format::Grid => (export::Format::Grid, Part::Clues),
            Format::Link => (export::Format::Link, Part::Clues),
            Format::Svg => (export::Format::Svg, Part::Clues),
            Format::Png => (export::Format::Png, Part::Clues),
            Format::Pdf => (export::Format::Pdf, Part::Clues),
        };
        let (games, mut contents) = (std::iter::once(self.game.clone()), Vec::new());
        export::write(
            games,
            Options::new(format, part),
            &mut contents,
            &Monitor::default(),
        )
        .map_err(|error| Error::new(ErrorKind::Unwritable, Text::from(&error)))?;
        Ok(contents)
    }
}
