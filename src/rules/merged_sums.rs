//! Sums that lie side by side and may repeat digits, such as the diagonals of a little killer.
//!
//! Each alone meets a box in few cells, and so has loose bounds. Together they may fill most of it,
//! and then the box's total, less its other cells, can stand for that part.

use super::house::HouseKind;
use super::house_table::HouseTable;
use super::propagators::all_differ;
use crate::basics::{Cell, CellMap, CellSet};

/// These keep the work small, whatever a file holds.
const MOST_SUMS: usize = 40;
const MOST_PARTS: usize = 4;

/// The digits of `added`, less those of `subtracted`, make `total`.
pub(super) struct MergedSum {
    /// The indices of the constraints that were added up.
    pub parts: Vec<usize>,
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: i32,
}

/// A constraint's index, its cells and their total.
pub(super) type Sum = (usize, CellSet, u16);

/// Starts from each sum whose digits may repeat, and adds the sums that touch it, one at a time.
/// `diagonals` may be added too. It keeps each result that a box can shorten.
pub(super) fn find(
    sums: impl Iterator<Item = Sum>,
    diagonals: impl Iterator<Item = Sum>,
    house_total: u16,
    houses: &HouseTable,
    sight: &CellMap<CellSet>,
) -> Vec<MergedSum> {
    let mut sums: Vec<_> = sums
        .filter(|&(_, cells, _)| cells.len() > 2 && !all_differ(cells, sight))
        .take(MOST_SUMS)
        .collect();
    if sums.is_empty() {
        return Vec::new();
    }
    sums.extend(diagonals);
    let (mut merged, mut known) = (Vec::new(), Vec::new());
    for &(first, mut cells, total) in &sums {
        let (mut parts, mut total) = (vec![first], i32::from(total));
        while parts.len() < MOST_PARTS {
            let around: CellSet = cells.into_iter().flat_map(Cell::neighbours).collect();
            let apart = sums
                .iter()
                .filter(|(_, other, _)| !other.intersects(&cells) && other.intersects(&around));
            let Some(&(next, other, more)) =
                apart.max_by_key(|(_, other, _)| (*other & around).len())
            else {
                break;
            };
            parts.push(next);
            (cells, total) = (cells | other, total + i32::from(more));
            if !known.contains(&cells) {
                known.push(cells);
                let whole = MergedSum {
                    parts: parts.clone(),
                    added: cells,
                    subtracted: CellSet::EMPTY,
                    total,
                };
                let shortened = whole.shortened(house_total, houses);
                if shortened.added != cells {
                    merged.push(shortened);
                }
            }
        }
    }
    merged
}

impl MergedSum {
    /// Takes away each box that it fills more than half of.
    fn shortened(mut self, house_total: u16, houses: &HouseTable) -> Self {
        let all = houses.houses.iter().zip(houses.sets().houses());
        for (_, &cells) in all.filter(|(house, _)| house.kind == HouseKind::Box) {
            if 2 * (cells & self.added).len() > cells.len() {
                (self.added, self.subtracted) =
                    (self.added - cells, self.subtracted | (cells - self.added));
                self.total -= i32::from(house_total);
            }
        }
        self
    }
}
