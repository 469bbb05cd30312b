//! Checking: what a check has found, and the commands that act on it.

mod mending;

use super::behaviour::{Behaviour, Next};
use crate::check::{Limit, Report};
use crate::editor::checking::{CheckJob, CheckScope, Findings, LiveCheck, wording};
use crate::editor::command::{CheckAction, CheckCommand, Command, FindingsView, LessonCommand};
use crate::editor::document::Target;
use crate::editor::session::Session;
use crate::editor::view::{Notice, Offer, Panel, Scene, Until};
use crate::grid::Placement;
use crate::solve::Interrupted;
use crate::text::{Text, text};

/// It is on for as long as it has findings, or waits for some.
pub(crate) struct CheckMode {
    pending: Option<PendingCheck>,
    findings: Option<Findings>,
    /// The digits typed over clues, as they last stood.
    disputes: Vec<Placement>,
}

struct PendingCheck {
    job: CheckJob,
    action: CheckAction,
    scope: CheckScope,
}

impl CheckMode {
    pub fn start(command: CheckCommand, session: &mut Session) -> Self {
        let mut mode = Self {
            pending: None,
            findings: None,
            disputes: session.input.disputes(session.game()),
        };
        mode.apply(command, session);
        mode
    }

    fn apply(&mut self, command: CheckCommand, session: &mut Session) {
        if !matches!(command, CheckCommand::Show(FindingsView::Repairs { .. })) {
            session.notices.expire(Until::NextEdit);
        }
        match command {
            CheckCommand::Ask(action) => self.ask(action, session),
            CheckCommand::Show(view) => {
                let shown = self.shown(session).cloned();
                self.findings = shown.map(|findings| findings.showing(view));
            }
            CheckCommand::Repair(index) => {
                let repair = self
                    .shown(session)
                    .and_then(|findings| findings.report().repairs().get(index));
                if let Some(miscopy) = repair.map(|repair| repair.miscopy) {
                    let notice = mending::repair(miscopy, &session.input, &mut session.document);
                    mended(notice, session);
                }
            }
            CheckCommand::TrustClues => {
                session.trusted_clues = Some(session.game().clues());
                session.live_check = LiveCheck::default();
                self.findings = self.findings.take().map(Findings::trusting);
            }
            CheckCommand::Close => self.findings = self.findings.take().and_then(Findings::back),
        }
    }

    /// Its own findings, or else those of checking as one types.
    fn shown<'a>(&'a self, session: &'a Session) -> Option<&'a Findings> {
        self.findings.as_ref().or(session.live_check.findings())
    }

    fn ask(&mut self, action: CheckAction, session: &mut Session) {
        use CheckAction as A;

        let scope = match action {
            A::CheckSelected | A::Reveal => CheckScope::Cells(session.input.selection().targets()),
            A::Check | A::RemoveMistakes | A::Rewind | A::RefillNotes => CheckScope::Board,
        };
        if let Some(refusal) = wording::refusal(action, &scope, session.game()) {
            return session.notices.tell(refusal);
        }
        // The person means the findings that they are looking at.
        let serves =
            |seen: &mut Findings| seen.is_about(session.game()) && seen.is_enough_for(action);
        if let Some(findings) = self.findings.take_if(serves) {
            return self.carry_out(action, findings, session);
        }
        let Session {
            document,
            input,
            status,
            runtime,
            ..
        } = session;
        let job = CheckJob::start(
            document,
            input,
            status.verdict(),
            Limit::PATIENT_TIME,
            runtime,
        );
        self.pending = Some(PendingCheck { job, action, scope });
    }

    fn carry_out(&mut self, action: CheckAction, findings: Findings, session: &mut Session) {
        let document = &mut session.document;
        let notice = match action {
            CheckAction::Check | CheckAction::CheckSelected => None,
            CheckAction::Reveal => mending::reveal(&findings, document),
            CheckAction::RemoveMistakes => mending::remove_mistakes(&findings, document),
            CheckAction::Rewind => mending::rewind(&findings, document),
            CheckAction::RefillNotes => mending::refill_notes(&findings, document),
        };
        // Where nothing could be done, the findings say why.
        self.findings = notice.is_none().then_some(findings);
        if let Some(notice) = notice {
            mended(notice, session);
        }
    }

    fn receive(
        &mut self,
        PendingCheck { job, action, scope }: PendingCheck,
        report: Report,
        session: &mut Session,
    ) {
        let mut findings = Findings::new(job.game(), report, scope, session.trusted_clues.as_ref());
        let copy = session.document.open_copy();
        findings.knows_order = findings
            .found_mistakes()
            .first()
            .is_none_or(|&first| copy.knows_order_of(first));
        // Answers that may well be right are taken away only once the person has seen why.
        let is_unsure = findings.doubts_clues() || findings.is_marking_cut_short();
        if is_unsure && matches!(action, CheckAction::RemoveMistakes | CheckAction::Rewind) {
            self.findings = Some(findings);
        } else {
            self.carry_out(action, findings, session);
        }
    }
}

impl Behaviour for CheckMode {
    fn handle(&mut self, command: Command, session: &mut Session) -> Next {
        match command {
            Command::Check(command) => self.apply(command, session),
            Command::Cancel if self.pending.take().is_some() => {
                session.notices.tell(wording::interrupted());
            }
            // Whoever asks about a mistake comes back for the next one. No work goes on meanwhile.
            Command::Lesson(LessonCommand::WhyNot(_)) => {
                self.pending = None;
                return Next::Pass(command);
            }
            command => return Next::leave_or_pass(command),
        }
        Next::Stay
    }

    fn poll(&mut self, session: &mut Session) -> Next {
        if let Some(result) = self.pending.as_ref().and_then(|pending| pending.job.poll())
            && let Some(pending) = self.pending.take()
        {
            session.notices.expire(Until::NextEdit);
            match result {
                Ok((verdict, report)) => {
                    session.status.learn(&verdict, &session.runtime);
                    self.receive(pending, report, session);
                }
                Err(Interrupted) => session.notices.tell(wording::interrupted()),
            }
        }
        Next::Stay
    }

    /// Drops what an edit has made untrue.
    fn follow(&mut self, session: &mut Session) -> Next {
        let game = session.document.game();
        let disputes = session.input.disputes(game);
        if std::mem::replace(&mut self.disputes, disputes) != self.disputes {
            // Someone who types over a clue has found what they were looking for.
            (self.findings)
                .take_if(|findings| !matches!(findings.view(), FindingsView::Marking(_)));
        }
        let ended = self
            .findings
            .take_if(|findings| !findings.still_applies_to(game));
        let overtaken = self.pending.take_if(|pending| !pending.job.is_about(game));
        let news = overtaken.map(|_| wording::interrupted());
        if let Some(news) = news.or_else(|| wording::all_marks_changed(&ended?, game)) {
            session.notices.tell_if_quiet(news);
        }
        if self.findings.is_none() && self.pending.is_none() {
            return Next::Leave;
        }
        Next::Stay
    }

    fn escape(&self, _session: &Session) -> Command {
        match self.pending {
            Some(_) => Command::Cancel,
            None => CheckCommand::Close.into(),
        }
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        session.scene_with(self.shown(session))
    }

    fn panel<'a>(&'a self, _session: &'a Session) -> Panel<'a> {
        let repairs = self.findings.as_ref().and_then(wording::repair_list);
        repairs.map_or(Panel::Pad, Panel::Repairs)
    }

    fn progress(&self) -> Option<Notice> {
        let notice = Notice::progress(text!(found_progress), Text::EMPTY).offering(Offer::Cancel);
        self.pending.as_ref()?.job.is_slow().then_some(notice)
    }

    fn card(&self, session: &Session) -> Option<Notice> {
        match &self.findings {
            Some(findings) => Some(
                wording::findings(findings, &session.document, &session.input)
                    .after_warning(session.hidden_rule()),
            ),
            None => session.card(),
        }
    }

    fn is_working(&self) -> bool {
        self.pending.is_some()
    }
}

fn mended(notice: Notice, session: &mut Session) {
    session.input.follow(Target::Board);
    session.notices.tell(notice);
}
