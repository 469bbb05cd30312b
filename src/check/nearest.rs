//! Among several solutions, the one that keeps the most answers.
//!
//! Of two that keep equally many, the one that keeps the earliest answer on which they differ wins.

use super::budget::{Budget, Limit};
use super::{contradiction, hitting_set};
use crate::grid::{Cell, Game, Grid, Placement};
use crate::solve::Verdict;

/// Up to this many solutions, looking at each is the quickest way.
const FEW: usize = 2000;

pub(crate) struct NearestSolution {
    pub solution: Grid,
    /// The answers that must go, earliest first.
    pub mistakes: Vec<Cell>,
    /// Time ran out. Fewer mistakes may do, and the solution may lack answers that are not listed.
    pub is_cut_short: bool,
}

impl NearestSolution {
    /// `verdict` is that of the clues of `game`. `None` if they have no solution.
    pub fn of(game: &Game, verdict: &Verdict, limit: Limit) -> Option<Self> {
        let (mut solution, answers) = (verdict.solution()?.clone(), game.answers());
        if matches!(verdict, Verdict::Several(_)) && !answers.iter().all(|&a| solution.holds(a)) {
            let clues = game.clues();
            match exactly(&clues, &answers, &mut Budget::new(limit)) {
                Some(nearest) => solution = nearest,
                None => return Some(roughly(&clues, &answers, solution, limit)),
            }
        }
        let lost = answers
            .into_iter()
            .filter(|&answer| !solution.holds(answer));
        Some(Self {
            mistakes: lost.map(|(cell, _)| cell).collect(),
            solution,
            is_cut_short: false,
        })
    }
}

/// `answers` come earliest first.
fn exactly(clues: &Grid, answers: &[Placement], budget: &mut Budget) -> Option<Grid> {
    let board = clues.with(answers.iter().copied());
    if let Some(solution) = budget.run(|attempt| attempt.any_solution(&board))? {
        return Some(solution);
    }
    let solutions = budget.run(|attempt| attempt.solutions(clues, FEW))?;
    if solutions.len() == FEW {
        return by_contradictions(clues, answers, budget);
    }
    solutions.into_iter().min_by_key(|solution| {
        let lost: Vec<bool> = answers.iter().map(|&a| !solution.holds(a)).collect();
        (lost.iter().filter(|&&is_lost| is_lost).count(), lost)
    })
}

/// Gathers sets of answers that cannot all stay, and drops the fewest that break up each set.
/// When the rest have a solution, no smaller choice could have done.
pub(super) fn by_contradictions(
    clues: &Grid,
    answers: &[Placement],
    budget: &mut Budget,
) -> Option<Grid> {
    let number = |cell: Cell| answers.iter().position(|&(other, _)| other == cell);
    let mut contradictions: Vec<Vec<usize>> = Vec::new();
    for conflict in clues.with(answers.iter().copied()).conflicts() {
        for (index, &first) in conflict.cells().iter().enumerate() {
            let pair = |&second: &Cell| [first, second].into_iter().filter_map(number).collect();
            contradictions.extend(conflict.cells()[index + 1..].iter().map(pair));
        }
    }
    let mut dropped = Vec::new();
    loop {
        dropped = budget.run(|attempt| {
            hitting_set::smallest(&contradictions, answers.len(), dropped.len(), attempt)
        })?;
        let kept = (0..answers.len()).filter(|number| !dropped.contains(number));
        let mut kept: Vec<Placement> = kept.map(|number| answers[number]).collect();
        let known = contradictions.len();
        // Choosing is the slow part, so gather all the disjoint contradictions before the next one.
        let solution = loop {
            let board = clues.with(kept.iter().copied());
            if let Some(solution) = budget.run(|attempt| attempt.any_solution(&board))? {
                break solution;
            }
            let found = contradiction::narrow(clues, kept.clone(), budget);
            kept.retain(|answer| !found.contains(answer));
            contradictions.push(found.iter().filter_map(|&(c, _)| number(c)).collect());
        };
        if contradictions.len() == known {
            return Some(solution);
        }
    }
}

/// From `solution`, takes on each answer that fits those before it. An answer is a mistake only
/// if it is shown not to: one that there was no time for is given the benefit of the doubt.
fn roughly(
    clues: &Grid,
    answers: &[Placement],
    mut solution: Grid,
    limit: Limit,
) -> NearestSolution {
    let mut unrefuted = clues.clone();
    for &(cell, digit) in answers {
        let has_no_conflict = unrefuted.candidates(cell).contains(digit);
        unrefuted.set(cell, has_no_conflict.then_some(digit));
    }
    let mut kept = clues.clone();
    let to_try: Vec<_> = answers.iter().filter(|&&a| unrefuted.holds(a)).collect();
    Budget::new(limit).run_each(to_try, |attempt, &&answer| {
        let board = kept.with([answer]);
        if solution.holds(answer) {
            kept = board;
        } else if let Some(nearer) = attempt.any_solution(&board)? {
            (kept, solution) = (board, nearer);
        } else {
            unrefuted.set(answer.0, None);
        }
        Ok(())
    });
    let is_lost = |&&answer: &&Placement| !unrefuted.holds(answer) && !solution.holds(answer);
    NearestSolution {
        mistakes: answers.iter().filter(is_lost).map(|&(c, _)| c).collect(),
        solution,
        is_cut_short: true,
    }
}
