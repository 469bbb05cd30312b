//! The system's file dialogs, waited for off the UI thread.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::editor::{FileRequest, Purpose, Reply};

/// Nobody cancels this fast, so a dialog that ends sooner never appeared.
const FASTEST_CANCEL: Duration = Duration::from_millis(200);

/// Shows a dialog, and returns where its end will be reported. Tests bring their own.
pub(super) type ShowDialog =
    Box<dyn FnMut(&FileRequest, &Context, &eframe::Frame) -> Receiver<Reply>>;

/// rfd reports a missing dialog exactly as it does Cancel, and tells them apart only in its log.
struct FailureWatch(AtomicBool);

static FAILURE_WATCH: FailureWatch = FailureWatch(AtomicBool::new(false));

impl log::Log for FailureWatch {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // A portal's error alone is harmless: rfd then tries zenity, its last resort.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub(super) fn system() -> ShowDialog {
    if log::set_logger(&FAILURE_WATCH).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    Box::new(show)
}

fn show(request: &FileRequest, ctx: &Context, parent: &eframe::Frame) -> Receiver<Reply> {
    let mut dialog = rfd::AsyncFileDialog::new().set_parent(parent);
    // A folder that has gone makes zenity fail to start.
    if let Some(folder) = request.folder.as_ref().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    match request.purpose {
        Purpose::Open => await_reply(dialog.set_title("Open a puzzle").pick_file(), ctx),
        Purpose::Save => {
            let dialog = dialog
                .set_title("Save the puzzle")
                .set_file_name(&request.name);
            await_reply(
                dialog.add_filter("Ninefold puzzles", &["ron"]).save_file(),
                ctx,
            )
        }
    }
}

fn await_reply(
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    ctx: &Context,
) -> Receiver<Reply> {
    let (sender, receiver) = mpsc::channel();
    let ctx = ctx.clone();
    FAILURE_WATCH.0.store(false, Ordering::Relaxed);
    // If no thread can start, the sender is dropped, which reads as having no dialog.
    let _ = std::thread::Builder::new().spawn(move || {
        let started = Instant::now();
        let path = pollster::block_on(dialog).map(PathBuf::from);
        let has_failed = FAILURE_WATCH.0.load(Ordering::Relaxed);
        let reply = match path {
            Some(path) => Reply::Chosen(path),
            None if has_failed || started.elapsed() < FASTEST_CANCEL => Reply::NoDialog,
            None => Reply::Cancel,
        };
        if sender.send(reply).is_ok() {
            ctx.request_repaint();
        }
    });
    receiver
}
