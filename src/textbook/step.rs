//! What an algorithm can be seen to do.

use crate::grid::{Cell, Digit, Grid, HouseIndex, Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// Considers a digit, as one way to meet a need. It is not on the board yet.
    Try(Placement, Need),
    /// Finds fault with the digit that it is trying, or with the board as it stands.
    Reject(Flaw),
    /// Puts a digit on the board as a guess.
    Place(Placement),
    /// Puts a digit on the board as the only way left to meet a need.
    Deduce(Placement, Need),
    /// Takes back the latest guess, and all that was deduced from it.
    BackUp(Placement),
    /// The board is a solution.
    Solution,
}

/// Something that a solution has exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    DigitFor(Cell),
    PlaceFor(Digit, HouseIndex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The digit that is being tried stands in this peer already.
    Blocked(Placement, Cell),
    /// Two cells of a house hold the same digit.
    Conflict(Cell, Cell),
    /// No way is left to meet this need.
    DeadEnd(Need),
}

impl Need {
    /// The placements in empty cells that would meet it, blocked or not.
    pub fn ways(self, grid: &Grid) -> Vec<Placement> {
        let layout = grid.layout();
        let mut ways: Vec<_> = match self {
            Self::DigitFor(cell) => layout.digits().iter().map(|digit| (cell, digit)).collect(),
            Self::PlaceFor(digit, house) => {
                layout[house].cells.iter().map(|&c| (c, digit)).collect()
            }
        };
        ways.retain(|&(cell, _)| grid.get(cell).is_none());
        ways
    }
}

impl Step {
    /// The cell at which it happens, if there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Try((cell, _), _)
            | Self::Place((cell, _))
            | Self::Deduce((cell, _), _)
            | Self::BackUp((cell, _))
            | Self::Reject(Flaw::Blocked((cell, _), _) | Flaw::DeadEnd(Need::DigitFor(cell))) => {
                Some(cell)
            }
            Self::Reject(_) | Self::Solution => None,
        }
    }
}
