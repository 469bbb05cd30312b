//! What all formats share: symbols for cells, and telling a layout from the cells alone.

use super::error::quoted;
use crate::grid::{Digit, Grid, Layout};
use crate::words::counted;

/// How an empty cell is written.
pub(super) const BLANK: char = '.';

/// The sizes that Ninefold plays, for messages.
pub(super) const SIZES: &str = "4, 6, 8, 9, 12, 16 or 25";

pub(super) fn symbol(digit: Option<Digit>) -> char {
    digit.map_or(BLANK, Digit::symbol)
}

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, BLANK | '0' | '_' | '-' | '*' | 'x' | 'X')
}

/// Reads one cell of a board with `size` digits.
pub(super) fn read_symbol(symbol: char, size: usize) -> Result<Option<Digit>, String> {
    match Digit::from_symbol(symbol) {
        Some(digit) if digit.value() <= size => Ok(Some(digit)),
        None if is_blank(symbol) => Ok(None),
        _ => Err(not_a_digit(&symbol.to_string(), size)),
    }
}

pub(super) fn not_a_digit(text: &str, size: usize) -> String {
    format!("{} is not a digit of a {size}×{size} puzzle", quoted(text))
}

/// The size of the board that has this many cells, if Ninefold plays one.
pub(super) fn size_with_cells(cells: usize) -> Option<usize> {
    let size = cells.isqrt();
    (size * size == cells && Layout::of_size(size).next().is_some()).then_some(size)
}

pub(super) fn wrong_cell_count(holder: &str, cells: usize) -> String {
    format!(
        "this {holder} has {}, but a 9×9 puzzle has 81 \
         (other sizes have 16, 36, 64, 144, 256 or 625)",
        counted(cells, "cell")
    )
}

/// Lays digits out in reading order. Boxes are wide, unless the digits conflict only that way.
pub(super) fn lay_out(digits: &[Option<Digit>]) -> Option<Grid> {
    let size = size_with_cells(digits.len())?;
    let mut grids = Layout::of_size(size)
        .map(|layout| Grid::from_fn(&layout, |cell| digits[cell.row() * size + cell.column()]));
    let wide = grids.next()?;
    let tall = grids.find(|tall| !wide.conflicts().is_empty() && tall.conflicts().is_empty());
    Some(tall.unwrap_or(wide))
}

/// `row` counts from 0.
pub(super) fn wrong_row_length(row: usize, cells: usize, size: usize) -> String {
    format!("row {} has {}, not {size}", row + 1, counted(cells, "cell"))
}

pub(super) fn wrong_row_count(rows: usize, size: usize) -> String {
    format!("this grid has {}, not {size}", counted(rows, "row"))
}
