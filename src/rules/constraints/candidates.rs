//! Candidates that are part of the puzzle: these cells hold one of these digits.

use serde::{Deserialize, Serialize};

use crate::basics::{Cell, CellSet, Digit, DigitSet};
use crate::rules::figure::Figure;
use crate::rules::primitive::Primitive;
use crate::rules::rule::Rule;
use crate::rules::shape::Shape;
use crate::rules::violation::Violation;
use crate::rules::written::symbols;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Candidates {
    #[serde(with = "symbols")]
    pub digits: DigitSet,
    pub cells: CellSet,
}

impl Rule for Candidates {
    fn kind(&self) -> Text {
        text!(kind_candidates)
    }

    fn name(&self) -> Text {
        text!(candidates_name, digits = Text::one_of(self.digits.iter()))
    }

    fn sentence(&self) -> Text {
        text!(candidates_sentence)
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        let fit = !self.digits.is_empty() && self.digits.is_within(shape.digits());
        fit.then_some(()).ok_or_else(|| text!(rules_bad_digits))
    }

    fn primitives(&self, _shape: &Shape) -> Vec<Primitive> {
        self.cells
            .into_iter()
            .map(|cell| Primitive::Allowed(cell, self.digits))
            .collect()
    }

    fn violation(
        &self,
        _shape: &Shape,
        digit_at: &dyn Fn(Cell) -> Option<Digit>,
    ) -> Option<Violation> {
        let mut filled = self
            .cells
            .into_iter()
            .filter_map(|cell| Some((cell, digit_at(cell)?)));
        let (cell, digit) = filled.find(|&(_, digit)| !self.digits.contains(digit))?;
        let digits = Text::one_of(self.digits.iter());
        Some(Violation::of_all(
            cell.into(),
            text!(candidates_broken, cell, digits, digit),
        ))
    }

    fn figures(&self, _shape: &Shape) -> Vec<Figure> {
        self.cells
            .into_iter()
            .map(|cell| Figure::Digits(cell, self.digits))
            .collect()
    }
}
