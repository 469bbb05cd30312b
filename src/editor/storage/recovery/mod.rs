//! A copy of unsaved work, kept on disk so that a crash costs none of it.

mod record;

mod slot;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub(crate) use self::record::UnsavedWork;
#[cfg(any(test, fuzzing))]
pub(crate) use self::record::assert_work_survives;
use self::record::{Recovered, Unreadable};
use self::slot::Slot;
use super::writer::Writer;
use crate::editor::document::Snapshot;
use crate::editor::runtime::SharedRuntime;
use crate::editor::view::{Notice, Notices, Problem, Tone};
use crate::grid::Game;
use crate::text::text;

/// What earlier windows left behind.
#[derive(Default)]
pub(crate) struct Leftovers {
    /// The work that this window takes over.
    pub work: Option<Snapshot>,
    /// Its puzzles as a save was writing them, if the window ended during one.
    pub saving: Vec<Game>,
    /// More work waits for a window of its own.
    pub has_more: bool,
    /// Where a copy that could not be read is now.
    pub damaged: Option<PathBuf>,
}

impl Leftovers {
    /// Says what was found, if anything was.
    pub fn announce(&self, notices: &mut Notices) {
        if let Some(path) = self.damaged.as_deref() {
            let notice = Notice::new(
                Tone::Warning,
                text!(file_not_recovered),
                text!(file_damaged_copy, path),
            );
            notices.warn(Problem::NotRecovered, notice);
        } else if self.work.is_some() {
            notices.tell(Notice::new(
                Tone::Success,
                text!(file_recovered),
                text!(file_recovered_detail),
            ));
        }
    }
}

pub(crate) struct Recovery {
    writer: Writer<(Option<UnsavedWork>, Option<Sender<()>>)>,
    kept: Option<UnsavedWork>,
}

impl Recovery {
    /// Takes over the latest abandoned work. A window that is to open a `file` takes only its work.
    pub fn start(folder: &Path, file: Option<&Path>, runtime: &SharedRuntime) -> (Self, Leftovers) {
        let mut leftovers = Leftovers::default();
        let mut own_slot = None;
        Slot::tidy(folder);
        for slot in Slot::abandoned(folder) {
            let is_wanted = |work: &Snapshot| file.is_none() || work.origin.path() == file;
            match slot.read().map(|bytes| record::read(&bytes)) {
                Ok(Ok(Recovered { work, saving })) if own_slot.is_none() && is_wanted(&work) => {
                    (own_slot, leftovers.work, leftovers.saving) = (Some(slot), Some(work), saving);
                }
                Ok(Ok(_)) => leftovers.has_more = true,
                Ok(Err(Unreadable::Damaged)) => leftovers.damaged = slot.set_aside().ok(),
                Ok(Err(Unreadable::Newer)) | Err(_) => {}
            }
        }
        let folder = folder.to_owned();
        let writer = Writer::spawn(runtime, move |states: Vec<(Option<UnsavedWork>, _)>| {
            let latest = states.last().and_then(|(work, _hold)| work.as_ref());
            store(latest, &mut own_slot, &folder)
        });
        let kept = leftovers.work.clone().map(UnsavedWork::from);
        (Self { writer, kept }, leftovers)
    }

    /// Keeps `work` in place of what was kept before. With `None`, there is nothing to lose.
    ///
    /// The `hold` on a save is let go once the copy is written, so the file is never ahead of it.
    pub fn keep(&mut self, work: Option<UnsavedWork>, hold: Option<Sender<()>>) {
        if self.kept != work {
            self.kept.clone_from(&work);
            self.writer.send((work, hold));
        }
    }

    pub fn take_error(&self) -> Option<io::Error> {
        self.writer.take_error()
    }
}

fn store(work: Option<&UnsavedWork>, slot: &mut Option<Slot>, folder: &Path) -> io::Result<()> {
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
