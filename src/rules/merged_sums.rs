//! Sums that lie side by side and may repeat digits, such as the diagonals of a little killer.
//!
//! Each alone meets a box in few cells, and so has loose bounds. Together they fill much of it.

use crate::basics::{Cell, CellMap, CellSet};

pub(super) struct MergedSum {
    /// The places of its constraints.
    pub parts: Vec<usize>,
    pub cells: CellSet,
    pub total: i32,
}

/// Each sum with the next that touches it, then with another, and so on. `sums` are the constraints' own.
pub(super) fn find(
    sums: impl Iterator<Item = (usize, CellSet, u16)>,
    sight: &CellMap<CellSet>,
) -> Vec<MergedSum> {
    let may_repeat = |cells: CellSet| {
        cells
            .into_iter()
            .any(|cell| !cells.is_within(&(sight[cell] | cell.into())))
    };
    let loose: Vec<_> = sums
        .filter(|&(_, cells, _)| cells.len() > 2 && may_repeat(cells))
        .take(MOST_SUMS)
        .collect();
    let mut merged: Vec<MergedSum> = Vec::new();
    for &(first, mut cells, total) in &loose {
        let (mut parts, mut total) = (vec![first], i32::from(total));
        while parts.len() < MOST_PARTS {
            let around: CellSet = cells.into_iter().flat_map(Cell::neighbours).collect();
            let apart = loose
                .iter()
                .filter(|(_, other, _)| !other.meets(&cells) && other.meets(&around));
            let Some(&(next, other, more)) =
                apart.max_by_key(|(_, other, _)| (*other & around).len())
            else {
                break;
            };
            parts.push(next);
            (cells, total) = (cells | other, total + i32::from(more));
            if merged.iter().all(|known| known.cells != cells) {
                merged.push(MergedSum {
                    parts: parts.clone(),
                    cells,
                    total,
                });
            }
        }
    }
    merged
}

/// These keep the work small, whatever a file holds.
const MOST_SUMS: usize = 40;
const MOST_PARTS: usize = 4;
