//! The puzzles of a file as they were read. A lone puzzle is a collection of one.

use crate::formats::{Entry, ReadError};
use crate::grid::{Game, Puzzle};

/// Dropping more than this many would stall a frame.
const FEW: usize = 10_000;

enum Stored {
    /// A sixth of the memory of a whole game, which counts in a list of millions.
    Untouched(Puzzle),
    Whole {
        game: Box<Game>,
        has_doubtful_clues: bool,
    },
    Unreadable(ReadError),
}

#[derive(Default)]
pub(crate) struct Collection {
    items: Vec<Stored>,
    /// This is only the puzzle at that place of a collection, whose others are not at hand.
    pub place_in_whole: Option<usize>,
    /// Its file is an export of My puzzles, whose histories were passed over.
    pub is_export: bool,
}

impl Collection {
    pub fn push(&mut self, game: Game) {
        self.push_read(game, false);
    }

    pub fn push_entry(&mut self, entry: Result<Entry, ReadError>) {
        match entry {
            Ok(entry) => {
                let has_doubtful_clues = entry.has_doubtful_clues();
                self.push_read(entry.game, has_doubtful_clues);
            }
            Err(error) => self.items.push(Stored::Unreadable(error)),
        }
    }

    fn push_read(&mut self, game: Game, has_doubtful_clues: bool) {
        self.items.push(if game.has_work() || has_doubtful_clues {
            Stored::Whole {
                game: Box::new(game),
                has_doubtful_clues,
            }
        } else {
            Stored::Untouched(game.into_puzzle())
        });
    }

    /// The number of entries, bad ones included.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn get(&self, index: usize) -> Result<Game, &ReadError> {
        match &self.items[index] {
            Stored::Untouched(puzzle) => Ok(Game::new(puzzle.clone())),
            Stored::Whole { game, .. } => Ok(Game::clone(game)),
            Stored::Unreadable(error) => Err(error),
        }
    }

    pub fn is_readable(&self, index: usize) -> bool {
        !matches!(self.items[index], Stored::Unreadable(_))
    }

    pub fn has_doubtful_clues(&self, index: usize) -> bool {
        matches!(
            self.items[index],
            Stored::Whole {
                has_doubtful_clues: true,
                ..
            }
        )
    }

    pub fn errors(&self) -> impl Iterator<Item = &ReadError> {
        self.items.iter().filter_map(|item| match item {
            Stored::Unreadable(error) => Some(error),
            _ => None,
        })
    }
}

impl Drop for Collection {
    fn drop(&mut self) {
        if self.items.len() > FEW {
            let items = std::mem::take(&mut self.items);
            // If no thread can start, they are dropped here after all.
            let _ = std::thread::Builder::new().spawn(move || drop(items));
        }
    }
}
