//! The hints and mistakes on the way to a solution. Undo takes none of them back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::digit_grid::Grid;
use crate::basics::{DigitSet, Placement};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Tally {
    pub hints: u32,
    /// Every answer that a cell has had, by the cell's place in reading order. Which of them were
    /// mistakes is plain at the end, so nothing has to be solved on the way.
    tried: BTreeMap<usize, DigitSet>,
}

impl Tally {
    /// `size` is the number of cells to a side of the board, here and below.
    pub fn add(&mut self, (cell, digit): Placement, size: usize) {
        self.tried
            .entry(cell.index(size))
            .or_default()
            .insert(digit);
    }

    pub fn forget(&mut self, (cell, digit): Placement, size: usize) {
        self.tried
            .entry(cell.index(size))
            .or_default()
            .remove(digit);
    }

    pub fn has(&self, (cell, digit): Placement, size: usize) -> bool {
        let tried = self.tried.get(&cell.index(size));
        tried.is_some_and(|digits| digits.contains(digit))
    }

    /// How many of the answers that were tried are not in `solution`.
    pub fn mistakes(&self, solution: &Grid) -> usize {
        let wrong = |(cell, digit): Placement| {
            Some(
                self.tried
                    .get(&cell.index(solution.size()))?
                    .without(digit)
                    .len(),
            )
        };
        solution.filled().filter_map(wrong).sum()
    }
}
