//! The steps of opening a file or a kept puzzle, and of choosing between the two.

use std::path::Path;

use super::leaving::Departure;
use super::load_job::{LoadJob, Source};
use super::loading::Loaded;
use super::rejoin::Rejoining;
use super::{Files, Stage, notices};
use crate::editor::command::{PuzzleId, Setting};
use crate::editor::document::Snapshot;
use crate::editor::session::Session;
use crate::editor::storage::{LastOpen, Record};
use crate::editor::view::Until;
use crate::open::OpenError;

impl Files {
    /// Opens `file`, or else what was open last.
    pub fn start(file: Option<&Path>, last_open: Option<LastOpen>, session: &mut Session) -> Self {
        let mut files = Self::default();
        match (file, last_open) {
            (Some(file), _) => files.load(file, session),
            (None, Some(LastOpen::Puzzle(record))) => {
                session.document.replace(record.into_snapshot());
                if !session.document.is_finished() {
                    session
                        .notices
                        .tell_if_quiet(notices::welcome_back(&session.document));
                }
                files.rejoining = Rejoining::start(session);
            }
            (None, Some(LastOpen::Review(id))) => files.resume(id, session),
            (None, Some(LastOpen::File(path, place))) if path.is_file() => {
                files.stage = Stage::Loading(LoadJob::of_last_file(path, place, session));
            }
            (None, _) => {}
        }
        files
    }

    pub(super) fn load(&mut self, path: &Path, session: &mut Session) {
        self.stage = Stage::Loading(LoadJob::of_file(path, session));
    }

    pub(super) fn resume(&mut self, id: PuzzleId, session: &mut Session) {
        // Another window may be further on, so the store is asked, unless that is slow or it is behind.
        let prefers_memory = session.document.is_collection() || session.store.is_failing();
        let place = session.document.place_of(id).filter(|_| prefers_memory);
        if place.is_some_and(|place| session.document.turn_to(place).is_ok()) {
            session.notices.expire(Until::NextEdit);
        } else {
            self.stage = Stage::Loading(LoadJob::of_kept(id, session));
        }
    }

    pub(super) fn land_load(
        &mut self,
        source: Source,
        result: Result<Loaded, OpenError>,
        session: &mut Session,
    ) {
        match (result, source) {
            (Ok(Loaded::Puzzles(snapshot)), Source::LastFile(_)) => {
                self.depart(Departure::Show(*snapshot), session);
                session.list.follow_out_of_sight(&session.document);
                session
                    .notices
                    .tell_if_quiet(notices::welcome_back(&session.document));
            }
            (Ok(Loaded::Puzzles(snapshot)), _) => self.depart(Departure::Show(*snapshot), session),
            (Ok(Loaded::Kept(snapshot)), _) => self.depart(Departure::Resume(*snapshot), session),
            (Ok(Loaded::WorkOnPicture(snapshot)), _) => {
                self.depart(Departure::ResumePicture(*snapshot), session);
            }
            (Ok(Loaded::Changed(file, work)), _) => self.stage = Stage::AskingWhich(file, work),
            (Ok(Loaded::Picture(picture)), _) => self.depart(Departure::Review(picture), session),
            (Err(OpenError::Malformed { error, .. }), source) if !error.readings().is_empty() => {
                let path = match source {
                    Source::File(path) | Source::LastFile(path) => Some(path),
                    _ => None,
                };
                self.stage = Stage::AskingHowToRead(error, path);
            }
            (Err(error), Source::Clipboard) => session.notices.tell(notices::paste_failed(&error)),
            (Err(error), Source::MyPuzzles) => {
                session.my_puzzles.refresh();
                session.notices.tell(notices::not_resumed(&error));
            }
            (Err(error), Source::File(path) | Source::LastFile(path)) => {
                if error.is_missing_file() {
                    session.settings.change(Setting::ForgetFile(path));
                }
                session.notices.tell(notices::not_opened(&error));
            }
        }
    }

    pub(super) fn ask_how_to_read(&mut self, place: usize, session: &Session) {
        let document = &session.document;
        if let Some(Err(error)) = (place < document.entry_count()).then(|| document.entry(place)) {
            self.stage = Stage::AskingHowToRead(error.clone(), None);
        }
    }

    /// The `work` on the file as it was stays in My puzzles, and is not asked about again.
    pub(super) fn prefer_file(&mut self, file: Snapshot, work: Vec<Record>, session: &mut Session) {
        self.depart(Departure::Show(file), session);
        for record in work {
            session.store.keep(record.apart_from_its_file());
        }
    }

    pub(super) fn revert(&mut self, session: &mut Session) {
        let document = &mut session.document;
        if !document.is_ahead_of_its_file() {
            return;
        }
        // The work would be in no place but this window's memory.
        if session.store.is_failing() {
            return session.notices.tell(notices::not_reverted());
        }
        session
            .store
            .keep(Record::of(document).apart_from_its_file());
        document.revert();
        session.notices.tell(notices::reverted());
        self.rejoining = self
            .rejoining
            .take()
            .and_then(|_| Rejoining::start(session));
    }
}
