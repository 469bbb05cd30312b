//! A board of plain digits.

use std::hash::{Hash, Hasher};

use super::conflict::Conflict;
use crate::basics::{Cell, CellMap, CellSet, Digit, DigitSet, Placement};
use crate::rules::{Layout, Source, Violation};
use crate::text::{Text, text};

/// A board on which each cell holds a digit or is empty. It may have conflicts.
///
/// It parses from, and displays as, one line: row by row, with `.` for an empty cell. It has 4,
/// 6, 8, 9, 12, 16 or 25 cells to a side. A line does not say how its boxes lie, so they are wider
/// than high, unless the digits conflict only that way.
///
/// ```
/// let grid: ninefold::Grid = "1000 0020 0300 0004".replace(' ', "").parse()?;
/// assert_eq!(grid.size(), 4);
/// assert_eq!(grid.digit_at(1, 2).map(|digit| digit.value()), Some(2));
/// assert_eq!(grid.to_string(), "1.....2..3.....4");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    layout: Layout,
    digits: CellMap<Option<Digit>>,
}

impl Grid {
    /// Calls `digit` for each cell, in reading order.
    pub(crate) fn from_fn(layout: &Layout, mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let shape = layout.shape();
        let is_a_cell = |cell| shape.is_one_grid() || shape.cells().contains(cell);
        Self {
            layout: layout.clone(),
            digits: CellMap::from_fn(layout.size(), |cell| {
                is_a_cell(cell).then(|| digit(cell))?
            }),
        }
    }

    /// The same digits under other rules, as far as those have cells for them.
    pub(crate) fn on(&self, layout: &Layout) -> Self {
        Self::from_fn(layout, |cell| self.digit_at(cell.row(), cell.column()))
    }

    pub(crate) fn empty(layout: &Layout) -> Self {
        Self::from_fn(layout, |_| None)
    }

    /// From one of the layout's digits for each cell, in reading order. `None` for anything else.
    pub(crate) fn full(
        layout: &Layout,
        digits: impl IntoIterator<Item = Option<Digit>>,
    ) -> Option<Self> {
        let mut digits = digits.into_iter();
        let grid = Self::from_fn(layout, |_| {
            digits
                .next()?
                .filter(|&digit| layout.digits().contains(digit))
        });
        (grid.is_full() && digits.next().is_none()).then_some(grid)
    }

    /// A copy that also holds these digits.
    pub(crate) fn with(&self, digits: impl IntoIterator<Item = Placement>) -> Self {
        self.changed(digits.into_iter().map(|(cell, digit)| (cell, Some(digit))))
    }

    /// A copy in which each of these cells holds its new digit, or none.
    pub(crate) fn changed(&self, changes: impl IntoIterator<Item = (Cell, Option<Digit>)>) -> Self {
        let mut grid = self.clone();
        for (cell, digit) in changes {
            grid.set(cell, digit);
        }
        grid
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The number of cells to a side.
    #[must_use]
    pub fn size(&self) -> usize {
        self.layout.size()
    }

    /// The rows and the columns of one box.
    #[must_use]
    pub fn box_shape(&self) -> (usize, usize) {
        self.layout.box_shape()
    }

    /// The digit at this row and column, counted from 0. Empty and off-board cells have none.
    #[must_use]
    pub fn digit_at(&self, row: usize, column: usize) -> Option<Digit> {
        self.digits[self.layout.cell(row, column)?]
    }

    /// What each cell holds, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Option<Digit>> {
        self.digits.values().copied()
    }

    /// The cells that hold a digit, in reading order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = Placement> {
        let cells = self.layout.cells();
        cells.filter_map(|cell| Some((cell, self.digits[cell]?)))
    }

    /// In reading order.
    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.layout.cells();
        cells.filter(|&cell| self.digits[cell].is_none())
    }

    /// Whether it has a digit, or a rule that does a digit's work, as a cage's total does.
    pub(crate) fn gives_anything(&self) -> bool {
        self.digits().any(|digit| digit.is_some()) || self.layout.tells_digits_apart()
    }

    /// What it gives, as in "30 clues" or "28 cages · 2 clues".
    pub(crate) fn amount(&self) -> Text {
        let (clues, cages) = (self.filled().count(), self.layout.rules().cages().count());
        let parts = [
            (cages > 0).then(|| text!(status_cages, count = cages)),
            (clues > 0 || cages == 0).then(|| text!(status_clues, count = clues)),
        ];
        Text::joined(" · ", parts.into_iter().flatten())
    }

    pub(crate) fn holds(&self, (cell, digit): Placement) -> bool {
        self.digits[cell] == Some(digit)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty_cells().next().is_none()
    }

    /// The digits that `cell` is allowed, and that no peer holds.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        let peers = self.layout.peers(cell).iter();
        self.layout.allowed(cell) - peers.filter_map(|&peer| self.digits[peer]).collect()
    }

    /// For each cell, the digits that some one rule keeps out, such as a house or a cage's total.
    pub(crate) fn blocked_digits(&self) -> CellMap<DigitSet> {
        let (layout, all) = (&self.layout, self.layout.digits());
        let by_peers = self.blocked_by_peers();
        let mut blocked = by_peers.clone();
        for relation in layout
            .relations()
            .iter()
            .filter(|relation| matches!(relation.source, Source::Constraint(_)))
        {
            let left =
                |&cell: &Cell| self.digits[cell].map_or(all - by_peers[cell], DigitSet::only);
            let mut candidates: Vec<_> = relation.cells().iter().map(left).collect();
            // A rule that is already broken would block everything, which tells nothing.
            if relation.narrow(&mut candidates).is_some() {
                for (&cell, digits) in relation.cells().iter().zip(candidates) {
                    blocked[cell] |= all - digits;
                }
            }
        }
        blocked
    }

    /// For each cell, the digits that it is not allowed, and those in its houses, groups and rivals.
    fn blocked_by_peers(&self) -> CellMap<DigitSet> {
        let (layout, all) = (&self.layout, self.layout.digits());
        let mut blocked = CellMap::from_fn(self.size(), |cell| all - layout.allowed(cell));
        let mut block_among = |cells: &[Cell]| {
            let held: DigitSet = cells.iter().filter_map(|&cell| self.digits[cell]).collect();
            for &cell in cells {
                blocked[cell] |= held;
            }
        };
        for house in layout.houses() {
            block_among(&house.cells);
        }
        for &group in layout.groups() {
            block_among(&Vec::from_iter(group));
        }
        for pair in layout.rivals() {
            block_among(pair);
        }
        blocked
    }

    /// Two cells of a house that hold the same digit. It stops there, and so is quick.
    pub(crate) fn first_conflict(&self) -> Option<(Cell, Cell)> {
        self.layout.houses().iter().find_map(|house| {
            let mut holders = [None; Digit::HIGHEST];
            house.cells.iter().find_map(|&cell| {
                let earlier = holders[self.digits[cell]?.index()].replace(cell)?;
                Some((earlier, cell))
            })
        })
    }

    /// Every conflict: rows first, then columns, then boxes.
    ///
    /// ```
    /// let grid: ninefold::Grid = "1..1............".parse()?;
    /// assert_eq!(grid.conflicts()[0].to_string(), "1 is twice in row 1 (r1c1 and r1c4)");
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    #[must_use]
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for house in self.layout.houses() {
            let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for digit in house.cells.iter().filter_map(|&cell| self.digits[cell]) {
                repeated |= seen & DigitSet::only(digit);
                seen.insert(digit);
            }
            conflicts.extend(repeated.iter().map(|digit| {
                let cells = house.cells.iter().copied();
                Conflict {
                    digit,
                    house: house.clone(),
                    cells: cells.filter(|&c| self.digits[c] == Some(digit)).collect(),
                }
            }));
        }
        conflicts
    }

    /// Every rule that it breaks: the [`Self::conflicts`], and then those of a variant.
    pub(crate) fn violations(&self) -> Vec<Violation> {
        let mut violations: Vec<_> = self.conflicts().iter().map(Violation::from).collect();
        violations.extend(self.variant_violations());
        violations
    }

    /// The broken rules, other than repeats in a house.
    pub(crate) fn variant_violations(&self) -> Vec<Violation> {
        self.layout.rules().violations(&|cell| self.digits[cell])
    }

    pub(crate) fn breaks_no_rule(&self) -> bool {
        self.first_conflict().is_none() && self.variant_violations().is_empty()
    }

    pub(crate) fn cells_in_conflict(&self) -> CellSet {
        self.violations()
            .iter()
            .fold(CellSet::EMPTY, |all, violation| all | violation.cells)
    }

    /// The digit in a cell of this grid's own layout.
    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell]
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.digits[cell] = digit;
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digits().for_each(|digit| digit.hash(state));
    }
}
