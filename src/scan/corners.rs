//! The outline of a grid or a cell in a picture.

use glam::{Mat2, Vec2};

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
