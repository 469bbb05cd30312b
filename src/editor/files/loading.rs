//! Reading a file, pasted text or My puzzles, with any work that is kept on it. It all waits for the disk.

use std::io;
use std::path::Path;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::load_progress::LoadProgress;
use super::matching;
use super::picture::ScannedPicture;
use super::scanning::{self, Read};
use crate::editor::command::PuzzleId;
use crate::editor::document::{Collection, Origin, Snapshot, file_name};
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::storage::{Database, Record};
use crate::generate::{Recipe, daily_title};
use crate::logic::Level;
use crate::open::{Input, OpenError, Scannable};
use crate::solve::Monitor;
use crate::text::{Text, text};

/// The window keeps a collection in memory, at about 150 bytes to a 9×9.
const MOST_ENTRIES: usize = 5_000_000;

pub(super) enum Loaded {
    Puzzles(Box<Snapshot>),
    /// A puzzle from My puzzles, without the rest of its collection.
    Kept(Box<Snapshot>),
    /// A file that has changed, and the unsaved work on it as it was, latest first.
    Changed(Box<Snapshot>, Vec<Record>),
    Picture(Box<ScannedPicture>),
    /// The work on a picture that has been accepted before.
    WorkOnPicture(Box<Snapshot>),
}

impl From<Read> for Loaded {
    fn from(read: Read) -> Self {
        match read {
            Read::Puzzles(snapshot) => Self::Puzzles(snapshot),
            Read::Picture(picture) => Self::Picture(picture),
        }
    }
}

pub(super) struct Loader<'a> {
    database: &'a Database,
    progress: &'a LoadProgress,
    monitor: &'a Monitor,
}

impl Loader<'_> {
    /// Does `work` off the window's thread, once the store has all that the window has done.
    pub fn start<T: Send + 'static>(
        session: &mut Session,
        work: impl FnOnce(&Loader) -> T + Send + 'static,
    ) -> (Arc<LoadProgress>, Job<T>) {
        let progress = Arc::new(LoadProgress::default());
        let (shared, access) = (Arc::clone(&progress), session.store.access());
        let job = Job::start(&session.runtime, move |monitor| {
            Ok(work(&Loader {
                database: &access.wait(),
                progress: &shared,
                monitor,
            }))
        });
        (progress, job)
    }

    /// It opens at `place`, or else at the latest work.
    pub fn file(&self, path: &Path, place: Option<usize>) -> Result<Loaded, OpenError> {
        let mut whole = match self.read(path)? {
            Read::Puzzles(whole) => whole,
            Read::Picture(picture) => return self.picture(picture, path),
        };
        let mut lost = matching::attach(&mut whole, self.work_on(path));
        if let Some(place) = place {
            whole.turn_to(place);
        }
        // Nothing is left to do on a board that is full, so there is nothing to ask.
        lost.retain(|record| record.copy.is_unsaved() && !record.copy.current.is_full());
        Ok(if lost.is_empty() {
            Loaded::Puzzles(whole)
        } else {
            Loaded::Changed(whole, lost)
        })
    }

    /// Work on a picture goes on, unless the file has been written since that began.
    fn picture(&self, picture: Box<ScannedPicture>, path: &Path) -> Result<Loaded, OpenError> {
        let written = path.metadata().and_then(|file| file.modified());
        let written = written.map_or(i64::MAX, |time| {
            DateTime::<Utc>::from(time).timestamp_millis()
        });
        let goes_on = |record: &Record| {
            written <= record.started && (record.review.is_some() || record.copy.is_unsaved())
        };
        let earlier = self.work_on(path).into_iter().find(goes_on);
        let Some(id) = earlier.and_then(|record| record.copy.link.id()) else {
            return Ok(Loaded::Picture(picture));
        };
        Ok(match self.kept(id)? {
            Loaded::Kept(work) => Loaded::WorkOnPicture(work),
            review => review,
        })
    }

    /// A store that cannot be read must not keep a file from opening. Its failure is told elsewhere.
    pub fn work_on(&self, path: &Path) -> Vec<Record> {
        self.database.records_of_file(path).unwrap_or_default()
    }

    pub fn kept(&self, id: PuzzleId) -> Result<Loaded, OpenError> {
        let record = self.database.record(id).map_err(unavailable)?;
        Ok(match ScannedPicture::resumed(&record, self.monitor) {
            Some(scanned) => Loaded::Picture(Box::new(scanned)),
            None => Loaded::Kept(Box::new(record.into_snapshot())),
        })
    }

    pub fn kept_paste(&self, paste: i64) -> Option<(Snapshot, Vec<Record>)> {
        let (text, records) = self.database.paste(paste).ok()?;
        Some((self.text(text).ok()?, records))
    }

    /// The puzzle of the day whose date, as in 20261230, is `seed`.
    pub fn daily(&self, level: Level, seed: u64) -> Result<Loaded, OpenError> {
        // Not the person's own settings: everyone is to get the same.
        let recipe = Recipe::new(level);
        let made = recipe.make(seed, 0, self.monitor).ok().and_then(Result::ok);
        let mut game = made.ok_or_else(|| unavailable(io::ErrorKind::Interrupted))?;
        game.set_title(&daily_title(level, seed));
        match self.database.find(&game.clues()) {
            Ok(Some(id)) => self.kept(id),
            _ => Ok(Loaded::Puzzles(Box::new(Snapshot::unedited(
                game,
                Origin::Ninefold,
            )))),
        }
    }

    pub fn text(&self, text: String) -> Result<Snapshot, OpenError> {
        let length = text.len() as u64;
        self.gather(
            Input::from_bytes(text, text!(file_pasted_text)),
            length,
            None,
        )
    }

    pub fn read(&self, path: &Path) -> Result<Read, OpenError> {
        let mut input = Input::from_file(path, &file_name(path).to_string())?;
        if let Some(source) = input.take_scannable() {
            return self.scan(
                source?,
                Origin::Imported(path.to_owned()),
                input.name().clone(),
            );
        }
        let length = path.metadata().map_or(0, |file| file.len());
        Ok(Read::Puzzles(Box::new(self.gather(
            input,
            length,
            Some(path),
        )?)))
    }

    pub fn scan(&self, source: Scannable, origin: Origin, name: Text) -> Result<Read, OpenError> {
        self.monitor.check_stopped().map_err(unavailable)?;
        scanning::read(source, origin, name, self.progress, self.monitor)
    }

    fn gather(
        &self,
        mut input: Input,
        length: u64,
        path: Option<&Path>,
    ) -> Result<Snapshot, OpenError> {
        let name = input.name().clone();
        let refusal = |error| OpenError::Unreadable {
            name: name.clone(),
            error,
        };
        let mut collection = Collection::default();
        while let Some(entry) = input.next() {
            if self.monitor.is_stopped() {
                return Err(refusal(io::ErrorKind::Interrupted.into()));
            }
            if collection.len() == MOST_ENTRIES {
                return Err(refusal(io::Error::other(text!(
                    file_too_many,
                    count = MOST_ENTRIES
                ))));
            }
            collection.push_entry(match entry {
                Ok(entry) => Ok(entry),
                Err(OpenError::Malformed { error, .. }) => Err(error),
                Err(error) => return Err(error),
            });
            let percent = (100 * input.reader().bytes_read()).checked_div(length);
            self.progress.set(
                collection.len(),
                percent.unwrap_or_default().min(99) as usize,
            );
        }
        let origin = match path {
            Some(path) if input.is_native() => Origin::File(path.to_owned()),
            Some(path) => Origin::Imported(path.to_owned()),
            None => Origin::Nowhere,
        };
        collection.is_export = input.reader().has_histories();
        collection.mentions = input.take_passed_over();
        let first_error = collection.errors().next().cloned();
        Snapshot::of_collection(collection, origin).ok_or(match first_error {
            Some(error) => OpenError::Malformed { name, error },
            None => OpenError::Empty { name },
        })
    }
}

fn unavailable(cause: impl Into<io::Error>) -> OpenError {
    OpenError::Unreadable {
        name: text!(mine_title),
        error: cause.into(),
    }
}
