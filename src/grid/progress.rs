//! What a person has done on a puzzle.

use super::entries::Entries;
use super::tally::Tally;

#[derive(Clone, Debug, Eq)]
pub(super) struct Progress {
    pub entries: Entries,
    /// The entries as they were at each checkpoint, earliest first.
    pub checkpoints: Vec<Entries>,
    pub seconds: u32,
    pub tally: Tally,
}

/// Ignores the time and the tally, so that they never count as unsaved work.
impl PartialEq for Progress {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries && self.checkpoints == other.checkpoints
    }
}

impl Progress {
    /// Nothing done yet, on a board with `size` cells to a side.
    pub fn new(size: usize) -> Self {
        Self {
            entries: Entries::new(size),
            checkpoints: Vec::new(),
            seconds: 0,
            tally: Tally::default(),
        }
    }

    /// The entries of each checkpoint, and then the present ones.
    pub fn all_entries(&mut self) -> impl Iterator<Item = &mut Entries> {
        self.checkpoints.iter_mut().chain([&mut self.entries])
    }

    pub fn has_begun(&self) -> bool {
        self.seconds > 0 || !self.checkpoints.is_empty() || !self.entries.is_empty()
    }
}
