//! The grid that an algorithm works on, with the stack that lets it take digits back.

use std::sync::Arc;

use super::step::Step;
use crate::grid::{Cell, Demand, Digit, Grid, Layout, Placement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    grid: Grid,
    /// The cells without a clue, in reading order.
    blanks: Arc<[Cell]>,
    /// Every digit that is not a clue, earliest first.
    placed: Vec<Placement>,
    /// Where the guesses are in `placed`. The rest were deduced.
    guesses: Vec<usize>,
    taken_back: Vec<Placement>,
}

impl Board {
    pub(super) fn new(clues: &Grid) -> Self {
        Self {
            grid: clues.clone(),
            blanks: clues.empty_cells().collect(),
            placed: Vec::new(),
            guesses: Vec::new(),
            taken_back: Vec::new(),
        }
    }

    /// The clues, and the digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    /// In reading order.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let blanks = self.blanks.iter().copied();
        blanks.filter(|&cell| self.grid.get(cell).is_none())
    }

    /// Guesses and deductions alike, earliest first.
    pub fn placed(&self) -> &[Placement] {
        &self.placed
    }

    pub fn guesses(&self) -> impl Iterator<Item = Placement> {
        self.guesses.iter().map(|&index| self.placed[index])
    }

    /// How many guesses the board rests on.
    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// What the latest backing up removed: a guess, then what was deduced from it.
    pub fn taken_back(&self) -> &[Placement] {
        &self.taken_back
    }

    /// The digit that comes after this one, unless it is the highest.
    pub(super) fn digit_after(&self, digit: Digit) -> Option<Digit> {
        self.layout().digits().above(digit).lowest()
    }

    pub(super) fn guess(&mut self, placement: Placement) -> Step {
        self.guesses.push(self.placed.len());
        self.put(placement);
        Step::Place(placement)
    }

    pub(super) fn deduce(&mut self, placement: Placement, demand: Demand) -> Step {
        self.put(placement);
        Step::Deduce(placement, demand)
    }

    /// Takes back the latest guess and returns it. With none left, the search is over.
    pub(super) fn back_up(&mut self) -> Option<Placement> {
        let latest = self.guesses.pop()?;
        self.taken_back.clear();
        self.taken_back.extend(self.placed.drain(latest..));
        for &(cell, _) in &self.taken_back {
            self.grid.set(cell, None);
        }
        self.taken_back.first().copied()
    }

    fn put(&mut self, (cell, digit): Placement) {
        self.grid.set(cell, Some(digit));
        self.placed.push((cell, digit));
    }
}
