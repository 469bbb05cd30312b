//! One value of RON or JSON: where it ends, and the puzzles in it.

use super::stop::Stop;
use super::tree::{self, Node, NodeKind};
use super::{array, json, programs, puzzles, ron, setters};
use crate::formats::alphabet::plain_text;
use crate::formats::entry::EntryResult;
use crate::formats::error::Fault;
use crate::formats::names::Role;
use crate::formats::slices::split_line;
use crate::formats::source::WINDOW;

/// What follows the name, if any, and the round bracket that `text` starts with.
pub(super) fn inside_parentheses(text: &str) -> Option<&str> {
    after_name(text).strip_prefix('(').map(ron::skip_filler)
}

fn after_name(text: &str) -> &str {
    let (text, name) = (text.strip_prefix("r#").unwrap_or(text), tree::name(text));
    let rest = &text[name.len()..];
    if name.is_empty() || rest.starts_with(',') {
        rest
    } else {
        ron::skip_filler(rest)
    }
}

/// Whether `text` starts as a RON struct or a JSON object does.
pub(super) fn is_record(text: &str) -> bool {
    if let Some(fields) = text.strip_prefix('{') {
        let key = ron::skip_filler(fields)
            .strip_prefix('"')
            .and_then(|key| split_line(key).0.split_once('"'));
        return key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'));
    }
    inside_parentheses(text)
        .is_some_and(|key| key.starts_with(char::is_alphabetic) && after_name(key).starts_with(':'))
}

/// The value that `text` starts with.
pub(super) fn extent(text: &str) -> Result<&str, Stop<'_>> {
    match text
        .starts_with(['{', '[', '"'])
        .then(|| json::extent(text, WINDOW))
    {
        Some(Ok(value)) => Ok(value),
        Some(Err(Stop::TooLong)) => Err(Stop::TooLong),
        _ => ron::extent(text),
    }
}

pub(super) fn read(text: &str) -> Vec<EntryResult<'_>> {
    let found = read_as_written(text);
    if found.iter().any(Result::is_ok) || text.is_ascii() {
        return found;
    }
    // A web page or a word processor may have put its own spaces and digits in.
    let plain = plain_text(text);
    let retried: Result<Vec<_>, _> = read_as_written(&plain).into_iter().collect();
    retried.map_or(found, |entries| entries.into_iter().map(Ok).collect())
}

/// Reads what a link has unpacked to. `None` unless it is of a program that Ninefold knows.
pub(in crate::formats) fn read_shared(text: &str) -> Option<EntryResult<'_>> {
    let literal = setters::without_shorthand(text);
    let root = json::parse(text)
        .ok()
        .or_else(|| array::parse(&literal).ok())?;
    Some(
        programs::read(&root)?
            .pop()?
            .map_err(|fault| fault.moved_to(text)),
    )
}

fn read_as_written(text: &str) -> Vec<EntryResult<'_>> {
    if ron::is_named_ours(text) {
        return vec![ron::read_ours(text)];
    }
    if ron::starts_with_history(text) {
        return Vec::new();
    }
    match parse(text).map(with_strings_parsed) {
        Ok(node) if ron::has_our_fields(&node) => vec![ron::read_ours(text)],
        // Other programs number their versions too.
        Ok(node)
            if let Some(fault) = ron::newer_version(&node)
                && !puzzles::holds_a_grid(&node) =>
        {
            vec![Err(fault)]
        }
        Ok(node) => puzzles::read_root(&node),
        Err(fault) => vec![Err(fault)],
    }
}

/// Tries JSON, then RON. If both fail, the fault is JSON's for text that starts with `{`.
pub(super) fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    let is_json = text.starts_with('{');
    json::parse(text).or_else(|as_json| {
        ron::parse(text).map_err(|as_ron| if is_json { as_json } else { as_ron })
    })
}

/// eframe's state file, like a browser's storage, keeps each of its values in a string.
fn with_strings_parsed(mut root: Node<'_>) -> Node<'_> {
    if let NodeKind::Fields(fields) = &mut root.kind {
        for (name, value) in fields {
            let inner = value.string().filter(|inner| {
                inner.ends_with([')', ']', '}']) && Role::of(name) != Role::Unrelated
            });
            let inner = inner
                .and_then(|inner| parse(inner).ok())
                .filter(|inner| inner.text.len() > 32);
            if let Some(inner) = inner.map(|inner| inner.moved_to(value.text)) {
                *value = inner;
            }
        }
    }
    root
}
