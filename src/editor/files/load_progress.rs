//! How far the reading of a file has come, for the window's thread to show.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::editor::view::Notice;
use crate::text::{Text, text};

#[derive(Default)]
pub(super) struct LoadProgress {
    entries: AtomicUsize,
    /// Stays at zero where the length is unknown.
    percent: AtomicUsize,
}

impl LoadProgress {
    pub fn set(&self, entries: usize, percent: usize) {
        self.entries.store(entries, Ordering::Relaxed);
        self.percent.store(percent, Ordering::Relaxed);
    }

    pub fn notice(&self, name: Text) -> Notice {
        let detail = match self.entries.load(Ordering::Relaxed) {
            0 => name,
            count => text!(file_opening_detail, name, count),
        };
        let notice = Notice::progress(text!(file_opening), detail);
        notice.at_percent(self.percent.load(Ordering::Relaxed))
    }
}
