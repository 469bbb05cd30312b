//! The vector for any processor: loops that the compiler turns into SSE2, NEON or what there is.

use std::ops::{Add, BitAnd, BitOr};

use super::lanes::{LANES, LaneSet, Lanes, Vector};

impl Lanes {
    #[inline(always)]
    fn zip(mut self, other: Self, operation: impl Fn(i16, i16) -> i16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn load(lanes: Lanes) -> Self {
        lanes
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        self
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, i16::min)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, i16::max)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| -i16::from(a == b))
    }

    #[inline(always)]
    fn lanes(self) -> LaneSet {
        (0..LANES).fold(0, |set, lane| set | LaneSet::from(self.0[lane] < 0) << lane)
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, BitAnd::bitand)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, BitOr::bitor)
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, i16::wrapping_add)
    }
}
