//! What the card says during a review.

use super::framing::{Framing, Trouble};
use super::transcript::Transcript;
use crate::editor::view::{Notice, Tone};
use crate::grid::Cell;
use crate::scan::{Doubt, Reading, ScanError};
use crate::text::{Text, text};

pub(super) fn refusal(is_framing: bool) -> Notice {
    let detail = if is_framing {
        text!(review_read_first)
    } else {
        text!(review_accept_first)
    };
    Notice::refusal(text!(review_refusal), detail)
}

pub(super) fn framing(framing: &Framing) -> Notice {
    let warning = |headline, detail| Notice::new(Tone::Warning, headline, detail);
    let advice = text!(review_drag_dots);
    match framing.trouble() {
        _ if framing.is_slow() => Notice::progress(text!(review_progress), Text::EMPTY),
        Some(Trouble::InPicture(error)) => {
            let headline = match error {
                ScanError::NoGrid => text!(review_no_grid),
                ScanError::Blank => text!(review_blank_grid),
                ScanError::Illegible => text!(review_illegible),
            };
            warning(headline, text!(review_no_grid_detail))
        }
        Some(Trouble::WithinCorners(ScanError::NoGrid)) => warning(text!(review_no_square), advice),
        Some(Trouble::WithinCorners(_)) => warning(text!(review_no_digits), advice),
        None => Notice::plain(text!(review_move_corners), advice)
            .adding_if(framing.has_others(), text!(review_or_other_grid)),
    }
}

pub(super) fn transcript(transcript: &Transcript) -> Notice {
    let marked = transcript.marked();
    let Some(cell) = transcript.selected() else {
        return summary(transcript, &marked);
    };
    let reading = transcript.reading(cell);
    if let Some(doubt) = transcript.doubt(cell) {
        let (number, count) = (marked.partition_point(|&other| other <= cell), marked.len());
        let headline = if let Doubt::Settled(_) = doubt {
            text!(review_settled, cell, number, count)
        } else {
            text!(review_doubtful, cell, number, count)
        };
        let detail = text!(card_cause, cause = doubt.explained(reading));
        return Notice::new(Tone::Warning, headline, detail).adding(text!(review_keys));
    }
    let detail = if transcript.is_corrected(cell) {
        text!(review_was_read, reading = transcript.first_reading(cell))
    } else {
        let percent = (100.0 * transcript.confidence(cell)).floor().min(99.0);
        text!(
            review_confidence,
            percent = Text::decimal(percent.into(), 0)
        )
    };
    let headline = match reading {
        Reading::Empty => text!(review_is_empty, cell),
        Reading::Clue(digit) => text!(review_is_clue, cell, digit),
        Reading::Answer(digit) => text!(review_is_answer, cell, digit),
    };
    Notice::plain(headline, detail).adding(next_step(transcript, &marked))
}

fn summary(transcript: &Transcript, marked: &[Cell]) -> Notice {
    let game = transcript.document().game();
    let clues = game.clues().filled().count();
    let headline = match game.answer_order().len() {
        0 => text!(review_clues_read, clues),
        answers => text!(review_both_read, clues, answers),
    };
    let tone = if marked.is_empty() && !transcript.is_broken() {
        Tone::Success
    } else {
        Tone::Warning
    };
    let has_others = !transcript.grids().1.is_empty();
    Notice::new(tone, headline, next_step(transcript, marked))
        .adding_if(has_others, text!(review_other_grids))
}

fn next_step(transcript: &Transcript, marked: &[Cell]) -> Text {
    match marked.len() {
        0 if transcript.is_broken() => text!(review_broken),
        0 => text!(review_no_doubt),
        count => text!(review_still_marked, count),
    }
}
