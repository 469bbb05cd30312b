//! The turns and mirrorings of a square.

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
