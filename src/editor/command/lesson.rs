//! What can be asked of Hint, the lists of steps, "Why not this digit?" and the techniques' pages.

use crate::grid::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonCommand {
    /// Starts a hint, shows more of it, or in the end applies it.
    Hint,
    /// Lists the steps to the solution.
    Explain(Start),
    /// Lists the steps that could come next.
    ListAvailable,
    ApplyShown,
    /// Shows this row of the list.
    ShowRow(usize),
    /// Asks about this cell, and about its answer if it has one.
    WhyNot(Cell),
    /// Asks about this digit, or in practice tries it.
    PickDigit(Digit),
    /// Opens the page of the technique that is being shown, or else of the first.
    Study,
    /// Starts on a new position for the technique of that page.
    Practise,
    /// Moves the cursor of that position.
    Select(Cell),
    GiveUp,
    /// Draws the lesson only as far as this line.
    Focus(Option<usize>),
    Close,
}

/// Where an explanation starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Clues,
    OwnPosition,
}
