//! The symmetry that publishers give to the places of their clues.

use crate::grid::{Cell, Grid};

/// A pattern is taken to be meant as symmetric if it has this many clues for each hole.
const CLUES_TO_A_HOLE: usize = 8;

/// Takes (row, column, last index) to the opposite (row, column).
type Reflection = fn(usize, usize, usize) -> (usize, usize);

/// Commonest first. A quarter turn needs no entry, since its patterns have the half turn too.
const SYMMETRIES: [Reflection; 5] = [
    |row, column, last| (last - row, last - column),
    |row, column, last| (row, last - column),
    |row, column, last| (last - row, column),
    |row, column, _| (column, row),
    |row, column, last| (last - column, last - row),
];

pub(super) fn is_symmetric(clues: &Grid) -> bool {
    let mut symmetries = SYMMETRIES.into_iter();
    symmetries.any(|reflection| holes_in(clues, reflection).next().is_none())
}

/// For each symmetry that the clues nearly have, the empty cells that spoil it. Fewest first.
pub(super) fn holes(clues: &Grid) -> Vec<Vec<Cell>> {
    let most = clues.filled().count() / CLUES_TO_A_HOLE;
    let mut found = Vec::new();
    for reflection in SYMMETRIES {
        let mut holes: Vec<Cell> = holes_in(clues, reflection).collect();
        holes.sort_unstable();
        found.extend((1..=most).contains(&holes.len()).then_some(holes));
    }
    found.sort_by_key(Vec::len);
    found
}

fn holes_in(clues: &Grid, reflection: Reflection) -> impl Iterator<Item = Cell> {
    let opposites = clues.filled().map(move |(cell, _)| {
        let (row, column) = reflection(cell.row(), cell.column(), clues.size() - 1);
        Cell::new(row, column)
    });
    opposites.filter(|&cell| clues.get(cell).is_none())
}
