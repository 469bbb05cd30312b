//! What the rules ask of a board.

use super::digit_grid::Grid;
use crate::basics::{Cell, Digit, Placement};
use crate::rules::HouseIndex;

/// Something that a solution has exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    DigitFor(Cell),
    PlaceFor(Digit, HouseIndex),
}

impl Demand {
    /// The placements in empty cells that would meet it, blocked or not.
    pub fn ways(self, grid: &Grid) -> Vec<Placement> {
        let layout = grid.layout();
        let mut ways: Vec<_> = match self {
            Self::DigitFor(cell) => layout.digits().iter().map(|digit| (cell, digit)).collect(),
            Self::PlaceFor(digit, house) => {
                layout[house].cells.iter().map(|&c| (c, digit)).collect()
            }
        };
        ways.retain(|&(cell, _)| grid.get(cell).is_none());
        ways
    }
}
