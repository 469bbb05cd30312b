//! The digits of a board whose shape is no classic one, such as a samurai's: in rows, or as one word.
//!
//! Holes are found by their position, so they may be spelled in any way, or left out.

use super::alphabet::{Symbol, symbols};
use super::cells;
use super::entry::{Entry, EntryResult, Parsed};
use super::error::Fault;
use super::slices::split_line;
use super::table_rows::{self, Row};
use crate::grid::{Cell, Grid, Layout};
use crate::text::text;

/// Reads the board that `text` starts with, if it fits `layout`.
pub(super) fn read<'a>(text: &'a str, layout: &Layout) -> Option<Parsed<'a>> {
    let (line, rest) = split_line(text);
    match read_word(line.trim(), layout) {
        Some(found) => Some(Parsed::one(found, rest)),
        None => read_rows(text, layout),
    }
}

/// Reads the whole square, or only its cells. `None` unless `word` is as long as one of those.
pub(super) fn read_word<'a>(word: &'a str, layout: &Layout) -> Option<EntryResult<'a>> {
    let (size, count) = (layout.size(), layout.shape().cells().len());
    let is_one_word = (count..=3 * size * size).contains(&word.len())
        && !word.contains(|c: char| c.is_whitespace() || ",;|".contains(c));
    let texts: Vec<&str> = is_one_word.then(|| symbols(word).collect())?;
    let places: Vec<Cell> = match texts.len() {
        _ if !are_cells(&texts) => return None,
        length if length == count => layout.cells().collect(),
        length if length == size * size => cells::rows(layout).flatten().collect(),
        cells if cells.abs_diff(size * size) <= size / 2 && size > 9 => {
            let cause = text!(read_shaped_cell_count, cells, wanted = size * size, size);
            return Some(Err(Fault::new(word, cause)));
        }
        _ => return None,
    };
    let mut grid = Grid::empty(layout);
    Some(fill(&mut grid, places, &texts).map(|()| Entry::line(&grid)))
}

fn read_rows<'a>(text: &'a str, layout: &Layout) -> Option<Parsed<'a>> {
    let size = layout.size();
    // Most lines are words, and end here.
    let first = table_rows::split(split_line(text).0);
    // A larger classic grid is not this board with empty fields after its rows.
    let is_classic = first.len() > size && cells::SIZES.contains(&first.len());
    (are_cells(&first) && !is_classic).then_some(())?;
    let (mut rows, mut fitting, mut rest) = (Vec::new(), 0, text);
    for index in 0..size {
        let widths = spellings(layout, index).map(|places| places.len());
        let is_near = |width: usize| widths.iter().any(|wanted| wanted.abs_diff(width) <= 2);
        let Some(row) = table_rows::next(rest, &widths)
            .filter(|row| are_cells(&row.cells) && (index > 0 || is_near(row.cells.len())))
        else {
            break;
        };
        fitting += usize::from(widths.contains(&row.cells.len()));
        rest = row.rest;
        rows.push(row);
    }
    // With a few bad rows it was still meant as this board, and its fault is reported.
    (fitting * 4 >= size * 3).then(|| Parsed::one(read_board(&rows, layout), rest))
}

fn read_board<'a>(rows: &[Row<'a>], layout: &Layout) -> EntryResult<'a> {
    let size = layout.size();
    if rows.len() != size {
        let cause = cells::wrong_row_count(rows.len(), size);
        return Err(Fault::new(rows[0].line, cause));
    }
    let mut grid = Grid::empty(layout);
    for (index, row) in rows.iter().enumerate() {
        let (spellings, width) = (spellings(layout, index), row.cells.len());
        let Some(places) = spellings.iter().find(|places| places.len() == width) else {
            let widths = spellings.iter().map(Vec::len);
            let wanted = widths.min_by_key(|wanted| wanted.abs_diff(width));
            let cause = cells::wrong_row_length(index, width, wanted.unwrap_or(size));
            return Err(Fault::new(row.line, cause));
        };
        fill(&mut grid, places.iter().copied(), &row.cells)?;
    }
    Ok(Entry::rows(&grid))
}

/// What a row may spell out: all its places, those up to its last cell, or only its cells.
fn spellings(layout: &Layout, row: usize) -> [Vec<Cell>; 3] {
    let places = || (0..layout.size()).map(|column| Cell::new(row, column));
    let own: Vec<Cell> = places()
        .filter(|&cell| layout.shape().cells().contains(cell))
        .collect();
    let end = own.last().map_or(0, |last| last.column() + 1);
    [places().collect(), places().take(end).collect(), own]
}

/// A slip or two is allowed, so that it is reported.
fn are_cells(texts: &[&str]) -> bool {
    let is_word = |text: &&&str| text.contains(char::is_alphabetic) && !Symbol::of(text).is_empty();
    texts.iter().filter(is_word).count() <= 2
}

fn fill<'a>(
    grid: &mut Grid,
    places: impl IntoIterator<Item = Cell>,
    texts: &[&'a str],
) -> Result<(), Fault<'a>> {
    for (cell, text) in places.into_iter().zip(texts) {
        if grid.layout().shape().cells().contains(cell) {
            grid.set(cell, cells::read_digit(text, grid.layout().digit_count())?);
        } else if matches!(Symbol::of(text), Symbol::Number(1..)) {
            return Err(Fault::new(text, text!(rules_cell_off_board, cell)));
        }
    }
    Ok(())
}
