//! Settles a killer's totals. Two things check them: their sum is known, and they must allow a solution.

use crate::grid::{CellSet, Grid, Layout};
use crate::rules::{Cage, Rules, Shape};
use crate::scan::models::TotalPrediction;
use crate::scan::solving::verdict;
use crate::scan::trials::{self, trials};

/// A total's cost is the logarithm of how much less likely it is than the likeliest.
const MOST_COST: f32 = 9.0;
/// Only so many of the cheapest changes are combined, and so many that add up are solved.
const CHANGES_KEPT: usize = 32;
const MOST_TRIALS: usize = 12;
/// A total with a rival that costs less than this is in doubt, unless the killer's checks hold.
const RIVAL_MARGIN: f32 = 4.0;

pub(super) struct SeenCage {
    pub cells: CellSet,
    /// What its total may be, each with its cost, cheapest first.
    totals: Vec<(u16, f32)>,
    /// The picture shows a total that this many cells can have.
    pub is_possible: bool,
    has_unsure_wall: bool,
}

impl SeenCage {
    pub fn new(
        cells: CellSet,
        prediction: &TotalPrediction,
        has_unsure_wall: bool,
        shape: &Shape,
    ) -> Self {
        let possible = Cage::new(cells, 0).possible_totals(shape);
        let mut totals: Vec<(u16, f32)> = possible
            .map(|total| (total as u16, prediction.chance(total).max(1e-20)))
            .collect();
        totals.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = totals.first().map_or(1.0, |&(_, chance)| chance);
        let totals = totals
            .into_iter()
            .map(|(total, chance)| (total, (best / chance).ln()));
        Self {
            cells,
            totals: totals.take_while(|&(_, cost)| cost < MOST_COST).collect(),
            is_possible: best > 0.05,
            has_unsure_wall,
        }
    }

    /// Its likeliest total, unless one of the `changes` gives it another.
    fn total(&self, changes: &[Change]) -> u16 {
        let own = changes
            .iter()
            .find(|change| self.cells.contains(change.cell));
        own.map(|change| change.to)
            .or(self.totals.first().map(|&(total, _)| total))
            .unwrap_or(0)
    }

    fn changes(&self) -> impl Iterator<Item = Change> {
        let rivals = self.totals.iter().skip(1);
        rivals.filter_map(|&(to, cost)| {
            Some(Change {
                cell: self.cells.first()?,
                to,
                cost,
            })
        })
    }

    fn cost_of_rival(&self) -> f32 {
        self.totals.get(1).map_or(MOST_COST, |&(_, cost)| cost)
    }
}

type Change = trials::Change<u16>;

/// Adds the `cages` to `rules`, with totals that sum to `wanted` if some likely ones do. Returns the
/// first cells of those that are in doubt.
pub(super) fn settle(cages: &[SeenCage], wanted: Option<usize>, rules: &mut Rules) -> CellSet {
    let with = |changes: &[Change]| {
        let mut rules = rules.clone();
        // The board has room for a cage on every cell.
        for cage in cages {
            _ = rules.add(Cage::new(cage.cells, cage.total(changes)));
        }
        rules
    };
    let adds_up = |changes: &Vec<Change>| {
        wanted.is_none_or(|wanted| {
            wanted
                == cages
                    .iter()
                    .map(|cage| usize::from(cage.total(changes)))
                    .sum::<usize>()
        })
    };
    let may_be_solved = |changes: &Vec<Change>| {
        verdict(&Grid::empty(&Layout::new(with(changes))))
            .is_none_or(|verdict| verdict.solution().is_some())
    };
    let settled = trials(
        cages.iter().flat_map(SeenCage::changes).collect(),
        CHANGES_KEPT,
    )
    .into_iter()
    .filter(adds_up)
    .take(MOST_TRIALS)
    .find(may_be_solved);
    let is_checked = settled.is_some() && wanted.is_some();
    let is_unclear = |cage: &SeenCage| {
        cage.has_unsure_wall || !cage.is_possible || cage.cost_of_rival() < RIVAL_MARGIN
    };
    let mut doubtful: Vec<&SeenCage> = cages
        .iter()
        .filter(|cage| !is_checked && is_unclear(cage))
        .collect();
    match &settled {
        Some(changes) => doubtful.extend(
            cages
                .iter()
                .filter(|cage| cage.total(changes) != cage.total(&[])),
        ),
        // Something is wrong, so something is marked.
        None => doubtful.extend(
            cages
                .iter()
                .min_by(|a, b| a.cost_of_rival().total_cmp(&b.cost_of_rival())),
        ),
    }
    *rules = with(&settled.unwrap_or_default());
    doubtful
        .into_iter()
        .filter_map(|cage| cage.cells.first())
        .collect()
}
