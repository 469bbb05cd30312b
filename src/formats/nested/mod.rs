//! The formats that nest in brackets: RON, JSON, and array literals in source code.
//!
//! Each is parsed into the same tree, in which `plain` then looks for puzzles.

pub(crate) mod array;
mod extent;
mod fields;
mod gnome;
pub(crate) mod json;
mod numbers;
mod plain;
pub(crate) mod ron;
mod tree;

use self::extent::{Unclosed, is_record, skip_filler};
use self::tree::Node;
use super::alphabet::plain_text;
use super::entry::{Found, Reading};
use super::error::Fault;
use super::slices::{after, before, below, from, split_line};
use super::variants;

pub(super) enum Outcome<'a> {
    Read(Reading<'a>),
    /// A list of puzzles opens before this text. Its items are read one by one.
    List(&'a str),
    /// There are brackets, but for this reason no puzzle.
    NearMiss(Fault<'a>),
    /// A limit is passed, and reading ends.
    Refused(Fault<'a>),
}

/// Reads the value that starts in the first line of `text`, if one does.
pub(super) fn read(text: &str) -> Option<Outcome<'_>> {
    let (line, _) = split_line(text);
    let start = from(text, line.trim_start());
    if let Some(items) = start.strip_prefix('[').map(skip_filler)
        && (is_record(items) || items.starts_with("unreadable"))
    {
        return Some(Outcome::List(items));
    }
    if !line.contains(array::is_opening) {
        return None;
    }
    let record = (is_record(start) || start.starts_with('['))
        .then(|| read_value(start))
        .flatten();
    match record {
        Some(Outcome::NearMiss(_)) | None => read_literal(text, line).or(record),
        outcome => outcome,
    }
}

/// Reads RON or JSON.
fn read_value(start: &str) -> Option<Outcome<'_>> {
    let is_record = is_record(start);
    let value = match extent::of_value(start) {
        Ok(value) => value,
        Err(Unclosed::TooLong { items: Some(items) })
            if items.starts_with(['[', '(', '{', '"']) || self::is_record(items) =>
        {
            let variant = variants::in_name(before(start, items));
            return Some(variant.map_or(Outcome::List(items), |v| {
                Outcome::Refused(Fault::new(start, variants::refusal(v)))
            }));
        }
        Err(Unclosed::Damaged) if is_record => {
            let reading = read_damaged(start);
            let is_meant = ron::is_named_ours(start)
                || start.starts_with('{')
                || has_many_digits(before(start, reading.rest))
                    && split_line(start).0.trim_end().ends_with(['(', '[', ',']);
            return is_meant.then_some(Outcome::Read(reading));
        }
        Err(Unclosed::Damaged) => return None,
        Err(limit) => return Some(Outcome::Refused(limit.fault(start))),
    };
    let rest = after(start, value);
    if !is_record {
        let node = json::parse(value).ok().filter(plain::holds_a_grid)?;
        return Some(Outcome::Read(Reading {
            found: plain::read(&node),
            rest,
        }));
    }
    let mut found = read_item(value);
    // "Puzzle (source: the paper)" is a record too.
    let is_meant = ron::is_named_ours(value) || value.starts_with('{') || has_many_digits(value);
    Some(match found.pop_if(|only| !is_meant && only.is_err()) {
        Some(Err(fault)) => Outcome::NearMiss(fault),
        _ => Outcome::Read(Reading { found, rest }),
    })
}

fn has_many_digits(text: &str) -> bool {
    text.split(|c: char| !c.is_numeric())
        .filter(|number| !number.is_empty())
        .nth(15)
        .is_some()
}

/// Reports a record whose brackets do not match, and skips to the next that starts as it does.
fn read_damaged(start: &str) -> Reading<'_> {
    let opening = &start[..start
        .find(array::is_opening)
        .map_or(0, |bracket| bracket + 1)];
    let mut lines = below(start, start).lines();
    let next = lines.find(|line| {
        line.trim_start().starts_with(opening) && line.len() - line.trim_start().len() <= 4
    });
    let rest = next.map_or(&start[start.len()..], |line| from(start, line));
    let damaged = before(start, rest);
    let fault = parse(damaged).err();
    Reading::one(
        Err(fault.unwrap_or_else(|| Fault::new(start, "this bracket is never closed"))),
        rest,
    )
}

/// Reads the next item of a list. `None` at its closing bracket, which `text` then starts with.
pub(super) fn read_list_item(text: &str) -> Option<Reading<'_>> {
    let start = skip_filler(text);
    if start.starts_with(']') {
        return None;
    }
    if start.is_empty() {
        return Some(Reading::nothing(start));
    }
    Some(match extent::of_value(start) {
        Ok(item) => Reading {
            found: read_item(item),
            rest: after(start, item),
        },
        Err(_) => read_damaged(start),
    })
}

/// The text after the bracket that [`read_list_item`] stopped at.
pub(super) fn after_list(text: &str) -> &str {
    skip_filler(text).get(1..).unwrap_or_default()
}

fn read_item(text: &str) -> Vec<Found<'_>> {
    let found = read_as_written(text);
    if found.iter().any(Result::is_ok) || text.is_ascii() {
        return found;
    }
    // A web page or a word processor may have put its own spaces and digits in.
    let plain = plain_text(text);
    let retried: Result<Vec<_>, _> = read_as_written(&plain).into_iter().collect();
    retried.map_or(found, |entries| entries.into_iter().map(Ok).collect())
}

fn read_as_written(text: &str) -> Vec<Found<'_>> {
    if ron::is_named_ours(text) {
        return vec![ron::read_ours(text)];
    }
    match parse(text) {
        Ok(node) if ron::has_our_fields(&node) => vec![ron::read_ours(text)],
        Ok(node) if gnome::is_save(&node) => vec![gnome::read(&node)],
        // Other programs number their versions too.
        Ok(node)
            if !plain::holds_a_grid(&node)
                && let Some(fault) = ron::newer_version(&node) =>
        {
            vec![Err(fault)]
        }
        Ok(node) => plain::read(&node),
        Err(fault) => vec![Err(fault)],
    }
}

/// The complaint is JSON's for what starts as JSON does.
fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    json::parse(text).or_else(|as_json| {
        ron::parse(text).map_err(|as_ron| {
            if text.starts_with('{') {
                as_json
            } else {
                as_ron
            }
        })
    })
}

/// Reads the first array literal that starts in `line` and holds a grid.
fn read_literal<'a>(text: &'a str, line: &'a str) -> Option<Outcome<'a>> {
    /// A declaration has a few brackets before its value.
    const MOST_TRIES: usize = 12;
    let mut near_miss = None;
    for bracket in line.matches(array::is_opening).take(MOST_TRIES) {
        match array::parse(from(text, bracket)) {
            Ok(node) if plain::holds_a_grid(&node) => {
                let (found, rest) = (plain::read(&node), after(text, node.text));
                return Some(Outcome::Read(Reading { found, rest }));
            }
            Ok(node)
                if node.items().is_some_and(|items| items.len() > 2)
                    && line.trim_start().starts_with(bracket) =>
            {
                near_miss = near_miss.or_else(|| plain::read(&node).pop()?.err());
            }
            Err(array::Stop::Broken {
                fault,
                digits: 12..,
                rest,
            }) => return Some(Outcome::Read(Reading::one(Err(fault), rest))),
            Err(array::Stop::Limit(fault)) => return Some(Outcome::Refused(fault)),
            _ => {}
        }
    }
    near_miss.map(Outcome::NearMiss)
}
