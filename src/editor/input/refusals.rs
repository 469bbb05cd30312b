//! Why a key or a click did nothing.

use crate::editor::view::{Notice, Offer};
use crate::grid::{Contents, Digit, Game};
use crate::text::text;

pub(super) fn occupied(contents: Contents) -> Notice {
    if contents.clue.is_none() {
        return Notice::refusal(text!(card_cell_is_full), text!(card_cell_is_full_detail));
    }
    Notice::refusal(text!(card_cell_is_clue), text!(card_cell_is_clue_detail))
        .offering(Offer::EditClues)
}

pub(super) fn no_such_digit(digit: Digit, game: &Game) -> Notice {
    let size = game.layout();
    let highest = size.digits().iter().last().unwrap_or(digit);
    Notice::refusal(
        text!(card_no_such_digit, digit),
        text!(card_no_such_digit_detail, size, highest),
    )
}

pub(super) fn past_the_last_cell() -> Notice {
    Notice::refusal(text!(card_last_cell), text!(card_last_cell_detail))
}
