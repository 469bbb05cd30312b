//! The search that forward checking, MRV and propagation share. They differ in how they look ahead.
//!
//! ```text
//! search():
//!     match look_ahead():
//!         solved:       report the grid
//!         a dead end:   return
//!         a single:     place it; search(); take it back
//!         a cell:       for each of its candidates, ascending:
//!                           place it; search(); take it back
//! ```

use super::board::Board;
use super::candidates::Candidates;
use super::step::{Flaw, Step};
use crate::grid::{Cell, Demand, DigitSet, Grid, Placement};

pub(super) type LookAhead = fn(&Board, &Candidates) -> Finding;

/// What a look at the candidates finds.
pub(super) enum Finding {
    Solved,
    DeadEnd(Demand),
    Single(Placement, Demand),
    GuessIn(Cell),
}

#[derive(Clone)]
pub(super) struct Branching {
    look_ahead: LookAhead,
    candidates: Candidates,
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    LookAhead,
    Try(Placement),
    Place(Placement),
    BackUp,
}

impl Branching {
    pub fn new(clues: &Grid, look_ahead: LookAhead) -> Self {
        Self {
            look_ahead,
            candidates: Candidates::new(clues),
            next: Next::LookAhead,
        }
    }

    pub fn step(&mut self, board: &mut Board) -> Option<Step> {
        let (step, next) = match self.next {
            Next::LookAhead => match (self.look_ahead)(board, &self.candidates) {
                Finding::Solved => (Step::Solution, Next::BackUp),
                Finding::DeadEnd(demand) => (Step::Reject(Flaw::DeadEnd(demand)), Next::BackUp),
                Finding::Single(placement, demand) => {
                    self.candidates.strike(placement);
                    (board.deduce(placement, demand), Next::LookAhead)
                }
                Finding::GuessIn(cell) => {
                    self.next = Next::lowest_of(cell, self.candidates.of(cell));
                    return self.step(board);
                }
            },
            Next::Try(placement @ (cell, _)) => {
                let demand = Demand::DigitFor(cell);
                (Step::Try(placement, demand), Next::Place(placement))
            }
            Next::Place(placement) => {
                self.candidates.strike(placement);
                (board.guess(placement), Next::LookAhead)
            }
            Next::BackUp => {
                let guess @ (cell, digit) = board.back_up()?;
                for &placement in board.taken_back() {
                    self.candidates.restore(placement);
                }
                let untried = self.candidates.of(cell).above(digit);
                (Step::BackUp(guess), Next::lowest_of(cell, untried))
            }
        };
        self.next = next;
        Some(step)
    }
}

impl Next {
    fn lowest_of(cell: Cell, untried: DigitSet) -> Self {
        match untried.lowest() {
            Some(digit) => Self::Try((cell, digit)),
            None => Self::BackUp,
        }
    }
}
