//! A digit that stands more than once in a house.

use std::fmt;

use crate::basics::{Cell, Digit};
use crate::rules::{House, Violation};
use crate::text::Text;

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

impl From<&Conflict> for Violation {
    fn from(conflict: &Conflict) -> Self {
        let Conflict {
            digit,
            house,
            cells,
        } = conflict;
        Self::repeat(
            *digit,
            cells[..].into(),
            house.cells[..].into(),
            house.into(),
        )
    }
}

impl From<&Conflict> for Text {
    fn from(conflict: &Conflict) -> Self {
        Violation::from(conflict).text
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Text::from(self))
    }
}
