//! Leaving the open document, for another or for good.
//!
//! My puzzles keeps what is left, so nothing is asked unless the store is failing.

use super::picture::ScannedPicture;
use super::rejoin::Rejoining;
use super::{Files, ReviewChange, Stage, notices};
use crate::editor::command::Setting;
use crate::editor::document::{Document, Snapshot, WorkingCopy};
use crate::editor::session::Session;
use crate::editor::storage::Record;
use crate::editor::view::{Effect, Notice, Offer, Problem, Purpose, Until};
use crate::text::text;

/// A step that leaves behind the open puzzle, or the picture under review, or both.
pub(super) enum Departure {
    Show(Snapshot),
    /// Shows a puzzle from My puzzles, and then reads the rest of its collection.
    Resume(Snapshot),
    /// Shows the work on a picture that was opened again.
    ResumePicture(Snapshot),
    /// Shows what the review has come to.
    Accept(Snapshot),
    Review(Box<ScannedPicture>),
    DiscardReview,
    ChooseToOpen,
    /// With the puzzles that could not be stored.
    Quit(Vec<Record>),
}

impl Files {
    pub(super) fn depart(&mut self, departure: Departure, session: &mut Session) {
        if let Some(question) = self.obstacle(&departure, session) {
            (self.departure, self.stage) = (Some(departure), question);
            return;
        }
        match departure {
            Departure::Accept(snapshot) => self.show(snapshot, Document::caveat, session),
            Departure::Show(snapshot) => self.show(snapshot, notices::opened, session),
            Departure::ResumePicture(snapshot) => {
                self.show(snapshot, |_| Some(notices::work_on_picture()), session);
            }
            Departure::Resume(snapshot) => {
                self.show(snapshot, |_| None, session);
                self.rejoining = Rejoining::start(session);
            }
            Departure::Review(picture) => {
                self.change_review(ReviewChange::Start(picture));
                session.notices.expire(Until::NextEdit);
            }
            Departure::DiscardReview => {
                self.change_review(ReviewChange::Discard);
                session.notices.expire(Until::NextEdit);
            }
            Departure::ChooseToOpen => self.choose(Purpose::Open, session),
            Departure::Quit(unstored) => self.quit(unstored, session),
        }
    }

    /// The question to ask, if `departure` would lose work.
    fn obstacle(&self, departure: &Departure, session: &Session) -> Option<Stage> {
        let is_failing = session.store.is_failing();
        let (loses_review, loses_document) = match departure {
            Departure::Show(_)
            | Departure::Resume(_)
            | Departure::ResumePicture(_)
            | Departure::Quit(_) => (is_failing, is_failing),
            Departure::Review(_) => (is_failing, false),
            Departure::DiscardReview => (true, false),
            Departure::Accept(_) | Departure::ChooseToOpen => (false, is_failing),
        };
        if loses_review && self.has_corrections {
            return Some(Stage::AskingToDiscard);
        }
        let document = &session.document;
        let is_unsaved = document.has_unsaved_work() && self.discarded != Some(document.revision());
        (loses_document && is_unsaved).then_some(Stage::AskingToSave)
    }

    /// The person has agreed to lose the open document's work, as it stands.
    pub(super) fn give_up(&mut self, session: &Session) {
        self.discarded = Some(session.document.revision());
        let snapshot = session.document.snapshot();
        self.given_up
            .extend(snapshot.copies().map(|(_, copy)| copy.clone()));
    }

    /// A puzzle may have been left just before the store failed. It comes back, to be asked about.
    fn quit(&mut self, mut unstored: Vec<Record>, session: &mut Session) {
        let open = session.document.snapshot();
        unstored.retain(|Record { copy, review, .. }| {
            let is_here = open.copies().any(|(_, here)| here.link == copy.link);
            let is_given_up =
                |gone: &WorkingCopy| gone.link == copy.link && gone.history.is_same(&copy.history);
            copy.is_unsaved()
                && review.is_none()
                && !is_here
                && !self.given_up.iter().any(is_given_up)
        });
        if let Some(record) = unstored.pop() {
            self.show(record.into_snapshot(), |_| None, session);
            self.depart(Departure::Quit(unstored), session);
        } else {
            self.stage = Stage::Quitting;
            session.effects.push(Effect::Quit);
        }
    }

    fn show(
        &mut self,
        snapshot: Snapshot,
        news: fn(&Document) -> Option<Notice>,
        session: &mut Session,
    ) {
        self.change_review(ReviewChange::End);
        if let Some(path) = snapshot.origin.path() {
            session.settings.change(Setting::UsedFile(path.to_owned()));
        }
        // A collection brings its own list.
        if snapshot.collection.len() > 1 {
            session.my_puzzles.show(false);
        }
        session.document.replace(snapshot);
        session.notices.retract(Problem::NotSaved);
        session.notices.expire(Until::NextEdit);
        if let Some(notice) = news(&session.document) {
            session.notices.tell(notice);
        }
    }

    pub fn accept(&mut self, snapshot: Snapshot, session: &mut Session) {
        match self.stage {
            Stage::Idle | Stage::Loading(_) | Stage::InDialog(_) => {
                self.stage = Stage::Idle;
                self.depart(Departure::Accept(snapshot), session);
            }
            _ => session.notices.tell(notices::busy()),
        }
    }

    pub(super) fn resume_departure(&mut self, session: &mut Session) {
        let Some(departure) = self.departure.take() else {
            return;
        };
        // The save that came between may have been to this very file.
        if let Departure::Show(snapshot) = &departure
            && let Some(path) = snapshot.origin.path()
            && !session.document.has_unsaved_work()
        {
            return self.load(path, session);
        }
        self.depart(departure, session);
    }
}

/// It waits for no file, and asks nothing: Undo brings the puzzle back.
pub(crate) fn clear(session: &mut Session) {
    let is_kept = session.document.open_copy().is_kept && !session.store.is_failing();
    session.document.clear();
    let notice = Notice::plain(text!(card_cleared), text!(card_cleared_detail));
    let notice = notice
        .adding_if(is_kept, text!(card_cleared_is_kept))
        .offering(Offer::Undo);
    session
        .notices
        .tell(notice.offering(Offer::NewPuzzle).offering(Offer::Open));
}
