//! Slow work, off the window's thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use oneshot::{Receiver, TryRecvError};

use super::SharedRuntime;
use crate::solve::{Interrupted, Monitor};
use crate::text::Language;

/// Work that ends sooner is never announced, since that would only flicker.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// Dropping a job stops it, and its result is never seen.
pub(crate) struct Job<T> {
    result: Receiver<Result<T, Interrupted>>,
    monitor: Arc<Monitor>,
    started: Instant,
    runtime: SharedRuntime,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which is to give up once its monitor says so.
    pub fn start(
        runtime: &SharedRuntime,
        work: impl FnOnce(&Monitor) -> Result<T, Interrupted> + Send + 'static,
    ) -> Self {
        // This is compiled for each type of result, and `mpsc` would be many times the code.
        let (sender, result) = oneshot::channel();
        let monitor = Arc::new(runtime.monitor());
        let mut parts = Some((work, sender, Arc::clone(&monitor), Arc::clone(runtime)));
        // What it prints or draws is in the window's language.
        let language = Language::current();
        // If it cannot start, the sender is dropped and the job counts as interrupted.
        runtime.spawn(Box::new(move || {
            let (work, sender, monitor, runtime) = parts.take()?;
            if sender.send(language.speak(|| work(&monitor))).is_ok() {
                runtime.wake();
            }
            None
        }));
        Self {
            result,
            monitor,
            started: runtime.now(),
            runtime: Arc::clone(runtime),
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
        self.runtime.now() - self.started >= NOTICEABLE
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
