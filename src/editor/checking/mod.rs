//! Check, and the commands that act on what it finds.

mod command;
mod findings;
mod live;
mod mending;
mod scene;
mod task;
mod wording;

use self::command::Scope;
pub(crate) use self::command::{CheckCommand, Errand, View};
use self::findings::Findings;
use self::live::Live;
use self::task::Task;
use super::desk::Bench;
use super::document::{Cause, Document};
use super::notice::{Disclosure, Notice, Offer, Until};
use super::pen::Pen;
use super::scene::Scene;
use super::snapshot::Origin;
use crate::check::{Limit, Repair};
use crate::grid::{Cell, Game, Grid};
use crate::solve::Verdict;

#[derive(Default)]
pub(super) struct Checker {
    pending: Option<(Task, Errand, Scope)>,
    findings: Option<Findings>,
    live: Live,
    trusted: Option<Grid>,
}

impl Checker {
    /// Nobody has copied the clues of an example or a new puzzle.
    pub fn for_opened(document: &Document) -> Self {
        let is_built_in = *document.origin() == Origin::Ninefold;
        Self {
            trusted: is_built_in.then(|| document.game().clues()),
            ..Self::default()
        }
    }

    pub fn trusts(&self, game: &Game) -> bool {
        self.trusted == Some(game.clues())
    }

    pub fn apply(&mut self, command: CheckCommand, bench: &mut Bench) {
        if !matches!(command, CheckCommand::Show(View::Repairs { .. })) {
            bench.desk.notices.expire(Until::NextEdit);
        }
        match command {
            CheckCommand::Ask(errand) => self.ask(errand, bench),
            CheckCommand::Show(view) => {
                self.findings = self.shown().cloned().map(|findings| findings.showing(view));
            }
            CheckCommand::Repair(index) => {
                if let Some(repair) = self.shown().and_then(|r| r.report().repairs().get(index)) {
                    let notice = mending::repair(repair, bench.pen, &mut bench.desk.document);
                    mended(notice, bench);
                }
            }
            CheckCommand::TrustClues => {
                self.trusted = Some(bench.desk.document.game().clues());
                self.live = Live::default();
                self.findings = self.findings.take().map(Findings::trusting);
            }
            CheckCommand::Close => self.findings = self.findings.take().and_then(Findings::back),
        }
    }

    fn ask(&mut self, errand: Errand, bench: &mut Bench) {
        let game = bench.desk.document.game();
        let scope = match errand {
            Errand::CheckSelected | Errand::Reveal => Scope::Cells(bench.pen.selection().targets()),
            Errand::Check | Errand::RemoveMistakes | Errand::Rewind | Errand::RefillNotes => {
                Scope::Board
            }
        };
        if let Some(refusal) = wording::refusal(errand, &scope, game) {
            return bench.desk.notices.tell(refusal);
        }
        // The person means the findings that they are looking at.
        let seen = self
            .findings
            .as_ref()
            .filter(|findings| findings.is_about(game));
        match seen.filter(|findings| findings.can_serve(errand)).cloned() {
            Some(findings) => self.carry_out(errand, findings, bench),
            None => self.pending = Some((Task::start(bench, Limit::PATIENT_TIME), errand, scope)),
        }
    }

    fn carry_out(&mut self, errand: Errand, findings: Findings, bench: &mut Bench) {
        let document = &mut bench.desk.document;
        let notice = match errand {
            Errand::Check | Errand::CheckSelected => None,
            Errand::Reveal => mending::reveal(&findings, document),
            Errand::RemoveMistakes => mending::remove_mistakes(&findings, document),
            Errand::Rewind => mending::rewind(&findings, document),
            Errand::RefillNotes => mending::refill_notes(&findings, document),
        };
        // Where nothing could be done, the findings say why.
        self.findings = notice.is_none().then_some(findings);
        if let Some(notice) = notice {
            mended(notice, bench);
        }
    }

    /// Lands the checks that have ended, and returns a verdict if one of them brought it.
    pub fn poll(&mut self, bench: &mut Bench) -> Option<Verdict> {
        self.live.poll(self.trusted.as_ref());
        let result = self.pending.as_ref()?.0.poll()?;
        let (task, errand, scope) = self.pending.take()?;
        bench.desk.notices.expire(Until::NextEdit);
        let Ok((verdict, report)) = result else {
            bench.desk.notices.tell(wording::interrupted());
            return None;
        };
        let findings = Findings::new(task.game(), report, scope, self.trusted.as_ref());
        // Answers that may well be right are taken away only once the person has seen why.
        let is_unsure = findings.doubts_clues() || findings.is_marking_cut_short();
        if is_unsure && matches!(errand, Errand::RemoveMistakes | Errand::Rewind) {
            self.findings = Some(findings);
        } else {
            self.carry_out(errand, findings, bench);
        }
        Some(verdict)
    }

    /// Drops what an edit has made untrue, and checks again if that is to be done as one types.
    pub fn follow(&mut self, bench: &mut Bench) {
        let game = bench.desk.document.game();
        let ended = self.findings.take_if(|findings| !findings.outlives(game));
        let overtaken = self.pending.take_if(|(task, ..)| !task.is_about(game));
        let news = overtaken.map(|_| wording::interrupted());
        let news = news.or_else(|| wording::worked_through(&ended?, game));
        // What changed the board may have news of its own.
        if let Some(news) = news.filter(|_| bench.desk.notices.top().is_none()) {
            bench.desk.notices.tell(news);
        }
        self.live.follow(bench);
    }

    pub fn cancel(&mut self) -> Option<Notice> {
        self.pending.take().map(|_| wording::interrupted())
    }

    /// Someone who types over a clue has found what they were looking for.
    pub fn yield_to_dispute(&mut self) {
        (self.findings).take_if(|findings| !matches!(findings.view(), View::Marking(_)));
    }

    pub fn put_away(&mut self) {
        (self.pending, self.findings) = (None, None);
    }

    pub fn is_searching(&self) -> bool {
        self.pending.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.is_searching() || self.live.is_working()
    }

    pub fn has_findings(&self) -> bool {
        self.findings.is_some()
    }

    pub fn progress(&self) -> Option<Notice> {
        let notice = Notice::progress("Checking…", "").offering(Offer::Cancel);
        self.pending.as_ref()?.0.is_slow().then_some(notice)
    }

    /// What a check that was asked for has found.
    pub fn notice(&self, game: &Game, pen: &Pen) -> Option<Notice> {
        Some(wording::findings(self.findings.as_ref()?, game, pen))
    }

    /// What checking as one types has found.
    pub fn live_notice(&self, game: &Game) -> Option<Notice> {
        wording::live(self.live.findings()?, game)
    }

    /// The repairs, while they are listed.
    pub fn repairs(&self) -> Option<&[Repair]> {
        let findings = self.findings.as_ref()?;
        matches!(findings.view(), View::Repairs { .. }).then(|| findings.report().repairs())
    }

    /// The mistakes that are circled on the board.
    pub fn marked_mistakes(&self, game: &Game) -> Vec<Cell> {
        let is_marking = |findings: &&Findings| {
            matches!(
                findings.view(),
                View::Marking(Disclosure::Cells | Disclosure::Digits)
            )
        };
        self.shown()
            .filter(is_marking)
            .map_or_else(Vec::new, |findings| findings.mistakes(game))
    }

    pub fn previewed_repair(&self) -> Option<usize> {
        match self.findings.as_ref()?.view() {
            View::Repairs { previewed } => previewed,
            _ => None,
        }
    }

    pub fn scene<'a>(&self, document: &'a Document, pen: &'a Pen) -> Scene<'a> {
        Scene::of_document(document, self.shown(), pen)
    }

    fn shown(&self) -> Option<&Findings> {
        self.findings.as_ref().or(self.live.findings())
    }
}

fn mended(notice: Notice, bench: &mut Bench) {
    bench.pen.follow(Cause::Board);
    bench.desk.notices.tell(notice);
}
