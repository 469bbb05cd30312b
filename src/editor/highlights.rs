//! What stands out on the board to help play: shaded cells, blocked notes, and what is new since a checkpoint.

use std::borrow::Cow;

use super::command::Shading;
use super::view::Scene;
use crate::grid::{Contents, Grid};

impl Scene<'_> {
    /// `solution` is the clues' only one, if that is known.
    pub(super) fn add_highlights(&mut self, shading: Option<Shading>, solution: Option<&Grid>) {
        let game = &*self.game;
        let blocked = game.grid(Contents::digit).blocked_digits();
        if let Some(shading) = shading {
            let goes_by_notes =
                solution.is_some_and(|solution| game.notes_are_candidates(solution));
            let is_shaded = |&cell: &_| {
                let contents = game.at(cell);
                let mut candidates = game.layout().digits() - blocked[cell] - contents.ruled_out;
                if goes_by_notes && !contents.notes.is_empty() {
                    candidates = candidates & contents.notes;
                }
                contents.digit().is_none()
                    && match shading {
                        Shading::Digit(digit) => candidates.contains(digit),
                        Shading::TwoCandidates => candidates.len() == 2,
                    }
            };
            self.shaded = game.layout().cells().filter(is_shaded).collect();
        }
        self.since_checkpoint = game.entered_since_checkpoint();
        self.blocked = Some(blocked);
    }

    /// Conflicts stay visible on a full board, which would otherwise look finished.
    pub(super) fn hide_conflicts(&mut self) {
        if !self.game.is_full() {
            self.conflicts = Cow::Borrowed(&[]);
            self.blocked = None;
        }
    }
}
