//! Importing an export of My puzzles, off the UI thread.

use std::fs::File;
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::editor::document::file_name;
use crate::editor::runtime::Job;
use crate::editor::session::Session;
use crate::editor::storage::Imported;
use crate::editor::view::{Notice, Offer, Tone};
use crate::text::{Text, text};

/// The file is held in memory.
const MOST_MEBIBYTES: u64 = 2048;

pub(super) struct ImportJob {
    path: PathBuf,
    percent: Arc<AtomicUsize>,
    job: Job<Result<Imported, Text>>,
}

impl ImportJob {
    pub fn start(path: PathBuf, session: &mut Session) -> Self {
        let percent = Arc::new(AtomicUsize::new(0));
        let (source, shared, access) = (path.clone(), Arc::clone(&percent), session.store.access());
        let job = Job::start(&session.runtime, move |monitor| {
            let on_progress = |percent| {
                shared.store(percent, Ordering::Relaxed);
                Ok(monitor.check_stopped()?)
            };
            let bytes = read(&source).map_err(|error| Text::from(&error));
            Ok(bytes.and_then(|bytes| {
                access
                    .wait()
                    .import(&encoding_rs::UTF_8.decode(&bytes).0, on_progress)
            }))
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

    /// How it went, once it has ended.
    pub fn poll(&self) -> Option<Notice> {
        let name = file_name(&self.path);
        Some(
            match self
                .job
                .poll()?
                .unwrap_or_else(|_| Err(text!(file_interrupted)))
            {
                Ok(Imported {
                    added,
                    known,
                    unreadable,
                    fault,
                }) => {
                    let tone = if fault.is_some() {
                        Tone::Warning
                    } else {
                        Tone::Success
                    };
                    let notice =
                        Notice::new(tone, text!(file_imported, count = added), Text::EMPTY)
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
            },
        )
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
