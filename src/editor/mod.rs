//! The open document, and everything that can be done to it. It knows no window.
//!
//! Mouse, keys, menus and tests all send a [`Command`]. The editor answers with its state, which
//! the window paints, and with [`Effect`]s, which the window performs.

mod board;
mod checking;
mod collection;
mod command;
mod copying;
mod desk;
mod document;
mod entry;
mod examples;
mod files;
mod folders;
mod guidance;
mod history;
mod job;
mod listing;
mod notice;
mod pen;
mod recovery;
mod refusals;
mod report;
mod reviewing;
mod scanning;
mod scene;
mod selection;
mod settings;
mod snapshot;
mod solving;
mod status;
mod teaching;
#[cfg(test)]
mod tests;
mod timer;
mod watching;
mod writer;

use std::path::Path;
use std::time::Instant;

pub(crate) use self::board::BoardCommand;
use self::checking::Checker;
pub(crate) use self::checking::{CheckCommand, Errand, View};
use self::command::WhileWatching;
pub(crate) use self::command::{Command, TeachCommand};
use self::copying::Copying;
use self::desk::{Bench, Desk};
pub(crate) use self::desk::{Effect, FileRequest, Purpose};
use self::document::Revision;
pub(crate) use self::document::{Document, file_name};
pub(crate) use self::entry::Entry;
pub(crate) use self::examples::Example;
use self::files::Files;
pub(crate) use self::files::{Clash, FileCommand, Pixels, Question, Reply, Scope, Series};
pub(crate) use self::folders::Folders;
pub(crate) use self::job::Waker;
pub(crate) use self::listing::{List, ListCommand, Order, Summary};
pub(crate) use self::notice::{Disclosure, Notice, Offer, Tone};
use self::notice::{Notices, Until};
pub(crate) use self::pen::{Held, Pen, PenCommand};
use self::recovery::{Recovery, Rejoining, Remains, Work};
use self::reviewing::Sequel;
pub(crate) use self::scanning::{Framing, Page, Proof, Review, ScanCommand};
pub(crate) use self::scene::{Flag, Scene, Trace};
pub(crate) use self::selection::{Motion, Selection};
use self::settings::SettingsStore;
pub(crate) use self::settings::{Setting, Settings, Theme};
use self::snapshot::Snapshot;
use self::solving::Solving;
use self::status::Status;
use self::teaching::Tutor;
pub(crate) use self::teaching::{Exhibit, Topic, Walkthrough, WhyNot};
pub(crate) use self::timer::Timer;
use self::watching::Watching;
pub(crate) use self::watching::{
    Comparison, Control, DepthPlot, Moment, Speed, Tab, Trial, Watch, WatchCommand,
};
#[cfg(any(test, fuzzing))]
pub(crate) use self::{recovery::assert_work_survives, settings::assert_settings_survive};
pub(crate) use crate::check::Repair;
pub(crate) use crate::export::{Format, Loss, Options, Paper, Part, PerPage};
use crate::grid::Layout;
pub(crate) use crate::logic::{Level, Link, Mark, Role};
pub(crate) use crate::scan::{Corners, Picture};
pub(crate) use crate::textbook::{Algorithm, Halt};
use crate::words::reason;

pub(crate) struct Editor {
    desk: Desk,
    pen: Pen,
    /// The document that the pen's cursor and digit belong to.
    pen_opened_at: Revision,
    files: Files,
    copying: Option<Copying>,
    solving: Option<Solving>,
    checker: Checker,
    tutor: Tutor,
    timer: Timer,
    watching: Watching,
    status: Status,
    recovery: Recovery,
    rejoining: Option<Rejoining>,
    sequel: Option<Sequel>,
}

impl Editor {
    /// Starts on `file`, or on work that a crash left behind, or on an empty board.
    pub fn start(folders: &Folders, file: Option<&Path>, wake: Waker) -> Self {
        let file = file.map(files::absolute);
        let (recovery, mut remains) = Recovery::start(&folders.recovery, file.as_deref(), &wake);
        let mut notices = Notices::default();
        if let Some(notice) = recovery_notice(&remains) {
            notices.tell(notice);
        }
        let file = file.filter(|_| remains.work.is_none());
        let blank = || Snapshot::blank(&Layout::default());
        let document = Document::new(remains.work.take().unwrap_or_else(blank));
        let mut editor = Self {
            pen: Pen::for_recovered(document.game()),
            pen_opened_at: document.opened_at(),
            rejoining: Rejoining::start(&document, remains.saving, &wake),
            timer: Timer::new(&document),
            desk: Desk {
                list: List::new(&document),
                document,
                review: None,
                printouts: folders.printouts.clone(),
                settings: SettingsStore::open(folders, &wake),
                notices,
                effects: Vec::from_iter(remains.has_more.then_some(Effect::OpenWindow)),
                wake,
            },
            files: Files::default(),
            copying: None,
            solving: None,
            checker: Checker::default(),
            tutor: Tutor::default(),
            watching: Watching::default(),
            status: Status::default(),
            recovery,
            sequel: None,
        };
        match file {
            Some(file) => editor.apply(Command::File(FileCommand::Open(file))),
            None => editor.follow_document(),
        }
        editor
    }

    pub fn apply(&mut self, command: Command) {
        self.timer.tick(&mut self.desk.document, Instant::now());
        if let Some(command) = self.offer_to_review(command) {
            self.apply_to_document(command);
        }
        self.follow_document();
    }

    /// For a command that the editor gives itself, which is never meant for a picture's review.
    fn carry_on(&mut self, command: Command) {
        self.apply_to_document(command);
        self.follow_document();
    }

    fn apply_to_document(&mut self, command: Command) {
        let command = match self.tutor.interpret(command) {
            Ok(command) => command,
            Err(refusal) => return self.desk.notices.tell(refusal),
        };
        match self.watch().map(|_| command.while_watching()) {
            Some(WhileWatching::Refused) => return self.desk.notices.tell(watching::refusal()),
            Some(WhileWatching::ClosesThePanel) => self.watching.close(),
            Some(WhileWatching::Allowed) | None => {}
        }
        if matches!(
            command,
            Command::Check(_) | Command::Watch(_) | Command::Solve
        ) {
            self.tutor.put_away();
        }
        match command {
            Command::Pen(command) => {
                self.edit(|desk, pen| pen.apply(command, &mut desk.document, desk.settings.get()));
            }
            Command::Board(command) => {
                self.edit(|desk, pen| board::apply(&command, &mut desk.document, pen));
            }
            Command::File(
                save @ (FileCommand::Save | FileCommand::SaveAs | FileCommand::Reply(Reply::Save)),
            ) if let Some(rejoining) = &mut self.rejoining => {
                rejoining.save = Some(save);
            }
            Command::File(command) => self.files.apply(command, &mut self.desk),
            Command::List(command) => {
                let Desk {
                    list,
                    document,
                    notices,
                    wake,
                    ..
                } = &mut self.desk;
                list.apply(command, document, notices, wake);
            }
            Command::Copy(format, part) => {
                self.copying = Some(Copying::start(format, part, &self.desk));
            }
            Command::Set(setting) => self.desk.settings.change(setting),
            Command::Check(command) => {
                self.at_bench(|checker, _, bench| checker.apply(command, bench));
            }
            Command::Teach(command) => {
                self.solving = None;
                self.at_bench(|checker, tutor, bench| tutor.apply(command, checker, bench));
            }
            Command::PauseOrResume => self.timer.pause_or_resume(&self.desk.document),
            Command::Watch(command) => {
                // Neither may land on a board that is out of sight.
                self.solving = None;
                self.checker.put_away();
                self.desk.notices.expire(Until::NextEdit);
                let clues = self.game().clues();
                self.watching.apply(command, clues, &self.desk.wake);
            }
            Command::Solve if self.solving.is_some() => {}
            Command::Solve => {
                self.checker.put_away();
                self.solving = Some(Solving::start(&self.desk.document, &self.desk.wake));
            }
            Command::Cancel if self.files.can_cancel() => self.files.cancel(&mut self.desk),
            Command::Cancel => {
                let solve = self.solving.take().map(|_| solving::interrupted());
                if let Some(notice) = self.checker.cancel().or(self.tutor.cancel()).or(solve) {
                    self.desk.notices.tell(notice);
                }
            }
            Command::DismissNotice => self.desk.notices.dismiss(),
            Command::Scan(_) => {}
        }
    }

    /// Lands the background work that has ended. Call it when woken, and while [`Self::is_working`].
    pub fn poll(&mut self) {
        self.timer.tick(&mut self.desk.document, Instant::now());
        self.files.poll(&mut self.desk);
        self.copying.take_if(|copying| copying.poll(&mut self.desk));
        if let Some(ended) = self
            .rejoining
            .take_if(|rejoining| rejoining.poll(&mut self.desk))
            && let Some(save) = ended.save
        {
            self.carry_on(Command::File(save));
        }
        if let Some(command) = self.desk.list.poll() {
            self.carry_on(Command::List(command));
        }
        self.status.poll(&self.desk.wake);
        self.watching.poll();
        self.follow_document();
        self.poll_solving();
        if self.at_bench(|_, tutor, bench| tutor.poll(bench)) {
            self.carry_on(Command::Check(CheckCommand::Ask(Errand::Check)));
        }
        if let Some(verdict) = self.at_bench(|checker, _, bench| checker.poll(bench)) {
            self.status.learn(&verdict, &self.desk.wake);
            self.follow_document();
        }
        let failures = [
            (
                self.recovery.take_error(),
                "No copy is kept against a crash",
            ),
            (self.desk.settings.take_error(), "Settings are not kept"),
        ];
        for (error, headline) in failures {
            if let Some(error) = error {
                let detail = format!("Ninefold cannot write to its folder: {}.", reason(&error));
                let notice = Notice::new(Tone::Warning, headline, detail);
                self.desk.notices.tell(notice.until_dismissed());
            }
        }
    }

    fn poll_solving(&mut self) {
        let Some(result) = self.solving.as_ref().and_then(Solving::poll) else {
            return;
        };
        self.solving = None;
        let Ok((verdict, marking)) = result else {
            return self.desk.notices.tell(solving::interrupted());
        };
        self.status.learn(&verdict, &self.desk.wake);
        match marking {
            Some(mut marking) => {
                if self.checker.trusts(self.game()) {
                    marking.miscopies.clear();
                }
                let notice = solving::land(&verdict, &marking, &mut self.desk.document);
                self.desk.notices.tell(notice);
                self.follow_document();
            }
            // "No solution" alone would leave the person comparing every cell.
            None => self.carry_on(Command::Check(CheckCommand::Ask(Errand::Check))),
        }
    }

    fn at_bench<T>(&mut self, act: impl FnOnce(&mut Checker, &mut Tutor, &mut Bench) -> T) -> T {
        let mut bench = Bench {
            desk: &mut self.desk,
            pen: &mut self.pen,
            verdict: self.status.verdict(),
        };
        act(&mut self.checker, &mut self.tutor, &mut bench)
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Desk, &mut Pen) -> Option<Notice>) {
        let state = |this: &Self| {
            (
                this.document().revision(),
                this.pen.entry(),
                this.pen.held(),
            )
        };
        let (before, disputes) = (state(self), self.pen.disputes(self.game()));
        let notice = edit(&mut self.desk, &mut self.pen);
        let is_disputed_anew = self.pen.disputes(self.game()) != disputes;
        if is_disputed_anew {
            self.checker.yield_to_dispute();
        }
        let is_unchanged = state(self) == before && !is_disputed_anew;
        self.desk.notices.expire(if is_unchanged {
            Until::NextInput
        } else {
            Until::NextEdit
        });
        if let Some(notice) = notice {
            self.desk.notices.tell(notice);
        }
    }

    /// Brings the pen, the searches and the recovery copy up to date with the document.
    fn follow_document(&mut self) {
        let document = &self.desk.document;
        self.desk.list.follow(document);
        if self.pen_opened_at != document.opened_at() {
            self.pen_opened_at = document.opened_at();
            self.pen = Pen::new(document.game());
            self.checker = Checker::for_opened(document);
            (self.tutor, self.timer) = (Tutor::default(), Timer::new(document));
            (self.watching).follow(document.game().clues(), &self.desk.wake);
        }
        self.timer.follow(document);
        let was_solving = self.solving.take_if(|s| s.is_stale(document)).is_some();
        // What changed the board may have news of its own.
        if was_solving && self.desk.notices.top().is_none() {
            self.desk.notices.tell(solving::interrupted());
        }
        let clues = document.game().clues();
        self.status.follow(clues, &self.desk.wake);
        self.keep_against_a_crash();
        self.at_bench(|checker, tutor, bench| {
            checker.follow(bench);
            tutor.follow(bench);
        });
        self.follow_review();
    }

    /// There is room for one copy, and the open puzzle's work has first claim to it.
    fn keep_against_a_crash(&mut self) {
        let document = &self.desk.document;
        let proof = self.desk.review.as_ref().and_then(Review::proof);
        let mut claims = [
            Some((document, self.files.saving())),
            proof.map(|proof| (proof.document(), None)),
        ];
        if self.files.is_given_up(document) {
            claims.reverse();
        }
        let at_risk = (claims.into_iter().flatten())
            .find(|(document, _)| document.has_unsaved_work() && !self.files.is_quitting());
        let work = at_risk.map(|(document, saving)| Work {
            snapshot: document.snapshot(),
            saving: saving.cloned(),
        });
        self.recovery.keep(work, self.files.take_hold());
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.desk.effects)
    }
}

fn recovery_notice(remains: &Remains) -> Option<Notice> {
    if let Some(path) = &remains.damaged {
        let detail = format!("The damaged copy is kept at {}.", path.display());
        let notice = Notice::new(Tone::Warning, "Some work could not be recovered", detail);
        return Some(notice.until_dismissed());
    }
    let detail = "Ninefold closed before it was saved. Save it to keep it.";
    let notice = Notice::new(Tone::Success, "Your work is back", detail);
    remains.work.is_some().then_some(notice)
}
