//! Writing a file, off the UI thread: a save, an export or a printout.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, io};

use crate::atomic_file;
use crate::editor::command::ExportScope;
use crate::editor::document::Snapshot;
use crate::editor::list::Listed;
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::session::Session;
use crate::editor::view::Clash;
use crate::export::{self, Format, Loss, Options, Part};
use crate::grid::Game;
use crate::open::Input;
use crate::solve::Monitor;
use crate::text::{Text, text};

/// A recovery folder that hangs must not keep a save from happening.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What a write may write over.
#[derive(Clone, Copy)]
pub(super) enum Overwrite {
    Nothing,
    /// The file as this window last saw it.
    Unchanged,
    Anything,
}

pub(super) enum WriteError {
    Clash(Clash),
    Io(io::Error),
}

/// What a file is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WriteKind {
    Save,
    Export(Options, ExportScope),
    Print(Options, ExportScope),
}

impl WriteKind {
    pub fn options(self) -> Options {
        match self {
            Self::Save => Options::new(Format::Ron, Part::Board),
            Self::Export(options, _) | Self::Print(options, _) => options,
        }
    }

    /// The entries that go in the file.
    fn listed(self, session: &Session) -> Listed {
        match self {
            Self::Save => Listed::All(session.document.entry_count()),
            Self::Export(_, ExportScope::Open) | Self::Print(_, ExportScope::Open) => {
                Listed::Only([session.document.index()].into())
            }
            Self::Export(..) | Self::Print(..) => session.list.listed().clone(),
        }
    }
}

pub(super) struct WriteJob {
    pub path: PathBuf,
    pub kind: WriteKind,
    pub snapshot: Snapshot,
    /// A save begins when this is dropped.
    pub hold: Option<Sender<()>>,
    percent: Arc<AtomicUsize>,
    job: Job<Result<Loss, WriteError>>,
}

impl WriteJob {
    pub fn start(path: PathBuf, kind: WriteKind, overwrite: Overwrite, session: &Session) -> Self {
        let contents = (session.document.snapshot(), kind.listed(session));
        Self::of(contents, path, kind, overwrite, &session.runtime)
    }

    /// Prints puzzles other than the open ones.
    pub fn of_booklet(snapshot: Snapshot, options: Options, session: &Session) -> Self {
        let title = Text::verbatim(snapshot.open.current.title());
        let stem = text!(file_stem_of_booklet, title);
        let path = session.printouts.join(format!("{stem}.pdf"));
        let (listed, kind) = (
            Listed::All(snapshot.collection.len()),
            WriteKind::Print(options, ExportScope::Listed),
        );
        Self::of(
            (snapshot, listed),
            path,
            kind,
            Overwrite::Anything,
            &session.runtime,
        )
    }

    fn of(
        (snapshot, listed): (Snapshot, Listed),
        path: PathBuf,
        kind: WriteKind,
        overwrite: Overwrite,
        runtime: &SharedRuntime,
    ) -> Self {
        let percent = Arc::new(AtomicUsize::new(0));
        let (target, source, shared) = (path.clone(), snapshot.clone(), Arc::clone(&percent));
        let (hold, release) = mpsc::channel();
        let job = Job::start(runtime, move |monitor| {
            if let Some(clash) = clash(&target, &source, overwrite) {
                return Ok(Err(WriteError::Clash(clash)));
            }
            let _ = release.recv_timeout(LONGEST_WAIT);
            let rows = (0..listed.count())
                .inspect(|row| shared.store(100 * (row + 1) / listed.count(), Ordering::Relaxed));
            let puzzles = rows.filter_map(|row| source.current(listed.get(row)?).ok());
            Ok(write(&target, kind, puzzles, monitor).map_err(WriteError::Io))
        });
        Self {
            path,
            kind,
            snapshot,
            hold: (kind == WriteKind::Save).then_some(hold),
            percent,
            job,
        }
    }

    pub fn poll(&self) -> Option<Result<Loss, WriteError>> {
        let interrupted = |_| Err(WriteError::Io(io::ErrorKind::Interrupted.into()));
        Some(self.job.poll()?.unwrap_or_else(interrupted))
    }

    pub fn percent(&self) -> usize {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn is_slow(&self) -> bool {
        self.job.is_slow()
    }
}

fn clash(path: &Path, snapshot: &Snapshot, overwrite: Overwrite) -> Option<Clash> {
    let is_unchanged = || {
        Input::from_file(path, "").is_ok_and(|mut input| {
            let stored = input
                .by_ref()
                .map(|entry| entry.ok().map(|entry| entry.game));
            stored.eq(snapshot.all_saved().map(Some)) && input.reader().is_native()
        })
    };
    match overwrite {
        Overwrite::Nothing if path.is_file() => Some(Clash::Exists),
        Overwrite::Unchanged if path.is_file() && !is_unchanged() => Some(Clash::ChangedElsewhere),
        _ => None,
    }
}

fn write(
    path: &Path,
    kind: WriteKind,
    puzzles: impl Iterator<Item = Game>,
    monitor: &Monitor,
) -> io::Result<Loss> {
    let folder = path.parent().unwrap_or(path);
    atomic_file::remove_old_drafts(folder);
    if let WriteKind::Print(..) = kind {
        fs::create_dir_all(folder)?;
        atomic_file::remove_old(folder, |_| true);
    }
    atomic_file::write_with(path, |out| {
        export::write(puzzles, kind.options(), out, monitor)
    })
}
