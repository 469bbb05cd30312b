//! A puzzle as one word: every cell in reading order.

use std::fmt;
use std::str::FromStr;

use super::alphabet::{Symbol, symbols};
use super::error::{Fault, Place, ReadError, excerpt};
use super::{cells, plain_lines};
use crate::grid::{Digit, Grid};
use crate::text::text;

pub(super) fn read(word: &str) -> Result<Grid, Fault<'_>> {
    if let Some((grid, _)) = word
        .as_bytes()
        .try_into()
        .ok()
        .and_then(plain_lines::read_cells)
    {
        return Ok(grid.to_grid());
    }
    let cells: Vec<Symbol> = if word.is_ascii() && !word.contains('\\') {
        let characters = word.bytes().map(char::from);
        characters.map(Symbol::of_character).collect()
    } else {
        symbols(word).map(Symbol::of).collect()
    };
    let place = |index| symbols(word).nth(index).unwrap_or(word);
    if let Some(index) = cells.iter().position(|&cell| cell == Symbol::Foreign) {
        let symbol = place(index);
        let cause = text!(read_not_a_cell, text = excerpt(symbol));
        return Err(Fault::new(symbol, cause));
    }
    cells::read_symbols(&cells, word, place)
}

/// [`read`], for a word that may have been through a spreadsheet.
pub(super) fn read_unless_rounded(word: &str) -> Result<Grid, Fault<'_>> {
    // A few clues at the start are more likely a puzzle that somebody has begun to set.
    let is_dense = |digits: &str| digits.len() >= 10 && digits.replace('0', "").len() >= 4;
    match rounded_digits(word) {
        Some(digits) if is_dense(digits) || word.contains('+') => {
            Err(Fault::new(word, text!(read_rounded)))
        }
        _ => read(word),
    }
}

/// What is left of a puzzle, if `word` is one that a spreadsheet has rounded as a number.
pub(super) fn rounded_digits(word: &str) -> Option<&str> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if word.len() < 26 {
        let (digits, exponent) = word.split_once("E+").or_else(|| word.split_once("e+"))?;
        return (is_number(&digits.replace(['.', ','], "")) && exponent.parse::<u8>().ok()? >= 30)
            .then_some(digits);
    }
    let digits = word.trim_end_matches('0');
    let has_zeros = word.len() - digits.len() >= 40 && word.len() <= 81;
    let digits = digits.trim_start_matches('0');
    (has_zeros && digits.len() <= 17 && is_number(digits)).then_some(digits)
}

/// Reads a word that has a mark of its own between the rows, as in `53..7....+6..195...+`.
pub(super) fn read_with_row_marks(word: &str) -> Option<Grid> {
    let shapes = cells::SIZES[1..]
        .iter()
        .flat_map(|&size| [(size, 1), (size, 2)]);
    shapes
        .filter(|&(size, mark)| word.len().abs_diff(size * (size + mark)) <= mark)
        .find_map(|(size, length)| {
            let mark = word
                .get(size..size + length)
                .filter(|mark| !mark.contains(char::is_numeric))?;
            let rows: Vec<&str> = word.split_terminator(mark).collect();
            let is_square = rows.len() == size && rows.iter().all(|row| row.len() == size);
            is_square.then(|| read(&rows.concat()).ok())?
        })
}

/// Whether `text` is mostly cells, and so was meant as a puzzle even if it is a bad one.
pub(super) fn resembles(text: &str) -> bool {
    let count = |test: fn(Symbol) -> bool| {
        let cells = text
            .chars()
            .filter(|&c| c != '\\')
            .map(Symbol::of_character);
        cells.filter(|&cell| test(cell)).count()
    };
    let length = count(|_| true);
    // A large puzzle has many letters, but unlike a word or a hash it has blanks among them.
    let is_large = || {
        length > 100
            && count(|cell| cell == Symbol::Blank) * 5 > length
            && count(|cell| cell == Symbol::Foreign) < 3
    };
    count(Symbol::is_usual) * 4 > length * 3 || is_large()
}

impl Grid {
    /// Makes a grid of numbers in reading order, with 0 for an empty cell.
    ///
    /// Returns `None` if no board has so many cells, or if a number is too large for the board.
    ///
    /// ```
    /// use ninefold::Grid;
    ///
    /// let rows = [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, 0, 0, 4]];
    /// assert_eq!(Grid::from_values(rows.as_flattened()), "1.....2..3.....4".parse().ok());
    /// assert_eq!(Grid::from_values(&[5; 16]), None);
    /// assert_eq!(Grid::from_values(&[0; 80]), None);
    /// ```
    #[must_use]
    pub fn from_values(values: &[u8]) -> Option<Self> {
        let digits = values.iter().map(|&value| Digit::new(value.into()));
        let grid = cells::lay_out(&digits.collect::<Vec<_>>())?;
        let fits = |&value: &u8| usize::from(value) <= grid.size();
        values.iter().all(fits).then_some(grid)
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a one-line puzzle of any size. An empty cell is one of `.0_-*x`.
    fn from_str(line: &str) -> Result<Self, ReadError> {
        read(line.trim_end()).map_err(|fault| fault.located(line, Place::START))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = String::with_capacity(self.size() * self.size());
        line.extend(self.digits().map(cells::symbol));
        f.write_str(&line)
    }
}
