//! What was read from a picture, and what of that a person should look at.

use super::chances::{Chances, digits};
use crate::grid::{Cell, CellMap, Contents, Digit, Game, Grid, Layout};
use crate::text::{Text, text};

/// What a cell is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Empty,
    Clue(Digit),
    Answer(Digit),
}

impl Reading {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let both = digits().flat_map(|digit| [Self::Clue(digit), Self::Answer(digit)]);
        std::iter::once(Self::Empty).chain(both)
    }

    pub fn of(contents: Contents) -> Self {
        let digit = contents.clue.map(Self::Clue);
        digit
            .or(contents.answer.map(Self::Answer))
            .unwrap_or(Self::Empty)
    }

    pub fn clue(self) -> Option<Digit> {
        self.digit().filter(|_| matches!(self, Self::Clue(_)))
    }

    pub fn answer(self) -> Option<Digit> {
        self.digit().filter(|_| matches!(self, Self::Answer(_)))
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Empty => None,
            Self::Clue(digit) | Self::Answer(digit) => Some(digit),
        }
    }

    /// The same digit, as the other of clue and answer.
    pub fn switched(self) -> Self {
        match self {
            Self::Empty => Self::Empty,
            Self::Clue(digit) => Self::Answer(digit),
            Self::Answer(digit) => Self::Clue(digit),
        }
    }

    pub fn write(self, game: &mut Game, cell: Cell) {
        game.set_clue(cell, self.clue());
        game.set_answer(cell, self.answer());
    }

    pub(super) fn chance(self, chances: &Chances) -> f32 {
        match self {
            Self::Empty => chances.empty(),
            Self::Clue(digit) => chances.printed(digit),
            Self::Answer(digit) => chances.written(digit),
        }
    }

    pub(super) fn likeliest(among: impl Iterator<Item = Self>, chances: &Chances) -> Self {
        let likeliest = among.max_by(|a, b| a.chance(chances).total_cmp(&b.chance(chances)));
        likeliest.unwrap_or(Self::Empty)
    }
}

/// "an empty cell", "clue 5" or "answer 5".
impl From<Reading> for Text {
    fn from(reading: Reading) -> Self {
        match reading {
            Reading::Empty => text!(picture_reading_empty),
            Reading::Clue(digit) => text!(picture_reading_clue, digit),
            Reading::Answer(digit) => text!(picture_reading_answer, digit),
        }
    }
}

pub(super) fn clues_of(readings: &CellMap<Reading>) -> Grid {
    Grid::from_fn(&Layout::default(), |cell| readings[cell].clue())
}

/// Why a cell deserves a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It may be this instead.
    Unclear(Reading),
    /// What stands there is like no digit.
    Illegible,
    /// It breaks the rules as it was read.
    Conflicting,
    /// It looked more like this, but the clues had no single solution that way.
    Settled(Reading),
}

impl Doubt {
    /// The name of the cell's mark: "doubtful" or "settled by the rules".
    pub fn kind(self) -> Text {
        if matches!(self, Self::Settled(_)) {
            text!(picture_mark_settled)
        } else {
            text!(picture_mark_doubtful)
        }
    }

    /// Why a cell that was given this `reading` has this doubt.
    pub fn explained(self, reading: Reading) -> Text {
        match self {
            Self::Unclear(other) => text!(picture_doubt_unclear, reading, other),
            Self::Illegible => text!(picture_doubt_illegible, reading),
            Self::Conflicting => text!(picture_doubt_conflicting, reading),
            Self::Settled(seen) => text!(picture_doubt_settled, seen, reading),
        }
    }
}

/// A puzzle as it was read from a picture, before a person has reviewed it.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub game: Game,
    pub doubts: CellMap<Option<Doubt>>,
    /// The chance that each reading is right, going by the picture and not by the rules.
    pub confidence: CellMap<f32>,
}

impl Draft {
    /// In reading order.
    pub fn doubtful(&self) -> impl Iterator<Item = (Cell, Doubt)> {
        let cells = self.game.layout().cells();
        cells.filter_map(|cell| Some((cell, self.doubts[cell]?)))
    }
}
