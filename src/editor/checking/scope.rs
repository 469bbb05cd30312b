//! The part of the board that a check is about.

use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CheckScope {
    Board,
    /// Every answer, but no notes: those lack the true digit for a moment whenever they are typed.
    Answers,
    Cells(Vec<Cell>),
}

impl CheckScope {
    pub fn covers(&self, cell: Cell) -> bool {
        match self {
            Self::Board | Self::Answers => true,
            Self::Cells(cells) => cells.contains(&cell),
        }
    }

    pub fn is_partial(&self) -> bool {
        matches!(self, Self::Cells(_))
    }

    pub fn lone_cell(&self) -> Option<Cell> {
        match self {
            Self::Cells(cells) if cells.len() == 1 => Some(cells[0]),
            _ => None,
        }
    }
}
