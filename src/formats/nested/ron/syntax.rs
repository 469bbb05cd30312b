//! RON's syntax. It is parsed a level at a time, so that each value stays a slice of the text.

use std::fmt;

use ron::error::SpannedError;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use crate::formats::error::Fault;
use crate::formats::nested::tree::{Node, NodeKind};
use crate::formats::source::WINDOW;
use crate::text::{Text, printable, text};

pub(in crate::formats::nested) fn parse(text: &str) -> Result<Node<'_>, Fault<'_>> {
    // Each level is parsed anew, which would take minutes for a wide window.
    if text.len() > WINDOW {
        let cause = text!(read_ron_too_long, mebibytes = WINDOW >> 20);
        return Err(Fault::new(text, cause));
    }
    deserialize(text).map(take_apart)
}

pub(super) fn deserialize<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault<'a>> {
    ron::from_str(text).map_err(|error| explain(text, &error))
}

pub(super) fn text_of(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

/// Names of structs and kinds of brackets make no difference.
fn take_apart(raw: &RawValue) -> Node<'_> {
    let text = text_of(raw);
    let kind = match ron::from_str(text) {
        Ok(RawShape::Items(items)) => {
            return Node::of_items(text, items.into_iter().map(take_apart).collect());
        }
        Ok(RawShape::Fields(names, values)) => NodeKind::Fields(
            names
                .into_iter()
                .zip(values.into_iter().map(take_apart))
                .collect(),
        ),
        Err(_) if text.starts_with('\'') => {
            ron::from_str(text).map_or(NodeKind::Atom, |c: char| NodeKind::Text(c.into()))
        }
        Err(_) => ron::from_str(text).map_or(NodeKind::Atom, NodeKind::Text),
    };
    Node::new(text, kind)
}

fn explain<'a>(text: &'a str, error: &SpannedError) -> Fault<'a> {
    let (line, column) = (error.span.end.line, error.span.end.col);
    let line = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(text);
    let start = line.char_indices().nth(column.saturating_sub(1));
    let cause = match &error.code {
        ron::Error::Eof => text!(read_ron_cut_short),
        ron::Error::ExpectedStringEnd => text!(read_ron_unclosed_quote),
        code => Text::from_library(printable(&code.to_string())),
    };
    Fault::new(&line[start.map_or(line.len(), |(start, _)| start)..], cause)
}

enum RawShape<'a> {
    Items(Vec<&'a RawValue>),
    Fields(Vec<String>, Vec<&'a RawValue>),
}

impl<'de> Deserialize<'de> for RawShape<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RawShapeVisitor)
    }
}

struct RawShapeVisitor;

impl<'de> Visitor<'de> for RawShapeVisitor {
    type Value = RawShape<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value with others inside it")
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        Ok(RawShape::Items(vec![Deserialize::deserialize(inner)?]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        Ok(RawShape::Items(items.collect::<Result<_, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        while let Some((name, value)) = map.next_entry()? {
            names.push(name);
            values.push(value);
        }
        Ok(RawShape::Fields(names, values))
    }
}
