//! Digits that were typed as answers over clues, and disagree with them.
//!
//! Someone who copies whole rows has their eyes on the paper. So a dispute stays on the board
//! until it is settled, and meanwhile counts as evidence that the clue is miscopied.

use std::collections::BTreeMap;

use crate::editor::entry::Entry;
use crate::editor::notice::{Notice, Offer, Tone};
use crate::grid::{Cell, Digit, Game, Placement};

#[derive(Clone, Copy)]
struct Dispute {
    clue: Digit,
    typed: Digit,
}

#[derive(Default)]
pub(super) struct Disputes(BTreeMap<Cell, Dispute>);

impl Disputes {
    /// Takes a digit typed over a clue.
    pub fn compare(&mut self, cell: Cell, clue: Digit, typed: Digit) {
        self.withdraw(cell);
        if clue != typed {
            self.0.insert(cell, Dispute { clue, typed });
        }
    }

    pub fn withdraw(&mut self, cell: Cell) {
        self.0.remove(&cell);
    }

    /// The typed digits whose clues are still as they were, in reading order.
    pub fn standing(&self, game: &Game) -> Vec<Placement> {
        let stands = |(cell, d): &(&Cell, &Dispute)| game.at(**cell).clue == Some(d.clue);
        let disputes = self.0.iter().filter(stands);
        disputes.map(|(&cell, d)| (cell, d.typed)).collect()
    }

    pub fn notice(&self, game: &Game) -> Option<Notice> {
        let standing = self.standing(game);
        let &(cell, typed) = standing.first()?;
        let facts = format!(
            "You typed {typed} at {cell}, where the clue is {}.",
            game.at(cell).clue?
        );
        let (headline, advice, offer) = match standing.len() {
            1 => (
                "A digit disagrees with a clue".to_owned(),
                "Which is on the paper?",
                Offer::ChangeClue(cell, typed),
            ),
            count => (
                format!("{count} digits disagree with clues"),
                "If you lost your place, type again from that row on.",
                Offer::GoTo(Cell::new(cell.row(), 0), Entry::Answers),
            ),
        };
        let notice = Notice::new(Tone::Warning, headline, facts).adding(advice);
        Some(notice.offering(offer).offering(Offer::KeepClues))
    }
}
