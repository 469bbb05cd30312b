//! A windoku's windows: shaded squares between the boxes, which hold each digit once.

use serde::{Deserialize, Serialize};

use crate::basics::Cell;
use crate::rules::figure::Figure;
use crate::rules::house::House;
use crate::rules::rule::Rule;
use crate::rules::shape::{Shape, block};
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
pub(crate) struct Windows {}

impl Rule for Windows {
    fn kind(&self) -> Text {
        text!(kind_windoku)
    }

    fn name(&self) -> Text {
        text!(windows_name)
    }

    fn sentence(&self) -> Text {
        text!(windows_sentence)
    }

    fn check(&self, shape: &Shape) -> Result<(), Text> {
        if self.houses(shape).is_empty() {
            return Err(text!(windows_do_not_fit, size = shape.digit_count()));
        }
        Ok(())
    }

    /// Each is as large as a wide box, and has a gap of one cell on every side.
    fn houses(&self, shape: &Shape) -> Vec<House> {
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

    fn figures(&self, shape: &Shape) -> Vec<Figure> {
        self.houses(shape)
            .into_iter()
            .flat_map(|house| house.cells)
            .map(Figure::Shade)
            .collect()
    }
}
