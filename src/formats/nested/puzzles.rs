//! Finds puzzles in a tree, however their author wrapped them.

use super::fields::{self, Role};
use super::numbers::{flat_cells, is_row, read_grid};
use super::tree::{Node, NodeKind};
use crate::formats::alphabet::Symbol;
use crate::formats::cells::{self, SIZES};
use crate::formats::entry::{Entry, EntryForm, EntryResult};
use crate::formats::error::{Fault, excerpt};
use crate::formats::line;
use crate::text::text;

pub(super) fn read<'a>(node: &Node<'a>) -> Vec<EntryResult<'a>> {
    match &node.kind {
        NodeKind::Fields(_) => read_record(node).unwrap_or_else(|fault| vec![Err(fault)]),
        NodeKind::Items(items) if is_list_of_puzzles(items) => {
            // A tuple has an id or a name beside its puzzle.
            let is_entry = |item: &&Node| !node.text.ends_with(')') || holds_a_grid(item);
            items.iter().filter(is_entry).flat_map(read).collect()
        }
        _ => vec![read_grid(node).map(|clues| Entry::digits(&clues))],
    }
}

fn read_record<'a>(record: &Node<'a>) -> Result<Vec<EntryResult<'a>>, Fault<'a>> {
    fields::check_classic(record)?;
    let mut found = Vec::new();
    let chosen = puzzle_fields(record)?;
    for &(name, value) in &chosen {
        fields::check_in_rows(name, value)?;
        let mut entries = read(value);
        let is_untitled = |entry: &&mut Entry| chosen.len() > 1 && entry.game.title().is_empty();
        for entry in entries.iter_mut().flatten().filter(is_untitled) {
            entry.game.set_title(name);
        }
        found.extend(entries);
    }
    if let [Ok(entry)] = &mut found[..] {
        fields::complete(&mut entry.game, record, chosen[0].1)?;
    }
    for entry in found.iter_mut().flatten() {
        entry.kind = EntryForm::Record;
    }
    Ok(found)
}

/// The field that holds the puzzle, or the fields that each hold one or more.
fn puzzle_fields<'n, 'a>(record: &'n Node<'a>) -> Result<Vec<(&'n str, &'n Node<'a>)>, Fault<'a>> {
    let all = record
        .fields()
        .iter()
        .map(|(name, value)| (name.as_str(), value));
    let with_role = |role| all.clone().filter(move |&(name, _)| Role::of(name) == role);
    let grids = |role| -> Vec<_> {
        with_role(role)
            .filter(|(_, value)| holds_a_grid(value))
            .collect()
    };
    let mut chosen = grids(Role::Clues);
    chosen.extend(grids(Role::Other));
    if chosen.is_empty() {
        // A field that is named as the puzzle is read anyway, so that its fault is reported.
        chosen.extend(
            with_role(Role::Clues).find(|(_, value)| !matches!(value.kind, NodeKind::Atom)),
        );
    }
    for role in [Role::Answers, Role::Solution] {
        if chosen.is_empty() {
            chosen = grids(role);
        }
    }
    let is_solution = |value: &Node| read_grid(value).is_ok_and(|grid| grid.is_full());
    if chosen.iter().any(|(_, value)| !is_solution(value)) {
        chosen.retain(|(_, value)| !is_solution(value));
    }
    // Two layers of one puzzle overlap wholly, or not at all.
    let are_layers = |first: &Node, second: &Node| match (read_grid(first), read_grid(second)) {
        (Ok(first), Ok(second)) if first.size() == second.size() => {
            let is_apart = first.filled().all(|(cell, _)| second.get(cell).is_none());
            is_apart || cells::extends(&first, &second) || cells::extends(&second, &first)
        }
        _ => false,
    };
    match chosen[..] {
        [] => Err(Fault::new(record.text, text!(read_no_grid_field))),
        [(first, layer), (second, value), ..] if are_layers(layer, value) => {
            let (first, second) = (excerpt(first), excerpt(second));
            let cause = text!(read_two_grid_fields, first, second);
            Err(Fault::new(value.text, cause))
        }
        _ => Ok(chosen),
    }
}

/// Whether there is a grid in `node`, even one with a row or a few cells too many or too few.
///
/// A damaged grid must count, or the solution beside it would be opened as the puzzle.
pub(super) fn holds_a_grid(node: &Node) -> bool {
    let items = match &node.kind {
        NodeKind::Fields(fields) => return fields.iter().any(|(_, value)| holds_a_grid(value)),
        NodeKind::Items(items) if is_list_of_puzzles(items) => return true,
        NodeKind::Items(items) => &items[..],
        NodeKind::Text(_) => &[],
        NodeKind::Atom => return false,
    };
    if items.iter().any(is_row) {
        let rows: Vec<Vec<Symbol>> = items.iter().map(flat_cells).collect();
        let width = cells::median(rows.iter().map(Vec::len));
        let sound = rows
            .iter()
            .flatten()
            .filter(|&&cell| cell != Symbol::Foreign)
            .count();
        let is_square = SIZES.contains(&width) || (width > 4 && width == rows.len());
        return is_square && sound * 2 >= width * width && sound * 4 > rows.len() * width * 3;
    }
    let cells = flat_cells(node);
    let fitting = |size| {
        cells
            .iter()
            .filter(|cell| cell.fits(size) || size > 4 && **cell != Symbol::Foreign)
            .count()
    };
    let is_cells = node
        .string()
        .is_none_or(|text| line::resembles(text) || line::read(text).is_ok());
    is_cells
        && SIZES.into_iter().any(|size| {
            let tolerance = if size < 9 { 1 } else { size };
            cells.len().abs_diff(size * size) <= tolerance && fitting(size) + 2 >= cells.len()
        })
}

fn is_list_of_puzzles(items: &[Node]) -> bool {
    // Sixteen lists of 16 are one 16×16, never sixteen 4×4s.
    let may_be_row = |item: &Node| {
        let is_flat =
            item.fields().is_empty() && !item.items().unwrap_or_default().iter().any(is_row);
        is_flat && items.len().abs_diff(16) <= 1 && flat_cells(item).len().abs_diff(16) <= 1
    };
    items
        .iter()
        .any(|item| !may_be_row(item) && holds_a_grid(item))
}
