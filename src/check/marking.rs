//! Judges answers and notes against the solutions of the clues.

use super::effort::{Effort, Limit};
use super::nearest::Nearest;
use super::repair::{self, Repair};
use super::work::Work;
use crate::grid::{Cell, Game, Grid};
use crate::solve::Verdict;

/// Fewer mistakes than this are often put right by chance. This many speak even for a far-fetched
/// repair, and excuse one mistake that it leaves.
const TELLING: usize = 4;

/// How a person's work fares.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    /// The solution that keeps the most answers.
    pub solution: Grid,
    /// The answers that must go, earliest first.
    pub mistakes: Vec<Cell>,
    /// The cells whose notes have lost the true digit, in reading order.
    pub lost_notes: Vec<Cell>,
    /// Changes of clues that would leave no mistake, or else far fewer. Likeliest first.
    pub miscopies: Vec<Repair>,
    /// The mistakes may not be the fewest, or something may have been missed.
    pub is_cut_short: bool,
}

impl Marking {
    /// The first miscopy, if it puts right more than chance would.
    pub fn likely_miscopy(&self) -> Option<&Repair> {
        (self.miscopies.first()).filter(|_| self.mistakes.len() >= TELLING)
    }

    /// The clues of `puzzle` and its right answers.
    pub fn right_board(&self, game: &Game) -> Grid {
        right_board(game, &self.solution)
    }
}

/// Marks `work`, whose clues have this `verdict`, unless they have no solution.
pub(crate) fn mark(work: Work, verdict: &Verdict, limit: Limit) -> Option<Marking> {
    let Nearest {
        solution,
        mistakes,
        is_rough,
    } = Nearest::of(work.game, verdict, limit)?;
    let [mut noting, mut doubting] = [Effort::new(limit), Effort::new(limit)];
    let mut lost_notes = notes_without(work.game, &solution);
    if matches!(verdict, Verdict::Several(_)) {
        let board = right_board(work.game, &solution);
        lost_notes = notes_in_no_solution(work.game, &board, lost_notes, &mut noting);
    }
    let miscopies = miscopies(work, mistakes.len(), &mut doubting);
    Some(Marking {
        solution,
        mistakes,
        lost_notes,
        miscopies,
        is_cut_short: is_rough || noting.is_cut_short() || doubting.is_cut_short(),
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
    effort: &mut Effort,
) -> Vec<Cell> {
    let mut lost = Vec::new();
    effort.run_each(cells, |attempt, &cell| {
        let notes = game.at(cell).notes.iter().map(|digit| (cell, digit));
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
    let is_credible = |repair: &Repair| mistakes >= TELLING || !repair.is_far_fetched;
    let repairs = repair::find(work, &work.game.answers(), is_credible, effort);
    if !repairs.is_empty() || mistakes < TELLING {
        return repairs;
    }
    let leaves_few = |repair: &Repair| repair.mistakes <= mistakes / TELLING;
    repair::find(work, &[], leaves_few, effort)
}
