//! A killer's cage: different digits, which sum to its total if it has one.

use serde::Deserializer;

use crate::rules::combinations::{combinations, totals};
use crate::rules::figure::{Pen, Point, outline};
use crate::rules::prelude::*;

/// How far inside its cells the dashes run, as a share of a cell's side.
const INSET: f32 = 0.09;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cage {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "none_if_zero")]
    pub total: Option<u16>,
    pub cells: CellSet,
}

fn none_if_zero<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u16>, D::Error> {
    Ok(Option::deserialize(from)?.filter(|&total| total > 0))
}

impl Cage {
    /// A `total` of 0 means that the cage has none, as in most file formats.
    pub fn new(cells: CellSet, total: u16) -> Self {
        Self {
            total: Some(total).filter(|&total| total > 0),
            cells,
        }
    }

    /// The cell that shows the total, and by which the cage is named.
    pub fn first_cell(&self) -> Cell {
        self.cells.first().unwrap_or_default()
    }

    /// The totals that so many cells can have.
    pub fn possible_totals(&self, shape: &Shape) -> std::ops::RangeInclusive<usize> {
        totals(shape.digits(), self.cells.len())
    }

    /// The sets of digits that make its total, and hold the digits that it has.
    pub fn combinations(
        &self,
        shape: &Shape,
        digit_at: DigitAt,
    ) -> impl Iterator<Item = DigitSet> + use<> {
        let held: DigitSet = self.cells.into_iter().filter_map(digit_at).collect();
        let (free, open) = (shape.digits() - held, self.cells.len() - held.len());
        let rest = self
            .total
            .and_then(|total| usize::from(total).checked_sub(held.sum()));
        rest.into_iter()
            .flat_map(move |rest| combinations(free, open, rest))
            .map(move |digits| digits | held)
    }

    fn wrong_total(&self, shape: &Shape, digit_at: DigitAt) -> Option<Violation> {
        let total = usize::from(self.total?);
        let cell = self.first_cell();
        let count = self.cells.len();
        let possible = self.possible_totals(shape);
        if !possible.contains(&total) {
            let (least, most) = possible.into_inner();
            return Some(Violation::of_all(
                self.cells,
                text!(cage_impossible, cell, total, count, least, most),
            ));
        }
        if self.combinations(shape, digit_at).next().is_some() {
            return None;
        }
        let filled: CellSet = self
            .cells
            .into_iter()
            .filter(|&cell| digit_at(cell).is_some())
            .collect();
        let sum: usize = filled
            .into_iter()
            .filter_map(digit_at)
            .map(Digit::value)
            .sum();
        let text = match count - filled.len() {
            0 => text!(cage_wrong_sum, cell, sum, total),
            _ if sum >= total => text!(cage_over, cell, sum, total),
            count => text!(cage_out_of_reach, cell, total, rest = total - sum, count),
        };
        Some(Violation {
            cells: filled,
            scope: self.cells,
            text,
        })
    }
}

impl Rule for Cage {
    fn kind(&self) -> Text {
        text!(kind_killer)
    }

    fn name(&self) -> Text {
        let cell = self.first_cell();
        self.total.map_or_else(
            || text!(cage_name, cell),
            |total| text!(cage_name_with_total, total, cell),
        )
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(cage_sentence)
    }

    fn cells(&self, _shape: &Shape) -> CellSet {
        self.cells
    }

    fn check(&self, _shape: &Shape) -> Result<(), Text> {
        check_not_empty(&self.cells)
    }

    fn primitives(&self, _board: &dyn Board) -> Vec<Primitive> {
        let sum = self.total.map(|total| Primitive::Sum(self.cells, total));
        [Primitive::Distinct(self.cells)]
            .into_iter()
            .chain(sum)
            .collect()
    }

    fn violations(&self, board: &dyn Board, digit_at: DigitAt) -> Vec<Violation> {
        let shape = board.shape();
        let (cell, count, limit) = (self.first_cell(), self.cells.len(), shape.digit_count());
        if count > limit {
            return vec![Violation::of_all(
                self.cells,
                text!(cage_too_large, cell, count, limit),
            )];
        }
        let repeat = Violation::first_repeat(self.cells, digit_at, || text!(cage_name, cell));
        Vec::from_iter(repeat.or_else(|| self.wrong_total(shape, digit_at)))
    }

    fn figures(&self, _board: &dyn Board) -> Vec<Figure> {
        figures(self.cells, self.total.map(|total| total.to_string()))
    }
}

pub(super) fn check_not_empty(cells: &CellSet) -> Result<(), Text> {
    if cells.is_empty() {
        return Err(text!(cage_empty));
    }
    Ok(())
}

/// Dashes round `cells`, and a `label` in the first of them.
pub(super) fn figures(cells: CellSet, label: Option<String>) -> Vec<Figure> {
    let (cell, mut sides) = (cells.first().unwrap_or_default(), outline(&cells, INSET));
    if let Some(label) = &label {
        // The two sides that would run through the total start after it.
        let ([left, top], [right, bottom]) = (Figure::corner(cell), Figure::label_end(cell, label));
        let is_in_corner = |[x, y]: Point| (left..right).contains(&x) && (top..bottom).contains(&y);
        for [from, to] in sides.iter_mut().filter(|[from, _]| is_in_corner(*from)) {
            *from = if to[0] > from[0] {
                [right, from[1]]
            } else {
                [from[0], bottom]
            };
        }
    }
    let lines = sides.into_iter().map(|[from, to]| Figure::Line {
        from,
        to,
        pen: Pen::Dashes,
    });
    lines
        .chain(label.map(|label| Figure::Label(cell, label)))
        .collect()
}
