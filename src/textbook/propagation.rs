//! Constraint propagation: place every single, and guess only when there is none.
//!
//! A naked single is a cell with one candidate. A hidden single is a digit with one place in a
//! house. Each one that is placed strikes candidates, which may make more.
//!
//! [`super::branching`] has the search that calls this until it asks for a guess.

use super::board::Board;
use super::branching::Finding;
use super::candidates::Candidates;
use super::mrv;
use crate::grid::{Cell, Demand, DigitSet, HouseIndex};

pub(super) fn look_ahead(board: &Board, candidates: &Candidates) -> Finding {
    match mrv::look_ahead(board, candidates) {
        Finding::GuessIn(cell) => {
            let mut houses = 0..board.layout().houses().len();
            naked_single(candidates, cell)
                .or_else(|| houses.find_map(|house| hidden_single(board, candidates, house)))
                .unwrap_or(Finding::GuessIn(cell))
        }
        finding => finding,
    }
}

fn naked_single(candidates: &Candidates, cell: Cell) -> Option<Finding> {
    let digit = candidates.of(cell).single()?;
    Some(Finding::Single((cell, digit), Demand::DigitFor(cell)))
}

/// Also finds a digit with no place at all, which is a dead end.
fn hidden_single(board: &Board, candidates: &Candidates, house: HouseIndex) -> Option<Finding> {
    let cells = board.layout()[house].cells.iter().copied();
    let mut empty_cells = cells.filter(|&cell| board.grid().get(cell).is_none());

    // Counts the places of all digits at once, as far as two.
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in empty_cells.clone() {
        twice |= once & candidates.of(cell);
        once |= candidates.of(cell);
    }
    if let Some(digit) = (candidates.missing_from(house) - once).lowest() {
        return Some(Finding::DeadEnd(Demand::PlaceFor(digit, house)));
    }
    let digit = (once - twice).lowest()?;
    let cell = empty_cells.find(|&cell| candidates.of(cell).contains(digit))?;
    Some(Finding::Single(
        (cell, digit),
        Demand::PlaceFor(digit, house),
    ))
}
