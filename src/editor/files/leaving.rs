//! Leaving the open document, for another or for good, once its work is saved or given up.

use std::path::{Path, PathBuf};

use super::load::Loading;
use super::{Files, Stage, notices};
use crate::editor::desk::{Desk, Effect, Purpose};
use crate::editor::notice::Until;
use crate::editor::settings::Setting;
use crate::editor::snapshot::Snapshot;
use crate::open::OpenError;

/// A step that leaves the open puzzle behind.
pub(super) enum Departure {
    Show(Snapshot),
    ChooseToOpen,
    Quit,
}

impl Files {
    pub(super) fn depart(&mut self, departure: Departure, desk: &mut Desk) {
        let document = &desk.document;
        if document.has_unsaved_work() && self.discarded != Some(document.revision()) {
            self.departure = Some(departure);
            self.stage = Stage::AskingToSave;
            return;
        }
        match departure {
            Departure::Show(snapshot) => show(snapshot, desk),
            Departure::ChooseToOpen => self.choose(Purpose::Open, desk),
            Departure::Quit => {
                self.stage = Stage::Quitting;
                desk.effects.push(Effect::Quit);
            }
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
        result: Result<Snapshot, OpenError>,
        desk: &mut Desk,
    ) {
        match (result, path) {
            (Ok(snapshot), _) => self.depart(Departure::Show(snapshot), desk),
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
    desk.document.replace(snapshot);
    desk.notices.retract(notices::NOT_SAVED);
    desk.notices.expire(Until::NextEdit);
    if let Some(notice) = notices::opened(&desk.document) {
        desk.notices.tell(notice);
    }
}
