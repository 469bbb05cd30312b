//! The formats that nest in brackets: RON, JSON, and array literals in source code.
//!
//! Each is parsed into the same tree, in which `puzzles` then looks for puzzles.

pub(crate) mod array;
mod extent;
mod fields;
mod gnome;
pub(crate) mod json;
pub(super) mod list;
mod numbers;
mod puzzles;
pub(crate) mod ron;
mod tree;
mod value;

use self::array::Stop;
pub(super) use self::extent::after_comment;
use self::extent::{Unclosed, is_record};
use super::entry::Parsed;
use super::error::Fault;
use super::slices::{after, before, from, split_line};

pub(super) enum Outcome<'a> {
    Read(Parsed<'a>),
    /// A list of puzzles opens before this text. Its items are read one by one.
    List(&'a str),
    /// There are brackets, but for this reason no puzzle.
    NearMiss(Fault<'a>),
    /// The value goes on past the text that could be seen.
    TooLong(Fault<'a>),
    TooDeep(Fault<'a>),
}

/// Reads the value that starts in the first line of `text`, looking `reach` bytes ahead.
pub(super) fn read(text: &str, reach: usize) -> Option<Outcome<'_>> {
    let (line, _) = split_line(text);
    if !line.contains(array::is_opening) {
        return None;
    }
    let start = from(text, line.trim_start());
    if let Some(items) = list::items_of(start) {
        return Some(Outcome::List(items));
    }
    let as_data = if is_record(start) {
        read_record(start, reach)
    } else {
        read_json_array(start, reach)
    };
    match as_data {
        Some(Outcome::NearMiss(_)) | None => read_literal(text, line, reach).or(as_data),
        outcome => outcome,
    }
}

/// Reads a RON struct or a JSON object.
fn read_record(start: &str, reach: usize) -> Option<Outcome<'_>> {
    // Prose such as "Puzzle (source: the paper)" looks like RON too, so more signs are needed.
    let is_meant = |text: &str| {
        let is_laid_out = split_line(text)
            .0
            .trim_end()
            .ends_with(['(', '[', ',', ')']);
        let numbers = text
            .split(|c: char| !c.is_numeric())
            .filter(|number| !number.is_empty());
        ron::is_named_ours(text)
            || text.starts_with('{')
            || (is_laid_out && numbers.take(16).count() == 16)
    };
    match extent::of_value(start, reach) {
        Ok(text) => {
            let (mut found, rest) = (value::read(text), after(start, text));
            Some(
                match found.pop_if(|last| last.is_err() && !is_meant(text)) {
                    Some(Err(fault)) => Outcome::NearMiss(fault),
                    _ => Outcome::Read(Parsed { found, rest }),
                },
            )
        }
        Err(_) if !is_meant(start) => None,
        Err(Unclosed::Damaged) => Some(Outcome::Read(list::skip_damaged(start))),
        Err(limit @ Unclosed::TooLong) => Some(Outcome::TooLong(limit.fault(start))),
        Err(limit @ Unclosed::TooDeep) => Some(Outcome::TooDeep(limit.fault(start))),
    }
}

fn read_json_array(start: &str, reach: usize) -> Option<Outcome<'_>> {
    let text = start
        .starts_with('[')
        .then(|| extent::of_value(start, reach).ok())??;
    let node = json::parse(text).ok().filter(puzzles::holds_a_grid)?;
    let (found, rest) = (puzzles::read(&node), after(start, text));
    Some(Outcome::Read(Parsed { found, rest }))
}

/// Reads the first array literal that starts in `line` and holds a grid.
fn read_literal<'a>(text: &'a str, line: &'a str, reach: usize) -> Option<Outcome<'a>> {
    /// A declaration has a few brackets before its value.
    const MOST_TRIES: usize = 12;
    let mut near_miss = None;
    for bracket in line.matches(array::is_opening).take(MOST_TRIES) {
        let start = from(text, bracket);
        match array::parse(start, reach) {
            Ok(node) if puzzles::holds_a_grid(&node) => {
                let (found, rest) = (puzzles::read(&node), after(text, node.text));
                return Some(Outcome::Read(Parsed { found, rest }));
            }
            Ok(node) => {
                let starts_line = before(line, bracket).trim().is_empty();
                let is_list = starts_line && node.items().is_some_and(|items| items.len() > 2);
                near_miss =
                    near_miss.or_else(|| is_list.then(|| puzzles::read(&node).pop()?.err())?);
            }
            Err(Stop::NoArray) => {}
            Err(Stop::Damaged(fault, stopped_at)) => {
                let next = list::next_like(start).filter(|next| next.len() > stopped_at.len());
                return Some(Outcome::Read(Parsed::one(
                    Err(fault),
                    next.unwrap_or(stopped_at),
                )));
            }
            Err(Stop::TooLong) => return Some(Outcome::TooLong(Unclosed::TooLong.fault(start))),
            Err(Stop::TooDeep) => return Some(Outcome::TooDeep(Unclosed::TooDeep.fault(start))),
        }
    }
    near_miss.map(Outcome::NearMiss)
}
