//! Tries digits in a relation's cells. A *way* is one digit for each of them that keeps the rule.

use std::ops::RangeInclusive;

use crate::logic::techniques::prelude::*;
use crate::rules::Relation;

/// A search for ways gives up after so many tries.
const MOST_TRIES: usize = 5000;

pub(super) fn possible(cells: &[Cell], position: &Position) -> Vec<DigitSet> {
    cells.iter().map(|&cell| position.possible(cell)).collect()
}

/// What is left of the `candidates` of `cells`, once the cell `own` holds `digit`.
fn after_placing(
    cells: &[Cell],
    candidates: &[DigitSet],
    (own, digit): Placement,
    position: &Position,
) -> Vec<DigitSet> {
    let sight = position.layout().peer_sets()[own];
    let left = |(&cell, &digits): (&Cell, &DigitSet)| match sight.contains(cell) {
        true => digits.without(digit),
        false if cell == own => digit.into(),
        false => digits,
    };
    cells.iter().zip(candidates).map(left).collect()
}

/// What its cells can be, given that one of them holds the `digit` of `house`. `None` if nothing fits.
pub(super) fn narrowed_by_claim(
    relation: &Relation,
    position: &Position,
    house: HouseIndex,
    digit: Digit,
) -> Option<Vec<DigitSet>> {
    let (cells, before) = (relation.cells(), possible(relation.cells(), position));
    let cases = position
        .holders_in(house, digit)
        .into_iter()
        .filter_map(|holder| {
            let mut candidates = after_placing(cells, &before, (holder, digit), position);
            relation.narrow(&mut candidates).map(|_| candidates)
        });
    cases.reduce(|all, more| {
        all.into_iter()
            .zip(more)
            .map(|(all, more)| all | more)
            .collect()
    })
}

/// Each way to fill `cells` that `narrow` lets through, unless they are more than `most` or hard to find.
fn fillings(
    cells: &[Cell],
    position: &Position,
    most: usize,
    narrow: impl Fn(&mut [DigitSet]) -> bool,
) -> Option<Vec<Vec<Digit>>> {
    let (mut ways, mut waiting) = (Vec::new(), vec![(0, possible(cells, position))]);
    for _ in 0..MOST_TRIES {
        let Some((filled, mut candidates)) = waiting.pop() else {
            ways.reverse();
            return Some(ways).filter(|ways| ways.len() <= most);
        };
        if candidates.iter().any(|digits| digits.is_empty()) || !narrow(&mut candidates) {
            continue;
        }
        match cells.get(filled) {
            Some(&cell) => waiting.extend(candidates[filled].iter().map(|digit| {
                (
                    filled + 1,
                    after_placing(cells, &candidates, (cell, digit), position),
                )
            })),
            None => ways.push(
                candidates
                    .into_iter()
                    .filter_map(DigitSet::single)
                    .collect(),
            ),
        }
    }
    None
}

/// The ways to fill its cells, if they are at most so many.
pub(super) fn ways(
    relation: &Relation,
    position: &Position,
    most: usize,
) -> Option<Vec<Vec<Digit>>> {
    fillings(relation.cells(), position, most, |candidates| {
        relation.narrow(candidates).is_some()
    })
}

/// The digits that each of its cells has in some way to fill them. `None` if no way is found.
pub(super) fn narrowed_exactly(relation: &Relation, position: &Position) -> Option<Vec<DigitSet>> {
    let ways = ways(relation, position, MOST_TRIES).filter(|ways| !ways.is_empty())?;
    Some(
        (0..relation.cells().len())
            .map(|place| ways.iter().map(|way| way[place]).collect())
            .collect(),
    )
}

/// The least and the most that `cells` can sum to.
pub(super) fn totals(cells: &[Cell], position: &Position) -> RangeInclusive<usize> {
    let ways = fillings(cells, position, MOST_TRIES, |_| true).unwrap_or_default();
    let sums = ways
        .iter()
        .map(|way| way.iter().copied().map(Digit::value).sum::<usize>());
    let each_alone = |end: fn(DigitSet) -> Option<Digit>| {
        possible(cells, position)
            .into_iter()
            .filter_map(end)
            .map(Digit::value)
            .sum()
    };
    sums.clone()
        .min()
        .unwrap_or_else(|| each_alone(DigitSet::lowest))
        ..=sums.max().unwrap_or_else(|| each_alone(DigitSet::highest))
}
