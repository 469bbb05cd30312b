//! One puzzle to a line: every cell in reading order.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use super::cells;
use super::error::{Place, ReadError, quoted};
use crate::grid::{Digit, Grid};

/// Reads each line that is not blank or a `#` comment.
pub(super) fn read(text: &str) -> impl Iterator<Item = Result<Grid, ReadError>> {
    text.lines().zip(1..).filter_map(|(text, line)| {
        let start = Place { line, column: 1 };
        let content = text.trim_start();
        let start = start.after(&text[..text.len() - content.len()]);
        // What follows a tab or a `#` is about the puzzle: a title, a rating, a solution.
        let puzzle = content.split(['\t', '#']).next()?.trim_end();
        (!puzzle.is_empty()).then(|| read_cells(puzzle, start))
    })
}

/// Whether `text` is mostly digits and blanks, and so was meant as a puzzle.
pub(super) fn resembles(text: &str) -> bool {
    let is_cell = |&symbol: &char| symbol.is_ascii_digit() || cells::is_blank(symbol);
    text.chars().filter(is_cell).count() * 4 > text.chars().count() * 3
}

fn read_cells(text: &str, start: Place) -> Result<Grid, ReadError> {
    let length = text.chars().count();
    let wrong_length = || start.error(cells::wrong_cell_count("line", length));
    let at = |offset: usize| start.after(&text[..offset]);

    let is_foreign = |symbol| Digit::from_symbol(symbol).is_none() && !cells::is_blank(symbol);
    if let Some((offset, symbol)) = text.char_indices().find(|&(_, s)| is_foreign(s)) {
        let symbol = quoted(&symbol.to_string());
        return Err(at(offset).error(format!("{symbol} is neither a digit nor an empty cell")));
    }
    let size = cells::size_with_cells(length).ok_or_else(wrong_length)?;
    let read = |(offset, symbol)| cells::read_symbol(symbol, size).map_err(|e| at(offset).error(e));
    let digits: Vec<_> = text.char_indices().map(read).collect::<Result<_, _>>()?;
    cells::lay_out(&digits).ok_or_else(wrong_length)
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a one-line puzzle of any size. An empty cell is one of `.0_-*x`.
    fn from_str(line: &str) -> Result<Self, ReadError> {
        read_cells(line.trim_end(), Place::START)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.layout().cells();
        cells.try_for_each(|cell| f.write_char(cells::symbol(self.get(cell))))
    }
}
