//! New puzzles, Open, Paste, Save, Export, Print and Quit: one at a time, and never at the cost of work.

mod command;
mod leaving;
mod load;
mod making;
mod names;
mod notices;
mod store;
mod writing;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub(crate) use self::command::{Clash, FileCommand, Pixels, Question, Reply, Scope, Series};
use self::leaving::Departure;
use self::load::Loading;
pub(super) use self::load::{Loaded, Progress, load};
use self::making::Making;
pub(super) use self::names::absolute;
use self::store::{Errand, Overwrite, Storing};
use super::desk::{Desk, Effect, FileRequest, Purpose};
use super::document::{Revision, file_name};
use super::notice::Notice;
use super::snapshot::{Origin, Snapshot};
use crate::export::Options;

#[derive(Default)]
enum Stage {
    #[default]
    Idle,
    AskingToSave,
    AskingToDiscard,
    AskingToReplace(PathBuf, Clash),
    InDialog(FileRequest),
    TypingPath(FileRequest),
    Loading(Loading),
    Making(Making),
    Storing(Storing),
    Quitting,
}

#[derive(Default)]
pub(super) struct Files {
    stage: Stage,
    /// What waits for the open puzzle to be saved or given up.
    departure: Option<Departure>,
    /// The revision that the person agreed to lose. An edit after it raises the question anew.
    discarded: Option<Revision>,
    /// What the file that is being named is to hold, unless that is a save.
    export: Option<(Options, Scope)>,
    /// Commands that came while a file was written.
    waiting: VecDeque<FileCommand>,
}

impl Files {
    pub fn apply(&mut self, command: FileCommand, desk: &mut Desk) {
        match (&self.stage, command) {
            (Stage::Quitting, _) => {}
            (_, FileCommand::Reply(reply)) => self.reply(reply, desk),
            // A long export gives way to Quit, as a save must not.
            (Stage::Storing(storing), command)
                if storing.errand == Errand::Save || command != FileCommand::Quit =>
            {
                self.waiting.push_back(command);
            }
            (Stage::Making(making), command)
                if making.is_for_a_booklet() && command != FileCommand::Quit =>
            {
                self.waiting.push_back(command);
            }
            // The card points to the dialog that is already open for this.
            (Stage::InDialog(request), command) if command.dialog() == Some(request.purpose) => {
                if let FileCommand::Export(options, scope) = command {
                    self.export = Some((options, scope));
                }
            }
            // A slow file or a forgotten dialog gives way to whatever is asked next.
            (Stage::Idle | Stage::Loading(..) | Stage::Making(_) | Stage::InDialog(_), command)
            | (_, command @ FileCommand::Quit) => {
                self.abandon();
                self.waiting.clear();
                self.begin(command, desk);
            }
            // A question is up, and must be answered first.
            _ => {}
        }
    }

    fn begin(&mut self, command: FileCommand, desk: &mut Desk) {
        let show = Departure::Show;
        match command {
            FileCommand::New(layout) => self.depart(show(Snapshot::blank(&layout)), desk),
            FileCommand::Make(series) => {
                self.stage = Stage::Making(Making::start(series, &desk.wake));
            }
            FileCommand::ChooseToOpen => self.depart(Departure::ChooseToOpen, desk),
            FileCommand::Open(path) => self.load(&path, desk),
            FileCommand::Paste(text) => {
                self.stage = Stage::Loading(Loading::of_pasted(text, &desk.wake));
            }
            FileCommand::PastePicture(pixels) => {
                self.stage = Stage::Loading(Loading::of_pixels(pixels, &desk.wake));
            }
            FileCommand::DiscardReview => self.depart(Departure::Review(None), desk),
            FileCommand::OpenExample(example) => match example.read() {
                Ok(game) => self.depart(show(Snapshot::unedited(game, Origin::Ninefold)), desk),
                Err(error) => desk.notices.tell(notices::not_opened(&error.to_string())),
            },
            FileCommand::Save => self.save(desk),
            FileCommand::SaveAs => self.choose(Purpose::Save, desk),
            FileCommand::Export(options, scope) => {
                self.export = Some((options, scope));
                self.choose(Purpose::Export(options.format), desk);
            }
            FileCommand::Print(options, scope) => self.print(options, scope, desk),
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
            (Stage::AskingToDiscard, Reply::Discard) => {
                desk.review = None;
                self.resume_departure(desk);
            }
            (Stage::AskingToReplace(path, _), Reply::Replace) => {
                self.write(path, Overwrite::Anything, desk);
            }
            (Stage::AskingToReplace(..), Reply::SaveElsewhere) => {
                let export = self
                    .export
                    .map(|(options, _)| Purpose::Export(options.format));
                self.choose(export.unwrap_or(Purpose::Save), desk);
            }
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
                Stage::AskingToSave
                | Stage::AskingToDiscard
                | Stage::AskingToReplace(..)
                | Stage::TypingPath(_),
                Reply::Cancel,
            )
            | (Stage::InDialog(_), Reply::DialogCancelled) => self.abandon(),
            // The reply is to something that is no longer asked.
            (stage, reply) => {
                self.stage = stage;
                match reply {
                    Reply::Chosen(_) | Reply::ChosenTooLate => {
                        desk.notices.tell(notices::chosen_too_late());
                    }
                    Reply::NoViewer(path) => desk.notices.tell(notices::no_viewer(&path)),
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

    pub fn cancel(&mut self, desk: &mut Desk) {
        self.abandon();
        desk.notices.tell(notices::cancelled());
        self.resume_waiting(desk);
    }

    /// Whether something slow is under way, other than a save.
    pub fn can_cancel(&self) -> bool {
        match &self.stage {
            Stage::Storing(storing) => storing.errand != Errand::Save,
            stage => matches!(stage, Stage::Loading(_) | Stage::Making(_)),
        }
    }

    fn resume_waiting(&mut self, desk: &mut Desk) {
        for command in std::mem::take(&mut self.waiting) {
            self.apply(command, desk);
        }
    }

    fn choose(&mut self, purpose: Purpose, desk: &mut Desk) {
        let request = names::request(purpose, desk);
        desk.effects.push(Effect::ChooseFile(request.clone()));
        self.stage = Stage::InDialog(request);
    }

    fn use_path(&mut self, purpose: Purpose, path: &Path, overwrite: Overwrite, desk: &mut Desk) {
        let path = absolute(path);
        match (purpose, names::with_missing_extension(&path, purpose)) {
            (Purpose::Open, _) => self.load(&path, desk),
            // Nobody has been asked about a file of this longer name.
            (_, Some(longer)) => self.write(longer, Overwrite::Nothing, desk),
            (_, None) => self.write(path, overwrite, desk),
        }
    }

    /// Lands a load or a write that has ended.
    pub fn poll(&mut self, desk: &mut Desk) {
        match std::mem::take(&mut self.stage) {
            Stage::Loading(loading) => match loading.poll() {
                Some(Ok(result)) => self.land_load(loading.path, result, desk),
                Some(Err(_)) => desk
                    .notices
                    .tell(notices::not_opened("the work was interrupted")),
                None => self.stage = Stage::Loading(loading),
            },
            Stage::Making(making) => self.poll_making(making, desk),
            Stage::Storing(storing) => match storing.poll() {
                Some(result) => self.land_store(storing, result, desk),
                None => self.stage = Stage::Storing(storing),
            },
            stage => self.stage = stage,
        }
    }

    pub fn question(&self, desk: &Desk) -> Option<Question> {
        match &self.stage {
            Stage::AskingToSave => Some(Question::SaveFirst {
                name: desk.document.name(),
            }),
            Stage::AskingToDiscard => Some(Question::DiscardCorrections),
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
            Stage::Loading(loading) => loading.progress(),
            Stage::Making(making) => making.progress(),
            Stage::Storing(storing) if storing.is_slow() => Some(notices::storing(storing)),
            _ => None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(
            self.stage,
            Stage::Loading(..) | Stage::Making(_) | Stage::Storing(_)
        )
    }

    pub fn is_quitting(&self) -> bool {
        matches!(self.stage, Stage::Quitting)
    }
}
