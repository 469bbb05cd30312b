//! Digits that were typed as answers over clues, and disagree with them.
//!
//! Someone who copies whole rows has their eyes on the paper. So a dispute stays on the board
//! until it is settled, and meanwhile counts as evidence that the clue is miscopied.

use std::collections::BTreeMap;

use crate::editor::command::EntryKind;
use crate::editor::view::{Notice, Offer, Tone};
use crate::grid::{Cell, Digit, Game, Placement};
use crate::text::text;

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
        let facts = text!(card_dispute_facts, typed, cell, clue = game.at(cell).clue?);
        let (headline, advice, offer) = match standing.len() {
            1 => (
                text!(card_dispute),
                text!(card_dispute_advice),
                Offer::ChangeClue(cell, typed),
            ),
            count => (
                text!(card_disputes, count),
                text!(card_disputes_advice),
                Offer::GoTo(Cell::new(cell.row(), 0), EntryKind::Answers),
            ),
        };
        let notice = Notice::new(Tone::Warning, headline, facts).adding(advice);
        Some(notice.offering(offer).offering(Offer::KeepClues))
    }
}
