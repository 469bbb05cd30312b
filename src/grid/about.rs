//! What a setter's file tells of its puzzle, besides the clues and the rules.

use std::sync::Arc;

use super::digit_grid::Grid;

/// The setter's name and text, and the published solution. Clones share the data, and a puzzle that
/// has none pays only for an empty pointer.
#[derive(Clone, Debug, Default)]
pub(crate) struct About(Option<Arc<Parts>>);

#[derive(Clone, Debug, Default)]
struct Parts {
    setter: String,
    text: String,
    published: Option<Published>,
}

/// What holds only for as long as the clues and the rules are those of the file.
#[derive(Clone, Debug)]
pub(crate) struct Published {
    pub clues: Grid,
    /// It is full, and may break the rules as they were read.
    pub solution: Option<Grid>,
    /// The file has shapes or colours that no rule of ours accounts for.
    pub has_unread_drawings: bool,
}

impl About {
    /// In characters.
    pub const NAME_LIMIT: usize = 500;
    pub const TEXT_LIMIT: usize = 10_000;

    pub fn new(setter: &str, text: &str, published: Published) -> Self {
        let mut about = Self::default();
        about.set_words(setter, text);
        if about.0.is_some() || published.solution.is_some() || published.has_unread_drawings {
            about.parts().published = Some(published);
        }
        about
    }

    /// The setter's name.
    pub fn setter(&self) -> &str {
        self.0.as_ref().map_or("", |parts| &parts.setter)
    }

    /// The rules, in the setter's own words.
    pub fn text(&self) -> &str {
        self.0.as_ref().map_or("", |parts| &parts.text)
    }

    /// Each is cut to its limit.
    pub fn set_words(&mut self, setter: &str, text: &str) {
        if (setter, text) != (self.setter(), self.text()) {
            self.parts().setter = setter.chars().take(Self::NAME_LIMIT).collect();
            self.parts().text = text.chars().take(Self::TEXT_LIMIT).collect();
        }
    }

    pub(super) fn published(&self, clues: &Grid) -> Option<&Published> {
        self.0
            .as_ref()?
            .published
            .as_ref()
            .filter(|published| published.clues == *clues)
    }

    fn parts(&mut self) -> &mut Parts {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}

/// Only the words count, since a person can change nothing else.
impl PartialEq for About {
    fn eq(&self, other: &Self) -> bool {
        (self.setter(), self.text()) == (other.setter(), other.text())
    }
}

impl Eq for About {}
