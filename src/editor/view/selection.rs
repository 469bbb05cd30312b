//! The cursor and the selected cells.

use std::collections::BTreeSet;

use crate::grid::{Cell, CellSet, Layout};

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
    pub fn targets(&self) -> Vec<Cell> {
        if self.is_empty() {
            return vec![self.cursor];
        }
        self.cells.iter().copied().collect()
    }

    /// The same, as a set.
    pub fn target_set(&self) -> CellSet {
        self.targets().into_iter().collect()
    }

    pub fn select_only(&mut self, cell: Cell) {
        self.cells.clear();
        self.add(cell);
    }

    pub fn add(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cells.insert(cell);
    }

    pub fn toggle(&mut self, cell: Cell) {
        if !self.cells.remove(&cell) {
            self.add(cell);
        } else if let Some(&remaining) = self.cells.last().filter(|_| cell == self.cursor) {
            self.cursor = remaining;
        }
    }

    pub fn select_all(&mut self, layout: &Layout) {
        self.cells = layout.cells().collect();
    }

    /// Selects nothing, and puts the cursor at `cell`.
    pub fn deselect_at(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cells.clear();
    }
}
