//! The list of My puzzles: reading it from the store, its filter and order, and changing it.

mod catalogue;
mod change;
mod rows;
mod statistics;

use self::catalogue::Catalogue;
use self::change::Change;
use super::command::{FileCommand, ListCommand, PuzzleId, SortOrder};
use super::document::{Document, Revision};
use super::list::Selected;
use super::runtime::{Job, SharedRuntime};
use super::storage::{Fault, Listing, Store};
use super::view::Notices;
use crate::solve::Interrupted;

#[derive(Default)]
pub(crate) struct MyPuzzles {
    is_shown: bool,
    pub shows_statistics: bool,
    phrase: String,
    order: SortOrder,
    selected: Selected<PuzzleId>,
    /// `None` until it has been read.
    catalogue: Option<Result<Catalogue, Fault>>,
    /// For each row, its place in the catalogue.
    listed: Vec<usize>,
    /// The puzzle that an empty board offers to continue.
    unfinished: Option<PuzzleId>,
    /// The document's revision when the store was last read. `None` makes it be read again.
    revision_read: Option<Revision>,
    reading: Option<Job<StoreContents>>,
    rating: Option<Job<Vec<Listing>>>,
    changes: Vec<Job<Result<(Change, usize), Fault>>>,
    /// What each deletion took, earliest first.
    deleted: Vec<Vec<PuzzleId>>,
}

/// What one job has read from the store.
struct StoreContents {
    unfinished: Option<PuzzleId>,
    /// `None` if it was not wanted.
    catalogue: Option<Result<Catalogue, Fault>>,
}

impl MyPuzzles {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn show(&mut self, is_shown: bool) {
        (self.is_shown, self.selected, self.phrase) =
            (is_shown, Selected::default(), String::new());
        self.arrange();
        self.refresh();
    }

    /// Has the store read again, since it may have changed.
    pub fn refresh(&mut self) {
        self.revision_read = None;
    }

    pub fn unfinished(&self) -> Option<PuzzleId> {
        self.unfinished
    }

    /// Whether `command` is meant for this list, and not for the collection's.
    pub fn takes(&self, command: &ListCommand) -> bool {
        use ListCommand::{Filter, OpenFirst, Select, Show, Sort};
        self.is_shown
            && matches!(
                command,
                Filter(_) | Sort(_) | Select(_) | OpenFirst | Show(false)
            )
    }

    /// Returns what is to be opened, if anything is.
    pub fn apply(&mut self, command: ListCommand) -> Option<FileCommand> {
        match command {
            ListCommand::Filter(phrase) => self.phrase = phrase,
            ListCommand::Sort(order) => self.order = order,
            ListCommand::Select(command) => {
                let ids: Vec<_> = self.listed().collect();
                self.selected
                    .apply(command, ids.len(), |row| ids.get(row).copied());
            }
            ListCommand::OpenFirst => return self.listed().next().map(FileCommand::Resume),
            _ => self.show(false),
        }
        self.arrange();
        None
    }

    fn listings(&self) -> &[Listing] {
        match &self.catalogue {
            Some(Ok(catalogue)) => &catalogue.listings,
            _ => &[],
        }
    }

    pub fn listed(&self) -> impl ExactSizeIterator<Item = PuzzleId> {
        self.listed.iter().map(|&place| self.listings()[place].id)
    }

    /// Those that are selected, in the list's order.
    pub fn selection(&self) -> Vec<PuzzleId> {
        self.selected.in_order(self.listed())
    }

    pub fn selected_count(&self) -> usize {
        self.selected.count()
    }

    /// The title of the first puzzle that is selected.
    pub fn selected_title(&self) -> Option<&str> {
        let mut listings = self.listings().iter();
        Some(
            &listings
                .find(|listing| self.selected.contains(listing.id))?
                .title,
        )
    }

    fn arrange(&mut self) {
        self.listed = match &self.catalogue {
            Some(Ok(catalogue)) => catalogue.arranged(&self.phrase, self.order),
            _ => Vec::new(),
        };
    }

    /// Reads what is on show again, if that may be out of date.
    ///
    /// The list is first read before anyone asks, so that it opens at once and only has to catch up.
    pub fn follow(&mut self, document: &Document, store: &mut Store, runtime: &SharedRuntime) {
        let wants_all = self.is_shown || self.shows_statistics || self.catalogue.is_none();
        let is_current = self.revision_read == Some(document.revision());
        if is_current || self.reading.is_some() || !(wants_all || document.game().is_blank()) {
            return;
        }
        self.revision_read = Some(document.revision());
        let (access, clock) = (store.access(), SharedRuntime::clone(runtime));
        self.reading = Some(Job::start(runtime, move |_| {
            let database = access.wait();
            Ok(StoreContents {
                catalogue: wants_all.then(|| Catalogue::read(&database, clock.local_time())),
                unfinished: database.unfinished().ok().flatten(),
            })
        }));
    }

    /// Takes in the results of the background work that has ended.
    pub fn poll(
        &mut self,
        document: &mut Document,
        store: &mut Store,
        notices: &mut Notices,
        runtime: &SharedRuntime,
    ) {
        self.poll_changes(document, store, notices);
        if let Some(result) = self.reading.as_ref().and_then(Job::poll) {
            self.reading = None;
            if let Ok(contents) = result {
                self.receive(contents, store, runtime);
            }
        }
        match self.rating.as_ref().and_then(Job::poll) {
            Some(Ok(rated)) => {
                if let Some(Ok(catalogue)) = &mut self.catalogue {
                    catalogue.learn(rated);
                }
                self.arrange();
                self.start_rating(store, runtime);
            }
            Some(Err(Interrupted)) => self.rating = None,
            None => {}
        }
    }

    fn receive(
        &mut self,
        StoreContents {
            unfinished,
            catalogue,
        }: StoreContents,
        store: &mut Store,
        runtime: &SharedRuntime,
    ) {
        self.unfinished = unfinished;
        if let Some(Ok(catalogue)) = &catalogue {
            self.selected.retain(|id| catalogue.place_of(id).is_some());
        }
        if catalogue.is_some() {
            self.catalogue = catalogue;
            self.arrange();
            self.start_rating(store, runtime);
        }
    }

    fn start_rating(&mut self, store: &mut Store, runtime: &SharedRuntime) {
        let is_wanted = self.is_shown || self.shows_statistics;
        self.rating = is_wanted
            .then(|| catalogue::rate_some(self.listings(), store, runtime))
            .flatten();
    }

    pub fn is_working(&self) -> bool {
        self.reading.is_some() || self.rating.is_some() || self.is_changing()
    }
}
