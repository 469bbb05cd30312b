//! What a check adds where the puzzle was read from a picture: the cells to compare, as that shows them.

use crate::editor::checking::findings::Findings;
use crate::editor::command::{Disclosure, FindingsView};
use crate::editor::document::Document;
use crate::editor::view::{Crop, Notice, Offer, Tone};
use crate::grid::Cell;
use crate::text::{Text, text};

/// More would push the card's buttons out of view. The review has them all.
const MOST_CROPS: usize = 12;

pub(super) fn with_picture(mut notice: Notice, findings: &Findings, document: &Document) -> Notice {
    if document.original().is_none() {
        return notice;
    }
    let game = document.game();
    let doubtful: Vec<Cell> = document
        .open_copy()
        .doubtful()
        .into_iter()
        .filter(|&cell| findings.scope().covers(cell))
        .collect();
    let is_unjudged = |&cell: &Cell| game.at(cell).answer.is_some();
    if notice.tone == Tone::Success && doubtful.iter().any(is_unjudged) {
        notice = Notice::new(
            Tone::Warning,
            text!(found_no_mistake_but_doubts),
            Text::EMPTY,
        );
    }
    // Until the mistakes are marked, a crop would give one away.
    let mistakes = match findings.view() {
        FindingsView::Marking(step) if step >= Disclosure::Cells => findings.mistakes(game),
        _ => Vec::new(),
    };
    let crop = |(cell, is_doubtful): (Cell, bool)| Crop {
        cell,
        caption: game.at(cell).entered().map_or_else(
            || text!(found_crop_of_empty, cell),
            |digit| text!(found_crop, cell, digit, is_doubtful),
        ),
        is_doubtful,
    };
    let cells = mistakes
        .iter()
        .map(|&cell| (cell, false))
        .chain(doubtful.iter().map(|&cell| (cell, true)));
    notice.crops = cells.take(MOST_CROPS).map(crop).collect();
    let is_worth_a_look = notice.tone != Tone::Success || !doubtful.is_empty();
    notice
        .adding_if(
            !doubtful.is_empty(),
            text!(found_doubtful, count = doubtful.len()),
        )
        .offering_if(is_worth_a_look, Offer::Review)
}
