//! A text as data: which message, with which arguments.

use std::fmt::Display;

use super::text;
use crate::basics::{Cell, Digit};

/// A message's id, and the names of its arguments.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    pub id: &'static str,
    /// The place of its file in the catalog's list.
    pub file: usize,
    pub names: &'static [&'static str],
}

/// Something for a person to read, in no language yet. `Display` puts it into words.
///
/// A string does not convert to one by itself, so that no sentence slips past the Fluent files.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Text {
    /// The arguments are in the order of the message's names.
    Message(&'static Message, Vec<Self>),
    /// It is written with its thousands marked, and can choose a plural form.
    Number(u64),
    /// Chooses one of a message's variants, as `row` does in `[row] …`.
    Variant(&'static str),
    Cell(Cell),
    /// It is written in the thread's style of digits.
    Digit(Digit),
    /// The same in every language: a title, a file's name or a key.
    Verbatim(String),
    /// The parts, with this punctuation between them.
    Joined(&'static str, Vec<Self>),
}

impl Text {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    pub fn verbatim(value: impl Display) -> Self {
        Self::Verbatim(value.to_string())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Verbatim(text) if text.is_empty())
    }

    pub fn names_a_cell(&self) -> bool {
        match self {
            Self::Cell(_) => true,
            Self::Message(_, parts) | Self::Joined(_, parts) => {
                parts.iter().any(Self::names_a_cell)
            }
            Self::Number(_) | Self::Variant(_) | Self::Digit(_) | Self::Verbatim(_) => false,
        }
    }

    /// Leaves out the parts that are empty.
    pub fn joined(
        separator: &'static str,
        parts: impl IntoIterator<Item = impl Into<Self>>,
    ) -> Self {
        Self::join(separator, parts.into_iter().map(Into::into).collect())
    }

    fn join(separator: &'static str, mut parts: Vec<Self>) -> Self {
        parts.retain(|part| !part.is_empty());
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self::Joined(separator, parts),
        }
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(" ", sentences)
    }

    /// Clauses of one sentence, with a semicolon between them.
    pub fn clauses(clauses: impl IntoIterator<Item = Self>) -> Self {
        let clauses = clauses.into_iter().filter(|clause| !clause.is_empty());
        clauses
            .reduce(|rest, last| text!(list_of_clauses, rest, last))
            .unwrap_or_default()
    }

    /// "r1c1", "r1c1 and r1c2", "r1c1, r1c2 and r1c3".
    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items = items.into_iter().map(Into::into).collect();
        Self::list(items, |rest, last| text!(list_and, rest, last))
    }

    /// "4", "4 or 5", "4, 5 or 6".
    pub fn one_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items = items.into_iter().map(Into::into).collect();
        Self::list(items, |rest, last| text!(list_or, rest, last))
    }

    fn list(mut items: Vec<Self>, conjunction: fn(Self, Self) -> Self) -> Self {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        conjunction(Self::join(", ", items), last)
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

/// For a message that chooses between `[true]` and `*[false]`.
impl From<bool> for Text {
    fn from(holds: bool) -> Self {
        Self::Variant(if holds { "true" } else { "false" })
    }
}

/// An argument that has to be a number, such as one that chooses a plural form.
pub(crate) struct Count(u64);

impl From<Count> for Text {
    fn from(count: Count) -> Self {
        Self::Number(count.0)
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Count {
            fn from(number: $kind) -> Self {
                Self(number.try_into().unwrap_or(u64::MAX))
            }
        }

        impl From<$kind> for Text {
            fn from(number: $kind) -> Self {
                Count::from(number).into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize);
