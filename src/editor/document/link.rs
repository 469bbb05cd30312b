//! What ties a puzzle in memory to its row in My puzzles.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::history::History;
use crate::editor::command::PuzzleId;

/// A row as this window last read or wrote it.
#[derive(Clone)]
pub(crate) struct StoredRow {
    pub id: PuzzleId,
    /// It changes with every edit, so it tells whether another window has made one since.
    pub version: i64,
    /// It tells this row from one with the same number in a store that has taken the place of its own.
    pub started: i64,
    pub history: History,
    /// The pasted collection that the puzzle is part of.
    pub paste: Option<i64>,
}

/// All clones of a puzzle share one, and the thread that writes fills it in.
#[derive(Clone, Default)]
pub(crate) struct StoreLink(Arc<Mutex<Option<StoredRow>>>);

impl StoreLink {
    pub fn get(&self) -> Option<StoredRow> {
        self.lock().clone()
    }

    pub fn set(&self, row: Option<StoredRow>) {
        *self.lock() = row;
    }

    pub fn id(&self) -> Option<PuzzleId> {
        self.lock().as_ref().map(|row| row.id)
    }

    fn lock(&self) -> MutexGuard<'_, Option<StoredRow>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartialEq for StoreLink {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
