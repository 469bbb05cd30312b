//! New, Open, Save and Quit: one at a time, and never at the cost of unsaved work.

mod command;
mod disk;
mod names;
mod notices;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use self::command::{FileCommand, Question, Reply};
pub(crate) use self::disk::Clash;
use self::disk::{Loaded, Overwrite, SaveError};
pub(super) use self::names::absolute;
use super::desk::{Desk, Effect, FileRequest, Purpose};
use super::document::{Origin, Revision, Snapshot, file_name};
use super::job::Job;
use super::notice::{Notice, Until};
use super::settings::Setting;
use crate::grid::Puzzle;
use crate::open::OpenError;
use crate::words::reason;

/// A step that leaves the open puzzle behind.
enum Departure {
    Show(Loaded),
    ChooseToOpen,
    Quit,
}

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    AskingToSave,
    AskingToReplace(PathBuf, Clash),
    InDialog(FileRequest),
    TypingPath(FileRequest),
    Loading(PathBuf, Job<Result<Loaded, OpenError>>),
    Saving(PathBuf, Arc<Puzzle>, Job<Result<(), SaveError>>),
    Quitting,
}

#[derive(Default)]
pub(super) struct Files {
    stage: Stage,
    /// What waits for the open puzzle to be saved or given up.
    departure: Option<Departure>,
    /// The revision that the person agreed to lose. An edit after it raises the question anew.
    discarded: Option<Revision>,
    /// Commands that came during a save.
    waiting: VecDeque<FileCommand>,
}

impl Files {
    pub fn apply(&mut self, command: FileCommand, desk: &mut Desk) {
        match (&self.stage, command) {
            (Stage::Quitting, _) => {}
            (_, FileCommand::Reply(reply)) => self.reply(reply, desk),
            (Stage::Saving(..), command) => self.waiting.push_back(command),
            // The card points to the dialog that is already open for this.
            (Stage::InDialog(request), command) if command.dialog() == Some(request.purpose) => {}
            // A slow file or a forgotten dialog gives way to whatever is asked next.
            (Stage::Idle | Stage::Loading(..) | Stage::InDialog(_), command)
            | (_, command @ FileCommand::Quit) => {
                self.abandon();
                self.begin(command, desk);
            }
            // A question is up, and must be answered first.
            _ => {}
        }
    }

    fn begin(&mut self, command: FileCommand, desk: &mut Desk) {
        let show = |snapshot| {
            Departure::Show(Loaded {
                snapshot,
                is_collection: false,
            })
        };
        match command {
            FileCommand::New(layout) => self.depart(show(Snapshot::blank(&layout)), desk),
            FileCommand::ChooseToOpen => self.depart(Departure::ChooseToOpen, desk),
            FileCommand::Open(path) => self.load(&path, desk),
            FileCommand::OpenExample(example) => match example.read() {
                Ok(puzzle) => self.depart(show(Snapshot::unedited(puzzle, Origin::Nowhere)), desk),
                Err(error) => desk.notices.tell(notices::not_opened(&error.to_string())),
            },
            FileCommand::Save => self.save(desk),
            FileCommand::SaveAs => self.choose(Purpose::Save, desk),
            FileCommand::Quit => self.depart(Departure::Quit, desk),
            FileCommand::Reply(reply) => self.reply(reply, desk),
        }
    }

    fn reply(&mut self, reply: Reply, desk: &mut Desk) {
        match (std::mem::take(&mut self.stage), reply) {
            (Stage::AskingToSave, Reply::Save) => self.save(desk),
            (Stage::AskingToSave, Reply::Discard) => {
                self.discarded = Some(desk.document.revision());
                self.resume_departure(desk);
            }
            (Stage::AskingToReplace(path, _), Reply::Replace) => {
                self.write(path, Overwrite::Anything, desk);
            }
            (Stage::AskingToReplace(..), Reply::SaveElsewhere) => self.choose(Purpose::Save, desk),
            (Stage::InDialog(request), Reply::NoDialog) => self.stage = Stage::TypingPath(request),
            // The system's dialog has asked about replacing the file that it returns.
            (Stage::InDialog(request) | Stage::TypingPath(request), Reply::Chosen(path)) => {
                self.use_path(request.purpose, &path, Overwrite::Anything, desk);
            }
            (Stage::TypingPath(request), Reply::Typed(text)) => {
                let path = names::typed_path(&text);
                self.use_path(request.purpose, &path, Overwrite::Nothing, desk);
            }
            (
                Stage::AskingToSave | Stage::AskingToReplace(..) | Stage::TypingPath(_),
                Reply::Cancel,
            )
            | (Stage::InDialog(_), Reply::DialogCancelled) => self.abandon(),
            // The reply is to something that is no longer asked.
            (stage, reply) => {
                self.stage = stage;
                if matches!(reply, Reply::Chosen(_) | Reply::ChosenTooLate) {
                    desk.notices.tell(notices::chosen_too_late());
                }
            }
        }
    }

    fn abandon(&mut self) {
        self.stage = Stage::Idle;
        self.departure = None;
        self.discarded = None;
    }

    fn depart(&mut self, departure: Departure, desk: &mut Desk) {
        let document = &desk.document;
        if document.has_unsaved_work() && self.discarded != Some(document.revision()) {
            self.departure = Some(departure);
            self.stage = Stage::AskingToSave;
            return;
        }
        match departure {
            Departure::Show(loaded) => show(loaded, desk),
            Departure::ChooseToOpen => self.choose(Purpose::Open, desk),
            Departure::Quit => {
                self.stage = Stage::Quitting;
                desk.effects.push(Effect::Quit);
            }
        }
    }

    fn resume_departure(&mut self, desk: &mut Desk) {
        let Some(departure) = self.departure.take() else {
            return;
        };
        // The save that came between may have been to this very file.
        if let Departure::Show(loaded) = &departure
            && let Some(path) = loaded.snapshot.origin.path()
            && !desk.document.has_unsaved_work()
        {
            return self.load(path, desk);
        }
        self.depart(departure, desk);
    }

    fn choose(&mut self, purpose: Purpose, desk: &mut Desk) {
        let request = names::request(purpose, desk);
        desk.effects.push(Effect::ChooseFile(request.clone()));
        self.stage = Stage::InDialog(request);
    }

    fn use_path(&mut self, purpose: Purpose, path: &Path, overwrite: Overwrite, desk: &mut Desk) {
        let path = absolute(path);
        match (purpose, names::with_missing_extension(&path)) {
            (Purpose::Open, _) => self.load(&path, desk),
            // Nobody has been asked about a file of this longer name.
            (Purpose::Save, Some(longer)) => self.write(longer, Overwrite::Nothing, desk),
            (Purpose::Save, None) => self.write(path, overwrite, desk),
        }
    }

    fn load(&mut self, path: &Path, desk: &Desk) {
        let path = absolute(path);
        let source = path.clone();
        self.stage = Stage::Loading(path, Job::spawn(&desk.wake, move || disk::load(&source)));
    }

    fn save(&mut self, desk: &mut Desk) {
        let Snapshot {
            origin,
            saved,
            current,
        } = desk.document.snapshot();
        match origin {
            // As after Clear and copying the next puzzle.
            Origin::File(path) if !current.keeps_most_clues_of(&saved) => {
                self.stage = Stage::AskingToReplace(path, Clash::OtherPuzzle);
            }
            Origin::File(path) => self.write(path, Overwrite::Unchanged(saved), desk),
            Origin::Imported(_) | Origin::Nowhere => self.choose(Purpose::Save, desk),
        }
    }

    fn write(&mut self, path: PathBuf, overwrite: Overwrite, desk: &Desk) {
        let puzzle = desk.document.snapshot().current;
        let (target, copy) = (path.clone(), Arc::clone(&puzzle));
        let job = Job::spawn(&desk.wake, move || disk::save(&target, &copy, &overwrite));
        self.stage = Stage::Saving(path, puzzle, job);
    }

    /// Lands a load or a save that has ended.
    pub fn poll(&mut self, desk: &mut Desk) {
        match std::mem::take(&mut self.stage) {
            Stage::Loading(path, job) => match job.poll() {
                Some(Ok(result)) => self.land_load(path, result, desk),
                Some(Err(_)) => desk.notices.tell(notices::not_opened(notices::INTERRUPTED)),
                None => self.stage = Stage::Loading(path, job),
            },
            Stage::Saving(path, puzzle, job) => match job.poll() {
                Some(result) => {
                    let interrupted = SaveError::Io(std::io::Error::other(notices::INTERRUPTED));
                    self.land_save(path, puzzle, result.unwrap_or(Err(interrupted)), desk);
                }
                None => self.stage = Stage::Saving(path, puzzle, job),
            },
            stage => self.stage = stage,
        }
    }

    fn land_load(&mut self, path: PathBuf, result: Result<Loaded, OpenError>, desk: &mut Desk) {
        match result {
            Ok(loaded) => self.depart(Departure::Show(loaded), desk),
            Err(error) => {
                if error.is_missing_file() {
                    desk.settings.change(Setting::ForgetFile(path));
                }
                desk.notices.tell(notices::not_opened(&error.to_string()));
            }
        }
    }

    fn land_save(
        &mut self,
        path: PathBuf,
        puzzle: Arc<Puzzle>,
        result: Result<(), SaveError>,
        desk: &mut Desk,
    ) {
        let waiting = std::mem::take(&mut self.waiting);
        match result {
            Ok(()) => {
                desk.notices.retract(notices::NOT_SAVED);
                desk.notices.tell(notices::saved(&path));
                desk.settings.change(Setting::UsedFile(path.clone()));
                desk.document.mark_saved(path, puzzle);
                self.resume_departure(desk);
                for command in waiting {
                    self.apply(command, desk);
                }
            }
            Err(SaveError::Clash(clash)) => self.stage = Stage::AskingToReplace(path, clash),
            Err(SaveError::Io(error)) => {
                self.abandon();
                desk.notices
                    .tell(notices::not_saved(&path, &reason(&error)));
            }
        }
    }

    pub fn question(&self, desk: &Desk) -> Option<Question> {
        match &self.stage {
            Stage::AskingToSave => Some(Question::SaveFirst {
                name: desk.document.name(),
            }),
            Stage::AskingToReplace(path, clash) => Some(Question::Replace {
                name: file_name(path),
                clash: *clash,
            }),
            Stage::TypingPath(request) => Some(Question::TypePath(request.clone())),
            _ => None,
        }
    }

    /// What is going on, if it lasts.
    pub fn progress(&self) -> Option<Notice> {
        match &self.stage {
            Stage::InDialog(_) => Some(notices::choosing()),
            Stage::Loading(path, job) if job.is_slow() => {
                Some(Notice::progress("Opening…", file_name(path)))
            }
            Stage::Saving(path, _, job) if job.is_slow() => {
                Some(Notice::progress("Saving…", file_name(path)))
            }
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.stage, Stage::Loading(..) | Stage::Saving(..))
    }

    pub fn is_quitting(&self) -> bool {
        matches!(self.stage, Stage::Quitting)
    }
}

fn show(loaded: Loaded, desk: &mut Desk) {
    if let Some(path) = loaded.snapshot.origin.path() {
        desk.settings.change(Setting::UsedFile(path.to_owned()));
    }
    desk.document.replace(loaded.snapshot);
    desk.notices.retract(notices::NOT_SAVED);
    desk.notices.expire(Until::NextEdit);
    if loaded.is_collection {
        desk.notices.tell(notices::first_of_collection());
    }
}
