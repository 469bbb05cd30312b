//! A document without its history: cheap to copy, and safe to hand to another thread.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::collection::Collection;
use crate::formats::ReadError;
use crate::grid::{Game, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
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

/// The two states of a puzzle that is open, or has been worked on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Versions {
    /// As it was last opened or saved.
    pub saved: Arc<Game>,
    pub current: Arc<Game>,
}

impl Versions {
    pub fn unedited(game: Game) -> Self {
        let current = Arc::new(game);
        Self {
            saved: Arc::clone(&current),
            current,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub origin: Origin,
    pub collection: Arc<Collection>,
    /// The open puzzle's place in the collection.
    pub index: usize,
    pub open: Versions,
    /// The other puzzles that may differ from the collection's.
    pub parked: BTreeMap<usize, Versions>,
}

/// A collection never changes, so the same one is enough.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.collection, &other.collection)
            && (&self.origin, self.index, &self.open, &self.parked)
                == (&other.origin, other.index, &other.open, &other.parked)
    }
}

impl Snapshot {
    /// Opens on the first entry that is readable.
    pub fn of_collection(collection: Collection, origin: Origin) -> Option<Self> {
        let (index, game) =
            (0..collection.len()).find_map(|index| Some((index, collection.get(index).ok()?)))?;
        Some(Self {
            origin,
            collection: Arc::new(collection),
            index,
            open: Versions::unedited(game),
            parked: BTreeMap::new(),
        })
    }

    /// A collection of just these puzzles, in which `open` stands after `index` of the `others`.
    pub fn of_versions(
        open: Versions,
        others: Vec<Versions>,
        index: usize,
        origin: Origin,
        is_excerpt: bool,
    ) -> Self {
        let index = index.min(others.len());
        let mut collection = Collection::default();
        collection.is_excerpt = is_excerpt;
        for versions in others[..index]
            .iter()
            .chain([&open])
            .chain(&others[index..])
        {
            collection.push(Game::clone(&versions.saved));
        }
        let places = (0..).filter(|&place| place != index);
        let parked = places
            .zip(others)
            .filter(|(_, versions)| versions.current != versions.saved)
            .collect();
        Self {
            origin,
            collection: Arc::new(collection),
            index,
            open,
            parked,
        }
    }

    pub fn unedited(game: Game, origin: Origin) -> Self {
        Self::of_versions(Versions::unedited(game), Vec::new(), 0, origin, false)
    }

    pub fn blank(layout: &Layout) -> Self {
        Self::unedited(Game::empty(layout), Origin::Nowhere)
    }

    pub fn all_versions(&self) -> impl Iterator<Item = (usize, &Versions)> {
        let parked = self
            .parked
            .iter()
            .map(|(&index, versions)| (index, versions));
        std::iter::once((self.index, &self.open)).chain(parked)
    }

    pub fn versions(&self, index: usize) -> Option<&Versions> {
        if index == self.index {
            Some(&self.open)
        } else {
            self.parked.get(&index)
        }
    }

    /// The entry at `index`, with the work done on it.
    pub fn current(&self, index: usize) -> Result<Game, &ReadError> {
        let edited = self
            .versions(index)
            .map(|versions| Ok(Game::clone(&versions.current)));
        edited.unwrap_or_else(|| self.collection.get(index))
    }

    /// What the last save wrote.
    pub fn all_saved(&self) -> impl Iterator<Item = Game> {
        (0..self.collection.len()).filter_map(|index| {
            let saved = self
                .versions(index)
                .map(|versions| Game::clone(&versions.saved));
            saved.or_else(|| self.collection.get(index).ok())
        })
    }
}
