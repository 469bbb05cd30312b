//! What the card says during a review.

use super::framing::{Failure, Framing};
use super::transcript::Transcript;
use crate::editor::view::{Notice, Tone};
use crate::scan::ScanError;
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
    match framing.failure() {
        _ if framing.is_slow() => Notice::progress(text!(review_progress), Text::EMPTY),
        Some(Failure::InPicture(error)) => {
            let headline = match error {
                ScanError::NoGrid | ScanError::Interrupted => text!(review_no_grid),
                ScanError::OtherRule => text!(review_other_rule),
                ScanError::Blank => text!(review_blank_grid),
                ScanError::Illegible => text!(review_illegible),
            };
            warning(headline, text!(review_no_grid_detail))
        }
        Some(Failure::WithinCorners(ScanError::NoGrid)) => warning(text!(review_no_square), advice),
        Some(Failure::WithinCorners(_)) => warning(text!(review_no_digits), advice),
        None => Notice::plain(text!(review_move_corners), advice)
            .adding_if(framing.has_others(), text!(review_or_other_grid)),
    }
}

pub(super) fn transcript(transcript: &Transcript) -> Option<Notice> {
    let proofreader = transcript.proofreader();
    let has_others = proofreader.selected().is_none() && !transcript.grids().1.is_empty();
    let notice = proofreader.card(transcript.document(), &transcript.status)?;
    Some(notice.adding_if(has_others, text!(review_other_grids)))
}
