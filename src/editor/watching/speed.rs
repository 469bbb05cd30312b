//! How fast a run is played.

use std::fmt;
use std::time::Duration;

use crate::words::counted;

/// Steps a second. One place past the last is flat out.
const RATES: [u32; 11] = [1, 2, 5, 10, 25, 50, 250, 1000, 10_000, 100_000, 1_000_000];

/// Faster runs show several steps in a frame.
const FRAME_RATE: u32 = 50;
pub(super) const FRAME: Duration = Duration::from_millis(1000 / FRAME_RATE as u64);

/// A notch on the slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(usize);

impl Speed {
    pub const FLAT_OUT: Self = Self(RATES.len());

    pub fn at_notch(notch: usize) -> Self {
        Self(notch.min(Self::FLAT_OUT.0))
    }

    pub fn notch(self) -> usize {
        self.0
    }

    pub(super) fn shifted(self, notches: isize) -> Self {
        Self::at_notch(self.0.saturating_add_signed(notches))
    }

    /// Whether the eye can tell one step from the next.
    pub(super) fn can_be_followed(self) -> bool {
        self.rate().is_some_and(|rate| rate < FRAME_RATE)
    }

    /// How many steps to take at once, and how often.
    pub(super) fn beat(self) -> (u64, Duration) {
        match self.rate() {
            Some(rate @ ..FRAME_RATE) => (1, Duration::from_secs(1) / rate),
            Some(rate) => (u64::from(rate / FRAME_RATE), FRAME),
            None => (u64::MAX, Duration::ZERO),
        }
    }

    fn rate(self) -> Option<u32> {
        RATES.get(self.0).copied()
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(2)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rate() {
            Some(rate) => write!(f, "{} a second", counted(rate, "step")),
            None => f.write_str("flat out"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_beat_makes_the_rate_that_is_named() {
        for (notch, rate) in RATES.into_iter().enumerate() {
            let (steps, period) = Speed::at_notch(notch).beat();
            assert_eq!(period * rate, Duration::from_secs(steps));
        }
        assert_eq!(Speed::default().shifted(-9).to_string(), "1 step a second");
        assert_eq!(Speed::default().shifted(99).to_string(), "flat out");
    }
}
