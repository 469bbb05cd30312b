//! Knuth's Algorithm X: choose rows of the [`Matrix`] that cover each column exactly once.
//!
//! ```text
//! search():
//!     if no column is left: report the chosen rows; return
//!     column = the one with the fewest rows
//!     for each of its rows:
//!         choose it; search(); unchoose it
//! ```
//!
//! It knows no rule of Sudoku. Yet a column with one row is a naked or a hidden single, so that
//! row is shown as a deduction.

use super::board::Board;
use super::matrix::{Matrix, NodeId};
use super::step::{Flaw, Step};
use crate::grid::Grid;

#[derive(Clone)]
pub(super) struct DancingLinks {
    matrix: Matrix,
    /// The row of each digit on the board, by its node in the column that it was chosen from.
    chosen: Vec<NodeId>,
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    ChooseColumn,
    Try(NodeId),
    Place(NodeId),
    BackUp,
}

impl DancingLinks {
    pub fn new(clues: &Grid) -> Self {
        Self {
            matrix: Matrix::new(clues),
            chosen: Vec::new(),
            next: Next::ChooseColumn,
        }
    }

    pub fn step(&mut self, board: &mut Board) -> Option<Step> {
        let (step, next) = match self.next {
            Next::ChooseColumn => match self.matrix.shortest_column() {
                Some(column) => self.enter(column, board),
                None => (Step::Solution, Next::BackUp),
            },
            Next::Try(row) => self.try_out(row),
            Next::Place(row) => {
                self.choose(row);
                (board.guess(self.matrix.placement(row)), Next::ChooseColumn)
            }
            Next::BackUp => {
                let guess = board.back_up()?;
                let kept = board.placed().len();
                let guessed_row = self.chosen[kept];
                for row in self.chosen.drain(kept..).rev() {
                    self.matrix.unchoose(row);
                }
                let untried = self.matrix.below(guessed_row);
                (Step::BackUp(guess), untried.map_or(Next::BackUp, Next::Try))
            }
        };
        self.next = next;
        Some(step)
    }

    fn enter(&mut self, column: NodeId, board: &mut Board) -> (Step, Next) {
        let demand = self.matrix.demand(column);
        let Some(row) = self.matrix.below(column) else {
            return (Step::Reject(Flaw::DeadEnd(demand)), Next::BackUp);
        };
        if self.matrix.below(row).is_some() {
            return self.try_out(row);
        }
        self.choose(row);
        let single = self.matrix.placement(row);
        (board.deduce(single, demand), Next::ChooseColumn)
    }

    fn try_out(&self, row: NodeId) -> (Step, Next) {
        let (placement, demand) = (self.matrix.placement(row), self.matrix.demand(row));
        (Step::Try(placement, demand), Next::Place(row))
    }

    fn choose(&mut self, row: NodeId) {
        self.matrix.choose(row);
        self.chosen.push(row);
    }
}
