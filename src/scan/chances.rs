//! What the network makes of one cell.

use crate::grid::{Digit, DigitSet};

use super::cells::SIZE;

/// No chance is less, so that each has a logarithm.
const NEVER: f32 = 1e-20;

/// The chance of each class: empty, printed 1–9, written 1–9, and anything else. They sum to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances([f32; Self::CLASSES]);

pub(super) fn digits() -> impl Iterator<Item = Digit> + Clone {
    DigitSet::up_to(SIZE).iter()
}

impl Chances {
    pub const CLASSES: usize = 2 * SIZE + 2;

    /// The softmax of the network's `scores`.
    pub fn from_scores(scores: [f32; Self::CLASSES]) -> Self {
        let highest = scores.into_iter().fold(f32::MIN, f32::max);
        Self::in_proportion(scores.map(|score| (score - highest).exp()))
    }

    fn in_proportion(weights: [f32; Self::CLASSES]) -> Self {
        let total: f32 = weights.iter().sum();
        Self(weights.map(|weight| (weight / total).max(NEVER)))
    }

    /// What several looks at one cell come to.
    pub fn mean(looks: &[Self]) -> Self {
        let total = |class: usize| looks.iter().map(|look| look.0[class]).sum::<f32>();
        Self(std::array::from_fn(|class| {
            total(class) / looks.len() as f32
        }))
    }

    #[cfg(test)]
    pub fn by_class(self) -> [f32; Self::CLASSES] {
        self.0
    }

    /// Pencil marks count as nothing.
    pub fn empty(&self) -> f32 {
        self.0[0]
    }

    pub fn printed(&self, digit: Digit) -> f32 {
        self.0[digit.value()]
    }

    pub fn written(&self, digit: Digit) -> f32 {
        self.0[SIZE + digit.value()]
    }

    /// A letter, a blot, or a digit that is not upright.
    pub fn other(&self) -> f32 {
        self.0[Self::CLASSES - 1]
    }

    pub fn any_digit(&self) -> f32 {
        self.0[1..=2 * SIZE].iter().sum()
    }

    pub fn highest(&self) -> f32 {
        self.0.into_iter().fold(0.0, f32::max)
    }

    /// The logarithm of the odds that a digit here is written and not printed.
    pub fn odds_of_writing(&self) -> f32 {
        let written: f32 = digits().map(|digit| self.written(digit)).sum();
        (written / digits().map(|digit| self.printed(digit)).sum::<f32>()).ln()
    }

    /// The chances of a digit that is set in type, but is this likely to be an answer.
    pub fn with_answer_share(mut self, share: f32) -> Self {
        for digit in digits() {
            let both = self.printed(digit) + self.written(digit);
            self.0[digit.value()] = (both * (1.0 - share)).max(NEVER);
            self.0[SIZE + digit.value()] = both * share;
        }
        self
    }

    /// The chances if holding no digit is likelier by this `factor` than the network expects.
    pub fn with_blank_weighed(mut self, factor: f32) -> Self {
        self.0[0] *= factor;
        self.0[Self::CLASSES - 1] *= factor.max(1.0);
        Self::in_proportion(self.0)
    }

    /// The chances once other evidence has put those `odds` right.
    pub fn with_odds_of_writing(mut self, odds: f32) -> Self {
        let (factor, before) = ((odds - self.odds_of_writing()).exp(), self.any_digit());
        for chance in &mut self.0[SIZE + 1..=2 * SIZE] {
            *chance *= factor;
        }
        let rescale = before / self.any_digit();
        for chance in &mut self.0[1..=2 * SIZE] {
            *chance *= rescale;
        }
        self
    }
}
