//! What can be asked of Hint, "Explain the solution" and "Why not this digit?".

use crate::grid::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonCommand {
    /// Starts a hint, shows more of it, or in the end applies it.
    Hint,
    Explain,
    ShowStep(usize),
    /// Asks about this cell, and about its answer if it has one.
    WhyNot(Cell),
    WhyNotDigit(Digit),
    /// Draws the lesson only as far as this line.
    Focus(Option<usize>),
    Close,
}
