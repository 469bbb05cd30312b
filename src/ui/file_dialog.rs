//! The system's file dialogs, waited for off the window's thread.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::editor::{FileRequest, Reply};

/// Nobody cancels this fast, so a dialog that ends sooner never appeared.
const FASTEST_CANCEL: Duration = Duration::from_millis(200);

/// Shows a dialog, and returns where its end will be reported. Tests bring their own.
pub(super) type ShowDialog =
    Box<dyn FnMut(&FileRequest, &Context, &eframe::Frame) -> Receiver<Reply>>;

/// The dialogs that are open. Once shown, one cannot be closed from here, only left behind.
pub(super) struct Dialogs {
    show: ShowDialog,
    latest: Option<Receiver<Reply>>,
    left_behind: Vec<Receiver<Reply>>,
}

impl Dialogs {
    pub fn new(show: ShowDialog) -> Self {
        Self {
            show,
            latest: None,
            left_behind: Vec::new(),
        }
    }

    pub fn open(&mut self, request: &FileRequest, ctx: &Context, parent: &eframe::Frame) {
        let dialog = (self.show)(request, ctx, parent);
        self.left_behind.extend(self.latest.replace(dialog));
    }

    /// How a dialog has ended, if one has.
    pub fn poll(&mut self) -> Option<Reply> {
        if let Some(reply) = self.latest.as_ref().and_then(ending) {
            self.latest = None;
            return Some(reply);
        }
        let mut endings = self.left_behind.iter().map(ending).enumerate();
        let (index, reply) = endings.find_map(|(index, reply)| Some((index, reply?)))?;
        self.left_behind.remove(index);
        // A file that was chosen for opening must never become the target of a later save.
        matches!(reply, Reply::Chosen(_)).then_some(Reply::ChosenTooLate)
    }
}

fn ending(dialog: &Receiver<Reply>) -> Option<Reply> {
    match dialog.try_recv() {
        Ok(reply) => Some(reply),
        Err(TryRecvError::Empty) => None,
        Err(TryRecvError::Disconnected) => Some(Reply::NoDialog),
    }
}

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
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_parent(parent)
        .set_title(request.purpose.title());
    // A folder that has gone makes zenity fail to start.
    if let Some(folder) = request.folder.as_ref().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let Some((kind, extension)) = request.purpose.file_type() else {
        return await_reply(dialog.pick_file(), ctx);
    };
    let dialog = dialog.set_file_name(&request.name);
    await_reply(dialog.add_filter(kind, &[extension]).save_file(), ctx)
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
            None => Reply::DialogCancelled,
        };
        if sender.send(reply).is_ok() {
            ctx.request_repaint();
        }
    });
    receiver
}
