//! The steps of Save, Export and Print, from a chosen file to what is said at the end.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use super::store::{Errand, Overwrite, StoreError, Storing};
use super::{Clash, Files, Scope, Stage, names, notices};
use crate::atomic_file;
use crate::editor::desk::{Desk, Effect, Purpose};
use crate::editor::settings::Setting;
use crate::editor::snapshot::{Origin, Snapshot};
use crate::export::{Loss, Options};
use crate::words::reason;

impl Files {
    pub(super) fn save(&mut self, desk: &mut Desk) {
        let snapshot = desk.document.snapshot();
        // As after Clear and copying the next puzzle.
        let is_another = snapshot
            .drafts()
            .any(|(_, draft)| !draft.current.keeps_most_clues_of(&draft.saved));
        match snapshot.origin {
            Origin::File(path) if is_another => {
                self.stage = Stage::AskingToReplace(path, Clash::OtherPuzzle);
            }
            Origin::File(path) => self.write(path, Overwrite::Unchanged, desk),
            _ => self.choose(Purpose::Save, desk),
        }
    }

    /// Saves or exports, whichever `path` was chosen for.
    pub(super) fn write(&mut self, path: PathBuf, overwrite: Overwrite, desk: &mut Desk) {
        let errand = self.export.map_or(Errand::Save, |(options, scope)| {
            Errand::Export(options, scope)
        });
        let is_open = |open: &PathBuf| atomic_file::are_same(open, &path);
        let refusal = match (desk.document.origin(), errand) {
            (Origin::Imported(open), Errand::Save) if is_open(open) => {
                Some("the puzzle was imported from this file, and a save would lose part of it")
            }
            (Origin::Imported(open) | Origin::File(open), Errand::Export(..)) if is_open(open) => {
                Some("this is the open file, and an export would lose part of it")
            }
            _ => None,
        };
        if let Some(cause) = refusal {
            self.abandon();
            return desk.notices.tell(notices::not_stored(errand, &path, cause));
        }
        self.stage = Stage::Storing(Storing::start(path, errand, overwrite, desk));
    }

    /// What a save is putting in the open file.
    pub fn saving(&self) -> Option<&Snapshot> {
        let Stage::Storing(storing) = &self.stage else {
            return None;
        };
        let is_open = storing.snapshot.origin.path() == Some(&storing.path);
        (storing.errand == Errand::Save && is_open).then_some(&storing.snapshot)
    }

    /// A save that has just been started waits until this is dropped.
    pub fn take_hold(&mut self) -> Option<Sender<()>> {
        match &mut self.stage {
            Stage::Storing(storing) => storing.hold.take(),
            _ => None,
        }
    }

    pub(super) fn print(&mut self, options: Options, scope: Scope, desk: &Desk) {
        let path = desk.printouts.join(names::stem(&desk.document) + ".pdf");
        let errand = Errand::Print(options, scope);
        self.stage = Stage::Storing(Storing::start(path, errand, Overwrite::Anything, desk));
    }

    pub(super) fn land_store(
        &mut self,
        storing: Storing,
        result: Result<Loss, StoreError>,
        desk: &mut Desk,
    ) {
        match result {
            Ok(loss) => return self.finish(storing, loss, desk),
            Err(StoreError::Clash(clash)) => {
                self.stage = Stage::AskingToReplace(storing.path, clash);
            }
            Err(StoreError::Io(error)) => {
                self.abandon();
                let notice = notices::not_stored(storing.errand, &storing.path, &reason(&error));
                desk.notices.tell(notice);
            }
        }
        // What was asked for during a save counted on it.
        if storing.errand == Errand::Save {
            self.waiting.clear();
        }
        self.resume_waiting(desk);
    }

    fn finish(&mut self, storing: Storing, loss: Loss, desk: &mut Desk) {
        desk.notices.tell(notices::stored(&storing, loss));
        match storing.errand {
            Errand::Save => {
                desk.notices.retract(notices::NOT_SAVED);
                desk.settings
                    .change(Setting::UsedFile(storing.path.clone()));
                desk.document.mark_saved(storing.path, &storing.snapshot);
                self.resume_departure(desk);
            }
            Errand::Export(..) => self.export = None,
            Errand::Print(..) => desk.effects.push(Effect::View(storing.path)),
        }
        self.resume_waiting(desk);
    }
}
