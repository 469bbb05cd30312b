//! Opening something off the window's thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::Datelike as _;

use super::load_progress::LoadProgress;
use super::loading::{Loaded, Loader};
use super::scanning::Read;
use super::{matching, names};
use crate::editor::command::{Pixels, PuzzleId};
use crate::editor::document::{Origin, Snapshot, file_name};
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer};
use crate::grid::Game;
use crate::logic::Level;
use crate::open::{OpenError, Scannable};
use crate::scan::Picture;
use crate::solve::Interrupted;
use crate::text::text;

pub(super) enum Source {
    File(PathBuf),
    /// The file that was open last.
    LastFile(PathBuf),
    Clipboard,
    MyPuzzles,
}

pub(super) struct LoadJob {
    pub source: Source,
    progress: Arc<LoadProgress>,
    job: Job<Result<Loaded, OpenError>>,
}

impl LoadJob {
    pub fn of_file(path: &Path, session: &mut Session) -> Self {
        let path = names::absolute(path);
        Self::start(Source::File(path.clone()), session, move |loader| {
            loader.file(&path, None)
        })
    }

    pub fn of_last_file(path: PathBuf, place: usize, session: &mut Session) -> Self {
        Self::start(Source::LastFile(path.clone()), session, move |loader| {
            loader.file(&path, Some(place))
        })
    }

    pub fn of_picture(path: PathBuf, session: &mut Session) -> Self {
        Self::start(
            Source::File(path.clone()),
            session,
            move |loader| match loader.read(&path)? {
                Read::Picture(picture) => Ok(Loaded::Picture(picture)),
                Read::Puzzles(_) => loader.file(&path, None),
            },
        )
    }

    /// A file manager copies a file as its path, so that is opened.
    pub fn of_pasted(text: String, session: &mut Session) -> Self {
        Self::start(
            Source::Clipboard,
            session,
            move |loader| match names::pasted_path(&text) {
                Some(path) => loader.file(&path, None),
                None => Ok(Loaded::Puzzles(Box::new(loader.text(text)?))),
            },
        )
    }

    pub fn of_pixels(Pixels { size, bytes }: Pixels, session: &mut Session) -> Self {
        Self::start(Source::Clipboard, session, move |loader| {
            let name = text!(file_pasted_picture);
            let Some(picture) = Picture::from_rgba(size[0], size[1], bytes) else {
                return Err(OpenError::Empty { name });
            };
            Ok(loader
                .scan(Scannable::Picture(picture), Origin::Nowhere, name)?
                .into())
        })
    }

    /// Opens the reading that was picked of an ambiguous text, with any work that is kept on it.
    pub fn of_reading(game: Game, path: Option<PathBuf>, session: &mut Session) -> Self {
        let source = path.clone().map_or(Source::Clipboard, Source::File);
        Self::start(source, session, move |loader| {
            let mut whole =
                Snapshot::unedited(game, path.clone().map_or(Origin::Nowhere, Origin::Imported));
            if let Some(path) = path {
                matching::attach(&mut whole, loader.work_on(&path));
            }
            Ok(Loaded::Puzzles(Box::new(whole)))
        })
    }

    pub fn of_kept(id: PuzzleId, session: &mut Session) -> Self {
        Self::start(Source::MyPuzzles, session, move |loader| loader.kept(id))
    }

    pub fn of_today(level: Level, session: &mut Session) -> Self {
        let clock = Arc::clone(&session.runtime);
        Self::start(Source::MyPuzzles, session, move |loader| {
            let today = clock.local_time();
            let seed = today.year().unsigned_abs() * 10_000 + today.month() * 100 + today.day();
            loader.daily(level, seed.into())
        })
    }

    fn start(
        source: Source,
        session: &mut Session,
        work: impl FnOnce(&Loader) -> Result<Loaded, OpenError> + Send + 'static,
    ) -> Self {
        let (progress, job) = Loader::start(session, work);
        Self {
            source,
            progress,
            job,
        }
    }

    pub fn poll(&self) -> Option<Result<Result<Loaded, OpenError>, Interrupted>> {
        self.job.poll()
    }

    pub fn progress(&self) -> Option<Notice> {
        let name = || match &self.source {
            Source::File(path) | Source::LastFile(path) => file_name(path),
            Source::Clipboard => text!(file_clipboard),
            Source::MyPuzzles => text!(mine_title),
        };
        self.job
            .is_slow()
            .then(|| self.progress.notice(name()).offering(Offer::Cancel))
    }
}
