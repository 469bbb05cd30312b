//! Which entries are listed, and in what order.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::ratings::Ratings;
use super::summary::{Summary, normalised};
use crate::editor::command::SortOrder;
use crate::editor::document::Snapshot;
use crate::logic::{Entry, Level, Rating};
use crate::solve::{Interrupted, Monitor};
use crate::text::Language;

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
    pub order: SortOrder,
}

impl Query {
    pub fn is_plain(&self) -> bool {
        self.phrase.trim().is_empty() && self.order == SortOrder::AsFiled
    }

    /// `done` counts the entries that have been looked at.
    pub fn run(
        &self,
        snapshot: &Snapshot,
        ratings: &Ratings,
        done: &AtomicUsize,
        monitor: &Monitor,
    ) -> Result<Listed, Interrupted> {
        let phrase = normalised(&self.phrase);
        // Rating a long list is slow, so only a level's whole name sets it off, or a technique's whole words.
        let level = Level::ALL
            .into_iter()
            .find(|level| normalised(&level.label().to_string()) == phrase);
        let techniques: Vec<_> = Entry::all()
            .filter(|&entry| is_named(entry, &phrase))
            .collect();
        let is_wanted = |rating: Rating| {
            Some(rating.level()) == level
                || techniques
                    .iter()
                    .any(|&entry| rating.techniques.contains(entry))
        };
        let examine = |index| {
            done.fetch_add(1, Ordering::Relaxed);
            let entry = snapshot.current(index);
            let rating = || {
                ratings
                    .work_out(&entry.as_ref().ok()?.clues(), monitor)
                    .rating()
            };
            let is_listed = phrase.is_empty()
                || Summary::of(index, entry.as_ref().map_err(|error| *error)).has(&phrase)
                || ((level.is_some() || !techniques.is_empty()) && rating().is_some_and(is_wanted));
            let score = || {
                (self.order != SortOrder::AsFiled)
                    .then(rating)?
                    .map(|rating| rating.score)
            };
            is_listed.then(|| (index, score()))
        };
        let entries = (0..snapshot.collection.len()).into_par_iter();
        // Rayon's threads must search the words that the window shows.
        let language = Language::current();
        let found = entries.filter_map(|index| {
            monitor
                .check_stopped()
                .map(|()| language.speak(|| examine(index)))
                .transpose()
        });
        let mut found: Vec<_> = found.collect::<Result<_, _>>()?;
        // What has no rating comes last, either way.
        let listed = match self.order {
            SortOrder::AsFiled | SortOrder::ByName => Listed::Only,
            SortOrder::EasiestFirst => {
                found.sort_by_key(|&(_, score)| (score.is_none(), score));
                Listed::Sorted
            }
            SortOrder::HardestFirst => {
                found.sort_by_key(|&(_, score)| Reverse(score));
                Listed::Sorted
            }
        };
        Ok(listed(found.into_iter().map(|(index, _)| index).collect()))
    }
}

/// Whether `phrase` is whole words of the technique's title or id: `forcing`, `x-wing` or `naked pair`.
fn is_named(entry: Entry, phrase: &str) -> bool {
    let spaced = |text: &str| {
        let words = text
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        format!(" {} ", words.collect::<Vec<_>>().join(" "))
    };
    let names = [
        normalised(&entry.name().title().to_string()),
        entry.name().id.into(),
    ];
    // A number alone is likelier that of a puzzle than a type of rectangle.
    phrase.contains(char::is_alphabetic)
        && names
            .iter()
            .any(|name| spaced(name).contains(&spaced(phrase)))
}
