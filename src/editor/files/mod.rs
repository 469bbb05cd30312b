//! New puzzles, Open, Paste, Save, Export, Print and Quit: one at a time, and never at the cost of work.

mod copying;
mod import_job;
mod leaving;
mod load_job;
mod load_progress;
mod loading;
mod making;
mod matching;
mod names;
mod notices;
mod opening;
mod output;
mod picture;
mod rejoin;
mod scanning;
mod write_job;
mod writing;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub(crate) use self::copying::Copying;
use self::import_job::ImportJob;
use self::leaving::Departure;
pub(crate) use self::leaving::clear;
use self::load_job::LoadJob;
use self::making::GenerateJob;
use self::output::Output;

pub(crate) use self::picture::{ScannedGrid, ScannedPicture};
use self::rejoin::Rejoining;
use self::write_job::{Overwrite, WriteJob, WriteKind};
use super::command::{FileCommand, Reply};
use super::document::{Origin, Revision, Snapshot, WorkingCopy, file_name};
use super::runtime::Job;
use super::session::Session;
use super::storage::Record;
use super::view::{Clash, Effect, FileRequest, Notice, Purpose, Question};

use crate::formats::ReadError;
use crate::text::{Text, text};

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    AskingToSave,
    AskingToDiscard,
    AskingToReplace(PathBuf, Clash),
    /// A file that has changed, and the unsaved work on it as it was.
    AskingWhich(Box<Snapshot>, Vec<Record>),
    /// An ambiguous text, and its file if it is all of one.
    AskingHowToRead(ReadError, Option<PathBuf>),
    InDialog(FileRequest),
    TypingPath(FileRequest),
    Loading(LoadJob),
    Making(GenerateJob),
    Writing(WriteJob),
    Importing(ImportJob),
    /// Quit waits to learn whether all is stored.
    Storing(Job<Vec<Record>>),
    Quitting,
}

#[derive(Default)]
pub(crate) struct Files {
    stage: Stage,
    /// What waits for the open puzzle to be saved or given up.
    departure: Option<Departure>,
    /// The revision that the person agreed to lose. An edit after it raises the question anew.
    discarded: Option<Revision>,
    /// The work that the person has agreed to lose, while the store was failing.
    given_up: Vec<WorkingCopy>,
    /// What the file that is being named is to hold, unless that is a save.
    export: Option<Output>,
    /// Commands that came while a file was written, or while a save waited for its collection.
    waiting: VecDeque<FileCommand>,
    rejoining: Option<Rejoining>,
    /// A picture is under review, and the person has corrected its reading.
    has_corrections: bool,
    review_change: Option<ReviewChange>,
}

/// What a file command has done to the review of a picture.
pub(crate) enum ReviewChange {
    Start(Box<ScannedPicture>),
    /// It has been accepted, or else it stays in My puzzles.
    End,
    Discard,
}

impl Files {
    /// Takes note of whether leaving a review would lose the person's corrections.
    pub fn follow_review(&mut self, has_corrections: bool) {
        self.has_corrections = has_corrections;
    }

    pub fn take_review_change(&mut self) -> Option<ReviewChange> {
        self.review_change.take()
    }

    fn change_review(&mut self, change: ReviewChange) {
        (self.review_change, self.has_corrections) = (Some(change), false);
    }

    pub fn apply(&mut self, command: FileCommand, session: &mut Session) {
        // A save needs the whole collection, and what is asked after it counts on the save.
        let follows_a_save =
            self.waiting.iter().any(is_save) && !matches!(command, FileCommand::Reply(_));
        if self.rejoining.is_some() && (is_save(&command) || follows_a_save) {
            return self.waiting.push_back(command);
        }
        match (&self.stage, command) {
            (Stage::Quitting | Stage::Storing(_), _) => {}
            (_, FileCommand::Reply(reply)) => self.reply(reply, session),
            // A long export gives way to Quit, as a save must not.
            (Stage::Writing(writing), command)
                if writing.kind == WriteKind::Save || command != FileCommand::Quit =>
            {
                self.waiting.push_back(command);
            }
            (Stage::Making(making), command)
                if making.is_for_a_booklet() && command != FileCommand::Quit =>
            {
                self.waiting.push_back(command);
            }
            (Stage::Importing(_), command) if command != FileCommand::Quit => {
                self.waiting.push_back(command);
            }
            // The card points to the dialog that is already open for this.
            (Stage::InDialog(request), command)
                if dialog_for(&command) == Some(request.purpose) =>
            {
                if let FileCommand::Export(options, scope) = command {
                    self.export = Some(Output::of_scope(scope, options, session));
                }
            }
            // A slow file or a forgotten dialog gives way to whatever is asked next.
            (Stage::Idle | Stage::Loading(..) | Stage::Making(_) | Stage::InDialog(_), command)
            | (_, command @ FileCommand::Quit) => {
                self.abandon();
                self.waiting.clear();
                self.begin(command, session);
            }
            // A question is up, and must be answered first.
            _ => {}
        }
    }

    fn begin(&mut self, command: FileCommand, session: &mut Session) {
        let show = Departure::Show;
        match command {
            FileCommand::New(layout) => self.depart(show(Snapshot::blank(&layout)), session),
            FileCommand::Make(wanted) => {
                self.stage = Stage::Making(GenerateJob::start(wanted, &session.runtime));
            }
            FileCommand::MakeAnother(level) => {
                self.stage = Stage::Making(GenerateJob::another(level, session));
            }
            FileCommand::OpenDaily(level) => {
                self.stage = Stage::Loading(LoadJob::of_today(level, session));
            }
            FileCommand::Resume(id) => self.resume(id, session),
            FileCommand::Revert => self.revert(session),
            FileCommand::Reopen | FileCommand::ReadPictureAgain => {
                if let Some(path) = session.document.origin().path().map(Path::to_owned) {
                    self.stage = Stage::Loading(match command {
                        FileCommand::Reopen => LoadJob::of_file(&path, session),
                        _ => LoadJob::of_picture(path, session),
                    });
                }
            }
            FileCommand::ChooseReading(place) => self.ask_how_to_read(place, session),
            FileCommand::ChooseToOpen => self.depart(Departure::ChooseToOpen, session),
            FileCommand::Open(path) => self.load(&path, session),
            FileCommand::Paste(text) => {
                self.stage = Stage::Loading(LoadJob::of_pasted(text, session));
            }
            FileCommand::PastePicture(pixels) => {
                self.stage = Stage::Loading(LoadJob::of_pixels(pixels, session));
            }
            FileCommand::DiscardReview => self.depart(Departure::DiscardReview, session),
            FileCommand::OpenExample(example) => match example.read() {
                Ok(game) => self.depart(show(Snapshot::unedited(game, Origin::Ninefold)), session),
                Err(error) => session.notices.tell(notices::not_opened(&error)),
            },
            FileCommand::Save => self.save(session),
            FileCommand::SaveAs => self.choose(Purpose::Save, session),
            FileCommand::Export(options, scope) => {
                self.export(Output::of_scope(scope, options, session), session);
            }
            FileCommand::Print(printout, scope) => {
                self.print(
                    Output::of_scope(scope, printout.options, session),
                    &printout,
                    session,
                );
            }
            FileCommand::ExportStore => self.export(Output::of_store(), session),
            FileCommand::ImportStore => self.choose(Purpose::Import, session),
            FileCommand::Quit => self.stage = Stage::Storing(session.store.finish()),
            FileCommand::Reply(reply) => self.reply(reply, session),
        }
    }

    fn reply(&mut self, reply: Reply, session: &mut Session) {
        match (std::mem::take(&mut self.stage), reply) {
            (Stage::AskingToSave, Reply::Save) => self.save(session),
            (Stage::AskingToSave, Reply::Discard) => {
                self.give_up(session);
                self.resume_departure(session);
            }
            (Stage::AskingToDiscard, Reply::Discard) => {
                self.change_review(ReviewChange::Discard);
                self.resume_departure(session);
            }
            (Stage::AskingWhich(file, work), Reply::FileVersion) => {
                self.prefer_file(*file, work, session);
            }
            (Stage::AskingWhich(_, mut work), Reply::MyWork) => {
                self.depart(
                    Departure::Resume(work.swap_remove(0).into_snapshot()),
                    session,
                );
            }
            (Stage::AskingHowToRead(error, path), Reply::Reading(index)) => {
                if let Some(reading) = error.readings().get(index) {
                    self.stage =
                        Stage::Loading(LoadJob::of_reading(reading.game.clone(), path, session));
                }
            }
            (Stage::AskingToReplace(path, _), Reply::Replace) => {
                self.write(path, Overwrite::Anything, session);
            }
            (Stage::AskingToReplace(..), Reply::SaveElsewhere) => {
                let export =
                    (self.export.as_ref()).map(|output| Purpose::Export(output.options.format));
                self.choose(export.unwrap_or(Purpose::Save), session);
            }
            (Stage::InDialog(request), Reply::NoDialog) => self.stage = Stage::TypingPath(request),
            // The system's dialog has asked about replacing the file that it returns.
            (Stage::InDialog(request) | Stage::TypingPath(request), Reply::Chosen(path)) => {
                self.use_path(request.purpose, &path, Overwrite::Anything, session);
            }
            (Stage::TypingPath(request), Reply::Typed(text)) => {
                let path = names::typed_path(&text);
                self.use_path(request.purpose, &path, Overwrite::Nothing, session);
            }
            (
                Stage::AskingToSave
                | Stage::AskingToDiscard
                | Stage::AskingToReplace(..)
                | Stage::AskingWhich(..)
                | Stage::AskingHowToRead(..)
                | Stage::TypingPath(_),
                Reply::Cancel,
            )
            | (Stage::InDialog(_), Reply::DialogCancelled) => self.abandon(),
            // The reply is to something that is no longer asked.
            (stage, reply) => {
                self.stage = stage;
                match reply {
                    Reply::Chosen(_) | Reply::ChosenTooLate => {
                        session.notices.tell(notices::chosen_too_late());
                    }
                    Reply::NoViewer(path) => session.notices.tell(notices::no_viewer(&path)),
                    _ => {}
                }
            }
        }
    }

    fn abandon(&mut self) {
        self.stage = Stage::Idle;
        self.departure = None;
        self.discarded = None;
        self.export = None;
    }

    pub fn cancel(&mut self, session: &mut Session) {
        let mut notice = notices::cancelled();
        if let Stage::Importing(_) = self.stage {
            notice.detail = text!(file_import_cancelled);
            session.my_puzzles.refresh();
        }
        self.abandon();
        session.notices.tell(notice);
        self.resume_waiting(session);
    }

    /// Whether something slow is under way, other than a save.
    pub fn can_cancel(&self) -> bool {
        match &self.stage {
            Stage::Writing(writing) => writing.kind != WriteKind::Save,
            stage => matches!(
                stage,
                Stage::Loading(_) | Stage::Making(_) | Stage::Importing(_)
            ),
        }
    }

    fn resume_waiting(&mut self, session: &mut Session) {
        for command in std::mem::take(&mut self.waiting) {
            self.apply(command, session);
        }
    }

    fn choose(&mut self, purpose: Purpose, session: &mut Session) {
        let stem = (self.export.as_ref()).map_or_else(
            || names::stem(&session.document),
            |output| output.stem.clone(),
        );
        let request = names::request(purpose, &stem, session);
        session.effects.push(Effect::ChooseFile(request.clone()));
        self.stage = Stage::InDialog(request);
    }

    fn use_path(
        &mut self,
        purpose: Purpose,
        path: &Path,
        overwrite: Overwrite,
        session: &mut Session,
    ) {
        let path = names::absolute(path);
        match (purpose, names::with_missing_extension(&path, purpose)) {
            (Purpose::Open, _) => self.load(&path, session),
            (Purpose::Import, _) => self.stage = Stage::Importing(ImportJob::start(path, session)),
            // Nobody has been asked about a file of this longer name.
            (_, Some(longer)) => self.write(longer, Overwrite::Nothing, session),
            (_, None) => self.write(path, overwrite, session),
        }
    }

    /// Takes in the result of a load or a write that has ended.
    pub fn poll(&mut self, session: &mut Session) {
        match std::mem::take(&mut self.stage) {
            Stage::Loading(loading) => match loading.poll() {
                Some(Ok(result)) => self.land_load(loading.source, result, session),
                Some(Err(_)) => session
                    .notices
                    .tell(notices::not_opened(text!(file_interrupted))),
                None => self.stage = Stage::Loading(loading),
            },
            Stage::Making(making) => self.poll_making(making, session),
            Stage::Writing(writing) => match writing.poll() {
                Some(result) => self.land_write(writing, result, session),
                None => self.stage = Stage::Writing(writing),
            },
            Stage::Importing(importing) => match importing.poll() {
                Some((notice, later)) => {
                    let open = session.document.open_copy().link.id();
                    if let Some(later) = later.filter(|later| later.copy.link.id() == open) {
                        self.depart(Departure::Resume(later.into_snapshot()), session);
                    }
                    session.notices.tell(notice);
                    session.my_puzzles.refresh();
                    self.resume_waiting(session);
                }
                None => self.stage = Stage::Importing(importing),
            },
            Stage::Storing(job) if !session.my_puzzles.is_changing() => match job.poll() {
                Some(unstored) => {
                    self.depart(Departure::Quit(unstored.unwrap_or_default()), session);
                }
                None => self.stage = Stage::Storing(job),
            },
            stage => self.stage = stage,
        }
        if let Some(ended) = self.rejoining.take_if(|rejoining| rejoining.poll(session)) {
            // After Clear, a save would be of another puzzle than the one that was meant.
            let is_meant = ended.is_about(&session.document);
            self.waiting.retain(|command| is_meant || !is_save(command));
            self.resume_waiting(session);
        }
    }

    pub fn question(&self, session: &Session) -> Option<Question> {
        match &self.stage {
            Stage::AskingToSave => Some(Question::SaveFirst {
                name: session.document.name(),
            }),
            Stage::AskingToDiscard => Some(Question::DiscardCorrections),
            Stage::AskingToReplace(path, clash) => Some(Question::Replace {
                name: file_name(path),
                clash: *clash,
            }),
            Stage::AskingWhich(file, work) => {
                let file = file_name(file.origin.path()?);
                let name = match work.first()?.place {
                    Some(place) => text!(mine_place_in_file, file, number = place + 1),
                    None => file,
                };
                Some(Question::FileChanged { name })
            }
            Stage::AskingHowToRead(error, _) => Some(Question::WhichReading {
                cause: error.into(),
                readings: error
                    .readings()
                    .iter()
                    .map(|reading| (reading.label.clone(), reading.game.clone()))
                    .collect(),
            }),
            Stage::TypingPath(request) => Some(Question::TypePath(request.clone())),
            _ => None,
        }
    }

    /// What is going on, if it lasts.
    pub fn progress(&self, session: &Session) -> Option<Notice> {
        let own = match &self.stage {
            Stage::InDialog(_) => Some(notices::choosing()),
            Stage::Loading(loading) => loading.progress(),
            Stage::Making(making) => making.progress(),
            Stage::Importing(importing) => importing.progress(),
            Stage::Storing(job) if job.is_slow() => {
                Some(Notice::progress(text!(file_storing), Text::EMPTY))
            }
            Stage::Writing(writing) if writing.is_slow() => Some(notices::writing(writing)),
            _ => None,
        };
        own.or_else(|| self.rejoining.as_ref()?.progress(&session.document))
    }

    pub fn is_working(&self) -> bool {
        self.rejoining.is_some()
            || matches!(
                self.stage,
                Stage::Loading(..)
                    | Stage::Making(_)
                    | Stage::Writing(_)
                    | Stage::Importing(_)
                    | Stage::Storing(_)
            )
    }

    pub fn is_quitting(&self) -> bool {
        matches!(self.stage, Stage::Quitting)
    }
}

fn is_save(command: &FileCommand) -> bool {
    matches!(
        command,
        FileCommand::Save | FileCommand::SaveAs | FileCommand::Reply(Reply::Save)
    )
}

/// The kind of dialog that `command` may need.
fn dialog_for(command: &FileCommand) -> Option<Purpose> {
    match command {
        FileCommand::ChooseToOpen => Some(Purpose::Open),
        FileCommand::ImportStore => Some(Purpose::Import),
        FileCommand::Save | FileCommand::SaveAs => Some(Purpose::Save),
        FileCommand::Export(options, _) => Some(Purpose::Export(options.format)),
        _ => None,
    }
}
