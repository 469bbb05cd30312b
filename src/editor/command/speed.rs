//! How fast a run is played.

use std::time::Duration;

use crate::text::{Text, text};

/// Steps a second. One place past the last is flat out.
const RATES: [u32; 11] = [1, 2, 5, 10, 25, 50, 250, 1000, 10_000, 100_000, 1_000_000];

/// Faster runs show several steps in a frame.
const FRAME_RATE: u32 = 50;

/// A notch on the slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed(usize);

impl Speed {
    pub const FRAME: Duration = Duration::from_millis(1000 / FRAME_RATE as u64);
    pub const FLAT_OUT: Self = Self(RATES.len());

    pub fn at_notch(notch: usize) -> Self {
        Self(notch.min(Self::FLAT_OUT.0))
    }

    pub fn notch(self) -> usize {
        self.0
    }

    pub fn shifted(self, notches: isize) -> Self {
        Self::at_notch(self.0.saturating_add_signed(notches))
    }

    /// Whether the eye can tell one step from the next.
    pub fn can_be_followed(self) -> bool {
        self.rate().is_some_and(|rate| rate < FRAME_RATE)
    }

    /// How many steps to take at once, and how often.
    pub fn beat(self) -> (u64, Duration) {
        match self.rate() {
            Some(rate @ ..FRAME_RATE) => (1, Duration::from_secs(1) / rate),
            Some(rate) => (u64::from(rate / FRAME_RATE), Self::FRAME),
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

impl From<Speed> for Text {
    fn from(speed: Speed) -> Self {
        if let Some(count) = speed.rate() {
            text!(watch_speed, count)
        } else {
            text!(watch_speed_flat_out)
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
        assert_eq!(Text::from(Speed::default().shifted(-9)), "1 step a second");
        assert_eq!(Text::from(Speed::default().shifted(99)), "flat out");
    }
}
