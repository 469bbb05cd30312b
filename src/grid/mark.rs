//! What an explanation points at on the board.

use crate::basics::{Cell, Placement};
use crate::rules::HouseIndex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    House(HouseIndex),
    Cell(Cell),
    Candidate(Placement, Role),
    Link(Placement, Placement, Link),
    /// The first cell holds a digit, which therefore cannot go in the second.
    Blocks(Cell, Cell),
}

impl Mark {
    /// The cell that it is on, if it is on just one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) | Self::Candidate((cell, _), _) => Some(cell),
            Self::House(_) | Self::Link(..) | Self::Blocks(..) => None,
        }
    }
}

/// The part that a candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It belongs to the pattern, or is true under a supposition.
    Primary,
    /// It belongs to the pattern's other half, or is false under a supposition.
    Secondary,
    /// It belongs to a third set, or is another digit of a set in a chain.
    Tertiary,
    Removed,
    Placed,
}

impl Role {
    /// One for each of the sets that a pattern may have.
    pub const OF_SETS: [Self; 3] = [Self::Primary, Self::Secondary, Self::Tertiary];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// One of the two ends is true.
    Either,
    /// The two ends are not both true.
    NotBoth,
    /// The first end makes the second true.
    Forces,
    /// The first end makes the second false.
    Forbids,
}
