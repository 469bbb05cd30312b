//! RON: Ninefold's own files, and the plain grids that people and other programs write.

mod plain;
mod source;
mod tree;
mod version1;
mod write;

pub(crate) use write::write;

use self::source::{Shape, Source};
use self::tree::Node;
use super::Puzzles;
use super::error::ReadError;
use crate::grid::Puzzle;

/// The name of the struct in Ninefold's own files.
const NAME: &str = "Ninefold";

/// The most text that one puzzle may take. A 25×25 full of notes takes 17 KiB.
const PUZZLE_LIMIT: usize = 1 << 20;

/// Whether `text` starts as RON does: with a bracket, a comment, an attribute or a struct's name.
pub(super) fn resembles(text: &str) -> bool {
    let text = text.trim_start();
    let after_name = match text.strip_prefix(char::is_alphabetic) {
        Some(rest) => rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_'),
        None => text,
    };
    let starts = ["[", "{", "//", "/*", "#!["];
    after_name.trim_start().starts_with('(') || starts.iter().any(|s| text.starts_with(s))
}

pub(super) fn is_native(text: &str) -> bool {
    text.len() <= PUZZLE_LIMIT && Source::of_file(text).is_ok_and(|file| is_ours(&Node::of(file)))
}

/// Reads one puzzle, or a list of Ninefold's own. The error is for text that is not RON at all.
pub(super) fn read(text: &str) -> Result<Puzzles<'_>, ReadError> {
    let entries = entries(Source::of_file(text)?);
    Ok(Box::new(entries.into_iter().map(read_puzzle)))
}

fn entries(file: Source<'_>) -> Vec<Source<'_>> {
    if file.text.contains(NAME)
        && let Shape::Items(items) = file.shape()
        && items.iter().any(|item| item.name() == NAME)
    {
        return items;
    }
    vec![file]
}

fn read_puzzle(source: Source) -> Result<Puzzle, ReadError> {
    if source.text.len() > PUZZLE_LIMIT {
        return Err(source.error("this is more than 1 MiB of RON, too much for one puzzle"));
    }
    let node = Node::of(source);
    let is_ours = is_ours(&node);
    match newer_version(&node) {
        // Other programs number their versions too.
        Some(error) if is_ours || !plain::holds_a_grid(&node) => Err(error),
        _ if is_ours => version1::read(node.source),
        _ => plain::read(&node),
    }
}

/// The struct's name marks our files. Without it, their required fields do.
fn is_ours(node: &Node) -> bool {
    let has = |name| node.field(name).is_some();
    node.source.name() == NAME || ["version", "layout", "clues"].into_iter().all(has)
}

fn newer_version(node: &Node) -> Option<ReadError> {
    let field = node.field("version")?;
    let version: u64 = field.parse().ok()?;
    (version > version1::VERSION).then(|| {
        field.error(format!(
            "this file is from a newer Ninefold (format version {version}; this one reads up to {}). \
             Update Ninefold to open it",
            version1::VERSION
        ))
    })
}
