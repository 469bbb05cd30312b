//! What reading yields.

use super::error::Fault;
use crate::grid::{Game, Grid};

/// A puzzle as it was read.
#[derive(Debug)]
pub(crate) struct Entry {
    pub game: Game,
    pub(super) kind: EntryForm,
}

/// What an entry was read from, which decides whether the text around it can add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EntryForm {
    /// Ninefold's own file.
    Native,
    /// A format that holds a whole puzzle. It takes no title or solution from the lines around it.
    Record,
    /// Only digits. They may turn out to be the solution of the puzzle above them.
    Digits,
    /// Digits among pencil marks.
    Marks,
}

impl Entry {
    pub(super) fn new(game: Game, kind: EntryForm) -> Self {
        Self { game, kind }
    }

    pub fn record(game: Game) -> Self {
        Self::new(game, EntryForm::Record)
    }

    pub(super) fn digits(clues: &Grid) -> Self {
        Self::new(Game::from_clues(clues), EntryForm::Digits)
    }

    /// Whether some of the clues may really be answers or lone candidates.
    pub fn has_doubtful_clues(&self) -> bool {
        self.kind == EntryForm::Marks && self.game.has_clues()
    }
}

/// An entry, or why it is bad.
pub(super) type EntryResult<'a> = Result<Entry, Fault<'a>>;

/// The entries that a format found at the start of a text.
pub(super) struct Parsed<'a> {
    pub found: Vec<EntryResult<'a>>,
    /// Where reading goes on.
    pub rest: &'a str,
}

impl<'a> Parsed<'a> {
    pub fn one(found: EntryResult<'a>, rest: &'a str) -> Self {
        let found = vec![found];
        Self { found, rest }
    }

    pub fn nothing(rest: &'a str) -> Self {
        let found = Vec::new();
        Self { found, rest }
    }
}
