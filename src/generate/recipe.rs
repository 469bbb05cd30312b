//! What a new puzzle is to be like.

use std::cmp::Ordering;

use super::kind::VariantKind;
use crate::grid::{CellSet, Grid, Layout, Symmetry};
use crate::logic::{Entry, Level, PartialSolve, Position, Score, solve_up_to};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    /// An easy puzzle for a child: over half its cells are clues, and each step lies within a box.
    Beginner,
    Level(Level),
}

impl Difficulty {
    pub const ALL: [Self; 6] = [
        Self::Beginner,
        Self::Level(Level::Easy),
        Self::Level(Level::Medium),
        Self::Level(Level::Hard),
        Self::Level(Level::Expert),
        Self::Level(Level::Extreme),
    ];

    pub fn level(self) -> Level {
        match self {
            Self::Beginner => Level::Easy,
            Self::Level(level) => level,
        }
    }

    /// For programs, and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Level(level) => level.name(),
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Beginner => text!(level_beginner),
            Self::Level(level) => level.label(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// Always a classic layout. For a variant, it gives only the size.
    pub layout: Layout,
    pub variant: Option<VariantKind>,
    pub difficulty: Difficulty,
    pub symmetry: Symmetry,
    /// A technique that solving the puzzle by logic must use.
    pub technique: Option<Entry>,
}

impl Recipe {
    /// A classic 9×9.
    pub fn new(level: Level) -> Self {
        Self {
            layout: Layout::default(),
            variant: None,
            difficulty: Difficulty::Level(level),
            symmetry: Symmetry::default(),
            technique: None,
        }
    }

    /// The easiest 9×9 that needs `technique`, of a kind that has a use for it.
    pub fn for_technique(technique: Entry) -> Self {
        // A chain that is short enough for the top of expert is nearly always an easier pattern.
        let is_a_chain = technique.lowest_score() == Level::Expert.ceiling();
        Self {
            variant: VariantKind::ALL
                .into_iter()
                .find(|kind| kind.techniques().contains(&technique.name().id)),
            technique: Some(technique),
            ..Self::new(if is_a_chain {
                Level::Extreme
            } else {
                technique.level()
            })
        }
    }

    /// The hardest step that has to be looked for.
    pub(super) fn ceiling(&self) -> Score {
        match self.difficulty {
            Difficulty::Beginner if self.variant.is_none() => Score::WITHIN_A_BOX,
            // What is beyond expert is extreme, and need not be solved to show it.
            _ if self.technique.is_none() => self.difficulty.level().min(Level::Expert).ceiling(),
            _ => self.difficulty.level().ceiling(),
        }
    }

    /// Whether `clues` are easier or harder than wanted. Those that lack the technique count as easier.
    /// Also returns the cells that stay empty if they are too hard.
    pub(super) fn fit(
        &self,
        clues: &Grid,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<(Ordering, CellSet), Interrupted> {
        let PartialSolve { rating, unsolved } = solve_up_to(
            self.ceiling(),
            &Position::new(clues, Some(solution)),
            monitor,
        )?;
        let level = if unsolved.is_empty() {
            rating.level()
        } else {
            Level::Extreme
        };
        let lacks_technique = self
            .technique
            .is_some_and(|technique| !rating.techniques.contains(technique));
        let fit = if lacks_technique {
            Ordering::Less
        } else {
            level.cmp(&self.difficulty.level())
        };
        Ok((fit, unsolved))
    }
}
