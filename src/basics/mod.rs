//! Cells and digits, and sets of them. `grid` re-exports them for the rest of the program.

mod cell;
mod cell_set;
mod digit;
mod digit_style;

pub use cell::Cell;
pub(crate) use cell::CellMap;
pub(crate) use cell_set::CellSet;
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub(crate) use digit_style::DigitStyle;

/// A digit, and the cell that it stands in.
pub(crate) type Placement = (Cell, Digit);
