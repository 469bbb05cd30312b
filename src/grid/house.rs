//! Rows, columns and boxes.

use super::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

/// Cells that hold each digit once: a row, a column or a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// Counted from 1, in reading order.
    pub number: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl HouseKind {
    pub const LINES: [Self; 2] = [Self::Row, Self::Column];

    /// The kind of line that runs across this one.
    pub fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column | Self::Box => Self::Row,
        }
    }
}

/// A house's place in its layout's list.
pub(crate) type HouseIndex = usize;
