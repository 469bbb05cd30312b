//! Backtracking: test each digit before placing it, so that no grid is built on a conflict.
//!
//! ```text
//! search():
//!     if no cell is empty: report the grid; return
//!     cell = the first empty cell
//!     for each digit, ascending:
//!         if it is not in the cell's row, column or box:
//!             place it; search(); take it back
//! ```

use super::board::Board;
use super::step::{Flaw, Step};
use crate::grid::{Cell, Demand, Digit, Placement};

/// What it does next.
#[derive(Clone, Copy, Default)]
pub(super) enum Backtracking {
    #[default]
    ChooseCell,
    Try(Placement),
    Test(Placement),
    BackUp,
}

impl Backtracking {
    pub fn step(&mut self, board: &mut Board) -> Option<Step> {
        let (step, next) = match *self {
            Self::ChooseCell => match board.empty_cells().next() {
                Some(cell) => Self::try_out((cell, Digit::ONE)),
                None => (Step::Solution, Self::BackUp),
            },
            Self::Try(placement) => Self::try_out(placement),
            Self::Test(placement) => match blocker(board, placement) {
                Some(peer) => {
                    let flaw = Flaw::Blocked(placement, peer);
                    (Step::Reject(flaw), Self::after(placement, board))
                }
                None => (board.guess(placement), Self::ChooseCell),
            },
            Self::BackUp => {
                let guess = board.back_up()?;
                (Step::BackUp(guess), Self::after(guess, board))
            }
        };
        *self = next;
        Some(step)
    }

    fn try_out(placement @ (cell, _): Placement) -> (Step, Self) {
        let demand = Demand::DigitFor(cell);
        (Step::Try(placement, demand), Self::Test(placement))
    }

    /// The next digit in the same cell. After the highest, the cell is a dead end.
    fn after((cell, digit): Placement, board: &Board) -> Self {
        match board.digit_after(digit) {
            Some(higher) => Self::Try((cell, higher)),
            None => Self::BackUp,
        }
    }
}

/// Where the digit stands already: in the cell's row, or else its column, or else its box.
fn blocker(board: &Board, (cell, digit): Placement) -> Option<Cell> {
    let layout = board.layout();
    layout.houses_of(cell).iter().find_map(|&house| {
        let mut cells = layout[house].cells.iter().copied();
        cells.find(|&peer| board.grid().holds((peer, digit)))
    })
}
