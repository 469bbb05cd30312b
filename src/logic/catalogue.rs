//! Every technique by name: to read about, to practise, and to look for in a puzzle.

use std::sync::LazyLock;

use super::collector::Technique;
use super::name::TechniqueName;
use super::position::Position;
use super::score::{Level, Score};
use super::step::Step;
use super::techniques::{FOR_CLASSICS, FOR_VARIANTS, PATTERNS, VARIANT_PATTERNS};
use crate::solve::{Interrupted, Monitor};

/// One technique, as its index in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry(usize);

/// One technique for each name. Where several share a name, it is the easiest. Those for classic puzzles
/// come first, in order of score, and then those that only variants use.
static CATALOGUE: LazyLock<Vec<&Technique>> = LazyLock::new(|| {
    let mut general: Vec<_> = FOR_CLASSICS.iter().copied().flatten().collect();
    general.sort_by_key(|technique| technique.score);
    let mut all: Vec<&Technique> = Vec::new();
    for technique in general
        .into_iter()
        .chain(FOR_VARIANTS.iter().copied().flatten())
    {
        if all.iter().all(|known| known.name != technique.name) {
            all.push(technique);
        }
    }
    all
});

impl Entry {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUE.len()).map(Self)
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|entry| entry.name().id == id)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn name(self) -> &'static TechniqueName {
        &CATALOGUE[self.0].name
    }

    pub fn lowest_score(self) -> Score {
        CATALOGUE[self.0].score
    }

    /// The lowest level of a puzzle that needs it.
    pub fn level(self) -> Level {
        self.lowest_score().level()
    }

    /// Whether only variants use it.
    pub fn is_for_variants(self) -> bool {
        FOR_CLASSICS
            .iter()
            .copied()
            .flatten()
            .all(|technique| technique.name != *self.name())
    }

    /// Whether only classic puzzles use it.
    pub fn is_only_for_classics(self) -> bool {
        let has =
            |table: &[Technique]| table.iter().any(|technique| technique.name == *self.name());
        has(PATTERNS) && !has(VARIANT_PATTERNS)
    }

    /// Its steps in `position`, easiest first, whether or not other techniques have easier ones.
    pub fn steps(self, position: &Position, monitor: &Monitor) -> Result<Vec<Step>, Interrupted> {
        let forms = FOR_CLASSICS.iter().chain(FOR_VARIANTS).copied().flatten();
        let mut steps = Vec::new();
        for form in forms.filter(|form| form.name == *self.name()) {
            form.search_all(position, monitor, &mut steps);
        }
        steps.retain(|step| step.technique == self.name());
        steps.sort_by_key(|step| step.score);
        monitor.check_stopped().map(|()| steps)
    }
}

/// A set of techniques, with one bit for each entry of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u128);

impl TechniqueSet {
    pub fn contains(self, entry: Entry) -> bool {
        self.0 >> entry.0 & 1 == 1
    }

    pub(super) fn insert(&mut self, name: &TechniqueName) {
        self.0 |= Entry::with_id(name.id).map_or(0, |entry| 1 << entry.0);
    }
}
