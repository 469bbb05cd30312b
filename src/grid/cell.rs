//! Places on the board, and tables with an entry for each.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on the board. It is written `r4c7`, counted from 1, and sorts in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// Both count from 0, and the caller keeps them on its board.
    pub(crate) fn new(row: usize, column: usize) -> Self {
        Self {
            row: row as u8,
            column: column as u8,
        }
    }

    /// The row, counted from 0.
    #[must_use]
    pub fn row(self) -> usize {
        usize::from(self.row)
    }

    /// The column, counted from 0.
    #[must_use]
    pub fn column(self) -> usize {
        usize::from(self.column)
    }

    /// Its place in reading order on a board with `size` cells to a side, counted from 0.
    pub(crate) fn index(self, size: usize) -> usize {
        self.row() * size + self.column()
    }

    /// How many rows, and how many columns, it is from `other`.
    pub(crate) fn distance(self, other: Self) -> (usize, usize) {
        let rows = self.row().abs_diff(other.row());
        (rows, self.column().abs_diff(other.column()))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A value for each cell of a square board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellMap<T> {
    size: usize,
    values: Box<[T]>,
}

impl<T> CellMap<T> {
    /// Calls `value` for each cell, in reading order.
    pub fn from_fn(size: usize, mut value: impl FnMut(Cell) -> T) -> Self {
        // Row by row into room made once: a million puzzles pass through here as a file opens.
        let mut values = Vec::with_capacity(size * size);
        for row in 0..size {
            values.extend((0..size).map(|column| value(Cell::new(row, column))));
        }
        Self::from_values(size, values)
    }

    /// From one value for each cell, in reading order.
    pub fn from_values(size: usize, values: Vec<T>) -> Self {
        debug_assert_eq!(values.len(), size * size);
        let values = values.into_boxed_slice();
        Self { size, values }
    }

    /// The values in reading order.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut()
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.index(self.size)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.index(self.size)]
    }
}

/// The cells of a square board, in reading order.
pub(super) fn cells(size: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..size).flat_map(move |row| (0..size).map(move |column| Cell::new(row, column)))
}
