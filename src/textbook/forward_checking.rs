//! Forward checking: back up as soon as any empty cell has no candidate.
//!
//! It takes the cells in reading order and the digits ascending, as backtracking does, and so finds
//! the same solutions in the same order. But backtracking learns that a cell is stuck only when it
//! gets there, and then tries every way of filling the cells in between, to no effect.
//!
//! [`super::branching`] has the search that calls this between guesses.

use super::board::Board;
use super::branching::Finding;
use super::candidates::Candidates;
use crate::grid::Demand;

pub(super) fn look_ahead(board: &Board, candidates: &Candidates) -> Finding {
    let is_stuck = |&cell: &_| candidates.of(cell).is_empty();
    if let Some(cell) = board.empty_cells().find(is_stuck) {
        return Finding::DeadEnd(Demand::DigitFor(cell));
    }
    match board.empty_cells().next() {
        Some(cell) => Finding::GuessIn(cell),
        None => Finding::Solved,
    }
}
