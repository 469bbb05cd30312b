//! My puzzles on disk: a SQLite file that every window shares.
//!
//! [`Store`] is the window's end of it, and waits for the disk only as it starts. It hands each
//! change to a thread that writes. Whatever reads does so in a job, through an [`Access`].

mod backlog;
mod backup;
mod database;
mod encoding;
mod fault;
mod listing;
mod originals;
mod reading;
mod record;
mod recovery;
mod schema;
mod start;
mod writing;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use self::backlog::{Backlog, Request};
pub(crate) use self::backup::Imported;
pub(crate) use self::database::Database;
pub(crate) use self::fault::Fault;
pub(crate) use self::listing::{Listing, Standing};
pub(crate) use self::reading::LastOpen;
pub(crate) use self::record::{Record, ReviewState};
use super::folders::Folders;
use super::writer::Writer;
use crate::editor::document::{Document, Snapshot, StoreLink};
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::view::{Notice, Notices, Problem, Tone};
use crate::text::text;

/// How long a thread waits for another program's lock.
const PATIENCE: Duration = Duration::from_secs(2);

/// How long a job waits for this window's writes. A disk that hangs must not hang Open or Quit.
const LONGEST_FLUSH: Duration = Duration::from_secs(6);

/// Time alone is stored after so many seconds, which spares the disk. An edit takes it along at once.
const TIME_STEP: u32 = 5;

/// What the thread that writes has to report.
#[derive(Clone, Default, PartialEq)]
struct Health {
    /// Why the latest write failed.
    fault: Option<Fault>,
    has_forked: bool,
}

type SharedHealth = Arc<Mutex<Health>>;

fn lock(health: &SharedHealth) -> MutexGuard<'_, Health> {
    health.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Store {
    database: Database,
    writer: Writer<Request>,
    health: SharedHealth,
    set_aside: Receiver<PathBuf>,
    /// The person has been told that it is failing.
    has_warned: bool,
    /// The puzzle that shows: as it is, and as it was last sent.
    shown: Option<(Record, Record)>,
    runtime: SharedRuntime,
}

/// A job's way into the store.
pub(crate) struct Access {
    database: Database,
    flushed: Option<Receiver<Vec<Record>>>,
}

impl Access {
    /// Waits until the store has all that the window had done when it gave this out.
    pub fn wait(self) -> Database {
        if let Some(flushed) = self.flushed {
            flushed.recv_timeout(LONGEST_FLUSH).ok();
        }
        self.database
    }
}

impl Store {
    /// Also returns what was open last, if that `is_wanted`.
    pub fn start(
        folders: &Folders,
        is_wanted: bool,
        notices: &mut Notices,
        runtime: &SharedRuntime,
    ) -> (Self, Option<LastOpen>) {
        let (report, set_aside) = mpsc::channel();
        let (last_open, fault) = match start::read(folders, is_wanted, report.clone(), notices) {
            Ok(last_open) => (last_open, None),
            Err(fault) => (None, Some(fault)),
        };
        let database = Database::new(&folders.store_file, PATIENCE, report);
        let health = Arc::new(Mutex::new(Health {
            fault,
            has_forked: false,
        }));
        let store = Self {
            writer: spawn_writer(database.clone(), Arc::clone(&health), runtime),
            database,
            health,
            set_aside,
            has_warned: false,
            shown: None,
            runtime: Arc::clone(runtime),
        };
        (store, last_open)
    }

    pub fn path(&self) -> &Path {
        self.database.path()
    }

    /// Whether work that is left now would be lost.
    pub fn is_failing(&self) -> bool {
        lock(&self.health).fault.is_some()
    }

    /// Stores the puzzle that shows, if it has changed. Call it after anything that could change it.
    pub fn follow(&mut self, record: Record) {
        let step = |record: &Record| record.copy.current.seconds() / TIME_STEP;
        if let Some((latest, sent)) = &mut self.shown
            && record.is_like(sent)
            && (step(&record) == step(sent) || !record.copy.is_kept)
        {
            *latest = record;
            return;
        }
        if self
            .shown
            .as_ref()
            .is_some_and(|(latest, _)| latest.copy.link != record.copy.link)
        {
            self.send_time();
        }
        self.writer.send(Request::Show(self.dated(record.clone())));
        self.shown = Some((record.clone(), record));
    }

    /// Sends the seconds that [`Self::follow`] has held back.
    fn send_time(&mut self) {
        if let Some((latest, sent)) = &mut self.shown
            && latest.copy.is_kept
            && latest.copy.current.seconds() != sent.copy.current.seconds()
        {
            *sent = latest.clone();
            let record = latest.clone();
            self.writer.send(Request::Keep(self.dated(record)));
        }
    }

    fn dated(&self, record: Record) -> Record {
        let now = self.runtime.timestamp();
        Record {
            started: now,
            played: now,
            ..record
        }
    }

    /// For a puzzle that has changed while it did not show.
    pub fn keep(&mut self, record: Record) {
        self.send_time();
        self.writer.send(Request::Keep(self.dated(record)));
    }

    pub fn keep_all(&mut self, snapshot: &Snapshot) {
        Record::all_of(snapshot).for_each(|record| self.keep(record));
    }

    /// Removes the puzzle for good.
    pub fn discard(&mut self, link: StoreLink) {
        self.shown.take_if(|(latest, _)| latest.copy.link == link);
        self.writer.send(Request::Discard(link));
    }

    pub fn access(&mut self) -> Access {
        Access {
            // Writes that are failing would only make it wait.
            flushed: (!self.is_failing()).then(|| self.flush()),
            database: self.database.clone(),
        }
    }

    fn flush(&mut self) -> Receiver<Vec<Record>> {
        self.send_time();
        let (reply, flushed) = mpsc::channel();
        self.writer.send(Request::Flush(reply));
        flushed
    }

    /// Stores all that is left to store. The job gives the puzzles for which that failed.
    pub fn finish(&mut self) -> Job<Vec<Record>> {
        // Of several windows, the last to close is the one that comes back.
        if let Some((latest, _)) = self.shown.take() {
            self.follow(latest);
        }
        let (flushed, health) = (self.flush(), Arc::clone(&self.health));
        Job::start(&self.runtime, move |_| {
            Ok(flushed.recv_timeout(LONGEST_FLUSH).unwrap_or_else(|_| {
                lock(&health).fault = Some(Fault::Other(text!(store_no_answer)));
                Vec::new()
            }))
        })
    }

    /// Tells the person what has gone wrong, once.
    pub fn report(&mut self, document: &Document, notices: &mut Notices) {
        if let Ok(aside) = self.set_aside.try_recv() {
            let detail = text!(store_set_aside_detail, path = aside.as_path());
            notices.warn(
                Problem::StoreDamaged,
                Notice::new(Tone::Warning, text!(store_set_aside), detail),
            );
            self.keep_all(&document.snapshot());
            self.shown = None;
        }
        let mut health = lock(&self.health);
        if let Some(error) = self.writer.take_error() {
            health.fault = Some(error.into());
        }
        if std::mem::take(&mut health.has_forked) {
            notices.tell(Notice::plain(
                text!(store_forked),
                text!(store_forked_detail),
            ));
        }
        match (&health.fault, self.has_warned) {
            (Some(fault), false) => {
                let detail = text!(
                    store_failing_detail,
                    cause = fault.clone(),
                    path = self.path()
                );
                notices.warn(
                    Problem::StoreFailing,
                    Notice::new(Tone::Warning, text!(store_failing), detail),
                );
            }
            (None, true) => notices.retract(Problem::StoreFailing),
            _ => {}
        }
        self.has_warned = health.fault.is_some();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.send_time();
    }
}

fn spawn_writer(
    database: Database,
    health: SharedHealth,
    runtime: &SharedRuntime,
) -> Writer<Request> {
    let (mut backlog, clock) = (Backlog::default(), Arc::clone(runtime));
    Writer::spawn(runtime, move |requests| {
        for request in requests {
            backlog.add(request);
        }
        if !backlog.is_empty() {
            let result = backlog.write(&database, clock.timestamp());
            let mut health = lock(&health);
            let before = health.clone();
            health.has_forked |= result == Ok(true);
            health.fault = result.err();
            if *health != before {
                clock.wake();
            }
        }
        backlog.answer_those_waiting();
        Ok(())
    })
}

/// Returns whether `bytes` open at all, as a recovery file or as an export.
#[cfg(any(test, fuzzing))]
pub(crate) fn assert_work_survives(bytes: &[u8]) -> bool {
    let mut records = recovery::read(bytes).unwrap_or_default();
    drop(backup::read(
        &String::from_utf8_lossy(bytes),
        &mut |record, _| {
            records.extend(record);
            Ok(())
        },
    ));
    for record in &records {
        let again = encoding::write_details(record).and_then(|details| {
            let game = encoding::read_game(&crate::formats::ron::write(&record.copy.current)?)?;
            encoding::read_record(game, ron::from_str(&details)?, Vec::new())
        });
        assert_eq!(
            again.map(|again| again.copy.current),
            Ok(Arc::clone(&record.copy.current))
        );
    }
    !records.is_empty()
}
