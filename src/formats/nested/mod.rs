//! The formats that nest: RON, JSON, YAML, and array literals in source code.
//!
//! Each is parsed into the same tree, as XML is too, in which `puzzles` then looks for puzzles.

// From text to a tree.
pub(crate) mod array;
mod json;
mod large;
pub(super) mod list;
pub(crate) mod ron;
mod stop;
pub(super) mod tree;
mod value;
pub(super) mod yaml;

// From a tree to puzzles.
mod board;
mod cages_and_regions;
mod fields;
mod mask;
mod notes;
mod places;
mod programs;
pub(super) mod puzzles;
mod rules;
mod setters;
mod tree_cell;

// Ninefold's own JSON, and the parts that it shares with its RON.
pub(crate) mod own_json;
mod own_setter;
mod own_variant;

use self::large::Large;
pub(super) use self::large::Pieces;
pub(super) use self::ron::after_preamble;
use self::stop::Stop;
use self::tree::Node;
pub(super) use self::value::read_shared;
use super::entry::{Entry, EntryResult, Form, Parsed};
use super::error::Fault;
use super::masks::MarkedCells;
use super::names::{Flag, Owner};
use super::slices::{after, before, from, head, split_line};
use super::source::WIDE_WINDOW;
use crate::grid::{Digit, Game, Grid, Layout};

pub(super) enum Outcome<'a> {
    Read(Parsed<'a>),
    /// A list of puzzles opens before this text. Its items are read one by one.
    List(&'a str),
    /// This text starts with a large value.
    Large(Pieces, &'a str),
    /// There are brackets, but for this reason no puzzle.
    NearMiss(Fault<'a>),
    /// The value goes on past the text that could be seen.
    TooLong(Fault<'a>),
    TooDeep(Fault<'a>),
}

/// Reads the value that starts in the first line of `text`, looking `reach` bytes ahead.
pub(super) fn read(text: &str, reach: usize) -> Option<Outcome<'_>> {
    let (line, _) = split_line(text);
    let start = from(text, line.trim_start());
    if !line.contains(array::is_opening) && !ron::is_named_ours(start) {
        return None;
    }
    if let Some(items) = list::items_of(start) {
        return Some(Outcome::List(items));
    }
    let as_data = if value::is_record(start) {
        read_record(start, reach)
    } else {
        read_tuple(start)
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
        let numbers = head(text, 1 << 14)
            .split(|c: char| !c.is_numeric())
            .filter(|number| !number.is_empty());
        ron::is_named_ours(text)
            || text.starts_with('{')
            || (is_laid_out && numbers.take(16).count() == 16)
    };
    let closed_line = Some(split_line(start).0)
        .filter(|line| line.matches('(').count() <= line.matches(')').count());
    match value::extent(start) {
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
        Err(Stop::NoValue)
            if !is_meant(list::loose_extent(start).or(closed_line).unwrap_or(start)) =>
        {
            None
        }
        Err(Stop::TooLong) => Some(read_large(start, reach)),
        Err(Stop::TooDeep) => Some(Outcome::TooDeep(Stop::TooDeep.fault(start))),
        Err(_) => Some(Outcome::Read(list::read_damaged(start))),
    }
}

/// Reads a RON tuple, which has no names to tell it from prose.
fn read_tuple(start: &str) -> Option<Outcome<'_>> {
    // R's calls are valid RON too, but mean more.
    value::inside_parentheses(start).filter(|_| !start.starts_with(char::is_lowercase))?;
    let text = ron::extent(start).ok()?;
    let node = ron::parse(text).ok().filter(puzzles::holds_a_grid)?;
    Some(Outcome::Read(Parsed {
        found: puzzles::read_root(&node),
        rest: after(start, text),
    }))
}

fn read_large(start: &str, reach: usize) -> Outcome<'_> {
    if reach < WIDE_WINDOW {
        return Outcome::TooLong(Stop::TooLong.fault(start));
    }
    match large::read(start) {
        Ok(Large::Read(parsed)) => Outcome::Read(parsed),
        Ok(Large::Pieces(pieces)) => Outcome::Large(pieces, start),
        Err(fault) => Outcome::TooLong(fault),
    }
}

/// Reads the first array literal that starts in `line` and holds a grid.
fn read_literal<'a>(text: &'a str, line: &'a str, reach: usize) -> Option<Outcome<'a>> {
    /// A declaration has a few brackets before its value.
    const MOST_TRIES: usize = 12;
    let mut near_miss = None;
    for bracket in line.matches(array::is_opening).take(MOST_TRIES) {
        let (lead, start) = (before(line, bracket), from(text, bracket));
        match array::parse(start) {
            Ok(node) if let Some(found) = read_declared(lead, &node) => {
                return Some(Outcome::Read(Parsed {
                    found,
                    rest: after(text, node.text),
                }));
            }
            Ok(node) => {
                let is_list =
                    lead.trim().is_empty() && node.items().is_some_and(|items| items.len() > 2);
                near_miss = near_miss
                    .or_else(|| is_list.then(|| puzzles::read_root(&node).pop()?.err())?);
            }
            Err(Stop::NoValue) => {}
            Err(Stop::Damaged(fault, stopped_at)) => {
                let next = list::next_like(start).filter(|next| next.len() > stopped_at.len());
                return Some(Outcome::Read(Parsed::one(
                    Err(fault),
                    next.unwrap_or(stopped_at),
                )));
            }
            Err(Stop::TooLong) => return Some(read_large(start, reach)),
            Err(Stop::TooDeep) => return Some(Outcome::TooDeep(Stop::TooDeep.fault(start))),
        }
    }
    near_miss.map(Outcome::NearMiss)
}

/// Reads a literal in the light of the code that leads up to it.
fn read_declared<'a>(lead: &str, literal: &Node<'a>) -> Option<Vec<EntryResult<'a>>> {
    if !puzzles::holds_a_grid(literal) {
        return Some(vec![Ok(as_mask(lead, literal)?)]);
    }
    let mut found = puzzles::read_root(literal);
    if let [Ok(entry)] = &mut found[..]
        && is_by_columns(lead, literal.text)
    {
        let clues = entry.game.clues();
        *entry = Entry::rows(&Grid::from_fn(clues.layout(), |cell| {
            clues.digit_at(cell.column(), cell.row())
        }));
    }
    Some(found)
}

/// A literal of flags, as the mask for the grid that was declared before it.
fn as_mask(lead: &str, literal: &Node) -> Option<Entry> {
    let (MarkedCells::Flags(flags), flag) = (mask::marked_by("", literal)?, Flag::of(lead)?) else {
        return None;
    };
    let layout = Layout::of_size(flags.len().isqrt()).next()?;
    let is_clue = |index: usize| flag.owner(flags[index]) == Owner::Setter;
    let ones = Grid::from_fn(&layout, |cell| {
        Digit::new(is_clue(cell.index(layout.size())).into())
    });
    Some(Entry::new(Game::from_clues(&ones), Form::Mask))
}

/// R fills a matrix column by column, unless it is told otherwise or turns it over with `t`.
fn is_by_columns(lead: &str, literal: &str) -> bool {
    if !["matrix", "cbind", "structure", "t"]
        .iter()
        .any(|name| lead.ends_with(name))
    {
        return false;
    }
    let code: String = lead
        .chars()
        .chain(literal.chars())
        .filter(|c| !c.is_whitespace())
        .collect();
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    let is_filled_by_columns = has(&["cbind(", "structure(c("])
        || (has(&["matrix(c(", "matrix(data=c("]) && !has(&["byrow=T", ",TRUE)"]));
    is_filled_by_columns
        != (lead.ends_with('t') && has(&["t(matrix(", "t(cbind("]) && !lead.ends_with("print"))
}
