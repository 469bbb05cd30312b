//! Lists the other ways to read what is unclear, for the rules to choose among.

use crate::grid::Cell;

const MOST_CHANGES: usize = 4;
const MOST_TOTAL_COST: f32 = 12.0;

/// Another reading of a cell, or of the total in its corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Change<T> {
    pub cell: Cell,
    pub to: T,
    /// The logarithm of how much less likely it is than the likeliest reading.
    pub cost: f32,
}

pub(super) fn cost<T>(changes: &[Change<T>]) -> f32 {
    changes.iter().map(|change| change.cost).sum()
}

/// Combines the `most` cheapest `changes` into the sets that are worth trying. Those come cheapest
/// first, so the first is the empty set.
pub(super) fn trials<T: Copy>(mut changes: Vec<Change<T>>, most: usize) -> Vec<Vec<Change<T>>> {
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut all = vec![Vec::new()];
    for &change in changes.iter().take(most) {
        let has_room = |set: &&Vec<Change<T>>| {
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
