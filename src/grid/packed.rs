//! The classic 9×9 as plain bytes, for work on millions of them.

use super::digit_grid::Grid;
use crate::basics::Digit;
use crate::rules::Layout;

/// A byte for each cell in reading order: its digit, or 0 if it is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedGrid([u8; Self::CELLS]);

impl PackedGrid {
    pub const CELLS: usize = 81;
    pub const EMPTY: Self = Self([0; Self::CELLS]);

    /// The caller keeps every value below 10.
    pub fn new(values: [u8; Self::CELLS]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// `None` for any other layout.
    pub fn of(grid: &Grid) -> Option<Self> {
        (*grid.layout() == Layout::default()).then(|| {
            let mut packed = Self::EMPTY;
            for (value, digit) in packed.0.iter_mut().zip(grid.digits()) {
                *value = digit.map_or(0, Digit::value) as u8;
            }
            packed
        })
    }

    pub fn values(&self) -> &[u8; Self::CELLS] {
        &self.0
    }

    pub fn to_grid(self) -> Grid {
        Grid::from_fn(&Layout::default(), |cell| {
            Digit::new(self.0[cell.index(9)].into())
        })
    }
}
