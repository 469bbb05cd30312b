//! What a setter wants to know of a draft: its solutions, its true candidates, and its spare clues.

use super::ambiguity::Ambiguity;
use super::budget::{Attempt, Budget, Limit};
use crate::grid::{CellMap, CellSet, DigitSet, Grid, Layout};
use crate::rules::Constraint;
use crate::solve::Interrupted;
use crate::text::Text;

pub(crate) struct TrueCandidates {
    /// How many solutions were found.
    pub count: usize,
    /// Whether those are all.
    pub is_counted: bool,
    /// For each empty cell, the digits that it has in some solution.
    pub digits: CellMap<DigitSet>,
    /// Time ran out, so some of the digits may be in no solution.
    pub is_cut_short: bool,
}

/// What could go, one at a time, and leave the solutions as they are.
pub(crate) struct SpareClues {
    pub cells: CellSet,
    /// By name. They are sought only where there is one solution.
    pub rules: Vec<Text>,
    /// Time ran out, so there may be more.
    pub is_cut_short: bool,
}

impl TrueCandidates {
    pub fn of(clues: &Grid, limit: Limit) -> Self {
        let (mut budget, mut solutions) = (Budget::new(limit), Vec::new());
        budget.run(|attempt| attempt.collect(clues, Ambiguity::CAP, &mut solutions));
        let is_counted = !budget.is_cut_short() && solutions.len() < Ambiguity::CAP;
        let mut seen = CellMap::from_fn(clues.size(), |_| DigitSet::EMPTY);
        let record = |seen: &mut CellMap<DigitSet>, solution: &Grid| {
            solution
                .filled()
                .for_each(|(cell, digit)| seen[cell].insert(digit));
        };
        for solution in &solutions {
            record(&mut seen, solution);
        }
        let blocked = clues.blocked_digits();
        let mut digits = CellMap::from_fn(clues.size(), |_| DigitSet::EMPTY);
        for cell in clues.empty_cells() {
            digits[cell] = if is_counted {
                seen[cell]
            } else {
                clues.layout().digits() - blocked[cell]
            };
        }
        // The first solutions of a search are much alike, so the other digits are asked one by one.
        let unseen = clues.empty_cells().flat_map(|cell| {
            (digits[cell] - seen[cell])
                .iter()
                .map(move |digit| (cell, digit))
        });
        let (unseen, mut budget): (Vec<_>, _) = (unseen.collect(), Budget::new(limit));
        budget.run_each(unseen, |attempt, &(cell, digit)| {
            if !seen[cell].contains(digit) {
                match attempt.any_solution(&clues.with([(cell, digit)]))? {
                    Some(solution) => record(&mut seen, &solution),
                    None => digits[cell].remove(digit),
                }
            }
            Ok(())
        });
        Self {
            count: solutions.len(),
            is_counted,
            digits,
            is_cut_short: budget.is_cut_short(),
        }
    }
}

impl SpareClues {
    pub fn of(clues: &Grid, limit: Limit) -> Self {
        let (mut budget, mut cells, mut rules) = (Budget::new(limit), CellSet::EMPTY, Vec::new());
        let solutions = budget
            .run(|attempt| attempt.solutions(clues, 2))
            .unwrap_or_default();
        budget.run_each(
            clues.filled().filter(|_| !solutions.is_empty()),
            |attempt, &(cell, digit)| {
                let without = clues.changed([(cell, None)]);
                let others = without
                    .candidates(cell)
                    .without(digit)
                    .iter()
                    .map(|other| (cell, other));
                if attempt.solution_with_any(&without, others)?.is_none() {
                    cells.insert(cell);
                }
                Ok(())
            },
        );
        if let [solution] = &solutions[..] {
            budget.run_each(
                clues.layout().rules().constraints().iter().enumerate(),
                |attempt, &(place, rule)| {
                    rules.extend(
                        is_spare(rule, clues, solution, attempt)?.then(|| (place, rule.name())),
                    );
                    Ok(())
                },
            );
        }
        rules.sort_by_key(|&(place, _)| place);
        Self {
            cells,
            rules: rules.into_iter().map(|(_, name)| name).collect(),
            is_cut_short: budget.is_cut_short(),
        }
    }
}

/// Whether `solution` is still the only one without `rule`. A count is not enough: under a negative
/// rule, removing a dot forbids what it allowed, and so may give another solution.
fn is_spare(
    rule: &Constraint,
    clues: &Grid,
    solution: &Grid,
    attempt: &Attempt,
) -> Result<bool, Interrupted> {
    let mut others = clues.layout().rules().clone();
    others.retain(|other| other != rule);
    let layout = Layout::new(others);
    Ok(attempt.solutions(&clues.on(&layout), 2)? == [solution.on(&layout)])
}
