//! Propagators: each removes the candidates of a few cells that one rule does not allow.

mod chain;
mod combinations;
mod linear_sum;
mod sandwich;

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use self::chain::Chain;
pub(crate) use self::chain::Pairing;
use self::combinations::Combinations;
use self::linear_sum::LinearSum;
use self::sandwich::Sandwich;
use super::combinations::{MOST_LISTED_DIGITS, listed};
use super::house::HouseKind;

use crate::basics::{Cell, CellMap, CellSet, DigitSet};

/// Up to this many cells, every way to group them gives about the same bounds.
const FEW_CELLS: usize = 5;

/// Its methods take a set of candidates for each of its cells, in their order.
pub(crate) trait Propagator: Send + Sync + RefUnwindSafe {
    fn cells(&self) -> &[Cell];

    /// Removes candidates that cannot be, and returns digits that one of the cells must hold.
    ///
    /// `None` if nothing fits. It may miss that, but not once each cell has one candidate.
    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet>;

    /// Explains a dead end, for clause learning. `candidates` must be ones that nothing fits.
    ///
    /// It adds digits from `widest` back to each cell, for as long as still nothing fits. The
    /// digits that remain missing are the reason for the dead end.
    fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]) {
        widen_by_narrowing(self, candidates, widest);
    }

    /// The sets of digits that could fill its cells. `None` unless it works by listing such sets.
    fn combinations(&self, _candidates: &[DigitSet]) -> Option<Vec<DigitSet>> {
        None
    }
}

/// The digits of each set, times its factor, make `total`. `sight` holds the peers of each cell.
pub(super) fn sum(
    terms: &[(CellSet, i32)],
    total: i32,
    highest: usize,
    sight: &CellMap<CellSet>,
    houses: &[(HouseKind, CellSet)],
) -> Arc<dyn Propagator> {
    let mut groups = Vec::with_capacity(terms.len());
    for &(cells, factor) in terms.iter().filter(|(cells, _)| !cells.is_empty()) {
        if all_differ(cells, sight) {
            groups.push((cells.into_iter().collect(), factor));
        } else {
            let parts = differing_groups(cells, sight, houses);
            groups.extend(parts.into_iter().map(|group| (group, factor)));
        }
    }
    match (&mut groups[..], usize::try_from(total)) {
        ([(cells, 1)], Ok(total)) if cells.len() <= highest && highest <= MOST_LISTED_DIGITS => {
            let sets = listed(highest, cells.len(), total).into();
            Arc::new(Combinations {
                cells: std::mem::take(cells),
                sets,
            })
        }
        _ => Arc::new(LinearSum::new(groups, total)),
    }
}

/// Whether each of `cells` is a peer of all the others, so that no digit can repeat among them.
pub(super) fn all_differ(cells: CellSet, sight: &CellMap<CellSet>) -> bool {
    let sees_the_rest = |cell: Cell| cells.is_subset(&(sight[cell] | cell.into()));
    cells.into_iter().all(sees_the_rest)
}

/// The cells hold different digits, which are one of these sets.
pub(super) fn one_of(cells: CellSet, sets: Vec<DigitSet>) -> Arc<dyn Propagator> {
    Arc::new(Combinations {
        cells: cells.into_iter().collect(),
        sets: sets.into(),
    })
}

pub(super) fn chain(
    cells: Vec<Cell>,
    pairing: Arc<Pairing>,
    sight: &CellMap<CellSet>,
) -> Arc<dyn Propagator> {
    let must_differ = cells
        .array_windows()
        .all(|&[cell, next]| sight[cell].contains(next));
    Arc::new(Chain {
        cells,
        pairing,
        must_differ,
    })
}

/// `cells` are those of a house, in their order.
pub(super) fn sandwich(cells: Vec<Cell>, total: usize) -> Arc<dyn Propagator> {
    Arc::new(Sandwich::new(cells, total))
}

/// [`Propagator::widen`] for any rule. It adds digits back, and keeps each change after which
/// `narrow` still fails.
fn widen_by_narrowing(
    rule: &(impl Propagator + ?Sized),
    candidates: &mut [DigitSet],
    widest: &[DigitSet],
) {
    let mut copy = candidates.to_vec();
    let mut attempt = |candidates: &mut [DigitSet], place: usize, more: DigitSet| {
        let before = candidates[place];
        candidates[place] |= more;
        copy.copy_from_slice(candidates);
        if candidates[place] != before && rule.narrow(&mut copy).is_some() {
            candidates[place] = before;
        }
    };
    for (place, &widest) in widest.iter().enumerate() {
        attempt(candidates, place, widest);
    }
    for (place, &widest) in widest.iter().enumerate() {
        for digit in (widest - candidates[place]).iter() {
            attempt(candidates, place, digit.into());
        }
    }
}

/// Splits `cells` into groups, in each of which no digit can repeat. Larger groups give closer bounds.
fn differing_groups(
    cells: CellSet,
    sight: &CellMap<CellSet>,
    houses: &[(HouseKind, CellSet)],
) -> Vec<Vec<Cell>> {
    let plain = first_fit(cells, sight);
    if cells.len() <= FEW_CELLS {
        return plain;
    }
    let boxes = houses.iter().filter(|house| house.0 == HouseKind::Box);
    let by_boxes = largest_first(cells, boxes.map(|house| house.1).collect(), sight);
    let by_houses = largest_first(cells, houses.iter().map(|house| house.1).collect(), sight);
    let merit =
        |groups: &Vec<Vec<Cell>>| groups.iter().map(|group| group.len().pow(2)).sum::<usize>();
    [by_houses, by_boxes, plain]
        .into_iter()
        .max_by_key(merit)
        .unwrap_or_default()
}

/// Takes the cells of the house that has most of them, again and again.
fn largest_first(
    mut cells: CellSet,
    mut houses: Vec<CellSet>,
    sight: &CellMap<CellSet>,
) -> Vec<Vec<Cell>> {
    let mut groups = Vec::new();
    houses.retain(|&house| (house & cells).len() > 1);
    while let Some(group) = houses
        .iter()
        .map(|&house| house & cells)
        .max_by_key(CellSet::len)
        .filter(|group| group.len() > 1)
    {
        groups.push(group.into_iter().collect());
        cells = cells - group;
    }
    [groups, first_fit(cells, sight)].concat()
}

/// Each cell joins the first group that it can.
fn first_fit(cells: CellSet, sight: &CellMap<CellSet>) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for cell in cells {
        match groups
            .iter_mut()
            .find(|group| group.iter().all(|&other| sight[cell].contains(other)))
        {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}
