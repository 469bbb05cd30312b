//! What is checked.

use crate::grid::{Game, Placement};

/// What a person hands in to be checked.
#[derive(Clone, Copy)]
pub(crate) struct Submission<'a> {
    pub game: &'a Game,
    /// Digits that came with the answers, in cells whose clues say otherwise.
    pub disputes: &'a [Placement],
}
