//! How long the naive algorithm would take, which is known before it starts.

use std::fmt;

use super::algorithm::Algorithm;
use crate::grid::Grid;
use crate::words::grouped;

/// Small enough for the naive algorithm: its six empty cells make 4,096 grids.
pub(crate) const PRACTICE_PUZZLE: &str = "1.433.2.43.2.1.4";

/// About its speed on a desktop machine. The message names it.
const GRIDS_A_SECOND: f64 = 1e7;
const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;
const LIFETIME: f64 = 100.0 * YEAR;

/// A search of `digits` to the power of `empty_cells` grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    digits: usize,
    empty_cells: usize,
}

impl Outlook {
    /// For a search that is known to take minutes or more.
    pub fn if_long(algorithm: Algorithm, clues: &Grid) -> Option<Self> {
        if algorithm != Algorithm::Naive || clues.first_conflict().is_some() {
            return None;
        }
        let outlook = Self {
            digits: clues.size(),
            empty_cells: clues.size().pow(2) - clues.filled().count(),
        };
        (outlook.log_time_in(MINUTE) >= 2_f64.log10()).then_some(outlook)
    }

    pub fn headline(self) -> &'static str {
        if self.log_time_in(LIFETIME) >= 0.0 {
            "naive cannot finish in a lifetime"
        } else {
            "naive needs a long time for this"
        }
    }

    /// As in `9^47`.
    pub fn grids(self) -> String {
        format!("{}^{}", self.digits, self.empty_cells)
    }

    /// These are logarithms, since the grids of a large board are too many for an `f64`.
    fn log_grids(self) -> f64 {
        self.empty_cells as f64 * (self.digits as f64).log10()
    }

    fn log_time_in(self, unit: f64) -> f64 {
        self.log_grids() - (GRIDS_A_SECOND * unit).log10()
    }
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (empty_cells, power) = (self.empty_cells, self.grids());
        let units = [(YEAR, "years"), (DAY, "days"), (HOUR, "hours")];
        let is_plural = |&(unit, _): &_| self.log_time_in(unit) >= 2_f64.log10();
        let (unit, name) = (units.into_iter().find(is_plural)).unwrap_or((MINUTE, "minutes"));
        let (grids, time) = (roughly(self.log_grids()), roughly(self.log_time_in(unit)));
        write!(
            f,
            "Its {empty_cells} empty cells make {power} grids, about {grids}. \
             At ten million a second, that is {time} {name}."
        )
    }
}

/// The number with this logarithm, to two figures: "26", "4,300", "7.1 × 10^44".
#[expect(clippy::cast_sign_loss, reason = "no power of ten is negative")]
fn roughly(log: f64) -> String {
    let exponent = log.floor();
    let tenths = (10_f64.powf(log - exponent) * 10.0).round();
    match exponent {
        ..6.0 => grouped((tenths * 10_f64.powf(exponent - 1.0)).round() as u64),
        _ if tenths >= 100.0 => format!("10^{}", exponent + 1.0),
        _ => format!("{:.1}\u{A0}×\u{A0}10^{exponent}", tenths / 10.0),
    }
}
