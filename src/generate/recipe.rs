//! What a new puzzle is to be like.

use std::cmp::Ordering;

use super::error::{Fault, RecipeError};
use super::kind::VariantKind;
use crate::grid::{Grid, Layout, Symmetry};
use crate::logic::{Entry, Level, Position, Score, Survey, survey};
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

/// Each is needed by fewer than one new 9×9 in about twenty thousand.
const TOO_RARE: [&str; 4] = [
    "hidden-quad",
    "sashimi-jellyfish",
    "one-digit-net",
    "nested-net",
];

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
    /// A classic one, which gives a variant its size.
    pub layout: Layout,
    pub variant: Option<VariantKind>,
    pub difficulty: Difficulty,
    pub symmetry: Symmetry,
    /// One that its path must use.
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

    /// Refuses what is known to be in vain.
    pub fn check(&self) -> Result<(), RecipeError> {
        self.fault()
            .map_or(Ok(()), |fault| Err(RecipeError(fault, self.clone())))
    }

    fn fault(&self) -> Option<Fault> {
        let (size, level) = (self.layout.size(), self.difficulty.level());
        if let Some(kind) = self.variant.filter(|kind| !kind.sizes().contains(&size)) {
            return Some(Fault::Size(kind));
        }
        if size == 4 && level > Level::Easy {
            return Some(Fault::OutOfReach);
        }
        let technique = self.technique?;
        let id = technique.name().id;
        if technique.lowest_score() > self.ceiling() && level < Level::Extreme {
            Some(Fault::TooHard(technique))
        } else if !self.variant.map_or(!technique.is_for_variants(), |kind| {
            kind.has_a_use_for(technique)
        }) {
            Some(Fault::NoUse(technique))
        } else {
            (size <= 9 && TOO_RARE.contains(&id)).then_some(Fault::TooRare(technique))
        }
    }

    /// The hardest step that has to be looked for.
    fn ceiling(&self) -> Score {
        match self.difficulty {
            Difficulty::Beginner if self.variant.is_none() => Score::WITHIN_A_BOX,
            // What is beyond expert is extreme, and need not be solved to show it.
            _ if self.technique.is_none() => self.difficulty.level().min(Level::Expert).ceiling(),
            _ => self.difficulty.level().ceiling(),
        }
    }

    /// Whether `clues` are easier or harder than wanted. Those that lack the technique count as easier.
    pub(super) fn fit(
        &self,
        clues: &Grid,
        solution: &Grid,
        monitor: &Monitor,
    ) -> Result<Ordering, Interrupted> {
        let Survey {
            rating,
            is_finished,
        } = survey(
            self.ceiling(),
            &Position::new(clues, Some(solution)),
            monitor,
        )?;
        let level = if is_finished {
            rating.level()
        } else {
            Level::Extreme
        };
        Ok(match self.technique {
            Some(technique) if !rating.techniques.contains(technique) => Ordering::Less,
            _ => level.cmp(&self.difficulty.level()),
        })
    }
}
