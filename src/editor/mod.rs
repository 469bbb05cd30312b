//! The open document, and everything that can be done to it. It knows no window.
//!
//! Mouse, keys, menus and tests all send a [`Command`]. The mode that is on gets it first, and the
//! editor does the rest. The window then reads what to paint, and performs any [`Effect`].

mod checking;
mod command;
mod document;
mod drawing;
mod files;
mod form;
mod guidance;
mod highlights;
mod input;
mod kinds;
mod list;
mod mode;
mod my_puzzles;
mod proofreading;
mod queries;
mod runtime;
mod session;
mod setter_tools;
mod storage;
mod sums;
#[cfg(test)]
mod tests;
mod view;

use std::path::Path;

pub(crate) use self::command::{
    BoardCommand, CheckAction, CheckCommand, Command, Control, DigitPrompt, DrawCommand, DrawTool,
    EntryKind, Example, FileCommand, FindingsView, FormKind, InputCommand, Kind, KindCommand,
    LessonCommand, ListCommand, Motion, MyPuzzlesCommand, Pixels, ReplayCommand, Reply,
    ReviewCommand, SelectCommand, Setting, Shading, Speed, Start, Tab, Theme, WatchCommand,
};

#[cfg(test)]
pub(crate) use self::document::Document;
pub(crate) use self::document::{Timer, file_name};
use self::files::{Copying, Files};
pub(crate) use self::form::{Field, Form, FormView, Pick, TextField};
pub(crate) use self::input::HeldTool;

#[cfg(test)]
pub(crate) use self::mode::Mode;
use self::mode::{Modes, Next};
#[cfg(test)]
pub(crate) use self::runtime::Simulation;
pub(crate) use self::runtime::{SharedRuntime, SystemRuntime};
use self::session::Session;
pub(crate) use self::storage::{Folders, Settings};
use self::storage::{Record, Store};
#[cfg(any(test, fuzzing))]
pub(crate) use self::storage::{assert_settings_survive, assert_work_survives};
pub(crate) use self::view::{
    Choice, Clash, CodeLine, ComparisonRow, CornersView, Crop, DigitPicker, DrawingView, Effect,
    FileRequest, Flag, LessonControls, LessonView, LevelStatistics, ListRow, ListView, Notice,
    Offer, Panel, Photo, Preview, Purpose, Question, RepairRow, RepairsView, ReplayView,
    ReviewView, RulesView, Scene, SearchCost, SearchEnd, Selection, StepList, StraightView, Times,
    Tone, Trace, Walk, WatchView,
};
use self::view::{Notices, Problem, Until};

use crate::text::text;

pub(crate) struct Editor {
    session: Session,
    modes: Modes,
    files: Files,
    copying: Option<Copying>,
}

impl Editor {
    /// Starts on `file`, or else on what was open last.
    pub fn start(folders: &Folders, file: Option<&Path>, runtime: SharedRuntime) -> Self {
        let mut notices = Notices::default();
        let (store, last_open) = Store::start(folders, file.is_none(), &mut notices, &runtime);
        let mut session = Session::new(store, notices, folders, runtime);
        let files = Files::start(file, last_open, &mut session);
        let mut editor = Self {
            session,
            modes: Modes::new(),
            files,
            copying: None,
        };
        editor.catch_up();
        editor
    }

    pub fn apply(&mut self, command: Command) {
        self.session.tick();
        // A slow file has the card, so Cancel means that.
        if command == Command::Cancel && self.files.can_cancel() {
            self.files.cancel(&mut self.session);
        } else {
            self.offer_to_mode(command);
        }
        self.catch_up();
    }

    /// Takes in the background work that has ended. Call it when woken, and while [`Self::is_working`].
    pub fn poll(&mut self) {
        self.session.tick();
        self.files.poll(&mut self.session);
        self.copying
            .take_if(|copying| copying.poll(&mut self.session));
        self.session.poll();
        // First, so that no mode puts its results on a board that has just changed.
        self.catch_up();
        let next = self.modes.current_mut().poll(&mut self.session);
        self.go(next);
        self.catch_up();
        self.report_unwritten_settings();
    }

    /// The timer rests while the window is out of view.
    pub fn set_in_view(&mut self, is_in_view: bool) {
        self.session.tick();
        self.session.is_in_view = is_in_view;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session.effects)
    }

    fn offer_to_mode(&mut self, command: Command) {
        let next = self.modes.current_mut().handle(command, &mut self.session);
        self.go(next);
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Pass(command) => self.apply_in_any_mode(command),
            Next::Leave => self.modes.leave(),
            Next::LeaveFor(command) => {
                self.modes.leave();
                self.offer_to_mode(command);
            }
            Next::Check => self.modes.start_check(&mut self.session),
            Next::Open(snapshot) => self.files.accept(snapshot, &mut self.session),
        }
    }

    fn apply_in_any_mode(&mut self, command: Command) {
        let session = &mut self.session;
        // In a narrow window, old news would take the list's room.
        if command == MyPuzzlesCommand::Show(true).into() || command == SelectCommand::Start.into()
        {
            session.notices.expire(Until::NextEdit);
        }
        if command.is_for_the_board() && !command.starts_a_mode() {
            session.start_timer();
        }
        match command {
            Command::Input(command) => {
                let moves_on = session.settings.get().move_after_answer;
                if command.is_for_experts() {
                    session.change_setting(Setting::ShowsMarkTools(true));
                }
                session.edit(|input, document| input.apply(command, document, moves_on));
            }
            Command::Board(BoardCommand::Clear) => files::clear(session),
            Command::Board(command) => {
                session.edit(|input, document| input.apply_to_board(&command, document));
                // Undo may have taken back the last answer of a finished puzzle.
                if command == BoardCommand::Undo {
                    session.start_timer();
                }
            }
            Command::Kind(command) => {
                if let Some(tool) = kinds::apply(command, session) {
                    self.modes.start(&DrawCommand::Open(tool).into(), session);
                }
            }
            Command::File(command) => self.files.apply(command, session),
            Command::List(command) if session.my_puzzles.takes(&command) => {
                if let Some(open) = session.my_puzzles.apply(command) {
                    self.files.apply(open, session);
                }
            }
            Command::MyPuzzles(command) => {
                let (document, store) = (&mut session.document, &mut session.store);
                session
                    .my_puzzles
                    .carry_out(command, document, store, &session.runtime);
            }
            Command::List(command) => {
                if command == ListCommand::Show(true) {
                    session.my_puzzles.show(false);
                }
                let Session {
                    list,
                    document,
                    notices,
                    runtime,
                    ..
                } = session;
                list.apply(command, document, notices, runtime);
            }
            Command::Copy(format, part) => {
                self.copying = Some(Copying::start(format, part, session));
            }
            Command::Set(setting) => session.change_setting(setting),
            Command::ShowForm(kind) => session.effects.push(Effect::ShowForm(kind)),
            Command::ShowRules(is_shown) => session.shows_rules = is_shown,
            Command::UseSetterTools(is_on) => session.use_setter_tools(is_on),
            Command::DismissNotice => session.notices.dismiss(),
            Command::PauseOrResume => {
                session
                    .timer
                    .pause_or_resume(&session.document, session.runtime.now());
                self.modes.start(&command, session);
            }
            command => self.modes.start(&command, session),
        }
    }

    /// Brings the session, the modes and the store up to date with what has happened.
    fn catch_up(&mut self) {
        if self.session.follow_document() {
            self.modes.follow_opening(&mut self.session);
        }
        if std::mem::take(&mut self.session.has_just_finished) {
            self.modes.start_finish();
        }
        if let Some(change) = self.files.take_review_change() {
            let next = self.modes.change_review(change, &mut self.session);
            self.go(next);
        }
        // A mode that leaves uncovers another, which has not followed yet.
        while let next = self.modes.current_mut().follow(&mut self.session)
            && !matches!(next, Next::Stay)
        {
            self.go(next);
        }
        let in_review = self.modes.current().own_record();
        let has_corrections = in_review
            .as_ref()
            .is_some_and(|record| record.copy.is_unsaved());
        self.files.follow_review(has_corrections);
        let Session {
            document,
            store,
            my_puzzles,
            runtime,
            ..
        } = &mut self.session;
        store.follow(in_review.unwrap_or_else(|| Record::of(document)));
        my_puzzles.follow(document, store, runtime);
    }

    fn report_unwritten_settings(&mut self) {
        if let Some(error) = self.session.settings.take_error() {
            let detail = text!(card_folder_unwritable, cause = &error);
            let notice = Notice::new(Tone::Warning, text!(card_no_settings), detail);
            self.session.notices.warn(Problem::SettingsNotKept, notice);
        }
    }
}
