//! A list of puzzles in RON or JSON, read an item at a time. It may be of any length.

use super::ron::{self, skip_filler};
use super::stop::Stop;
use super::tree::Node;
use super::value::{self, is_record};
use super::{array, board, puzzles, tree_cell};
use crate::formats::alphabet::Symbol;
use crate::formats::entry::{Entry, Form, Parsed};
use crate::formats::error::Fault;
use crate::formats::slices::{after, before, head};
use crate::text::text;

/// The items of the list that `text` starts with, if it is one of puzzles and not of rows or cells.
pub(super) fn items_of(text: &str) -> Option<&str> {
    let items = skip_filler(text.strip_prefix('[')?);
    let item = |text| value::parse(ron::extent(text).ok()?).ok();
    let first = || item(items);
    let is_list = if is_record(items) {
        let is_part = |item: &Node| {
            tree_cell::symbol(item) != Symbol::Foreign || board::as_row(item).is_some()
        };
        let second = first()
            .filter(is_part)
            .and_then(|first| item(skip_filler(after(items, first.text))));
        !second.as_ref().is_some_and(is_part)
    } else {
        // A short and sound list of arrays is better read whole, since it may be source code.
        items.starts_with("unreadable")
            || (first().is_some_and(|first| first.text.len() > 80 && puzzles::holds_a_grid(&first))
                && array::parse(text).is_err())
    };
    is_list.then_some(items)
}

pub(in crate::formats) enum Item<'a> {
    Read(Parsed<'a>),
    /// The list has closed before this text.
    End(&'a str),
}

/// An error leaves no way to go on.
pub(in crate::formats) fn next_item(text: &str) -> Result<Item<'_>, Fault<'_>> {
    let start = skip_filler(text);
    if let Some((game, rest)) = ron::read_untouched(start) {
        return Ok(Item::Read(Parsed::one(
            Ok(Entry::new(game, Form::Native)),
            rest,
        )));
    }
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
    match value::extent(start) {
        Ok(item) => Ok(Item::Read(Parsed {
            found: value::read(item),
            rest: after(start, item),
        })),
        Err(limit @ (Stop::TooLong | Stop::TooDeep)) if next_like(start).is_none() => {
            Err(limit.fault(start))
        }
        Err(_) if next_like(start).is_none() && loose_extent(start).is_none() => {
            Err(why_damaged(start))
        }
        Err(_) => Ok(Item::Read(read_damaged(start))),
    }
}

/// Reports a value that does not parse. Reading goes on where its brackets close, or at the next
/// value that starts as it does, whichever comes first.
pub(super) fn read_damaged(start: &str) -> Parsed<'_> {
    let rest = next_like(start).unwrap_or(&start[start.len()..]);
    let room = before(start, rest);
    match loose_extent(room) {
        Some(text) => Parsed {
            found: value::read(text),
            rest: after(start, text),
        },
        None => Parsed::one(Err(why_damaged(room)), rest),
    }
}

/// Where the value that `text` starts with ends, going by little more than its brackets.
pub(super) fn loose_extent(text: &str) -> Option<&str> {
    let bracket = head(text, 100).find(array::is_opening)?;
    let inside = array::parse(&text[bracket..]).ok()?.text;
    Some(&text[..bracket + inside.len()])
}

fn why_damaged(text: &str) -> Fault<'_> {
    value::read(text)
        .into_iter()
        .find_map(Result::err)
        .unwrap_or_else(|| Stop::NoValue.fault(text))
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
