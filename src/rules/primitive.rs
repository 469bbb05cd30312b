//! What a rule asks of a solution, in the few terms that the engines know.

use crate::basics::{Cell, CellSet, DigitSet};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Primitive {
    /// No digit is in two of these cells.
    Distinct(CellSet),
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// The digits of these cells have this total.
    Sum(CellSet, u16),
}
