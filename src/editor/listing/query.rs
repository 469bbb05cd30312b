//! Which entries are listed, and in what order.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::grades::Grades;
use super::summary::{Summary, normal};
use crate::editor::snapshot::Snapshot;
use crate::logic::{Level, Rating};
use crate::solve::{Interrupted, Monitor};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Order {
    #[default]
    AsFiled,
    EasiestFirst,
    HardestFirst,
}

/// The places in a collection of the entries that are listed.
#[derive(Clone)]
pub(crate) enum Listed {
    All(usize),
    /// In ascending order.
    Only(Arc<[usize]>),
    Sorted(Arc<[usize]>),
}

impl Listed {
    pub fn count(&self) -> usize {
        match self {
            Self::All(count) => *count,
            Self::Only(places) | Self::Sorted(places) => places.len(),
        }
    }

    /// The entry in this row of the list.
    pub fn get(&self, row: usize) -> Option<usize> {
        match self {
            Self::All(count) => (row < *count).then_some(row),
            Self::Only(places) | Self::Sorted(places) => places.get(row).copied(),
        }
    }

    /// The row of the entry at `index`, or else the row that it would come before.
    pub fn row_of(&self, index: usize) -> Result<usize, usize> {
        match self {
            Self::All(_) => Ok(index),
            Self::Only(places) => places.binary_search(&index),
            Self::Sorted(places) => places.iter().position(|&place| place == index).ok_or(0),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Query {
    pub phrase: String,
    pub order: Order,
}

impl Query {
    pub fn is_plain(&self) -> bool {
        self.phrase.trim().is_empty() && self.order == Order::AsFiled
    }

    /// `done` counts the entries that have been looked at.
    pub fn run(
        &self,
        snapshot: &Snapshot,
        grades: &Grades,
        done: &AtomicUsize,
        monitor: &Monitor,
    ) -> Result<Listed, Interrupted> {
        let phrase = normal(&self.phrase);
        // Rating a long list is slow, so only the whole name of a level sets it off.
        let level = Level::ALL.into_iter().find(|level| level.name() == phrase);
        let examine = |index| {
            done.fetch_add(1, Ordering::Relaxed);
            let entry = snapshot.current(index);
            let rating = || {
                grades
                    .work_out(&entry.as_ref().ok()?.clues(), monitor)
                    .rating()
            };
            let is_listed = phrase.is_empty()
                || Summary::of(index, entry.as_ref().map_err(|error| *error)).has(&phrase)
                || (level.is_some() && rating().map(Rating::level) == level);
            let score = || {
                (self.order != Order::AsFiled)
                    .then(rating)?
                    .map(|rating| rating.score)
            };
            is_listed.then(|| (index, score()))
        };
        let entries = (0..snapshot.collection.len()).into_par_iter();
        let found = entries.filter_map(|index| monitor.heed().map(|()| examine(index)).transpose());
        let mut found: Vec<_> = found.collect::<Result<_, _>>()?;
        // What has no rating comes last, either way.
        let listed = match self.order {
            Order::AsFiled => Listed::Only,
            Order::EasiestFirst => {
                found.sort_by_key(|&(_, score)| (score.is_none(), score));
                Listed::Sorted
            }
            Order::HardestFirst => {
                found.sort_by_key(|&(_, score)| Reverse(score));
                Listed::Sorted
            }
        };
        Ok(listed(found.into_iter().map(|(index, _)| index).collect()))
    }
}
