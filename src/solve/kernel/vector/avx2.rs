//! The vector for x86-64 with AVX2. All of the program's `unsafe` is here.
//!
//! It rests on one fact: `Avx2` is private, and only [`Detected::run`] hands it to other code. So
//! wherever one exists, the processor has AVX2.

#![expect(unsafe_code, reason = "vector instructions are picked at run time")]

use std::arch::x86_64 as arch;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr};

use super::lanes::{LaneSet, Lanes, Vector, VectorWork};

/// Proof that this processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(in crate::solve) struct Detected(());

impl Detected {
    pub(super) fn here() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    #[expect(clippy::unused_self, reason = "it is the proof")]
    pub(super) fn run<W: VectorWork>(self, work: W) -> W::Output {
        #[target_feature(enable = "avx2")]
        fn run_with_avx2<W: VectorWork>(work: W) -> W::Output {
            work.run::<Avx2>()
        }
        // SAFETY: a `Detected` is made only where the processor has AVX2.
        unsafe { run_with_avx2(work) }
    }
}

#[derive(Clone, Copy)]
struct Avx2(arch::__m256i);

impl Vector for Avx2 {
    #[inline(always)]
    fn load(lanes: Lanes) -> Self {
        // SAFETY: both types are 32 bytes, of which any pattern is valid.
        Self(unsafe { transmute::<[i16; 16], arch::__m256i>(lanes.0) })
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        // SAFETY: both types are 32 bytes, of which any pattern is valid.
        Lanes(unsafe { transmute::<arch::__m256i, [i16; 16]>(self.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_min_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_max_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_cmpeq_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn lanes(self) -> LaneSet {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        let signs = unsafe {
            let low = arch::_mm256_castsi256_si128(self.0);
            let high = arch::_mm256_extracti128_si256::<1>(self.0);
            arch::_mm_movemask_epi8(arch::_mm_packs_epi16(low, high))
        };
        signs.cast_unsigned() as LaneSet
    }
}

impl BitAnd for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_or_si256(self.0, other.0) })
    }
}

impl Add for Avx2 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists, so the processor has AVX2.
        Self(unsafe { arch::_mm256_add_epi16(self.0, other.0) })
    }
}
