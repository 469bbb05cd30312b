//! GNOME Sudoku's saves: JSON with a list of the cells that are not empty.

use super::numbers;
use super::tree::Node;
use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::Fault;
use crate::grid::{Cell, Game, Layout};
use crate::text::text;

fn cells<'n, 'a>(save: &'n Node<'a>) -> &'n [Node<'a>] {
    save.field("cells")
        .and_then(Node::items)
        .unwrap_or_default()
}

pub(super) fn is_save(node: &Node) -> bool {
    cells(node)
        .iter()
        .any(|cell| cell.field("position").is_some() && cell.field("fixed").is_some())
}

pub(super) fn read<'a>(save: &Node<'a>) -> EntryResult<'a> {
    let mut game = Game::empty(&Layout::default());
    for node in cells(save) {
        let fault = |cause| Fault::new(node.text, cause);
        let cell = position(node, game.layout());
        let cell = cell.ok_or_else(|| fault(text!(read_gnome_no_position)))?;
        let value = node.field("value");
        let value = value.ok_or_else(|| fault(text!(read_gnome_no_value)))?;
        let digit = numbers::read_digit(value, 9)?;
        match node.field("fixed").map(|fixed| fixed.text) {
            Some("true") => game.set_clue(cell, digit),
            Some("false") => game.set_answer(cell, digit),
            _ => return Err(fault(text!(read_gnome_no_fixed))),
        }
        if let Some(earmarks) = node.field("earmarks") {
            game.set_notes(cell, numbers::read_notes(earmarks, 9)?);
        }
    }
    Ok(Entry::record(game))
}

fn position(cell: &Node, layout: &Layout) -> Option<Cell> {
    let [row, column] = cell.field("position")?.items()? else {
        return None;
    };
    layout.cell(row.number()?, column.number()?)
}
