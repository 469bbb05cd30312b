//! A digit that stands more than once in a house.

use super::cell::Cell;
use super::digit::Digit;
use super::house::House;

/// One digit more than once in a house. It reads as "1 is twice in row 1 (r1c1 and r1c2)".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub(crate) digit: Digit,
    pub(crate) house: House,
    pub(crate) cells: Vec<Cell>,
}

impl Conflict {
    /// The digit that is repeated.
    #[must_use]
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The two or more cells that hold it, in reading order.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
