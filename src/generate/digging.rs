//! Taking clues out while one solution remains.

use crate::grid::{Cell, Grid};
use crate::solve::{Allowance, Interrupted, Monitor, Search};

/// A clue stays if it takes more guesses than this to show that it could go. On a large board the
/// last clues would take minutes, and leave a puzzle that nobody could solve.
const MOST_GUESSES: u64 = 60;

/// Empties each of `orbits` in turn, where it can and `fewest` clues remain. Returns the clues, and
/// the orbits that went.
pub(super) fn dig(
    solution: &Grid,
    orbits: Vec<Vec<Cell>>,
    fewest: usize,
    monitor: &Monitor,
) -> Result<(Grid, Vec<Vec<Cell>>), Interrupted> {
    let (mut clues, mut holes) = (solution.clone(), Vec::new());
    let mut spare = solution.filled().count().saturating_sub(fewest);
    for orbit in orbits {
        monitor.check_stopped()?;
        if orbit.len() > spare {
            continue;
        }
        let fewer = clues.changed(orbit.iter().map(|&cell| (cell, None)));
        let are_singles = orbit
            .iter()
            .all(|&cell| fewer.candidates(cell).single().is_some());
        if are_singles || Search::new(&fewer).count(2, &Allowance::of(MOST_GUESSES)) == Ok(1) {
            (clues, spare) = (fewer, spare - orbit.len());
            holes.push(orbit);
        }
    }
    Ok((clues, holes))
}
