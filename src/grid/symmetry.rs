//! The symmetries that publishers give to the places of their clues.

use serde::{Deserialize, Serialize};

use crate::basics::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Symmetry {
    None,
    #[default]
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    Diagonal,
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// Where it takes `cell`, on a board with `size` cells to a side.
    pub fn image(self, cell: Cell, size: usize) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size - 1);
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::new(last - row, last - column),
            Self::QuarterTurn => Cell::new(column, last - row),
            Self::LeftRight => Cell::new(row, last - column),
            Self::TopBottom => Cell::new(last - row, column),
            Self::Diagonal => Cell::new(column, row),
            Self::AntiDiagonal => Cell::new(last - column, last - row),
        }
    }

    /// `cell`, and every other that it is taken to in turn.
    pub fn orbit(self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        let next = move |&last: &Cell| Some(self.image(last, size)).filter(|&next| next != cell);
        std::iter::successors(Some(cell), next)
    }

    /// Like [`Self::orbit`], but with the same length for every cell, repeating cells if need be.
    /// So the images of two cells can be zipped together.
    pub fn images(self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        let count = match self {
            Self::None => 1,
            Self::QuarterTurn => 4,
            _ => 2,
        };
        std::iter::successors(Some(cell), move |&last| Some(self.image(last, size))).take(count)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        }
    }
}
