//! The cursor and the selected cells.

use std::collections::BTreeSet;

use crate::grid::{Cell, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    ColumnTop,
    ColumnBottom,
    FirstCell,
    LastCell,
    /// The next cell in reading order.
    Next,
    /// The previous cell in reading order.
    Previous,
    /// The start of the next row.
    NextRow,
}

impl Motion {
    /// Where the motion leads from `cell`, unless that is off the board.
    pub(super) fn target(self, cell: Cell, layout: &Layout) -> Option<Cell> {
        let (row, column, last) = (cell.row(), cell.column(), layout.size() - 1);
        let (row, column) = match self {
            Self::Previous if column == 0 => (row.checked_sub(1)?, last),
            Self::Next if column == last => (row + 1, 0),
            Self::Up => (row.checked_sub(1)?, column),
            Self::Down => (row + 1, column),
            Self::Left | Self::Previous => (row, column.checked_sub(1)?),
            Self::Right | Self::Next => (row, column + 1),
            Self::RowStart => (row, 0),
            Self::RowEnd => (row, last),
            Self::ColumnTop => (0, column),
            Self::ColumnBottom => (last, column),
            Self::FirstCell => (0, 0),
            Self::LastCell => (last, last),
            Self::NextRow => (row + 1, 0),
        };
        layout.cell(row, column)
    }
}

/// There is always a cursor, so that keys have somewhere to go. There may be no selected cell.
#[derive(Debug, Default)]
pub(crate) struct Selection {
    cursor: Cell,
    cells: BTreeSet<Cell>,
}

impl Selection {
    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The cells that an entry goes to: the selected ones, or else the cursor's.
    pub(super) fn targets(&self) -> Vec<Cell> {
        if self.is_empty() {
            return vec![self.cursor];
        }
        self.cells.iter().copied().collect()
    }

    pub(super) fn select_only(&mut self, cell: Cell) {
        self.cells.clear();
        self.add(cell);
    }

    pub(super) fn add(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cells.insert(cell);
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        if !self.cells.remove(&cell) {
            self.add(cell);
        } else if let Some(&remaining) = self.cells.last().filter(|_| cell == self.cursor) {
            self.cursor = remaining;
        }
    }

    pub(super) fn select_all(&mut self, layout: &Layout) {
        self.cells = layout.cells().collect();
    }

    /// Selects nothing, and puts the cursor at `cell`.
    pub(super) fn rest_at(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cells.clear();
    }
}
