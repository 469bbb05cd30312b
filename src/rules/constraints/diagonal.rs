//! A long diagonal of each grid holds each digit once.

use crate::rules::figure::Pen;
use crate::rules::house::House;
use crate::rules::prelude::*;

/// As seen from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub(crate) enum Diagonal {
    Falling,
    Rising,
}

impl Diagonal {
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];
}

impl Rule for Diagonal {
    fn kind(&self) -> Text {
        text!(kind_diagonal)
    }

    fn name(&self) -> Text {
        match self {
            Self::Falling => text!(diagonal_falling),
            Self::Rising => text!(diagonal_rising),
        }
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(diagonal_sentence)
    }

    fn houses(&self, board: &dyn Board) -> Vec<House> {
        let shape = board.shape();
        let last = shape.digit_count() - 1;
        let house = |corner: Cell| {
            let down = |step| {
                if *self == Self::Falling {
                    step
                } else {
                    last - step
                }
            };
            let cells =
                (0..=last).map(|step| Cell::new(corner.row() + down(step), corner.column() + step));
            House::extra(shape.in_grid(self.name(), corner), cells)
        };
        shape.corners().into_iter().map(house).collect()
    }

    fn figures(&self, board: &dyn Board) -> Vec<Figure> {
        let shape = board.shape();
        let side = shape.digit_count() as f32;
        let (start, end) = if *self == Self::Falling {
            (0.0, side)
        } else {
            (side, 0.0)
        };
        let line = |[left, top]: [f32; 2]| Figure::Line {
            from: [left, top + start],
            to: [left + side, top + end],
            pen: Pen::Faint,
        };
        shape
            .corners()
            .into_iter()
            .map(Figure::corner)
            .map(line)
            .collect()
    }
}
