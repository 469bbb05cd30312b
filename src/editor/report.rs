//! What the editor tells the window of its state.

use super::{
    CheckCommand, Command, Document, Editor, List, ListCommand, Notice, Offer, Page, Pen,
    PenCommand, Proof, Question, Repair, Review, ScanCommand, Scene, Settings, Solving,
    TeachCommand, Timer, Topic, Watch, WatchCommand, guidance, timer,
};
use crate::grid::Game;

impl Editor {
    /// The document that shows: a picture's during its review, and else the open one.
    pub fn document(&self) -> &Document {
        self.proof().map_or(&self.desk.document, Proof::document)
    }

    pub fn game(&self) -> &Game {
        self.document().game()
    }

    pub fn review(&self) -> Option<&Review> {
        self.desk.review.as_ref()
    }

    fn proof(&self) -> Option<&Proof> {
        self.review()?.proof()
    }

    pub fn list(&self) -> &List {
        &self.desk.list
    }

    pub fn pen(&self) -> &Pen {
        &self.pen
    }

    pub fn settings(&self) -> &Settings {
        self.desk.settings.get()
    }

    pub fn status_line(&self) -> String {
        if let Some(proof) = self.proof() {
            return proof.status_line();
        }
        match self.watch() {
            Some(watch) if watch.is_practice() => "Practice puzzle".to_owned(),
            _ => self.status.line(),
        }
    }

    /// The board as it is to be painted.
    pub fn scene(&self) -> Scene<'_> {
        if let Some(proof) = self.proof() {
            return proof.scene();
        }
        match self.watch() {
            Some(watch) => watch.scene(),
            None => self
                .tutor
                .scene(self.checker.scene(self.document(), &self.pen)),
        }
    }

    /// The Watch panel, while it is open.
    pub fn watch(&self) -> Option<&Watch> {
        self.watching.get()
    }

    /// The lesson, while it takes the place of the pad.
    pub fn topic(&self) -> Option<&Topic> {
        self.tutor.panel()
    }

    /// What that lesson leads on to.
    pub fn topic_offer(&self) -> Option<Offer> {
        self.tutor
            .next_offer(&self.checker.marked_mistakes(self.game()))
    }

    pub fn timer(&self) -> &Timer {
        &self.timer
    }

    /// Whether the timer runs, or could.
    pub fn can_time(&self) -> bool {
        timer::is_under_way(self.document())
    }

    /// The repairs to choose from, while they are listed.
    pub fn repairs(&self) -> Option<&[Repair]> {
        self.checker.repairs()
    }

    pub fn previewed_repair(&self) -> Option<usize> {
        self.checker.previewed_repair()
    }

    /// The [`Self::news`], or else what to do next.
    pub fn notice(&self) -> Notice {
        (self.news()).unwrap_or_else(|| guidance::guidance(self.document(), &self.pen))
    }

    /// Work in progress, or else what has just happened, or else what a check has found.
    pub fn news(&self) -> Option<Notice> {
        let (game, pen) = (self.game(), &self.pen);
        let latest = (self.files.progress())
            .or_else(|| self.rejoining.as_ref()?.progress(self.document()))
            .or_else(|| self.solving.as_ref().and_then(Solving::progress))
            .or_else(|| self.checker.progress())
            .or_else(|| self.tutor.progress())
            .or_else(|| self.desk.notices.top().cloned());
        if let Some(review) = self.review() {
            return latest.or_else(|| review.notice());
        }
        if let Some(watch) = self.watch() {
            return latest.or_else(|| watch.notice());
        }
        if self.topic().is_some() {
            return latest;
        }
        latest
            .or_else(|| self.tutor.notice())
            .or_else(|| self.checker.notice(game, pen))
            .or_else(|| pen.dispute_notice(game))
            .or_else(|| self.checker.live_notice(game))
    }

    /// What Escape does: it backs out of the latest thing begun.
    pub fn escape(&self) -> Command {
        let is_searching = self.checker.is_searching() || self.tutor.is_working();
        if self.solving.is_some() || is_searching || self.files.can_cancel() {
            Command::Cancel
        } else if let Some(review) = self.review() {
            let can_go_back =
                matches!(review.page(), Some(Page::Framing(_))) && self.proof().is_some();
            Command::Scan(if can_go_back {
                ScanCommand::StopFraming
            } else {
                ScanCommand::Discard
            })
        } else if self.watch().is_some() {
            Command::Watch(WatchCommand::Close)
        } else if self.tutor.is_open() {
            Command::Teach(TeachCommand::Close)
        } else if self.checker.has_findings() {
            Command::Check(CheckCommand::Close)
        } else if self.list().is_shown() {
            Command::List(ListCommand::Show(false))
        } else {
            Command::Pen(PenCommand::SelectNone)
        }
    }

    pub fn question(&self) -> Option<Question> {
        self.files.question(&self.desk)
    }

    pub fn is_working(&self) -> bool {
        self.solving.is_some()
            || self.checker.is_working()
            || self.tutor.is_working()
            || self.list().is_grading()
            || self.watch().is_some_and(Watch::is_working)
            || self.review().is_some_and(Review::is_working)
            || self.status.is_working()
            || self.files.is_working()
            || self.copying.is_some()
            || self.rejoining.is_some()
            || self.list().is_searching()
    }

    /// All work is saved or given up, and the window may close.
    pub fn is_quitting(&self) -> bool {
        self.files.is_quitting()
    }
}
