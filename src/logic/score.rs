//! How hard a step is, as a number and in a word.

use serde::{Deserialize, Serialize};

use crate::text::{Text, text};

/// A difficulty on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub(super) u8);

impl Score {
    /// The score of a guess, which is above that of any proof.
    pub const HIGHEST: Self = Self(120);

    /// The score of a hidden single in a box.
    pub const WITHIN_A_BOX: Self = Self(12);

    /// Adds a tenth for each of 4, 6, 8, 12, 16, 24 and so on that `length` exceeds.
    pub(super) fn lengthened(self, length: usize) -> Self {
        let thresholds = (0..10).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        Self(
            self.0
                + thresholds
                    .take_while(|&threshold| length > threshold)
                    .count() as u8,
        )
    }

    pub fn level(self) -> Level {
        let mut levels = Level::ALL.into_iter();
        levels
            .find(|level| self <= level.ceiling())
            .unwrap_or(Level::Extreme)
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        Self::from(score.0) / 10.0
    }
}

impl From<Score> for Text {
    fn from(score: Score) -> Self {
        Self::decimal(score.into(), 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The highest score of this level.
    pub fn ceiling(self) -> Score {
        match self {
            Self::Easy => Score(15),
            Self::Medium => Score(28),
            Self::Hard => Score(44),
            Self::Expert => Score(70),
            Self::Extreme => Score::HIGHEST,
        }
    }

    /// As it stands alone: "Easy".
    pub fn label(self) -> Text {
        text!(level_label, level = self)
    }

    /// For programs, and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

/// As it stands inside a sentence: "easy".
impl From<Level> for Text {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => text!(level_easy),
            Level::Medium => text!(level_medium),
            Level::Hard => text!(level_hard),
            Level::Expert => text!(level_expert),
            Level::Extreme => text!(level_extreme),
        }
    }
}
