//! Goes forward and back through a run without recording it.
//!
//! A run always takes the same steps, so the way back is forward from an earlier copy. The copies
//! are kept close together near the present and ever further apart behind it. A trillion steps need
//! about thirty, and a step back is quick because it seldom starts far away.

use super::moment::Moment;

/// The least number of steps between two copies.
const STRIDE: u64 = 4096;

pub(super) struct Timeline {
    now: Moment,
    /// Earliest first. The first is the start, and is never dropped.
    copies: Vec<Moment>,
}

impl Timeline {
    pub fn new(start: Moment) -> Self {
        Self {
            copies: vec![start.clone()],
            now: start,
        }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn step_forward(&mut self) {
        let before = self.now.number();
        self.now.advance();
        let now = self.now.number();
        if now > before && now.is_multiple_of(STRIDE) {
            self.copies
                .retain(|copy| is_worth_keeping(copy.number(), now));
            self.copies.push(self.now.clone());
        }
    }

    /// Goes back to the moment with this number.
    pub fn rewind_to(&mut self, number: u64) {
        self.copies.retain(|copy| copy.number() <= number);
        if let Some(copy) = self.copies.last() {
            self.now = copy.clone();
        }
        for _ in self.now.number()..number {
            self.step_forward();
        }
    }
}

/// Whether the copy made at step `number` is still kept at step `now`. A copy stays for twice as
/// many steps as the highest power of two that divides its number.
fn is_worth_keeping(number: u64, now: u64) -> bool {
    number == 0 || (now - number) >> number.trailing_zeros() < 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Layout};
    use crate::textbook::Algorithm;

    fn played(algorithm: Algorithm, steps: u64) -> Timeline {
        let mut timeline =
            Timeline::new(Moment::first(algorithm, &Grid::empty(&Layout::default())));
        (0..steps).for_each(|_| timeline.step_forward());
        timeline
    }

    #[test]
    fn the_way_back_meets_the_moments_of_the_way_there() {
        let seen = |timeline: &Timeline| {
            let now = timeline.now();
            let past = (now.previous_step(), now.heat(), now.plot().clone());
            (now.step(), now.board().clone(), now.tally(), past)
        };
        for algorithm in Algorithm::ALL {
            let mut timeline = played(algorithm, 5 * STRIDE + 1);
            for number in [5 * STRIDE, 5 * STRIDE - 1, 3 * STRIDE + 7, 1, 0] {
                timeline.rewind_to(number);
                assert_eq!(seen(&timeline), seen(&played(algorithm, number)));
            }
        }
    }

    #[test]
    fn copies_grow_with_the_logarithm_of_the_steps() {
        let timeline = played(Algorithm::Backtracking, 255 * STRIDE);
        let strides: Vec<_> = timeline
            .copies
            .iter()
            .map(|c| c.number() / STRIDE)
            .collect();
        assert_eq!(strides, [0, 128, 192, 224, 240, 248, 252, 254, 255]);
    }
}
