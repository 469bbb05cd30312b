//! A grid of numbers in RON, however its author wrapped it. Every digit becomes a clue.

use super::tree::{Kind, Node};
use crate::formats::cells;
use crate::formats::error::{ReadError, quoted};
use crate::grid::{Digit, Layout, Puzzle};
use crate::words::counted;

pub(super) fn read(node: &Node) -> Result<Puzzle, ReadError> {
    let source = node.source;
    match &node.kind {
        Kind::Items(items) => read_grid(node, items),
        Kind::Fields(fields) => read_struct(node, fields),
        Kind::Atom => Err(source.error(format!("{} is not a puzzle", quoted(source.text)))),
    }
}

/// Whether there is a grid in `node`, even one that is a row or a few cells out.
///
/// A damaged grid must count, or the solution beside it would be opened as the puzzle.
pub(super) fn holds_a_grid(node: &Node) -> bool {
    let items = match &node.kind {
        Kind::Items(items) => items,
        Kind::Fields(fields) => return fields.iter().any(|(_, value)| holds_a_grid(value)),
        Kind::Atom => return false,
    };
    let rows: Vec<&[Node]> = items.iter().filter_map(Node::items).collect();
    let cells = items.iter().chain(rows.iter().copied().flatten());
    let numbers = cells.filter(|cell| number(cell).is_some()).count();
    Layout::all().map(|layout| layout.size()).any(|size| {
        let has_the_rows = rows.is_empty() || usual_length(&rows) == size;
        has_the_rows && numbers.abs_diff(size * size) <= size
    })
}

fn read_struct(node: &Node, fields: &[(String, Node)]) -> Result<Puzzle, ReadError> {
    let mut grids = fields.iter().filter(|(_, value)| holds_a_grid(value));
    let Some((name, grid)) = grids.next() else {
        return Err(node
            .source
            .error("no field here holds a grid of numbers, such as 9 rows of 9"));
    };
    if let Some((other_name, other)) = grids.next() {
        return Err(other.source.error(format!(
            "both {} and {} hold a grid. Remove the one that is not the puzzle",
            quoted(name),
            quoted(other_name)
        )));
    }
    let mut puzzle = read(grid)?;
    let text_of = |name| node.field(name)?.parse::<String>().ok();
    if let Some(title) = ["title", "name"].into_iter().find_map(text_of) {
        puzzle.set_title(&title);
    }
    Ok(puzzle)
}

/// Reads a list of rows, or a flat list of cells.
fn read_grid(grid: &Node, items: &[Node]) -> Result<Puzzle, ReadError> {
    let cells = match items.first().and_then(Node::items) {
        Some(_) => cells_of_rows(grid, items)?,
        None => items.iter().collect(),
    };
    let wrong_count = || {
        grid.source
            .error(cells::wrong_cell_count("list", cells.len()))
    };
    let size = cells::size_with_cells(cells.len()).ok_or_else(wrong_count)?;
    let digits = cells.iter().map(|cell| read_cell(cell, size));
    let digits: Vec<_> = digits.collect::<Result<_, _>>()?;
    check_one_kind(&cells)?;
    let clues = cells::lay_out(&digits).ok_or_else(wrong_count)?;
    Ok(Puzzle::from_clues(&clues))
}

fn cells_of_rows<'n, 'a>(
    grid: &Node,
    items: &'n [Node<'a>],
) -> Result<Vec<&'n Node<'a>>, ReadError> {
    let not_a_row = |item: &Node| {
        item.source
            .error(format!("{} is not a row", quoted(item.source.text)))
    };
    let rows = items
        .iter()
        .map(|item| item.items().ok_or_else(|| not_a_row(item)));
    let rows: Vec<&[Node]> = rows.collect::<Result<_, _>>()?;

    let size = usual_length(&rows);
    if Layout::of_size(size).next().is_none() {
        let (found, sizes) = (counted(size, "cell"), cells::SIZES);
        return Err(grid
            .source
            .error(format!("these rows have {found}, not {sizes}")));
    }
    if let Some(index) = rows.iter().position(|row| row.len() != size) {
        let cause = cells::wrong_row_length(index, rows[index].len(), size);
        return Err(items[index].source.error(cause));
    }
    if rows.len() != size {
        return Err(grid.source.error(cells::wrong_row_count(rows.len(), size)));
    }
    Ok(rows.into_iter().flatten().collect())
}

/// The median, which tells a missing row from a missing cell.
fn usual_length(rows: &[&[Node]]) -> usize {
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.len()).collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied().unwrap_or_default()
}

/// Refuses `Given(4), Guess(8)`, where taking both as clues would make another puzzle.
fn check_one_kind(cells: &[&Node]) -> Result<(), ReadError> {
    let is_named_digit =
        |cell: &&&Node| !matches!(cell.wrapper, "" | "Some") && number(cell) != Some(0);
    let mut named = cells.iter().filter(is_named_digit);
    let first = named.next().map_or("", |cell| cell.wrapper);
    named
        .find(|cell| cell.wrapper != first)
        .map_or(Ok(()), |other| {
            Err(other.source.error(format!(
                "there are both {} and {} digits, and no telling which are the clues",
                quoted(first),
                quoted(other.wrapper)
            )))
        })
}

fn read_cell(cell: &Node, size: usize) -> Result<Option<Digit>, ReadError> {
    match number(cell).and_then(|number| usize::try_from(number).ok()) {
        Some(value) if value <= size => Ok(Digit::new(value)),
        _ => Err(cell
            .source
            .error(cells::not_a_digit(cell.source.text, size))),
    }
}

/// The number in a cell, with 0 for an empty one.
fn number(cell: &Node) -> Option<i64> {
    match (&cell.kind, cell.source.text) {
        (Kind::Atom, "None" | "Empty") => Some(0),
        (Kind::Atom, _) => cell.source.parse().ok(),
        _ => None,
    }
}
