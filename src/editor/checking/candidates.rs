//! Tells someone who has opened a grid of candidates that only those decide it.

use crate::check::notes_decide;
use crate::editor::document::{Document, Revision};
use crate::editor::runtime::{Job, SharedRuntime};
use crate::editor::view::{Notice, Notices, Offer, Tone};
use crate::text::text;

pub(crate) struct CandidateCheck {
    job: Job<bool>,
    revision: Revision,
}

impl CandidateCheck {
    /// `None` unless the puzzle came with notes, and has not been worked on.
    pub fn start(document: &Document, runtime: &SharedRuntime) -> Option<Self> {
        let game = document.shared_game();
        (game.has_notes() && document.targets().next().is_none()).then(|| Self {
            job: Job::start(runtime, move |_| Ok(notes_decide(&game))),
            revision: document.revision(),
        })
    }

    /// Returns whether it has ended.
    pub fn poll(&self, document: &Document, notices: &mut Notices) -> bool {
        let result = self.job.poll();
        if result == Some(Ok(true)) && document.revision() == self.revision {
            let notice = Notice::new(
                Tone::Warning,
                text!(card_candidates_decide),
                text!(card_candidates_decide_detail),
            );
            notices.tell(notice.offering(Offer::MakeRulesOfNotes));
        }
        result.is_some()
    }
}
