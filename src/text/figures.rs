//! Large numbers and lengths of time.

use std::time::Duration;

use super::text;
use super::value::Text;

impl Text {
    /// `value`, with this many digits after the point.
    pub fn decimal(value: f64, places: usize) -> Self {
        let figures = format!("{value:.places$}");
        match figures.split_once('.') {
            Some((whole, fraction)) => {
                let [whole, fraction] = [whole, fraction].map(Self::verbatim);
                text!(figure_decimal, whole, fraction)
            }
            None => Self::Verbatim(figures),
        }
    }

    /// A count that fits a narrow column: "950,200", "12.3 M", "4.5 G".
    pub fn abridged(count: u64) -> Self {
        let in_units_of = |unit| Self::decimal(count as f64 / unit, 1);
        match count {
            ..1_000_000 => count.into(),
            1_000_000..999_950_000 => text!(figure_millions, amount = in_units_of(1e6)),
            _ => text!(figure_billions, amount = in_units_of(1e9)),
        }
    }

    /// "0.4 µs", "35 µs", "1.2 ms", "250 ms", "2.0 s".
    pub fn duration(time: Duration) -> Self {
        let scaled = |factor, places| Self::decimal(time.as_secs_f64() * factor, places);
        match time.as_micros() {
            ..10 => text!(figure_microseconds, amount = scaled(1e6, 1)),
            micros @ 10..1000 => text!(figure_microseconds, amount = micros as u64),
            1000..9950 => text!(figure_milliseconds, amount = scaled(1e3, 1)),
            9950..999_500 => text!(figure_milliseconds, amount = scaled(1e3, 0)),
            _ => text!(figure_seconds, amount = scaled(1.0, 1)),
        }
    }

    /// "4:05", "1:04:05".
    pub fn clock(seconds: u32) -> Self {
        Self::Verbatim(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        })
    }
}
