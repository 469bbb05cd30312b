//! Why a key or a click did nothing.

use super::notice::{Notice, Offer};
use crate::grid::{Contents, Digit, Game};

pub(super) fn occupied(contents: Contents) -> Notice {
    if contents.clue.is_none() {
        return Notice::refusal("That cell has a digit", "Erase it to make notes there.");
    }
    let advice = "To correct it, switch to Clues. Your answers will be kept.";
    Notice::refusal("That is a clue", advice).offering(Offer::EditClues)
}

pub(super) fn no_such_digit(digit: Digit, game: &Game) -> Notice {
    let layout = game.layout();
    let highest = layout.digits().iter().last().unwrap_or(digit);
    let advice = format!("This {layout} board takes the digits from 1 to {highest}.");
    Notice::refusal(format!("There is no {digit} here"), advice)
}

pub(super) fn past_the_last_cell() -> Notice {
    let advice = "If the paper has more, one key too many went in somewhere. \
                  Click a cell to go on from there.";
    Notice::refusal("That was the last cell", advice)
}
