//! The words and numbers that options take.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::export::{Format, Paper, Part, PerPage};
use crate::grid::{Layout, Symmetry};
use crate::logic::Level;
use crate::textbook::Algorithm;
use crate::words::either;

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
            Self::Auto => "The core solver, which the window uses",
            Self::Textbook(algorithm) => algorithm.idea()[0].trim_end_matches('.'),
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
            Self::Clues => PossibleValue::new("clues").help("The clues alone"),
            Self::Board => PossibleValue::new("board").help("The clues and answers together"),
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

impl ValueEnum for Level {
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

pub(super) fn layout_of_size(text: &str) -> Result<Layout, String> {
    let layout = text
        .parse()
        .ok()
        .and_then(|size| Layout::of_size(size).next());
    layout.ok_or_else(|| format!("it must be {}", either(Layout::SIZES)))
}

pub(super) fn at_least_one(text: &str) -> Result<u64, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("it must be a whole number, 1 or more")
}

pub(super) fn seed(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .map_err(|_| "it must be a whole number of up to 19 digits, such as 2024")
}
