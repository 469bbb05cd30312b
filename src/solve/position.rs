//! The candidates of every cell, and what follows from them without a guess.

use crate::grid::{Cell, CellMap, Digit, DigitSet, Grid, House, Layout};

/// The position has no solution, as became clear at this cell or in this house.
pub(super) enum Contradiction<'a> {
    NoDigitFor(Cell),
    NoPlaceIn(&'a House),
}

type Deduction<'a, T = ()> = Result<T, Contradiction<'a>>;

/// A cell is solved once it has one candidate, and its peers then lack that digit.
#[derive(Clone)]
pub(super) struct Position<'a> {
    layout: &'a Layout,
    candidates: CellMap<DigitSet>,
}

impl<'a> Position<'a> {
    /// The position that the clues force, unless singles alone refute them.
    pub fn new(clues: &'a Grid) -> Option<Self> {
        let layout = clues.layout();
        let candidates = CellMap::from_fn(layout.size(), |_| layout.digits());
        let mut position = Self { layout, candidates };
        for (cell, digit) in clues.filled() {
            position.restrict(cell, DigitSet::only(digit)).ok()?;
        }
        position.place_hidden_singles().ok()?;
        Some(position)
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell]
    }

    /// Keeps only the `allowed` candidates of `cell`, and places every single that follows.
    pub fn assume(&mut self, cell: Cell, allowed: DigitSet) -> Deduction<'a> {
        self.restrict(cell, allowed)?;
        self.place_hidden_singles()
    }

    /// The solved cells.
    pub fn to_grid(&self) -> Grid {
        Grid::from_fn(self.layout, |cell| self.candidates[cell].single())
    }

    /// Keeps only the `allowed` candidates of `cell`, and follows the naked singles.
    fn restrict(&mut self, cell: Cell, allowed: DigitSet) -> Deduction<'a> {
        let remaining = self.candidates[cell] & allowed;
        if remaining == self.candidates[cell] {
            return Ok(());
        }
        if remaining.is_empty() {
            return Err(Contradiction::NoDigitFor(cell));
        }
        self.candidates[cell] = remaining;
        match remaining.single() {
            Some(digit) => self.remove_from_peers(cell, digit),
            None => Ok(()),
        }
    }

    fn remove_from_peers(&mut self, cell: Cell, digit: Digit) -> Deduction<'a> {
        let others = self.layout.digits() - DigitSet::only(digit);
        for &peer in self.layout.peers(cell) {
            if self.candidates[peer].contains(digit) {
                self.restrict(peer, others)?;
            }
        }
        Ok(())
    }

    /// Places each digit that has one place left in a house, until there is none.
    fn place_hidden_singles(&mut self) -> Deduction<'a> {
        let mut progressed = true;
        while progressed {
            progressed = false;
            for house in self.layout.houses() {
                progressed |= self.place_hidden_singles_in(house)?;
            }
        }
        Ok(())
    }

    /// Returns whether it placed any.
    fn place_hidden_singles_in(&mut self, house: &'a House) -> Deduction<'a, bool> {
        let [mut anywhere, mut repeatedly, mut placed] = [DigitSet::EMPTY; 3];
        for &cell in &house.cells {
            let candidates = self.candidates[cell];
            repeatedly |= anywhere & candidates;
            anywhere |= candidates;
            if candidates.single().is_some() {
                placed |= candidates;
            }
        }
        if anywhere != self.layout.digits() {
            return Err(Contradiction::NoPlaceIn(house));
        }
        let hidden = anywhere - repeatedly - placed;
        if hidden.is_empty() {
            return Ok(false);
        }
        for &cell in &house.cells {
            if let Some(digit) = (self.candidates[cell] & hidden).lowest() {
                self.restrict(cell, DigitSet::only(digit))?;
            }
        }
        Ok(true)
    }
}
