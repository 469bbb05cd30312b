//! Minimum remaining values: guess in the cell with the fewest candidates.
//!
//! Every empty cell must be filled some time, so the order costs no solution. Taking the narrowest
//! choice first keeps the top of the search tree thin, where each branch saved is a large one.
//! A cell with no candidate has the fewest of all, so this includes forward checking.
//!
//! [`super::branching`] has the search that calls this between guesses.

use super::board::Board;
use super::branching::Finding;
use super::candidates::Candidates;
use crate::grid::Demand;

/// Of cells with equally few candidates, it takes the first in reading order.
pub(super) fn look_ahead(board: &Board, candidates: &Candidates) -> Finding {
    let choices = |&cell: &_| candidates.of(cell).len();
    match board.empty_cells().min_by_key(choices) {
        Some(cell) if choices(&cell) == 0 => Finding::DeadEnd(Demand::DigitFor(cell)),
        Some(cell) => Finding::GuessIn(cell),
        None => Finding::Solved,
    }
}
