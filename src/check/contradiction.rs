//! Narrows digits that have no solution down to those that are to blame.

use super::budget::Budget;
use crate::grid::{Cell, Grid, Placement};

/// A minimal set of these unsolvable clues that cannot all be right, in reading order.
pub(super) fn among_clues(clues: &Grid, budget: &mut Budget) -> Vec<Cell> {
    if let Some(conflict) = clues.conflicts().first() {
        return conflict.cells()[..2].to_vec();
    }
    // Which set is left depends on the order of trying, and a smaller one is less to compare.
    let forwards: Vec<Placement> = clues.filled().collect();
    let backwards = forwards.iter().rev().copied().collect();
    let empty = Grid::empty(clues.layout());
    let [first, second] = [forwards, backwards].map(|order| narrow(&empty, order, budget));
    let needed = std::cmp::min_by_key(first, second, Vec::len);
    let mut cells: Vec<Cell> = needed.into_iter().map(|(cell, _)| cell).collect();
    cells.sort_unstable();
    cells
}

/// Drops each of `suspects` without which the others, added to `base`, still have no solution.
pub(super) fn narrow(
    base: &Grid,
    mut suspects: Vec<Placement>,
    budget: &mut Budget,
) -> Vec<Placement> {
    budget.run_each(suspects.clone(), |attempt, tried| {
        let others = suspects.iter().copied().filter(|other| other != tried);
        if attempt.any_solution(&base.with(others))?.is_none() {
            suspects.retain(|other| other != tried);
        }
        Ok(())
    });
    suspects
}
