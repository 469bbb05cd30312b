//! Different digits that must be one of some sets, such as those with a total, by trying each set.

use std::borrow::Cow;
use std::ops::Range;

use super::Propagator;
use crate::basics::{Cell, Digit, DigitSet};

pub(super) struct Combinations {
    pub cells: Vec<Cell>,
    pub sets: Cow<'static, [DigitSet]>,
}

impl Combinations {
    /// The combinations that hold every settled digit, and none that no cell can take.
    fn plausible(&self, candidates: &[DigitSet]) -> impl Iterator<Item = DigitSet> {
        let (mut settled, mut any) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &digits in candidates {
            any |= digits;
            settled |= digits.if_single();
        }
        self.sets
            .iter()
            .copied()
            .filter(move |&set| settled.is_subset(set) && set.is_subset(any))
    }
}

impl Propagator for Combinations {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        // A line may have more cells than there are digits.
        self.sets.first()?;
        let [mut fitting, mut possible] = [[DigitSet::EMPTY; Digit::HIGHEST]; 2];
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

    /// Starts from `widest`. For each combination that then fits, it takes out again the fewest
    /// candidates that keep it from fitting.
    fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]) {
        if self.sets.is_empty() {
            return candidates.copy_from_slice(widest);
        }
        let [mut wide, mut fitting] = [[DigitSet::EMPTY; Digit::HIGHEST]; 2];
        let (wide, fitting) = (&mut wide[..widest.len()], &mut fitting[..widest.len()]);
        wide.copy_from_slice(widest);
        let any = DigitSet::union_of(&*candidates);
        let is_stuck =
            |place: usize, combination: DigitSet| (candidates[place] & combination).is_empty();
        let fails_plainly = |set: DigitSet| {
            !set.is_subset(any) || (0..widest.len()).any(|place| is_stuck(place, set))
        };
        // Those that fail for a plain reason go last. The others take out so many candidates that
        // these often fail with no further cost.
        let in_order = [false, true].map(|wanted| {
            self.sets
                .iter()
                .copied()
                .filter(move |&set| fails_plainly(set) == wanted)
        });
        for combination in in_order.into_iter().flatten() {
            if !fit(combination, wide, fitting) {
                continue;
            }
            // One cell can take none of its digits, or no cell can take one of them.
            let all = 0..wide.len();
            let by_cell = all
                .clone()
                .filter(|&place| is_stuck(place, combination))
                .map(|place| (place..place + 1, combination));
            let by_digit = (combination - any)
                .iter()
                .map(|digit| (all.clone(), digit.into()));
            let cost = |(places, digits): &(Range<usize>, DigitSet)| -> usize {
                places
                    .clone()
                    .map(|place| ((wide[place] - candidates[place]) & *digits).len())
                    .sum()
            };
            let (places, digits) = by_cell
                .chain(by_digit)
                .min_by_key(cost)
                .unwrap_or((all, combination));
            for place in places {
                wide[place] = wide[place] - (digits - candidates[place]);
            }
        }
        candidates.copy_from_slice(wide);
    }

    fn combinations(&self, candidates: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let fitting = &mut vec![DigitSet::EMPTY; candidates.len()];
        Some(
            self.plausible(candidates)
                .filter(|&combination| fit(combination, candidates, fitting))
                .collect(),
        )
    }
}

/// Limits each cell to `combination` and applies naked and hidden singles, leaving the result in
/// `fitting`. Returns false if that shows that the combination cannot fit.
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
