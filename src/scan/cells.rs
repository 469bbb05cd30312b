//! The boards that are looked for.

use rayon::prelude::*;

use crate::grid::{Cell, CellMap};

/// The cells to a side, largest first.
pub(super) const SIZES: [usize; 6] = [16, 12, 9, 8, 6, 4];
/// That of most puzzles, which is the one to expect where the picture leaves it open.
pub(super) const USUAL_SIZE: usize = 9;

/// Like [`CellMap::from_fn`], on every core.
pub(super) fn in_parallel<T: Send>(
    size: usize,
    value: impl Fn(Cell) -> T + Sync + Send,
) -> CellMap<T> {
    let cells: Vec<Cell> = Cell::of_square(size).collect();
    CellMap::from_values(size, cells.into_par_iter().map(value).collect())
}
