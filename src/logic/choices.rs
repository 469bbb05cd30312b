//! Finds groups of sets whose union is small. Subsets, fish and almost locked sets all need this.

use std::ops::{BitOr, RangeInclusive};

use super::collector::{Flow, GO_ON};
use crate::grid::{Digit, DigitSet, SlotSet};

pub(super) trait BitSet: Copy + Default + BitOr<Output = Self> {
    fn member_count(self) -> usize;
}

impl BitSet for DigitSet {
    fn member_count(self) -> usize {
        self.len()
    }
}

impl BitSet for SlotSet {
    fn member_count(self) -> usize {
        self.len()
    }
}

/// Visits each choice of `counts` items whose sets have at most `most_members` members between them,
/// with the union of those sets. Items with an empty set are never chosen.
pub(super) fn choices<T: Copy, S: BitSet>(
    items: impl Iterator<Item = (T, S)>,
    counts: RangeInclusive<usize>,
    most_members: usize,
    visit: impl FnMut(&[T], S) -> Flow,
) -> Flow {
    let mut fitting = Vec::with_capacity(Digit::HIGHEST);
    fitting.extend(items.filter(|(_, set)| (1..=most_members).contains(&set.member_count())));
    let chosen = Vec::new();
    Chooser {
        counts,
        most_members,
        visit,
        chosen,
    }
    .extend(&fitting, S::default())
}

struct Chooser<T, V> {
    counts: RangeInclusive<usize>,
    most_members: usize,
    visit: V,
    chosen: Vec<T>,
}

impl<T: Copy, V> Chooser<T, V> {
    fn extend<S: BitSet>(&mut self, mut items: &[(T, S)], union: S) -> Flow
    where
        V: FnMut(&[T], S) -> Flow,
    {
        while let [(item, set), rest @ ..] = items
            && self.chosen.len() + items.len() >= *self.counts.start()
        {
            items = rest;
            let union = union | *set;
            if union.member_count() > self.most_members {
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
