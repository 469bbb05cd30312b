//! A thread that writes to disk in order, so that the window never waits for it.
//!
//! It is a real thread under any runtime. Only a failure of the disk comes back from it.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::editor::runtime::SharedRuntime;

/// A disk that hangs must not keep the program from ending.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Dropping a writer waits until all that it was sent is written.
pub(super) struct Writer<T> {
    sender: Option<Sender<T>>,
    /// It closes when the thread ends.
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
            sender: thread.and(Some(sender)),
            errors,
        }
    }

    pub fn send(&self, message: T) {
        if let Some(sender) = &self.sender {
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
        self.sender = None;
        while self.errors.recv_timeout(LONGEST_WAIT).is_ok() {}
    }
}
