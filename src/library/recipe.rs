//! Making a puzzle.

use super::error::{Error, ErrorKind};
use super::puzzle::Puzzle;
use super::rating::Level;
use super::stop::Stop;
use crate::generate::{self, VariantKind};
use crate::grid::Layout;
use crate::logic;
use crate::text::{Text, text};

/// The rules of a new puzzle.
///
/// ```
/// use ninefold::{Kind, Level, Recipe, Stop};
///
/// let samurai = Recipe::new(Level::Easy).kind(Kind::Samurai).generate(1, &Stop::new())?;
/// assert_eq!(samurai.size(), 21);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and boxes.
    Classic,
    /// Cages with totals.
    Killer,
    /// Regions of any shape, in place of boxes.
    Jigsaw,
    /// Each long diagonal holds each digit once.
    Diagonal,
    /// Four more boxes.
    Windoku,
    /// Five grids that overlap.
    Samurai,
    /// Digits rise along each thermometer.
    Thermo,
    /// Dots join digits that differ by one, or of which one is double the other.
    Kropki,
    /// The digits along an arrow add up to its circle.
    Arrow,
}

/// What a new puzzle is to be like.
///
/// ```
/// use ninefold::{Kind, Level, Recipe, Stop};
///
/// let (recipe, stop) = (Recipe::new(Level::Medium).size(6).kind(Kind::Killer), Stop::new());
/// let puzzle = recipe.generate(7, &stop)?;
/// assert_eq!(puzzle.title(), "Medium killer (seed 7)");
/// assert_eq!(puzzle.rate(&stop)?.level(), Level::Medium);
/// assert_eq!(recipe.generate(7, &stop)?, puzzle);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    level: Level,
    size: usize,
    kind: Kind,
}

impl Recipe {
    /// A classic 9×9.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            size: 9,
            kind: Kind::Classic,
        }
    }

    /// Sets the number of digits: from 4 to 25 for a classic puzzle, and up to 9 for other kinds.
    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    /// Sets the rules.
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// The puzzle that `ninefold generate` gives for `seed`, on every machine and in every release.
    ///
    /// # Errors
    ///
    /// If there is no puzzle of this size, kind and level, or it is stopped.
    pub fn generate(&self, seed: u64, stop: &Stop) -> Result<Puzzle, Error> {
        let impossible = |cause: Text| Error::new(ErrorKind::ImpossibleRecipe, cause);
        let bad_size = || {
            text!(
                library_bad_size,
                size = self.size,
                sizes = Text::one_of(Layout::SIZES)
            )
        };
        let recipe = generate::Recipe {
            layout: Layout::of_size(self.size)
                .next()
                .ok_or_else(|| impossible(bad_size()))?,
            variant: variant(self.kind),
            ..generate::Recipe::new(level(self.level))
        };
        let made = recipe
            .make(seed, 0, stop.monitor())
            .map_err(Error::stopped)?;
        made.map(Puzzle::new)
            .map_err(|error| impossible(Text::from(&error)))
    }
}

fn variant(kind: Kind) -> Option<VariantKind> {
    Some(match kind {
        Kind::Classic => return None,
        Kind::Killer => VariantKind::Killer,
        Kind::Jigsaw => VariantKind::Jigsaw,
        Kind::Diagonal => VariantKind::Diagonal,
        Kind::Windoku => VariantKind::Windoku,
        Kind::Samurai => VariantKind::Samurai,
        Kind::Thermo => VariantKind::Thermo,
        Kind::Kropki => VariantKind::Kropki,
        Kind::Arrow => VariantKind::Arrow,
    })
}

fn level(level: Level) -> logic::Level {
    match level {
        Level::Easy => logic::Level::Easy,
        Level::Medium => logic::Level::Medium,
        Level::Hard => logic::Level::Hard,
        Level::Expert => logic::Level::Expert,
        Level::Extreme => logic::Level::Extreme,
    }
}
