//! The sets of different digits that have a given total.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::basics::{Digit, DigitSet};

/// With more digits than this, one total can have too many sets to keep.
pub(super) const MOST_LISTED_DIGITS: usize = 16;

/// The least and the most that `count` of `digits` can sum to.
pub(super) fn totals(digits: DigitSet, count: usize) -> RangeInclusive<usize> {
    let values = digits.iter().map(Digit::value);
    values.clone().take(count).sum()..=values.skip(digits.len().saturating_sub(count)).sum()
}

/// Each set of `count` of `digits` that sums to `total`, with the lowest digits first.
pub(crate) fn combinations(
    digits: DigitSet,
    count: usize,
    total: usize,
) -> impl Iterator<Item = DigitSet> {
    // Each entry is the digits chosen so far, and those that may still be added.
    let mut stack = vec![(DigitSet::EMPTY, digits)];
    std::iter::from_fn(move || {
        loop {
            let (chosen, free) = stack.pop()?;
            let (wanted, sum) = (count - chosen.len(), chosen.sum());
            if free.len() < wanted || sum > total || !totals(free, wanted).contains(&(total - sum))
            {
                continue;
            }
            match free.lowest() {
                Some(next) if wanted > 0 => {
                    stack.extend(
                        [chosen, chosen | next.into()].map(|chosen| (chosen, free.without(next))),
                    );
                }
                _ => return Some(chosen),
            }
        }
    })
}

/// [`combinations`] of the digits from 1 to `highest`, from a table that is built on first use.
pub(super) fn listed(highest: usize, count: usize, total: usize) -> &'static [DigitSet] {
    const LIMIT: usize = MOST_LISTED_DIGITS + 1;
    static BY_TOTAL: [[OnceLock<Vec<Vec<DigitSet>>>; LIMIT]; LIMIT] =
        [const { [const { OnceLock::new() }; _] }; _];
    let digits = DigitSet::up_to(highest);
    let build = || {
        (0..=digits.sum())
            .map(|total| combinations(digits, count, total).collect())
            .collect()
    };
    let lists = BY_TOTAL[highest]
        .get(count)
        .map(|lists| lists.get_or_init(build));
    lists
        .and_then(|lists| lists.get(total))
        .map_or(&[], Vec::as_slice)
}
