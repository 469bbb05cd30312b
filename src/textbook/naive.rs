//! Generate and test: fill every empty cell, then test the whole grid.
//!
//! ```text
//! search():
//!     if no cell is empty: report the grid if it has no conflict; return
//!     cell = the first empty cell
//!     for each digit, ascending:
//!         place it; search(); take it back
//! ```

use super::board::Board;
use super::step::{Flaw, Step};
use crate::grid::{Digit, Placement};

/// What it does next.
#[derive(Clone, Copy, Default)]
pub(super) enum Naive {
    #[default]
    Fill,
    Place(Placement),
    BackUp,
}

impl Naive {
    pub fn step(&mut self, board: &mut Board) -> Option<Step> {
        match *self {
            Self::Fill => {
                let Some(cell) = board.empty_cells().next() else {
                    *self = Self::BackUp;
                    return Some(match board.grid().first_conflict() {
                        Some((first, second)) => Step::Reject(Flaw::Conflict(first, second)),
                        None => Step::Solution,
                    });
                };
                Some(board.guess((cell, Digit::ONE)))
            }
            Self::Place(placement) => {
                *self = Self::Fill;
                Some(board.guess(placement))
            }
            Self::BackUp => {
                let (cell, digit) = board.back_up()?;
                if let Some(higher) = board.digit_after(digit) {
                    *self = Self::Place((cell, higher));
                }
                Some(Step::BackUp((cell, digit)))
            }
        }
    }
}
