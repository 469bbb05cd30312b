//! What one cell of a grid may hold.

use super::sizes::SIZES;
use crate::grid::{Digit, DigitSet};

/// No chance is less, so that each has a logarithm.
const NEVER: f32 = 1e-20;
const MOST_DIGITS: usize = SIZES[0];

/// The chance of each: nothing, something else, each printed digit and each written one. They sum to 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances {
    size: usize,
    empty: f32,
    other: f32,
    /// Printed, and written.
    digits: [[f32; 2]; MOST_DIGITS],
}

impl Chances {
    /// In proportion to these weights. `digit` gives those of a digit that is printed, and written.
    pub fn new(size: usize, empty: f32, other: f32, digit: impl Fn(Digit) -> [f32; 2]) -> Self {
        let mut digits = [[0.0; 2]; MOST_DIGITS];
        for (weights, one) in digits.iter_mut().zip(DigitSet::up_to(size).iter()) {
            *weights = digit(one);
        }
        let total = empty + other + digits.as_flattened().iter().sum::<f32>();
        let share = |weight: f32| (weight / total).max(NEVER);
        Self {
            size,
            empty: share(empty),
            other: share(other),
            digits: digits.map(|both| both.map(share)),
        }
    }

    /// The mean of these chances and the `others`.
    pub fn averaged(self, others: &[Self]) -> Self {
        let sum = |part: &dyn Fn(&Self) -> f32| part(&self) + others.iter().map(part).sum::<f32>();
        let digit = |digit| {
            [
                sum(&|one| one.printed(digit)),
                sum(&|one| one.written(digit)),
            ]
        };
        Self::new(self.size, sum(&Self::empty), sum(&Self::other), digit)
    }

    /// The digits that its grid uses.
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        DigitSet::up_to(self.size).iter()
    }

    /// Pencil marks count as nothing.
    pub fn empty(&self) -> f32 {
        self.empty
    }

    pub fn printed(&self, digit: Digit) -> f32 {
        self.digits[digit.index()][0]
    }

    pub fn written(&self, digit: Digit) -> f32 {
        self.digits[digit.index()][1]
    }

    /// Printed or written.
    pub fn digit(&self, digit: Digit) -> f32 {
        self.printed(digit) + self.written(digit)
    }

    /// A stray letter, a blot, or a digit that is not upright.
    pub fn other(&self) -> f32 {
        self.other
    }

    pub fn any_digit(&self) -> f32 {
        self.digits.as_flattened().iter().sum()
    }

    pub fn highest(&self) -> f32 {
        self.digits
            .as_flattened()
            .iter()
            .copied()
            .fold(self.empty.max(self.other), f32::max)
    }

    /// The logarithm of the odds that a digit here is written and not printed.
    pub fn odds_of_writing(&self) -> f32 {
        let [printed, written] =
            [0, 1].map(|kind| self.digits.iter().map(|both| both[kind]).sum::<f32>());
        (written / printed).ln()
    }

    /// The same chance for each digit, with this `share` of it counted as written and the rest as
    /// printed.
    pub fn with_answer_share(self, share: f32) -> Self {
        let digit = |digit| [1.0 - share, share].map(|share| share * self.digit(digit));
        Self::new(self.size, self.empty, self.other, digit)
    }

    pub fn made_blank(self) -> Self {
        Self::new(self.size, 1.0, 0.0, |_| [0.0; 2])
    }

    /// The chances if holding no digit is likelier by this `factor` than the network expects.
    pub fn with_blank_weighed(self, factor: f32) -> Self {
        // A mark that is like no digit should stay in doubt, so a factor below 1 lowers `other` less.
        let (empty, other) = (self.empty * factor, self.other * factor.max(factor.sqrt()));
        Self::new(self.size, empty, other, |digit| self.digits[digit.index()])
    }
}
