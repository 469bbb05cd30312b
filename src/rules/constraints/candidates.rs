//! Candidates that are part of the puzzle: these cells hold one of these digits.

use crate::rules::prelude::*;
use crate::rules::written::symbols;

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

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(candidates_sentence)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cells
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        let fit = !self.digits.is_empty() && self.digits.is_subset(shape.digits());
        fit.then_some(()).ok_or_else(|| text!(rules_bad_digits))
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        self.cells
            .into_iter()
            .map(|cell| Primitive::Allowed(cell, self.digits))
            .collect()
    }

    fn violations(&self, _board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let mut filled = self
            .cells
            .into_iter()
            .filter_map(|cell| Some((cell, digit_at(cell)?)));
        let wrong = filled.find(|&(_, digit)| !self.digits.contains(digit));
        Vec::from_iter(wrong.map(|(cell, digit)| {
            let digits = Text::one_of(self.digits.iter());
            Violation::of_all(cell.into(), text!(candidates_broken, cell, digits, digit))
        }))
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        self.cells
            .into_iter()
            .map(|cell| Figure::Digits(cell, self.digits))
            .collect()
    }
}
