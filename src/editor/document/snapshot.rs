//! A document as it stands at one moment: cheap to copy, and safe to hand to another thread.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collection::Collection;
use super::working_copy::WorkingCopy;
use crate::formats::ReadError;
use crate::grid::{Game, Layout};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Origin {
    /// A new board, or pasted text.
    Nowhere,
    /// An example, or a puzzle that was made here.
    Ninefold,
    /// A file that a save must not write over, since it holds more than a save would put back.
    Imported(PathBuf),
    /// Ninefold's own file, where a save goes.
    File(PathBuf),
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Nowhere | Self::Ninefold => None,
            Self::Imported(path) | Self::File(path) => Some(path),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub origin: Origin,
    pub collection: Arc<Collection>,
    /// The open puzzle's place in the collection.
    pub index: usize,
    pub open: WorkingCopy,
    /// The other puzzles that have been worked on, by their places in the collection.
    pub parked: BTreeMap<usize, WorkingCopy>,
}

impl Snapshot {
    /// Opens on the first entry that is readable.
    pub fn of_collection(collection: Collection, origin: Origin) -> Option<Self> {
        let (index, open) = (0..collection.len())
            .find_map(|index| Some((index, collection.working_copy(index).ok()?)))?;
        Some(Self {
            origin,
            collection: Arc::new(collection),
            index,
            open,
            parked: BTreeMap::new(),
        })
    }

    /// A snapshot of one puzzle. `place` is where it stands in its collection, if it has one that
    /// is not loaded.
    pub fn of_copy(open: WorkingCopy, origin: Origin, place: Option<usize>) -> Self {
        let mut collection = Collection::default();
        collection.push(Game::clone(&open.saved));
        collection.place_in_whole = place;
        Self {
            origin,
            collection: Arc::new(collection),
            index: 0,
            open,
            parked: BTreeMap::new(),
        }
    }

    pub fn unedited(game: Game, origin: Origin) -> Self {
        Self::of_copy(WorkingCopy::new(game), origin, None)
    }

    /// It has the shape of `layout`, and no rule that was drawn on that.
    pub fn blank(layout: &Layout) -> Self {
        Self::unedited(Game::empty(&layout.cleared()), Origin::Nowhere)
    }

    /// Each puzzle that is open or has been worked on, with its place.
    pub fn copies(&self) -> impl Iterator<Item = (usize, &WorkingCopy)> {
        let parked = self.parked.iter().map(|(&index, copy)| (index, copy));
        std::iter::once((self.index, &self.open)).chain(parked)
    }

    fn copy(&self, index: usize) -> Option<&WorkingCopy> {
        if index == self.index {
            Some(&self.open)
        } else {
            self.parked.get(&index)
        }
    }

    pub(super) fn copy_mut(&mut self, index: usize) -> Option<&mut WorkingCopy> {
        if index == self.index {
            Some(&mut self.open)
        } else {
            self.parked.get_mut(&index)
        }
    }

    /// Opens on the entry at `index`, if that is readable.
    pub fn turn_to(&mut self, index: usize) {
        let as_read = || self.collection.working_copy(index).ok();
        if index < self.collection.len()
            && let Some(copy) = self.copy(index).cloned().or_else(as_read)
        {
            self.open_at(index, copy);
        }
    }

    /// Opens `copy` as the puzzle at `index`, in place of what was there.
    pub fn open_at(&mut self, index: usize, copy: WorkingCopy) {
        let left = std::mem::replace(&mut self.open, copy);
        if left.is_kept {
            self.parked.insert(self.index, left);
        }
        self.parked.remove(&index);
        self.index = index;
    }

    /// The entry at `index`, with the work done on it.
    pub fn current(&self, index: usize) -> Result<Game, &ReadError> {
        let edited = self.copy(index).map(|copy| Ok(Game::clone(&copy.current)));
        edited.unwrap_or_else(|| self.collection.get(index))
    }

    /// What the last save wrote.
    pub fn all_saved(&self) -> impl Iterator<Item = Game> {
        (0..self.collection.len()).filter_map(|index| {
            let saved = self.copy(index).map(|copy| Game::clone(&copy.saved));
            saved.or_else(|| self.collection.get(index).ok())
        })
    }
}
