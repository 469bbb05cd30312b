//! A value that is too large for one tree. It is cut into pieces, which are read one by one.

use std::collections::VecDeque;

use super::list::Item;
use super::stop::Stop;
use super::tree::{DEEPEST, Node, NodeKind};
use super::{array, json, puzzles, rules, value};
use crate::formats::entry::{EntryResult, Form, Parsed};
use crate::formats::error::Fault;
use crate::formats::names::Role;
use crate::formats::slices::before;
use crate::formats::source::{WIDE_WINDOW, WINDOW};

/// No puzzle is shorter.
const SHORTEST: usize = 16;

/// So many values are looked at, to see whether a list is one of puzzles.
const SAMPLE: usize = 64;

/// The name and the text of each value that is directly inside another.
type Inside<'a> = Vec<(Box<str>, &'a str)>;

/// What is left to read of a large value.
pub(in crate::formats) struct Pieces {
    pieces: VecDeque<Piece>,
    /// How far it is from the last piece to the end of the value.
    tail: usize,
}

/// A piece is kept as offsets and not as a slice, since the reader's window moves on.
struct Piece {
    title: Box<str>,
    /// How many bytes lie between it and the piece before.
    gap: usize,
    length: usize,
}

pub(super) enum Large<'a> {
    /// It was read at once, since little of it is puzzles or its parts belong together.
    Read(Parsed<'a>),
    Pieces(Pieces),
}

/// Takes apart the value that `text` starts with.
pub(super) fn read(text: &str) -> Result<Large<'_>, Fault<'_>> {
    let (whole, inside) = split(text)?;
    let rest = &text[whole.len()..];
    // LibreSudoku's boards and saves refer to each other, so they are read as one tree. Counting
    // the commas makes sure that the tree stays small.
    if inside.iter().any(|(name, _)| &**name == "savedGames") && whole.matches(',').count() < WINDOW
    {
        return Ok(Large::Read(Parsed {
            found: value::read(whole),
            rest,
        }));
    }
    let mut found = Vec::new();
    let small = match gather(inside, 0, &mut found) {
        Ok(small) => small,
        Err(fault) => return Ok(Large::Read(Parsed::one(Err(fault), rest))),
    };
    if let Some(fields) = small {
        let found = puzzles::read_root(&Node::new(whole, NodeKind::Fields(fields)));
        return Ok(Large::Read(Parsed { found, rest }));
    }
    let mut passed = 0;
    let piece = |(title, piece): (Box<str>, &str)| {
        let start = before(whole, piece).len();
        let (gap, length) = (start - passed, piece.len());
        passed = start + length;
        Piece { title, gap, length }
    };
    let pieces = found.into_iter().map(piece).collect();
    Ok(Large::Pieces(Pieces {
        pieces,
        tail: whole.len() - passed,
    }))
}

/// The value that `text` starts with, and what is inside it.
fn split(text: &str) -> Result<(&str, Inside<'_>), Fault<'_>> {
    let mut inside = Vec::new();
    let visit = |name: String, value| {
        // Millions of numbers would take more room as slices than they do as text.
        if inside.len() < WINDOW / SHORTEST || str::len(value) >= SHORTEST {
            inside.push((name.into(), value));
        }
    };
    let whole = match json::extent(text, WIDE_WINDOW) {
        Ok(whole) => json::each_inside(whole, visit).map(|()| whole)?,
        Err(Stop::TooLong) => return Err(Stop::TooLong.fault(text)),
        Err(_) => array::each_inside(text, WIDE_WINDOW, visit).map_err(|stop| {
            let is_json = text.starts_with('{') && value::is_record(text);
            is_json
                .then(|| json::parse(text).err())
                .flatten()
                .unwrap_or_else(|| stop.fault(text))
        })?,
    };
    Ok((whole, inside))
}

/// Adds the pieces that hold puzzles to `found`. If only a few small fields can, it returns those too.
fn gather<'a>(
    inside: Inside<'a>,
    depth: usize,
    found: &mut Inside<'a>,
) -> Result<Option<Vec<(String, Node<'a>)>>, Fault<'a>> {
    let is_list = inside.iter().all(|(name, _)| name.is_empty());
    let holds_a_grid = |text: &str| {
        text.len() > WINDOW || parse(text).is_some_and(|node| puzzles::holds_a_grid(&node))
    };
    if is_list
        && !inside
            .iter()
            .take(SAMPLE)
            .any(|(_, text)| holds_a_grid(text))
    {
        return Ok(Some(Vec::new()));
    }
    let (mut small, mut room) = (Some(Vec::new()).filter(|_| !is_list), WINDOW);
    for (name, text) in inside {
        let is_wanted = !Role::of(&name).is_passed_over();
        if text.len() > WINDOW
            && is_wanted
            && depth < DEEPEST
            && text.starts_with(|c| array::is_opening(c) || char::is_alphabetic(c))
        {
            let earlier = found.len();
            gather(split(text)?.1, depth + 1, found)?;
            small = small.filter(|_| found.len() == earlier);
        } else if is_list {
            found.push((name, text));
        } else if let Some(node) = parse(text) {
            let record = Node::new("", NodeKind::Fields(vec![(name.to_string(), node)]));
            rules::check_classic(&record)?;
            found.extend((is_wanted && puzzles::holds_a_grid(&record)).then_some((name, text)));
            room = room.saturating_sub(text.len());
            small = small.filter(|_| room > 0);
            if let (Some(small), NodeKind::Fields(field)) = (&mut small, record.kind) {
                small.extend(field);
            }
        }
    }
    Ok(small)
}

fn parse(text: &str) -> Option<Node<'_>> {
    let text = Some(text).filter(|text| text.len() <= WINDOW)?;
    value::parse(text).ok().or_else(|| array::parse(text).ok())
}

impl Pieces {
    /// Reads the next piece. `text` starts where the one before it ended.
    pub fn read_next<'a>(&mut self, text: &'a str) -> Item<'a> {
        let Some(Piece { title, gap, length }) = self.pieces.pop_front() else {
            return Item::End(&text[self.tail..]);
        };
        let (piece, rest) = text[gap..].split_at(length);
        let mut found: Vec<EntryResult> = match parse(piece) {
            Some(node) => puzzles::read_root(&node),
            None => vec![Err(Stop::TooLong.fault(piece))],
        };
        for entry in found.iter_mut().flatten() {
            entry.form = Form::Record;
            entry.suggest_title(&title);
        }
        Item::Read(Parsed { found, rest })
    }
}
