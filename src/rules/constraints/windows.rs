//! A windoku's windows: shaded squares between the boxes, which hold each digit once.

use crate::rules::house::House;
use crate::rules::prelude::*;
use crate::rules::shape::block;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub(crate) struct Windows {}

/// Each is as large as a wide box, and has a gap of one cell on every side.
fn windows(shape: &Shape) -> Vec<House> {
    let size = shape.digit_count();
    let Some(rows) = (2..=size.isqrt())
        .rev()
        .find(|&rows| size.is_multiple_of(rows))
    else {
        return Vec::new();
    };
    let starts = |length: usize| (1..size - length).step_by(length + 1);
    let mut houses = Vec::new();
    for corner in *shape.corners() {
        for (row, column) in
            starts(rows).flat_map(|row| starts(size / rows).map(move |column| (row, column)))
        {
            let cell = Cell::new(corner.row() + row, corner.column() + column);
            houses.push(House::extra(
                text!(window_name, cell),
                block(cell, rows, size / rows),
            ));
        }
    }
    houses
}

impl Rule for Windows {
    fn kind(&self) -> Text {
        text!(kind_windoku)
    }

    fn name(&self) -> Text {
        text!(windows_name)
    }

    fn sentence(&self, _shape: &Shape) -> Text {
        text!(windows_sentence)
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        if windows(shape).is_empty() {
            return Err(text!(windows_do_not_fit, size = shape.digit_count()));
        }
        Ok(())
    }

    fn houses(&self, board: &dyn Board) -> Vec<House> {
        windows(board.shape())
    }

    fn figures(&self, board: &dyn Board) -> Vec<Figure> {
        windows(board.shape())
            .into_iter()
            .flat_map(|house| house.cells)
            .map(Figure::Shade)
            .collect()
    }
}
