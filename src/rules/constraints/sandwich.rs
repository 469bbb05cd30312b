//! A clue outside a row or a column: the sum of what lies between its lowest and its highest digit.

use crate::rules::combinations::combinations;
use crate::rules::house::HouseKind;
use crate::rules::prelude::*;
use crate::rules::propagators;
use crate::rules::ray::{Direction, Ray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sandwich {
    pub total: u16,
    /// The first cell, as seen from the clue.
    #[serde(with = "crate::rules::written::name")]
    pub start: Cell,
    pub direction: Direction,
}

impl Sandwich {
    fn ray(self) -> Ray {
        Ray {
            start: self.start,
            direction: self.direction,
        }
    }

    /// What is wrong, once the two digits are placed.
    fn wrong_sum(
        self,
        cells: &[Cell],
        shape: &Shape,
        digit_at: DigitAt,
    ) -> Option<(CellSet, Text)> {
        let place = |value| {
            cells
                .iter()
                .position(|&cell| digit_at(cell) == Digit::new(value))
        };
        let (low, high) = place(1).zip(place(shape.digit_count()))?;
        let (first, last, total) = (low.min(high), low.max(high), self.total.into());
        let clause = lines::wrong_sum(
            self.name(),
            lines::sum_range(&cells[first + 1..last], shape, digit_at),
            total..=total,
        )?;
        Some((cells[first..=last].into(), clause))
    }

    /// The sets of digits that make its total, smallest first.
    pub fn fillings(self, shape: &Shape) -> impl Iterator<Item = DigitSet> + use<> {
        let inner = DigitSet::up_to(shape.digit_count() - 1).without(Digit::ONE);
        let total = self.total.into();
        (0..=inner.len()).flat_map(move |count| combinations(inner, count, total))
    }
}

impl Rule for Sandwich {
    fn kind(&self) -> Text {
        text!(kind_sandwich)
    }

    fn name(&self) -> Text {
        let (kind, index) = match self.direction.step() {
            (0, _) => (HouseKind::Row, self.start.row()),
            _ => (HouseKind::Column, self.start.column()),
        };
        text!(
            sandwich_name,
            total = self.total,
            house = text!(house, kind, number = index + 1)
        )
    }

    fn sentence(&self, shape: &Shape) -> Text {
        text!(
            sandwich_sentence,
            highest = Text::all_of(shape.digits().highest())
        )
    }

    fn cells(&self, shape: &Shape) -> CellSet {
        self.ray().cells(shape)[..].into()
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        if self.direction.is_diagonal() {
            return Err(text!(sandwich_not_straight));
        }
        self.ray().check(shape)
    }

    fn primitives(&self, board: &dyn Board) -> Vec<Primitive> {
        vec![Primitive::Other(propagators::sandwich(
            self.ray().cells(board.shape()),
            self.total.into(),
        ))]
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let wrong = self.wrong_sum(&self.ray().cells(board.shape()), board.shape(), digit_at);
        wrong.map_or_else(Vec::new, |(cells, clause)| {
            Violation::of_filled(cells, digit_at, Some(clause))
        })
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        vec![artwork::text(
            self.ray().before(0.92),
            0.42,
            &self.total,
            Paint::Ink,
        )]
    }

    fn tool() -> Option<Tool<Self>> {
        let tool = Tool::new(text!(sandwich_tool), text!(sandwich_advice), |drawn| {
            drawn.outside(|total, Ray { start, direction }| Self {
                total,
                start,
                direction,
            })
        });
        Some(tool.typing(Typed::Number(3)))
    }
}
