//! Where a grid lies in a picture, crossing by crossing, so that curled paper reads as flat.

use glam::{Mat2, Vec2};

use crate::grid::Cell;

/// A four-sided outline, in order round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Corners(pub [Vec2; 4]);

impl Corners {
    pub fn from_points(points: [[f32; 2]; 4]) -> Self {
        Self(points.map(Vec2::from))
    }

    pub fn points(self) -> [[f32; 2]; 4] {
        self.0.map(Into::into)
    }

    /// It is negative if they run anticlockwise.
    fn signed_area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).perp_dot(d - b) / 2.0
    }

    pub(super) fn area(&self) -> f32 {
        self.signed_area().abs()
    }

    pub fn centre(&self) -> Vec2 {
        self.0.iter().sum::<Vec2>() / 4.0
    }

    pub(super) fn sides(&self) -> [Vec2; 4] {
        std::array::from_fn(|at| self.0[(at + 1) % 4] - self.0[at])
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let mut sides = self.0.iter().zip(self.sides());
        sides.all(|(&corner, side)| side.perp_dot(point - corner) * self.signed_area() > 0.0)
    }

    /// Whether a square could look like this.
    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|at| sides[at].perp_dot(sides[(at + 1) % 4]) * self.signed_area() > 0.0)
    }

    /// Whether a corner of either lies well inside the other.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let reaches = |one: &Self, into: &Self| {
            one.0
                .iter()
                .any(|corner| into.contains(corner.lerp(one.centre(), 0.2)))
        };
        reaches(self, other) || reaches(other, self)
    }

    /// Whether its sides run with the picture's, as a screenshot's do.
    pub(super) fn is_square_on(&self) -> bool {
        (self.sides().map(Vec2::abs).iter())
            .all(|side| side.min_element() < 0.006 * side.max_element())
    }

    /// Whether both outline one grid, the same way up.
    pub fn is_near(&self, other: &Self) -> bool {
        let reach = self.area().sqrt() / 4.0;
        std::iter::zip(self.0, other.0).all(|(ours, theirs)| ours.distance(theirs) < reach)
    }

    /// The same corners clockwise, with the first side the one that best runs to the right.
    pub fn upright(mut self) -> Self {
        let centre = self.centre();
        let angle = |corner: &Vec2| (*corner - centre).to_angle();
        self.0.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        let sides = self.sides();
        let rightward = |at: usize| (sides[at] - sides[(at + 2) % 4]).normalize_or_zero().x;
        let first = (0..4).max_by(|&a, &b| rightward(a).total_cmp(&rightward(b)));
        self.0.rotate_left(first.unwrap_or(0));
        self
    }

    /// Where a point of the unit square lies, if these are its corners in perspective.
    pub fn project(&self, point: Vec2) -> Vec2 {
        let [a, b, c, d] = self.0;
        let tilt = Mat2::from_cols(b - c, d - c).inverse() * (a - b + c - d);
        let (across, down) = (b - a + tilt.x * b, d - a + tilt.y * d);
        (a + across * point.x + down * point.y) / (1.0 + tilt.dot(point))
    }
}

/// One of the eight ways that a square can lie: a quarter turn, in a mirror or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pose {
    pub turns: usize,
    pub is_mirrored: bool,
}

impl Pose {
    /// Likeliest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let turned = |is_mirrored| [0, 1, 3, 2].map(|turns| Self { turns, is_mirrored });
        [false, true].into_iter().flat_map(turned)
    }

    /// The row and column that come to this place, in a square that counts up to `last`.
    pub fn source(self, row: usize, column: usize, last: usize) -> (usize, usize) {
        let column = if self.is_mirrored {
            last - column
        } else {
            column
        };
        (0..self.turns).fold((row, column), |(row, column), _| (last - column, row))
    }
}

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
