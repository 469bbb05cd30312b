//! RON, and Ninefold's own file.

mod read;
mod syntax;
mod write;

pub(in crate::formats) use read::read_untouched;
pub(in crate::formats) use syntax::after_preamble;
pub(super) use syntax::{extent, parse, skip_filler};
pub(crate) use write::{write, write_in_list, write_layout, write_list};

use super::tree::{self, Node};
use crate::formats::entry::{Entry, EntryResult, Form};
use crate::formats::error::Fault;
use crate::grid::{Game, Layout};
use crate::text::{Text, text};

/// The struct's name marks our files.
pub(super) fn is_named_ours(text: &str) -> bool {
    tree::name(text) == "Ninefold"
}

/// Whether `text` starts with one of the records in which an export of My puzzles keeps histories.
pub(in crate::formats) fn starts_with_history(text: &str) -> bool {
    ["MyPuzzles(", "History(", "Edits("]
        .iter()
        .any(|start| text.starts_with(start))
}

/// A struct with no name is ours if it has our required fields.
pub(super) fn has_our_fields(node: &Node) -> bool {
    let has = |name| node.field(name).is_some();
    !node.text.starts_with('{') && ["version", "layout", "clues"].into_iter().all(has)
}

pub(super) fn read_ours(text: &str) -> EntryResult<'_> {
    let newer = || newer_version(&parse(text).ok()?);
    let unescaped = || read::read_game(&syntax::without_escapes(text)?).ok();
    let game = read::read_game(text).or_else(|fault| unescaped().ok_or(fault));
    let game = game.map_err(|fault| newer().unwrap_or(fault))?;
    Ok(Entry::new(game, Form::Native))
}

/// One puzzle that Ninefold has itself written into another of its files.
pub(crate) fn read_embedded(text: &str) -> Result<Game, Text> {
    let entry = read_ours(text.trim()).map_err(|fault| fault.cause)?;
    Ok(entry.game)
}

/// What [`write_layout`] wrote.
pub(crate) fn read_layout(text: &str) -> Result<Layout, Text> {
    read::read_layout(text).map_err(|fault| fault.cause)
}

/// What a list of puzzles is called, as an attachment to the PDF that shows them. Once pages are added or
/// taken out, it no longer fits.
pub(crate) fn attachment_name(pages: usize) -> String {
    format!("ninefold-{pages}-page.ron")
}

pub(super) fn newer_version<'a>(node: &Node<'a>) -> Option<Fault<'a>> {
    let field = node
        .field("version")
        .filter(|_| !node.text.starts_with('{'))?;
    let (version, known) = (field.text.parse::<u64>().ok()?, read::LATEST_VERSION);
    (version > known).then(|| {
        let cause = text!(read_newer_version, version = Text::verbatim(version), known);
        Fault::new(field.text, cause)
    })
}
