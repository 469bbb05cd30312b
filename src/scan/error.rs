//! Why a picture gave no puzzle.

use crate::solve::Interrupted;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScanError {
    NoGrid,
    /// There is a grid, with nothing in it.
    Blank,
    /// There is a grid, with something other than a Sudoku's digits in it.
    Illegible,
    /// There is a grid, with no digits but with the signs of a rule that is not read.
    OtherRule,
    Interrupted,
}

impl From<Interrupted> for ScanError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<ScanError> for Text {
    fn from(error: ScanError) -> Self {
        match error {
            ScanError::NoGrid => text!(picture_no_grid),
            ScanError::Blank => text!(picture_blank_grid),
            ScanError::Illegible => text!(picture_illegible_grid),
            ScanError::OtherRule => text!(picture_other_rule),
            ScanError::Interrupted => text!(picture_interrupted),
        }
    }
}
