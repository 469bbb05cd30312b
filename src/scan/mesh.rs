//! Where a grid lies in a picture, crossing by crossing, so that curled paper reads as flat.

use glam::Vec2;

use super::corners::Corners;
use super::pose::Pose;
use crate::grid::Cell;

/// The points at which the grid's lines cross, by row and column.
#[derive(Clone, Debug)]
pub(super) struct Mesh {
    /// The cells to a side.
    size: usize,
    crossings: Vec<Vec2>,
}

impl Mesh {
    pub fn from_fn(size: usize, crossing: impl Fn(usize, usize) -> Vec2) -> Self {
        let crossings = Cell::of_square(size + 1).map(|at| crossing(at.row(), at.column()));
        Self {
            size,
            crossings: crossings.collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The crossings along one line.
    pub fn row(&self, row: usize) -> &[Vec2] {
        &self.crossings[row * (self.size + 1)..][..=self.size]
    }

    pub fn corners(&self) -> Corners {
        let (top, bottom) = (self.row(0), self.row(self.size));
        Corners([top[0], top[self.size], bottom[self.size], bottom[0]])
    }

    pub fn posed(&self, pose: Pose) -> Self {
        Self::from_fn(self.size, |row, column| {
            let (row, column) = pose.source(row, column, self.size);
            self.row(row)[column]
        })
    }

    /// Where `place` is in the picture. It counts cells from the top left, and may be outside.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let [column, row] = place.to_array().map(|at| (at as usize).min(self.size - 1));
        let cell = Cell::new(row, column);
        self.point_in(cell, place - corner_of(cell))
    }

    /// The same for a `place` that counts from the top left of `cell`.
    pub fn point_in(&self, cell: Cell, place: Vec2) -> Vec2 {
        let along = |row: usize| {
            let crossings = &self.row(row)[cell.column()..];
            crossings[0].lerp(crossings[1], place.x)
        };
        along(cell.row()).lerp(along(cell.row() + 1), place.y)
    }

    /// The mean length of a side of `cell`, in pixels.
    pub fn side_of(&self, cell: Cell) -> f32 {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        Corners(corners.map(|corner| self.point_in(cell, corner)))
            .area()
            .sqrt()
    }
}

/// The place of its top left corner.
pub(super) fn corner_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.column() as f32, cell.row() as f32)
}
