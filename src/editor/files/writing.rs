//! The steps of Save, Export and Print, from a chosen file to what is said at the end.

use std::path::PathBuf;
use std::sync::mpsc::Sender;

use super::write_job::{Overwrite, WriteError, WriteJob, WriteKind};
use super::{Files, Stage, names, notices};
use crate::atomic_file;
use crate::editor::command::{ExportScope, Setting};
use crate::editor::document::{Origin, Snapshot};
use crate::editor::session::Session;
use crate::editor::view::{Clash, Effect, Problem, Purpose};
use crate::export::{Loss, Options};
use crate::text::text;

impl Files {
    pub(super) fn save(&mut self, session: &mut Session) {
        let snapshot = session.document.snapshot();
        // As after typing the next puzzle over this one.
        let is_another = snapshot
            .all_versions()
            .any(|(_, versions)| !versions.current.keeps_most_clues_of(&versions.saved));
        match snapshot.origin {
            Origin::File(path) if is_another => {
                self.stage = Stage::AskingToReplace(path, Clash::OtherPuzzle);
            }
            Origin::File(path) => self.write(path, Overwrite::Unchanged, session),
            _ => self.choose(Purpose::Save, session),
        }
    }

    /// Saves or exports, whichever `path` was chosen for.
    pub(super) fn write(&mut self, path: PathBuf, overwrite: Overwrite, session: &mut Session) {
        let kind = self.export.map_or(WriteKind::Save, |(options, scope)| {
            WriteKind::Export(options, scope)
        });
        let is_open = |open: &PathBuf| atomic_file::are_same(open, &path);
        let refusal = match (session.document.origin(), kind) {
            (Origin::Imported(open), WriteKind::Save) if is_open(open) => {
                Some(text!(file_would_replace_import))
            }
            (Origin::Imported(open) | Origin::File(open), WriteKind::Export(..))
                if is_open(open) =>
            {
                Some(text!(file_would_replace_open))
            }
            _ => None,
        };
        if let Some(cause) = refusal {
            self.abandon();
            return notices::not_written(kind, &path, cause, &mut session.notices);
        }
        self.stage = Stage::Writing(WriteJob::start(path, kind, overwrite, session));
    }

    /// What a save is putting in the open file.
    pub(super) fn saving(&self) -> Option<&Snapshot> {
        let Stage::Writing(writing) = &self.stage else {
            return None;
        };
        let is_open = writing.snapshot.origin.path() == Some(&writing.path);
        (writing.kind == WriteKind::Save && is_open).then_some(&writing.snapshot)
    }

    /// A save that has just been started waits until this is dropped.
    pub fn take_hold(&mut self) -> Option<Sender<()>> {
        match &mut self.stage {
            Stage::Writing(writing) => writing.hold.take(),
            _ => None,
        }
    }

    pub(super) fn print(&mut self, options: Options, scope: ExportScope, session: &Session) {
        let path = session
            .printouts
            .join(names::stem(&session.document) + ".pdf");
        let kind = WriteKind::Print(options, scope);
        self.stage = Stage::Writing(WriteJob::start(path, kind, Overwrite::Anything, session));
    }

    pub(super) fn land_write(
        &mut self,
        writing: WriteJob,
        result: Result<Loss, WriteError>,
        session: &mut Session,
    ) {
        match result {
            Ok(loss) => return self.finish(writing, loss, session),
            Err(WriteError::Clash(clash)) => {
                self.stage = Stage::AskingToReplace(writing.path, clash);
            }
            Err(WriteError::Io(error)) => {
                self.abandon();
                notices::not_written(
                    writing.kind,
                    &writing.path,
                    (&error).into(),
                    &mut session.notices,
                );
            }
        }
        // What was asked for during a save counted on it.
        if writing.kind == WriteKind::Save {
            self.waiting.clear();
        }
        self.resume_waiting(session);
    }

    fn finish(&mut self, writing: WriteJob, loss: Loss, session: &mut Session) {
        session.notices.tell(notices::written(&writing, loss));
        match writing.kind {
            WriteKind::Save => {
                session.notices.retract(Problem::NotSaved);
                session
                    .settings
                    .change(Setting::UsedFile(writing.path.clone()));
                session
                    .document
                    .mark_saved(&writing.path, &writing.snapshot);
                self.resume_departure(session);
            }
            WriteKind::Export(..) => self.export = None,
            WriteKind::Print(..) => session.effects.push(Effect::View(writing.path)),
        }
        self.resume_waiting(session);
    }
}
