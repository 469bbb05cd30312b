//! A thread that writes to disk in order, so that the window never waits for it.
//!
//! It is a real thread under any runtime. Only a failure of the disk comes back from it.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::editor::runtime::SharedRuntime;

/// Dropping a writer waits until all that it was sent is written.
pub(super) struct Writer<T> {
    thread: Option<(Sender<T>, JoinHandle<()>)>,
    errors: Receiver<io::Error>,
}

impl<T: Send + 'static> Writer<T> {
    /// `write` gets all that has piled up since its last call, oldest first.
    pub fn spawn(
        runtime: &SharedRuntime,
        mut write: impl FnMut(Vec<T>) -> io::Result<()> + Send + 'static,
    ) -> Self {
        let (sender, inbox) = mpsc::channel();
        let (report, errors) = mpsc::channel();
        let (runtime, report_write) = (Arc::clone(runtime), report.clone());
        let thread = thread::Builder::new().spawn(move || {
            let mut was_failing = false;
            while let Ok(first) = inbox.recv() {
                let result = write(std::iter::once(first).chain(inbox.try_iter()).collect());
                let is_news = !std::mem::replace(&mut was_failing, result.is_err());
                if let Err(error) = result
                    && is_news
                    && report_write.send(error).is_ok()
                {
                    runtime.wake();
                }
            }
        });
        let thread = thread.map_err(|error| report.send(error)).ok();
        Self {
            thread: thread.map(|handle| (sender, handle)),
            errors,
        }
    }

    pub fn send(&self, message: T) {
        if let Some((sender, _)) = &self.thread {
            // The thread outlives the sender.
            let _ = sender.send(message);
        }
    }

    /// The first error of a run of failed writes.
    pub fn take_error(&self) -> Option<io::Error> {
        self.errors.try_recv().ok()
    }
}

impl<T> Drop for Writer<T> {
    fn drop(&mut self) {
        if let Some((sender, handle)) = self.thread.take() {
            drop(sender);
            let _ = handle.join();
        }
    }
}
