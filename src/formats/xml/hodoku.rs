//! The XML in HoDoKu's .hsol files, as Java's `XMLEncoder` writes it.

use super::tags::{self, Tag};
use super::tree;
use crate::formats::cells;
use crate::formats::entry::{Entry, EntryResult};
use crate::formats::error::Fault;
use crate::formats::nested::tree::Node;
use crate::grid::Game;

/// `text` follows the root's opening tag. The objects after the first hold the steps of a solution.
pub(super) fn read(text: &str) -> Option<EntryResult<'_>> {
    let Ok((Tag::Open(object), rest)) = tags::next(text) else {
        return None;
    };
    (object.attribute("class") == Some("sudoku.Sudoku2")).then(|| {
        let (object, _) = tree::read(object, rest, 0)?;
        read_game(&object).map(Entry::record)
    })
}

fn read_game<'a>(object: &Node<'a>) -> Result<Game, Fault<'a>> {
    let [values, fixed, candidates] =
        ["values", "fixed", "cells"].map(|name| property(object, name));
    let board = cells::read_grid(&values, "").map_err(|fault| fault.moved_to(object.text))?;
    let mut game = cells::split_board(&board, |cell| fixed[cell.index(9)] == "true");
    for (cell, bits) in game.layout().cells().zip(candidates) {
        let notes = bits
            .parse()
            .ok()
            .and_then(|bits| cells::notes_of_bits(bits, 9));
        game.set_notes(
            cell,
            notes
                .filter(|_| board.get(cell).is_none())
                .unwrap_or_default(),
        );
    }
    Ok(game)
}

/// An array with a word for each cell. Only those that are not zero or false are written.
fn property<'n>(object: &'n Node, name: &str) -> [&'n str; 81] {
    let mut words = [""; 81];
    for property in object
        .items_in("void")
        .iter()
        .filter(|field| field.word_of("property") == name)
    {
        for item in property.field("array").unwrap_or(property).items_in("void") {
            if let Some(word) = item
                .field("index")
                .and_then(|index| words.get_mut(index.number()?))
            {
                *word = item
                    .any_field(&["int", "short", "boolean"])
                    .map_or("", Node::word);
            }
        }
    }
    words
}
