//! Uses the rules on doubtful clues: a printed puzzle has exactly one solution.
//!
//! An answer's digit is never changed here, nor is a clue that is plain to see.

use super::cells::cells;
use super::chances::Chances;
use super::draft::{Reading, clues_of};
use crate::grid::{Cell, CellMap};
use crate::solve::count;

/// A reading's cost is the logarithm of how much less likely it is than the likeliest.
const MOST_COST: f32 = 8.0;
const MOST_TOTAL_COST: f32 = 12.0;
const MOST_CHANGES: usize = 4;
/// Only so many of the cheapest changes are combined, and so many combinations tried.
const CHANGES_KEPT: usize = 20;
const MOST_TRIALS: usize = 1500;
/// Another set of changes is a rival to the best if it costs no more than this above it.
const RIVALRY: f32 = 2.0;

/// A digit whose odds of being written are above these may be an answer, and so keeps its value.
const SURELY_PRINT: f32 = -2.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Change {
    pub cell: Cell,
    pub to: Reading,
    cost: f32,
}

#[derive(Default)]
pub(super) struct Settlement {
    /// The likeliest changes that leave one solution.
    pub changes: Vec<Change>,
    /// Other changes that would do so too, and are nearly as likely.
    pub rivals: Vec<Change>,
}

pub(super) fn settle(readings: &CellMap<Reading>, chances: &CellMap<Chances>) -> Settlement {
    let clues = clues_of(readings);
    if count(&clues, 2) == 1 {
        return Settlement::default();
    }
    let mut options: Vec<Change> = cells()
        .flat_map(|cell| changes_at(cell, readings[cell], &chances[cell]))
        .collect();
    options.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    options.truncate(CHANGES_KEPT);

    let mends = |trial: &Vec<Change>| {
        let changed = clues.changed(trial.iter().map(|change| (change.cell, change.to.clue())));
        changed.first_conflict().is_none() && count(&changed, 2) == 1
    };
    let mut trials = combinations(&options).into_iter().take(MOST_TRIALS);
    let Some(best) = trials.find(mends) else {
        return Settlement::default();
    };
    let near = trials.take_while(|trial| cost(trial) < cost(&best) + RIVALRY);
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
    Reading::all()
        .filter(is_allowed)
        .map(change)
        .filter(|change| change.cost < MOST_COST)
}

fn cost(changes: &[Change]) -> f32 {
    changes.iter().map(|change| change.cost).sum()
}

/// The sets of changes that are worth trying, cheapest first.
fn combinations(changes: &[Change]) -> Vec<Vec<Change>> {
    let mut all = vec![Vec::new()];
    for &change in changes {
        let has_room = |set: &&Vec<Change>| {
            set.len() < MOST_CHANGES
                && cost(set) + change.cost < MOST_TOTAL_COST
                && set.iter().all(|other| other.cell != change.cell)
        };
        let longer = all
            .iter()
            .filter(has_room)
            .map(|set| [set, &[change][..]].concat());
        all.extend(longer.collect::<Vec<_>>());
    }
    all.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    all
}
