//! RON: Ninefold's own files, and the plain grids that people and other programs write.

mod plain;
mod source;
mod version1;
mod write;

pub(crate) use write::write;

use self::source::{Shape, Source};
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
    text.len() <= PUZZLE_LIMIT && Source::of_file(text).is_ok_and(is_ours)
}

/// Reads one puzzle, or a list of Ninefold's own.
pub(super) fn read(text: &str) -> Puzzles<'_> {
    match Source::of_file(text) {
        Ok(file) => Box::new(entries(file).into_iter().map(read_puzzle)),
        Err(error) => Box::new(std::iter::once(Err(error))),
    }
}

fn entries(file: Source<'_>) -> Vec<Source<'_>> {
    if file.text.contains(NAME)
        && let Shape::Items(items) = file.shape()
        && items.iter().any(|item| item.text.starts_with(NAME))
    {
        return items;
    }
    vec![file]
}

fn read_puzzle(source: Source) -> Result<Puzzle, ReadError> {
    if source.text.len() > PUZZLE_LIMIT {
        return Err(source.error("this is more than 1 MiB of RON, too much for one puzzle"));
    }
    let is_ours = is_ours(source);
    match newer_version(source) {
        Some(error) if is_ours => Err(error),
        // Other programs number their versions too, so a plain grid still gets its chance.
        Some(error) => plain::read(source).or(Err(error)),
        None if is_ours => version1::read(source),
        None => plain::read(source),
    }
}

/// The struct's name marks our files. Without it, their required fields do.
fn is_ours(source: Source) -> bool {
    let has = |name| field(source, name).is_some();
    source.text.starts_with(NAME) || ["version", "layout", "clues"].into_iter().all(has)
}

fn newer_version(source: Source) -> Option<ReadError> {
    let field = field(source, "version")?;
    let version: u64 = field.parse().ok()?;
    (version > version1::VERSION).then(|| {
        field.error(format!(
            "this file is from a newer Ninefold (format version {version}; this one reads up to {}). \
             Update Ninefold to open it",
            version1::VERSION
        ))
    })
}

fn field<'a>(source: Source<'a>, name: &str) -> Option<Source<'a>> {
    let Shape::Fields(fields) = source.shape() else {
        return None;
    };
    let mut fields = fields.into_iter();
    fields.find_map(|(key, value)| (key == name).then_some(value))
}
