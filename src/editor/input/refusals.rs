//! Why a key or a click did nothing.

use crate::editor::document::Document;
use crate::editor::view::{Notice, Offer};
use crate::grid::{Cell, Digit, Game};
use crate::text::{Text, text};

/// `cell` takes no entry of the kind that was tried.
pub(super) fn cannot_write(cell: Cell, document: &Document) -> Notice {
    let contents = document.game().at(cell);
    match (contents.clue, contents.digit()) {
        (None, None) => Notice::refusal(text!(card_no_such_note), text!(card_no_such_note_detail)),
        (None, Some(_)) => {
            Notice::refusal(text!(card_cell_is_full), text!(card_cell_is_full_detail))
        }
        (Some(_), _) if document.is_generated() => {
            Notice::refusal(text!(card_cell_is_clue), Text::EMPTY)
        }
        (Some(_), _) => Notice::refusal(text!(card_cell_is_clue), text!(card_cell_is_clue_detail))
            .offering(Offer::EditClues),
    }
}

pub(super) fn no_such_digit(digit: Digit, game: &Game) -> Notice {
    let size = game.layout();
    let highest = size.digits().iter().last().unwrap_or(digit);
    Notice::refusal(
        text!(card_no_such_digit, digit),
        text!(
            card_no_such_digit_detail,
            size,
            lowest = Digit::ONE,
            highest
        ),
    )
}

pub(super) fn past_the_last_cell() -> Notice {
    Notice::refusal(text!(card_last_cell), text!(card_last_cell_detail))
}
