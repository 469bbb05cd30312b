//! A grid drawn in text, for people to read.

use super::cells;
use crate::grid::{Cell, Grid};

/// A row to a line, with rules between the boxes.
pub(crate) fn write(grid: &Grid) -> String {
    let (box_rows, box_columns) = grid.layout().box_shape();
    let cells: Vec<Cell> = grid.layout().cells().collect();
    let stretch = |cells: &[Cell]| {
        let symbols = cells.iter().map(|&cell| cells::symbol(grid.get(cell)));
        symbols.map(String::from).collect::<Vec<_>>().join(" ")
    };
    let row = |cells: &[Cell]| {
        let stretches: Vec<_> = cells.chunks(box_columns).map(stretch).collect();
        stretches.join(" | ") + "\n"
    };
    let rows: Vec<String> = cells.chunks(grid.size()).map(row).collect();
    let bands: Vec<String> = rows.chunks(box_rows).map(<[String]>::concat).collect();
    let rule = vec!["-".repeat(2 * box_columns - 1); grid.size() / box_columns].join("-+-");
    bands.join(&(rule + "\n"))
}
