//! Finds puzzles in a tree, however their author wrapped them.

use super::cages_and_regions::CagesAndRegions;
use super::tree::{Node, NodeKind};
use super::{board, fields, mask, places, programs, rules};
use crate::formats::entry::{Entry, EntryResult, Form};
use crate::formats::error::{Fault, excerpt};
use crate::formats::layers::{self, Layer};
use crate::formats::masks::Mask;
use crate::formats::names::{self, Role};
use crate::formats::{forum, solo, variants};
use crate::text::text;

/// A longer tuple is a list.
const LONGEST_TUPLE: usize = 4;

type Field<'n, 'a> = (&'n str, &'n Node<'a>);

/// The entries of a whole value, which may be some program's own.
pub(in crate::formats) fn read_root<'a>(root: &Node<'a>) -> Vec<EntryResult<'a>> {
    programs::read(root).unwrap_or_else(|| read(root))
}

fn read<'a>(node: &Node<'a>) -> Vec<EntryResult<'a>> {
    let found = match &node.kind {
        NodeKind::Fields(fields) if places::of(node).is_none() => read_record(
            node,
            fields
                .iter()
                .map(|(name, value)| (name.as_str(), value))
                .collect(),
        ),
        NodeKind::Tuple(items) if items.len() <= LONGEST_TUPLE && is_list_of_puzzles(items) => {
            read_record(node, items.iter().map(|item| ("", item)).collect())
        }
        NodeKind::Items(items) | NodeKind::Tuple(items) if is_list_of_puzzles(items) => {
            // A tuple has an id or a name beside its puzzle.
            let is_entry =
                |item: &&Node| matches!(node.kind, NodeKind::Items(_)) || holds_a_grid(item);
            return items.iter().filter(is_entry).flat_map(read).collect();
        }
        NodeKind::Text(code) if let Some(found) = read_code(code) => {
            return vec![found.map_err(|fault| fault.moved_to(node.text))];
        }
        kind => {
            let form = if matches!(kind, NodeKind::Text(_)) {
                Form::Line
            } else {
                Form::Rows
            };
            return vec![board::read(node).map(|game| Entry::new(game, form))];
        }
    };
    found.unwrap_or_else(|fault| vec![Err(fault)])
}

/// A string that is a variant in a forum's form or Solo's, and nothing else.
fn read_code(string: &str) -> Option<EntryResult<'_>> {
    string.contains([':', '=', '<', '>']).then_some(())?;
    let (code, found) = forum::find(string).or_else(|| solo::find_variant(string))?;
    (code == string.trim()).then_some(found)
}

fn read_record<'n, 'a>(
    record: &'n Node<'a>,
    mut all: Vec<Field<'n, 'a>>,
) -> Result<Vec<EntryResult<'a>>, Fault<'a>> {
    let Some(drawn) = CagesAndRegions::of(record) else {
        rules::check_classic(record)?;
        return read_fields(record, all);
    };
    let sources = drawn.sources();
    rules::check_all_read(record, &sources)?;
    all.retain(|&(_, value)| !sources.iter().any(|&(_, field)| std::ptr::eq(field, value)));
    // A killer may have no clues.
    let has_board = all.iter().any(|&(name, value)| {
        Role::of(name).is_clues() || (!Role::of(name).is_passed_over() && holds_a_grid(value))
    });
    let mut found = if has_board {
        read_fields(record, all)?
    } else {
        Vec::new()
    };
    if found.len() > 1 {
        let (variant, field) = sources[0];
        return Err(Fault::new(field.text, variants::refusal(variant)));
    }
    let game = found.pop().transpose()?.map(|entry| entry.game);
    let mut entry = Entry::record(drawn.put_on(game, record.text)?);
    entry.suggest_title(record.any_field(&["title", "name"]).map_or("", Node::word));
    Ok(vec![Ok(entry)])
}

fn read_fields<'n, 'a>(
    record: &'n Node<'a>,
    mut all: Vec<Field<'n, 'a>>,
) -> Result<Vec<EntryResult<'a>>, Fault<'a>> {
    let has_board = all
        .iter()
        .any(|&(name, value)| mask::marked_by(name, value).is_none() && holds_a_grid(value));
    let mut masks = Vec::new();
    all.retain(|&(name, value)| {
        let is_read = has_board && !matches!(Role::of(name), Role::Unrelated | Role::Notes);
        let marked = is_read.then(|| mask::marked_by(name, value)).flatten();
        let Some(cells) = marked else { return true };
        let at = value.text;
        masks.push(Mask {
            name,
            at,
            marks: cells,
        });
        false
    });

    let (mut layers, mut found) = (Vec::new(), Vec::new());
    let chosen = puzzle_fields(record, &all)?;
    for &(name, value) in &chosen {
        if names::has_word(
            name,
            &["mask", "columns", "column", "cols", "boxes", "blocks"],
        ) {
            return Err(Fault::new(
                value.text,
                text!(read_field_is_not_rows, field = excerpt(name)),
            ));
        }
        let mut entries = read(value);
        match entries.pop_if(|_| !value.items().is_some_and(is_list_of_puzzles)) {
            Some(Ok(entry)) if entries.is_empty() => {
                layers.push(Layer::new(name, value.text, entry));
            }
            Some(Err(fault)) if entries.is_empty() && Role::of(name) == Role::Answers => {
                return Err(fault);
            }
            last => entries.extend(last),
        }
        found.extend(
            entries
                .into_iter()
                .map(|entry| (value.text, name.to_owned(), entry)),
        );
    }
    // Beside a bad puzzle, a full grid is its solution.
    if found.iter().any(|(_, _, entry)| entry.is_err()) {
        layers.retain(|layer| !layer.digits().is_full() && layer.role != Role::Answers);
    }
    for mask in masks {
        mask.apply(&mut layers)?;
    }
    let puzzles = layers::merge(layers)?;
    let are_named = puzzles.len() + usize::from(!found.is_empty()) > 1
        || found.iter().any(|&(at, ..)| at != found[0].0);
    found.extend(
        puzzles
            .into_iter()
            .map(|layer| (layer.at, layer.name, Ok(layer.entry))),
    );
    found.sort_by_key(|(at, ..)| at.as_ptr());
    if let [(_, _, Ok(entry))] = &mut found[..] {
        fields::complete(entry, record)?;
    }
    let finish = |(_, name, found): (_, String, EntryResult<'a>)| {
        found.map(|mut entry| {
            if are_named {
                entry.suggest_title(&name);
            }
            Entry {
                form: Form::Record,
                ..entry
            }
        })
    };
    Ok(found.into_iter().map(finish).collect())
}

/// The fields that hold a puzzle, a part of one, or several.
fn puzzle_fields<'n, 'a>(
    record: &Node<'a>,
    all: &[Field<'n, 'a>],
) -> Result<Vec<Field<'n, 'a>>, Fault<'a>> {
    let those = |test: &dyn Fn(Role, &Node) -> bool| {
        let fields: Vec<Field> = all
            .iter()
            .copied()
            .filter(|&(name, value)| test(Role::of(name), value))
            .collect();
        (!fields.is_empty()).then_some(fields)
    };
    let chosen = those(&|role, value| !role.is_passed_over() && holds_a_grid(value))
        // A field that is named as the puzzle is read anyway, so that its fault is reported.
        .or_else(|| {
            those(&|role, value| {
                role == Role::Clues && (value.word().len() > 12 || value.items().is_some())
            })
        })
        .or_else(|| those(&|role, value| role != Role::Notes && holds_a_grid(value)));
    chosen.ok_or_else(|| Fault::new(record.text, text!(read_no_grid_field)))
}

/// Whether there is a board anywhere in `node`.
pub(in crate::formats) fn holds_a_grid(node: &Node) -> bool {
    match &node.kind {
        NodeKind::Atom => false,
        NodeKind::Text(code) if read_code(code).is_some() => true,
        NodeKind::Fields(fields) => {
            places::of(node).is_some() || fields.iter().any(|(_, value)| holds_a_grid(value))
        }
        _ => node.items().is_some_and(is_list_of_puzzles) || board::is_board(node),
    }
}

fn is_list_of_puzzles(items: &[Node]) -> bool {
    // Sixteen lists of 16 are one 16×16, never sixteen 4×4s.
    let may_be_row = |item: &Node| {
        let row = board::as_row(item).filter(|row| board::rows(row).is_none());
        row.is_some_and(|row| board::flat_symbols(row).len().abs_diff(16) <= 1)
    };
    // Nor is a row of cells that name their places a board.
    let is_placed_row = |item: &Node| {
        item.items().is_some_and(|cells| cells.len() == items.len()) && places::of(item).is_some()
    };
    let is_row =
        |item: &Node| (items.len().abs_diff(16) <= 1 && may_be_row(item)) || is_placed_row(item);
    items.iter().any(|item| !is_row(item) && holds_a_grid(item))
}
