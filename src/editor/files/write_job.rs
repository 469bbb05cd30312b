//! Writing a file, off the window's thread: a save, an export or a printout.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use super::names;
use super::output::Output;
use crate::atomic_file;
use crate::editor::document::Snapshot;
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::view::Clash;
use crate::export::Loss;
use crate::open::Input;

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
    Export,
    Print,
}

pub(super) struct WriteJob {
    pub path: PathBuf,
    pub kind: WriteKind,
    /// The open document as it was at the start.
    pub snapshot: Snapshot,
    /// It is read from a store that lacks the latest work.
    pub is_behind: bool,
    percent: Arc<AtomicUsize>,
    job: Job<Result<Loss, WriteError>>,
}

impl WriteJob {
    pub fn start(
        path: PathBuf,
        kind: WriteKind,
        output: Output,
        overwrite: Overwrite,
        session: &mut Session,
    ) -> Self {
        let (snapshot, percent) = (session.document.snapshot(), Arc::new(AtomicUsize::new(0)));
        let (target, open, shared) = (path.clone(), snapshot.clone(), Arc::clone(&percent));
        let is_behind = output.is_from_store() && session.store.is_failing();
        let access = session.store.access();
        let job = Job::start(&session.runtime, move |monitor| {
            if let Some(clash) = clash(&target, &open, overwrite) {
                return Ok(Err(WriteError::Clash(clash)));
            }
            // So a file is never ahead of the store, and after a crash the work still fits it.
            let database = access.wait();
            let on_progress = |percent| shared.store(percent, Ordering::Relaxed);
            let fill = |out: &mut dyn io::Write| output.write(out, &database, monitor, on_progress);
            let written =
                prepare_folder(&target, kind).and_then(|()| atomic_file::write_with(&target, fill));
            Ok(written.map_err(WriteError::Io))
        });
        Self {
            path,
            kind,
            snapshot,
            is_behind,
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

fn prepare_folder(path: &Path, kind: WriteKind) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    atomic_file::remove_old_drafts(folder);
    if kind == WriteKind::Print {
        fs::create_dir_all(folder)?;
        atomic_file::remove_old(folder, names::is_printout);
    }
    Ok(())
}
