//! Puzzles that are given by their candidates.

use crate::grid::{Contents, Game, Grid};
use crate::solve::{Allowance, Search};

/// The search runs without being asked for, so it must be quick.
const MOST_GUESSES: u64 = 2000;

/// Whether the clues have several solutions, of which the notes in every open cell leave one.
pub(crate) fn notes_decide(game: &Game) -> bool {
    let lacks_notes =
        |contents: Contents| contents.clue.is_none() && contents.shown_notes().is_empty();
    if game.layout().cells().any(|cell| lacks_notes(game.at(cell))) {
        return false;
    }
    let count = |clues: &Grid| Search::new(clues).count(2, &Allowance::of(MOST_GUESSES));
    count(&game.clues()) == Ok(2) && {
        let mut narrowed = game.clone();
        narrowed.make_rules_of_notes();
        count(&narrowed.clues()) == Ok(1)
    }
}
