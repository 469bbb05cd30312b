//! The list of a collection's puzzles: whether it shows, what it is filtered to, and moving in it.

mod filter;

use std::sync::Arc;

pub(crate) use self::filter::Summary;
use super::collection::Collection;
use super::document::Document;
use super::job::{Job, Waker};
use super::notice::{Notice, Notices, Tone, Until};
use crate::solve::Monitor;
use crate::words::{capitalised, grouped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListCommand {
    Show(bool),
    Filter(String),
    /// Opens the entry at this place in the collection.
    Open(usize),
    /// Opens the first entry that the filter finds, once it has.
    OpenFirst,
    Next,
    Previous,
}

/// The places in a collection of the entries that are listed.
#[derive(Clone)]
pub(crate) enum Listed {
    All(usize),
    Only(Arc<[usize]>),
}

impl Listed {
    pub fn count(&self) -> usize {
        match self {
            Self::All(count) => *count,
            Self::Only(places) => places.len(),
        }
    }

    /// The entry in this row of the list.
    pub fn get(&self, row: usize) -> Option<usize> {
        match self {
            Self::All(count) => (row < *count).then_some(row),
            Self::Only(places) => places.get(row).copied(),
        }
    }

    /// The row of the entry at `index`, or else of the first after it.
    pub fn row_of(&self, index: usize) -> usize {
        match self {
            Self::All(count) => index.min(*count),
            Self::Only(places) => places.partition_point(|&place| place < index),
        }
    }
}

pub(crate) struct List {
    /// The collection that the rest is about.
    collection: Arc<Collection>,
    is_shown: bool,
    filter: String,
    listed: Listed,
    search: Option<Job<Vec<usize>>>,
    /// What waits for the search.
    waiting: Option<ListCommand>,
}

impl List {
    pub(super) fn new(document: &Document) -> Self {
        Self {
            collection: Arc::clone(document.collection()),
            is_shown: document.is_collection(),
            filter: String::new(),
            listed: Listed::All(document.entry_count()),
            search: None,
            waiting: None,
        }
    }

    /// Starts afresh, if another collection has been opened.
    pub(super) fn follow(&mut self, document: &Document) {
        if !Arc::ptr_eq(&self.collection, document.collection()) {
            *self = Self::new(document);
        }
    }

    pub(super) fn apply(
        &mut self,
        command: ListCommand,
        document: &mut Document,
        notices: &mut Notices,
        wake: &Waker,
    ) {
        let target = match command {
            ListCommand::Show(is_shown) => {
                self.is_shown = is_shown && document.is_collection();
                None
            }
            ListCommand::Filter(phrase) => {
                self.set_filter(phrase, document, wake);
                None
            }
            ListCommand::Open(index) => Some(index).filter(|&index| index < document.entry_count()),
            ListCommand::OpenFirst if self.is_searching() => {
                self.waiting = Some(command);
                None
            }
            ListCommand::OpenFirst => self.listed.get(0),
            ListCommand::Next => self.next(document),
            ListCommand::Previous => self.previous(document),
        };
        let Some(index) = target else {
            return;
        };
        notices.expire(Until::NextEdit);
        if let Err(error) = document.turn_to(index) {
            let headline = format!("Entry {} is unreadable", grouped(index + 1));
            notices.tell(Notice::new(
                Tone::Error,
                headline,
                format!("{}.", capitalised(error)),
            ));
        } else if let Some(notice) = doubt(document) {
            notices.tell(notice);
        }
    }

    fn set_filter(&mut self, phrase: String, document: &Document, wake: &Waker) {
        self.filter.clone_from(&phrase);
        (self.search, self.waiting) = (None, None);
        if phrase.trim().is_empty() {
            self.listed = Listed::All(document.entry_count());
            return;
        }
        let snapshot = document.snapshot();
        let search = move |monitor: &Monitor| filter::search(&snapshot, &phrase, monitor);
        self.search = Some(Job::search(wake, Monitor::default(), search));
    }

    /// Lands a search, and returns what waited for it.
    pub(super) fn poll(&mut self) -> Option<ListCommand> {
        let found = self.search.as_ref()?.poll()?;
        (self.search, self.listed) = (None, Listed::Only(found.unwrap_or_default().into()));
        self.waiting.take()
    }

    /// The next puzzle that is listed and readable.
    pub fn next(&self, document: &Document) -> Option<usize> {
        self.first_readable(self.listed.row_of(document.index() + 1)..self.listed.count())
    }

    pub fn previous(&self, document: &Document) -> Option<usize> {
        self.first_readable((0..self.listed.row_of(document.index())).rev())
    }

    fn first_readable(&self, rows: impl Iterator<Item = usize>) -> Option<usize> {
        let mut entries = rows.filter_map(|row| self.listed.get(row));
        entries.find(|&index| self.collection.is_readable(index))
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn filter(&self) -> &str {
        &self.filter
    }

    pub fn listed(&self) -> &Listed {
        &self.listed
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}

/// Warns of clues that may be answers or notes, if the open puzzle has any.
pub(super) fn doubt(document: &Document) -> Option<Notice> {
    document
        .collection()
        .has_doubtful_clues(document.index())
        .then(|| {
            let detail = "Among pencil marks, a clue, an answer and a lone note look alike. \
                      To change one, select it and use Edit → Turn into answers or notes.";
            Notice::new(Tone::Warning, "Lone digits opened as clues", detail)
        })
}
