//! Finding the almost locked sets of a position.

use crate::logic::techniques::prelude::*;

/// The most cells in a hint's set. A larger one is harder to follow than a forcing chain.
const MOST_IN_A_HINT: usize = 4;
/// The most cells in a set where all steps are listed, on boards up to 9×9.
const MOST_IN_A_LIST: usize = 7;

#[derive(Clone, Debug)]
pub(in crate::logic::techniques) struct AlmostLockedSet {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// For each of its digits, from the highest: [`Self::own`] and [`Self::seen`].
    holders: Vec<[CellSet; 2]>,
    /// The digits for which some other cell sees all its holders.
    pub seen_digits: DigitSet,
}

impl AlmostLockedSet {
    pub fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let (mut holders, mut seen_digits) = (Vec::with_capacity(digits.len()), digits);
        for digit in digits.iter() {
            let own = cells & position.holders(digit);
            let seen = position.seeing(digit, own);
            holders.push([own, seen]);
            if seen.is_empty() {
                seen_digits.remove(digit);
            }
        }
        holders.reverse();
        Self {
            cells,
            digits,
            holders,
            seen_digits,
        }
    }

    /// The number of its cells.
    pub fn len(&self) -> usize {
        self.digits.len() - 1
    }

    /// Its cells that have `digit`, which must be one of its digits.
    pub fn own(&self, digit: Digit) -> &CellSet {
        &self.holders[self.digits.above(digit).len()][0]
    }

    /// The other holders of `digit` that see all of [`Self::own`].
    pub fn seen(&self, digit: Digit) -> &CellSet {
        &self.holders[self.digits.above(digit).len()][1]
    }

    /// The entries of [`SetIndex::by_house_and_digit`] that list it, each with its digit.
    fn index_entries(&self, position: &Position) -> impl Iterator<Item = (usize, Digit)> {
        let size = position.layout().size();
        self.seen_digits.iter().flat_map(move |digit| {
            let houses = position.sets().houses_around(*self.own(digit));
            houses.map(move |house| (house * size + digit.index(), digit))
        })
    }

    /// The candidates that go if each of `digits` is in one of the two sets.
    pub fn eliminations_with(
        &self,
        other: &Self,
        digits: DigitSet,
    ) -> impl Iterator<Item = Placement> {
        digits.iter().flat_map(|digit| {
            let targets = *self.seen(digit) & *other.seen(digit);
            targets.into_iter().map(move |cell| (cell, digit))
        })
    }

    /// Whether [`Self::eliminations_with`] has any.
    pub fn eliminates_with(&self, other: &Self, digits: DigitSet) -> bool {
        digits
            .iter()
            .any(|digit| self.seen(digit).intersects(other.seen(digit)))
    }
}

/// Visits the cells and the digits of each almost locked set.
pub(super) fn each_set(
    position: &Position,
    collector: &mut Collector<'_>,
    mut visit: impl FnMut(CellSet, DigitSet, &mut Collector<'_>) -> Flow,
) -> Flow {
    let is_small = position.layout().size() <= 9;
    let most = if collector.wants_all() && is_small {
        MOST_IN_A_LIST
    } else {
        MOST_IN_A_HINT
    };
    for house in position.houses() {
        collector.check_stopped()?;
        let most = most.min(position.vacancies(house).len().saturating_sub(1));
        // A cell with one digit left is a single, and would only pad other sets.
        let cells = position
            .open_cells(house)
            .filter(|(_, digits)| digits.len() > 1);
        choices(cells, 1..=most, most + 1, |cells, digits| {
            if digits.len() != cells.len() + 1 {
                return GO_ON;
            }
            let cells = CellSet::from(cells);
            let is_new = position.sets().houses_around(cells).next() == Some(house);
            if is_new {
                visit(cells, digits, collector)
            } else {
                GO_ON
            }
        })?;
    }
    GO_ON
}

/// The sets with two digits or more that other cells see, smallest first. Only those can be a link.
pub(in crate::logic::techniques) fn linking_sets(
    position: &Position,
    collector: &mut Collector<'_>,
) -> Vec<AlmostLockedSet> {
    let mut all = Vec::new();
    _ = each_set(position, collector, |cells, digits, _| {
        let set = AlmostLockedSet::new(position, cells, digits);
        all.extend(Some(set).filter(|set| set.seen_digits.len() > 1));
        GO_ON
    });
    all.sort_by_key(AlmostLockedSet::len);
    all
}

/// The [`linking_sets`], indexed so that it is quick to find which are tied.
pub(super) struct SetIndex<'a> {
    position: &'a Position,
    pub all: Vec<AlmostLockedSet>,
    /// For each house and then each digit, the sets whose holders of the digit are all in the house.
    by_house_and_digit: Vec<Vec<usize>>,
}

impl<'a> SetIndex<'a> {
    pub fn of(position: &'a Position, collector: &mut Collector<'_>) -> Self {
        let all = linking_sets(position, collector);
        let mut by_house_and_digit =
            vec![Vec::new(); position.houses().len() * position.layout().size()];
        for (index, set) in all.iter().enumerate() {
            set.index_entries(position)
                .for_each(|(entry, _)| by_house_and_digit[entry].push(index));
        }
        Self {
            position,
            all,
            by_house_and_digit,
        }
    }

    /// The index of each set before `end` that is tied to `set`, once for each digit that ties them.
    pub fn tied_to(
        &self,
        set: &AlmostLockedSet,
        end: usize,
    ) -> impl Iterator<Item = (usize, Digit)> {
        set.index_entries(self.position)
            .flat_map(move |(entry, digit)| {
                let own = set.own(digit);
                let earlier = self.by_house_and_digit[entry]
                    .iter()
                    .copied()
                    .take_while(move |&other| other < end);
                let tied = earlier.filter(move |&other| !self.all[other].cells.intersects(own));
                tied.map(move |other| (other, digit))
            })
    }
}
