//! How long the naive algorithm would take, which is known before it starts.

use super::algorithm::Algorithm;
use super::notation::Notation;
use crate::grid::Grid;
use crate::text::{Text, text};

/// Small enough for the naive algorithm: its six empty cells make 4,096 grids.
pub(crate) const PRACTICE_PUZZLE: &str = "1.433.2.43.2.1.4";

/// About its speed on a desktop machine. The message `algorithm_time` quotes this figure.
const GRIDS_A_SECOND: f64 = 1e7;
const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;
const LIFETIME: f64 = 100.0 * YEAR;

/// A search of `digits` to the power of `empty_cells` grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeEstimate {
    digits: usize,
    empty_cells: usize,
}

impl TimeEstimate {
    /// For a search that is known to take minutes or more.
    pub fn if_long(algorithm: Algorithm, clues: &Grid) -> Option<Self> {
        if algorithm != Algorithm::Naive || clues.first_conflict().is_some() {
            return None;
        }
        let estimate = Self {
            digits: clues.layout().digit_count(),
            empty_cells: clues.empty_cells().count(),
        };
        (estimate.log_time_in(MINUTE) >= 2_f64.log10()).then_some(estimate)
    }

    pub fn exceeds_a_lifetime(self) -> bool {
        self.log_time_in(LIFETIME) >= 0.0
    }

    pub fn headline(self) -> Text {
        if self.exceeds_a_lifetime() {
            text!(algorithm_hopeless)
        } else {
            text!(algorithm_slow)
        }
    }

    /// How many grids there are to test, and how long that takes.
    pub fn detail(self, notation: Notation) -> Text {
        let (power, about) = (self.grids(notation), notation.roughly(self.log_grids()));
        let units = [(YEAR, "years"), (DAY, "days"), (HOUR, "hours")];
        let takes_two = |&(unit, _): &_| self.log_time_in(unit) >= 2_f64.log10();
        let (unit, variant) = (units.into_iter().find(takes_two)).unwrap_or((MINUTE, "minutes"));
        let amount = notation.roughly(self.log_time_in(unit));
        Text::sentences([
            text!(algorithm_grids, cells = self.empty_cells, power, about),
            text!(algorithm_time, amount, unit = Text::Variant(variant)),
        ])
    }

    /// How many grids there are to test, as a power.
    pub fn grids(self, notation: Notation) -> Text {
        notation.power(self.digits, self.empty_cells)
    }

    /// These are logarithms, since the grids of a large board are too many for an `f64`.
    fn log_grids(self) -> f64 {
        self.empty_cells as f64 * (self.digits as f64).log10()
    }

    fn log_time_in(self, unit: f64) -> f64 {
        self.log_grids() - (GRIDS_A_SECOND * unit).log10()
    }
}
