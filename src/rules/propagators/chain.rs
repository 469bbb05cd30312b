//! A sequence of cells, in which each digit limits the next, as on a thermometer.

use std::sync::Arc;

use super::Propagator;
use crate::basics::{Cell, Digit, DigitSet};

/// Which digits go together.
pub(crate) struct Pairing {
    /// For each digit, those that may follow it, and those that may come before it.
    after: Partners,
    before: Partners,
}

type Partners = [DigitSet; Digit::HIGHEST];

impl Pairing {
    /// `allows` is given the values of a digit and of the next.
    pub fn new(digits: DigitSet, allows: impl Fn(usize, usize) -> bool) -> Arc<Self> {
        let [mut after, mut before] = [Partners::default(); 2];
        for digit in digits.iter() {
            for next in digits
                .iter()
                .filter(|next| allows(digit.value(), next.value()))
            {
                after[digit.index()].insert(next);
                before[next.index()].insert(digit);
            }
        }
        Arc::new(Self { after, before })
    }
}

pub(super) struct Chain {
    pub cells: Vec<Cell>,
    pub pairing: Arc<Pairing>,
    /// Some other rule keeps each digit from being the same as the next.
    pub must_differ: bool,
}

impl Chain {
    /// Those of `wanted` that go with any of `digits`.
    fn partners(&self, table: &Partners, digits: DigitSet, wanted: DigitSet) -> DigitSet {
        let mut lacking = wanted;
        for digit in digits.iter() {
            let own = if self.must_differ {
                digit.into()
            } else {
                DigitSet::EMPTY
            };
            lacking = lacking - (table[digit.index()] - own);
            if lacking.is_empty() {
                break;
            }
        }
        wanted - lacking
    }

    /// The digits that are in every pair that two cells can hold.
    fn required(&self, one: DigitSet, other: DigitSet) -> DigitSet {
        let is_required = |&digit: &Digit| {
            self.partners(
                &self.pairing.after,
                one.without(digit),
                other.without(digit),
            )
            .is_empty()
        };
        (one & other).iter().filter(is_required).collect()
    }
}

impl Propagator for Chain {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        for place in 1..candidates.len() {
            candidates[place] = self.partners(
                &self.pairing.after,
                candidates[place - 1],
                candidates[place],
            );
        }
        candidates.last()?.lowest()?;
        for place in (1..candidates.len()).rev() {
            candidates[place - 1] = self.partners(
                &self.pairing.before,
                candidates[place],
                candidates[place - 1],
            );
        }
        Some(match *candidates {
            [one, other] if one.len() <= 3 => self.required(one, other),
            _ => DigitSet::EMPTY,
        })
    }

    /// Finds the first cell that no digit can reach. Then it goes back along the chain, and
    /// restores every candidate that would not open a way past that cell.
    fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]) {
        // From here on, each cell has the digits that the cells before it rule out, too.
        let (mut reached, mut last) = (candidates[0], 0);
        while let Some(&widest) = widest.get(last + 1).filter(|_| !reached.is_empty()) {
            last += 1;
            let following = self.partners(&self.pairing.after, reached, widest);
            reached = following & candidates[last];
            candidates[last] = widest - (following - reached);
        }
        candidates[last + 1..].copy_from_slice(&widest[last + 1..]);
        // The digits of a cell from which the chain could be finished.
        let mut viable = candidates[last];
        for place in (0..last).rev() {
            let leading_on = self.partners(&self.pairing.before, viable, widest[place]);
            candidates[place] |= widest[place] - leading_on;
            viable = leading_on & candidates[place];
        }
    }
}
