//! A fact about several cells, ready to narrow their candidates and to say why.

use std::ops::Deref;

use super::implied_sums::ImpliedSum;
use super::propagators::Propagator;
use crate::basics::DigitSet;

pub(crate) struct Relation {
    pub source: Source,
    pub(super) propagator: Box<dyn Propagator>,
}

/// Why a relation holds.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// Its place among the constraints.
    Constraint(usize),
    Implied(ImpliedSum),
}

impl Relation {
    /// `candidates` leave its cells no way. This gives each cell more of its `widest`, for as long
    /// as that stays so. What is still missing then is all that the dead end rests on.
    pub fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]) {
        let attempt = |candidates: &mut [DigitSet], place: usize, more: DigitSet| {
            let before = candidates[place];
            candidates[place] |= more;
            if candidates[place] != before && self.allows(candidates) {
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
}

impl Deref for Relation {
    type Target = dyn Propagator;

    fn deref(&self) -> &Self::Target {
        &*self.propagator
    }
}
