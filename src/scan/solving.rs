//! Asks the solver about a reading, briefly: a misread puzzle may be very hard.

use crate::grid::Grid;
use crate::solve::{Allowance, Verdict, solve_watched};

/// Any published 9×9 takes fewer.
const MOST_GUESSES: u64 = 5000;

/// `None` if it would take long.
pub(super) fn verdict(clues: &Grid) -> Option<Verdict> {
    solve_watched(clues, &Allowance::of(MOST_GUESSES)).ok()
}

/// Whether `clues` are known to have exactly one solution.
pub(super) fn has_one_solution(clues: &Grid) -> bool {
    clues.breaks_no_rule() && matches!(verdict(clues), Some(Verdict::Unique(_)))
}
