//! Candidates as bit sets.
//!
//! Each house keeps the set of digits that it holds. A cell's candidates are the digits in none of
//! its houses, so placing a digit sets three bits, and taking it back clears them.

use crate::grid::{Cell, DigitSet, Grid, HouseIndex, Layout, Placement};

#[derive(Clone)]
pub(super) struct Candidates {
    layout: Layout,
    held: Vec<DigitSet>,
}

impl Candidates {
    pub fn new(clues: &Grid) -> Self {
        let layout = clues.layout().clone();
        let held = vec![DigitSet::EMPTY; layout.houses().len()];
        let mut candidates = Self { layout, held };
        for clue in clues.filled() {
            candidates.strike(clue);
        }
        candidates
    }

    /// The candidates of an empty cell.
    pub fn of(&self, cell: Cell) -> DigitSet {
        let houses = self.layout.houses_of(cell).iter();
        houses.fold(self.layout.digits(), |left, &house| left - self.held[house])
    }

    pub fn missing_from(&self, house: HouseIndex) -> DigitSet {
        self.layout.digits() - self.held[house]
    }

    /// Strikes a placed digit from the candidates of its peers.
    pub fn strike(&mut self, (cell, digit): Placement) {
        for &house in self.layout.houses_of(cell) {
            self.held[house].insert(digit);
        }
    }

    /// Undoes [`Self::strike`].
    pub fn restore(&mut self, (cell, digit): Placement) {
        for &house in self.layout.houses_of(cell) {
            self.held[house].remove(digit);
        }
    }
}
