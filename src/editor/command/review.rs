//! What can be asked of a picture's review, besides what keys and clicks do on its board.

use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewCommand {
    /// Shows the open puzzle beside the picture that it was read from, at this cell if one is given.
    Reopen(Option<Cell>),
    /// Opens what was read, and checks it if it has answers.
    Accept,
    /// Goes to the next marked cell or corner for 1, and to the previous for -1.
    Step(isize),
    /// Makes the cursor's clue an answer, or its answer a clue.
    Switch,

    /// Does that for every digit.
    SwitchAll,
    /// Takes the cursor's cell as rightly read.
    Confirm,
    /// Leaves each cell whose digit is in doubt empty.
    EmptyDoubts,
    /// Shows the whole picture, with corners to move.
    Frame,
    /// Puts a corner at this pixel of the picture.
    MoveCorner(usize, [i32; 2]),
    /// Reads this one of the picture's other grids.
    ChooseGrid(usize),
    /// Reads what lies within the corners.
    Read,
    StopFraming,
    /// Goes back to the open puzzle. The review stays in My puzzles.
    Leave,
}
