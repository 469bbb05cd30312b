//! The ratings of a collection's puzzles. Each is worked out when it is first wanted.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::grid::Grid;
use crate::logic::{Rating, rate};
use crate::solve::{Interrupted, Monitor, solve_watched};
use crate::words::capitalised;

/// One hopeless 25×25 must not hold up a whole list.
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Rated(Rating),
    Broken,
    OutOfTime,
}

impl Grade {
    pub(super) fn rating(self) -> Option<Rating> {
        match self {
            Self::Rated(rating) => Some(rating),
            Self::Broken | Self::OutOfTime => None,
        }
    }

    fn of(clues: &Grid, monitor: &Monitor) -> Result<Self, Interrupted> {
        match solve_watched(clues, monitor)?.only_solution() {
            Some(solution) => rate(clues, solution, monitor).map(Self::Rated),
            None => Ok(Self::Broken),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rated(rating) => f.write_str(&capitalised(rating)),
            Self::Broken => f.write_str("No single solution"),
            Self::OutOfTime => f.write_str("Too hard to rate at a glance"),
        }
    }
}

/// Kept by a hash of the clues, so that a grade follows an edit. Clones share what they learn.
#[derive(Clone, Default)]
pub(super) struct Grades(Arc<Mutex<HashMap<u64, Grade>>>);

impl Grades {
    pub fn known(&self, clues: &Grid) -> Option<Grade> {
        let key = key(clues);
        self.table().get(&key).copied()
    }

    /// A grade that `monitor` has cut short is not kept.
    pub fn work_out(&self, clues: &Grid, monitor: &Monitor) -> Grade {
        self.known(clues).unwrap_or_else(|| {
            let grade = Grade::of(clues, &monitor.part(TIME_LIMIT)).unwrap_or(Grade::OutOfTime);
            if !monitor.is_stopped() {
                self.table().insert(key(clues), grade);
            }
            grade
        })
    }

    fn table(&self) -> MutexGuard<'_, HashMap<u64, Grade>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn key(clues: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    (
        clues.layout().box_shape(),
        clues.digits().collect::<Vec<_>>(),
    )
        .hash(&mut hasher);
    hasher.finish()
}
