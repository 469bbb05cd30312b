//! Judges answers and notes against the solutions of the clues.

use super::budget::{Budget, Limit};
use super::nearest::NearestSolution;
use super::repair::{self, Repair};
use super::submission::Submission;
use crate::grid::{Cell, Game, Grid};
use crate::solve::Verdict;

/// With fewer mistakes than this, a repair often puts them right by chance. From this many on, a
/// far-fetched repair is offered too, and a repair may leave this share of them: one in four.
const MANY_MISTAKES: usize = 4;

/// How a person's work fares.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    /// The solution that keeps the most answers.
    pub solution: Grid,
    /// The answers that must go, earliest first.
    pub mistakes: Vec<Cell>,
    /// The cells whose notes have lost the true digit, in reading order.
    pub lost_notes: Vec<Cell>,
    /// The notes count as candidates. If they do not, none is lost.
    pub judges_notes: bool,
    /// Changes of clues that would leave no mistake, or else far fewer. Likeliest first.
    pub repairs: Vec<Repair>,
    /// The mistakes may not be the fewest, or something may have been missed.
    pub is_cut_short: bool,
}

impl Marking {
    /// The first repair, if it puts more answers right than chance would.
    pub fn likely_repair(&self) -> Option<&Repair> {
        (self.repairs.first()).filter(|_| self.mistakes.len() >= MANY_MISTAKES)
    }

    /// The clues of `game` and its right answers.
    pub fn right_board(&self, game: &Game) -> Grid {
        right_board(game, &self.solution)
    }
}

/// Marks `submission`, whose clues have this `verdict`, unless there is no solution to go by.
pub(crate) fn mark(submission: Submission, verdict: &Verdict, limit: Limit) -> Option<Marking> {
    let published = submission
        .game
        .published_solution()
        .cloned()
        .map(Verdict::Unique);
    let verdict = published.as_ref().unwrap_or(verdict);
    let NearestSolution {
        solution,
        mistakes,
        is_cut_short,
    } = NearestSolution::of(submission.game, verdict, limit)?;
    let [mut for_notes, mut for_repairs] = [Budget::new(limit), Budget::new(limit)];
    let judges_notes = submission.game.notes_are_candidates(&solution);
    let mut lost_notes = if judges_notes {
        notes_without(submission.game, &solution)
    } else {
        Vec::new()
    };
    if matches!(verdict, Verdict::Several(_)) {
        let board = right_board(submission.game, &solution);
        lost_notes = notes_in_no_solution(submission.game, &board, lost_notes, &mut for_notes);
    }
    // The clues of a setter's own file cannot have been miscopied, so no repair is sought.
    let repairs = match published {
        Some(_) => Vec::new(),
        None => credible_repairs(submission, mistakes.len(), &mut for_repairs),
    };
    Some(Marking {
        solution,
        mistakes,
        lost_notes,
        judges_notes,
        repairs,
        is_cut_short: is_cut_short || for_notes.is_cut_short() || for_repairs.is_cut_short(),
    })
}

fn right_board(game: &Game, solution: &Grid) -> Grid {
    let answers = game.answers().into_iter();
    game.clues().with(answers.filter(|&a| solution.holds(a)))
}

/// The open cells that have notes, but none of the digit in `solution`.
fn notes_without(game: &Game, solution: &Grid) -> Vec<Cell> {
    let lacking = solution.filled().filter(|&(cell, digit)| {
        let notes = game.at(cell).notes;
        game.at(cell).entered().is_none() && !notes.is_empty() && !notes.contains(digit)
    });
    lacking.map(|(cell, _)| cell).collect()
}

/// Those of `cells` where no note is the digit of any solution of `board`.
fn notes_in_no_solution(
    game: &Game,
    board: &Grid,
    cells: Vec<Cell>,
    budget: &mut Budget,
) -> Vec<Cell> {
    let mut lost = Vec::new();
    budget.run_each(cells, |attempt, &cell| {
        let notes = game.at(cell).notes.iter().map(|digit| (cell, digit));
        if attempt.solution_with_any(board, notes)?.is_none() {
            lost.push(cell);
        }
        Ok(())
    });
    lost.sort_unstable();
    lost
}

fn credible_repairs(submission: Submission, mistakes: usize, budget: &mut Budget) -> Vec<Repair> {
    if mistakes == 0 {
        return Vec::new();
    }
    let is_credible = |repair: &Repair| mistakes >= MANY_MISTAKES || !repair.is_far_fetched;
    let repairs = repair::find(submission, &submission.game.answers(), is_credible, budget);
    if !repairs.is_empty() || mistakes < MANY_MISTAKES {
        return repairs;
    }
    let leaves_few = |repair: &Repair| repair.mistakes <= mistakes / MANY_MISTAKES;
    repair::find(submission, &[], leaves_few, budget)
}
