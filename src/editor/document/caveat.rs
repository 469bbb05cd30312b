//! The warning that a puzzle which has just opened may not be the one that was meant.

use super::Document;
use crate::editor::view::{Notice, Offer, Tone};
use crate::formats::Caveat;
use crate::text::{Text, text};

impl Document {
    /// Warns that the open puzzle may not be quite the one that was meant, if that is so.
    pub fn caveat(&self) -> Option<Notice> {
        let Some(caveat) = self.state.collection.caveat(self.state.index) else {
            return self.caveat_of_picture();
        };
        let (headline, detail) = match caveat {
            Caveat::LoneDigits => (text!(card_lone_digits), text!(card_lone_digits_detail)),
            cause @ Caveat::FiveGrids => (text!(card_opened_as_samurai), text!(card_cause, cause)),
            cause if !self.game().layout().is_classic() => {
                (text!(card_opened_without_a_rule), text!(card_cause, cause))
            }
            cause => (text!(card_opened_as_classic), text!(card_cause, cause)),
        };
        Some(Notice::new(Tone::Warning, headline, detail))
    }

    fn caveat_of_picture(&self) -> Option<Notice> {
        let draft = self.original()?.draft();
        // A puzzle that is in My puzzles has been reviewed or worked on, so its doubts are not
        // news.
        let count = if self.state.open.is_kept {
            0
        } else {
            self.state.open.doubtful().len()
        };
        let notice = match draft
            .warning
            .filter(|_| draft.game.clues() == self.game().clues())
        {
            Some(cause) => Notice::new(
                Tone::Warning,
                text!(review_may_have_a_rule),
                text!(card_cause, cause),
            ),
            None if count > 0 => Notice::new(
                Tone::Warning,
                text!(review_may_be_misread, count),
                Text::EMPTY,
            ),
            None => return None,
        };
        Some(notice.offering(Offer::Review))
    }
}
