//! JSON's syntax.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::stop::{Stop, blame_missing_quote};
use super::tree::{DEEPEST, Node, NodeKind};
use crate::formats::error::Fault;
use crate::formats::slices::head;
use crate::text::{Text, printable, text};

pub(super) fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    take_apart(deserialize::<&RawValue>(text)?.get(), 0)
}

pub(super) fn deserialize<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault<'a>> {
    serde_json::from_str(text).map_err(|error| explain(text, &error))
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
