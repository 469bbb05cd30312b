//! Digits that were typed as answers over clues, and disagree with them.
//!
//! Someone who copies whole rows has their eyes on the paper. So a dispute stays on the board
//! until it is settled, and meanwhile counts as evidence that the clue is miscopied.

use std::collections::BTreeMap;

use crate::editor::command::{EntryKind, Motion};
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
        // A smaller board may have just opened, and the input state is reset only after that.
        let board = game.layout().shape().cells();
        self.0
            .iter()
            .filter(|&(&cell, dispute)| {
                board.contains(cell) && game.at(cell).clue == Some(dispute.clue)
            })
            .map(|(&cell, dispute)| (cell, dispute.typed))
            .collect()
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
                Offer::GoTo(
                    Motion::RowStart.target(cell, game.layout())?,
                    EntryKind::Answers,
                ),
            ),
        };
        let notice = Notice::new(Tone::Warning, headline, facts).adding(advice);
        Some(notice.offering(offer).offering(Offer::KeepClues))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Layout;
    use crate::testing::digit;

    #[test]
    fn a_dispute_outside_the_board_does_not_stand() {
        let mut disputes = Disputes::default();
        disputes.compare(Cell::new(20, 20), digit(1), digit(2));
        assert!(
            disputes
                .standing(&Game::empty(&Layout::default()))
                .is_empty()
        );
    }
}
