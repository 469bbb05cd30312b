//! How the several solutions of a puzzle differ.

use std::collections::BTreeSet;

use super::budget::{Budget, Limit};
use super::symmetry;
use crate::grid::{Cell, Grid};
use crate::text::{Text, text};

#[derive(Clone, Debug)]
pub(crate) struct Ambiguity {
    /// At least one, and at most [`Self::CAP`].
    pub solutions: Vec<Grid>,
    /// Whether those are all the solutions.
    pub is_counted: bool,
    /// The cells that differ between any two solutions, listed or not. In reading order.
    pub cells: Vec<Cell>,
    /// Where the pattern of the clues suggests that one was left out.
    pub missing: Vec<Cell>,
    /// Whether time ran out, so that more cells may differ.
    pub is_cut_short: bool,
}

impl Ambiguity {
    /// The most solutions that are counted and kept.
    pub const CAP: usize = 1000;

    /// Studies `clues`, which have `solution` and others.
    pub(super) fn of(clues: &Grid, solution: &Grid, limit: Limit) -> Self {
        let mut budget = Budget::new(limit);
        let mut solutions = Vec::new();
        budget.run(|attempt| attempt.collect(clues, Self::CAP, &mut solutions));
        let is_counted = !budget.is_cut_short() && solutions.len() < Self::CAP;
        if solutions.is_empty() {
            solutions.push(solution.clone());
        }

        let differences = |other: &Grid| -> Vec<Cell> {
            let differing = solution.filled().filter(|&placed| !other.holds(placed));
            differing.map(|(cell, _)| cell).collect()
        };
        let mut cells: BTreeSet<Cell> = solutions.iter().flat_map(differences).collect();
        // The first solutions of a search are much alike, so the other cells are asked one by one.
        let open = solution
            .filled()
            .filter(|&(cell, _)| clues.get(cell).is_none());
        budget.run_each(open.filter(|_| !is_counted), |attempt, &(cell, digit)| {
            if !cells.contains(&cell) {
                let others = clues.candidates(cell).iter().filter(|&d| d != digit);
                let found = attempt.solution_with_any(clues, others.map(|d| (cell, d)))?;
                cells.extend(found.iter().flat_map(differences));
            }
            Ok(())
        });

        // A clue in a cell that all solutions share would settle nothing.
        let settles = |holes: &Vec<Cell>| holes.iter().any(|hole| cells.contains(hole));
        let missing = symmetry::holes(clues).into_iter().find(settles);
        Self {
            solutions,
            is_counted,
            missing: missing.unwrap_or_default(),
            cells: cells.into_iter().collect(),
            is_cut_short: budget.is_cut_short(),
        }
    }

    /// How many solutions there are known to be.
    pub fn count(&self) -> usize {
        self.solutions.len().max(2)
    }

    /// "A clue may be missing at r4c7."
    pub fn missing_clue(&self) -> Option<Text> {
        let (&first, count) = (self.missing.first()?, self.missing.len());
        Some(if count <= 3 {
            text!(
                check_clues_missing,
                count,
                cells = Text::all_of(&self.missing)
            )
        } else {
            text!(check_many_clues_missing, first, others = count - 1)
        })
    }

    /// "12 solutions", or "At least 1,000 solutions".
    pub fn headline(&self) -> Text {
        if self.is_counted {
            text!(check_solutions_headline, count = self.count())
        } else {
            text!(check_solutions_at_least_headline, count = self.count())
        }
    }

    /// "The clues have 12 solutions."
    pub fn sentence(&self) -> Text {
        if self.is_counted {
            text!(check_solutions, count = self.count())
        } else {
            text!(check_solutions_at_least, count = self.count())
        }
    }
}
