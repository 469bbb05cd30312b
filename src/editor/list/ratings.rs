//! The ratings of a collection's puzzles. Each is worked out when it is first wanted.

use std::collections::HashMap;

use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::grid::Grid;
use crate::logic::{Rating, rate};
use crate::solve::{Interrupted, Monitor, solve_watched};
use crate::text::{Text, text};

/// One hopeless 25×25 must not hold up a whole list.
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListRating {
    Rated(Rating),
    Broken,
    OutOfTime,
}

impl ListRating {
    pub fn rating(self) -> Option<Rating> {
        match self {
            Self::Rated(rating) => Some(rating),
            Self::Broken | Self::OutOfTime => None,
        }
    }

    /// Just the level, unless it is to be `detailed`.
    pub fn label(self, detailed: bool) -> Text {
        match self {
            Self::Rated(rating) if detailed => rating.label(),
            Self::Rated(rating) => rating.level().label(),
            Self::Broken => text!(list_broken),
            Self::OutOfTime => text!(list_unrated),
        }
    }

    fn of(clues: &Grid, monitor: &Monitor) -> Result<Self, Interrupted> {
        match solve_watched(clues, monitor)?.only_solution() {
            Some(solution) => rate(clues, solution, monitor).map(Self::Rated),
            None => Ok(Self::Broken),
        }
    }
}

/// Kept by a hash of the clues, so that a rating follows an edit. Clones share what they learn.
#[derive(Clone, Default)]
pub(crate) struct Ratings(Arc<Mutex<HashMap<u64, ListRating>>>);

impl Ratings {
    pub fn known(&self, clues: &Grid) -> Option<ListRating> {
        let key = key(clues);
        self.table().get(&key).copied()
    }

    /// A rating that `monitor` has cut short is not kept.
    pub fn work_out(&self, clues: &Grid, monitor: &Monitor) -> ListRating {
        self.known(clues).unwrap_or_else(|| {
            let rating =
                ListRating::of(clues, &monitor.part(TIME_LIMIT)).unwrap_or(ListRating::OutOfTime);
            if !monitor.is_stopped() {
                self.table().insert(key(clues), rating);
            }
            rating
        })
    }

    fn table(&self) -> MutexGuard<'_, HashMap<u64, ListRating>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn key(clues: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    (clues.layout(), clues.digits().collect::<Vec<_>>()).hash(&mut hasher);
    hasher.finish()
}
