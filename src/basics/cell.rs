//! Places on the board, and tables with an entry for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::digit::Digit;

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

    /// Each cell of a square with `size` of them to a side, in reading order.
    pub(crate) fn of_square(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// Reads `r4c7`, if the largest board has such a cell.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let from_zero = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Self::default().moved(
            from_zero(row)?.try_into().ok()?,
            from_zero(column)?.try_into().ok()?,
        )
    }

    /// The cell so many rows down and columns to the right, if the largest board has it.
    pub(crate) fn moved(self, down: isize, right: isize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        (row.max(column) < Digit::HIGHEST).then(|| Self::new(row, column))
    }

    /// The cells that share an edge with it, on the largest board.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        steps.filter_map(move |(down, right)| self.moved(down, right))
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
        // This allocates once and fills a row at a time, since opening a file may call it millions
        // of times.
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

    /// The cells to a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<T> {
        Cell::of_square(self.size)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> CellMap<U> {
        CellMap::from_values(self.size, self.values.iter().map(change).collect())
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
