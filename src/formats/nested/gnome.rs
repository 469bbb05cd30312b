//! GNOME Sudoku's saves: JSON with a list of the cells that are not empty.

use super::numbers;
use super::tree::Node;
use crate::formats::entry::{Entry, Found};
use crate::formats::error::Fault;
use crate::grid::{Cell, Game, Layout};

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

pub(super) fn read<'a>(save: &Node<'a>) -> Found<'a> {
    let mut game = Game::empty(&Layout::default());
    for node in cells(save) {
        let lacking = |what| Fault::new(node.text, format!("this cell has no {what}"));
        let cell =
            position(node, game.layout()).ok_or_else(|| lacking("`position` on a 9×9 board"))?;
        let digit = numbers::read_digit(node.field("value").ok_or_else(|| lacking("`value`"))?, 9)?;
        match node.field("fixed").map(|fixed| fixed.text) {
            Some("true") => game.set_clue(cell, digit),
            Some("false") => game.set_answer(cell, digit),
            _ => return Err(lacking("`fixed`, to tell a clue from an answer")),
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
