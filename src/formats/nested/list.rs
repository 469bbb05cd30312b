//! A list of puzzles in RON or JSON, read an item at a time. It may be of any length.

use super::extent::{self, Unclosed, is_record, skip_filler};
use super::{array, json, puzzles, value};
use crate::formats::entry::Parsed;
use crate::formats::error::Fault;
use crate::formats::slices::{after, before};
use crate::formats::source::{WIDE_WINDOW, WINDOW};
use crate::text::text;

/// The items of the list that `text` starts with, if it is one of puzzles and not of rows.
pub(super) fn items_of(text: &str) -> Option<&str> {
    let items = skip_filler(text.strip_prefix('[')?);
    // A short and sound list of arrays is better read whole, since it may be source code.
    let is_of_grids = || {
        let first = extent::of_value(items, WINDOW)
            .ok()
            .and_then(|first| json::parse(first).ok());
        first.is_some_and(|first| first.text.len() > 80 && puzzles::holds_a_grid(&first))
            && extent::of_value(text, WINDOW).is_err()
    };
    (is_record(items) || items.starts_with("unreadable") || is_of_grids()).then_some(items)
}

pub(in crate::formats) enum Item<'a> {
    Read(Parsed<'a>),
    /// The list has closed before this text.
    End(&'a str),
}

/// An error leaves no way to go on.
pub(in crate::formats) fn next_item(text: &str) -> Result<Item<'_>, Fault<'_>> {
    let start = skip_filler(text);
    if let Some(rest) = start.strip_prefix(']') {
        return Ok(Item::End(rest));
    }
    if text.is_empty() {
        return Err(Fault::new(text, text!(read_unclosed_list)));
    }
    // After much filler, the window no longer has room for an item.
    if start.is_empty() || before(text, start).len() > 4096 {
        return Ok(Item::Read(Parsed::nothing(start)));
    }
    match extent::of_value(start, WINDOW - 4096) {
        Ok(item) => Ok(Item::Read(Parsed {
            found: value::read(item),
            rest: after(start, item),
        })),
        Err(_) if next_like(start).is_some() => Ok(Item::Read(skip_damaged(start))),
        Err(Unclosed::Damaged) => Err(why_damaged(start)),
        Err(limit) => Err(limit.fault(start)),
    }
}

/// Reports a value whose brackets do not match, and skips to the next that starts as it does.
pub(super) fn skip_damaged(start: &str) -> Parsed<'_> {
    let rest = next_like(start).unwrap_or(&start[start.len()..]);
    Parsed::one(Err(why_damaged(before(start, rest))), rest)
}

fn why_damaged(text: &str) -> Fault<'_> {
    let unclosed = extent::of_value(text, WIDE_WINDOW)
        .err()
        .unwrap_or(Unclosed::Damaged);
    let detail = matches!(unclosed, Unclosed::Damaged).then(|| value::parse(text).err());
    detail.flatten().unwrap_or_else(|| unclosed.fault(text))
}

/// The next value with the same name, the same first field, or the same run of brackets.
pub(super) fn next_like(start: &str) -> Option<&str> {
    let length = if start.starts_with(char::is_alphabetic) {
        start.find('(')? + 1
    } else if is_record(start) {
        start.find(':')? + 1
    } else {
        let end = start.find(|c: char| !array::is_opening(c) && !c.is_whitespace())?;
        (start[..end].matches(array::is_opening).count() > 1).then_some(end)?
    };
    let (opening, rest) = start.split_at(length);
    rest.find(opening).map(|next| &rest[next..])
}
