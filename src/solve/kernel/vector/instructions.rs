//! Picks the kind of vector as the program runs.

use std::sync::LazyLock;

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::lanes::{Lanes, VectorWork};

/// The instructions that a kernel runs on. All give the same results.
#[derive(Clone, Copy, Debug)]
pub(in crate::solve) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

impl Instructions {
    /// The fastest that this processor has, unless `NINEFOLD_PORTABLE` is set.
    pub fn best() -> Self {
        static IS_PORTABLE: LazyLock<bool> =
            LazyLock::new(|| std::env::var_os("NINEFOLD_PORTABLE").is_some());
        match Self::of_processor() {
            Some(own) if !*IS_PORTABLE => own,
            _ => Self::Portable,
        }
    }

    #[cfg(target_arch = "x86_64")]
    fn of_processor() -> Option<Self> {
        avx2::Detected::here().map(Self::Avx2)
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn of_processor() -> Option<Self> {
        None
    }

    pub(in crate::solve::kernel) fn run<W: VectorWork>(self, work: W) -> W::Output {
        match self {
            Self::Portable => work.run::<Lanes>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(detected) => detected.run(work),
        }
    }
}
