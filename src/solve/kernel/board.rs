//! The positions of all the lanes, and how one is put into a lane or read out of it.

use super::tables::{CANDIDATES_OF, CELLS, Candidates, DIGIT_OF};
use super::vector::Lanes;
use crate::grid::PackedGrid;

/// The candidates of every cell, in reading order.
pub(super) type Position = [Candidates; CELLS];

/// It is aligned so that no vector straddles two cache lines.
#[repr(C, align(64))]
pub(super) struct Board<const N: usize> {
    pub cells: [Lanes<N>; CELLS],
    /// The sum of each lane's cells after the last sweep. Cells only lose bits, so any change
    /// lowers it, and it cannot wrap all the way round.
    pub sums: Lanes<N>,
}

impl<const N: usize> Board<N> {
    pub fn new() -> Self {
        Self {
            cells: [[0; N]; CELLS],
            sums: [0; N],
        }
    }

    pub fn put(&mut self, lane: usize, position: &Position) {
        self.fill(lane, position.iter().copied());
    }

    pub fn put_clues(&mut self, lane: usize, clues: &PackedGrid) {
        self.fill(lane, candidates_of(clues));
    }

    fn fill(&mut self, lane: usize, position: impl Iterator<Item = Candidates>) {
        for (cell, candidates) in self.cells.iter_mut().zip(position) {
            cell[lane] = candidates;
        }
        self.sums[lane] = 0;
    }

    pub fn position(&self, lane: usize) -> Position {
        std::array::from_fn(|cell| self.cells[cell][lane])
    }

    /// Gives `cell` its lowest candidate, and returns the position in which it has the others.
    pub fn guess(&mut self, lane: usize, cell: usize) -> Position {
        let mut otherwise = self.position(lane);
        otherwise[cell] &= otherwise[cell] - 1;
        self.cells[cell][lane] ^= otherwise[cell];
        otherwise
    }

    /// The digits of a lane in which each cell has one candidate.
    pub fn solution(&self, lane: usize) -> PackedGrid {
        PackedGrid::new(std::array::from_fn(|cell| {
            let candidates = self.cells[cell][lane].cast_unsigned();
            DIGIT_OF[usize::from(candidates) % DIGIT_OF.len()]
        }))
    }
}

pub(super) fn allows(position: &Position, solution: &PackedGrid) -> bool {
    let mut cells = position.iter().zip(candidates_of(solution));
    cells.all(|(candidates, digit)| candidates & digit != 0)
}

fn candidates_of(grid: &PackedGrid) -> impl Iterator<Item = Candidates> {
    let values = grid.values().iter();
    values.map(|&value| CANDIDATES_OF[usize::from(value)])
}
