//! The list of a collection's puzzles: whether it shows, its filter and order, and moving in it.

mod grades;
mod query;
mod summary;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use self::grades::{Grade, Grades};
use self::query::Query;
pub(crate) use self::query::{Listed, Order};
pub(crate) use self::summary::Summary;
use super::collection::Collection;
use super::document::Document;
use super::guidance;
use super::job::{Job, Waker};
use super::notice::{Notice, Notices, Tone, Until};
use crate::grid::Game;
use crate::solve::Monitor;
use crate::words::{capitalised, grouped};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ListCommand {
    Show(bool),
    Filter(String),
    Sort(Order),
    /// Rates the entries at these places, which are in view.
    Rate(Vec<usize>),
    /// Opens the entry at this place in the collection.
    Open(usize),
    /// Opens the first entry that the filter finds, once it has.
    OpenFirst,
    Next,
    Previous,
}

pub(crate) struct List {
    /// The collection that the rest is about.
    collection: Arc<Collection>,
    is_shown: bool,
    query: Query,
    listed: Listed,
    /// With it, how many entries it has looked at.
    search: Option<(Job<Listed>, Arc<AtomicUsize>)>,
    /// A puzzle has been opened since the last search began.
    has_turned: bool,
    grades: Grades,
    grading: Option<Job<()>>,
    /// What waits for the search.
    waiting: Option<ListCommand>,
}

impl List {
    pub(super) fn new(document: &Document) -> Self {
        Self {
            collection: Arc::clone(document.collection()),
            is_shown: document.is_collection(),
            query: Query::default(),
            listed: Listed::All(document.entry_count()),
            search: None,
            has_turned: false,
            grades: Grades::default(),
            grading: None,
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
                self.query.phrase = phrase;
                self.start_search(document, wake);
                None
            }
            ListCommand::Sort(order) => {
                self.query.order = order;
                self.start_search(document, wake);
                None
            }
            ListCommand::Rate(places) => {
                self.start_grading(&places, document, wake);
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
        self.has_turned = true;
        notices.expire(Until::NextEdit);
        if let Err(error) = document.turn_to(index) {
            let headline = format!("Entry {} is unreadable", grouped(index + 1));
            notices.tell(Notice::new(
                Tone::Error,
                headline,
                format!("{}.", capitalised(error)),
            ));
        } else if let Some(notice) = guidance::doubtful_clues(document) {
            notices.tell(notice);
        }
    }

    fn start_search(&mut self, document: &Document, wake: &Waker) {
        (self.search, self.waiting, self.has_turned) = (None, None, false);
        if self.query.is_plain() {
            self.listed = Listed::All(document.entry_count());
            return;
        }
        let (query, snapshot, grades) =
            (self.query.clone(), document.snapshot(), self.grades.clone());
        let done = Arc::new(AtomicUsize::new(0));
        let shared = Arc::clone(&done);
        let search = move |monitor: &Monitor| query.run(&snapshot, &grades, &shared, monitor);
        self.search = Some((Job::search(wake, Monitor::default(), search), done));
    }

    fn start_grading(&mut self, places: &[usize], document: &Document, wake: &Waker) {
        let places = places
            .iter()
            .filter(|&&place| place < document.entry_count());
        let puzzles: Vec<_> = places
            .filter_map(|&place| document.entry(place).ok())
            .collect();
        let grades = self.grades.clone();
        self.grading = Some(Job::search(wake, Monitor::default(), move |monitor| {
            for game in puzzles {
                monitor.heed()?;
                grades.work_out(&game.clues(), monitor);
            }
            Ok(())
        }));
    }

    /// Lands a search, and returns what waited for it.
    pub(super) fn poll(&mut self) -> Option<ListCommand> {
        self.grading.take_if(|job| job.poll().is_some());
        let found = self.search.as_ref()?.0.poll()?;
        (self.search, self.listed) = (None, found.unwrap_or(Listed::Only([].into())));
        self.waiting.take()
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
    pub fn row_of_interest(&self, document: &Document) -> usize {
        let follows = self.has_turned || self.order() == Order::AsFiled;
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

    pub fn order(&self) -> Order {
        self.query.order
    }

    /// `None` until [`ListCommand::Rate`] or a search has got to it.
    pub fn grade(&self, game: &Game) -> Option<Grade> {
        self.grades.known(&game.clues())
    }

    pub fn is_grading(&self) -> bool {
        self.grading.is_some()
    }

    /// How far a search has come, if it is slow.
    pub fn percent(&self) -> Option<usize> {
        let (_, done) = self.search.as_ref().filter(|(job, _)| job.is_slow())?;
        Some(100 * done.load(Ordering::Relaxed) / self.collection.len())
    }

    pub fn listed(&self) -> &Listed {
        &self.listed
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }
}
