//! Hands a PDF to the system's viewer.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use eframe::egui::Context;

/// Opens a file, and may not return until its viewer closes. Tests bring their own.
pub(super) type OpenFile = fn(&Path) -> io::Result<()>;

pub(super) const SYSTEM: OpenFile = |path| open::that(path);

pub(super) struct Viewer {
    open: OpenFile,
    report: Sender<PathBuf>,
    failures: Receiver<PathBuf>,
}

impl Viewer {
    pub fn new(open: OpenFile) -> Self {
        let (report, failures) = mpsc::channel();
        Self {
            open,
            report,
            failures,
        }
    }

    pub fn show(&self, path: PathBuf, ctx: &Context) {
        let (open, report, ctx, file) = (self.open, self.report.clone(), ctx.clone(), path.clone());
        let thread = std::thread::Builder::new().spawn(move || {
            if open(&file).is_err() && report.send(file).is_ok() {
                ctx.request_repaint();
            }
        });
        if thread.is_err() {
            // The receiver is ours, so this cannot fail.
            let _ = self.report.send(path);
        }
    }

    /// A file that nothing would open.
    pub fn take_failure(&self) -> Option<PathBuf> {
        self.failures.try_recv().ok()
    }
}
