//! Which cells a board has: one square grid, or several that overlap.

use crate::basics::{Cell, CellSet, Digit, DigitSet};
use crate::text::{Text, text};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    digit_count: usize,
    /// The top left cell of each grid.
    corners: CellSet,
    cells: CellSet,
    size: usize,
}

impl Shape {
    /// How many digits a grid may have. With 5 or 7 it has no boxes, and so is a jigsaw.
    pub const DIGIT_COUNTS: [usize; 9] = [4, 5, 6, 7, 8, 9, 12, 16, 25];
    const MOST_GRIDS: usize = 9;

    pub fn square(digit_count: usize) -> Result<Self, Text> {
        Self::new(digit_count, [Cell::default()].into_iter().collect())
    }

    /// Four 9×9 grids, and a fifth that shares a box with each.
    pub fn samurai() -> Self {
        let corners = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
        Self::unchecked(
            9,
            corners
                .into_iter()
                .map(|(row, column)| Cell::new(row, column))
                .collect(),
        )
    }

    /// Grids with these top left `corners`. The error is a clause.
    pub fn new(digit_count: usize, corners: CellSet) -> Result<Self, Text> {
        if !Self::DIGIT_COUNTS.contains(&digit_count) {
            let sizes = Text::one_of(Self::DIGIT_COUNTS);
            return Err(text!(rules_bad_size, size = digit_count, sizes));
        }
        if !(1..=Self::MOST_GRIDS).contains(&corners.len()) {
            return Err(text!(
                rules_bad_grid_count,
                count = corners.len(),
                limit = Self::MOST_GRIDS
            ));
        }
        let sticks_out =
            |corner: &Cell| corner.row().max(corner.column()) + digit_count > Digit::HIGHEST;
        if let Some(corner) = corners.into_iter().find(sticks_out) {
            return Err(text!(rules_grid_too_far, corner, limit = Digit::HIGHEST));
        }
        let has = |side: fn(Cell) -> usize| corners.into_iter().any(|corner| side(corner) == 0);
        if !(has(Cell::row) && has(Cell::column)) {
            return Err(text!(rules_grids_adrift));
        }
        Ok(Self::unchecked(digit_count, corners))
    }

    pub(super) fn unchecked(digit_count: usize, corners: CellSet) -> Self {
        let ends = corners
            .into_iter()
            .map(|corner| corner.row().max(corner.column()) + digit_count);
        let cells = corners
            .into_iter()
            .flat_map(|corner| block(corner, digit_count, digit_count));
        Self {
            digit_count,
            corners,
            cells: cells.collect(),
            size: ends.max().unwrap_or(0),
        }
    }

    /// The number of cells to a side of the square that holds the board, holes and all.
    pub fn size(&self) -> usize {
        self.size
    }

    /// It is also the number of cells to a side of one grid.
    pub fn digit_count(&self) -> usize {
        self.digit_count
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.digit_count)
    }

    /// What the digits of a house sum to.
    pub fn house_total(&self) -> usize {
        self.digit_count * (self.digit_count + 1) / 2
    }

    pub fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// Each two cells that share an edge, in reading order.
    pub fn edges(&self) -> Vec<[Cell; 2]> {
        self.pairs_apart(&[(0, 1), (1, 0)])
    }

    /// Each cell with each that is one of these steps down and to the right from it.
    pub(super) fn pairs_apart(&self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::with_capacity(self.size.pow(2) * steps.len());
        for cell in self.cells {
            let others = steps
                .iter()
                .filter_map(|&(down, right)| cell.moved(down, right));
            pairs.extend(
                others
                    .filter(|&other| self.cells.contains(other))
                    .map(|other| [cell, other]),
            );
        }
        pairs
    }

    pub fn hole_count(&self) -> usize {
        if self.is_one_grid() {
            0
        } else {
            self.size * self.size - self.cells.len()
        }
    }

    pub fn is_one_grid(&self) -> bool {
        self.size == self.digit_count
    }

    /// The top left cell of each grid. The grids are numbered in this order.
    pub fn corners(&self) -> &CellSet {
        &self.corners
    }

    /// The cells of the grid at `corner`, in reading order.
    pub fn grid(&self, corner: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        block(corner, self.digit_count, self.digit_count)
    }

    /// `name` as it is, or with the number of its grid where there are several.
    pub(super) fn in_grid(&self, name: Text, corner: Cell) -> Text {
        match self.corners.into_iter().position(|other| other == corner) {
            Some(index) if !self.is_one_grid() => {
                text!(house_of_grid, house = name, number = index + 1)
            }
            _ => name,
        }
    }
}

/// The cells of a rectangle, in reading order.
pub(super) fn block(
    corner: Cell,
    rows: usize,
    columns: usize,
) -> impl Iterator<Item = Cell> + Clone {
    let columns = corner.column()..corner.column() + columns;
    (corner.row()..corner.row() + rows)
        .flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
}
