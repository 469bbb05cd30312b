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
    /// When the puzzle was first stored. If the store is replaced, an id may be used again, and
    /// this tells the two rows apart.
    pub started: i64,
    pub history: History,
    pub facts: RowDetails,
    pub original: Option<Original>,
    /// The pasted collection that the puzzle is part of.
    pub paste: Option<i64>,
}

/// What is stored of a puzzle besides its history. A change here gives the row a new version, so
/// that another window with an older copy does not write over it.
#[derive(Clone, PartialEq)]
pub(crate) struct RowDetails {
    pub file: Option<PathBuf>,
    pub saved: Arc<Game>,
    pub hints: u32,
    pub is_under_review: bool,
}

/// A puzzle's row, once it has one. All clones of the puzzle share this, and the thread that writes
/// to the store fills it in.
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
