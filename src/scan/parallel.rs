//! Spreads the work on a grid's cells over the cores.

use rayon::prelude::*;

use crate::grid::{Cell, CellMap};

/// Like [`CellMap::from_fn`], on every core.
pub(super) fn map_cells<T: Send>(
    size: usize,
    value: impl Fn(Cell) -> T + Sync + Send,
) -> CellMap<T> {
    let cells: Vec<Cell> = Cell::of_square(size).collect();
    CellMap::from_values(size, cells.into_par_iter().map(value).collect())
}
