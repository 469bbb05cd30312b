//! Reads one whole value of RON or JSON, whose brackets are known to match.

use super::tree::Node;
use super::{gnome, json, puzzles, ron};
use crate::formats::alphabet::plain_text;
use crate::formats::entry::EntryResult;
use crate::formats::error::Fault;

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

fn read_as_written(text: &str) -> Vec<EntryResult<'_>> {
    if ron::is_named_ours(text) {
        return vec![ron::read_ours(text)];
    }
    if ron::is_beside_puzzles(text) {
        return Vec::new();
    }
    match parse(text) {
        Ok(node) if ron::has_our_fields(&node) => vec![ron::read_ours(text)],
        Ok(node) if gnome::is_save(&node) => vec![gnome::read(&node)],
        // Other programs number their versions too.
        Ok(node)
            if let Some(fault) = ron::newer_version(&node)
                && !puzzles::holds_a_grid(&node) =>
        {
            vec![Err(fault)]
        }
        Ok(node) => puzzles::read(&node),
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
