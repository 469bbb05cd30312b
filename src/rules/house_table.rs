//! The houses that a set of rules gives, and which of them each cell is in.

use std::sync::OnceLock;

use super::house::{House, HouseIndex, HouseKind};
use super::layout_sets::LayoutSets;
use super::rule_set::Rules;
use super::shape::{Shape, block};
use crate::basics::{Cell, CellMap, CellSet};
use crate::text::text;

pub(super) struct HouseTable {
    /// In the order of their kinds.
    pub houses: Vec<House>,
    pub houses_of: CellMap<Vec<HouseIndex>>,
    size: usize,
    sets: OnceLock<LayoutSets>,
}

impl HouseTable {
    pub fn of(rules: &Rules) -> Self {
        let shape = rules.shape();
        let mut houses: Vec<_> = HouseKind::LINES
            .into_iter()
            .flat_map(|kind| lines(kind, shape))
            .collect();
        let is_jigsaw = rules.is_jigsaw();
        // A region that is half drawn need not hold every digit.
        let regions = rules.regions().cells(shape).into_iter().zip(1..);
        houses.extend(
            regions
                .filter(|(cells, _)| cells.len() == shape.digit_count())
                .map(|(cells, number): (CellSet, usize)| House {
                    kind: HouseKind::Box,
                    number,
                    cells: cells.into_iter().collect(),
                    name: is_jigsaw.then(|| text!(house_region, number)),
                }),
        );
        houses.extend(
            rules
                .constraints()
                .iter()
                .flat_map(|constraint| constraint.houses(rules)),
        );

        let mut houses_of = CellMap::from_fn(shape.size(), |_| Vec::new());
        for (index, house) in houses.iter().enumerate() {
            for &cell in &house.cells {
                houses_of[cell].push(index);
            }
        }
        Self {
            houses,
            houses_of,
            size: shape.size(),
            sets: OnceLock::new(),
        }
    }

    pub fn sets(&self) -> &LayoutSets {
        self.sets
            .get_or_init(|| LayoutSets::of(self.size, &self.houses, &self.houses_of))
    }
}

/// The rows or the columns, grid by grid. They stop at each grid's edge.
fn lines(kind: HouseKind, shape: &Shape) -> impl Iterator<Item = House> {
    let length = shape.digit_count();
    let starts = shape
        .corners()
        .into_iter()
        .flat_map(move |corner| (0..length).map(move |index| (corner, index)));
    starts.map(move |(corner, index)| {
        let (row, column) = (corner.row() + index, corner.column() + index);
        let (number, cells) = match kind {
            HouseKind::Row => (row + 1, block(Cell::new(row, corner.column()), 1, length)),
            _ => (
                column + 1,
                block(Cell::new(corner.row(), column), length, 1),
            ),
        };
        let name =
            (!shape.is_one_grid()).then(|| shape.in_grid(text!(house, kind, number), corner));
        House {
            kind,
            number,
            cells: cells.collect(),
            name,
        }
    })
}
