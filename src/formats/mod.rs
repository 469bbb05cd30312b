//! Bytes to puzzles and back, one module to a format.

mod cells;
mod encoding;
mod error;
mod line;
pub(crate) mod ron;
#[cfg(test)]
mod tests;
pub(crate) mod text_grid;

pub use error::ReadError;

use crate::grid::Puzzle;

/// The puzzles of a text, in order. One that is bad does not hide the rest.
pub(crate) type Puzzles<'a> = Box<dyn Iterator<Item = Result<Puzzle, ReadError>> + 'a>;

/// Decoded text that may hold puzzles. Its content decides how it is read.
pub(crate) struct Text(String);

impl Text {
    pub fn decode(bytes: &[u8]) -> Self {
        Self(encoding::decode(bytes))
    }

    pub fn puzzles(&self) -> Puzzles<'_> {
        let has_a_puzzle_line = || line::read(&self.0).any(|entry| entry.is_ok());
        match ron::resembles(&self.0).then(|| ron::read(&self.0)) {
            Some(Ok(puzzles)) => return puzzles,
            Some(Err(error)) if !has_a_puzzle_line() => {
                return Box::new(std::iter::once(Err(error)));
            }
            // A heading such as `[Easy]` only looks like RON.
            Some(Err(_)) | None => {}
        }
        Box::new(line::read(&self.0).map(|clues| Ok(Puzzle::from_clues(&clues?))))
    }

    /// Whether this is one puzzle in Ninefold's own format, which a save may write over.
    pub fn is_native(&self) -> bool {
        ron::is_native(&self.0)
    }

    /// Whether the text was meant as a puzzle, even if it is a bad one.
    pub fn resembles_a_puzzle(&self) -> bool {
        let starts_well = self.puzzles().next().is_some_and(|first| first.is_ok());
        starts_well || ron::resembles(&self.0) || line::resembles(self.0.trim())
    }
}
