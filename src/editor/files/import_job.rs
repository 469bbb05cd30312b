//! Importing an export of My puzzles, off the window's thread.

use std::fs::File;
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::editor::document::file_name;
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::storage::{Imported, Record};
use crate::editor::view::{Notice, Offer, Tone};
use crate::text::{Text, text};

/// The file is held in memory.
const MOST_MEBIBYTES: u64 = 2048;

pub(super) struct ImportJob {
    path: PathBuf,
    percent: Arc<AtomicUsize>,
    /// With the later work on the open puzzle, if that came in.
    job: Job<(Result<Imported, Text>, Option<Record>)>,
}

impl ImportJob {
    pub fn start(path: PathBuf, session: &mut Session) -> Self {
        let percent = Arc::new(AtomicUsize::new(0));
        let (source, shared, access) = (path.clone(), Arc::clone(&percent), session.store.access());
        let open = session.document.open_copy().link.clone();
        let job = Job::start(&session.runtime, move |monitor| {
            let on_progress = |percent| {
                shared.store(percent, Ordering::Relaxed);
                Ok(monitor.check_stopped()?)
            };
            let (database, bytes) = (
                access.wait(),
                read(&source).map_err(|error| Text::from(&error)),
            );
            let result = bytes.and_then(|bytes| {
                database.import(&encoding_rs::UTF_8.decode(&bytes).0, on_progress)
            });
            let is_replaced = |id: &_| result.iter().any(|imported| imported.replaced.contains(id));
            let later = open
                .id()
                .filter(is_replaced)
                .and_then(|id| database.record(id).ok());
            Ok((result, later))
        });
        Self { path, percent, job }
    }

    pub fn progress(&self) -> Option<Notice> {
        let notice =
            Notice::progress(text!(file_importing), file_name(&self.path)).offering(Offer::Cancel);
        self.job
            .is_slow()
            .then(|| notice.at_percent(self.percent.load(Ordering::Relaxed)))
    }

    /// How it went, once it has ended, and any later work on the open puzzle.
    pub fn poll(&self) -> Option<(Notice, Option<Record>)> {
        let (result, later) = self
            .job
            .poll()?
            .unwrap_or_else(|_| (Err(text!(file_interrupted)), None));
        Some((self.notice(result), later))
    }

    fn notice(&self, result: Result<Imported, Text>) -> Notice {
        let name = file_name(&self.path);
        match result {
            Ok(Imported {
                added,
                known,
                unreadable,
                fault,
                ..
            }) => {
                let tone = if fault.is_some() {
                    Tone::Warning
                } else {
                    Tone::Success
                };
                let notice = Notice::new(tone, text!(file_imported, count = added), Text::EMPTY)
                    .adding_if(known > 0, text!(file_import_known, count = known))
                    .adding_if(
                        unreadable > 0,
                        text!(file_import_unreadable, count = unreadable),
                    );
                let fault = fault.map(|cause| text!(file_import_fault, name, cause));
                notice
                    .adding(fault.unwrap_or_default())
                    .offering(Offer::MyPuzzles)
            }
            Err(cause) => Notice::new(
                Tone::Error,
                text!(file_not_imported),
                text!(file_import_fault, name, cause),
            ),
        }
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (file, most, mut bytes) = (File::open(path)?, MOST_MEBIBYTES << 20, Vec::new());
    // A device or a pipe does not tell its length.
    if file.metadata()?.len() > most || file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(text!(
            file_import_too_long,
            mebibytes = MOST_MEBIBYTES
        )));
    }
    Ok(bytes)
}
