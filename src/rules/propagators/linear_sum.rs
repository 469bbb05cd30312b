//! A total of digits that are added or subtracted, by the least and the most that they can make.

use std::ops::Range;

use super::{Propagator, widen_by_trial};
use crate::basics::{Cell, Digit, DigitSet};

pub(super) struct LinearSum {
    cells: Vec<Cell>,
    groups: Vec<Group>,
    /// The cells from this place on are subtracted.
    first_subtracted: usize,
    total: i32,
}

/// Cells with the same sign, in which no digit repeats.
struct Group {
    places: Range<usize>,
    is_subtracted: bool,
}

/// What a group's digits can be at their lowest and at their highest.
struct Extremes {
    least: i32,
    most: i32,
    /// The highest of the lowest digits, and the lowest of the highest.
    inner: (i32, i32),
}

impl LinearSum {
    pub fn new(added: &[Vec<Cell>], subtracted: &[Vec<Cell>], total: i32) -> Self {
        let first_subtracted = added.iter().map(Vec::len).sum();
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for group in added.iter().chain(subtracted) {
            groups.push(Group {
                places: cells.len()..cells.len() + group.len(),
                is_subtracted: cells.len() >= first_subtracted,
            });
            cells.extend(group);
        }
        Self {
            cells,
            groups,
            first_subtracted,
            total,
        }
    }

    /// How far the total is above the least that the cells can make, and below the most.
    fn slack(&self, candidates: &[DigitSet]) -> Option<(i32, i32)> {
        let (mut above, mut below) = (self.total, -self.total);
        for group in &self.groups {
            let Extremes { least, most, .. } = Extremes::of(&candidates[group.places.clone()])?;
            let (least, most) = if group.is_subtracted {
                (-most, -least)
            } else {
                (least, most)
            };
            (above, below) = (above - least, below + most);
        }
        (above >= 0 && below >= 0).then_some((above, below))
    }

    /// Where just two cells are open, each candidate of one names its partner in the other.
    fn pairs(&self, candidates: &[DigitSet]) -> Option<[(usize, DigitSet); 2]> {
        let sign = |place| if place < self.first_subtracted { 1 } else { -1 };
        let (mut rest, mut open, mut count) = (self.total, [0; 2], 0);
        for (place, digits) in candidates.iter().enumerate() {
            if let Some(digit) = digits.single() {
                rest -= sign(place) * digit.signed();
            } else {
                *open.get_mut(count)? = place;
                count += 1;
            }
        }
        let [one, other] = Some(open).filter(|_| count == 2)?;
        let must_differ = self
            .groups
            .iter()
            .any(|group| group.places.contains(&one) && group.places.contains(&other));
        let (mut ones, mut others) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in candidates[one].iter() {
            let value = sign(other) * (rest - sign(one) * digit.signed());
            let partner = candidates[other].between(value, value);
            if !(partner.is_empty() || must_differ && partner.contains(digit)) {
                ones.insert(digit);
                others |= partner;
            }
        }
        Some([(one, ones), (other, others)])
    }
}

impl Propagator for LinearSum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [DigitSet]) -> Option<DigitSet> {
        let (above, below) = self.slack(candidates)?;
        for group in &self.groups {
            let (rise, fall) = if group.is_subtracted {
                (below, above)
            } else {
                (above, below)
            };
            let candidates = &mut candidates[group.places.clone()];
            let (low, high) = Extremes::of(candidates)?.inner;
            for digits in candidates {
                *digits = digits.between(high - fall, low + rise);
            }
        }
        for (place, digits) in self.pairs(candidates).into_iter().flatten() {
            candidates[place] = digits;
        }
        candidates
            .iter()
            .all(|digits| !digits.is_empty())
            .then_some(DigitSet::EMPTY)
    }

    fn widen(&self, candidates: &mut [DigitSet], widest: &[DigitSet]) {
        widen_by_trial(candidates, widest, |candidates| {
            self.slack(candidates).is_some()
                && self
                    .pairs(candidates)
                    .is_none_or(|[(_, digits), _]| !digits.is_empty())
        });
    }
}

impl Extremes {
    /// Each cell takes the nearest digit to its own extreme that no other has taken.
    fn of(candidates: &[DigitSet]) -> Option<Self> {
        let all = DigitSet::up_to(Digit::HIGHEST);
        let (mut low, mut high, mut least, mut most) = (DigitSet::EMPTY, DigitSet::EMPTY, 0, 0);
        for digits in candidates {
            let lowest = (all - DigitSet::up_to(digits.lowest()?.index()) - low).lowest()?;
            let highest = (DigitSet::up_to(digits.highest()?.value()) - high).highest()?;
            low.insert(lowest);
            high.insert(highest);
            (least, most) = (least + lowest.signed(), most + highest.signed());
        }
        Some(Self {
            least,
            most,
            inner: (low.highest()?.signed(), high.lowest()?.signed()),
        })
    }
}
