//! Pieces of RON that remember where they stand, so that any error can name its place.

use std::fmt;

use ron::error::{Position, SpannedError};
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use crate::formats::error::{Place, ReadError};
use crate::words::{lowercase_first, printable};

/// A list or a struct uses one or two of these, so about 16 levels of brackets fit.
const RECURSION_LIMIT: usize = 40;

/// One RON value, still as text.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub place: Place,
}

/// The outermost structure of a value. Names of structs and kinds of brackets make no difference.
pub(super) enum Shape<'a> {
    /// A list, a tuple or a `Some`.
    Items(Vec<Source<'a>>),
    /// A struct or a map.
    Fields(Vec<(String, Source<'a>)>),
    Atom,
}

impl<'a> Source<'a> {
    /// The value that a whole file holds, once its syntax is known to be sound.
    pub fn of_file(text: &'a str) -> Result<Self, ReadError> {
        let file = Self {
            text,
            place: Place::START,
        };
        Ok(file.value(file.parse()?))
    }

    pub fn parse<T: Deserialize<'a>>(self) -> Result<T, ReadError> {
        let options = ron::Options::default().with_recursion_limit(RECURSION_LIMIT);
        options.from_str(self.text).map_err(|e| self.explain(&e))
    }

    /// Locates a value that was parsed out of this one.
    pub fn value(self, raw: &'a RawValue) -> Self {
        self.part(raw.trim().get_ron())
    }

    /// Locates a slice of this text.
    pub fn part(self, text: &'a str) -> Self {
        let offset = text.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let place = self
            .place
            .after(self.text.get(..offset).unwrap_or_default());
        Self { text, place }
    }

    /// Locates values that were parsed out of this one, in order, in one pass over the text.
    pub fn values(self, raws: impl IntoIterator<Item = &'a RawValue>) -> Vec<Self> {
        let mut rest = self;
        let locate = |raw| {
            let value = rest.value(raw);
            let offset = value.text.as_ptr().addr() - rest.text.as_ptr().addr();
            rest = Self {
                text: &rest.text[offset..],
                ..value
            };
            value
        };
        raws.into_iter().map(locate).collect()
    }

    /// The name before a value's bracket, as in `Ninefold(…)`. Empty if there is none.
    pub fn name(self) -> &'a str {
        let mut words = self.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap_or_default()
    }

    pub fn shape(self) -> Shape<'a> {
        match self.parse() {
            Ok(RawShape::Items(items)) => Shape::Items(self.values(items)),
            Ok(RawShape::Fields(names, values)) => {
                Shape::Fields(names.into_iter().zip(self.values(values)).collect())
            }
            Err(_) => Shape::Atom,
        }
    }

    pub fn error(self, cause: impl fmt::Display) -> ReadError {
        self.place.error(cause)
    }

    fn explain(self, error: &SpannedError) -> ReadError {
        let Position { line, col } = error.span.end;
        let place = Place {
            line: self.place.line + line - 1,
            column: col + if line == 1 { self.place.column - 1 } else { 0 },
        };
        place.error(match &error.code {
            ron::Error::ExceededRecursionLimit => "the brackets are nested too deeply".to_owned(),
            ron::Error::Eof => "the text ends in the middle of the puzzle".to_owned(),
            ron::Error::ExpectedStringEnd => {
                "this quote is never closed; the file may be cut short".to_owned()
            }
            code => lowercase_first(&printable(&code.to_string())),
        })
    }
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
