//! Sets of cells, one bit each.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::cell::Cell;
use super::digit::Digit;

/// The bits in each row. It is the same on every board, so a set need not know its layout.
const STRIDE: usize = Digit::HIGHEST;
const WORDS: usize = (STRIDE * STRIDE).div_ceil(64);

/// A set of cells, on a board of any size. Sets sort in a fixed order that means nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// A set for each label, in the order in which the labels first come.
    pub fn grouped<T: PartialEq>(labels: impl IntoIterator<Item = (Cell, T)>) -> Vec<Self> {
        let mut groups: Vec<(T, Self)> = Vec::new();
        for (cell, label) in labels {
            match groups.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.insert(cell),
                None => groups.push((label, cell.into())),
            }
        }
        groups.into_iter().map(|(_, cells)| cells).collect()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, BitOr::bitor) == 0
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = locate(cell);
        self.0[word] & bit != 0
    }

    /// In reading order.
    pub fn first(&self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// Whether it is a subset of `other`.
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Whether the two sets have a cell in common.
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Its connected parts, in the order of their first cells. Cells connect by sharing an edge.
    pub fn pieces(mut self) -> Vec<Self> {
        let mut pieces = Vec::new();
        while let Some(first) = self.first() {
            let (mut piece, mut frontier) = (Self::EMPTY, Self::from(first));
            while !frontier.is_empty() {
                (piece, self) = (piece | frontier, self - frontier);
                frontier = self & frontier.into_iter().flat_map(Cell::neighbours).collect();
            }
            pieces.push(piece);
        }
        pieces
    }

    pub fn insert(&mut self, cell: Cell) {
        let (word, bit) = locate(cell);
        self.0[word] |= bit;
    }

    pub fn remove(&mut self, cell: Cell) {
        let (word, bit) = locate(cell);
        self.0[word] &= !bit;
    }

    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

fn locate(cell: Cell) -> (usize, u64) {
    let index = cell.index(STRIDE);
    (index / 64, 1 << (index % 64))
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone)]
pub(crate) struct Cells {
    left: CellSet,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while *self.left.0.get(self.word)? == 0 {
            self.word += 1;
        }
        let bits = &mut self.left.0[self.word];
        let index = self.word * 64 + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(Cell::new(index / STRIDE, index % STRIDE))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells {
            left: self,
            word: 0,
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        [cell].into_iter().collect()
    }
}

impl From<&[Cell]> for CellSet {
    fn from(cells: &[Cell]) -> Self {
        cells.iter().copied().collect()
    }
}

/// The cells' names, as in `r1c1 r1c2`.
impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.into_iter().map(|cell| cell.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, BitOr::bitor)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, BitAnd::bitand)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}
