//! Reading a file or the clipboard into a collection or a review, off the UI thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::command::Pixels;
use super::names;
use crate::editor::collection::Collection;
use crate::editor::document::file_name;
use crate::editor::job::{Job, Waker};
use crate::editor::notice::{Notice, Offer};
use crate::editor::scanning::Review;
use crate::editor::snapshot::{Origin, Snapshot};
use crate::open::{Input, OpenError};
use crate::scan::Picture;
use crate::solve::{Interrupted, Monitor};
use crate::words::{counted, grouped};

/// The window keeps a collection in memory, at about 150 bytes to a 9×9.
const MOST_ENTRIES: usize = 5_000_000;

const PASTED: &str = "the pasted text";

pub(in crate::editor) enum Loaded {
    Puzzles(Snapshot),
    Picture(Box<Review>),
}

pub(super) struct Loading {
    /// `None` for the clipboard.
    pub path: Option<PathBuf>,
    progress: Arc<Progress>,
    job: Job<Result<Loaded, OpenError>>,
}

#[derive(Default)]
pub(in crate::editor) struct Progress {
    entries: AtomicUsize,
    /// Stays at zero where the length is unknown.
    percent: AtomicUsize,
}

impl Loading {
    pub fn of_file(path: &Path, wake: &Waker) -> Self {
        let path = names::absolute(path);
        Self::start(Some(path.clone()), wake, move |progress, monitor| {
            load(&path, progress, monitor)
        })
    }

    /// A file manager copies a file as its path, so that is opened.
    pub fn of_pasted(text: String, wake: &Waker) -> Self {
        Self::start(None, wake, move |progress, monitor| {
            if let Some(path) = names::pasted_path(&text) {
                load(&path, progress, monitor)
            } else {
                let length = text.len() as u64;
                let input = Input::from_bytes(text, PASTED);
                gather(input, length, None, progress, monitor).map(Loaded::Puzzles)
            }
        })
    }

    pub fn of_pixels(Pixels { size, bytes }: Pixels, wake: &Waker) -> Self {
        Self::start(None, wake, move |_, _| {
            let picture = Picture::from_rgba(size[0], size[1], bytes);
            let name = "the pasted picture".to_owned();
            let review = Review::of(picture.ok_or(OpenError::Empty { name })?, Origin::Nowhere);
            Ok(Loaded::Picture(Box::new(review)))
        })
    }

    fn start(
        path: Option<PathBuf>,
        wake: &Waker,
        work: impl FnOnce(&Progress, &Monitor) -> Result<Loaded, OpenError> + Send + 'static,
    ) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = Arc::clone(&progress);
        let job = Job::search(wake, Monitor::default(), move |monitor| {
            Ok(work(&shared, monitor))
        });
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
                .map_or("The clipboard".to_owned(), file_name)
        };
        self.job
            .is_slow()
            .then(|| self.progress.notice(&name()).offering(Offer::Cancel))
    }
}

impl Progress {
    pub fn notice(&self, name: &str) -> Notice {
        let detail = match self.entries.load(Ordering::Relaxed) {
            0 => name.to_owned(),
            entries => format!("{name}: {} so far.", counted(entries, "puzzle")),
        };
        let notice = Notice::progress("Opening…", detail);
        notice.at_percent(self.percent.load(Ordering::Relaxed))
    }
}

pub(in crate::editor) fn load(
    path: &Path,
    progress: &Progress,
    monitor: &Monitor,
) -> Result<Loaded, OpenError> {
    let mut input = Input::from_file(path, &file_name(path))?;
    if let Some(picture) = input.take_picture() {
        let review = Review::of(picture?, Origin::Imported(path.to_owned()));
        return Ok(Loaded::Picture(Box::new(review)));
    }
    let length = path.metadata().map_or(0, |file| file.len());
    gather(input, length, Some(path), progress, monitor).map(Loaded::Puzzles)
}

fn gather(
    mut input: Input,
    length: u64,
    path: Option<&Path>,
    progress: &Progress,
    monitor: &Monitor,
) -> Result<Snapshot, OpenError> {
    let name = input.name().to_owned();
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
            let most = grouped(MOST_ENTRIES);
            let cause =
                format!("the window opens at most {most} puzzles. The commands take any number");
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
