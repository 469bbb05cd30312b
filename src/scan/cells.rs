//! The cells of the only board that is looked for.

use rayon::prelude::*;

use crate::grid::{Cell, CellMap, Layout};

/// The cells to a side.
pub(super) const SIZE: usize = 9;

/// In reading order.
pub(super) fn cells() -> impl Iterator<Item = Cell> + Clone {
    Layout::default().cells()
}

/// Like [`CellMap::from_fn`], on every core.
pub(super) fn in_parallel<T: Send>(value: impl Fn(Cell) -> T + Sync + Send) -> CellMap<T> {
    let cells: Vec<Cell> = cells().collect();
    CellMap::from_values(SIZE, cells.into_par_iter().map(value).collect())
}
