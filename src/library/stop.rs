//! Ending a long search.

use std::sync::Arc;
use std::time::Duration;

use crate::solve::Monitor;

/// Ends the searches that it is given to, on request or at a deadline. They then fail with
/// [`ErrorKind::Stopped`](super::ErrorKind::Stopped). Its clones are one and the same.
///
/// ```
/// use ninefold::{ErrorKind, Puzzle, Stop};
///
/// // Counting every full 9×9 would take millions of years.
/// let empty: Puzzle = ".".repeat(81).parse()?;
/// let stop = Stop::new();
/// std::thread::scope(|scope| {
///     scope.spawn(|| stop.request());
///     assert_eq!(empty.count(u64::MAX, &stop).unwrap_err().kind(), ErrorKind::Stopped);
/// });
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Monitor>);

impl Stop {
    /// One with no deadline. It is the default.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// One that ends its searches by itself, `limit` from now.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// let empty: ninefold::Puzzle = ".".repeat(81).parse()?;
    /// let stop = ninefold::Stop::after(Duration::from_millis(10));
    /// assert!(empty.count(u64::MAX, &stop).is_err());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn after(limit: Duration) -> Self {
        Self(Arc::new(Monitor::default().part(limit)))
    }

    /// Ends its searches now, and any that are given it later.
    pub fn request(&self) {
        self.0.stop();
    }

    pub(super) fn monitor(&self) -> &Monitor {
        &self.0
    }
}
