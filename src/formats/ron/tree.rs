//! A RON value taken apart once, for readers that do not know its structure beforehand.

use super::source::{Shape, Source};

pub(super) struct Node<'a> {
    pub source: Source<'a>,
    /// The name of what the value was wrapped in, as in `Some(5)`. Empty if there is none.
    pub wrapper: &'a str,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    Items(Vec<Node<'a>>),
    Fields(Vec<(String, Node<'a>)>),
    Atom,
}

impl<'a> Node<'a> {
    /// Looks through `Some(…)`, `Board(…)` and the like.
    pub fn of(source: Source<'a>) -> Self {
        let kind = match source.shape() {
            Shape::Items(items) if items.len() == 1 && source.text.ends_with(')') => {
                let inner = Self::of(items[0]);
                let wrapper = match inner.wrapper {
                    "" => source.name(),
                    innermost => innermost,
                };
                return Self { wrapper, ..inner };
            }
            Shape::Items(items) => Kind::Items(items.into_iter().map(Self::of).collect()),
            Shape::Fields(fields) => {
                let field = |(name, value)| (name, Self::of(value));
                Kind::Fields(fields.into_iter().map(field).collect())
            }
            Shape::Atom => Kind::Atom,
        };
        Self {
            source,
            wrapper: "",
            kind,
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::Items(items) => Some(items),
            Kind::Fields(_) | Kind::Atom => None,
        }
    }

    pub fn field(&self, name: &str) -> Option<Source<'a>> {
        let Kind::Fields(fields) = &self.kind else {
            return None;
        };
        let (_, value) = fields.iter().find(|(key, _)| key == name)?;
        Some(value.source)
    }
}
