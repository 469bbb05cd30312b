//! Judges answers and notes against the solutions of the clues.

use super::effort::{Effort, Limit};
use super::repair::{self, Repair};
use super::{Work, nearest_solution};
use crate::grid::{Cell, Grid, Placement, Puzzle};
use crate::solve::Verdict;

/// Fewer mistakes than this are often put right by chance. This many speak even for a far-fetched
/// repair, and excuse one mistake that it leaves.
const TELLING: usize = 4;

/// How a person's work fares.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    /// The solution that keeps the most answers.
    pub solution: Grid,
    /// The answers that it does not keep, earliest first.
    pub mistakes: Vec<Cell>,
    /// The cells whose notes have lost the true digit, in reading order.
    pub lost_notes: Vec<Cell>,
    /// Changes of clues that would leave no mistake, or else far fewer. Likeliest first.
    pub miscopies: Vec<Repair>,
    /// The mistakes may not be the fewest, or a miscopy or a lost note may have been missed.
    pub is_cut_short: bool,
}

/// Marks `work`, whose clues have this `verdict`, unless they have no solution.
pub(crate) fn mark(work: Work, verdict: &Verdict, limit: Limit) -> Option<Marking> {
    let (solution, is_rough) = nearest_solution(work.puzzle, verdict, limit)?;
    let [mut noting, mut doubting] = [Effort::new(limit), Effort::new(limit)];
    let answers = work.puzzle.answers();
    let (right, wrong): (Vec<Placement>, _) = answers.iter().partition(|&&a| solution.holds(a));

    let mut lost_notes = notes_without(work.puzzle, &solution);
    if matches!(verdict, Verdict::Several(_)) {
        let board = work.puzzle.clues().with(right);
        lost_notes = notes_in_no_solution(work.puzzle, &board, lost_notes, &mut noting);
    }
    let miscopies = miscopies(work, wrong.len(), &mut doubting);
    Some(Marking {
        solution,
        mistakes: wrong.into_iter().map(|(cell, _)| cell).collect(),
        lost_notes,
        miscopies,
        is_cut_short: is_rough || noting.is_cut_short() || doubting.is_cut_short(),
    })
}

/// The open cells that have notes, but none of the digit in `solution`.
fn notes_without(puzzle: &Puzzle, solution: &Grid) -> Vec<Cell> {
    let lacking = solution.filled().filter(|&(cell, digit)| {
        let notes = puzzle[cell].notes;
        puzzle[cell].entered().is_none() && !notes.is_empty() && !notes.contains(digit)
    });
    lacking.map(|(cell, _)| cell).collect()
}

/// Those of `cells` where no note is the digit of any solution of `board`.
fn notes_in_no_solution(
    puzzle: &Puzzle,
    board: &Grid,
    cells: Vec<Cell>,
    effort: &mut Effort,
) -> Vec<Cell> {
    let mut lost = Vec::new();
    effort.run_each(cells, |attempt, &cell| {
        let notes = puzzle[cell].notes.iter().map(|digit| (cell, digit));
        if attempt.solution_with_any(board, notes)?.is_none() {
            lost.push(cell);
        }
        Ok(())
    });
    lost.sort_unstable();
    lost
}

fn miscopies(work: Work, mistakes: usize, effort: &mut Effort) -> Vec<Repair> {
    if mistakes == 0 {
        return Vec::new();
    }
    let mut repairs = repair::find(work, &work.puzzle.answers(), effort);
    if mistakes < TELLING {
        repairs.retain(|repair| !repair.is_far_fetched);
    } else if repairs.is_empty() {
        repairs = repair::find(work, &[], effort);
        repairs.retain(|repair| repair.mistakes <= mistakes / TELLING);
    }
    repairs
}
