//! Sets of slots. A slot is the place of a cell within one house, counted from 0.

use std::ops::{BitAnd, BitOr, Sub};

/// Some of a house's cells, as one bit for each index into [`House::cells`](super::House::cells).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SlotSet(u32);

impl SlotSet {
    pub fn only(slot: usize) -> Self {
        Self(1 << slot)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The slot, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        (self.0.is_power_of_two()).then(|| self.0.trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let slot = self.0.trailing_zeros() as usize;
            self.0 &= self.0.checked_sub(1)?;
            Some(slot)
        })
    }
}

impl BitOr for SlotSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SlotSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SlotSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
