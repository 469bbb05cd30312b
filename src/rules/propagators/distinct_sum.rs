//! A total of different digits, by trying each combination that makes it.

use super::Propagator;
use crate::basics::{Cell, DigitSet};
use crate::rules::combinations::{MOST_LISTED_DIGITS, listed};

pub(super) struct DistinctSum {
    cells: Vec<Cell>,
    combinations: &'static [DigitSet],
}

impl DistinctSum {
    pub fn new(cells: Vec<Cell>, total: usize, highest: usize) -> Self {
        Self {
            combinations: listed(highest, cells.len(), total),
            cells,
        }
    }

    /// The combinations that hold every settled digit, and none that no cell can take.
    fn plausible(&self, candidates: &[DigitSet]) -> impl Iterator<Item = DigitSet> {
        let (mut settled, mut any) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &digits in candidates {
            any |= digits;
            settled |= digits.if_single();
        }
        self.combinations
            .iter()
            .copied()
            .filter(move |&set| settled.is_within(set) && set.is_within(any))
    }
}

impl Propagator for DistinctSum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let [mut fitting, mut possible] = [[DigitSet::EMPTY; MOST_LISTED_DIGITS]; 2];
        let (fitting, mut required) = (&mut fitting[..candidates.len()], None);
        for combination in self.plausible(candidates) {
            if fit(combination, candidates, fitting) {
                required = Some(required.unwrap_or(combination) & combination);
                for (possible, &digits) in possible.iter_mut().zip(&*fitting) {
                    *possible |= digits;
                }
            }
        }
        candidates.copy_from_slice(&possible[..candidates.len()]);
        required
    }

    fn allows(&self, candidates: &[DigitSet]) -> bool {
        let fitting = &mut [DigitSet::EMPTY; MOST_LISTED_DIGITS][..candidates.len()];
        self.plausible(candidates)
            .any(|combination| fit(combination, candidates, fitting))
    }

    fn combinations(&self, candidates: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let fitting = &mut [DigitSet::EMPTY; MOST_LISTED_DIGITS][..candidates.len()];
        Some(
            self.plausible(candidates)
                .filter(|&combination| fit(combination, candidates, fitting))
                .collect(),
        )
    }
}

/// Shares `combination` out among the cells by singles, into `fitting`. False if that fails.
fn fit(combination: DigitSet, candidates: &[DigitSet], fitting: &mut [DigitSet]) -> bool {
    for (fitting, &digits) in fitting.iter_mut().zip(candidates) {
        *fitting = digits & combination;
    }
    loop {
        let [mut once, mut twice, mut settled] = [DigitSet::EMPTY; 3];
        let mut is_stuck = false;
        for &digits in &*fitting {
            is_stuck |= digits.is_empty() | !(settled & digits.if_single()).is_empty();
            twice |= once & digits;
            once |= digits;
            settled |= digits.if_single();
        }
        if is_stuck || once != combination {
            return false;
        }
        let hidden = once - twice - settled;
        if (hidden | (settled & twice)).is_empty() {
            return true;
        }
        for digits in fitting
            .iter_mut()
            .filter(|digits| digits.if_single().is_empty())
        {
            let own = *digits & hidden;
            *digits = if own.is_empty() {
                *digits - settled
            } else {
                own.if_single()
            };
        }
    }
}
