//! Narrowing the candidates of a few cells by one fact about them all.

mod distinct_sum;
mod linear_sum;

use std::panic::RefUnwindSafe;

use self::distinct_sum::DistinctSum;
use self::linear_sum::LinearSum;
use super::combinations::MOST_LISTED_DIGITS;
use crate::basics::{Cell, CellMap, CellSet, DigitSet};

/// Its methods take a set of candidates for each of its cells, in their order.
pub(crate) trait Propagator: Send + Sync + RefUnwindSafe {
    fn cells(&self) -> &[Cell];

    /// Removes candidates that cannot be, and returns digits that one of the cells must hold.
    ///
    /// `None` if nothing fits. It may miss that, but not once each cell has one candidate.
    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet>;

    /// `candidates` leave its cells no way. This gives each cell more of its `widest`, for as long
    /// as that stays so. What is still missing then is all that the dead end rests on.
    fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]);

    /// The sets of digits that could fill its cells, if it goes by such sets.
    fn combinations(&self, _candidates: &[DigitSet]) -> Option<Vec<DigitSet>> {
        None
    }
}

/// The digits of `added`, less those of `subtracted`, make `total`. `sight` tells which cells differ.
pub(super) fn sum(
    [added, subtracted]: [CellSet; 2],
    total: i32,
    highest: usize,
    sight: &CellMap<CellSet>,
) -> Box<dyn Propagator> {
    let [added, subtracted] = [added, subtracted].map(|cells| differing_groups(cells, sight));
    match (&added[..], usize::try_from(total)) {
        ([cells], Ok(total))
            if subtracted.is_empty() && cells.len() <= highest && highest <= MOST_LISTED_DIGITS =>
        {
            Box::new(DistinctSum::new(cells.clone(), total, highest))
        }
        _ => Box::new(LinearSum::new(&added, &subtracted, total)),
    }
}

/// [`Propagator::widen`] for any rule, by trying. `allows` may be false only if nothing fits.
fn widen_by_trial(
    candidates: &mut [DigitSet],
    widest: &[DigitSet],
    allows: impl Fn(&[DigitSet]) -> bool,
) {
    let attempt = |candidates: &mut [DigitSet], place: usize, more: DigitSet| {
        let before = candidates[place];
        candidates[place] |= more;
        if candidates[place] != before && allows(candidates) {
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

/// Splits `cells` into groups, in each of which no digit can repeat.
fn differing_groups(cells: CellSet, sight: &CellMap<CellSet>) -> Vec<Vec<Cell>> {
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
