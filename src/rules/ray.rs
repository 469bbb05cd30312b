//! A row, a column or a diagonal, as a clue outside the grid points along it.

use serde::{Deserialize, Serialize};

use super::artwork::centre;
use super::figure::Point;
use super::shape::Shape;
use crate::basics::Cell;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
    DownRight,
    DownLeft,
    UpRight,
    UpLeft,
}

impl Direction {
    const ALL: [Self; 8] = [
        Self::Right,
        Self::Down,
        Self::Left,
        Self::Up,
        Self::DownRight,
        Self::DownLeft,
        Self::UpRight,
        Self::UpLeft,
    ];

    /// Down, and to the right.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::DownRight => (1, 1),
            Self::DownLeft => (1, -1),
            Self::UpRight => (-1, 1),
            Self::UpLeft => (-1, -1),
        }
    }

    pub fn is_diagonal(self) -> bool {
        self >= Self::DownRight
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ray {
    /// The first cell inside the grid.
    pub start: Cell,
    pub direction: Direction,
}

impl Ray {
    /// The one that runs through the first two of `cells`, if they touch.
    pub fn through(cells: &[Cell], shape: &Shape) -> Option<Self> {
        let &[one, next] = cells.first_chunk()?;
        let leads_there =
            |direction: &Direction| one.moved(direction.step().0, direction.step().1) == Some(next);
        let direction = Direction::ALL.into_iter().find(leads_there)?;
        let (down, right) = direction.step();
        Some(Self {
            start: walk(one, (-down, -right), shape).last()?,
            direction,
        })
    }

    pub fn cells(self, shape: &Shape) -> Vec<Cell> {
        walk(self.start, self.direction.step(), shape).collect()
    }

    pub fn check(self, shape: &Shape) -> Result<(), Text> {
        let (down, right) = self.direction.step();
        match walk(self.start, (-down, -right), shape).nth(1) {
            _ if !shape.is_one_grid() => Err(text!(rules_needs_one_grid)),
            Some(_) => Err(text!(rules_not_at_the_edge, cell = self.start)),
            None => Ok(()),
        }
    }

    /// The point so many steps before the middle of its first cell.
    pub fn before(self, steps: f32) -> Point {
        let ([x, y], (down, right)) = (centre(self.start), self.direction.step());
        [x - steps * right as f32, y - steps * down as f32]
    }
}

/// From `start` to the edge of the board.
fn walk(start: Cell, (down, right): (isize, isize), shape: &Shape) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(start), move |cell| {
        cell.moved(down, right)
            .filter(|&next| shape.cells().contains(next))
    })
}
