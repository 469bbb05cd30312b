//! JSON's syntax, and the object that Ninefold writes.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use serde_json::value::RawValue;

use super::extent::DEEPEST;
use super::tree::{Node, NodeKind};
use crate::formats::cells;
use crate::formats::error::Fault;
use crate::grid::{Contents, Digit, Game};
use crate::text::{Text, one_line, printable, text};

pub(super) fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    let raw = serde_json::from_str(text).and_then(|raw| take_apart(raw, 0));
    raw.map_err(|error| {
        let line = text
            .lines()
            .nth(error.line().saturating_sub(1))
            .unwrap_or(text);
        let at = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        let message = printable(&error.to_string());
        let cause = match message.split(" at line ").next() {
            Some(detail) if !error.is_eof() => {
                text!(read_json_damaged, detail = Text::verbatim(detail))
            }
            _ => text!(read_json_cut_short),
        };
        Fault::new(at, cause)
    })
}

/// Parses a level at a time, so that each value stays a slice of the text.
fn take_apart(raw: &RawValue, depth: usize) -> serde_json::Result<Node<'_>> {
    let (text, take_apart) = (raw.get(), |inner| take_apart(inner, depth + 1));
    let kind = match text.bytes().next() {
        _ if depth > DEEPEST => NodeKind::Atom,
        Some(b'[') => {
            let items = serde_json::from_str::<Vec<&RawValue>>(text)?.into_iter();
            NodeKind::Items(items.map(take_apart).collect::<Result<_, _>>()?)
        }
        Some(b'{') => {
            let fields = serde_json::from_str::<BTreeMap<String, &RawValue>>(text)?.into_iter();
            let fields = fields.map(|(name, value)| Ok((name, take_apart(value)?)));
            let mut fields: Vec<_> = fields.collect::<serde_json::Result<_>>()?;
            fields.sort_by_key(|(_, value)| value.text.as_ptr().addr());
            NodeKind::Fields(fields)
        }
        Some(b'"') => NodeKind::Text(serde_json::from_str(text)?),
        _ => NodeKind::Atom,
    };
    Ok(Node::new(text, kind))
}

#[derive(Serialize)]
struct Object {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    box_rows: usize,
    box_columns: usize,
    clues: Vec<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<Vec<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<Vec<Vec<usize>>>>,
}

/// One object on one line, with 0 for an empty cell.
pub(crate) fn write(game: &Game) -> io::Result<String> {
    fn layer<T>(game: &Game, value: impl Fn(Contents) -> T) -> Vec<Vec<T>> {
        let rows = cells::rows(game.layout());
        rows.map(|row| row.map(|cell| value(game.at(cell))).collect())
            .collect()
    }
    let number = |digit: Option<Digit>| digit.map_or(0, Digit::value);
    let (box_rows, box_columns) = game.layout().box_shape();
    let object = Object {
        title: one_line(game.title()),
        box_rows,
        box_columns,
        clues: layer(game, |contents| number(contents.clue)),
        answers: game
            .answer_order()
            .first()
            .map(|_| layer(game, |contents| number(contents.answer))),
        notes: game.has_notes().then(|| {
            layer(game, |contents| {
                contents.notes.iter().map(Digit::value).collect()
            })
        }),
    };
    Ok(serde_json::to_string(&object)?)
}
