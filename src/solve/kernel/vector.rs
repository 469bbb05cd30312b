//! Many numbers at once, in whichever vector instructions the processor has.
//!
//! All that a sweep calls must be `#[inline(always)]` and free of closures. Only then is it compiled
//! with those instructions.

use std::sync::LazyLock;

use fearless_simd::Level;
use fearless_simd::prelude::*;

/// The lanes of a search for one puzzle. The order of its solutions depends on this, so it is the
/// same on every processor.
pub(in crate::solve) const NARROW: usize = 16;
/// The lanes of AVX-512.
pub(in crate::solve) const WIDE: usize = 32;

/// A bit for each lane.
pub(super) type LaneSet = u32;

/// A vector as it is stored in memory.
pub(super) type Lanes<const N: usize> = [i16; N];

/// The best instructions that this processor has. If `NINEFOLD_PORTABLE` is set, only those that
/// every processor of its architecture has.
pub(in crate::solve) fn best_level() -> Level {
    static IS_PORTABLE: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("NINEFOLD_PORTABLE").is_some());
    if *IS_PORTABLE {
        Level::baseline()
    } else {
        Level::new()
    }
}

/// Whether one register holds [`WIDE`] lanes.
pub(in crate::solve) fn is_wide(level: Level) -> bool {
    fearless_simd::dispatch!(level, simd => width(simd)) >= WIDE
}

fn width<S: Simd>(_: S) -> usize {
    S::i16s::LEN
}

/// What the kernel does with sets of candidates, lane by lane.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element = i16> {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - 1)
    }

    /// Itself where `test` is 0, and else 0.
    #[inline(always)]
    fn unless(self, test: Self) -> Self {
        test.simd_eq(0).select(self, Self::splat(self.token(), 0))
    }

    /// Itself where `test` is not 0, and else 0.
    #[inline(always)]
    fn only_if(self, test: Self) -> Self {
        test.simd_eq(0).select(Self::splat(self.token(), 0), self)
    }

    #[inline(always)]
    fn lanes_equal_to(self, other: impl SimdInto<Self, S>) -> LaneSet {
        self.simd_eq(other).to_bitmask() as LaneSet
    }
}

impl<S: Simd, V: SimdInt<S, Element = i16>> Vector<S> for V {}
