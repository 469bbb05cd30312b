//! Reading a file or the clipboard into a collection or a review, off the UI thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::names;
use super::picture::ScannedPicture;
use crate::editor::command::Pixels;
use crate::editor::document::{Collection, Origin, Snapshot, file_name};
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::view::{Notice, Offer};
use crate::open::{Input, OpenError};
use crate::scan::Picture;
use crate::solve::{Interrupted, Monitor};
use crate::text::{Text, text};

/// The window keeps a collection in memory, at about 150 bytes to a 9×9.
const MOST_ENTRIES: usize = 5_000_000;

pub(super) enum Loaded {
    Puzzles(Snapshot),
    Picture(Box<ScannedPicture>),
}

pub(super) struct LoadJob {
    /// `None` for the clipboard.
    pub path: Option<PathBuf>,
    progress: Arc<LoadProgress>,
    job: Job<Result<Loaded, OpenError>>,
}

#[derive(Default)]
pub(super) struct LoadProgress {
    entries: AtomicUsize,
    /// Stays at zero where the length is unknown.
    percent: AtomicUsize,
}

impl LoadJob {
    pub fn of_file(path: &Path, runtime: &SharedRuntime) -> Self {
        let path = names::absolute(path);
        Self::start(Some(path.clone()), runtime, move |progress, monitor| {
            load(&path, progress, monitor)
        })
    }

    /// A file manager copies a file as its path, so that is opened.
    pub fn of_pasted(text: String, runtime: &SharedRuntime) -> Self {
        Self::start(None, runtime, move |progress, monitor| {
            if let Some(path) = names::pasted_path(&text) {
                load(&path, progress, monitor)
            } else {
                let length = text.len() as u64;
                let input = Input::from_bytes(text, text!(file_pasted_text));
                gather(input, length, None, progress, monitor).map(Loaded::Puzzles)
            }
        })
    }

    pub fn of_pixels(Pixels { size, bytes }: Pixels, runtime: &SharedRuntime) -> Self {
        Self::start(None, runtime, move |_, _| {
            let picture = Picture::from_rgba(size[0], size[1], bytes);
            let name = text!(file_pasted_picture);
            let scanned =
                ScannedPicture::of(picture.ok_or(OpenError::Empty { name })?, Origin::Nowhere);
            Ok(Loaded::Picture(Box::new(scanned)))
        })
    }

    fn start(
        path: Option<PathBuf>,
        runtime: &SharedRuntime,
        work: impl FnOnce(&LoadProgress, &Monitor) -> Result<Loaded, OpenError> + Send + 'static,
    ) -> Self {
        let progress = Arc::new(LoadProgress::default());
        let shared = Arc::clone(&progress);
        let job = Job::start(runtime, move |monitor| Ok(work(&shared, monitor)));
        Self {
            path,
            progress,
            job,
        }
    }

    pub fn poll(&self) -> Option<Result<Result<Loaded, OpenError>, Interrupted>> {
        self.job.poll()
    }

    pub fn progress(&self) -> Option<Notice> {
        let name = || {
            self.path
                .as_deref()
                .map_or_else(|| text!(file_clipboard), file_name)
        };
        self.job
            .is_slow()
            .then(|| self.progress.notice(name()).offering(Offer::Cancel))
    }
}

impl LoadProgress {
    pub fn notice(&self, name: Text) -> Notice {
        let detail = match self.entries.load(Ordering::Relaxed) {
            0 => name,
            count => text!(file_opening_detail, name, count),
        };
        let notice = Notice::progress(text!(file_opening), detail);
        notice.at_percent(self.percent.load(Ordering::Relaxed))
    }
}

pub(super) fn load(
    path: &Path,
    progress: &LoadProgress,
    monitor: &Monitor,
) -> Result<Loaded, OpenError> {
    let mut input = Input::from_file(path, &file_name(path).to_string())?;
    if let Some(picture) = input.take_picture() {
        let scanned = ScannedPicture::of(picture?, Origin::Imported(path.to_owned()));
        return Ok(Loaded::Picture(Box::new(scanned)));
    }
    let length = path.metadata().map_or(0, |file| file.len());
    gather(input, length, Some(path), progress, monitor).map(Loaded::Puzzles)
}

fn gather(
    mut input: Input,
    length: u64,
    path: Option<&Path>,
    progress: &LoadProgress,
    monitor: &Monitor,
) -> Result<Snapshot, OpenError> {
    let name = input.name().clone();
    let refusal = |error| OpenError::Unreadable {
        name: name.clone(),
        error,
    };
    let mut collection = Collection::default();
    while let Some(entry) = input.next() {
        if monitor.is_stopped() {
            return Err(refusal(std::io::ErrorKind::Interrupted.into()));
        }
        if collection.len() == MOST_ENTRIES {
            let cause = text!(file_too_many, count = MOST_ENTRIES);
            return Err(refusal(std::io::Error::other(cause)));
        }
        collection.push_entry(match entry {
            Ok(entry) => Ok(entry),
            Err(OpenError::Malformed { error, .. }) => Err(error),
            Err(error) => return Err(error),
        });
        let percent = (100 * input.reader().bytes_read()).checked_div(length);
        progress.percent.store(
            percent.unwrap_or_default().min(99) as usize,
            Ordering::Relaxed,
        );
        progress.entries.store(collection.len(), Ordering::Relaxed);
    }
    let origin = match path {
        Some(path) if input.reader().is_native() => Origin::File(path.to_owned()),
        Some(path) => Origin::Imported(path.to_owned()),
        None => Origin::Nowhere,
    };
    let first_error = collection.errors().next().cloned();
    Snapshot::of_collection(collection, origin).ok_or(match first_error {
        Some(error) => OpenError::Malformed { name, error },
        None => OpenError::Empty { name },
    })
}
