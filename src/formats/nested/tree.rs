//! A nested value taken apart, whichever syntax it came in.

pub(super) struct Node<'a> {
    pub text: &'a str,
    /// The name of what the value was wrapped in, as in `Some(5)`. Empty if there is none.
    pub wrapper: &'a str,
    pub kind: NodeKind<'a>,
}

pub(super) enum NodeKind<'a> {
    Items(Vec<Node<'a>>),
    Fields(Vec<(String, Node<'a>)>),
    Text(String),
    /// A number, or a word such as `None`.
    Atom,
}

impl<'a> Node<'a> {
    pub fn new(text: &'a str, kind: NodeKind<'a>) -> Self {
        Self {
            text,
            wrapper: "",
            kind,
        }
    }

    /// A list. One that only wraps a value, as `Some(…)` and `Board(…)` do, is looked through.
    pub fn of_items(text: &'a str, mut items: Vec<Self>) -> Self {
        match items.len() {
            // C++ doubles the braces of a `std::array`.
            1 if text.ends_with(')') || (text.ends_with('}') && items[0].items().is_some()) => {
                let mut inner = items.swap_remove(0);
                if inner.wrapper.is_empty() {
                    inner.wrapper = name(text);
                }
                Self {
                    text: if matches!(inner.kind, NodeKind::Items(_)) {
                        text
                    } else {
                        inner.text
                    },
                    ..inner
                }
            }
            _ => Self::new(text, NodeKind::Items(items)),
        }
    }

    pub fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            NodeKind::Items(items) => Some(items),
            _ => None,
        }
    }

    pub fn fields(&self) -> &[(String, Self)] {
        match &self.kind {
            NodeKind::Fields(fields) => fields,
            _ => &[],
        }
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        let found = self
            .fields()
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value)
    }

    pub fn string(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<usize> {
        self.text.parse().ok()
    }
}

/// The name before a value's bracket, as in `Ninefold(…)`. Empty if there is none.
pub(super) fn name(text: &str) -> &str {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.next().unwrap_or_default()
}
