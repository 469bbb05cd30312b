//! How a board is divided besides into rows and columns: into boxes, or as a jigsaw.

use serde::{Deserialize, Serialize};

use super::shape::{Shape, block};
use super::violation::{DigitAt, Violation};
use crate::basics::{Cell, CellSet};
use crate::text::{Text, text};

/// My puzzles stores this type through serde, so its variants must not change.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) enum Regions {
    /// The rows and the columns of one box.
    Boxes(usize, usize),
    /// They may be half drawn. A region's number is its place here, counted from 1.
    Drawn(Vec<CellSet>),
}

impl Regions {
    /// Each box that can be played. Within a size, the wide one comes first.
    pub(super) const BOX_SHAPES: [(usize, usize); 10] = [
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

    /// The first boxes that suit `shape`. Where none do, a jigsaw with nothing drawn.
    pub fn usual(shape: &Shape) -> Self {
        let boxes = Self::BOX_SHAPES.map(|(rows, columns)| Self::Boxes(rows, columns));
        let fitting = boxes.into_iter().find(|boxes| boxes.check(shape).is_ok());
        fitting.unwrap_or_else(|| Self::undrawn(shape))
    }

    pub fn undrawn(shape: &Shape) -> Self {
        Self::Drawn(vec![
            CellSet::EMPTY;
            shape.cells().len() / shape.digit_count()
        ])
    }

    /// Cells with equal labels form a region. Regions are numbered in the order of their first cells.
    pub fn from_labels<T: PartialEq>(labels: impl IntoIterator<Item = (Cell, T)>) -> Self {
        Self::Drawn(CellSet::grouped(labels))
    }

    /// Whether they can be put on `shape` at all. The error is a clause.
    pub(super) fn check(&self, shape: &Shape) -> Result<(), Text> {
        match *self {
            Self::Boxes(rows, columns) => {
                let is_aligned = |corner: Cell| {
                    corner.row().is_multiple_of(rows) && corner.column().is_multiple_of(columns)
                };
                let fit = Self::BOX_SHAPES.contains(&(rows, columns))
                    && rows * columns == shape.digit_count()
                    && shape.corners().into_iter().all(is_aligned);
                fit.then_some(()).ok_or_else(|| {
                    text!(rules_bad_boxes, rows, columns, size = shape.digit_count())
                })
            }
            Self::Drawn(ref regions) => {
                let wanted = shape.cells().len() / shape.digit_count();
                if regions.len() != wanted {
                    return Err(text!(rules_bad_region_count, count = regions.len(), wanted));
                }
                let mut free = *shape.cells();
                for &region in regions {
                    if let Some(cell) = (region - free).first() {
                        return Err(text!(rules_bad_region_cell, cell));
                    }
                    free = free - region;
                }
                Ok(())
            }
        }
    }

    /// The cells of each box or region, in the order of their numbers.
    pub fn cells(&self, shape: &Shape) -> Vec<CellSet> {
        match *self {
            Self::Boxes(rows, columns) => {
                let is_first = |cell: &Cell| {
                    cell.row().is_multiple_of(rows) && cell.column().is_multiple_of(columns)
                };
                let firsts = shape.cells().into_iter().filter(is_first);
                firsts
                    .map(|first| block(first, rows, columns).collect())
                    .collect()
            }
            Self::Drawn(ref regions) => regions.clone(),
        }
    }

    /// Empty for boxes.
    pub fn drawn(&self) -> &[CellSet] {
        match self {
            Self::Boxes(..) => &[],
            Self::Drawn(regions) => regions,
        }
    }

    /// The index of the drawn region that holds `cell`, if one does.
    pub fn drawn_index_of(&self, cell: Cell) -> Option<usize> {
        self.drawn().iter().position(|region| region.contains(cell))
    }

    /// Moves `cells` into the drawn region at `index`, or out of every region.
    pub fn paint(&mut self, cells: CellSet, index: Option<usize>) {
        if let Self::Drawn(regions) = self {
            for (place, region) in regions.iter_mut().enumerate() {
                *region = if index == Some(place) {
                    *region | cells
                } else {
                    *region - cells
                };
            }
        }
    }

    /// The first drawn region that has too many cells, or else too few.
    pub fn first_of_wrong_size(&self, shape: &Shape) -> Option<Violation> {
        let numbered = || self.drawn().iter().zip(1..);
        let large = numbered().find(|(region, _)| region.len() > shape.digit_count());
        let (&region, number) =
            large.or_else(|| numbered().find(|(region, _)| region.len() < shape.digit_count()))?;
        Some(wrong_size(region, number, shape))
    }

    /// What is wrong in the regions of the wrong size. Those are not houses, so nothing else checks
    /// them.
    pub(super) fn violations(&self, shape: &Shape, digit_at: DigitAt) -> Vec<Violation> {
        let violation =
            |(&region, number): (&CellSet, usize)| match region.len().cmp(&shape.digit_count()) {
                std::cmp::Ordering::Less => {
                    Violation::first_repeat(region, digit_at, || text!(house_region, number))
                }
                std::cmp::Ordering::Equal => None,
                std::cmp::Ordering::Greater => Some(wrong_size(region, number, shape)),
            };
        self.drawn().iter().zip(1..).filter_map(violation).collect()
    }
}

fn wrong_size(region: CellSet, number: usize, shape: &Shape) -> Violation {
    let (count, wanted) = (region.len(), shape.digit_count());
    let text = region.first().map_or_else(
        || text!(rules_region_empty, number),
        |first| text!(rules_region_size, number, first, count, wanted),
    );
    Violation::of_all(region, text)
}
