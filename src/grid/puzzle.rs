//! A puzzle as it was published.

use super::about::About;
use super::digit_grid::Grid;
use crate::basics::{Cell, Digit};
use crate::rules::Layout;

/// The clues, on their layout, and a title. What a person does with them is `Progress`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    clues: Grid,
    title: Box<str>,
    pub(super) about: About,
}

impl Puzzle {
    /// The longest title, in characters.
    pub const TITLE_LIMIT: usize = 500;

    pub fn new(clues: Grid) -> Self {
        let title = Box::default();
        Self {
            clues,
            title,
            about: About::default(),
        }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// Sets the title, cut to [`Self::TITLE_LIMIT`].
    pub fn set_title(&mut self, title: &str) {
        self.title = title.chars().take(Self::TITLE_LIMIT).collect();
    }

    pub(super) fn set_layout(&mut self, layout: &Layout) {
        self.clues = self.clues.on(layout);
    }

    pub(super) fn set_clue(&mut self, cell: Cell, clue: Option<Digit>) {
        self.clues.set(cell, clue);
    }
}
