//! A weighted sum of digits with a given total, narrowed by its lower and upper bounds.

use std::ops::Range;

use super::{Propagator, widen_by_narrowing};
use crate::basics::{Cell, Digit, DigitSet};

pub(super) struct LinearSum {
    cells: Vec<Cell>,
    groups: Vec<Group>,
    total: i32,
}

/// Cells with the same factor, in which no digit repeats.
struct Group {
    places: Range<usize>,
    factor: i32,
}

/// The low or the high end of a range, of digits or of sums.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Low,
    High,
}

impl End {
    fn opposite(self) -> Self {
        match self {
            Self::Low => Self::High,
            Self::High => Self::Low,
        }
    }

    /// The one of `digits` that is nearest to this end.
    fn nearest(self, digits: DigitSet) -> Option<Digit> {
        if self == Self::Low {
            digits.lowest()
        } else {
            digits.highest()
        }
    }

    /// Those of `digits` that are no nearer to this end than `digit` is.
    fn onwards_from(self, digit: Digit, digits: DigitSet) -> DigitSet {
        if self == Self::Low {
            digits - DigitSet::up_to(digit.index())
        } else {
            digits & DigitSet::up_to(digit.value())
        }
    }

    /// A bound, at this end, on the sum of cells that hold different digits. It also returns the
    /// candidates that the bound did not use.
    ///
    /// Each cell starts at its own extreme candidate, and moves inwards to the first digit that
    /// some cell has and no earlier cell has taken.
    pub fn extreme_sum(self, candidates: &[DigitSet]) -> Option<(i32, DigitSet)> {
        let mut sum = 0;
        let mut free = DigitSet::union_of(candidates);
        for &digits in candidates {
            let digit = self.nearest(self.onwards_from(self.nearest(digits)?, free))?;
            (sum, free) = (sum + digit.signed(), free.without(digit));
        }
        Some((sum, free))
    }
}

impl Group {
    /// The end that its digits are at when the whole sum is at `end`.
    fn end_for(&self, end: End) -> End {
        if (self.factor > 0) == (end == End::Low) {
            End::Low
        } else {
            End::High
        }
    }

    /// What it adds to the whole sum, when that is at `end`.
    fn contribution(&self, end: End, candidates: &[DigitSet]) -> Option<i32> {
        let sum = match candidates[self.places.clone()] {
            [only] => self.end_for(end).nearest(only)?.signed(),
            ref several => self.end_for(end).extreme_sum(several)?.0,
        };
        Some(self.factor * sum)
    }

    /// Removes the digits that would raise its sum by more than `rise`, or lower it by more than `fall`.
    fn narrow(&self, rise: i32, fall: i32, candidates: &mut [DigitSet]) -> Option<()> {
        let candidates = &mut candidates[self.places.clone()];
        if let [only] = candidates {
            *only = only.between(
                only.highest()?.signed() - fall,
                only.lowest()?.signed() + rise,
            );
            return Some(());
        }
        let all = DigitSet::union_of(&*candidates);
        let [(_, above), (_, below)] = [
            End::Low.extreme_sum(candidates)?,
            End::High.extreme_sum(candidates)?,
        ];
        for digits in candidates {
            // When this cell takes another digit, the others can close up, but only as far as the
            // first digit that the bound did not use.
            let low = all
                - End::Low
                    .onwards_from(digits.lowest()?, above)
                    .lowest()
                    .map_or(DigitSet::EMPTY, |gap| End::Low.onwards_from(gap, all));
            let high = all
                - End::High
                    .onwards_from(digits.highest()?, below)
                    .highest()
                    .map_or(DigitSet::EMPTY, |gap| End::High.onwards_from(gap, all));
            *digits = digits.between(
                high.lowest()?.signed() - fall,
                low.highest()?.signed() + rise,
            );
        }
        Some(())
    }
}

impl LinearSum {
    pub fn new(terms: Vec<(Vec<Cell>, i32)>, total: i32) -> Self {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (group, factor) in terms {
            groups.push(Group {
                places: cells.len()..cells.len() + group.len(),
                factor,
            });
            cells.extend(group);
        }
        Self {
            cells,
            groups,
            total,
        }
    }

    /// How far the total is from the most extreme sum at `end`. Below 0, it is out of reach.
    fn slack(&self, end: End, candidates: &[DigitSet]) -> Option<i32> {
        let sum: i32 = self
            .groups
            .iter()
            .map(|group| group.contribution(end, candidates))
            .sum::<Option<_>>()?;
        Some(if end == End::Low {
            self.total - sum
        } else {
            sum - self.total
        })
    }

    /// Where two or three cells are open, keeps only the digits with which they make the total.
    fn narrow_last_cells(&self, candidates: &mut [DigitSet]) {
        let (mut rest, mut open, mut count) = (self.total, [(0, 0); 3], 0);
        for (index, group) in self.groups.iter().enumerate() {
            for place in group.places.clone() {
                match candidates[place].single() {
                    Some(digit) => rest -= group.factor * digit.signed(),
                    None if count == open.len() => return,
                    None => (open[count], count) = ((place, index), count + 1),
                }
            }
        }
        let [(one, group), (other, other_group), (third, third_group)] = open;
        let pairs = |rest: i32, ones: DigitSet, others: DigitSet| {
            let (factor, other_factor) =
                (self.groups[group].factor, self.groups[other_group].factor);
            let mut kept = [DigitSet::EMPTY; 2];
            for digit in ones.iter() {
                let left = rest - factor * digit.signed();
                let value = if other_factor.abs() == 1 {
                    left * other_factor
                } else {
                    left / other_factor
                };
                let partner = others.between(value, value)
                    - if group == other_group {
                        digit.into()
                    } else {
                        DigitSet::EMPTY
                    };
                if !partner.is_empty() && value * other_factor == left {
                    kept = [kept[0] | digit.into(), kept[1] | partner];
                }
            }
            kept
        };
        if count == 2 {
            [candidates[one], candidates[other]] = pairs(rest, candidates[one], candidates[other]);
        } else if count == 3 {
            let mut kept = [DigitSet::EMPTY; 3];
            for digit in candidates[third].iter() {
                let left = |place: usize, group| {
                    if group == third_group {
                        candidates[place].without(digit)
                    } else {
                        candidates[place]
                    }
                };
                let [ones, others] = pairs(
                    rest - self.groups[third_group].factor * digit.signed(),
                    left(one, group),
                    left(other, other_group),
                );
                if !ones.is_empty() {
                    kept = [kept[0] | ones, kept[1] | others, kept[2] | digit.into()];
                }
            }
            [candidates[one], candidates[other], candidates[third]] = kept;
        }
    }

    /// Widens each cell for as long as the sum at `end` moves by no more than `spare`.
    fn widen_at(
        &self,
        end: End,
        mut spare: i32,
        candidates: &mut [DigitSet],
        widest: &[DigitSet],
    ) -> Option<()> {
        // Whole cells go first, since each that needs no reason at all shortens the clause most.
        for is_whole in [true, false] {
            for group in &self.groups {
                let (own_end, mut part) =
                    (group.end_for(end), group.contribution(end, candidates)?);
                let mut attempt = |place: usize, more: DigitSet, candidates: &mut [DigitSet]| {
                    let before = candidates[place];
                    candidates[place] |= more;
                    let moved = group.contribution(end, candidates).unwrap_or(part);
                    let is_kept = (moved - part).abs() <= spare;
                    if is_kept {
                        (spare, part) = (spare - (moved - part).abs(), moved);
                    } else {
                        candidates[place] = before;
                    }
                    is_kept
                };
                for place in group
                    .places
                    .clone()
                    .filter(|&place| !widest[place].is_empty())
                {
                    let missing = widest[place] - candidates[place];
                    if missing.is_empty() {
                        continue;
                    }
                    if is_whole {
                        attempt(place, missing, candidates);
                        continue;
                    }
                    let far = own_end.onwards_from(own_end.nearest(candidates[place])?, missing);
                    if !attempt(place, far, candidates) {
                        for digit in far.iter() {
                            attempt(place, digit.into(), candidates);
                        }
                    }
                    let mut near = missing - far;
                    while let Some(digit) = own_end
                        .opposite()
                        .nearest(near)
                        .filter(|&digit| attempt(place, digit.into(), candidates))
                    {
                        near.remove(digit);
                    }
                }
            }
        }
        Some(())
    }
}

impl Propagator for LinearSum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let above = self.slack(End::Low, candidates)?;
        let below = self.slack(End::High, candidates)?;
        let all = DigitSet::union_of(&*candidates);
        let spread = all
            .highest()
            .zip(all.lowest())
            .map_or(0, |(high, low)| high.signed() - low.signed());
        if above < 0 || below < 0 {
            return None;
        }
        for group in self
            .groups
            .iter()
            .filter(|group| above.min(below) < spread * group.factor.abs())
        {
            match group.factor {
                1 => group.narrow(above, below, candidates),
                -1 => group.narrow(below, above, candidates),
                factor @ 0.. => group.narrow(above / factor, below / factor, candidates),
                factor => group.narrow(below / -factor, above / -factor, candidates),
            }?;
        }
        self.narrow_last_cells(candidates);
        candidates
            .iter()
            .all(|digits| !digits.is_empty())
            .then_some(DigitSet::EMPTY)
    }

    fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]) {
        for end in [End::Low, End::High] {
            if let Some(slack @ ..0) = self.slack(end, candidates) {
                self.widen_at(end, -slack - 1, candidates, widest);
                return;
            }
        }
        widen_by_narrowing(self, candidates, widest);
    }
}
