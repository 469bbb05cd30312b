//! What a rule asks of a solution, in the few terms that the engines know.

use std::sync::Arc;

pub(super) use super::propagators::Pairing;
use super::propagators::Propagator;
use crate::basics::{Cell, CellSet, DigitSet};

pub(crate) enum Primitive {
    /// No digit is in two of these cells.
    Distinct(CellSet),
    /// These two cells differ. It needs no set, which matters since a board may have thousands.
    Differ([Cell; 2]),
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// The digits of these cells have this total.
    Sum(CellSet, u16),
    /// The digits of each set are multiplied by its factor, and together make 0. No two sets overlap.
    Equation(Vec<(CellSet, i32)>),
    /// Each cell's digit goes with that of the next. No cell comes twice.
    Chain(Vec<Cell>, Arc<Pairing>),
    /// A rule that fits none of the other forms, and so brings its own propagator.
    Other(Arc<dyn Propagator>),
}
