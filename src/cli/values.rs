//! The words and numbers that options take.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::{PossibleValue, StyledStr};

use crate::export::{Format, Paper, Part, PerPage};
use crate::generate::{Difficulty, VariantKind};
use crate::grid::{Layout, Symmetry};
use crate::logic::Entry;
use crate::text::{Text, text};
use crate::textbook::Algorithm;

/// Lets clap take a text wherever it takes help.
impl From<Text> for StyledStr {
    fn from(text: Text) -> Self {
        text.to_string().into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Solver {
    Auto,
    Textbook(Algorithm),
}

impl Solver {
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Textbook(algorithm) => algorithm.name(),
        }
    }
}

impl ValueEnum for Solver {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Solver>> =
            LazyLock::new(|| [&[Solver::Auto][..], &Algorithm::ALL.map(Solver::Textbook)].concat());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Auto => text!(usage_algorithm_auto),
            Self::Textbook(algorithm) => algorithm.summary(),
        };
        Some(PossibleValue::new(self.name()).help(help))
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.label()))
    }
}

impl ValueEnum for Part {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Clues, Self::Board]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Clues => PossibleValue::new("clues").help(text!(usage_part_clues)),
            Self::Board => PossibleValue::new("board").help(text!(usage_part_board)),
        })
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}

impl ValueEnum for PerPage {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Entry {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Entry>> = LazyLock::new(|| Entry::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name().id))
    }
}

impl ValueEnum for VariantKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

pub(super) fn layout_of_size(text: &str) -> Result<Layout, Text> {
    let layout = text
        .parse()
        .ok()
        .and_then(|size| Layout::of_size(size).next());
    layout.ok_or_else(|| text!(usage_bad_size, sizes = Text::one_of(Layout::SIZES)))
}

pub(super) fn at_least_one(text: &str) -> Result<u64, Text> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| text!(usage_bad_count))
}

pub(super) fn seed(text: &str) -> Result<u64, Text> {
    text.parse().map_err(|_| text!(usage_bad_seed))
}
