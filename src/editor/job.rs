//! Slow work, on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::solve::{Interrupted, Monitor};

/// Work that ends sooner is never announced, since that would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// Wakes an idle window, so that it polls the editor.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping a job stops it, and its result is never seen.
pub(super) struct Job<T> {
    result: Receiver<Result<T, Interrupted>>,
    monitor: Arc<Monitor>,
    started: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(wake: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::search(wake, Monitor::default(), |_| Ok(work()))
    }

    /// Starts work that heeds `monitor`.
    pub fn search(
        wake: &Waker,
        monitor: Monitor,
        work: impl FnOnce(&Monitor) -> Result<T, Interrupted> + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let monitor = Arc::new(monitor);
        let (wake, shared) = (Arc::clone(wake), Arc::clone(&monitor));
        // If no thread can start, the sender is dropped and the job counts as interrupted.
        let _ = thread::Builder::new().spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                wake();
            }
        });
        Self {
            result,
            monitor,
            started: Instant::now(),
        }
    }

    /// The result, once there is one.
    pub fn poll(&self) -> Option<Result<T, Interrupted>> {
        match self.result.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Interrupted)),
        }
    }

    pub fn is_slow(&self) -> bool {
        self.started.elapsed() >= NOTICEABLE
    }

    pub fn guesses(&self) -> u64 {
        self.monitor.guesses()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.stop();
    }
}
