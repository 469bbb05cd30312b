//! Grids with spaces for empty cells, where only its column tells which cell a digit is in.

use super::row::{self, Row};
use crate::formats::alphabet::{Symbol, plain, symbols};
use crate::formats::entry::{Entry, EntryResult, Parsed};
use crate::formats::error::Fault;
use crate::formats::slices::below;
use crate::formats::{boundaries, cells};
use crate::grid::Layout;
use crate::text::text;

/// Reads nine lines of exactly nine digits or spaces.
pub(super) fn read_without_bars(text: &str) -> Option<Parsed<'_>> {
    let is_row = |line: &&str| {
        line.chars().count() == 9 && line.chars().all(|c| matches!(plain(c), '1'..='9' | ' '))
    };
    let lines: Vec<&str> = text.lines().take(10).take_while(is_row).collect();
    let cells: Vec<&str> = lines.iter().copied().flat_map(symbols).collect();
    let blanks = cells
        .iter()
        .filter(|cell| Symbol::of(cell).is_empty())
        .count();
    let last = lines
        .last()
        .filter(|_| lines.len() == 9 && (1..81).contains(&blanks))?;
    let found = cells::read_grid(&cells, text).map(|clues| Entry::rows(&clues));
    Some(Parsed::one(found, below(text, last)))
}

/// Reads a grid with bars between its boxes, and returns how many rows it took.
pub(super) fn read_with_bars<'a>(rows: &[Row<'a>]) -> Option<(usize, EntryResult<'a>)> {
    let bars = bars_of(rows.first()?);
    Layout::all().find_map(|layout| {
        let (size, columns) = (layout.size(), columns(&bars, &layout)?);
        let grid = rows.get(..size)?;
        let symbols = || {
            grid.iter()
                .flat_map(|row| row::words(row.body))
                .flat_map(symbols)
        };
        let is_blank = |symbol| Symbol::of(symbol) == Symbol::Blank || (size <= 9 && symbol == "0");
        let is_spaced = symbols().count() < size * size
            && !symbols().any(is_blank)
            && grid.iter().all(|row| bars_of(row) == bars)
            && boundaries::piece_length(rows, size, |row| (row.gap, true)) == size;
        is_spaced.then(|| (size, read_rows(grid, &columns, &layout)))
    })
}

fn bars_of(row: &Row) -> Vec<usize> {
    let characters = row.body.chars().enumerate();
    characters
        .filter_map(|(column, c)| row::is_bar(c).then_some(column))
        .collect()
}

/// Where each cell of a row stands, if `bars` can be those of `layout`.
fn columns(bars: &[usize], layout: &Layout) -> Option<Vec<usize>> {
    let across = layout.box_shape().1;
    let (first, period) = (*bars.first()?, bars.get(1)? - bars[0]);
    let (margin, pitch) = match period - 1 {
        width if width == across => (0, 1),
        width if width == 2 * across - 1 => (0, 2),
        width if width == 2 * across + 1 => (1, 2),
        width if width == 3 * across => (1, 3),
        _ => return None,
    };
    // Without a frame, the first bar comes after the first box.
    let before_first_bar = match layout.size() / across {
        boxes if boxes + 1 == bars.len() => 0,
        boxes if boxes - 1 == bars.len() => period,
        _ => return None,
    };
    let column = |cell: usize| first + 1 + cell / across * period + margin + cell % across * pitch;
    (0..layout.size())
        .map(|cell| column(cell).checked_sub(before_first_bar))
        .collect()
}

fn read_rows<'a>(rows: &[Row<'a>], columns: &[usize], layout: &Layout) -> EntryResult<'a> {
    let mut cells = Vec::new();
    for row in rows {
        let characters: Vec<&str> = row.body.matches(|_| true).collect();
        let is_stray = |(column, text): &(usize, &&str)| {
            !columns.contains(column) && row::words(text).next().is_some()
        };
        if let Some((_, stray)) = characters.iter().enumerate().find(is_stray) {
            return Err(Fault::new(stray, text!(read_between_columns)));
        }
        cells.extend(
            columns
                .iter()
                .map(|&column| characters.get(column).copied().unwrap_or(" ")),
        );
    }
    let clues = cells::read_grid(&cells, rows[0].line)?;
    Ok(Entry::rows(&cells::with_layout(&clues, layout)))
}
