//! Finds groups of sets whose union is small. Subsets, fish and almost locked sets all need this.

use std::ops::{BitOr, RangeInclusive};

use super::collector::{Flow, GO_ON};
use crate::grid::{Digit, DigitSet, SlotSet};

pub(super) trait Set: Copy + Default + BitOr<Output = Self> {
    fn members(self) -> usize;
}

impl Set for DigitSet {
    fn members(self) -> usize {
        self.len()
    }
}

impl Set for SlotSet {
    fn members(self) -> usize {
        self.len()
    }
}

/// Visits each choice of `counts` items whose sets have at most `widest` members between them,
/// with the union of those sets. Items with an empty set are never chosen.
pub(super) fn choices<T: Copy, S: Set>(
    items: impl Iterator<Item = (T, S)>,
    counts: RangeInclusive<usize>,
    widest: usize,
    visit: impl FnMut(&[T], S) -> Flow,
) -> Flow {
    let mut fitting = Vec::with_capacity(Digit::HIGHEST);
    fitting.extend(items.filter(|(_, set)| (1..=widest).contains(&set.members())));
    let chosen = Vec::new();
    Chooser {
        counts,
        widest,
        visit,
        chosen,
    }
    .extend(&fitting, S::default())
}

struct Chooser<T, V> {
    counts: RangeInclusive<usize>,
    widest: usize,
    visit: V,
    chosen: Vec<T>,
}

impl<T: Copy, V> Chooser<T, V> {
    fn extend<S: Set>(&mut self, mut items: &[(T, S)], union: S) -> Flow
    where
        V: FnMut(&[T], S) -> Flow,
    {
        while let [(item, set), rest @ ..] = items
            && self.chosen.len() + items.len() >= *self.counts.start()
        {
            items = rest;
            let union = union | *set;
            if union.members() > self.widest {
                continue;
            }
            self.chosen.push(*item);
            if self.counts.contains(&self.chosen.len()) {
                (self.visit)(&self.chosen, union)?;
            }
            if self.chosen.len() < *self.counts.end() {
                self.extend(rest, union)?;
            }
            self.chosen.pop();
        }
        GO_ON
    }
}
