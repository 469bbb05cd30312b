//! The position that a person has reached.

use crate::grid::{Cell, Contents, Game, Grid};
use crate::logic::Position;

/// The first cell whose notes stand for its candidates, and lack its digit in `solution`.
pub(super) fn lost_note(game: &Game, solution: &Grid) -> Option<Cell> {
    let has_lost = |&(cell, truth): &(Cell, _)| {
        let notes = game.at(cell).shown_notes();
        !notes.is_empty() && !notes.contains(truth)
    };
    let lost = game
        .notes_are_candidates(solution)
        .then(|| solution.filled().find(has_lost));
    lost.flatten().map(|(cell, _)| cell)
}

/// `game` has no wrong answer. Its notes count where they are candidates, and none has lost its digit.
pub(super) fn own_position(game: &Game, solution: &Grid) -> Position {
    let mut position = Position::new(&game.grid(Contents::digit), Some(solution));
    position.recall_hints(game);
    if game.notes_are_candidates(solution) && lost_note(game, solution).is_none() {
        position.narrow_to_notes(game);
    }
    position
}
