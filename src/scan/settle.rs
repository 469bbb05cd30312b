//! Uses the rules on doubtful clues: a printed puzzle has exactly one solution.
//!
//! An answer's digit is never changed here, nor is a clue that is plain to see.

use super::chances::Chances;
use super::draft::{Reading, clues_of};
use super::solving::has_one_solution;
use super::trials::{self, cost, trials};
use crate::grid::{Cell, CellMap, Layout};

/// No reading is tried whose [`trials::Change::cost`] is higher.
const MOST_COST: f32 = 8.0;
/// Only so many of the cheapest changes are combined, and so many combinations tried.
const CHANGES_KEPT: usize = 20;
const MOST_TRIALS: usize = 1500;
/// Any other board takes the solver far longer than the classic 9×9.
const MOST_SLOW_TRIALS: usize = 40;
/// Another set of changes is a rival to the best if it costs no more than this above it.
const RIVAL_MARGIN: f32 = 2.0;

/// A digit whose odds of being written are above these may be an answer, so its value is never
/// changed.
const SURELY_PRINT: f32 = -2.0;

type Change = trials::Change<Reading>;

#[derive(Default)]
pub(super) struct Settlement {
    /// The likeliest changes that leave one solution.
    pub changes: Vec<Change>,
    /// Other changes that would do so too, and are nearly as likely.
    pub rivals: Vec<Change>,
}

pub(super) fn settle(
    readings: &CellMap<Reading>,
    chances: &CellMap<Chances>,
    layout: &Layout,
) -> Settlement {
    let clues = clues_of(readings, layout);
    if has_one_solution(&clues) {
        return Settlement::default();
    }
    let options: Vec<Change> = layout
        .cells()
        .flat_map(|cell| changes_at(cell, readings[cell], &chances[cell]))
        .collect();

    let mends = |trial: &Vec<Change>| {
        has_one_solution(&clues.changed(trial.iter().map(|change| (change.cell, change.to.clue()))))
    };
    let most = if *layout == Layout::default() {
        MOST_TRIALS
    } else {
        MOST_SLOW_TRIALS
    };
    let mut trials = trials(options, CHANGES_KEPT).into_iter().take(most);
    let Some(best) = trials.find(mends) else {
        return Settlement::default();
    };
    let near = trials.take_while(|trial| cost(trial) < cost(&best) + RIVAL_MARGIN);
    let others = near.filter(|trial| !best.iter().all(|change| trial.contains(change)));
    let rivals = others.filter(mends).flatten().collect();
    Settlement {
        changes: best,
        rivals,
    }
}

fn changes_at(cell: Cell, now: Reading, chances: &Chances) -> impl Iterator<Item = Change> {
    let is_print = chances.odds_of_writing() < SURELY_PRINT;
    let is_allowed = move |&to: &Reading| match (now, to) {
        (Reading::Answer(_), _) | (_, Reading::Answer(_)) => to == now.switched() && to != now,
        _ => is_print && to != now,
    };
    let change = move |to: Reading| {
        let cost = (now.chance(chances) / to.chance(chances)).ln().max(0.0);
        Change { cell, to, cost }
    };
    Reading::all(chances)
        .filter(is_allowed)
        .map(change)
        .filter(|change| change.cost < MOST_COST)
}
