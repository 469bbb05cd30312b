//! What reading yields.

use super::error::Fault;
use super::slices::split_line;
use super::variants::Variant;
use crate::grid::{Game, Grid};
use crate::text::{Text, text};

/// A puzzle as it was read.
#[derive(Debug)]
pub(crate) struct Entry {
    pub game: Game,
    pub caveat: Option<Caveat>,
    pub(super) form: Form,
    pub(super) text_above: TextAbove,
}

/// Why a puzzle that has opened may not be quite the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// Some of the clues may really be answers or lone candidates.
    LoneDigits,
    /// Words call it a variant, but no data does.
    CalledVariant(Variant),
    /// It is a samurai, made of what could also be a list of five puzzles.
    FiveGrids,
}

/// A clause, such as "it is called a variant".
impl From<Caveat> for Text {
    fn from(caveat: Caveat) -> Self {
        match caveat {
            Caveat::LoneDigits => text!(read_caveat_lone_digits),
            Caveat::CalledVariant(variant) => text!(read_caveat_variant, variant),
            Caveat::FiveGrids => text!(read_caveat_five_grids),
        }
    }
}

/// What an entry was read from, which decides whether the text around it can add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Ninefold's own file.
    Native,
    /// A format that holds a whole puzzle.
    Record,
    /// A link or a share code. The number is a hash of the link's host, or 0 for a code. One
    /// puzzle in links to two sites then has two forms, and a post that gives both has one entry.
    Link(u64),
    Line,
    /// Rows of digits.
    Rows,
    /// Digits among pencil marks.
    Marks,
    /// No puzzle, but a 1 for each clue of the one above.
    Mask,
}

impl Form {
    /// Whether it is only cells, which take a title or a solution from the lines around them.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Line | Self::Rows | Self::Marks)
    }
}

/// What stands between an entry and the one before it. Of several lines, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TextAbove {
    Nothing,
    /// A blank line, a title or the start of the input.
    #[default]
    Gap,
    /// Prose, which a list of puzzles does not have.
    Sentence,
    /// Words that announce a solution.
    Solution,
}

impl Entry {
    pub(super) fn new(game: Game, form: Form) -> Self {
        let has_lone_digits = form == Form::Marks && game.has_clues();
        Self {
            game,
            caveat: has_lone_digits.then_some(Caveat::LoneDigits),
            form,
            text_above: TextAbove::Nothing,
        }
    }

    pub fn record(game: Game) -> Self {
        Self::new(game, Form::Record)
    }

    /// Gives it `title`, unless it has one of its own.
    pub(super) fn suggest_title(&mut self, title: &str) {
        if self.game.title().is_empty() {
            self.game.set_title(title);
        }
    }

    pub(super) fn line(clues: &Grid) -> Self {
        Self::new(Game::from_clues(clues), Form::Line)
    }

    pub(super) fn rows(clues: &Grid) -> Self {
        Self::new(Game::from_clues(clues), Form::Rows)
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

/// All that `format` finds in `text`, which is a decoded copy of what stands `at`.
pub(super) fn read_all<'a>(
    mut text: &str,
    format: fn(&str) -> Option<Parsed<'_>>,
    at: &'a str,
) -> Vec<EntryResult<'a>> {
    let mut found = Vec::new();
    while !text.is_empty() {
        let parsed = format(text).unwrap_or_else(|| Parsed::nothing(split_line(text).1));
        found.extend(
            parsed
                .found
                .into_iter()
                .map(|entry| entry.map_err(|fault| fault.moved_to(at))),
        );
        text = parsed.rest;
    }
    found
}
