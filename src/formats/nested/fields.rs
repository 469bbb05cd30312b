//! What the other fields of a record say about its puzzle, going by their names.

use super::numbers::{read_grid, read_notes};
use super::tree::{Node, NodeKind};
use crate::formats::cells;
use crate::formats::error::{Fault, excerpt};
use crate::formats::variants::{self, Variant};
use crate::grid::{Game, Layout};
use crate::text::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Clues,
    Answers,
    Notes,
    Title,
    Solution,
    Other,
}

impl Role {
    pub fn of(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "clues" | "givens" | "puzzle" | "quiz" => Self::Clues,
            "answers" | "state" | "current" | "progress" => Self::Answers,
            "title" | "name" => Self::Title,
            "notes" | "candidates" => Self::Notes,
            name if name == "answer" || name.contains("solution") || name.contains("solved") => {
                Self::Solution
            }
            _ => Self::Other,
        }
    }
}

/// Refuses a record that has the rules of a variant, or names one as its kind.
pub(super) fn check_classic<'a>(record: &Node<'a>) -> Result<(), Fault<'a>> {
    for (name, value) in record.fields() {
        if let Some(variant) = variant_in(name, value) {
            return Err(Fault::new(value.text, variants::refusal(variant)));
        }
        check_classic(value)?;
    }
    Ok(())
}

/// Refuses a grid whose name says that it is not the puzzle's rows.
pub(super) fn check_in_rows<'a>(name: &str, value: &Node<'a>) -> Result<(), Fault<'a>> {
    let others = ["mask", "column", "cols", "boxes", "blocks"];
    if others.iter().any(|word| name.to_lowercase().contains(word)) {
        let cause = text!(read_field_is_not_rows, field = excerpt(name));
        return Err(Fault::new(value.text, cause));
    }
    Ok(())
}

fn variant_in(name: &str, value: &Node) -> Option<Variant> {
    let kinds = [
        "variant",
        "variants",
        "type",
        "kind",
        "mode",
        "rules",
        "constraints",
        "layout",
    ];
    if kinds.contains(&name.to_lowercase().as_str()) {
        let is_x = value
            .string()
            .is_some_and(|kind| kind.eq_ignore_ascii_case("x"));
        return value
            .fields()
            .is_empty()
            .then(|| variants::in_name(if is_x { "diagonal" } else { value.text }))?;
    }
    let is_set = match &value.kind {
        NodeKind::Items(items) => !items.is_empty(),
        NodeKind::Fields(fields) => !fields.is_empty(),
        // As in `"region": "Europe"`.
        NodeKind::Text(text) => text.len() >= 16,
        NodeKind::Atom => value.text.eq_ignore_ascii_case("true") || value.text == "1",
    };
    variants::in_name(name).filter(|_| is_set)
}

/// Adds the title, the shape of the boxes, the answers and the notes that stand beside `clues`.
pub(super) fn complete<'a>(
    game: &mut Game,
    record: &Node<'a>,
    clues: &Node,
) -> Result<(), Fault<'a>> {
    let number = |name| record.field(name)?.number();
    if let (Some(rows), Some(columns)) = (number("box_rows"), number("box_columns")) {
        let layout = Layout::with_boxes(rows, columns)
            .filter(|layout| layout.size() == game.layout().size());
        let cause = || {
            let [rows, columns] = [rows, columns].map(Text::verbatim);
            text!(read_boxes_do_not_fit, size = game.layout(), rows, columns)
        };
        let layout = layout.ok_or_else(|| Fault::new(record.text, cause()))?;
        *game = Game::from_clues(&cells::with_layout(&game.clues(), &layout));
    }
    if let Some(title) = ["title", "name"]
        .into_iter()
        .find_map(|name| record.field(name)?.string())
    {
        game.set_title(title);
    }
    for (name, value) in record
        .fields()
        .iter()
        .filter(|(_, value)| !std::ptr::eq(value.text, clues.text))
    {
        let length = value
            .items()
            .map(<[Node]>::len)
            .or(value.string().map(str::len))
            .unwrap_or_default();
        let size = game.layout().size();
        match Role::of(name) {
            Role::Answers
                if length >= size * size || (length >= size && value.items().is_some()) =>
            {
                let taken = cells::take_board(game, &read_grid(value)?);
                taken.map_err(|cause| Fault::new(value.text, cause))?;
            }
            Role::Notes => take_notes(game, value)?,
            _ => {}
        }
    }
    Ok(())
}

/// Notes are a list for each cell, in rows or not. Anything else by that name is a remark.
fn take_notes<'a>(game: &mut Game, notes: &Node<'a>) -> Result<(), Fault<'a>> {
    let (size, items) = (game.layout().size(), notes.items().unwrap_or_default());
    let lists: Vec<&Node> = if items.len() == size {
        items.iter().filter_map(Node::items).flatten().collect()
    } else {
        items.iter().collect()
    };
    if lists.len() == size * size {
        for (cell, list) in game.layout().cells().zip(lists) {
            game.set_notes(cell, read_notes(list, size)?);
        }
    }
    Ok(())
}
