//! A jigsaw's regions, which start as boxes and trade cells with their neighbours.

use super::dice::Dice;
use crate::grid::{Cell, CellMap, CellSet, Layout, Symmetry};
use crate::rules::Regions;

/// The trades that are tried, for each cell of the board.
const TRIES: usize = 3;

pub(super) fn draw(layout: &Layout, symmetry: Symmetry, dice: &mut Dice) -> Regions {
    let (size, edges) = (layout.size(), layout.shape().edges());
    let mut regions = layout.rules().regions().cells(layout.shape());
    let mut owners = CellMap::from_fn(size, |cell| {
        regions
            .iter()
            .position(|region| region.contains(cell))
            .unwrap_or(0)
    });
    for _ in 0..TRIES * size * size {
        let borders = edges
            .iter()
            .flat_map(|&[one, other]| [[one, other], [other, one]]);
        let borders: Vec<_> = borders
            .filter(|&[one, other]| owners[one] != owners[other])
            .collect();
        let Some([given, beside]) = dice.pick(&borders) else {
            break;
        };
        let is_in_return = |[own, other]: &[Cell; 2]| {
            [owners[*own], owners[*other]] == [owners[beside], owners[given]]
        };
        let in_return: Vec<_> = borders.iter().copied().filter(is_in_return).collect();
        let taken = dice.pick(&in_return).map_or(beside, |[cell, _]| cell);
        if let Some(traded) = traded(
            &regions,
            &owners,
            symmetry
                .images(given, size)
                .zip(symmetry.images(taken, size)),
        ) {
            regions = traded;
            for (index, region) in regions.iter().enumerate() {
                region.into_iter().for_each(|cell| owners[cell] = index);
            }
        }
    }
    Regions::from_labels(layout.cells().map(|cell| (cell, owners[cell])))
}

/// The regions once each pair of cells has swapped owners, if that leaves them tidy.
fn traded(
    regions: &[CellSet],
    owners: &CellMap<usize>,
    pairs: impl Iterator<Item = (Cell, Cell)>,
) -> Option<Vec<CellSet>> {
    let (mut traded, mut moved) = (regions.to_vec(), CellSet::EMPTY);
    for (one, other) in pairs {
        for (lost, gained) in [(one, other), (other, one)] {
            if moved.contains(lost) {
                return None;
            }
            moved.insert(lost);
            traded[owners[lost]].remove(lost);
            traded[owners[lost]].insert(gained);
        }
    }
    traded
        .iter()
        .filter(|region| region.intersects(&moved))
        .all(|&region| is_tidy(region))
        .then_some(traded)
}

/// Whether it is in one piece, and has a square of four cells if it is large, so that it is no mere snake.
fn is_tidy(region: CellSet) -> bool {
    let is_a_corner = |cell: Cell| {
        [(0, 1), (1, 0), (1, 1)].into_iter().all(|(down, right)| {
            cell.moved(down, right)
                .is_some_and(|other| region.contains(other))
        })
    };
    (region.len() < 8 || region.into_iter().any(is_a_corner)) && region.pieces().len() == 1
}
