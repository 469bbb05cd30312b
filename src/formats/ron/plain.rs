//! A grid of numbers in RON, however its author wrapped it. Every digit becomes a clue.

use super::source::{Shape, Source};
use crate::formats::cells;
use crate::formats::error::{ReadError, quoted};
use crate::grid::{Digit, Layout, Puzzle};
use crate::words::counted;

/// A field with fewer cells than this is something else, such as a date or a cursor.
/// It is below the smallest board's 16, so that a grid with cells missing is still reported.
const FEWEST_CELLS: usize = 12;

pub(super) fn read(source: Source) -> Result<Puzzle, ReadError> {
    let source = unwrapped(source);
    match source.shape() {
        Shape::Items(items) => read_grid(source, &items),
        Shape::Fields(fields) => read_struct(source, &fields),
        Shape::Atom => Err(source.error(format!("{} is not a puzzle", quoted(source.text)))),
    }
}

/// Looks through `Some(…)`, `Board(…)` and the like.
fn unwrapped(source: Source<'_>) -> Source<'_> {
    match source.shape() {
        Shape::Items(items) if items.len() == 1 && source.text.ends_with(')') => {
            unwrapped(items[0])
        }
        _ => source,
    }
}

fn read_struct(source: Source, fields: &[(String, Source)]) -> Result<Puzzle, ReadError> {
    let mut grids = fields.iter().filter(|f| cell_count(f.1) >= FEWEST_CELLS);
    let Some((name, grid)) = grids.next() else {
        return Err(source.error("no field here holds a grid of numbers"));
    };
    if let Some((other_name, other)) = grids.next() {
        return Err(other.error(format!(
            "both {} and {} hold a grid. Remove the one that is not the puzzle",
            quoted(name),
            quoted(other_name)
        )));
    }
    let mut puzzle = read(*grid)?;
    let mut titles = fields.iter().filter(|f| f.0 == "title" || f.0 == "name");
    if let Some(title) = titles.find_map(|f| unwrapped(f.1).parse::<String>().ok()) {
        puzzle.set_title(&title);
    }
    Ok(puzzle)
}

fn cell_count(source: Source) -> usize {
    match source.shape() {
        Shape::Items(items) => items.into_iter().map(cell_count).sum(),
        Shape::Fields(fields) => fields.into_iter().map(|f| cell_count(f.1)).sum(),
        Shape::Atom => usize::from(number(source).is_some()),
    }
}

/// Reads a list of rows, or a flat list of cells.
fn read_grid(source: Source, items: &[Source]) -> Result<Puzzle, ReadError> {
    let has_rows = items.first().is_some_and(|&first| row(first).is_some());
    let cells = if has_rows {
        cells_of_rows(source, items)?
    } else {
        items.to_vec()
    };
    let wrong_count = || source.error(cells::wrong_cell_count("list", cells.len()));
    let size = cells::size_with_cells(cells.len()).ok_or_else(wrong_count)?;
    let digits = cells.iter().map(|&cell| read_cell(cell, size));
    let digits: Vec<_> = digits.collect::<Result<_, _>>()?;
    let clues = cells::lay_out(&digits).ok_or_else(wrong_count)?;
    Ok(Puzzle::from_clues(&clues))
}

fn row(source: Source<'_>) -> Option<Vec<Source<'_>>> {
    match unwrapped(source).shape() {
        Shape::Items(cells) => Some(cells),
        Shape::Fields(_) | Shape::Atom => None,
    }
}

fn cells_of_rows<'a>(source: Source, rows: &[Source<'a>]) -> Result<Vec<Source<'a>>, ReadError> {
    let not_a_row = |item: Source| item.error(format!("{} is not a row", quoted(item.text)));
    let cells = rows.iter().map(|&r| row(r).ok_or_else(|| not_a_row(r)));
    let cells: Vec<Vec<Source>> = cells.collect::<Result<_, _>>()?;

    // The usual length of a row tells a missing row from a missing cell.
    let mut lengths: Vec<usize> = cells.iter().map(Vec::len).collect();
    lengths.sort_unstable();
    let size = lengths[lengths.len() / 2];
    if Layout::of_size(size).next().is_none() {
        let (found, sizes) = (counted(size, "cell"), cells::SIZES);
        return Err(source.error(format!("these rows have {found}, not {sizes}")));
    }
    if let Some(index) = cells.iter().position(|row| row.len() != size) {
        let cause = cells::wrong_row_length(index, cells[index].len(), size);
        return Err(rows[index].error(cause));
    }
    if rows.len() != size {
        return Err(source.error(cells::wrong_row_count(rows.len(), size)));
    }
    Ok(cells.concat())
}

fn read_cell(source: Source, size: usize) -> Result<Option<Digit>, ReadError> {
    let source = unwrapped(source);
    match number(source).and_then(|number| usize::try_from(number).ok()) {
        Some(value) if value <= size => Ok(Digit::new(value)),
        _ => Err(source.error(cells::not_a_digit(source.text, size))),
    }
}

/// The number in a cell, with 0 for an empty one.
fn number(source: Source) -> Option<i64> {
    match source.text {
        "None" | "Empty" => Some(0),
        _ => source.parse().ok(),
    }
}
