//! The order in which typing visits the cells. Only where grids overlap is there a choice.

use crate::editor::command::Motion;
use crate::grid::{Cell, Layout};

/// Typing goes along the rows of the whole board, or else grid by grid. In the second case, a cell
/// that two grids share is visited in each, as it is when they are read off the paper.
#[derive(Clone, Copy, Default)]
pub(super) struct TypingOrder {
    pub by_rows: bool,
    /// The top left cell of the grid that is being typed.
    corner: Option<Cell>,
}

impl TypingOrder {
    /// Typing begins at `cell`. At a grid's first cell, that grid is meant.
    pub fn begin_at(&mut self, cell: Cell, layout: &Layout) {
        if layout.shape().corners().contains(cell) {
            self.corner = Some(cell);
        }
    }

    /// Where `Next`, `Previous` or `NextRow` leads from `cell`, unless that is past the end.
    pub fn step(&mut self, motion: Motion, cell: Cell, layout: &Layout) -> Option<Cell> {
        if self.by_rows {
            return motion.target(cell, layout);
        }
        let (shape, corner) = (layout.shape(), self.corner_of(cell, layout)?);
        self.corner = Some(corner);
        motion.target_among(cell, shape.grid(corner)).or_else(|| {
            let goes_back = motion == Motion::Previous;
            let way = if goes_back {
                Motion::Previous
            } else {
                Motion::Next
            };
            let other = way.target_among(corner, shape.corners().into_iter())?;
            self.corner = Some(other);
            if goes_back {
                shape.grid(other).last()
            } else {
                Some(other)
            }
        })
    }

    pub fn starts_a_row(self, cell: Cell, layout: &Layout) -> bool {
        match self.corner_of(cell, layout) {
            Some(corner) if !self.by_rows => cell.column() == corner.column(),
            _ => Motion::Left.target(cell, layout).is_none(),
        }
    }

    fn corner_of(self, cell: Cell, layout: &Layout) -> Option<Cell> {
        let mut corners = self.corner.into_iter().chain(*layout.shape().corners());
        corners.find(|&corner| layout.shape().grid(corner).any(|other| other == cell))
    }
}
