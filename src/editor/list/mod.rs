//! The list of a collection's puzzles: whether it shows, its filter and order, and moving in it.

mod query;
mod ratings;
mod selected;
mod summary;
mod view;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(crate) use self::query::Listed;
use self::query::Query;
pub(crate) use self::ratings::Ratings;
pub(crate) use self::selected::Selected;
pub(crate) use self::summary::{has_phrase, normalised};
pub(crate) use self::view::order_choices;
use super::command::{ListCommand, SortOrder};
use super::document::{Collection, Document};
use super::runtime::{Job, SharedRuntime};
use super::view::{Notice, Notices, Offer, Tone, Until};

use crate::solve::Monitor;
use crate::text::text;

pub(crate) struct List {
    /// The collection that the rest is about.
    collection: Arc<Collection>,
    is_shown: bool,
    query: Query,
    listed: Listed,
    selected: Selected<usize>,
    /// The search that is running, and how many entries it has looked at.
    search: Option<(Job<Listed>, Arc<AtomicUsize>)>,
    /// A puzzle has been opened since the last search began.
    has_opened_a_puzzle: bool,
    ratings: Ratings,
    rating_job: Option<Job<()>>,
    /// The first entry that the search finds is to be opened.
    opens_first: bool,
}

impl List {
    pub fn new(document: &Document) -> Self {
        Self {
            collection: Arc::clone(document.collection()),
            is_shown: document.is_collection(),
            query: Query::default(),
            listed: Listed::All(document.entry_count()),
            selected: Selected::default(),
            search: None,
            has_opened_a_puzzle: false,
            ratings: Ratings::default(),
            rating_job: None,
            opens_first: false,
        }
    }

    /// Starts afresh, if another collection has been opened.
    pub fn follow(&mut self, document: &Document) {
        if !Arc::ptr_eq(&self.collection, document.collection()) {
            *self = Self::new(document);
        }
    }

    /// Like [`Self::follow`], but leaves the list hidden. It is for a collection that was opened
    /// without being asked for, whose list must not cover the pad.
    pub fn follow_out_of_sight(&mut self, document: &Document) {
        self.follow(document);
        self.is_shown = false;
    }

    pub fn apply(
        &mut self,
        command: ListCommand,
        document: &mut Document,
        notices: &mut Notices,
        runtime: &SharedRuntime,
    ) {
        let target = match command {
            ListCommand::Show(is_shown) => {
                self.is_shown = is_shown && document.is_collection();
                self.selected = Selected::default();
                None
            }
            ListCommand::Filter(phrase) => {
                self.query.phrase = phrase;
                self.start_search(document, runtime);
                None
            }
            ListCommand::Sort(order) => {
                self.query.order = order;
                self.start_search(document, runtime);
                None
            }
            ListCommand::Select(command) => {
                let is_readable = |&index: &usize| self.collection.is_readable(index);
                let key_at = |row| self.listed.get(row).filter(is_readable);
                self.selected.apply(command, self.listed.count(), key_at);
                None
            }
            ListCommand::Rate(rows) => {
                self.start_rating(&rows, document, runtime);
                None
            }
            ListCommand::Open(index) => Some(index).filter(|&index| index < document.entry_count()),
            ListCommand::OpenFirst if self.is_searching() => {
                self.opens_first = true;
                None
            }
            ListCommand::OpenFirst => self.listed.get(0),
            ListCommand::Next => self.next(document),
            ListCommand::Previous => self.previous(document),
        };
        if let Some(index) = target {
            self.open(index, document, notices);
        }
    }

    fn open(&mut self, index: usize, document: &mut Document, notices: &mut Notices) {
        self.has_opened_a_puzzle = true;
        notices.expire(Until::NextEdit);
        if let Err(error) = document.turn_to(index) {
            let headline = text!(list_unreadable_entry, number = index + 1);
            let notice = Notice::new(Tone::Error, headline, text!(card_cause, cause = &error));
            notices.tell(
                notice.offering_if(!error.readings().is_empty(), Offer::ChooseReading(index)),
            );
        } else if let Some(notice) = document.caveat() {
            notices.tell(notice);
        }
    }

    fn start_search(&mut self, document: &Document, runtime: &SharedRuntime) {
        (self.search, self.opens_first, self.has_opened_a_puzzle) = (None, false, false);
        if self.query.is_plain() {
            self.listed = Listed::All(document.entry_count());
            return;
        }
        let query = self.query.clone();
        let snapshot = document.snapshot();
        let ratings = self.ratings.clone();
        let done = Arc::new(AtomicUsize::new(0));
        let shared = Arc::clone(&done);
        let search = move |monitor: &Monitor| query.run(&snapshot, &ratings, &shared, monitor);
        self.search = Some((Job::start(runtime, search), done));
    }

    fn start_rating(&mut self, rows: &[usize], document: &Document, runtime: &SharedRuntime) {
        let places = rows.iter().filter_map(|&row| self.listed.get(row));
        let puzzles: Vec<_> = places
            .filter_map(|place| document.entry(place).ok())
            .collect();
        let ratings = self.ratings.clone();
        self.rating_job = Some(Job::start(runtime, move |monitor| {
            for game in puzzles {
                monitor.check_stopped()?;
                ratings.work_out(&game.clues(), monitor);
            }
            Ok(())
        }));
    }

    /// Takes in the results of the background work that has ended.
    pub fn poll(&mut self, document: &mut Document, notices: &mut Notices) {
        self.rating_job.take_if(|job| job.poll().is_some());
        let Some(found) = self.search.as_ref().and_then(|(job, _)| job.poll()) else {
            return;
        };
        (self.search, self.listed) = (None, found.unwrap_or(Listed::Only([].into())));
        if std::mem::take(&mut self.opens_first)
            && let Some(index) = self.listed.get(0)
        {
            self.open(index, document, notices);
        }
    }

    /// The next puzzle that is listed and readable.
    pub fn next(&self, document: &Document) -> Option<usize> {
        let (Ok(first) | Err(first)) = self.listed.row_of(document.index()).map(|row| row + 1);
        self.first_readable(first..self.listed.count())
    }

    pub fn previous(&self, document: &Document) -> Option<usize> {
        let (Ok(end) | Err(end)) = self.listed.row_of(document.index());
        self.first_readable((0..end).rev())
    }

    fn first_readable(&self, rows: impl Iterator<Item = usize>) -> Option<usize> {
        let mut entries = rows.filter_map(|row| self.listed.get(row));
        entries.find(|&index| self.collection.is_readable(index))
    }

    /// The row to keep in view: the open puzzle's, but whoever has just sorted wants the top.
    fn row_of_interest(&self, document: &Document) -> usize {
        let follows = self.has_opened_a_puzzle || self.query.order == SortOrder::AsFiled;
        self.listed
            .row_of(document.index())
            .ok()
            .filter(|_| follows)
            .unwrap_or(0)
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn filter(&self) -> &str {
        &self.query.phrase
    }

    /// The places of those that are selected, in the list's order.
    pub fn selection(&self) -> Listed {
        let listed = (0..self.listed.count()).filter_map(|row| self.listed.get(row));
        Listed::Sorted(self.selected.in_order(listed).into())
    }

    pub fn selected_count(&self) -> usize {
        self.selected.count()
    }

    pub fn is_rating(&self) -> bool {
        self.rating_job.is_some()
    }

    /// How far a search has come, if it is slow.
    fn percent(&self) -> Option<usize> {
        let (_, done) = self.search.as_ref().filter(|(job, _)| job.is_slow())?;
        Some(100 * done.load(Ordering::Relaxed) / self.collection.len())
    }

    pub fn listed(&self) -> &Listed {
        &self.listed
    }

    pub fn is_working(&self) -> bool {
        self.is_rating() || self.is_searching()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}
