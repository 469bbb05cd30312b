//! What was read from a picture, and what of that a person should look at.

use serde::{Deserialize, Serialize};

use super::chances::Chances;
use crate::grid::{Cell, CellMap, CellSet, Contents, Digit, DigitSet, Game, Grid, Layout};
use crate::text::{Text, text};

/// What a cell is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "[DigitSet; 2]", into = "[DigitSet; 2]")]
pub(crate) enum Reading {
    Empty,
    Clue(Digit),
    Answer(Digit),
}

impl Reading {
    /// All that a cell with these `chances` may hold.
    pub(super) fn all(chances: &Chances) -> impl Iterator<Item = Self> + use<> {
        let both = chances
            .digits()
            .flat_map(|digit| [Self::Clue(digit), Self::Answer(digit)]);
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

    /// A digit's chances as a clue and as an answer count together, so the digit is chosen first.
    pub(super) fn likeliest(chances: &Chances) -> Self {
        let digit = chances
            .digits()
            .max_by(|&a, &b| chances.digit(a).total_cmp(&chances.digit(b)));
        // "Something else" counts for little against a digit, since bad handwriting scores as that too.
        let is_there = |&digit: &Digit| {
            chances.digit(digit) > chances.empty()
                && chances.any_digit() > chances.empty() + chances.other() / 20.0
        };
        match digit.filter(is_there) {
            Some(digit) if chances.printed(digit) > chances.written(digit) => Self::Clue(digit),
            Some(digit) => Self::Answer(digit),
            None => Self::Empty,
        }
    }
}

/// My puzzles stores it as the clue and the answer.
impl From<Reading> for [DigitSet; 2] {
    fn from(reading: Reading) -> Self {
        [reading.clue(), reading.answer()].map(DigitSet::from_iter)
    }
}

impl From<[DigitSet; 2]> for Reading {
    fn from([clue, answer]: [DigitSet; 2]) -> Self {
        Self::of(Contents {
            clue: clue.single(),
            answer: answer.single(),
            ..Contents::default()
        })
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

pub(super) fn clues_of(readings: &CellMap<Reading>, layout: &Layout) -> Grid {
    Grid::from_fn(layout, |cell| readings[cell].clue())
}

/// Why a cell deserves a look. My puzzles stores it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Doubt {
    /// It may be this instead.
    Unclear(Reading),
    /// What stands there is like no digit.
    Illegible,
    /// It is a clue that is plain to see, but breaks the rules.
    Conflicting,
    /// It looked more like this, but the clues had no single solution that way.
    Settled(Reading),
    /// The outline or the total of its cage is unclear.
    Cage,
    /// It is unclear which region it is in.
    Region,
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
            Self::Cage => text!(picture_doubt_cage),
            Self::Region => text!(picture_doubt_region),
        }
    }
}

/// Why the puzzle may have a rule that was not read. My puzzles stores it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Warning {
    /// There are dots, lines, shapes or numbers that no rule of its own accounts for.
    Signs,
    SeveralSolutions,
}

/// A clause.
impl From<Warning> for Text {
    fn from(warning: Warning) -> Self {
        match warning {
            Warning::Signs => text!(picture_warning_signs),
            Warning::SeveralSolutions => text!(picture_warning_several),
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
    pub warning: Option<Warning>,
    /// It is wholly handwritten, and has been taken for clues.
    pub is_copied: bool,
}

impl Draft {
    /// In reading order.
    pub fn doubtful(&self) -> impl Iterator<Item = (Cell, Doubt)> {
        let cells = self.game.layout().cells();
        cells.filter_map(|cell| Some((cell, self.doubts[cell]?)))
    }

    /// The cells whose digit is unsure, and not only who wrote it.
    pub fn unsure_digits(&self) -> CellSet {
        let is_of_digit = |&(cell, doubt): &(Cell, Doubt)| match doubt {
            Doubt::Unclear(other) | Doubt::Settled(other) => {
                other.digit() != self.game.at(cell).entered()
            }
            Doubt::Illegible => true,
            Doubt::Conflicting | Doubt::Cage | Doubt::Region => false,
        };
        self.doubtful()
            .filter(is_of_digit)
            .map(|(cell, _)| cell)
            .collect()
    }
}
