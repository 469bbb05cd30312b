//! The sum between the lowest and the highest digit of a house, by trying each place for those two.

use super::Propagator;
use super::linear_sum::End;
use crate::basics::{Cell, Digit, DigitSet};
use crate::rules::combinations::{listed, totals};

/// With more digits, there are too many combinations to try at every place.
const MOST_DIGITS: usize = 12;

pub(super) struct Sandwich {
    cells: Vec<Cell>,
    total: usize,
    /// The digits that can lie in between.
    middle: DigitSet,
    /// Each number of cells that can make the total, with the ways to do so where those are listed.
    fillings: Vec<(usize, Option<Vec<DigitSet>>)>,
}

impl Sandwich {
    pub fn new(cells: Vec<Cell>, total: usize) -> Self {
        let size = cells.len();
        let middle = DigitSet::up_to(cells.len() - 1).without(Digit::ONE);
        let counts = (0..=middle.len()).filter(|&count| totals(middle, count).contains(&total));
        let ways = |count| {
            listed(size, count, total)
                .iter()
                .copied()
                .filter(|set| set.is_subset(middle))
                .collect()
        };
        let fillings = counts
            .map(|count| (count, (size <= MOST_DIGITS).then(|| ways(count))))
            .collect();
        Self {
            cells,
            total,
            middle,
            fillings,
        }
    }

    /// The digits that can lie inside and outside. `None` if nothing fits.
    fn fill(
        &self,
        inside: &[DigitSet],
        outside: [&[DigitSet]; 2],
        ways: Option<&[DigitSet]>,
    ) -> Option<[DigitSet; 2]> {
        let Some(ways) = ways else {
            let inside: Vec<_> = inside.iter().map(|&digits| digits & self.middle).collect();
            let reach = End::Low.extreme_sum(&inside)?.0..=End::High.extreme_sum(&inside)?.0;
            let fits = i32::try_from(self.total).is_ok_and(|total| reach.contains(&total));
            return fits.then_some([self.middle; 2]);
        };
        let outside = || outside.into_iter().flatten();
        let any_inside = DigitSet::union_of(inside);
        let any_outside = DigitSet::union_of(outside());
        let fits = |&&way: &&DigitSet| {
            let rest = self.middle - way;
            way.is_subset(any_inside)
                && rest.is_subset(any_outside)
                && inside.iter().all(|&digits| !(digits & way).is_empty())
                && outside().all(|&digits| !(digits & rest).is_empty())
        };
        let sides = ways
            .iter()
            .filter(fits)
            .map(|&way| [way, self.middle - way]);
        sides.reduce(|all, sides| [all[0] | sides[0], all[1] | sides[1]])
    }
}

impl Propagator for Sandwich {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let ends = DigitSet::up_to(self.cells.len()) - self.middle;
        // What the other end can be, if one has these candidates.
        let opposite = |digits: DigitSet| {
            if (digits & ends).is_empty() {
                DigitSet::EMPTY
            } else {
                ends - (digits & ends).if_single()
            }
        };
        let mut possible = [DigitSet::EMPTY; Digit::HIGHEST];
        for (count, ways) in &self.fillings {
            for (first, last) in (0..).zip(count + 1..candidates.len()) {
                let at_first = candidates[first] & opposite(candidates[last]);
                let outside = [&candidates[..first], &candidates[last + 1..]];
                if !at_first.is_empty()
                    && let Some([inner, outer]) =
                        self.fill(&candidates[first + 1..last], outside, ways.as_deref())
                {
                    for (place, possible) in possible[..candidates.len()].iter_mut().enumerate() {
                        *possible |= match place {
                            _ if place == first => at_first,
                            _ if place == last => opposite(at_first),
                            _ if (first..last).contains(&place) => inner,
                            _ => outer,
                        };
                    }
                }
            }
        }
        for (digits, possible) in candidates.iter_mut().zip(possible) {
            *digits = *digits & possible;
        }
        candidates
            .iter()
            .all(|digits| !digits.is_empty())
            .then_some(DigitSet::EMPTY)
    }
}
