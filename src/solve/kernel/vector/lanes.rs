//! What every kind of vector can do.

use std::ops::{Add, BitAnd, BitOr};

pub(in crate::solve::kernel) const LANES: usize = 16;

/// A vector at rest in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::solve::kernel) struct Lanes(pub [i16; LANES]);

/// A bit for each lane.
pub(in crate::solve::kernel) type LaneSet = u16;

/// Every operation works lane by lane. Sums wrap, and a *mask* has all bits set or none.
pub(in crate::solve::kernel) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Add<Output = Self>
{
    fn load(lanes: Lanes) -> Self;
    fn store(self) -> Lanes;
    /// The bits of `self` that `other` lacks.
    fn without(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// A mask.
    fn equals(self, other: Self) -> Self;
    /// The lanes in which a mask is set.
    fn lanes(self) -> LaneSet;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self::load(Lanes([value; LANES]))
    }

    /// A mask.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self + Self::splat(-1))
    }
}

/// Work that is written once for every kind of vector.
pub(in crate::solve::kernel) trait VectorWork {
    type Output;

    /// This, and all that it calls, must be `#[inline(always)]` and free of closures. Only then is
    /// it compiled with the vector's instructions.
    fn run<V: Vector>(self) -> Self::Output;
}
