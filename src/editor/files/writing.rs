//! The steps of Save, Export and Print, from a chosen file to what is said at the end.

use std::path::PathBuf;

use super::output::Output;
use super::write_job::{Overwrite, WriteError, WriteJob, WriteKind};
use super::{Files, Stage, names, notices};
use crate::atomic_file;
use crate::editor::command::{Printout, Setting};
use crate::editor::document::Origin;
use crate::editor::session::Session;
use crate::editor::view::{Clash, Effect, Problem, Purpose};
use crate::export::Loss;
use crate::text::text;

impl Files {
    pub(super) fn save(&mut self, session: &mut Session) {
        let snapshot = session.document.snapshot();
        // As after typing the next puzzle over this one.
        let is_another = snapshot
            .copies()
            .any(|(_, copy)| !copy.current.keeps_most_clues_of(&copy.saved));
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
        let (kind, output) = match self.export.clone() {
            Some(output) => (WriteKind::Export, output),
            None => (
                WriteKind::Save,
                Output::of_snapshot(session.document.snapshot(), String::new()),
            ),
        };
        let is_open = |open: &PathBuf| atomic_file::is_same_file(open, &path);
        let refusal = match (session.document.origin(), kind) {
            _ if atomic_file::is_same_file(session.store.path(), &path) => {
                Some(text!(file_would_replace_store))
            }
            (Origin::Imported(open), WriteKind::Save) if is_open(open) => {
                Some(text!(file_would_replace_import))
            }
            (Origin::Imported(open) | Origin::File(open), WriteKind::Export) if is_open(open) => {
                Some(text!(file_would_replace_open))
            }
            _ => None,
        };
        if let Some(cause) = refusal {
            self.abandon();
            return notices::not_written(kind, &path, cause, &mut session.notices);
        }
        self.stage = Stage::Writing(WriteJob::start(path, kind, output, overwrite, session));
    }

    pub(super) fn export(&mut self, output: Output, session: &mut Session) {
        let purpose = Purpose::Export(output.options.format);
        self.export = Some(output);
        self.choose(purpose, session);
    }

    pub(super) fn print(&mut self, output: Output, printout: &Printout, session: &mut Session) {
        let output = output.printed_as(printout);
        if printout.is_saved {
            return self.export(output, session);
        }
        let path = session
            .printouts
            .join(names::printout(&output.stem, session.runtime.timestamp()));
        self.stage = Stage::Writing(WriteJob::start(
            path,
            WriteKind::Print,
            output,
            Overwrite::Anything,
            session,
        ));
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
                session.store.keep_all(&session.document.snapshot());
                session.my_puzzles.refresh();
                self.resume_departure(session);
            }
            WriteKind::Export => self.export = None,
            WriteKind::Print => session.effects.push(Effect::View(writing.path)),
        }
        self.resume_waiting(session);
    }
}
