//! Whether the places of the clues are symmetric, or nearly so.

use crate::grid::{Cell, Grid, Symmetry};

/// A pattern is taken to be meant as symmetric if it has this many clues for each hole.
const CLUES_TO_A_HOLE: usize = 8;

/// Commonest first. A quarter turn needs no entry, since its patterns have the half turn too.
const SYMMETRIES: [Symmetry; 5] = [
    Symmetry::HalfTurn,
    Symmetry::LeftRight,
    Symmetry::TopBottom,
    Symmetry::Diagonal,
    Symmetry::AntiDiagonal,
];

pub(super) fn of(clues: &Grid) -> Option<Symmetry> {
    let mut symmetries = SYMMETRIES.into_iter();
    symmetries.find(|&symmetry| holes_in(clues, symmetry).next().is_none())
}

/// For each symmetry that the clues nearly have, the empty cells that spoil it. Fewest first.
pub(super) fn holes(clues: &Grid) -> Vec<Vec<Cell>> {
    let most = clues.filled().count() / CLUES_TO_A_HOLE;
    let mut found = Vec::new();
    for symmetry in SYMMETRIES {
        let mut holes: Vec<Cell> = holes_in(clues, symmetry).collect();
        holes.sort_unstable();
        found.extend((1..=most).contains(&holes.len()).then_some(holes));
    }
    found.sort_by_key(Vec::len);
    found
}

fn holes_in(clues: &Grid, symmetry: Symmetry) -> impl Iterator<Item = Cell> {
    let opposites = clues
        .filled()
        .map(move |(cell, _)| symmetry.image(cell, clues.size()));
    opposites.filter(|&cell| clues.get(cell).is_none())
}
