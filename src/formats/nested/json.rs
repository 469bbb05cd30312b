//! JSON's syntax, and the object that Ninefold writes.

use std::{fmt, io};

use serde::Serialize;
use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::stop::{Stop, blame_missing_quote};
use super::tree::{DEEPEST, Node, NodeKind};
use crate::formats::cells;
use crate::formats::error::Fault;
use crate::formats::slices::head;
use crate::grid::{Contents, Digit, Game};
use crate::text::{Text, one_line, printable, text};

pub(super) fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    let raw: &RawValue = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
    take_apart(raw.get(), 0)
}

/// The value that `text` starts with. It is sought within `reach` bytes.
pub(super) fn extent(text: &str, reach: usize) -> Result<&str, Stop<'_>> {
    let mut values = serde_json::Deserializer::from_str(head(text, reach)).into_iter::<&RawValue>();
    match values.next().ok_or(Stop::NoValue)? {
        Ok(raw) => Ok(raw.get()),
        Err(error) if error.is_eof() && text.len() > reach => Err(Stop::TooLong),
        Err(_) => Err(Stop::NoValue),
    }
}

fn explain<'a>(text: &'a str, error: &serde_json::Error) -> Fault<'a> {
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
    blame_missing_quote(text, Fault::new(at, cause))
}

/// Parses a level at a time, so that each value stays a slice of the text.
fn take_apart(text: &str, depth: usize) -> Result<Node<'_>, Fault<'_>> {
    let mut inner = Vec::new();
    let kind = match text.bytes().next() {
        _ if depth > DEEPEST => return Err(Stop::TooDeep.fault(text)),
        Some(bracket @ (b'[' | b'{')) => {
            each_inside(text, |name, value| inner.push((name, value)))?;
            let inner = inner
                .into_iter()
                .map(|(name, value)| Ok((name, take_apart(value, depth + 1)?)));
            match bracket {
                b'[' => NodeKind::Items(
                    inner
                        .map(|item| Ok(item?.1))
                        .collect::<Result<_, Fault>>()?,
                ),
                _ => NodeKind::Fields(inner.collect::<Result<_, _>>()?),
            }
        }
        Some(b'"') => {
            NodeKind::Text(serde_json::from_str(text).map_err(|error| explain(text, &error))?)
        }
        _ => NodeKind::Atom,
    };
    Ok(Node::new(text, kind))
}

/// Visits the name and the text of each value in an object or an array.
pub(super) fn each_inside<'a>(
    text: &'a str,
    visit: impl FnMut(String, &'a str),
) -> Result<(), Fault<'a>> {
    let visited = serde_json::Deserializer::from_str(text).deserialize_any(Inside(visit));
    visited.map_err(|error| explain(text, &error))
}

struct Inside<F>(F);

impl<'de, F: FnMut(String, &'de str)> Visitor<'de> for Inside<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.0(String::new(), item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((name, value)) = fields.next_entry::<_, &RawValue>()? {
            self.0(name, value.get());
        }
        Ok(())
    }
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
