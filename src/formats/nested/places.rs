//! Boards whose cells each name their row and column.

use std::collections::HashSet;

use super::tree::Node;
use super::tree_cell::{self, TreeCell};
use crate::formats::alphabet::Symbol;
use crate::formats::cells::SIZES;
use crate::formats::error::Fault;
use crate::formats::names;
use crate::grid::Game;
use crate::text::text;

/// With fewer, a list of three numbers at a time could be anything.
const FEWEST_TRIPLES: usize = 17;

/// A cell as it is listed. Its row and column may count from 0 or from 1.
pub(super) struct Placed<'n, 'a> {
    text: &'a str,
    place: (usize, usize),
    cell: &'n Node<'a>,
}

/// The row and the column that `node` is or has.
pub(super) fn place_of(node: &Node) -> Option<(usize, usize)> {
    if let Some([row, column]) = node.items() {
        return row.number().zip(column.number());
    }
    let number = |letter: &str, words: &[&str]| {
        let is_named = |name: &str| name == letter || names::has_word(name, words);
        node.fields()
            .iter()
            .find_map(|(name, field)| field.number().filter(|_| is_named(name)))
    };
    let (row, column) = (number("r", &["row", "y", "i"]), || {
        number("c", &["column", "col", "x", "j"])
    });
    let inner = || place_of(node.any_field(&["position", "pos", "coords", "cell"])?);
    row.and_then(|row| Some((row, column()?))).or_else(inner)
}

/// As in `r1c2`, `(0, 1)`, `0-1` and `A2`.
pub(super) fn place_named(name: &str) -> Option<(usize, usize)> {
    if let [row @ b'A'..=b'I', column @ b'1'..=b'9'] = *name.as_bytes() {
        return Some(((row - b'A' + 1).into(), (column - b'0').into()));
    }
    let mut numbers = name
        .split(|c| "rcRC(), _-".contains(c))
        .filter(|part| !part.is_empty());
    let place = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
    numbers.next().is_none().then_some(place)
}

/// The cells of `board`, if it is of this kind.
pub(super) fn of<'n, 'a>(board: &'n Node<'a>) -> Option<Vec<Placed<'n, 'a>>> {
    let placed = |item: &'n Node<'a>| {
        let (place, cell) = match item.items() {
            Some([row, column, cell]) => (row.number().zip(column.number())?, cell),
            Some([place, cell]) => (place_of(place)?, cell),
            _ => (place_of(item)?, item),
        };
        Some(Placed {
            text: item.text,
            place,
            cell,
        })
    };
    let items = board.items().unwrap_or_default();
    let is_of_rows = items
        .first()
        .and_then(Node::items)
        .is_some_and(|row| row.len() > 3);
    let mut cells: Vec<Placed> = if board.is_record() {
        let named = |(name, cell): &'n (String, Node<'a>)| {
            Some(Placed {
                text: cell.text,
                place: place_named(name)?,
                cell,
            })
        };
        board.fields().iter().map(named).collect::<Option<_>>()?
    } else if is_of_rows {
        items
            .iter()
            .filter_map(Node::items)
            .flatten()
            .map(placed)
            .collect::<Option<_>>()?
    } else {
        items.iter().map(placed).collect::<Option<_>>()?
    };
    let fewest = if items.first().is_some_and(Node::is_record) {
        1
    } else {
        FEWEST_TRIPLES
    };
    // A cell with no value is empty, and one with a bad value must be reported.
    let has_value = |cell: &Node| {
        !cell.is_record() || tree_cell::is_compound(cell) || cell.field("value").is_some()
    };
    cells.retain(|placed| has_value(placed.cell));
    let mut seen = HashSet::new();
    let is_sound =
        |placed: &Placed| seen.insert(placed.place) && placed.place.0.max(placed.place.1) <= 25;
    let digits = cells
        .iter()
        .filter(|placed| tree_cell::symbol(placed.cell).fits(25))
        .count();
    let is_marked = || {
        cells.len() >= 4
            || cells
                .iter()
                .all(|placed| placed.cell.field("fixed").is_some())
    };
    (cells.len() >= fewest
        && digits + 2 >= cells.len()
        && is_marked()
        && cells.iter().all(is_sound))
    .then_some(cells)
}

/// Lays `cells` out for `read`.
pub(super) fn read<'n, 'a>(
    cells: &[Placed<'n, 'a>],
    whole: &'a str,
    read: impl Fn(&[TreeCell<'n, 'a>]) -> Result<Game, Fault<'a>>,
) -> Result<Game, Fault<'a>> {
    let numbers = || {
        cells
            .iter()
            .flat_map(|placed| [placed.place.0, placed.place.1])
    };
    let (has_zero, highest) = (
        numbers().any(|number| number == 0),
        numbers().max().unwrap_or_default(),
    );
    let symbols: Vec<Symbol> = cells
        .iter()
        .map(|placed| tree_cell::symbol(placed.cell))
        .collect();
    // A few cells in one corner are the start of a 9×9.
    let is_filled = |size: usize| {
        (size - 1..=size - usize::from(has_zero)).contains(&highest)
            && cells.len() * 5 >= size * size
    };
    let takes_them = |&size: &usize| {
        (size == 9 || is_filled(size))
            && symbols
                .iter()
                .all(|symbol| symbol.fits(size) || !symbol.fits(25))
    };
    let size = SIZES.into_iter().find(takes_them).unwrap_or(9);
    let counting_from = |first: usize| {
        let mut tree_cells: Vec<TreeCell> = (0..size * size)
            .map(|_| TreeCell::bare(whole, Symbol::Blank))
            .collect();
        for &Placed {
            text,
            place: (row, column),
            cell,
        } in cells
        {
            if row.max(column) >= size + first {
                return Err(Fault::new(text, text!(read_off_the_board, size)));
            }
            let cell = TreeCell::of(cell);
            // Beside the cells that are left out, a 0 would pass for a digit.
            let symbol = if cell.symbol.is_empty() {
                Symbol::Blank
            } else {
                cell.symbol
            };
            tree_cells[(row - first) * size + column - first] = TreeCell { symbol, ..cell };
        }
        read(&tree_cells)
    };
    // GNOME Sudoku's `position` counts from 0.
    let is_from_zero = has_zero
        || (highest < size
            && cells
                .iter()
                .all(|placed| placed.cell.field("position").is_some()));
    if is_from_zero || highest >= size {
        return counting_from(usize::from(!is_from_zero));
    }
    let readings =
        [0, 1].map(|first| Ok((text!(reading_counted_from, first), counting_from(first)?)));
    Err(Fault::ambiguous(
        whole,
        text!(read_ambiguous_places),
        readings.into_iter().collect::<Result<Vec<_>, Fault>>()?,
    ))
}
