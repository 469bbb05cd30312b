//! What ties a puzzle in memory to its row in My puzzles.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::history::History;
use super::original::Original;
use crate::editor::command::PuzzleId;
use crate::grid::Game;

/// A row as this window last read or wrote it.
#[derive(Clone)]
pub(crate) struct StoredRow {
    pub id: PuzzleId,
    /// It changes with the history and the facts, so it tells whether another window has changed them.
    pub version: i64,
    /// It tells this row from one with the same number in a store that has taken the place of its own.
    pub started: i64,
    pub history: History,
    pub facts: Facts,
    pub original: Option<Original>,
    /// The pasted collection that the puzzle is part of.
    pub paste: Option<i64>,
}

/// What a window that only looks on must not set back.
#[derive(Clone, PartialEq)]
pub(crate) struct Facts {
    pub file: Option<PathBuf>,
    pub saved: Arc<Game>,
    pub hints: u32,
    pub is_under_review: bool,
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
