//! What a person has done on a puzzle.

use super::cell::{Cell, CellMap};
use super::digit::{Digit, DigitSet};

/// What has been written in one cell. `Contents` tells how the layers lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellProgress {
    pub answer: Option<Digit>,
    pub solver: Option<Digit>,
    pub notes: DigitSet,
    pub ruled_out: DigitSet,
}

/// The answers and their order, the notes, what the solver and the hints gave, and the time.
#[derive(Clone, Debug, Eq)]
pub(super) struct Progress {
    pub cells: CellMap<CellProgress>,
    /// Each cell with an answer, once, earliest first.
    pub answer_order: Vec<Cell>,
    pub seconds: u32,
}

/// Time that passes is no edit, so it makes no difference.
impl PartialEq for Progress {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && self.answer_order == other.answer_order
    }
}

impl Progress {
    /// Nothing done yet, on a board with `size` cells to a side.
    pub fn new(size: usize) -> Self {
        Self {
            cells: CellMap::from_fn(size, |_| CellProgress::default()),
            answer_order: Vec::new(),
            seconds: 0,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.seconds > 0
            || self
                .cells
                .values()
                .any(|&cell| cell != CellProgress::default())
    }

    pub fn set_answer(&mut self, cell: Cell, answer: Option<Digit>) {
        if self.cells[cell].answer != answer {
            self.cells[cell].answer = answer;
            self.answer_order.retain(|&earlier| earlier != cell);
            self.answer_order.extend(answer.and(Some(cell)));
        }
    }

    /// Takes out what the solver and the hints gave.
    pub fn forget_deductions(&mut self) {
        for cell in self.cells.values_mut() {
            (cell.solver, cell.ruled_out) = (None, DigitSet::EMPTY);
        }
    }
}
