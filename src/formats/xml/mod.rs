//! The formats that are XML. Their root element tells them apart.

mod ksudoku;
pub(crate) mod open_sudoku;
mod tags;

use self::tags::Tag;
use super::entry::Parsed;
use super::slices::head;

/// A prolog takes no more than this.
const PROLOG: usize = 4096;

pub(super) enum XmlDocument<'a> {
    Whole(Parsed<'a>),
    /// Its games follow in this text, and are read one by one.
    OpenSudoku(&'a str),
}

/// `None` unless `text` starts with XML of a kind that holds puzzles.
pub(super) fn read(text: &str) -> Option<XmlDocument<'_>> {
    let start = text.trim_start_matches([' ', '\t']);
    let is_prolog = ["<?xml", "<!", "<opensudoku", "<ksudoku"]
        .iter()
        .any(|lead| start.starts_with(lead));
    let Ok((Tag::Open(root), rest)) = is_prolog.then(|| tags::next(head(start, PROLOG)))? else {
        return None;
    };
    let rest = super::slices::from(text, rest);
    match root.name.as_str() {
        "opensudoku" => Some(XmlDocument::OpenSudoku(rest)),
        "ksudoku" => Some(XmlDocument::Whole(ksudoku::read(rest))),
        _ => None,
    }
}
