//! A nested value taken apart, whichever syntax it came in.

use crate::formats::names::Flag;

/// The most levels in a tree. Real files use eight.
pub(in crate::formats) const DEEPEST: usize = 16;

pub(in crate::formats) struct Node<'a> {
    /// Where it stands in the input.
    pub text: &'a str,
    /// The name before its bracket, as in `Given(5)`. Empty if there is none.
    pub wrapper: Box<str>,
    pub kind: NodeKind<'a>,
}

pub(in crate::formats) enum NodeKind<'a> {
    Items(Vec<Node<'a>>),
    /// Items in round brackets, which need not all be of one kind.
    Tuple(Vec<Node<'a>>),
    Fields(Vec<(String, Node<'a>)>),
    Text(String),
    /// A number, or a word such as `None`.
    Atom,
}

impl<'a> Node<'a> {
    pub fn new(text: &'a str, kind: NodeKind<'a>) -> Self {
        let is_named = matches!(kind, NodeKind::Fields(_) | NodeKind::Tuple(_));
        let wrapper = if is_named { name(text) } else { "" }.into();
        Self {
            text,
            wrapper,
            kind,
        }
    }

    /// A list. One that only wraps a value, as `Some(…)` and `Board(…)` do, is looked through.
    pub fn of_items(text: &'a str, mut items: Vec<Self>) -> Self {
        let is_tuple = text.ends_with(')');
        // C++ doubles the braces of a `std::array`.
        let is_doubled =
            |item: &mut Self| is_tuple || (text.ends_with('}') && item.items().is_some());
        let Some(mut inner) = (items.len() == 1)
            .then(|| items.pop_if(is_doubled))
            .flatten()
        else {
            return Self::new(
                text,
                if is_tuple {
                    NodeKind::Tuple(items)
                } else {
                    NodeKind::Items(items)
                },
            );
        };
        let outer = name(text);
        if matches!(&*inner.wrapper, "" | "Some") || Flag::of(outer).is_some() {
            inner.wrapper = outer.into();
        }
        if inner.items().is_some() {
            inner.text = text;
        }
        inner
    }

    /// The same tree, as if all of it stood at `text`. It was parsed from a decoded copy of that.
    pub fn moved_to(self, text: &str) -> Node<'_> {
        let all = |items: Vec<Self>| items.into_iter().map(|item| item.moved_to(text)).collect();
        let kind = match self.kind {
            NodeKind::Items(items) => NodeKind::Items(all(items)),
            NodeKind::Tuple(items) => NodeKind::Tuple(all(items)),
            NodeKind::Fields(fields) => NodeKind::Fields(
                fields
                    .into_iter()
                    .map(|(name, value)| (name, value.moved_to(text)))
                    .collect(),
            ),
            NodeKind::Text(string) => NodeKind::Text(string),
            NodeKind::Atom => NodeKind::Text(self.text.to_owned()),
        };
        Node {
            text,
            wrapper: self.wrapper,
            kind,
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            NodeKind::Items(items) | NodeKind::Tuple(items) => Some(items),
            _ => None,
        }
    }

    pub fn fields(&self) -> &[(String, Self)] {
        match &self.kind {
            NodeKind::Fields(fields) => fields,
            _ => &[],
        }
    }

    pub fn is_record(&self) -> bool {
        matches!(self.kind, NodeKind::Fields(_))
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        let found = self
            .fields()
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    }

    pub fn any_field(&self, names: &[&str]) -> Option<&Self> {
        names.iter().find_map(|name| self.field(name))
    }

    /// The items of a field. XML makes no list of an element that comes only once.
    pub fn items_in(&self, name: &str) -> &[Self] {
        let field = self.field(name).filter(|field| field.word() != "null");
        field.map_or(&[], |field| {
            field.items().unwrap_or(std::slice::from_ref(field))
        })
    }

    pub fn string(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A number, a word or a string, which XML and YAML do not tell apart. Empty for the rest.
    pub fn word(&self) -> &str {
        match &self.kind {
            NodeKind::Text(text) => text,
            NodeKind::Atom => self.text,
            _ => "",
        }
    }

    /// The word in a field. Empty if there is none.
    pub fn word_of(&self, name: &str) -> &str {
        self.field(name).map_or("", Self::word)
    }

    /// A whole number. Programs that have only floats write it as `4.0`.
    pub fn number(&self) -> Option<usize> {
        let word = self.word().trim();
        word.strip_suffix(".0").unwrap_or(word).parse().ok()
    }

    pub fn boolean(&self) -> Option<bool> {
        match self.word() {
            "true" | "True" | "TRUE" => Some(true),
            "false" | "False" | "FALSE" => Some(false),
            _ => None,
        }
    }
}

/// The name before a value's bracket, as in `Ninefold(…)`. Empty if there is none.
pub(super) fn name(text: &str) -> &str {
    let text = text.strip_prefix("r#").unwrap_or(text);
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.next().unwrap_or_default()
}
