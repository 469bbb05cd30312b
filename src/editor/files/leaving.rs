//! Leaving the open document, for another or for good, once its work is saved or given up.

use std::path::{Path, PathBuf};

use super::load::{Loaded, Loading};
use super::{Files, Stage, notices};
use crate::editor::desk::{Desk, Effect, Purpose};
use crate::editor::document::Document;
use crate::editor::notice::Until;
use crate::editor::scanning::Review;
use crate::editor::settings::Setting;
use crate::editor::snapshot::Snapshot;
use crate::open::OpenError;

/// A step that leaves behind the open puzzle, or the picture under review, or both.
pub(super) enum Departure {
    Show(Snapshot),
    /// Shows what the review has come to.
    Accept(Snapshot),
    /// Turns to another picture, or back to the open puzzle.
    Review(Option<Box<Review>>),
    ChooseToOpen,
    Quit,
}

impl Files {
    pub(super) fn depart(&mut self, departure: Departure, desk: &mut Desk) {
        if let Some(question) = self.obstacle(&departure, desk) {
            (self.departure, self.stage) = (Some(departure), question);
            return;
        }
        match departure {
            Departure::Show(snapshot) | Departure::Accept(snapshot) => show(snapshot, desk),
            Departure::Review(review) => {
                desk.review = review.map(|review| *review);
                desk.notices.expire(Until::NextEdit);
            }
            Departure::ChooseToOpen => self.choose(Purpose::Open, desk),
            Departure::Quit => {
                self.stage = Stage::Quitting;
                desk.effects.push(Effect::Quit);
            }
        }
    }

    /// The question to ask, if `departure` would lose work.
    fn obstacle(&self, departure: &Departure, desk: &Desk) -> Option<Stage> {
        let (leaves_review, leaves_document) = match departure {
            Departure::Show(_) | Departure::Quit => (true, true),
            Departure::Review(_) => (true, false),
            Departure::Accept(_) | Departure::ChooseToOpen => (false, true),
        };
        if leaves_review && desk.review.as_ref().is_some_and(Review::has_corrections) {
            return Some(Stage::AskingToDiscard);
        }
        let is_unsaved = desk.document.has_unsaved_work() && !self.is_given_up(&desk.document);
        (leaves_document && is_unsaved).then_some(Stage::AskingToSave)
    }

    /// Whether the person chose to discard the open document's work, as it stands.
    pub fn is_given_up(&self, document: &Document) -> bool {
        self.discarded == Some(document.revision())
    }

    /// Whoever gave up their work to open the picture is not asked about it again.
    pub fn accept(&mut self, snapshot: Snapshot, desk: &mut Desk) {
        match self.stage {
            Stage::Idle | Stage::Loading(_) | Stage::InDialog(_) => {
                self.stage = Stage::Idle;
                self.depart(Departure::Accept(snapshot), desk);
            }
            _ => desk.notices.tell(notices::busy()),
        }
    }

    pub(super) fn resume_departure(&mut self, desk: &mut Desk) {
        let Some(departure) = self.departure.take() else {
            return;
        };
        // The save that came between may have been to this very file.
        if let Departure::Show(snapshot) = &departure
            && let Some(path) = snapshot.origin.path()
            && !desk.document.has_unsaved_work()
        {
            return self.load(path, desk);
        }
        self.depart(departure, desk);
    }

    pub(super) fn load(&mut self, path: &Path, desk: &Desk) {
        self.stage = Stage::Loading(Loading::of_file(path, &desk.wake));
    }

    pub(super) fn land_load(
        &mut self,
        path: Option<PathBuf>,
        result: Result<Loaded, OpenError>,
        desk: &mut Desk,
    ) {
        match (result, path) {
            (Ok(Loaded::Puzzles(snapshot)), _) => self.depart(Departure::Show(snapshot), desk),
            (Ok(Loaded::Picture(review)), _) => self.depart(Departure::Review(Some(review)), desk),
            (Err(error), None) => desk.notices.tell(notices::paste_failed(&error)),
            (Err(error), Some(path)) => {
                if error.is_missing_file() {
                    desk.settings.change(Setting::ForgetFile(path));
                }
                desk.notices.tell(notices::not_opened(&error.to_string()));
            }
        }
    }
}

fn show(snapshot: Snapshot, desk: &mut Desk) {
    if let Some(path) = snapshot.origin.path() {
        desk.settings.change(Setting::UsedFile(path.to_owned()));
    }
    desk.review = None;
    desk.document.replace(snapshot);
    desk.notices.retract(notices::NOT_SAVED);
    desk.notices.expire(Until::NextEdit);
    if let Some(notice) = notices::opened(&desk.document) {
        desk.notices.tell(notice);
    }
}
