//! The core solver: finds and counts solutions.
//!
//! [`Search`] picks an engine for each puzzle. A classic 9×9 starts in the vectorised `kernel`, and
//! moves to clause `learning` if that takes long. A variant up to 9×9 has `backtracking` and
//! learning take `turns`. Every other board uses learning alone.

mod backtracking;
mod bulk;
pub(crate) mod cover;
mod kernel;
mod learning;
mod monitor;
mod ranking;
mod search;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use bulk::{count_each, solve_each};
use monitor::Unwatched;
pub(crate) use monitor::{Allowance, Interrupted, Monitor, Watcher};
pub(crate) use search::Search;

use crate::grid::{Conflict, Grid};

/// What holds for a set of clues. These four cases are all that there can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// They have exactly this solution.
    Unique(Grid),
    /// They have this solution, and others.
    Several(Grid),
    /// They have no solution, though no two of them conflict.
    Unsolvable,
    /// They have this conflict, and perhaps more.
    Conflicting(Conflict),
}

impl Verdict {
    /// A solution, if the clues have any.
    #[must_use]
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) | Self::Several(solution) => Some(solution),
            Self::Unsolvable | Self::Conflicting(_) => None,
        }
    }

    /// Whether `claimed` is given, and is not the only solution.
    pub(crate) fn contradicts(&self, claimed: Option<&Grid>) -> bool {
        claimed.is_some() && claimed != self.only_solution()
    }

    pub(crate) fn only_solution(&self) -> Option<&Grid> {
        self.solution().filter(|_| matches!(self, Self::Unique(_)))
    }
}

/// Solves `clues`, and tells whether the solution is the only one.
///
/// ```
/// use ninefold::{Verdict, solve};
///
/// let Verdict::Unique(solution) = solve(&"1.....2..3.....4".parse()?) else {
///     panic!("this puzzle has one solution");
/// };
/// assert_eq!(solution.to_string(), "1243342143122134");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[must_use]
pub fn solve(clues: &Grid) -> Verdict {
    let Ok(verdict) = solve_watched(clues, &Unwatched);
    verdict
}

/// Counts the solutions of `clues`, and stops on reaching `limit`.
///
/// ```
/// let empty = ".".repeat(16).parse()?;
/// assert_eq!(ninefold::count(&empty, 1000), 288);
/// assert_eq!(ninefold::count(&empty, 2), 2);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[must_use]
pub fn count(clues: &Grid, limit: u64) -> u64 {
    let Ok(found) = Search::new(clues).count(limit, &Unwatched);
    found
}

/// [`solve`], unless `watcher` stops it first.
pub(crate) fn solve_watched<W: Watcher>(clues: &Grid, watcher: &W) -> Result<Verdict, W::Stop> {
    let mut search = Search::new(clues);
    let Some(solution) = search.next(watcher)? else {
        let conflict = clues.conflicts().into_iter().next();
        return Ok(conflict.map_or(Verdict::Unsolvable, Verdict::Conflicting));
    };
    Ok(match search.next(watcher)? {
        Some(_) => Verdict::Several(solution),
        None => Verdict::Unique(solution),
    })
}
