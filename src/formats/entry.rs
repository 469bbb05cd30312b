//! What reading yields.

use super::error::Fault;
use crate::grid::{Game, Grid};

/// A puzzle as it was read.
#[derive(Debug)]
pub(crate) struct Entry {
    pub game: Game,
    pub(super) form: Form,
}

/// How much a text says about the puzzle in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Ninefold's own file.
    Native,
    /// A whole puzzle, which owes nothing to the text around it.
    Record,
    /// Only digits, which may as well be the solution of the puzzle above them.
    Digits,
    /// Digits among pencil marks.
    Marks,
}

impl Entry {
    pub(super) fn new(game: Game, form: Form) -> Self {
        Self { game, form }
    }

    pub fn record(game: Game) -> Self {
        Self::new(game, Form::Record)
    }

    pub(super) fn digits(clues: &Grid) -> Self {
        Self::new(Game::from_clues(clues), Form::Digits)
    }

    /// Whether some of the clues may really be answers or lone candidates.
    pub fn has_doubtful_clues(&self) -> bool {
        self.form == Form::Marks && self.game.has_clues()
    }
}

/// An entry, or why it is bad.
pub(super) type Found<'a> = Result<Entry, Fault<'a>>;

/// What a format made of the start of a text.
pub(super) struct Reading<'a> {
    pub found: Vec<Found<'a>>,
    /// Where reading goes on.
    pub rest: &'a str,
}

impl<'a> Reading<'a> {
    pub fn one(found: Found<'a>, rest: &'a str) -> Self {
        let found = vec![found];
        Self { found, rest }
    }

    pub fn nothing(rest: &'a str) -> Self {
        let found = Vec::new();
        Self { found, rest }
    }
}
