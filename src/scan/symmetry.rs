//! Most publishers place their clues symmetrically, and a person's answers spoil that.

use crate::grid::{Cell, CellSet, Symmetry};

/// The *lone* clues: those whose image under `symmetry` is not a clue.
pub(super) fn lone(clues: CellSet, symmetry: Symmetry, size: usize) -> CellSet {
    let is_lone = |&cell: &Cell| !clues.contains(symmetry.image(cell, size));
    clues.into_iter().filter(is_lone).collect()
}

/// Each symmetry, with how many of `clues` it leaves lone.
pub(super) fn fits(clues: CellSet, size: usize) -> impl Iterator<Item = (Symmetry, usize)> {
    let all = Symmetry::ALL
        .into_iter()
        .filter(|&symmetry| symmetry != Symmetry::None);
    all.map(move |symmetry| (symmetry, lone(clues, symmetry, size).len()))
}

pub(super) fn is_symmetric(clues: CellSet, size: usize) -> bool {
    fits(clues, size).any(|(_, lone)| lone == 0)
}
