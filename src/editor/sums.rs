//! What the card says of the selection in a killer: a cage's combinations, or the sum of several cells.

use super::view::{Notice, Selection};
use crate::grid::{CellSet, Digit, Game};
use crate::text::{Text, text};

/// The most combinations that are listed. A cage on a large board can have thousands.
const MOST_LISTED: usize = 24;

pub(super) fn notice(game: &Game, selection: &Selection) -> Option<Notice> {
    let rules = game.layout().rules();
    rules.cages().next()?;
    let cage = rules.cage_at(selection.cursor());
    if selection.len() > 1 && cage.is_none_or(|cage| cage.cells != selection.target_set()) {
        return Some(sum(game, selection.target_set()));
    }
    let cage = cage.filter(|_| !selection.is_empty())?;
    let headline = text!(sums_cage, total = cage.total?, count = cage.cells.len());
    let mut all = cage
        .combinations(rules.shape(), &|cell| game.at(cell).digit())
        .map(|digits| Text::joined("+", digits.iter()));
    let listed = Text::joined(" · ", all.by_ref().take(MOST_LISTED));
    Some(Notice::plain(headline, listed).adding_if(all.next().is_some(), text!(sums_more)))
}

/// A cage that is selected whole counts with its total, whatever it holds so far.
fn sum(game: &Game, selected: CellSet) -> Notice {
    let (mut left, mut sum) = (selected, 0);
    for cage in game.layout().rules().cages() {
        if let Some(total) = cage.total.filter(|_| cage.cells.is_subset(&left)) {
            (left, sum) = (left - cage.cells, sum + usize::from(total));
        }
    }
    let digits: Vec<_> = left
        .into_iter()
        .filter_map(|cell| game.at(cell).digit())
        .collect();
    let (count, empty) = (selected.len(), left.len() - digits.len());
    sum += digits.into_iter().map(Digit::value).sum::<usize>();
    match empty {
        0 => Notice::plain(text!(sums_selected, count, sum), Text::EMPTY),
        _ => Notice::plain(
            text!(sums_selected_so_far, count, sum),
            text!(sums_left_out, count = empty),
        ),
    }
}
