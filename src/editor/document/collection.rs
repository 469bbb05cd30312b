//! The puzzles of a file as they were read. A lone puzzle is a collection of one.

use super::original::Original;
use super::working_copy::WorkingCopy;
use crate::formats::{Caveat, Entry, ReadError};
use crate::grid::{Game, Puzzle};
use crate::text::Text;

/// A longer collection is freed on another thread, since that would stall a frame.
const MOST_DROPPED_AT_ONCE: usize = 10_000;

enum Item {
    /// A puzzle with no work on it. It takes a sixth of the memory of a whole game, which matters
    /// in a list of millions.
    Untouched(Puzzle),
    Whole {
        game: Box<Game>,
        caveat: Option<Caveat>,
    },
    Scanned(Box<Original>),
    Unreadable(ReadError),
}

#[derive(Default)]
pub(crate) struct Collection {
    items: Vec<Item>,
    /// If this holds just one puzzle of a larger collection that is not loaded, that puzzle's place
    /// in it.
    pub place_in_whole: Option<usize>,
    /// Its file is an export of My puzzles, whose histories were passed over.
    pub is_export: bool,
    /// The parts of its text that looked like puzzles, but could not be read and were skipped.
    pub mentions: Vec<ReadError>,
    /// A clause that names the pages of its PDF on which a puzzle may have been lost.
    pub unread: Option<Text>,
}

impl Collection {
    pub fn push(&mut self, game: Game) {
        self.push_read(game, None);
    }

    pub fn push_scanned(&mut self, original: Original) {
        self.items.push(Item::Scanned(Box::new(original)));
    }

    pub fn push_entry(&mut self, entry: Result<Entry, ReadError>) {
        match entry {
            Ok(entry) => self.push_read(entry.game, entry.caveat),
            Err(error) => self.items.push(Item::Unreadable(error)),
        }
    }

    fn push_read(&mut self, game: Game, caveat: Option<Caveat>) {
        self.items.push(if game.has_work() || caveat.is_some() {
            Item::Whole {
                game: Box::new(game),
                caveat,
            }
        } else {
            Item::Untouched(game.into_puzzle())
        });
    }

    /// The number of entries, bad ones included.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn get(&self, index: usize) -> Result<Game, &ReadError> {
        match &self.items[index] {
            Item::Untouched(puzzle) => Ok(Game::new(puzzle.clone())),
            Item::Whole { game, .. } => Ok(Game::clone(game)),
            Item::Scanned(original) => Ok(original.draft().game.clone()),
            Item::Unreadable(error) => Err(error),
        }
    }

    /// The entry at `index`, to work on.
    pub fn working_copy(&self, index: usize) -> Result<WorkingCopy, &ReadError> {
        match &self.items[index] {
            Item::Scanned(original) => Ok(WorkingCopy::read_from(Original::clone(original))),
            _ => self.get(index).map(WorkingCopy::new),
        }
    }

    pub fn is_readable(&self, index: usize) -> bool {
        !matches!(self.items[index], Item::Unreadable(_))
    }

    pub fn caveat(&self, index: usize) -> Option<Caveat> {
        match self.items[index] {
            Item::Whole { caveat, .. } => caveat,
            _ => None,
        }
    }

    pub fn errors(&self) -> impl Iterator<Item = &ReadError> {
        self.items.iter().filter_map(|item| match item {
            Item::Unreadable(error) => Some(error),
            _ => None,
        })
    }
}

impl Drop for Collection {
    fn drop(&mut self) {
        if self.items.len() > MOST_DROPPED_AT_ONCE {
            let items = std::mem::take(&mut self.items);
            // If no thread can start, they are dropped here after all.
            let _ = std::thread::Builder::new().spawn(move || drop(items));
        }
    }
}
