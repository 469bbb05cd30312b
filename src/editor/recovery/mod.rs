//! A copy of unsaved work, kept on disk so that a crash costs none of it.

mod record;
mod rejoin;
mod slot;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub(super) use self::record::Work;
#[cfg(any(test, fuzzing))]
pub(crate) use self::record::assert_work_survives;
use self::record::{Recovered, Unreadable};
pub(super) use self::rejoin::Rejoining;
use self::slot::Slot;
use super::job::Waker;
use super::snapshot::Snapshot;
use super::writer::Writer;
use crate::grid::Game;

/// What earlier windows left behind.
#[derive(Default)]
pub(super) struct Remains {
    /// The work that this window takes over.
    pub work: Option<Snapshot>,
    /// Its puzzles as a save was writing them, if the window ended during one.
    pub saving: Vec<Game>,
    /// More work waits for a window of its own.
    pub has_more: bool,
    /// Where a copy that could not be read is now.
    pub damaged: Option<PathBuf>,
}

pub(super) struct Recovery {
    writer: Writer<(Option<Work>, Option<Sender<()>>)>,
    kept: Option<Work>,
}

impl Recovery {
    /// Takes over the latest abandoned work. A window that is to open a `file` takes only its work.
    pub fn start(folder: &Path, file: Option<&Path>, wake: &Waker) -> (Self, Remains) {
        let mut remains = Remains::default();
        let mut own_slot = None;
        Slot::tidy(folder);
        for slot in Slot::abandoned(folder) {
            let is_wanted = |work: &Snapshot| file.is_none() || work.origin.path() == file;
            match slot.read().map(|bytes| record::read(&bytes)) {
                Ok(Ok(Recovered { work, saving })) if own_slot.is_none() && is_wanted(&work) => {
                    (own_slot, remains.work, remains.saving) = (Some(slot), Some(work), saving);
                }
                Ok(Ok(_)) => remains.has_more = true,
                Ok(Err(Unreadable::Damaged)) => remains.damaged = slot.set_aside().ok(),
                Ok(Err(Unreadable::Newer)) | Err(_) => {}
            }
        }
        let folder = folder.to_owned();
        let writer = Writer::spawn(wake, move |states: Vec<(Option<Work>, _)>| {
            let latest = states.last().and_then(|(work, _hold)| work.as_ref());
            store(latest, &mut own_slot, &folder)
        });
        let kept = remains.work.clone().map(Work::from);
        (Self { writer, kept }, remains)
    }

    /// Keeps `work` in place of what was kept before. With `None`, there is nothing to lose.
    ///
    /// The `hold` on a save is let go once the copy is written, so the file is never ahead of it.
    pub fn keep(&mut self, work: Option<Work>, hold: Option<Sender<()>>) {
        if self.kept != work {
            self.kept.clone_from(&work);
            self.writer.send((work, hold));
        }
    }

    pub fn take_error(&self) -> Option<io::Error> {
        self.writer.take_error()
    }
}

fn store(work: Option<&Work>, slot: &mut Option<Slot>, folder: &Path) -> io::Result<()> {
    match (work, slot.take()) {
        (None, None) => {}
        (None, Some(old)) => old.remove(),
        (Some(work), old) => {
            let own = old.map_or_else(|| Slot::create(folder), Ok)?;
            slot.insert(own).write(&record::write(work)?)?;
        }
    }
    Ok(())
}
