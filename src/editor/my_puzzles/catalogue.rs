//! All of My puzzles as they were last read, and which of them a filter leaves, in what order.

use std::cmp::Reverse;
use std::path::Path;

use chrono::{DateTime, FixedOffset, NaiveDateTime};

use crate::editor::command::{PuzzleId, SortOrder};
use crate::editor::list::{Ratings, has_phrase, normalised};
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::storage::{Database, Fault, Listing, Standing, Store};
use crate::grid::Layout;
use crate::logic::{Level, Rating};
use crate::text::{Text, text};

/// How many puzzles one job rates. Their levels appear in the list when it ends.
const RATED_AT_ONCE: usize = 50;

/// The latest moment that is shown. An import may hold any number, and not every number is a date.
const YEAR_10000: i64 = 253_402_300_800_000;

pub(super) struct Catalogue {
    /// Sorted by id.
    pub listings: Vec<Listing>,
    pub read_at: DateTime<FixedOffset>,
}

impl Catalogue {
    pub fn read(database: &Database, read_at: DateTime<FixedOffset>) -> Result<Self, Fault> {
        Ok(Self {
            listings: database.listings()?,
            read_at,
        })
    }

    pub fn place_of(&self, id: PuzzleId) -> Option<usize> {
        self.listings
            .binary_search_by_key(&id, |listing| listing.id)
            .ok()
    }

    /// A stored moment, by the clock where the person is now.
    pub fn local(&self, moment: i64) -> NaiveDateTime {
        let time = DateTime::from_timestamp_millis(moment.clamp(0, YEAR_10000)).unwrap_or_default();
        time.with_timezone(&self.read_at.timezone()).naive_local()
    }

    pub fn learn(&mut self, rated: Vec<Listing>) {
        for listing in rated {
            if let Some(place) = self.place_of(listing.id) {
                self.listings[place] = listing;
            }
        }
    }

    /// The places of the listings that have `phrase`.
    pub fn arranged(&self, phrase: &str, order: SortOrder) -> Vec<usize> {
        let (all, phrase) = (&self.listings, normalised(phrase));
        // Many rows share these words, so each is put into words and searched only once.
        let has = |words: Text| has_phrase(&words.to_string(), &phrase);
        let levels: Vec<_> = Level::ALL
            .into_iter()
            .filter(|level| has(level.label()))
            .collect();
        let standings: Vec<_> = Standing::ALL
            .into_iter()
            .filter(|&one| has(standing_label(one)))
            .collect();
        let layouts: Vec<_> = Layout::all().filter(|layout| has(layout.into())).collect();
        let finds_untitled = has(text!(untitled));
        let is_found = |listing: &Listing| {
            phrase.is_empty()
                || listing.level.is_some_and(|level| levels.contains(&level))
                || standings.contains(&listing.standing)
                || layouts.contains(&listing.layout)
                || (!listing.layout.is_classic() && has(listing.layout.label()))
                || (finds_untitled && own_name(listing).is_empty())
                || has_phrase(&listing.title, &phrase)
                || has_phrase(file_name_of(listing), &phrase)
        };
        let mut places: Vec<usize> = (0..all.len())
            .filter(|&place| is_found(&all[place]))
            .collect();
        places.sort_by_key(|&place| {
            (
                all[place].standing.is_finished(),
                Reverse((all[place].played, place)),
            )
        });
        // What has no name or no level comes last, either way.
        match order {
            SortOrder::AsFiled => {}
            SortOrder::ByName => places.sort_by_cached_key(|&place| {
                let name = normalised(own_name(&all[place]));
                (name.is_empty(), name, all[place].place)
            }),
            SortOrder::EasiestFirst => {
                places.sort_by_key(|&place| (all[place].level.is_none(), all[place].level));
            }
            SortOrder::HardestFirst => places.sort_by_key(|&place| Reverse(all[place].level)),
        }
        places
    }
}

/// Empty if it has no file.
pub(super) fn file_name_of(listing: &Listing) -> &str {
    let name = listing
        .file
        .as_deref()
        .and_then(|file| Path::new(file).file_name()?.to_str());
    name.unwrap_or_default()
}

fn own_name(listing: &Listing) -> &str {
    match listing.title.trim() {
        "" => file_name_of(listing),
        title => title,
    }
}

pub(super) fn standing_label(standing: Standing) -> Text {
    text!(mine_standing, standing = Text::Variant(standing.name()))
}

/// Rates the newest of those that are not rated yet, if there are any.
pub(super) fn rate_some(
    listings: &[Listing],
    store: &mut Store,
    runtime: &SharedRuntime,
) -> Option<Job<Vec<Listing>>> {
    let unrated = listings.iter().rev().filter(|listing| !listing.is_rated);
    let mut batch: Vec<Listing> = unrated.take(RATED_AT_ONCE).cloned().collect();
    let access = (!batch.is_empty()).then(|| store.access())?;
    Some(Job::start(runtime, move |monitor| {
        for listing in &mut batch {
            let rating = Ratings::default()
                .work_out(&listing.clues(), monitor)
                .rating();
            monitor.check_stopped()?;
            (listing.is_rated, listing.level) = (true, rating.map(Rating::level));
        }
        // A level that cannot be stored is only worked out again next time.
        access.wait().set_levels(&batch).ok();
        Ok(batch)
    }))
}
