//! Leaving the open document, for another or for good, once its work is saved or given up.

use std::path::{Path, PathBuf};

use super::load_job::{LoadJob, Loaded};
use super::picture::ScannedPicture;
use super::{Files, ReviewChange, Stage, notices};
use crate::editor::command::Setting;
use crate::editor::document::{Document, Snapshot};
use crate::editor::session::Session;
use crate::editor::storage::UnsavedWork;
use crate::editor::view::{Effect, Notice, Offer, Problem, Purpose, Until};
use crate::open::OpenError;
use crate::text::text;

/// A step that leaves behind the open puzzle, or the picture under review, or both.
pub(super) enum Departure {
    Show(Snapshot),
    /// Shows what the review has come to.
    Accept(Snapshot),
    /// Turns to another picture, or back to the open puzzle.
    Review(Option<Box<ScannedPicture>>),
    Clear,
    ChooseToOpen,
    Quit,
}

impl Files {
    pub(super) fn depart(&mut self, departure: Departure, session: &mut Session) {
        if let Some(question) = self.obstacle(&departure, session) {
            (self.departure, self.stage) = (Some(departure), question);
            return;
        }
        match departure {
            Departure::Show(snapshot) | Departure::Accept(snapshot) => {
                self.change_review(ReviewChange::End);
                show(snapshot, session);
            }
            Departure::Review(picture) => {
                self.change_review(picture.map_or(ReviewChange::End, ReviewChange::Start));
                session.notices.expire(Until::NextEdit);
            }
            Departure::Clear => {
                session.document.clear();
                let notice = Notice::plain(text!(card_cleared), text!(card_cleared_detail));
                let notice = notice.offering(Offer::Undo).offering(Offer::NewPuzzle);
                session.notices.tell(notice.offering(Offer::Open));
            }
            Departure::ChooseToOpen => self.choose(Purpose::Open, session),
            Departure::Quit => {
                self.stage = Stage::Quitting;
                session.effects.push(Effect::Quit);
            }
        }
    }

    /// The question to ask, if `departure` would lose work.
    fn obstacle(&self, departure: &Departure, session: &Session) -> Option<Stage> {
        let (leaves_review, leaves_document) = match departure {
            Departure::Show(_) | Departure::Quit => (true, true),
            Departure::Review(_) => (true, false),
            // The open puzzle is cleared on purpose, and the rest of its collection is not.
            Departure::Clear => (false, session.document.has_unsaved_work_on_others()),
            Departure::Accept(_) | Departure::ChooseToOpen => (false, true),
        };
        if leaves_review && self.has_corrections {
            return Some(Stage::AskingToDiscard);
        }
        let is_unsaved =
            session.document.has_unsaved_work() && !self.is_given_up(&session.document);
        (leaves_document && is_unsaved).then_some(Stage::AskingToSave)
    }

    /// Whether the person chose to discard the open document's work, as it stands.
    fn is_given_up(&self, document: &Document) -> bool {
        self.discarded == Some(document.revision())
    }

    /// What the recovery copy is to hold. `corrected` is a picture's reading with corrections.
    ///
    /// There is room for one document, and the open one comes first unless its work was given up.
    pub fn work_at_risk(
        &self,
        open: &Document,
        corrected: Option<&Document>,
    ) -> Option<UnsavedWork> {
        let keeps_open =
            open.has_unsaved_work() && !(self.is_given_up(open) && corrected.is_some());
        if self.is_quitting() {
            None
        } else if keeps_open {
            Some(UnsavedWork {
                snapshot: open.snapshot(),
                saving: self.saving().cloned(),
            })
        } else {
            corrected.map(|document| document.snapshot().into())
        }
    }

    /// It waits for no file, unless it has a question to ask.
    pub fn clear(&mut self, session: &mut Session) {
        if matches!(self.stage, Stage::Idle) || self.obstacle(&Departure::Clear, session).is_none()
        {
            self.depart(Departure::Clear, session);
        } else {
            session.notices.tell(notices::busy());
        }
    }

    /// Whoever gave up their work to open the picture is not asked about it again.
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

    pub fn load(&mut self, path: &Path, session: &Session) {
        self.stage = Stage::Loading(LoadJob::of_file(path, &session.runtime));
    }

    pub(super) fn land_load(
        &mut self,
        path: Option<PathBuf>,
        result: Result<Loaded, OpenError>,
        session: &mut Session,
    ) {
        match (result, path) {
            (Ok(Loaded::Puzzles(snapshot)), _) => self.depart(Departure::Show(snapshot), session),
            (Ok(Loaded::Picture(picture)), _) => {
                self.depart(Departure::Review(Some(picture)), session);
            }
            (Err(error), None) => session.notices.tell(notices::paste_failed(&error)),
            (Err(error), Some(path)) => {
                if error.is_missing_file() {
                    session.settings.change(Setting::ForgetFile(path));
                }
                session.notices.tell(notices::not_opened(&error));
            }
        }
    }
}

fn show(snapshot: Snapshot, session: &mut Session) {
    if let Some(path) = snapshot.origin.path() {
        session.settings.change(Setting::UsedFile(path.to_owned()));
    }

    session.document.replace(snapshot);
    session.notices.retract(Problem::NotSaved);
    session.notices.expire(Until::NextEdit);
    if let Some(notice) = notices::opened(&session.document) {
        session.notices.tell(notice);
    }
}
