//! The shape of a board: its size and its houses.

use std::fmt;
use std::ops::{Index, Range};
use std::sync::OnceLock;

use super::cell::{self, Cell, CellMap};
use super::digit::DigitSet;
use super::house::{House, HouseIndex, HouseKind};
use super::layout_sets::LayoutSets;

/// Each classic box as (rows, columns). Within a size, the wide box comes first.
const BOX_SHAPES: [(usize, usize); 10] = [
    (2, 2),
    (2, 3),
    (3, 2),
    (2, 4),
    (4, 2),
    (3, 3),
    (3, 4),
    (4, 3),
    (4, 4),
    (5, 5),
];

/// A size and a list of houses. Clones share their tables.
#[derive(Clone)]
pub(crate) struct Layout(&'static Tables);

struct Tables {
    box_rows: usize,
    box_columns: usize,
    houses: Vec<House>,
    houses_of: CellMap<Vec<HouseIndex>>,
    peers: CellMap<Vec<Cell>>,
    layout_sets: OnceLock<LayoutSets>,
}

impl Layout {
    /// Every number of cells to a side, smallest first.
    pub const SIZES: [usize; 7] = [4, 6, 8, 9, 12, 16, 25];

    /// The classic layout with boxes of this shape, if Ninefold plays it.
    pub fn with_boxes(rows: usize, columns: usize) -> Option<Self> {
        let index = BOX_SHAPES.iter().position(|&s| s == (rows, columns))?;
        Some(Self::cached(index))
    }

    /// Every layout, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BOX_SHAPES.len()).map(Self::cached)
    }

    /// The layouts with `size` cells to a side, wide boxes first.
    pub fn of_size(size: usize) -> impl Iterator<Item = Self> {
        let fitting = BOX_SHAPES.iter().filter(move |(r, c)| r * c == size);
        fitting.filter_map(|&(rows, columns)| Self::with_boxes(rows, columns))
    }

    fn cached(index: usize) -> Self {
        static CACHE: [OnceLock<Tables>; BOX_SHAPES.len()] = [const { OnceLock::new() }; _];
        let (rows, columns) = BOX_SHAPES[index];
        Self(CACHE[index].get_or_init(|| Self::build(rows, columns)))
    }

    fn build(box_rows: usize, box_columns: usize) -> Tables {
        let size = box_rows * box_columns;
        let boxes_across = size / box_columns;
        let house_index = |kind, cell: Cell| match kind {
            HouseKind::Row => cell.row(),
            HouseKind::Column => cell.column(),
            HouseKind::Box => cell.row() / box_rows * boxes_across + cell.column() / box_columns,
        };
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let house = |kind, index| House {
            kind,
            number: index + 1,
            cells: cell::cells(size)
                .filter(|&cell| house_index(kind, cell) == index)
                .collect(),
        };
        let houses: Vec<House> = kinds
            .into_iter()
            .flat_map(|kind| (0..size).map(move |index| house(kind, index)))
            .collect();
        let houses_of: CellMap<Vec<_>> = CellMap::from_fn(size, |cell| {
            let holds_cell = |&house: &HouseIndex| houses[house].cells.contains(&cell);
            (0..houses.len()).filter(holds_cell).collect()
        });
        let peers = CellMap::from_fn(size, |cell| {
            peers_of(cell, houses_of[cell].iter().map(|&house| &houses[house]))
        });
        Tables {
            box_rows,
            box_columns,
            houses,
            houses_of,
            peers,
            layout_sets: OnceLock::new(),
        }
    }

    /// The number of cells to a side, which is also the number of digits.
    pub fn size(&self) -> usize {
        self.0.box_rows * self.0.box_columns
    }

    /// A box's (rows, columns).
    pub fn box_shape(&self) -> (usize, usize) {
        (self.0.box_rows, self.0.box_columns)
    }

    /// The (rows, columns) in which all the digits are set out, as notes or as keys: a box laid flat.
    pub fn digit_block(&self) -> (usize, usize) {
        let (rows, columns) = self.box_shape();
        (rows.min(columns), rows.max(columns))
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        cell::cells(self.size())
    }

    /// The cell at this row and column, counted from 0, if the board has one.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.size()).then(|| Cell::new(row, column))
    }

    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// The houses that `cell` is in: its row, its column and its box.
    pub fn houses_of(&self, cell: Cell) -> &[HouseIndex] {
        &self.0.houses_of[cell]
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> Range<HouseIndex> {
        let first = kind as usize * self.size();
        first..first + self.size()
    }

    /// The row, the column or the box of `cell`.
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> HouseIndex {
        self.houses_of(cell)[kind as usize]
    }

    pub fn sets(&self) -> &'static LayoutSets {
        let tables = self.0;
        (tables.layout_sets).get_or_init(|| {
            LayoutSets::of(
                self.size(),
                &tables.houses,
                &tables.houses_of,
                &tables.peers,
            )
        })
    }

    /// The first house that holds these two cells.
    pub fn house_of_both(&self, cell: Cell, other: Cell) -> Option<&House> {
        let mut houses = self.houses_of(cell).iter().map(|&house| &self[house]);
        houses.find(|house| house.cells.contains(&other))
    }

    /// The other cells that share a house with `cell`.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.0.peers[cell]
    }
}

impl Index<HouseIndex> for Layout {
    type Output = House;

    fn index(&self, house: HouseIndex) -> &House {
        &self.0.houses[house]
    }
}

fn peers_of<'a>(cell: Cell, own_houses: impl Iterator<Item = &'a House>) -> Vec<Cell> {
    let mut peers: Vec<Cell> = own_houses.flat_map(|h| h.cells.iter().copied()).collect();
    peers.retain(|&peer| peer != cell);
    peers.sort_unstable();
    peers.dedup();
    peers
}

/// The newspaper's 9×9.
impl Default for Layout {
    fn default() -> Self {
        const INDEX: usize = 5;
        const { assert!(matches!(BOX_SHAPES[INDEX], (3, 3))) };
        Self::cached(INDEX)
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.box_shape() == other.box_shape()
    }
}

impl Eq for Layout {}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.size())
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} with boxes {:?}", self.box_shape())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sizes_are_those_of_the_layouts() {
        let mut sizes: Vec<usize> = Layout::all().map(|layout| layout.size()).collect();
        sizes.dedup();
        assert_eq!(sizes, Layout::SIZES);
    }

    #[test]
    fn each_cell_has_the_peers_of_a_row_a_column_and_a_box() {
        for layout in Layout::all() {
            let (size, (rows, columns)) = (layout.size(), layout.box_shape());
            assert_eq!(layout.houses().len(), 3 * size);
            assert!(layout.houses().iter().all(|h| h.cells.len() == size));
            let expected = 2 * (size - 1) + (rows - 1) * (columns - 1);
            assert!(layout.cells().all(|c| layout.peers(c).len() == expected));
        }
    }

    #[test]
    fn boxes_lie_either_way() {
        let second_box = |layout: Layout| {
            let house = layout
                .houses()
                .iter()
                .find(|h| (h.kind, h.number) == (HouseKind::Box, 2));
            let names: Vec<_> = house.unwrap().cells.iter().map(Cell::to_string).collect();
            names.join(" ")
        };
        let boxes: Vec<_> = Layout::of_size(6).map(second_box).collect();
        let wide = "r1c4 r1c5 r1c6 r2c4 r2c5 r2c6";
        let tall = "r1c3 r1c4 r2c3 r2c4 r3c3 r3c4";
        assert_eq!(boxes, [wide, tall]);
    }
}
