//! Narrows digits that have no solution down to those that are to blame.

use super::budget::Budget;
use crate::grid::{Cell, Grid, Layout, Placement};
use crate::rules::Cage;

/// The cells of a minimal set of clues and totals that cannot all be right, in reading order.
pub(super) fn among_clues(clues: &Grid, budget: &mut Budget) -> Vec<Cell> {
    if let Some(conflict) = clues.conflicts().first() {
        return conflict.cells()[..2].to_vec();
    }
    if let Some(violation) = clues.variant_violations().first() {
        return violation.cells.into_iter().collect();
    }
    // Which set is left depends on the order of trying, and a smaller one is less to compare.
    let forwards: Vec<Placement> = clues.filled().collect();
    let backwards = forwards.iter().rev().copied().collect();
    let empty = Grid::empty(clues.layout());
    let [first, second] = [forwards, backwards].map(|order| narrow(&empty, order, budget));
    let needed = std::cmp::min_by_key(first, second, Vec::len);
    let needed = empty.with(needed);
    let mut cells = among_totals(&needed, budget);
    cells.extend(needed.filled().map(|(cell, _)| cell));
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Drops each total without which `clues` still have no solution. Gives the first cells of the rest.
fn among_totals(clues: &Grid, budget: &mut Budget) -> Vec<Cell> {
    let mut rules = clues.layout().rules().clone();
    let cages: Vec<_> = rules
        .cages()
        .copied()
        .filter(|cage| cage.total.is_some())
        .collect();
    budget.run_each(cages, |attempt, &cage| {
        let mut looser = rules.clone();
        if looser
            .replace_cages(&[cage], &[Cage::new(cage.cells, 0)])
            .is_ok()
            && attempt
                .any_solution(&clues.on(&Layout::new(looser.clone())))?
                .is_none()
        {
            rules = looser;
        }
        Ok(())
    });
    rules
        .cages()
        .filter(|cage| cage.total.is_some())
        .map(Cage::first_cell)
        .collect()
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
