//! Reads the lists and strings of a tree as cells, rows and grids.

use super::tree::{Node, NodeKind};
use crate::formats::alphabet::{Symbol, symbols};
use crate::formats::cells;
use crate::formats::error::{Fault, excerpt};
use crate::grid::{Digit, DigitSet, Grid};
use crate::text::text;

pub(super) fn is_row(node: &Node) -> bool {
    node.items().is_some() || node.string().is_some_and(|text| text.chars().count() > 2)
}

/// The cells of a list of them, or of a string.
pub(super) fn flat_cells(node: &Node) -> Vec<Symbol> {
    let Some(text) = node.string() else {
        return node
            .items()
            .unwrap_or_default()
            .iter()
            .map(symbol)
            .collect();
    };
    let is_spacing = |c: char| c.is_whitespace() || c == '|' || c == ',';
    let cells: Vec<Symbol> = text
        .split(is_spacing)
        .flat_map(symbols)
        .map(Symbol::of)
        .collect();
    // Where spaces are the only blanks, they are cells.
    let length = text.chars().count();
    if matches!(length, 9 | 81) && !cells.iter().any(|cell| cell.is_empty()) {
        return symbols(text).map(Symbol::of).collect();
    }
    cells
}

fn symbol(cell: &Node) -> Symbol {
    match (&cell.kind, cell.text) {
        (NodeKind::Text(text), _) => Symbol::of(text),
        (NodeKind::Atom, "None" | "Empty" | "null" | "nil" | "undefined" | "nan" | "NaN") => {
            Symbol::Blank
        }
        // As in `5u8` and `5L`.
        (NodeKind::Atom, text) => match text.split_once(['u', 'i', 'U', 'L']) {
            Some((number, _)) if number.starts_with(char::is_numeric) => {
                Symbol::of(number.trim_end_matches('_'))
            }
            _ => Symbol::of(text),
        },
        _ => Symbol::Foreign,
    }
}

/// Reads a list of rows, a flat list of cells, or a string of them.
pub(super) fn read_grid<'a>(grid: &Node<'a>) -> Result<Grid, Fault<'a>> {
    let rows = match &grid.kind {
        NodeKind::Items(items) if items.iter().any(is_row) => {
            let lengths: Vec<_> = items
                .iter()
                .map(|row| (row.text, flat_cells(row).len()))
                .collect();
            cells::check_square(&lengths, grid.text)?;
            &items[..]
        }
        NodeKind::Items(_) | NodeKind::Text(_) => std::slice::from_ref(grid),
        _ => {
            let cause = text!(read_not_a_puzzle, text = excerpt(grid.text));
            return Err(Fault::new(grid.text, cause));
        }
    };
    let symbols: Vec<Symbol> = rows.iter().flat_map(flat_cells).collect();
    let place = |index: usize| {
        let length = symbols.len() / rows.len();
        let row = &rows[index / length];
        row.items()
            .map_or(row.text, |cells| cells[index % length].text)
    };
    let clues = cells::read_symbols(&symbols, grid.text, place)?;
    check_one_kind(rows.iter().filter_map(Node::items).flatten())?;
    Ok(clues)
}

/// Refuses `Given(4), Guess(8)`, where taking both as clues would make another puzzle.
fn check_one_kind<'n, 'a: 'n>(cells: impl Iterator<Item = &'n Node<'a>>) -> Result<(), Fault<'a>> {
    let mut named =
        cells.filter(|cell| !matches!(cell.wrapper, "" | "Some") && !symbol(cell).is_empty());
    let first = named.next().map_or("", |cell| cell.wrapper);
    let Some(other) = named.find(|cell| cell.wrapper != first) else {
        return Ok(());
    };
    let (first, second) = (excerpt(first), excerpt(other.wrapper));
    let cause = text!(read_two_kinds_of_digit, first, second);
    Err(Fault::new(other.text, cause))
}

pub(super) fn read_digit<'a>(cell: &Node<'a>, size: usize) -> Result<Option<Digit>, Fault<'a>> {
    cells::digit_of(symbol(cell), cell.text, size)
}

pub(super) fn read_notes<'a>(list: &Node<'a>, size: usize) -> Result<DigitSet, Fault<'a>> {
    let not_a_list = || {
        let cause = text!(read_not_a_list_of_notes, text = excerpt(list.text));
        Fault::new(list.text, cause)
    };
    let digits = list
        .items()
        .ok_or_else(not_a_list)?
        .iter()
        .map(|note| read_digit(note, size));
    digits.filter_map(Result::transpose).collect()
}
