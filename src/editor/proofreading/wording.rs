//! What the card says beside the picture.

use crate::editor::document::{ClueStatus, Document, Original};
use crate::editor::view::{Notice, Offer, Tone};
use crate::grid::Cell;
use crate::scan::{Doubt, Reading};
use crate::text::{Text, text};

/// `None` unless `document` was read from a picture.
pub(super) fn card(
    document: &Document,
    status: &ClueStatus,
    selected: Option<Cell>,
) -> Option<Notice> {
    let original = document.original()?;
    let marked = Vec::from_iter(document.open_copy().doubtful());
    let is_broken = status
        .verdict()
        .is_some_and(|verdict| verdict.only_solution().is_none());
    let next_step = match marked.len() {
        0 if is_broken => text!(review_broken),
        0 => text!(review_no_doubt),
        count => text!(review_still_marked, count),
    };
    let Some(cell) = selected else {
        let tone = if marked.is_empty() && !is_broken {
            Tone::Success
        } else {
            Tone::Warning
        };
        return Some(summary(document, original, tone, next_step));
    };
    let reading = Reading::of(document.game().at(cell));
    Some(match document.open_copy().doubt(cell) {
        Some(doubt) => of_doubt(cell, doubt, reading, &marked),
        None => of_cell(cell, reading, original).adding(next_step),
    })
}

fn of_doubt(cell: Cell, doubt: Doubt, reading: Reading, marked: &[Cell]) -> Notice {
    let (number, count) = (marked.partition_point(|&other| other <= cell), marked.len());
    let headline = if let Doubt::Settled(_) = doubt {
        text!(review_settled, cell, number, count)
    } else {
        text!(review_doubtful, cell, number, count)
    };
    let notice = Notice::new(
        Tone::Warning,
        headline,
        text!(card_cause, cause = doubt.explained(reading)),
    );
    match doubt {
        Doubt::Cage => notice.adding(text!(review_cage_keys)),
        Doubt::Region => notice.adding(text!(review_region_keys)),
        _ => notice.adding(text!(review_keys)),
    }
}

fn of_cell(cell: Cell, reading: Reading, original: &Original) -> Notice {
    let detail = if reading == original.reading(cell) {
        let percent = (100.0 * original.draft().confidence[cell])
            .floor()
            .min(99.0);
        text!(
            review_confidence,
            percent = Text::decimal(percent.into(), 0)
        )
    } else {
        text!(review_was_read, reading = original.reading(cell))
    };
    let headline = match reading {
        Reading::Empty => text!(review_is_empty, cell),
        Reading::Clue(digit) => text!(review_is_clue, cell, digit),
        Reading::Answer(digit) => text!(review_is_answer, cell, digit),
    };
    Notice::plain(headline, detail)
}

fn summary(document: &Document, original: &Original, tone: Tone, next_step: Text) -> Notice {
    let (game, draft) = (document.game(), original.draft());
    let is_as_read = draft.game.clues() == game.clues();
    let headline = match (game.answer_order().len(), game.clues().amount()) {
        (0, given) => text!(review_given_read, given),
        (answers, given) => text!(review_both_read, given, answers),
    };
    match draft.warning {
        _ if draft.is_copied && is_as_read => Notice::new(tone, headline, text!(review_copied))
            .adding(next_step)
            .offering(Offer::SwitchAll),
        Some(cause) if is_as_read => Notice::new(
            Tone::Warning,
            text!(review_may_have_a_rule),
            text!(card_cause, cause),
        ),
        _ if game.layout().is_classic() => Notice::new(tone, headline, next_step),
        _ => Notice::new(
            tone,
            headline,
            text!(review_kind, kind = game.layout().rules().kind()),
        )
        .adding(next_step),
    }
}
