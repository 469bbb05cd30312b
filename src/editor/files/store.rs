//! Writing a file, off the UI thread: a save, an export or a printout.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, io};

use super::command::{Clash, Scope};
use crate::atomic_file;
use crate::editor::desk::Desk;
use crate::editor::job::{Job, Waker};
use crate::editor::listing::Listed;
use crate::editor::snapshot::Snapshot;
use crate::export::{self, Format, Loss, Options, Part};
use crate::grid::Game;
use crate::open::Input;
use crate::solve::Monitor;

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

pub(super) enum StoreError {
    Clash(Clash),
    Io(io::Error),
}

/// What a file is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Save,
    Export(Options, Scope),
    Print(Options, Scope),
}

impl Errand {
    pub fn options(self) -> Options {
        match self {
            Self::Save => Options::new(Format::Ron, Part::Board),
            Self::Export(options, _) | Self::Print(options, _) => options,
        }
    }

    /// The entries that go in the file.
    fn listed(self, desk: &Desk) -> Listed {
        match self {
            Self::Save => Listed::All(desk.document.entry_count()),
            Self::Export(_, Scope::Open) | Self::Print(_, Scope::Open) => {
                Listed::Only([desk.document.index()].into())
            }
            Self::Export(..) | Self::Print(..) => desk.list.listed().clone(),
        }
    }
}

pub(super) struct Storing {
    pub path: PathBuf,
    pub errand: Errand,
    pub snapshot: Snapshot,
    /// A save begins when this is dropped.
    pub hold: Option<Sender<()>>,
    percent: Arc<AtomicUsize>,
    job: Job<Result<Loss, StoreError>>,
}

impl Storing {
    pub fn start(path: PathBuf, errand: Errand, overwrite: Overwrite, desk: &Desk) -> Self {
        let contents = (desk.document.snapshot(), errand.listed(desk));
        Self::of(contents, path, errand, overwrite, &desk.wake)
    }

    /// Prints puzzles other than the open ones.
    pub fn of_booklet(snapshot: Snapshot, options: Options, desk: &Desk) -> Self {
        let path = desk
            .printouts
            .join(format!("Booklet {}.pdf", snapshot.open.current.title()));
        let (listed, errand) = (
            Listed::All(snapshot.collection.len()),
            Errand::Print(options, Scope::Listed),
        );
        Self::of(
            (snapshot, listed),
            path,
            errand,
            Overwrite::Anything,
            &desk.wake,
        )
    }

    fn of(
        (snapshot, listed): (Snapshot, Listed),
        path: PathBuf,
        errand: Errand,
        overwrite: Overwrite,
        wake: &Waker,
    ) -> Self {
        let percent = Arc::new(AtomicUsize::new(0));
        let (target, source, shared) = (path.clone(), snapshot.clone(), Arc::clone(&percent));
        let (hold, release) = mpsc::channel();
        let job = Job::search(wake, Monitor::default(), move |monitor| {
            if let Some(clash) = clash(&target, &source, overwrite) {
                return Ok(Err(StoreError::Clash(clash)));
            }
            let _ = release.recv_timeout(LONGEST_WAIT);
            let rows = (0..listed.count())
                .inspect(|row| shared.store(100 * (row + 1) / listed.count(), Ordering::Relaxed));
            let puzzles = rows.filter_map(|row| source.current(listed.get(row)?).ok());
            Ok(write(&target, errand, puzzles, monitor).map_err(StoreError::Io))
        });
        Self {
            path,
            errand,
            snapshot,
            hold: (errand == Errand::Save).then_some(hold),
            percent,
            job,
        }
    }

    pub fn poll(&self) -> Option<Result<Loss, StoreError>> {
        let interrupted = |_| Err(StoreError::Io(io::ErrorKind::Interrupted.into()));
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
    errand: Errand,
    puzzles: impl Iterator<Item = Game>,
    monitor: &Monitor,
) -> io::Result<Loss> {
    let folder = path.parent().unwrap_or(path);
    atomic_file::remove_old_drafts(folder);
    if let Errand::Print(..) = errand {
        fs::create_dir_all(folder)?;
        atomic_file::remove_old(folder, |_| true);
    }
    atomic_file::write_with(path, |out| {
        export::write(puzzles, errand.options(), out, monitor)
    })
}
