//! The formats that are XML. Their root element tells them apart.

mod hodoku;
mod ksudoku;
mod ksudoku_graph;
pub(crate) mod open_sudoku;
mod tags;
mod tree;

use self::tags::Tag;
use super::entry::{Entry, EntryResult, Parsed};
use super::names;
use super::nested::puzzles;
use super::slices::{from, head};
use super::source::WINDOW;

/// A prolog takes no more than this.
const PROLOG: usize = 4096;

#[expect(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub(super) enum XmlDocument<'a> {
    Whole(Parsed<'a>),
    /// Nothing after it is to be read.
    Last(EntryResult<'a>),
    /// Its games follow in this text, and are read one by one.
    OpenSudoku(&'a str),
}

/// `None` unless `text` starts with XML that holds puzzles.
pub(super) fn read(text: &str) -> Option<XmlDocument<'_>> {
    let start = text.trim_start_matches([' ', '\t']);
    let Ok((Tag::Open(root), rest)) = start
        .starts_with('<')
        .then(|| tags::next(head(start, PROLOG)))?
    else {
        return None;
    };
    let has_prolog = start.starts_with("<?xml") || start.starts_with("<!");
    // Otherwise a tag further down could be taken for the root, and the text before it lost.
    (has_prolog || root.source.as_ptr() == start.as_ptr()).then_some(())?;
    let rest = from(text, rest);
    let is_of_puzzles = names::has_word(
        &root.name,
        &[
            "sudoku", "sudokus", "puzzle", "puzzles", "grid", "board", "game",
        ],
    );
    match root.name.as_str() {
        "opensudoku" => Some(XmlDocument::OpenSudoku(rest)),
        "java" => hodoku::read(rest).map(XmlDocument::Last),
        "ksudoku" => Some(match tree::read(root, rest, 0) {
            Ok((save, rest)) => {
                XmlDocument::Whole(Parsed::one(ksudoku::read(&save).map(Entry::record), rest))
            }
            Err(fault) => XmlDocument::Last(Err(fault)),
        }),
        "html" | "svg" | "table" => None,
        _ if has_prolog || is_of_puzzles => {
            // What is too long for a tree is a list, whose items are then found one by one.
            let (node, rest) = tree::read(root, head(rest, WINDOW), 0).ok()?;
            let found = puzzles::holds_a_grid(&node).then(|| puzzles::read_root(&node))?;
            Some(XmlDocument::Whole(Parsed {
                found,
                rest: from(text, rest),
            }))
        }
        _ => None,
    }
}
