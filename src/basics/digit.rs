//! Digits, and sets of them.

use std::fmt::{self, Write as _};
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

const SYMBOLS: &[u8; 25] = b"123456789ABCDEFGHIJKLMNOP";

/// A digit from 1 to 25. It is written `1`–`9`, then `A`–`P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const ONE: Self = Self(NonZeroU8::MIN);
    pub(crate) const HIGHEST: usize = SYMBOLS.len();

    /// The digit with this value, if it is from 1 to 25.
    pub(crate) fn new(value: usize) -> Option<Self> {
        if value > Self::HIGHEST {
            return None;
        }
        NonZeroU8::new(value as u8).map(Self)
    }

    /// The digit that `symbol` stands for, in either case.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(26)? as usize)
    }

    /// The digit as a number from 1 to 25.
    #[must_use]
    pub fn value(self) -> usize {
        usize::from(self.0.get())
    }

    /// Its value, for sums that may go below 0.
    pub(crate) fn signed(self) -> i32 {
        self.0.get().into()
    }

    /// The digit's position among the digits, counted from 0.
    pub(crate) fn index(self) -> usize {
        self.value() - 1
    }

    pub(crate) fn symbol(self) -> char {
        char::from(SYMBOLS[self.index()])
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

/// A set of digits, one bit each.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
#[serde(transparent)]
pub(crate) struct DigitSet(u32);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    pub fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The digits that are in any of `sets`.
    pub fn union_of<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Self {
        sets.into_iter().fold(Self::EMPTY, |all, &set| all | set)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn contains(self, digit: Digit) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    pub fn remove(&mut self, digit: Digit) {
        *self = self.without(digit);
    }

    pub fn lowest(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as usize + 1)
    }

    pub fn highest(self) -> Option<Digit> {
        Digit::new((u32::BITS - self.0.leading_zeros()) as usize)
    }

    pub fn sum(self) -> usize {
        self.iter().map(Digit::value).sum()
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Those of its digits from `least` to `most`. The bounds may lie outside the range of digits.
    pub fn between(self, least: i32, most: i32) -> Self {
        let up_to =
            |value: i32| Self::up_to(usize::try_from(value).unwrap_or(0).min(Digit::HIGHEST));
        self & (up_to(most) - up_to(least - 1))
    }

    /// Those of its digits that are higher than `digit`.
    pub fn above(self, digit: Digit) -> Self {
        self - Self::up_to(digit.value())
    }

    /// The set's digit, if it has exactly one.
    pub fn single(self) -> Option<Digit> {
        // Dropping the lowest bit is cheaper than counting bits.
        let has_several = self.0 & self.0.wrapping_sub(1) != 0;
        if has_several { None } else { self.lowest() }
    }

    /// Itself if it has one digit, and else nothing.
    pub fn if_single(self) -> Self {
        if self.0 & self.0.wrapping_sub(1) == 0 {
            self
        } else {
            Self::EMPTY
        }
    }

    /// The set's digits, if it has exactly two.
    pub fn pair(self) -> Option<[Digit; 2]> {
        let lower = self.lowest()?;
        Some([lower, self.without(lower).single()?])
    }

    pub fn without(self, digit: Digit) -> Self {
        self - Self::only(digit)
    }

    /// The digits in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.lowest()?;
            self.remove(digit);
            Some(digit)
        })
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self::only(digit)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let sets = digits.into_iter().map(Self::only);
        sets.fold(Self::EMPTY, BitOr::bitor)
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The digits' symbols run together, as in `137`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_run_from_one_to_p() {
        let value = |symbol| Digit::from_symbol(symbol).map(Digit::value);
        let values = ['0', '1', '9', 'A', 'a', 'P', 'Q', '٣'].map(value);
        let expected = [0, 1, 9, 10, 10, 25, 0, 0].map(|n| (n > 0).then_some(n));
        assert_eq!(values, expected);
        assert_eq!(DigitSet::up_to(25).to_string(), "123456789ABCDEFGHIJKLMNOP");
    }

    #[test]
    fn only_a_set_of_one_is_single() {
        assert_eq!(DigitSet::EMPTY.single(), None);
        assert_eq!(DigitSet::up_to(1).single(), Digit::new(1));
        assert_eq!(DigitSet::up_to(2).single(), None);
    }
}
