//! What an algorithm can be seen to do.

use crate::grid::{Cell, Demand, Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// Considers a digit, as one way to meet a demand. It is not on the board yet.
    Try(Placement, Demand),
    /// Finds fault with the digit that it is trying, or with the board as it stands.
    Reject(Flaw),
    /// Puts a digit on the board as a guess.
    Place(Placement),
    /// Puts a digit on the board as the only way left to meet a demand.
    Deduce(Placement, Demand),
    /// Takes back the latest guess, and all that was deduced from it.
    BackUp(Placement),
    /// The board is a solution.
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The digit that is being tried stands in this peer already.
    Blocked(Placement, Cell),
    /// Two cells of a house hold the same digit.
    Conflict(Cell, Cell),
    /// No way is left to meet this demand.
    DeadEnd(Demand),
}

impl Step {
    /// The cell at which it happens, if there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Try((cell, _), _)
            | Self::Place((cell, _))
            | Self::Deduce((cell, _), _)
            | Self::BackUp((cell, _))
            | Self::Reject(Flaw::Blocked((cell, _), _) | Flaw::DeadEnd(Demand::DigitFor(cell))) => {
                Some(cell)
            }
            Self::Reject(_) | Self::Solution => None,
        }
    }
}
