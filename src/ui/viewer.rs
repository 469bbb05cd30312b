//! Hands a PDF to the system's viewer.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::editor::SharedRuntime;

/// Opens a file, and may not return until its viewer closes. Tests bring their own.
pub(super) type OpenFile = fn(&Path) -> io::Result<()>;

pub(super) const SYSTEM: OpenFile = |path| open::that(path);

pub(super) struct Viewer {
    open: OpenFile,
    report: Sender<PathBuf>,
    failures: Receiver<PathBuf>,
    runtime: SharedRuntime,
}

impl Viewer {
    pub fn new(open: OpenFile, runtime: SharedRuntime) -> Self {
        let (report, failures) = mpsc::channel();
        Self {
            open,
            report,
            failures,
            runtime,
        }
    }

    pub fn show(&self, path: PathBuf) {
        let (open, report, runtime) = (self.open, self.report.clone(), Arc::clone(&self.runtime));
        self.runtime.spawn(Box::new(move || {
            if open(&path).is_err() && report.send(path.clone()).is_ok() {
                runtime.wake();
            }
            None
        }));
    }

    /// A file that nothing would open.
    pub fn take_failure(&self) -> Option<PathBuf> {
        self.failures.try_recv().ok()
    }
}
