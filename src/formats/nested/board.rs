//! Reads one board from a tree: rows, a flat list, a string, or cells that name their places.

use super::tree::{Node, NodeKind};
use super::tree_cell::{self, TreeCell};
use super::{notes, places};
use crate::formats::alphabet::{Symbol, symbols};
use crate::formats::cells::{self, SIZES};
use crate::formats::error::{Fault, excerpt};
use crate::formats::line;
use crate::formats::masks::{MarkedCells, Mask};
use crate::formats::names::Owner;
use crate::grid::{Cell, Game, Grid};
use crate::text::text;

/// The list or the string of cells in `node`, if it can be a row. A row may be a record of one.
pub(super) fn as_row<'n, 'a>(node: &'n Node<'a>) -> Option<&'n Node<'a>> {
    match &node.kind {
        _ if tree_cell::is_compound(node) => None,
        NodeKind::Items(_) | NodeKind::Tuple(_) => Some(node),
        NodeKind::Text(text) => {
            let is_word = tree_cell::is_null(text) || node.boolean().is_some();
            (text.chars().count() > 2
                && !is_word
                && (text.len() > 3 || Symbol::of(text) == Symbol::Foreign))
                .then_some(node)
        }
        NodeKind::Fields(fields) if fields.len() <= 2 => {
            let is_cells = |row: &&Node| {
                let cells = flat_symbols(row);
                SIZES.contains(&cells.len()) && !cells.contains(&Symbol::Foreign)
            };
            fields
                .iter()
                .filter(|(_, value)| !value.is_record())
                .filter_map(|(_, value)| as_row(value))
                .find(is_cells)
        }
        _ => None,
    }
}

/// The cells of a list of them, or of a string.
pub(super) fn flat_symbols(node: &Node) -> Vec<Symbol> {
    let Some(text) = node.string() else {
        return node
            .items()
            .unwrap_or_default()
            .iter()
            .map(tree_cell::symbol)
            .collect();
    };
    if text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.')
    {
        return text.chars().map(Symbol::of_character).collect();
    }
    let is_spacing = |c: char| c.is_whitespace() || matches!(c, '|' | ',' | '/' | ';');
    let cells: Vec<Symbol> = text
        .split(is_spacing)
        .flat_map(symbols)
        .map(Symbol::of)
        .collect();
    // Where spaces are the only blanks, they are cells.
    if matches!(text.chars().count(), 9 | 81) && !cells.iter().any(|cell| cell.is_empty()) {
        return symbols(text).map(Symbol::of).collect();
    }
    cells
}

/// The rows of `node`, unless it is flat.
pub(super) fn rows<'n, 'a>(node: &'n Node<'a>) -> Option<Vec<&'n Node<'a>>> {
    let items = node
        .items()
        .filter(|items| items.iter().any(|item| as_row(item).is_some()))?;
    Some(
        items
            .iter()
            .map(|item| as_row(item).unwrap_or(item))
            .collect(),
    )
}

/// The cells of `node` in reading order, if it is a list of them or a list of rows of them.
pub(super) fn cells_of<'n, 'a>(node: &'n Node<'a>) -> Vec<&'n Node<'a>> {
    match node.items().unwrap_or_default() {
        // It may be wrapped in a record of its own.
        [] if let [(_, inner)] = node.fields() => cells_of(inner),
        rows if SIZES.contains(&rows.len())
            && rows
                .iter()
                .all(|row| row.items().is_some_and(|cells| cells.len() == rows.len())) =>
        {
            rows.iter().filter_map(Node::items).flatten().collect()
        }
        cells => cells.iter().collect(),
    }
}

/// Whether `node` is a board, even one with a row or a few cells too many or too few.
///
/// A damaged board must count, or the solution beside it would be opened as the puzzle.
pub(super) fn is_board(node: &Node) -> bool {
    if places::of(node).is_some() {
        return true;
    }
    if let Some(rows) = rows(node) {
        let rows: Vec<Vec<Symbol>> = rows.into_iter().map(flat_symbols).collect();
        let width = cells::median(rows.iter().map(Vec::len));
        let sound = rows
            .iter()
            .flatten()
            .filter(|&&cell| cell != Symbol::Foreign)
            .count();
        let is_square = SIZES.contains(&width) || (width > 4 && width == rows.len());
        return is_square && sound * 2 >= width * width && sound * 4 > rows.len() * width * 3;
    }
    let cells = flat_symbols(node);
    let fitting = |size| {
        cells
            .iter()
            .filter(|cell| cell.fits(size) || size > 4 && **cell != Symbol::Foreign)
            .count()
    };
    let is_near =
        |size: usize| cells.len().abs_diff(size * size) <= if size < 9 { 1 } else { size };
    SIZES
        .into_iter()
        .any(|size| is_near(size) && fitting(size) + 2 >= cells.len())
        && node.string().is_none_or(|text| {
            line::resembles(text) || line::read(text).is_ok() || text.contains([',', '\n'])
        })
}

pub(super) fn read<'a>(board: &Node<'a>) -> Result<Game, Fault<'a>> {
    if let Some(placed) = places::of(board) {
        return places::read(&placed, board.text, |tree_cells| {
            game_of(tree_cells, board.text)
        });
    }
    let rows = match rows(board) {
        Some(rows) => {
            let lengths: Vec<_> = rows
                .iter()
                .map(|row| (row.text, flat_symbols(row).len()))
                .collect();
            cells::check_square(&lengths, board.text)?;
            rows
        }
        None if board.items().is_some() || board.string().is_some() => vec![board],
        None => {
            return Err(Fault::new(
                board.text,
                text!(read_not_a_puzzle, text = excerpt(board.text)),
            ));
        }
    };
    let mut tree_cells = Vec::new();
    for row in rows {
        match row.items() {
            Some(cells) => {
                // Cells that carry their numbers need not be in order.
                let mut cells: Vec<&Node> = cells.iter().collect();
                cells.sort_by_key(|cell| cell.any_field(&["index", "idx"]).and_then(Node::number));
                tree_cells.extend(cells.into_iter().map(TreeCell::of));
            }
            None => tree_cells.extend(
                flat_symbols(row)
                    .into_iter()
                    .map(|symbol| TreeCell::bare(row.text, symbol)),
            ),
        }
    }
    game_of(&tree_cells, board.text)
}

fn game_of<'a>(tree_cells: &[TreeCell<'_, 'a>], whole: &'a str) -> Result<Game, Fault<'a>> {
    let symbols: Vec<Symbol> = tree_cells.iter().map(|cell| cell.symbol).collect();
    let digits = cells::read_symbols(&symbols, whole, |index| tree_cells[index].text)?;
    let at = |cell: Cell| &tree_cells[cell.index(digits.size())];
    let filled = || digits.filled().map(|(cell, _)| at(cell));
    let shown = Grid::from_fn(digits.layout(), |cell| {
        digits
            .get(cell)
            .filter(|_| at(cell).owner != Some(Owner::Nobody))
    });
    let has = |owner| filled().any(|cell| cell.owner == Some(owner));
    let mut unknown = filled().filter(|cell| cell.owner.is_none() && !cell.wrapper.is_empty());
    let first = unknown.next().map_or("", |cell| cell.wrapper);
    let mut game = match unknown.find(|cell| cell.wrapper != first) {
        // Where some digits are marked as clues, the rest are the player's.
        _ if has(Owner::Setter) => {
            cells::split_board(&shown, |cell| at(cell).owner == Some(Owner::Setter))
        }
        Some(other) => {
            let reading = |name| {
                let game = cells::split_board(&shown, |cell| at(cell).wrapper == name);
                (text!(reading_clues_are, name = excerpt(name)), game)
            };
            let readings = [first, other.wrapper].map(reading);
            let cause = text!(
                read_two_kinds_of_digit,
                first = excerpt(first),
                second = excerpt(other.wrapper)
            );
            return Err(Fault::ambiguous(other.text, cause, readings));
        }
        None if has(Owner::Player) && filled().any(|cell| cell.owner.is_none()) => {
            cells::split_board(&shown, |cell| at(cell).owner.is_none())
        }
        None if let Some((name, _)) = tree_cells.iter().find_map(|cell| cell.unknown_flag) => {
            let marks = MarkedCells::Flags(
                tree_cells
                    .iter()
                    .map(|cell| cell.unknown_flag == Some((name, true)))
                    .collect(),
            );
            Mask {
                name,
                at: whole,
                marks,
            }
            .split(&shown)?
            .unwrap_or_else(|| Game::from_clues(&shown))
        }
        // With no digit marked as a clue, the puzzle was still being entered.
        None => Game::from_clues(&shown),
    };
    if tree_cells.iter().any(|cell| cell.notes.is_some()) {
        notes::take(
            &mut game,
            &tree_cells.iter().map(|cell| cell.notes).collect::<Vec<_>>(),
        )?;
    }
    Ok(game)
}

/// The label of each cell, in a string or in lists.
pub(super) fn labels_of(regions: &Node) -> Vec<String> {
    let characters = |text: &str| -> Vec<String> {
        let labels = text.chars().filter(|c| c.is_alphanumeric());
        labels.map(String::from).collect()
    };
    let listed = cells_of(regions);
    match regions.string() {
        Some(labels) => characters(labels),
        None if SIZES.contains(&listed.len()) && listed.iter().all(|row| row.word().len() >= 4) => {
            listed
                .iter()
                .flat_map(|row| characters(row.word()))
                .collect()
        }
        None => listed.iter().map(|label| label.word().to_owned()).collect(),
    }
}
