//! Random numbers that depend only on the seed, and so are the same on every machine.

use std::hash::{BuildHasher as _, RandomState};

use oorandom::Rand32;

/// Short enough to read out, or to type from a printed page.
const SEEDS: u64 = 1_000_000_000;

/// A seed that differs from call to call.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

pub(super) struct Dice(Rand32);

impl Dice {
    /// One seed gives unrelated numbers for each `recipe_code` and for each `stream`.
    pub fn new(seed: u64, recipe_code: u64, stream: u64) -> Self {
        let start = u128::from(recipe_code) << 64 | u128::from(seed);
        // Streams that start from the same state are alike, so each gets a state of its own.
        let state = oorandom::Rand64::new_inc(start, stream.into()).rand_u64();
        Self(Rand32::new_inc(state, stream))
    }

    /// `None` if there are no `items`.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        Some(items[self.0.rand_range(0..items.len() as u32) as usize])
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in 1..items.len() {
            items.swap(last, self.0.rand_range(0..last as u32 + 1) as usize);
        }
        items
    }
}
